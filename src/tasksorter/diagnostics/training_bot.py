"""A simulated learner with planted weaknesses, to measure Training's dealer."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from tasksorter.rules.cards import Box, Card, Trap
from tasksorter.rules.draws import Stream
from tasksorter.rules.history import Attempt
from tasksorter.rules.learner import Learner
from tasksorter.rules.trainer import PackCard, Trainer

_FIRST_DAY = date(2026, 1, 1)


@dataclass(frozen=True)
class Trial:
    """What one bot did over its sessions. `planted` has the traps that it was weak at."""

    planted: set[Trap]
    attempts: list[Attempt]
    learner: Learner

    @property
    def found(self) -> bool:
        """Whether the two planted traps are rated below all the others."""
        ratings = {trap: record.rating for trap, record in self.learner.traps.items()}
        others = (rating for trap, rating in ratings.items() if trap not in self.planted)
        return max(ratings[trap] for trap in self.planted) < min(others)

    @property
    def weak_cards(self) -> int:
        return sum(attempt.trap in self.planted for attempt in self.attempts)

    @property
    def siblings(self) -> int:
        """Other cards that followed a weak card of their family and session, for another tray."""
        return sum(
            any(
                a.trap in self.planted
                and (a.day, a.family) == (later.day, later.family)
                and a.right is not later.right
                for a in self.attempts[:number]
            )
            for number, later in enumerate(self.attempts)
            if later.family and later.trap not in self.planted
        )


@dataclass(frozen=True)
class TrainingBot:
    """Gets these percentages right, and never improves."""

    weak: int = 35
    other_traps: int = 90
    plain: int = 95

    def train(self, cards: Sequence[PackCard], seed: int, sessions: int = 5) -> Trial:
        """One session a day from an empty history, with two traps chosen by the seed as weak."""
        planted = set(Stream(seed, "pupil/weak").shuffled(list(Trap))[:2])
        learner, luck = Learner(), Stream(seed, "pupil/luck")
        attempts: list[Attempt] = []
        for number in range(sessions):
            trainer = Trainer(
                cards, learner, _FIRST_DAY + timedelta(number), seed * sessions + number
            )
            while not trainer.finished:
                trainer.answer(
                    self._choose(trainer.deal(), planted, luck.below(300, len(attempts)))
                )
                attempts.append(trainer.attempts[-1])
            learner = trainer.learner
        return Trial(planted, attempts, learner)

    def _choose(self, card: Card, planted: set[Trap], roll: int) -> Box:
        trapped = self.weak if card.trap in planted else self.other_traps
        if roll // 3 < (trapped if card.trap else self.plain):
            return card.box
        return [box for box in Box if box is not card.box][roll % 3]
