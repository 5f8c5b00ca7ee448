"""What every results screen shares: a sequence that can be skipped, coins and rewards."""

from dataclasses import dataclass
from functools import partial
from itertools import cycle

from tasksorter.engine.geometry import Point, Rect
from tasksorter.engine.input.events import Input
from tasksorter.engine.nodes import Node
from tasksorter.language import tr
from tasksorter.rules.gear import Loadout
from tasksorter.rules.settle import Settlement
from tasksorter.ui import bursts
from tasksorter.ui.layout import button, row
from tasksorter.ui.props.characters import Companions
from tasksorter.ui.props.spot import Spot
from tasksorter.ui.rewards import RewardPile
from tasksorter.ui.routes import Home, Route
from tasksorter.ui.sequence import Sequence
from tasksorter.ui.view import View
from tasksorter.ui.wallet import Wallet
from tasksorter.ui.widgets.buttons import Ticket
from tasksorter.ui.widgets.widget import Command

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


class BaseResultsView(View):
    """`build` calls `begin`, and then queues the steps of its `sequence` in order."""

    sequence: Sequence

    def handle(self, event: Input) -> bool:
        if not self.sequence.running:
            return super().handle(event)
        with self.nav.unasked():
            self.sequence.skip_on(event)
        return False

    def introduction(self) -> list[str]:
        rewards = self.focus.find("rewards")
        return [*super().introduction(), rewards.described() if rewards else ""]

    @property
    def is_settled(self) -> bool:
        return not self.sequence.running

    def go(self, route: Route) -> None:
        """Every way out calls this, so that a subclass can do something first."""
        self.nav.go(route)

    def go_back(self) -> None:
        self.go(self.way_back)

    def begin(self, layout: ResultsLayout, gear: Loadout) -> Companions:
        self.sequence = Sequence(self)
        self.sequence.wait(0.35)
        return self.add(layout.companions.put(Companions(self, gear, ("cheer", "sad"))))

    def celebrate(self, pair: Companions) -> None:
        def cheer() -> None:
            pair.cheer(90)
            self.burst(bursts.CONFETTI, self.stage.design.x, self.stage.design.y + 100)

        self.sequence.step(partial(pair.hero.hold, "cheer"))
        self.sequence.effect(cheer, gap=0.3, sound="fanfare")

    def pay(self, settlement: Settlement | None, layout: ResultsLayout) -> None:
        """A run that pays nothing, such as set work or a replay, shows no wallet."""
        if settlement:
            score = layout.report.x + _SCORE_ON_REPORT[0], layout.report.y + _SCORE_ON_REPORT[1]
            self.add(Wallet(self, *layout.wallet, settlement.coins)).collect(self.sequence, score)
            self.add(RewardPile(self, layout.rewards, settlement)).deal(self.sequence)

    def offer(
        self,
        layout: ResultsLayout,
        onward: tuple[str, str, str, Route],
        others: dict[str, tuple[str, Command]],
    ) -> None:
        """Shows a ticket (key, caption, stub, route), buttons by their keys, and then Home."""
        key, caption, stub, route = onward
        go = partial(self.go, route)
        ticket = self.add(Ticket(self.look, key, caption, layout.onward, go, stub=stub.upper()))
        others = others | {"home": (tr("Home"), partial(self.go, Home()))}
        buttons = (
            button(self.look, key, caption, press, angle=angle).weighted(len(caption) + 3)
            for (key, (caption, press)), angle in zip(others.items(), cycle((2, -2, 1)))
        )
        row(*buttons, gap=14).draw(layout.others, holder := self.add(Node()))
        for control in (ticket, *holder.children):
            self.sequence.reveal(control, gap=0.06)

        def focus() -> None:
            if self.root.layer:  # while building, the screen puts the focus back where it was
                self.focus.move_to(ticket, quietly=True)

        self.first_focus = key
        self.sequence.step(focus)
