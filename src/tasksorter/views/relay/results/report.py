"""Relay's report card: how the score was made up, the grade and the stars."""

from itertools import count

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Figure, Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.language import number, tr
from tasksorter.rules.tuning import FULL_PACE
from tasksorter.ui import palette
from tasksorter.ui.layout import column, text
from tasksorter.ui.look import Look
from tasksorter.ui.props.papers import page, paper, rubber_stamp, rule, star_row
from tasksorter.ui.sequence import Sequence
from tasksorter.ui.wording import clock_text
from tasksorter.views.relay.routes import RelayResults
from tasksorter.views.relay.wording import multiplier_text, run_heading

_CARD = Rect.around(0, 0, 780, 890)
_MARGIN = 330


def _signed(points: int) -> str:
    return f"+{number(points)}" if points > 0 else number(points)


class RelayReport(Node):
    """Making it adds its steps to `sequence`, which counts up the figures and stamps the grade."""

    def __init__(self, look: Look, results: RelayResults, sequence: Sequence) -> None:
        super().__init__()
        self._look, self._sequence, self._outcome = look, sequence, results.run.outcome()
        game, settlement = results.run.game, results.settlement
        self.add(paper("folder", _CARD, shadow=1.5)).angle = 2.6
        self.add(page(look, tr("Site report"), _CARD))
        corner = _CARD.right - 26, _CARD.top + 18
        self.add(Picture("props/washi-pink", *corner, angle=34, size=0.8, shadow=0.25))
        kind, name = run_heading(results.played, game.spec)
        if game.pace != FULL_PACE:
            kind = tr("{kind} · {pace}% pace", kind=kind, pace=game.pace)
        column(
            text(kind.upper(), look.label(24, palette.DARK_RED), lines=1).sized(height=30),
            text(name, look.hand(60), may_clip=game.spec.level is None).sized(height=96),
            gap=4,
        ).draw(Rect(-_MARGIN, -300, 410, 130), self)
        self._add_breakdown(game.spec.par_seconds)
        self._add_grade()
        if settlement and (settlement.first_relay or settlement.new_best):
            news = tr("First relay") if settlement.first_relay else tr("New best")
            stamp = rubber_stamp(look, news, Rect.around(-100, 350, 196, 80), palette.DARK_GREEN)
            sequence.reveal(self.add(stamp), gap=0.2, sound="golden")

    def _add_breakdown(self, par_seconds: int) -> None:
        look, outcome, parts = self._look, self._outcome, self._outcome.breakdown
        time = tr(
            "{time}, par {par}", time=clock_text(outcome.seconds), par=clock_text(par_seconds)
        )
        rows = (
            (tr("ACCURACY"), "", outcome.accuracy_percent, "{}%".format),
            (tr("TIME"), time, parts.time, number),
            (tr("PENALTIES"), number(outcome.penalties), -parts.penalties, _signed),
            (tr("PERFECT BONUS"), "", parts.perfect, _signed),
            (tr("CHAIN BONUS"), multiplier_text(outcome.multiplier_percent), parts.chain, _signed),
        )
        for y, (name, detail, value, write) in zip(count(18, 58), rows):
            self.add(rule(-_MARGIN, _MARGIN, y + 29))
            label = self.add(Label.line(Rect(-_MARGIN, y - 18, 330, 36), name, look.label(28)))
            if detail:
                left, style = label.x + label.block.width + 20, look.hand(32, palette.SOFT_INK)
                self.add(Label.line(Rect(left, y - 20, 130 - left, 42), detail, style))
            style = look.heading(38, palette.DARK_RED if value < 0 else palette.DARK_BLUE)
            figure = Figure("", style, _MARGIN, y, width=190, align=Align.RIGHT)
            self._sequence.count_up(self.add(figure), value, write)
        self.add(paper("highlight", Rect.around(172, 350, 340, 84), shadow=None)).angle = -1.4
        self.add(Label.line(Rect(-_MARGIN, 330, 126, 40), tr("SCORE"), look.label(28)))
        figure = Figure("", look.heading(68), 320, 350, width=300, align=Align.RIGHT)
        self._sequence.count_up(self.add(figure), outcome.score, number)

    def _add_grade(self) -> None:
        outcome, sequence = self._outcome, self._sequence
        self.add(star_row(0, -140, -98, 0.95))
        if outcome.grade is None:
            area = Rect.around(212, -160, 250, 150)
            stamp = rubber_stamp(self._look, tr("Left undone"), area, palette.DARK_RED, 10)
            sequence.stamp(self.add(stamp))
            return
        grade = outcome.grade.lower().replace("+", "-plus")
        sequence.stamp(self.add(Picture(f"props/grade-{grade}", 216, -168, angle=10)))
        for index, star in enumerate(self.add(star_row(3, -140, -98, 0.95)).children):
            star.visible = False
            if index < outcome.stars:
                sequence.reveal(star, gap=0.24, sound="star", pitch=index)
