"""Changing how a file is read: its sheet or encoding, and its columns."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from tasksorter.content.files import encoding_name
from tasksorter.exchange.choices import Choices, Reading, Taken
from tasksorter.language import message, tr
from tasksorter.ui.context import Context
from tasksorter.views.my_list.option_sheet import (
    FORM_LINES,
    TABLE_COLUMNS,
    WORKBOOK_SHEETS,
    Option,
    OptionSheet,
)

_MOST_SPELT = 30
_SCRIPTS = {
    "utf-8": message("Unicode"),
    "cp1252": message("Western European"),
    "cp1250": message("Central European"),
    "cp1251": message("Cyrillic"),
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


def renamed_columns(reading: Reading) -> str:
    """Which column was taken for what, where its heading does not already say so."""
    return " · ".join(
        tr("{field} from “{column}”", field=tr(label), column=reading.headings[at])
        for name, label, at in reading.fields
        if at is not None
        and _singular(reading.headings[at]) not in map(_singular, (name, label, tr(label)))
    )


def can_be_changed(reading: Reading) -> bool:
    return bool(reading.sheets or reading.accented or reading.fields)


def _singular(heading: str) -> str:
    return heading.casefold().removesuffix("s")


@dataclass(frozen=True)
class ReadingChoices:
    """Opens the sheets. `change` is given the choices with which to read the file again."""

    context: Context
    reading: Reading
    choices: Choices
    change: Callable[[Choices], object]

    def open(self) -> None:
        """All that can be changed, or the one thing if there is no other."""
        reading, options = self.reading, []
        if reading.sheet is not None:
            options.append(Option("sheet", tr("Sheet"), reading.sheet, self._open_sheets))
        elif reading.encoding and reading.accented:
            name = encoding_name(reading.encoding)
            options.append(Option("encoding", tr("Encoding"), name, self._open_encodings))
        for field in sorted(reading.fields, key=lambda field: field.column is None):
            heading = "" if field.column is None else reading.headings[field.column]
            press = partial(self._open_columns, field)
            options.append(Option(f"column/{field.name}", tr(field.label), heading, press))
        if len(options) == 1:
            options[0].press()
            return
        title, words = tr("How it was read"), tr("Press a line to change it.")
        self.context.nav.open(
            OptionSheet(self.context, title, "list/glass", words, FORM_LINES, options)
        )

    def _open_columns(self, field: Taken) -> None:
        def option(key: str, place: int | None, heading: str, example: str) -> Option:
            others = {k: c for k, c in self.choices.columns.items() if c is None or c != place}
            press = partial(
                self.change, replace(self.choices, columns=others | {field.name: place})
            )
            return Option(f"option/{key}", heading, example, press, place == field.column)

        columns = enumerate(zip(self.reading.headings, self.reading.examples, strict=True))
        options = [
            *(option(str(n), n, heading, cell or tr("Empty")) for n, (heading, cell) in columns),
            option("none", None, tr("No column"), tr("Leave it out")),
        ]
        title, words = tr(field.label), tr("Which column of your file has this?")
        self.context.nav.open(
            OptionSheet(self.context, title, "list/file-table", words, TABLE_COLUMNS, options)
        )

    def _open_sheets(self) -> None:
        options = [
            Option(
                f"option/{place}",
                name,
                "",
                partial(self.change, Choices(sheet=name)),
                chosen=name == self.reading.sheet,
            )
            for place, name in enumerate(self.reading.sheets)
        ]
        title, words = tr("Sheet"), tr("Which sheet of your workbook should be read?")
        self.context.nav.open(
            OptionSheet(self.context, title, "list/glass", words, WORKBOOK_SHEETS, options)
        )

    def _open_encodings(self) -> None:
        """Shows the same few words of the file in each encoding that can read them."""
        options = []
        for key, script in _SCRIPTS.items():
            with suppress(UnicodeError):
                spelt = self.reading.accented.decode(key)[:_MOST_SPELT]
                press = partial(self.change, replace(self.choices, encoding=key))
                chosen = key == self.reading.encoding
                options.append(Option(f"option/{key}", tr(script), spelt, press, chosen))
        title, words = tr("Encoding"), tr("Which of these spells your file's words rightly?")
        self.context.nav.open(
            OptionSheet(self.context, title, "list/file-list", words, TABLE_COLUMNS, options)
        )
