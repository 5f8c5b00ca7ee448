"""The page that a results screen writes its figures on."""

from collections.abc import Callable
from dataclasses import dataclass

from tasksorter.app.summary import pace_text
from tasksorter.engine.geometry import Colour, Rect
from tasksorter.engine.labels import Figure, Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.language import number, tr
from tasksorter.rules.tuning import FULL_PACE
from tasksorter.ui import palette
from tasksorter.ui.layout import column, text
from tasksorter.ui.look import Look
from tasksorter.ui.props.papers import page, paper, rubber_stamp, rule, star_row, stars_text
from tasksorter.ui.reading import joined, unshouted
from tasksorter.ui.sequence import Sequence

_CARD = Rect.around(0, 0, 780, 890)
_ROWS = Rect(-330, 6, 660, 285)
_GREEN_MARKER = (170, 255, 255)  # over the yellow of the drawing


@dataclass(frozen=True)
class Row:
    """`aside` is written in pencil after the name. A `marked` row is gone over in green."""

    name: str
    value: int
    write: Callable[[int], str] = number
    ink: Colour = palette.DARK_BLUE
    aside: str = ""
    marked: bool = False


def _said(row: Row) -> str:
    return f"{joined([unshouted(row.name), row.aside])}: {row.write(row.value)}"


class ReportCard(Node):
    """Each method draws one part, and queues its animation on `sequence` after the earlier ones."""

    def __init__(self, look: Look, title: str, sequence: Sequence) -> None:
        super().__init__()
        self.look, self.sequence = look, sequence
        self.add(paper("folder", _CARD, shadow=1.5)).angle = 2.6
        self.add(page(look, title, _CARD))
        corner = _CARD.right - 26, _CARD.top + 18
        self.add(Picture("props/washi-pink", *corner, angle=34, size=0.8, shadow=0.25))

    def add_heading(self, kind: str, name: str, pace: int) -> None:
        if pace != FULL_PACE:
            kind = f"{kind} · {pace_text(pace)}"
        column(
            text(kind.upper(), self.look.label(24, palette.DARK_RED), lines=1).sized(height=30),
            text(name, self.look.hand(68), may_clip=True).sized(height=96),
            gap=10,
        ).draw(Rect(_ROWS.left, -302, 410, 136), self)

    def add_figures(self, rows: list[Row], total: Row, total_width: float = 130) -> None:
        look, left = self.look, _ROWS.left
        for row, cell in zip(rows, _ROWS.grid(1, len(rows)), strict=True):
            y, room = cell.bottom - 28, 330 if row.aside else 460
            self.add(rule(left, cell.right, cell.bottom))
            stroke = Rect.around(0, y, cell.width + 56, cell.height + 2)
            mark = row.marked and self.add(
                paper("highlight", stroke, tint=_GREEN_MARKER, shadow=None)
            )
            name = self.add(Label.line(Rect(left, y - 18, room, 36), row.name, look.label(28)))
            name.spoken = _said(row)
            if row.aside:
                x, style = left + name.block.width + 20, look.hand(32, palette.SOFT_INK)
                self.add(Label.line(Rect(x, y - 20, 130 - x, 42), row.aside, style)).spoken = ""
            figure = Figure("", look.heading(42, row.ink), 330, y, width=190, align=Align.RIGHT)
            figure.spoken = ""
            self.sequence.count_up(self.add(figure), row.value, row.write)
            if mark:
                self.sequence.reveal(mark, gap=0.15, sound="star")
        self.add(paper("highlight", Rect.around(172, 348, 340, 84), shadow=None)).angle = -1.4
        name = self.add(Label.line(Rect(left, 328, total_width, 40), total.name, look.label(28)))
        name.spoken = _said(total)
        figure = Figure("", look.heading(68), 320, 348, width=300, align=Align.RIGHT)
        figure.spoken = ""
        self.sequence.count_up(self.add(figure), total.value, total.write)

    def add_grade(self, grade: str) -> None:
        drawing = f"props/grade-{grade.lower().replace('+', '-plus')}"
        stamp = self.add(Picture(drawing, 214, -166, angle=10))
        stamp.spoken = tr("Grade {grade}", grade=grade)
        self.sequence.stamp(stamp)

    def add_failure(self, words: str) -> None:
        self.add_verdict(words, palette.DARK_RED)

    def add_verdict(self, words: str, ink: Colour = palette.DARK_GREEN) -> None:
        """Stamped where the grade would be."""
        stamp = rubber_stamp(self.look, words, Rect.around(212, -150, 250, 150), ink, 10)
        self.sequence.stamp(self.add(stamp))

    def add_stars(self, earned: int, next_needs: str = "") -> None:
        place = (-156, -114, 0.88) if next_needs else (-140, -96, 1.0)
        self.add(star_row(0, *place))
        stars = self.add(star_row(3, *place))
        stars.spoken = stars_text(earned)
        for index, star in enumerate(stars.children):
            star.visible = False
            if index < earned:
                self.sequence.reveal(star, gap=0.24, sound="star", pitch=index)
        if next_needs:
            area, style = Rect(_ROWS.left, -52, 490, 40), self.look.hand(30, palette.DARK_GREEN)
            self.sequence.reveal(self.add(Label.line(area, next_needs, style)))

    def add_news(self, words: str) -> None:
        stamp = rubber_stamp(self.look, words, Rect.around(-98, 348, 194, 80), palette.DARK_GREEN)
        self.sequence.reveal(self.add(stamp), gap=0.2, sound="golden")
