"""A pack as the teacher is writing it: what is wrong with each card, and advice on the whole."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from tasksorter.content import own, pack_check
from tasksorter.content.pack_check import LONGEST_TEXT, LONGEST_WHY
from tasksorter.errors import GameError
from tasksorter.exchange.words import tier_named, tray_named
from tasksorter.language import UsersText, message, tr, tr_n
from tasksorter.rules.cards import TRAP_TRAYS, Box, Card, Tier, Trap
from tasksorter.rules.my_list import TRAY_NAMES
from tasksorter.rules.packs import Pack
from tasksorter.server.classes.material import MOST_CARDS
from tasksorter.server.teach.shelf import Draft
from tasksorter.validation import Schema

MOST_DRAFTED = 500

_FEW_CARDS = 8
_MOST_TELLTALES = 3


class CardDraft(Schema):
    """Each field as it was typed or imported."""

    text: str = ""
    tray: str = ""
    why: str = ""
    tier: str = ""
    family: str = ""
    trap: str = ""

    @property
    def is_blank(self) -> bool:
        return not (self.text or self.why)

    @property
    def box(self) -> Box | None:
        return tray_named(self.tray)

    @property
    def known_tier(self) -> Tier:
        return tier_named(self.tier) or Tier.EASY

    @property
    def known_trap(self) -> Trap | None:
        with suppress(ValueError):
            return Trap(self.trap)
        return None

    def faults(self) -> dict[str, str]:
        """By field. A pack with any cannot be set."""
        faults = {}
        for name, words, most, missing in (
            ("text", self.text, LONGEST_TEXT, tr("Write the task.")),
            ("why", self.why, LONGEST_WHY, tr("Give the reason. Pupils read it after a miss.")),
        ):
            if not words:
                faults[name] = missing
            elif (over := len(words) - most) > 0:
                faults[name] = tr_n(
                    "Shorten this by {count} character.",
                    "Shorten this by {count} characters.",
                    over,
                )
        if self.box is None:
            unknown = tr("“{tray}” is not a tray. Choose one.", tray=self.tray)
            faults["tray"] = unknown if self.tray else tr("Choose its tray.")
        return faults

    def tips(self) -> Iterator[str]:
        if pack_check.mentions_a_tray(self.why):
            yield tr("The reason names a tray. Say what is at stake, and by when.")
        if (trap := self.known_trap) and self.box and TRAP_TRAYS[trap] is not self.box:
            yield tr("That trap is for {tray} cards.", tray=tr(TRAY_NAMES[TRAP_TRAYS[trap]]))


class PackDraft(Draft):
    kind = "pack"

    cards: tuple[CardDraft, ...] = ()

    def faults(self) -> list[dict[str, str]]:
        """Those of each card."""
        first_with: dict[str, int] = {}
        every = []
        for number, card in enumerate(self.cards, 1):
            faults = card.faults()
            if (
                card.text
                and (first := first_with.setdefault(card.text.casefold(), number)) < number
            ):
                faults["text"] = tr("Card {n} says the same.", n=first)
            every.append(faults)
        return every

    def to_mend(self) -> int:
        return sum(map(bool, self.faults()))

    def pack(self) -> Pack:
        if count := self.to_mend():
            raise GameError(
                tr_n(
                    "{title} has {count} card to mend first, under My cards.",
                    "{title} has {count} cards to mend first, under My cards.",
                    count,
                    title=self.title,
                )
            )
        cards = self._sortable()
        return Pack(own.id_for(self.title), UsersText(self.title), (), cards)

    def balance(self) -> Counter[Box]:
        return Counter(card.box for card in self._sortable())

    def advice(self) -> Iterator[str]:
        """What `pack check` advises, in a teacher's words."""
        cards, balance = self._sortable(), self.balance()
        if len(cards) < _FEW_CARDS:
            yield tr("Write an everyday task, with the clue that decides its tray.")
            yield tr("Eight cards, two for each tray, make a short lesson.")
            return
        if len(cards) > MOST_CARDS:
            yield tr("One round or piece of work takes {most} of these cards.", most=MOST_CARDS)
        fewest = min(Box, key=lambda box: balance[box])
        if balance[fewest] < max(balance.values()):
            tip = message("Add cards for {tray}, so that guessing one tray does not pay.")
            yield tr(tip, tray=tr(TRAY_NAMES[fewest]))
        for box, words, some, size in list(pack_check.telltale_words(cards))[:_MOST_TELLTALES]:
            tip = message("“{words}” is on {some} of the {size} {tray} cards, and gives them away.")
            yield tr(tip, words=words, some=some, size=size, tray=tr(TRAY_NAMES[box]))
        if pack_check.people_given_away(cards):
            yield tr("Many cards that name someone are Give Away. Put people on the others too.")
        if pack_check.few_in_families(cards) is not None:
            yield tr("Write one subject for several trays, and give those cards the same family.")

    def _sortable(self) -> tuple[Card, ...]:
        ids = own.ids_for(card.text for card in self.cards)
        return tuple(
            Card(
                id=card_id,
                text=UsersText(card.text),
                box=box,
                why=UsersText(card.why),
                tier=card.known_tier,
                family=card.family.casefold() or None,
                trap=card.known_trap,
            )
            for card, card_id in zip(self.cards, ids, strict=True)
            if (box := card.box)
        )
