"""Practice and Training: rounds with no clock, whose next card depends on the answers so far."""

from collections.abc import Iterable
from dataclasses import replace

from tasksorter.rules.cards import Card
from tasksorter.rules.deck import Deck
from tasksorter.rules.events import Event, Judged
from tasksorter.rules.round import Round
from tasksorter.rules.spec import RoundSpec
from tasksorter.rules.trainer import SESSION_CARDS, Trainer
from tasksorter.rules.tuning import Tuning


class Drill(Round):
    def __init__(self, script: tuple[Card, ...], card_limit: int, tuning: Tuning) -> None:
        super().__init__(RoundSpec(script, 0, card_limit=card_limit, script=script, tuning=tuning))

    def follow(self, judged: Judged) -> Card | None:
        """The card, if any, to put at the bottom of the deck after this answer."""
        raise NotImplementedError

    def turn_over(self) -> None:
        """The card in hand was kept from view until now, so its time starts here."""
        if self.hand:
            self.hand = replace(self.hand, timed_from_ms=self.now_ms)

    def put_down(self, judged: Judged, wait_ms: int) -> list[Event]:
        if card := self.follow(judged):
            script = (*self.spec.script, card)
            limit = max(self.spec.card_limit or 0, len(script))
            self.spec = replace(self.spec, script=script, card_limit=limit)
            self.deck = Deck(self.spec)
        return super().put_down(judged, wait_ms)


class Practice(Drill):
    """These cards shuffled, and each again until it is right."""

    def __init__(self, cards: Iterable[Card], seed: int, tuning: Tuning) -> None:
        pool = tuple(dict.fromkeys(cards))
        deck = Deck(RoundSpec(pool, seed))
        super().__init__(tuple(map(deck.card, range(len(pool)))), len(pool), tuning)

    def follow(self, judged: Judged) -> Card | None:
        return None if judged.right else judged.hand.card


class Training(Drill):
    def __init__(self, trainer: Trainer, tuning: Tuning) -> None:
        self.trainer = trainer
        super().__init__((trainer.deal(),), SESSION_CARDS, tuning)

    def follow(self, judged: Judged) -> Card | None:
        self.trainer.answer(judged.chosen)
        return None if self.trainer.finished else self.trainer.deal()
