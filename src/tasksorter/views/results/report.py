"""The report card."""

from collections.abc import Callable
from dataclasses import dataclass

from tasksorter.app.sorting_run import ModeRun
from tasksorter.engine.geometry import Colour, Rect
from tasksorter.engine.labels import Figure, Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.rules.duel import Duel
from tasksorter.rules.modes import DailyMode, LevelMode, outcome_of
from tasksorter.rules.tuning import FULL_PACE
from tasksorter.ui import palette
from tasksorter.ui.mode_names import mode_heading
from tasksorter.ui.props.boss_figure import boss_sprite
from tasksorter.ui.props.papers import fitted, page, paper, rubber_stamp, rule, star_row
from tasksorter.ui.sequence import Sequence
from tasksorter.ui.view import View

_CARD = Rect.around(0, 0, 780, 890)
_MARGIN = 330
_ROWS = Rect(-_MARGIN, -14, 2 * _MARGIN, 300)


@dataclass(frozen=True)
class _Row:
    name: str
    value: int
    write: Callable[[int], str] = "{:,}".format
    ink: Colour = palette.DARK_BLUE


class ReportCard(Node):
    """Building it also queues its part of the show."""

    def __init__(self, view: View, run: ModeRun, sequence: Sequence, *, new_best: bool) -> None:
        super().__init__()
        self._look, self._run, self._sequence = view.look, run, sequence
        self._outcome = outcome_of(run.game)
        self.add(paper("folder", _CARD, shadow=1.5)).angle = 2.6
        self.add(page(view.look, "Report card", _CARD))
        self.add(
            Picture(
                "props/washi-pink",
                _CARD.right - 26,
                _CARD.top + 18,
                angle=34,
                size=0.8,
                shadow=0.25,
            )
        )
        kind, name = mode_heading(run.mode, view.core.catalogue)
        if run.clock.pace != FULL_PACE:
            kind += f" · {run.clock.pace}% pace"
        style = view.look.label(24, palette.DARK_RED)
        self.add(Label(kind.upper(), style, -_MARGIN, -282, width=420, height=30, align=Align.LEFT))
        self.add(
            Label(name, view.look.hand(68), -_MARGIN, -222, width=410, align=Align.LEFT)
        ).may_clip = True
        self._add_rows()
        if isinstance(run.game, Duel):
            self._add_fight_verdict(run.game)
        else:
            self._add_grade()
        if new_best:
            best = rubber_stamp(
                view.look, "New best", Rect.around(-96, 346, 190, 62), palette.DARK_GREEN
            )
            sequence.reveal(self.add(best), gap=0.2, sound="golden")

    def _add_rows(self) -> None:
        look, outcome, game = self._look, self._outcome, self._run.game
        covered = outcome.credited - outcome.counts.right
        rows = [
            _Row("ACCURACY", outcome.accuracy_percent, "{}%".format),
            _Row(
                f"SORTED ({covered} COVERED)" if covered else "SORTED",
                outcome.credited,
                lambda n: f"{n}/{outcome.out_of}",
            ),
            _Row("BEST STREAK", outcome.counts.best_streak),
            _Row("PERFECTS", outcome.counts.perfects),
        ]
        if outcome.unreached:
            rows.insert(2, _Row("NEVER REACHED", outcome.unreached, ink=palette.DARK_RED))
        for row, cell in zip(rows, _ROWS.grid(1, len(rows)), strict=True):
            y = cell.bottom - 30
            self.add(rule(-_MARGIN, _MARGIN, cell.bottom))
            self.add(Label(row.name, look.label(28), -_MARGIN, y, width=400, align=Align.LEFT))
            figure = Figure("", look.heading(42, row.ink), _MARGIN, y, align=Align.RIGHT)
            self._sequence.count_up(self.add(figure), row.value, row.write)
        total = (
            _Row("HEALTH", game.health) if isinstance(game, Duel) else _Row("SCORE", outcome.score)
        )
        self.add(paper("highlight", Rect.around(172, 346, 340, 84), shadow=None)).angle = -1.4
        self.add(Label(total.name, look.label(28), -_MARGIN, 346, width=126, align=Align.LEFT))
        figure = Figure("", look.heading(68), 320, 346, width=300, align=Align.RIGHT)
        self._sequence.count_up(self.add(figure), total.value, total.write)

    def _add_grade(self) -> None:
        outcome, sequence = self._outcome, self._sequence
        if not outcome.passed:
            bar = f"Pass mark: {self._run.round.spec.pass_percent}%"
            self.add(
                Label(
                    bar,
                    self._look.hand(44, palette.DARK_RED),
                    -_MARGIN,
                    -100,
                    width=380,
                    align=Align.LEFT,
                )
            )
            stamp = rubber_stamp(
                self._look, "Not yet", Rect.around(212, -150, 250, 150), palette.DARK_RED, 10
            )
            sequence.stamp(self.add(stamp))
            return
        sequence.stamp(
            self.add(Picture(f"props/grade-{str(outcome.grade).lower()}", 214, -166, angle=10))
        )
        if isinstance(self._run.mode, LevelMode):
            self.add(star_row(0, -140, -96, 1.0))
            for number, star in enumerate(self.add(star_row(3, -140, -96, 1.0)).children):
                star.visible = False
                if number < outcome.stars:
                    sequence.reveal(star, gap=0.24, sound="star", pitch=number)
        else:
            emblem = "home/peek-daily" if isinstance(self._run.mode, DailyMode) else "map/disc-rush"
            self.add(fitted(emblem, Rect.around(-240, -96, 150, 150), shadow=0.5))

    def _add_fight_verdict(self, duel: Duel) -> None:
        won = self._outcome.passed
        portrait = Rect.around(222, -150, 260, 300)
        self.add(fitted(boss_sprite(duel.boss, "out" if won else ""), portrait, shadow=0.6))
        text, colour = ("You won", palette.DARK_GREEN) if won else ("You lost", palette.DARK_RED)
        self._sequence.stamp(
            self.add(rubber_stamp(self._look, text, Rect.around(-140, -94, 370, 116), colour, -5))
        )
