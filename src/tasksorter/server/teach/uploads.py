"""A file of cards or a schedule: how it was read, corrections to that, and the draft it makes."""

from base64 import b64decode, b64encode
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import PurePath

from starlette.responses import Response

from tasksorter.content import own_jobs, own_packs
from tasksorter.content.files import ENCODINGS, LARGEST_FILE_MB
from tasksorter.content.limits import too_many
from tasksorter.errors import FileError, GameError
from tasksorter.exchange.choices import Choices, Reading
from tasksorter.exchange.intake import Kind, kind_of
from tasksorter.exchange.packs import card_rows
from tasksorter.exchange.schedules.formats import read_plan, read_schedule
from tasksorter.exchange.source import Shape, Source, source_from
from tasksorter.exchange.tables import Table, table_under
from tasksorter.exchange.words import tidy
from tasksorter.language import tr
from tasksorter.server.policy import MB
from tasksorter.server.teach.card_drafts import MOST_DRAFTED, CardDraft, PackDraft
from tasksorter.server.teach.gate import Pages
from tasksorter.server.teach.library import library
from tasksorter.server.teach.schedule_drafts import MOST_CELLS, ScheduleDraft, project_table
from tasksorter.server.teach.shelf import LONGEST_TITLE, Draft
from tasksorter.server.teach.visit import Visit
from tasksorter.server.teach.wording import about_file

pages = Pages()

_COLUMN = "column-"
_LONGEST_MENDED = 200_000  # characters of a file that can be edited in a box


class Upload(Draft):
    """The latest file, until the teacher takes it. `title` is its name."""

    kind = "upload"

    base64: str


@dataclass
class _Read:
    """What the preview shows. After a refusal it has `fault`, and whatever was known by then."""

    kind: Kind = Kind.PACK
    reading: Reading = Reading()  # noqa: RUF009  (it is frozen)
    chosen: Collection[str] = ()  # the fields whose columns were chosen by hand
    notes: Sequence[str] = ()
    text: str = ""
    draft: PackDraft | ScheduleDraft | None = None
    fault: str = ""


@pages.post("/uploads", library)
def upload(visit: Visit) -> Response:
    if not (files := visit.files("file")):
        raise GameError(tr("Choose a file first."))
    name, data = files[0]
    if len(data) > LARGEST_FILE_MB * MB:
        raise GameError(tr("{name} is larger than {most} MB.", name=name, most=LARGEST_FILE_MB))
    for key in visit.shelf.all(Upload):
        visit.shelf.remove(key)
    key = visit.shelf.add(Upload(title=PurePath(tidy(name)).name, base64=b64encode(data).decode()))
    return visit.go(f"/uploads/{key}")


@pages.get("/uploads/{key}")
def preview(visit: Visit) -> Response:
    file = visit.shelf.get(Upload, visit["key"])
    read = _read(file, visit)
    return visit.page(
        "upload",
        name=file.title,
        read=read,
        mendable=read.fault and 0 < len(read.text) <= _LONGEST_MENDED,
        sheets=[(name, name) for name in read.reading.sheets],
        headings=list(enumerate(read.reading.headings)),
        encodings=ENCODINGS,
    )


@pages.post("/uploads/{key}", preview)
def take(visit: Visit) -> Response:
    """The form's other buttons read the file again, with the chosen columns or the mended text."""
    file = visit.shelf.get(Upload, visit["key"])
    if mended := visit.typed("text"):
        changed = Upload(title=file.title, base64=b64encode(mended.encode("utf-8-sig")).decode())
        visit.shelf.replace(visit["key"], file.version(), changed)
        return visit.go(f"/uploads/{visit['key']}")
    if not visit.typed("take") or (draft := _read(file, visit).draft) is None:
        return preview(visit)
    key = visit.shelf.add(draft)
    visit.shelf.remove(visit["key"])
    return visit.go(f"/{draft.kind}s/{key}")


