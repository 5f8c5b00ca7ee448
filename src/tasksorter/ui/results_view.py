"""What every results screen shares: a sequence that can be skipped, coins and rewards."""

from dataclasses import dataclass
from functools import partial

from tasksorter.engine.geometry import Point, Rect
from tasksorter.engine.input.events import Input
from tasksorter.rules.settle import Settlement
from tasksorter.ui import bursts
from tasksorter.ui.props.characters import Companions
from tasksorter.ui.props.spot import Spot
from tasksorter.ui.rewards import RewardPile
from tasksorter.ui.sequence import Sequence
from tasksorter.ui.view import View
from tasksorter.ui.wallet import Wallet
from tasksorter.ui.widgets.widget import Widget

_SCORE_ON_REPORT = (170, 340)


@dataclass(frozen=True)
class ResultsLayout:
    report: Spot
    wallet: Point
    companions: Spot
    rewards: Rect
    details: Rect  # the button that opens the run's details
    onward: Rect
    others: Rect


class ShowOfResults(View):
    """`build` starts a new `sequence`, and then queues its steps in order."""

    sequence: Sequence

    def handle(self, event: Input) -> bool:
        if not self.sequence.running:
            return super().handle(event)
        with self.nav.unasked():
            self.sequence.skip_on(event)
        return False

    def celebrate(self, pair: Companions) -> None:
        def cheer() -> None:
            pair.cheer(90)
            self.burst(bursts.CONFETTI, self.stage.design.x, self.stage.design.y + 100)

        self.sequence.step(partial(setattr, pair.hero, "resting", "cheer"))
        self.sequence.effect(cheer, gap=0.3, sound="fanfare")

    def pay(self, settlement: Settlement | None, layout: ResultsLayout) -> None:
        score = layout.report.x + _SCORE_ON_REPORT[0], layout.report.y + _SCORE_ON_REPORT[1]
        coins = settlement.coins if settlement else 0
        self.add(Wallet(self, *layout.wallet, coins)).collect(self.sequence, score)
        if settlement:
            self.add(RewardPile(self, layout.rewards, settlement)).deal(self.sequence)

    def end_on(self, onward: Widget) -> None:
        def focus() -> None:
            if self.root.layer:  # while building, the screen puts the focus back where it was
                self.focus.move_to(onward, quietly=True)

        self.first_focus = onward.key
        self.sequence.step(focus)
