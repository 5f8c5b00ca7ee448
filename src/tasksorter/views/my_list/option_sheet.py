"""A sheet of things to choose from, and the ways in which one is drawn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from tasksorter.engine.geometry import Colour
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align, Style
from tasksorter.language import tr
from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.layout import (
    Part,
    column,
    decorated,
    grid,
    on_paper,
    padded,
    picture,
    row,
    ruled,
    space,
    text,
    tile,
)
from tasksorter.ui.look import Look
from tasksorter.ui.paged import Paged
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.widgets.widget import Command


@dataclass(frozen=True)
class Option:
    key: str
    name: str
    detail: str
    press: Command
    chosen: bool = False


@dataclass(frozen=True)
class OptionStyle:
    """How each option is drawn, how wide it must be, and how many go on a page."""

    draw: Callable[[Look, Option], Part]
    narrowest: float
    a_page: int
    gap: float = 8


class OptionSheet(Paged, Sheet):
    """It opens at the chosen option, and closes as one is pressed."""

    colour = palette.DARK_GREEN

    def __init__(
        self,
        context: Context,
        title: str,
        drawing: str,
        question: str,
        style: OptionStyle,
        options: Sequence[Option],
    ) -> None:
        super().__init__(context)
        self._title, self._drawing, self._question = title, drawing, question
        self._style, self._options = style, options
        place = next((n for n, option in enumerate(options) if option.chosen), 0)
        self.page, self.first_focus = place // style.a_page, options[place].key

    def heading(self) -> str:
        return self._title

    def body(self) -> Part:
        style = self._style
        parts = [*map(self._tile, self.paginate(self._options, style.a_page))]
        listed = grid(
            parts + [space()] * (style.a_page - len(parts)) * (self.pages > 1),
            narrowest=style.narrowest,
            gap=style.gap,
        )
        if len(self._options) == 2:  # they would leave the rest of the grid's row empty
            listed = row(*parts, gap=style.gap)
        question = text(self._question, self.look.hand(42), may_clip=True)
        return column(row(picture(self._drawing, 110, 110), question), listed, self.pager())

    def _tile(self, option: Option) -> Part:
        def pick() -> None:
            self.close()
            option.press()

        said = tr("chosen") if option.chosen else ""
        return tile(option.key, self._style.draw(self.look, option), pick, said=said)


def _line(words: str, style: Style, align: Align = Align.LEFT) -> Part:
    return text(words, style, align, lines=1, may_clip=True)


def _form_line(look: Look, option: Option) -> Part:
    value = look.hand(36, palette.INK if option.detail else palette.SOFT_INK)
    line = row(
        picture("icons/pencil", 48, 48),
        text(option.name, look.heading(26, palette.DARK_GREEN), lines=2).sized(230),
        _line(option.detail or "—", value),
        gap=10,
    )
    return padded(ruled(line.sized(height=68), gap=4), 12)


def _table_column(look: Look, option: Option) -> Part:
    name = _line(option.name, look.label(28, palette.WHITE), Align.CENTRE)
    heading = on_paper(name, "banner", palette.DARK_GREEN, 14, 8).sized(height=62)
    example = text(option.detail, look.hand(32), Align.CENTRE, lines=2, may_clip=True)
    face = column(heading, padded(example, 16, 8).sized(height=104).growing(), gap=0)
    return _on_card(face, option, palette.WHITE, 0)


def _workbook_sheet(look: Look, option: Option) -> Part:
    name = _line(option.name, look.hand(48), Align.CENTRE)
    face = column(picture("list/file-table", 170, largest=2), name, gap=4)
    return _on_card(face, option, palette.MANILA, 20)


def _on_card(face: Part, option: Option, tint: Colour, margin: float) -> Part:
    card = on_paper(face, "chip", palette.YELLOW if option.chosen else tint, margin, margin)
    tick = partial(Picture, "icons/tick", size=0.8, shadow=0.4)
    return decorated(card, lambda at: tick(at.right - 14, at.top + 8)) if option.chosen else card


FORM_LINES = OptionStyle(_form_line, narrowest=560, a_page=12)
TABLE_COLUMNS = OptionStyle(_table_column, narrowest=290, a_page=12, gap=16)
WORKBOOK_SHEETS = OptionStyle(_workbook_sheet, narrowest=290, a_page=6, gap=24)
