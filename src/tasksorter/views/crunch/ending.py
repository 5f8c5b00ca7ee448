"""The weekend that a win earns, and the results of any run."""

from dataclasses import dataclass
from functools import partial

from tasksorter.app.kept_runs import KeptRun
from tasksorter.app.sorting_run import WatchedRun
from tasksorter.app.summary import pace_text
from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Figure, Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.language import number, tr
from tasksorter.rules.cards import Move
from tasksorter.rules.crunch import moves
from tasksorter.rules.crunch.game import crunch_in
from tasksorter.rules.crunch.outcome import crunch_outcome
from tasksorter.rules.modes.crunch import open_pressures
from tasksorter.rules.tuning import FULL_PACE
from tasksorter.ui import palette, routes
from tasksorter.ui.context import Context
from tasksorter.ui.layout import (
    Part,
    button,
    cell,
    column,
    disc,
    on_note,
    on_paper,
    row,
    text,
    ticket,
)
from tasksorter.ui.modes import ui_of
from tasksorter.ui.props.characters import Companions
from tasksorter.ui.props.spot import Spot
from tasksorter.ui.results_view import BaseResultsView, ResultsLayout
from tasksorter.ui.sequence import Sequence
from tasksorter.views.crunch import story
from tasksorter.views.crunch.wording import day_title


@dataclass(frozen=True)
class _Layout:
    scene: Spot
    note: Rect
    story: Rect
    choice: Rect  # between finishing and going on
    results: ResultsLayout  # `details` is the seed


_WIDE = _Layout(
    scene=Spot(530, 450, angle=-1.5),
    note=Rect(80, 756, 900, 260),
    story=Rect(1040, 70, 810, 480),
    choice=Rect(1100, 600, 690, 400),
    results=ResultsLayout(
        report=Spot(1500, -200),
        wallet=(1240, 632),
        companions=Spot(0, 196, 0.92),
        rewards=Rect.around(1640, 706, 400, 236),
        details=Rect.around(1226, 798, 372, 76),
        onward=Rect.around(1256, 940, 430, 144),
        others=Rect.around(1674, 940, 356, 96),
    ),
)
_TALL = _Layout(
    scene=Spot(540, 420, 0.96, -1.5),
    note=Rect(70, 700, 940, 226),
    story=Rect(70, 944, 940, 400),
    choice=Rect(190, 1380, 700, 350),
    results=ResultsLayout(
        report=Spot(640, 660),
        wallet=(290, 1410),
        companions=Spot(0, 196, 0.92),
        rewards=Rect.around(790, 1486, 410, 230),
        details=Rect.around(290, 1570, 420, 72),
        onward=Rect.around(300, 1690, 440, 130),
        others=Rect.around(784, 1690, 440, 92),
    ),
)


