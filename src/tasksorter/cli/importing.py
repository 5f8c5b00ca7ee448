"""What the commands that read other programs' files share."""

import argparse
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from tasksorter.cli.output import say, warn
from tasksorter.content.files import blaming, encoding_name
from tasksorter.exchange.choices import Choices, Reading
from tasksorter.exchange.columns import letter
from tasksorter.exchange.source import Source, open_source
from tasksorter.language import tr

T = TypeVar("T")


def read_with(
    reader: Callable[[Source], T], path: Path, arguments: argparse.Namespace
) -> tuple[T, Reading]:
    """Reads the file as `--column`, `--sheet` and `--encoding` say, and warns of guesses."""
    choices = Choices(dict(arguments.column), arguments.sheet, arguments.encoding)
    with blaming(path):
        source = open_source(path, choices)
        found = reader(source)
    for note in source.notes():
        warn(note)
    return found, source.reading


def reading_report(reading: Reading) -> dict[str, object]:
    """A column with no heading is named in English, whatever the language in use."""
    letters = map(letter, range(len(reading.headings)))
    english = {tr("Column {letter}", letter=each): f"Column {each}" for each in letters}
    return {
        "encoding": reading.encoding,
        "sheet": reading.sheet,
        "sheets": reading.sheets,
        "headings": [english.get(heading, heading) for heading in reading.headings],
        "columns": {
            name: taken and english.get(taken, taken) for name, taken in reading.columns.items()
        },
    }


def say_dry_run(reading: Reading, lines: Iterable[str], summary: str) -> None:
    if reading.encoding:
        say(tr("Encoding: {name}", name=encoding_name(reading.encoding)))
    if reading.sheet:
        say(tr("Sheet: {name}", name=reading.sheet))
    if taken := [f"{name}={heading}" for name, heading in reading.columns.items() if heading]:
        say(tr("Columns: {columns}", columns=", ".join(taken)))
    if free := [name for name, heading in reading.columns.items() if not heading]:
        say(tr("No column for: {fields}", fields=", ".join(free)))
    for line in lines:
        say(f"  {line}")
    say(" ".join((summary, tr("Nothing was changed."))))
