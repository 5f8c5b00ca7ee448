"""What each card of a round is written on, and whom it comes from."""

import re
from collections.abc import Iterable
from zlib import crc32

from tasksorter.content.places import Place, world
from tasksorter.rules.cards import Card

PLAIN_STOCK, PLAIN_FASTENER = "card/plain", "card/tape"


class Stationery:
    """A card of an unknown place is plain, and comes from nobody. Nothing here looks at its tray."""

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
        self.faces = tuple(dict.fromkeys(_face(who) for place in used for who in place.cast))

    def stock(self, card: Card) -> str:
        place = self._places.get(card.place)
        return place.stock if place else PLAIN_STOCK

    def fastener(self, card: Card) -> str:
        place = self._places.get(card.place)
        return place.fastener if place else PLAIN_FASTENER

    def face(self, card: Card) -> str | None:
        """Whoever the card names, or else whoever its family does, or else the family's own draw.

        A family has cards for several trays, so sharing one face keeps it from being a hint.
        """
        place = self._places.get(card.place)
        if place is None:
            return None
        for relative in (card, *self._families.get((card.place, card.subject), ())):
            words = set(re.findall(r"\w+", relative.text.lower()))
            for who in place.cast:
                if words.intersection(world().names.get(who, ())):
                    return _face(who)
        return _face(place.cast[crc32(card.subject.encode()) % len(place.cast)])


def _face(who: str) -> str:
    return f"cast/{who}"