class EndingView(BaseResultsView):
    """Until a won run is over it offers more weeks. A run that is over is paid as it is shown."""

    way_back = routes.CrunchMenu()

    def __init__(self, context: Context, route: routes.Crunch) -> None:
        super().__init__(context)
        self._route, self._run, self._game = route, route.run, crunch_in(route.run.round)
        self._phase, self._mode_ui = self._game.phase, ui_of(route.run.mode, self.core)
        self._settlement = None
        if self._game.finished and isinstance(route.run, KeptRun):
            self._settlement = self.core.finish_kept(route.run)
        self.takes_prompts = self._game.finished

    def build(self) -> None:
        layout, game = self.stage.pick(_WIDE, _TALL), self._game
        self.sequence = Sequence(self)
        self.sequence.wait(0.35)
        self._add_scene(layout)
        self.lay_out(self._note(), layout.note)
        self.lay_out(self._story(), layout.story)
        if game.finished or self._run.exhausted:
            self._add_results(layout.results)
        elif isinstance(self._run, KeptRun):
            self._choice().draw(layout.choice, choice := self.add(Node()))
            self.sequence.reveal(choice)
            self.sequence.step(self._focus_choice)
        if not self.arriving:
            self.sequence.skip()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if isinstance(self._run, WatchedRun) and self._game.phase is self._phase:
            self._run.clock.resume()
            self._run.tick()
        if self._game.phase is not self._phase:
            self._run.clock.pause()
            self.nav.go(self._route)

    def _add_scene(self, layout: _Layout) -> None:
        won, scene = self._game.won, self.add(layout.scene.put(Node()))
        if won:
            scene.add(Picture("crunch/weekend", shadow=1.5))
            gear = (
                self._run.mode.gear if isinstance(self._run, WatchedRun) else self.core.profile.gear
            )
            pair = Companions(self, gear, ("cheer",), shelf=False)
            scene.add(layout.results.companions.put(pair))
            self.celebrate(pair)
        else:
            scene.add(Picture("crunch/buried", size=1.2, shadow=1))
            self.sequence.effect(partial(self.jolts.shake, 0.6), gap=0.3, sound="fail")
        words = tr("THE WEEKEND!") if won else tr("BURIED!")
        style = self.look.loud(92, palette.YELLOW if won else palette.PAPER)
        self.add(Label(words, style, layout.scene.x, 104, width=880, angle=-1.5))

    def _note(self) -> Part:
        look, game = self.look, self._game
        if not game.won:
            heading, words = story.what_ended_it(game), story.lesson(game)
        elif game.day >= len(game.desk.content.days):
            heading = tr("You won, and worked on to {day}.", day=day_title(game.day))
            words = tr("The extra days pay coins. Your score is that of the first two weeks.")
        else:
            heading = tr("Two weeks and two bosses survived.")
            words = tr(
                "Tasks done before they were due: {n}. That is how a Friday is won.",
                n=game.done_early,
            )
        both = column(
            text(heading, look.heading(34, palette.DARK_BLUE), Align.CENTRE, lines=2),
            text(words, look.hand(36), Align.CENTRE),
            gap=6,
        )
        return on_note(both, palette.NOTE_GREEN if game.won else palette.NOTE_YELLOW, 1)

    def _story(self) -> Part:
        look, is_best = self.look, self._settlement and self._settlement.new_best
        kind, pace = self._mode_ui.heading()[0], self._run.pace
        if pace != FULL_PACE:
            kind = f"{kind} · {pace_text(pace)}"
        named = column(
            text(kind.upper(), look.label(24, palette.DARK_RED), lines=2),
            text(tr("New best!") if is_best else tr("Score"), look.hand(52), lines=1),
            gap=0,
        )
        top = row(named, cell(self._score, 100))
        return on_paper(
            column(top, story.figures(look, self._game), gap=6), "sheet", palette.WHITE, 50, 30
        )

    def _score(self, area: Rect) -> Figure:
        style = self.look.heading(76)
        figure = Figure("", style, area.right, area.y, width=area.width, align=Align.RIGHT)
        self.sequence.count_up(figure, crunch_outcome(self._game).score, number)
        return figure

    def _choice(self) -> Part:
        look = self.look
        finish, go_on = (partial(self._move, move) for move in (moves.PROCEED, moves.GO_ON))
        words = tr("Your win is safe. Targets keep rising, and each one met pays more coins.")
        return column(
            ticket(look, "finish", tr("FINISH"), finish, colour="green", height=140),
            button(look, "go-on", tr("Go on for ever"), go_on, icon="icons/flame").sized(width=520),
            on_paper(text(words, look.hand(30), Align.CENTRE), "chip", palette.PAPER, 24, 14),
        )

    def _focus_choice(self) -> None:
        if self.root.layer:
            self.focus.move_to(self.focus.find("finish"), quietly=True)

    def _move(self, move: Move) -> None:
        if self._game.phase is self._phase:
            self._run.clock.resume()
            self._run.move(move)

    def _add_results(self, layout: ResultsLayout) -> None:
        run, look = self._run, self.look
        self.add(Picture("crunch/emblem", *layout.rewards.centre, size=0.85, shadow=1))
        self.pay(self._settlement, layout)
        seed = tr("Seed {seed}", seed=str(run.mode.seed))
        copy = button(look, "copy", seed, self._copy, icon="icons/copy", name=tr("Copy the seed"))
        watch = partial(self.nav.go, routes.Watch(run.recording()))
        details = row(copy, disc("watch", tr("Watch the replay"), "icons/play", watch), gap=8)
        self.lay_out(copy if isinstance(run, WatchedRun) else details, layout.details)
        name, back = self._mode_ui.back()
        self.offer(layout, self._onward(), {"back": (name, partial(self.nav.go, back))})

    def _onward(self) -> tuple[str, str, str, routes.Route]:
        """A win that has opened a pressure leads to it."""
        if isinstance(self._run, WatchedRun):
            return "again", tr("REPLAY"), "", routes.Watch(self._run.watched)
        if self._settlement and self._settlement.pressures:
            opened = len(open_pressures(self._settlement.profile, self.core.catalogue))
            play = routes.Play(self.core.crunch_mode(opened))
            return "next", tr("HARDER"), "", play
        return "again", tr("AGAIN"), "", self._mode_ui.again()

    def _copy(self) -> None:
        self.display.window.write_clipboard(str(self._run.mode.seed))
        self.feedback.toast(tr("Copied. Paste it to a friend."), "icons/copy")
