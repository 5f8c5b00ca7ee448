"""Relay's report card: how the score was made up, the grade and the stars."""

from collections.abc import Callable

from tasksorter.engine.geometry import Colour, Rect
from tasksorter.engine.labels import Figure, Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.rules.settle import Settlement
from tasksorter.rules.tuning import FULL_PACE
from tasksorter.ui import palette
from tasksorter.ui.look import Look
from tasksorter.ui.props.papers import page, paper, rubber_stamp, rule, star_row
from tasksorter.ui.sequence import Sequence
from tasksorter.ui.wording import clock_text
from tasksorter.views.relay.routes import RelayResults
from tasksorter.views.relay.wording import run_heading, times

_CARD = Rect.around(0, 0, 780, 890)
_MARGIN = 330
_FIRST_ROW = 20
_ROW_HEIGHT = 58


def _signed(number: int) -> str:
    return f"{number:+,}" if number else "0"


class RelayReport(Node):
    """Building it also queues its part of the show."""

    def __init__(self, look: Look, results: RelayResults, sequence: Sequence) -> None:
        super().__init__()
        self._look, self._sequence = look, sequence
        self._game, self._outcome = results.run.game, results.run.outcome()
        self._rows = 0
        self.add(paper("folder", _CARD, shadow=1.5)).angle = 2.6
        self.add(page(look, "Site report", _CARD))
        corner = _CARD.right - 26, _CARD.top + 18
        self.add(Picture("props/washi-pink", *corner, angle=34, size=0.8, shadow=0.25))
        kind, name = run_heading(results.played, self._game.spec)
        if self._game.pace != FULL_PACE:
            kind += f" · {self._game.pace}% pace"
        self.add(
            Label.line(
                Rect(-_MARGIN, -300, 410, 30), kind.upper(), look.label(24, palette.DARK_RED)
            )
        )
        title = Label.within(Rect(-_MARGIN, -266, 400, 96), name, look.hand(60), Align.LEFT)
        self.add(title).may_clip = self._game.spec.level is None
        self._add_breakdown()
        self._add_grade()
        if results.settlement:
            self._add_news(results.settlement)

    def _add_breakdown(self) -> None:
        look, outcome, parts = self._look, self._outcome, self._outcome.breakdown
        par = clock_text(self._game.spec.par_seconds)
        self._add_row("ACCURACY", "", outcome.accuracy_percent, "{}%".format)
        self._add_row(
            "TIME", f"{clock_text(outcome.seconds)}, par {par}", parts.time, "{:,}".format
        )
        colour = palette.DARK_RED if parts.penalties else palette.DARK_BLUE
        self._add_row("PENALTIES", str(outcome.penalties), -parts.penalties, _signed, colour)
        self._add_row("PERFECT BONUS", "", parts.perfect, _signed)
        self._add_row("CHAIN BONUS", times(outcome.multiplier_percent), parts.chain, _signed)
        self.add(paper("highlight", Rect.around(172, 350, 340, 84), shadow=None)).angle = -1.4
        self.add(Label.line(Rect(-_MARGIN, 330, 126, 40), "SCORE", look.label(28)))
        figure = Figure("", look.heading(68), 320, 350, width=300, align=Align.RIGHT)
        self._sequence.count_up(self.add(figure), outcome.score, "{:,}".format)

    def _add_row(
        self,
        name: str,
        detail: str,
        value: int,
        write: Callable[[int], str],
        colour: Colour = palette.DARK_BLUE,
    ) -> None:
        look, y = self._look, _FIRST_ROW + self._rows * _ROW_HEIGHT
        self._rows += 1
        self.add(rule(-_MARGIN, _MARGIN, y + 27))
        label = self.add(Label.line(Rect(-_MARGIN, y - 20, 290, 36), name, look.label(28)))
        if detail:
            left = label.x + label.block.width + 20
            style = look.hand(32, palette.SOFT_INK)
            self.add(Label.line(Rect(left, y - 22, 130 - left, 42), detail, style))
        figure = Figure("", look.heading(38, colour), _MARGIN, y - 2, width=190, align=Align.RIGHT)
        self._sequence.count_up(self.add(figure), value, write)

    def _add_grade(self) -> None:
        outcome, sequence = self._outcome, self._sequence
        self.add(star_row(0, -140, -98, 0.95))
        if outcome.grade is None:
            area = Rect.around(212, -160, 250, 150)
            sequence.stamp(
                self.add(rubber_stamp(self._look, "Left undone", area, palette.DARK_RED, 10))
            )
            return
        grade = outcome.grade.lower().replace("+", "-plus")
        sequence.stamp(self.add(Picture(f"props/grade-{grade}", 216, -168, angle=10)))
        for number, star in enumerate(self.add(star_row(3, -140, -98, 0.95)).children):
            star.visible = False
            if number < outcome.stars:
                sequence.reveal(star, gap=0.24, sound="star", pitch=number)

    def _add_news(self, settlement: Settlement) -> None:
        if settlement.first_relay or settlement.new_best:
            text = "First relay" if settlement.first_relay else "New best"
            area = Rect.around(-100, 350, 196, 80 if settlement.first_relay else 62)
            stamp = rubber_stamp(self._look, text, area, palette.DARK_GREEN)
            self._sequence.reveal(self.add(stamp), gap=0.2, sound="golden")
