"""The report card."""

from collections.abc import Callable
from dataclasses import dataclass

from tasksorter.app.sorting_run import ModeRun
from tasksorter.engine.geometry import Colour, Rect
from tasksorter.engine.labels import Figure, Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align, Style
from tasksorter.language import number, tr
from tasksorter.rules.boss_fight import BossFight
from tasksorter.rules.modes import outcome_of
from tasksorter.rules.tuning import FULL_PACE
from tasksorter.ui import palette
from tasksorter.ui.modes import ui_of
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
    write: Callable[[int], str] = number
    ink: Colour = palette.DARK_BLUE


class ReportCard(Node):
    """Building it also queues its animations on `sequence`."""

    def __init__(self, view: View, run: ModeRun, sequence: Sequence, *, new_best: bool) -> None:
        super().__init__()
        look = self._look = view.look
        self._run, self._sequence = run, sequence
        self._outcome = outcome_of(run.game)
        self.add(paper("folder", _CARD, shadow=1.5)).angle = 2.6
        self.add(page(look, tr("Report card"), _CARD))
        corner = _CARD.right - 26, _CARD.top + 18
        self.add(Picture("props/washi-pink", *corner, angle=34, size=0.8, shadow=0.25))
        mode_ui = ui_of(run.mode, view.core)
        kind, name = mode_ui.heading()
        if run.clock.pace != FULL_PACE:
            kind = tr("{kind} · {pace}% pace", kind=kind, pace=run.clock.pace)
        style = look.label(24, palette.DARK_RED)
        self.add(Label(kind.upper(), style, -_MARGIN, -282, width=420, height=30, align=Align.LEFT))
        self._write(name, look.hand(68), -222, 410).may_clip = True
        self._add_rows()
        if isinstance(run.game, BossFight):
            self._add_fight_verdict(run.game)
        else:
            self._add_grade(mode_ui.emblem)
        if new_best:
            area = Rect.around(-96, 346, 190, 62)
            best = rubber_stamp(look, tr("New best"), area, palette.DARK_GREEN)
            sequence.reveal(self.add(best), gap=0.2, sound="golden")

    def _write(self, words: str, style: Style, y: float, width: float) -> Label:
        return self.add(Label(words, style, -_MARGIN, y, width=width, align=Align.LEFT))

    def _add_rows(self) -> None:
        look, outcome, game = self._look, self._outcome, self._run.game
        covered = outcome.credited - outcome.counts.right
        sorted_ = tr("SORTED ({n} COVERED)", n=covered) if covered else tr("SORTED")
        rows = [
            _Row(tr("ACCURACY"), outcome.accuracy_percent, "{}%".format),
            _Row(sorted_, outcome.credited, lambda n: f"{n}/{outcome.out_of}"),
            _Row(tr("BEST STREAK"), outcome.counts.best_streak),
            _Row(tr("PERFECTS"), outcome.counts.perfects),
        ]
        if outcome.unreached:
            rows.insert(2, _Row(tr("NEVER REACHED"), outcome.unreached, ink=palette.DARK_RED))
        for row, cell in zip(rows, _ROWS.grid(1, len(rows)), strict=True):
            y = cell.bottom - 30
            self.add(rule(-_MARGIN, _MARGIN, cell.bottom))
            self._write(row.name, look.label(28), y, 480)
            figure = Figure("", look.heading(42, row.ink), _MARGIN, y, align=Align.RIGHT)
            self._sequence.count_up(self.add(figure), row.value, row.write)
        total = _Row(tr("SCORE"), outcome.score)
        if isinstance(game, BossFight):
            total = _Row(tr("HEALTH"), game.health)
        self.add(paper("highlight", Rect.around(172, 346, 340, 84), shadow=None)).angle = -1.4
        self._write(total.name, look.label(28), 346, 136)
        figure = Figure("", look.heading(68), 320, 346, width=300, align=Align.RIGHT)
        self._sequence.count_up(self.add(figure), total.value, total.write)

    def _add_grade(self, emblem: str | None) -> None:
        outcome, sequence = self._outcome, self._sequence
        if not outcome.passed:
            mark = tr("Pass mark: {n}%", n=self._run.round.spec.pass_percent)
            self._write(mark, self._look.hand(44, palette.DARK_RED), -100, 380)
            area = Rect.around(212, -150, 250, 150)
            stamp = rubber_stamp(self._look, tr("Not yet"), area, palette.DARK_RED, 10)
            sequence.stamp(self.add(stamp))
            return
        grade = Picture(f"props/grade-{str(outcome.grade).lower()}", 214, -166, angle=10)
        sequence.stamp(self.add(grade))
        if emblem:
            self.add(fitted(emblem, Rect.around(-240, -96, 150, 150), shadow=0.5))
            return
        self.add(star_row(0, -140, -96, 1.0))
        for index, star in enumerate(self.add(star_row(3, -140, -96, 1.0)).children):
            star.visible = False
            if index < outcome.stars:
                sequence.reveal(star, gap=0.24, sound="star", pitch=index)

    def _add_fight_verdict(self, fight: BossFight) -> None:
        won = self._outcome.passed
        portrait = Rect.around(222, -150, 260, 300)
        self.add(fitted(boss_sprite(fight.boss, "out" if won else ""), portrait, shadow=0.6))
        words, ink = (
            (tr("You won"), palette.DARK_GREEN) if won else (tr("You lost"), palette.DARK_RED)
        )
        area = Rect.around(-140, -94, 370, 116)
        self._sequence.stamp(self.add(rubber_stamp(self._look, words, area, ink, -5)))
