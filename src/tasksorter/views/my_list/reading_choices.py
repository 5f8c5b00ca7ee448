"""Shows how a file was read: its sheet or encoding, and its columns. Each can be changed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from tasksorter.content.files import ENCODINGS, encoding_name
from tasksorter.engine.geometry import Rect
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.exchange.choices import Choices, Reading, Taken
from tasksorter.language import message, tr, tr_n
from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.layout import Part, column, control, decorated, grid, on_paper, space, text
from tasksorter.ui.look import Look
from tasksorter.ui.paged import Paged
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.widgets.buttons import Choice
from tasksorter.ui.widgets.widget import Command, Widget

_TAG_HEIGHT, _OPTION_HEIGHT, _GAP = 84, 116, 12
_OPTIONS_A_PAGE = 12
_SCRIPTS = {
    "cp1250": message("Central European"),
    "cp1251": message("Cyrillic"),
    "cp1252": message("Western European"),
    "cp1253": message("Greek"),
    "cp1254": message("Turkish"),
    "cp1255": message("Hebrew"),
    "cp1256": message("Arabic"),
    "cp1257": message("Baltic"),
    "cp1258": message("Vietnamese"),
    "cp874": message("Thai"),
    "cp932": message("Japanese"),
    "gb18030": message("Simplified Chinese"),
    "cp949": message("Korean"),
    "big5hkscs": message("Traditional Chinese"),
}


@dataclass(frozen=True)
class Option:
    key: str
    label: str  # the small line, on top
    value: str
    press: Command
    chosen: bool | None = None  # None if it is not one of a set


class ReadingChoices:
    """`change` is given the choices with which to read the file again."""

    def __init__(
        self,
        context: Context,
        reading: Reading,
        choices: Choices,
        change: Callable[[Choices], object],
    ) -> None:
        self._context, self._reading, self._choices, self._change = (
            context,
            reading,
            choices,
            change,
        )

    def tags(self, look: Look, width: float, across: int, rows: int) -> Part | None:
        """As many as fit. The last opens every field, with a column or without."""
        tags, fields = self._file_tags(), self._reading.fields
        taken = [self._field_tag(field) for field in fields if field.column is not None]
        room = rows * across - len(tags) - 1
        if fields:
            more = len(taken) - room
            rest = tr_n("{count} more", "{count} more", more) if more > 0 else tr("Change…")
            tags += [*taken[:room], Option("columns", tr("Columns"), rest, self._open_fields)]
        parts = [_tag(look, tag, tag.press, _TAG_HEIGHT, 30) for tag in tags]
        return grid(parts, narrowest=width / across - 2 * _GAP, gap=_GAP) if parts else None

    def _file_tags(self) -> list[Option]:
        sheet, encoding = self._reading.sheet, self._reading.encoding
        if sheet is not None:
            return [Option("sheet", tr("Sheet"), sheet, self._open_sheets)]
        if encoding:
            name = encoding_name(encoding)
            return [Option("encoding", tr("Encoding"), name, self._open_encodings)]
        return []

    def _field_tag(self, field: Taken) -> Option:
        value = tr("No column") if field.column is None else self._reading.headings[field.column]
        press = partial(self._open_columns, field)
        return Option(f"column/{field.name}", tr(field.label), value, press)

    def _open(self, title: str, options: Sequence[Option]) -> None:
        self._context.nav.open(OptionsSheet(self._context, title, options))

    def _open_fields(self) -> None:
        self._open(tr("Columns"), [*map(self._field_tag, self._reading.fields)])

    def _open_columns(self, field: Taken) -> None:
        reading = self._reading

        def option(place: int | None, label: str, value: str) -> Option:
            others = {k: c for k, c in self._choices.columns.items() if c is None or c != place}
            choices = replace(self._choices, columns=others | {field.name: place})
            key = "none" if place is None else str(place)
            return self._option(key, label, value, choices, place == field.column)

        columns = enumerate(zip(reading.headings, reading.examples, strict=True))
        options = [
            option(place, heading, cell or tr("Empty")) for place, (heading, cell) in columns
        ]
        none = option(None, tr("No column"), tr("Leave it out"))
        self._open(tr("Column for: {field}", field=tr(field.label)), [none, *options])

    def _open_sheets(self) -> None:
        options = [
            self._option(
                str(place),
                tr("Sheet {number}", number=str(place + 1)),
                name,
                Choices(sheet=name),
                name == self._reading.sheet,
            )
            for place, name in enumerate(self._reading.sheets)
        ]
        self._open(tr("Sheet"), options)

    def _open_encodings(self) -> None:
        options = [
            self._option(
                key,
                name,
                tr(_SCRIPTS[key]) if key in _SCRIPTS else tr("Any language"),
                replace(self._choices, encoding=key),
                key == self._reading.encoding,
            )
            for key, name in ENCODINGS.items()
        ]
        self._open(tr("Encoding"), options)

    def _option(self, key: str, label: str, value: str, choices: Choices, chosen: bool) -> Option:
        return Option(f"option/{key}", label, value, partial(self._change, choices), chosen)


class OptionsSheet(Paged, Sheet):
    """It opens at the chosen option, and closes as one is pressed."""

    width = 1300

    def __init__(self, context: Context, title: str, options: Sequence[Option]) -> None:
        super().__init__(context)
        self._title, self._options = title, options
        place = next((n for n, option in enumerate(options) if option.chosen), 0)
        self.page, self.first_focus = place // _OPTIONS_A_PAGE, options[place].key

    def heading(self) -> str:
        return self._title

    def body(self) -> Part:
        parts = [
            _tag(self.look, option, partial(self._pick, option), _OPTION_HEIGHT, 34)
            for option in self.paginate(self._options, _OPTIONS_A_PAGE)
        ]
        parts += [space()] * (_OPTIONS_A_PAGE - len(parts)) * (self.pages > 1)
        return column(grid(parts, narrowest=340, gap=18), self.pager())

    def _pick(self, option: Option) -> None:
        self.close()
        option.press()


def _tag(look: Look, option: Option, press: Command, height: float, size: float) -> Part:
    small = look.label(size - 6, palette.DARK_BLUE)
    words = column(
        text(option.label, small, Align.CENTRE, lines=1, may_clip=True),
        text(option.value, look.hand(size), Align.CENTRE, lines=1, may_clip=True),
        gap=0,
    )
    face = on_paper(words, "chip", palette.YELLOW if option.chosen else palette.NOTE_YELLOW, 14, 8)
    if option.chosen:
        face = decorated(face, lambda a: Picture("icons/tick", a.right - 60, a.top + 2, size=0.62))

    def make(area: Rect) -> Widget:
        widget = (Widget if option.chosen is None else Choice)(option.key, area, press)
        if isinstance(widget, Choice):
            widget.chosen = bool(option.chosen)
        face.draw(widget.box, widget.face)
        return widget

    return control(make, height * look.text_scale**0.6)