def _read(file: Upload, visit: Visit) -> _Read:
    read, source = _Read(), None
    try:
        source = source_from(file.title, b64decode(file.base64), _choices(visit))
        read.text, read.chosen, told = source.text, source.choices.columns, visit.typed("kind")
        if told == Kind.SCHEDULE or (not told and kind_of(source, Kind.PACK) is Kind.SCHEDULE):
            read.kind = Kind.SCHEDULE
        read.draft = _schedule(source) if read.kind is Kind.SCHEDULE else _pack(source)
        read.notes = [*source.notes(), *(_table(source).notes if source.header else ())]
    except GameError as error:
        read.fault = about_file(file.title, error)
    read.reading = source.reading if source else read.reading
    return read


def _choices(visit: Visit) -> Choices:
    """Columns that were chosen for another sheet, or another kind of file, are guessed afresh."""
    sheet, encoding = visit.typed("sheet"), visit.typed("encoding")
    columns = {}
    if visit.typed("columns-of") == f"{visit.typed('kind')}/{sheet}":
        for name in visit.every("field"):
            column = visit.typed(_COLUMN + name)
            if column != visit.typed(f"guessed-{name}"):
                columns[name] = int(column) if column.isdecimal() and len(column) < 5 else None
    return Choices(columns, sheet or None, encoding if encoding in ENCODINGS else None)


def _pack(source: Source) -> PackDraft:
    title = source.title
    if source.shape is Shape.PACK_TOML:
        pack = own_packs.pack_from_toml(source.text, title, MOST_DRAFTED)
        title, written = pack.title, [asdict(card) | {"tray": card.box} for card in pack.cards]
    elif source.header:
        written = _card_rows(source)
    elif source.shape is Shape.TEXT:
        written = [{"text": line} for line in source.text.splitlines() if line.strip()]
    else:
        raise FileError(tr("has no header row with columns named Text, Tray and Why"))
    if len(written) > MOST_DRAFTED:
        raise too_many("cards", MOST_DRAFTED)
    fields = CardDraft.model_fields
    cards = (CardDraft(**{name: tidy(row.get(name) or "") for name in fields}) for row in written)
    return PackDraft(title=title[:LONGEST_TITLE], cards=tuple(cards))


def _card_rows(source: Source) -> list[dict[str, str]]:
    """A table with no column of trays or of reasons is taken too, to be filled in later."""
    try:
        return [asdict(row) for row in card_rows(source, MOST_DRAFTED)[0]]
    except GameError:
        taken = {name: column for name, _, column in source.reading.fields}
        if taken.get("text") is None or None not in (taken["tray"], taken["why"]):
            raise
    rows = (row for row in _table(source).rows if row.filled)
    return [{name: row.cell(column) for name, column in taken.items()} for row in rows]


def _schedule(source: Source) -> ScheduleDraft:
    title = source.title
    rows: Sequence[Sequence[str]]
    if found := read_plan(source):
        title, rows = found.title or title, project_table(found)
    else:
        with suppress(GameError):  # this finds the sheet and columns; the rest is mended later
            read_schedule(source)
        table = _table(source)
        rows = [table.header.row.cells, *(row.cells for row in table.rows)]
    width = len(rows[0])
    if len(rows) * width > MOST_CELLS:
        raise too_many("steps", MOST_CELLS // width)
    even = tuple((*map(_one_line, row), *[""] * width)[:width] for row in rows)
    columns = {n: c for n, _, c in source.reading.fields if n in source.choices.columns}
    return ScheduleDraft(title=title[:LONGEST_TITLE], rows=even, columns=columns)


def _table(source: Source) -> Table:
    if source.header is None:
        raise FileError(tr("has no header row with columns named Task Name and Predecessors"))
    return table_under(source.header, too_many("steps", own_jobs.MOST_STEPS))


def _one_line(cell: str) -> str:
    """A form's field holds one line. An indent stays, because it shows an outline."""
    return "; ".join(cell.replace("\x00", "").rstrip().splitlines())
