"""What each card of a round is written on, and whom it comes from."""

import re
from collections.abc import Iterable
from itertools import chain
from zlib import crc32

from tasksorter.content.places import Place, world
from tasksorter.rules.cards import Card

PLAIN_STOCK, PLAIN_FASTENER = "card/plain", "card/tape"


class Stationery:
    """Picks each card's paper, fastener and face. A card of an unknown place is plain."""

    def __init__(self, pool: Iterable[Card] = ()) -> None:
        known = world().places
        self._places: dict[str, Place] = {}
        self._families: dict[tuple[str, str], list[Card]] = {}
        for card in pool:
            if card.place in known:
                self._places[card.place] = known[card.place]
                self._families.setdefault((card.place, card.subject), []).append(card)
        used = self._places.values()
        self.stocks = (PLAIN_STOCK, *(place.stock for place in used))
        self.fasteners = (PLAIN_FASTENER, *(place.fastener for place in used))
        people = (who for place in used for who in (*place.cast, *place.guests))
        self.faces = tuple(dict.fromkeys(f"cast/{who}" for who in people))

    def stock(self, card: Card) -> str:
        place = self._places.get(card.place)
        return place.stock if place else PLAIN_STOCK

    def fastener(self, card: Card) -> str:
        place = self._places.get(card.place)
        return place.fastener if place else PLAIN_FASTENER

    def face(self, card: Card) -> str | None:
        """The first person that the card names, or that its family does, or else one by a hash.

        A family is the cards of one place and subject. They belong in several trays, so a face that
        they share is no hint. If one of them names only people who are not drawn, none has a face.
        """
        place = self._places.get(card.place)
        if place is None:
            return None
        family = (card, *self._families.get((card.place, card.subject), ()))
        named = [people for relative in family if (people := _named_in(relative.text))]
        drawn = {*place.cast, *place.guests}
        if any(drawn.isdisjoint(people) for people in named):
            return None
        own = (who for who in _named_in(card.text) if who in drawn)
        shared = (who for people in named for who in people if who in place.cast)
        hashed = place.cast[crc32(card.subject.encode(errors="replace")) % len(place.cast)]
        return f"cast/{next(chain(own, shared), hashed)}"

    def only_sends(self, card: Card) -> bool:
        """Whether its face is of someone it does not name, who could be taken for its owner."""
        return self.face(card) not in (None, *(f"cast/{who}" for who in _named_in(card.text)))


def _named_in(text: str) -> list[str]:
    people = world().people
    return [people[word] for word in re.findall(r"\w+", text.lower()) if word in people]
