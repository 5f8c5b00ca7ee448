"""The sheets of an .xlsx or .ods workbook, as rows of text."""

import io
import re
import zipfile
import zlib
from collections.abc import Sequence
from datetime import datetime, time, timedelta
from xml.parsers.expat import ExpatError

from tasksorter.errors import FileError
from tasksorter.exchange.tables import Row
from tasksorter.exchange.workbook_size import Extent
from tasksorter.language import message, tr

LARGEST_UNPACKED_MB = 30

_MOST_PARTS = 5000
_READ_PARTS = (".xml", ".rels", "mimetype")  # pictures are never unpacked
# The format of a cell whose number is too large for a date. If it is a date's, calamine panics.
_HUGE_NUMBERS_FORMAT = re.compile(
    rb' s="\d+"(?=[^<>]{0,80}>(?:<f[^<>]*+>(?:[^<]*+</f>)?)?<v>-?(?:\d{8}|[\d.]++[eE]\+?\d))'
)
DAMAGED = message("is a workbook that is damaged or cut short; save it again")
METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # the others cannot be unpacked in part
ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)


def read_workbook(data: bytes) -> dict[str, list[Row]]:
    """Every sheet that has something on it, by name. Hidden sheets come last."""
    from python_calamine import CalamineError, SheetTypeEnum, SheetVisibleEnum, load_workbook

    try:
        with load_workbook(_measured(data)) as book:
            sheets = [one for one in book.sheets_metadata if one.typ == SheetTypeEnum.WorkSheet]
            sheets.sort(key=lambda one: one.visible != SheetVisibleEnum.Visible)
            found, cells = {}, Extent()
            for name in dict.fromkeys(one.name for one in sheets):
                sheet = book.get_sheet_by_name(name, load_merged_cells=False)
                if sheet.end:
                    cells.add_sheet(sheet.end[0] + 1, sheet.end[1] + 1)
                    found[name] = _rows(sheet.to_python(skip_empty_area=False))
    except (CalamineError, ExpatError, LookupError, OverflowError, *ZIP_ERRORS):
        raise FileError(tr(DAMAGED)) from None
    except BaseException as error:
        if type(error).__name__ != "PanicException":  # calamine's, which cannot be imported
            raise
        raise FileError(tr(DAMAGED)) from None
    return {name: rows for name, rows in found.items() if any(row.filled for row in rows)}


def _measured(data: bytes) -> io.BytesIO:
    """A copy that holds only what was measured, since an archive can misstate its sizes."""
    copy, extent = io.BytesIO(), Extent()
    with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(copy, "w") as unpacked:
        parts = {p.filename: p for p in packed.infolist() if p.filename.endswith(_READ_PARTS)}
        size = sum(part.file_size for part in parts.values())
        if size > LARGEST_UNPACKED_MB * 2**20 or len(parts) > _MOST_PARTS:
            refusal = message("is a workbook that unpacks to more than the limit of {size} MB")
            raise FileError(tr(refusal, size=LARGEST_UNPACKED_MB))
        for name in sorted(parts, key=lambda name: "sharedstrings" not in name.lower()):
            if parts[name].compress_type not in METHODS:
                raise FileError(tr(DAMAGED))
            with packed.open(parts[name]) as part:
                content = part.read(parts[name].file_size)
            if name != "mimetype" and content:
                extent.measure(content)
            unpacked.writestr(name, _HUGE_NUMBERS_FORMAT.sub(b"", content))
    copy.seek(0)
    return copy


def _rows(values: Sequence[Sequence[object]]) -> list[Row]:
    return [Row(number, [*map(_text, cells)]) for number, cells in enumerate(values, 1)]


def _text(value: object) -> str:
    """A date is written year first, so that it is never in doubt."""
    match value:
        case str():
            return value.replace("\r\n", "\n")
        case bool():
            return "TRUE" if value else "FALSE"
        case float():
            return f"{value:.15g}"
        case datetime() | time():
            return value.isoformat(timespec="minutes")
        case timedelta():
            return f"{value / timedelta(hours=1):g} hours"
    return str(value)
