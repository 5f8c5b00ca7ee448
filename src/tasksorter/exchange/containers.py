"""Tells a workbook from the other files that are not text, and refuses those by name."""

import io
import zipfile

from tasksorter.errors import FileError
from tasksorter.exchange.workbooks import DAMAGED, METHODS, ZIP_ERRORS
from tasksorter.language import message, tr

_WORD = message("is a Word document; copy its list or table into a text file or a workbook")
_SLIDES = message("is a slide show; copy its list or table into a text file or a workbook")
_OLD_EXCEL = message("is an old Excel workbook (.xls); save it as .xlsx or CSV")
_PROJECT = message("is a Microsoft Project file (.mpp); save it as Project XML")
_NUMBERS = message("is a Numbers spreadsheet; export it to Excel or CSV")
_PAGES = message("is a Pages document; export it as plain text")
_ANKI = message("is an Anki package; export its notes as plain text")
_PICTURE = message("is a picture, not text")
_ARCHIVE = message("is an archive; unpack it, and choose a file from inside")

_BY_START = {
    b"%PDF-": message("is a PDF; save its content as text or CSV"),
    b"{\\rtf": message("is rich text; save it as plain text"),
    b"SQLite format 3\0": message("is a database; export from its program as CSV or JSON"),
    b"\xe4\x52\x5c\x7b\x8c\xd8": message("is a OneNote notebook; copy its list into a text file"),
    **dict.fromkeys((b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"), _PICTURE),
    **dict.fromkeys((b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a"), _ARCHIVE),
}
# Office's older files share one wrapper, which names its streams in UTF-16.
_BY_STREAM = {
    "EncryptedPackage": message("is locked with a password; save a copy without one"),
    "TBkndTask": _PROJECT,
    "WordDocument": _WORD,
    "PowerPoint Document": _SLIDES,
    "Workbook": _OLD_EXCEL,
    "__substg1.0": message("is an Outlook message or task; export the folder as CSV"),
}
_BY_MEMBER = {
    "xl/workbook.bin": message("is a binary Excel workbook (.xlsb); save it as .xlsx or CSV"),
    "word/": _WORD,
    "ppt/": _SLIDES,
    "Index/Tables/": _NUMBERS,
    "collection.anki": _ANKI,
}
_BY_ENDING = {
    ".xls": _OLD_EXCEL,
    ".mpp": _PROJECT,
    ".numbers": _NUMBERS,
    ".pages": _PAGES,
    ".apkg": _ANKI,
    ".odt": message("is a Writer document; copy its list or table into a text file or a workbook"),
    **dict.fromkeys((".doc", ".docx"), _WORD),
    **dict.fromkeys((".ppt", ".pptx", ".odp", ".key"), _SLIDES),
}
_OFFICE = message("is in an Office program's own format; save it as .xlsx, CSV or Project XML")


def is_workbook(data: bytes, ending: str) -> bool:
    """False for what may be text. The content decides, and the name's ending only helps."""
    refusal = next((text for start, text in _BY_START.items() if data.startswith(start)), None)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        streams = (text for name, text in _BY_STREAM.items() if name.encode("utf-16-le") in data)
        refusal = _PROJECT if ending == ".mpp" else next(streams, _BY_ENDING.get(ending, _OFFICE))
    elif data.startswith(b"PK\x03\x04"):
        names, kind = _listing(data)
        if "xl/workbook.xml" in names or b"opendocument.spreadsheet" in kind:
            return True
        members = (text for part, text in _BY_MEMBER.items() for n in names if n.startswith(part))
        is_cut = not names and ending in (".xlsx", ".xlsm", ".ods")
        refusal = DAMAGED if is_cut else _BY_ENDING.get(ending) or next(members, _ARCHIVE)
    if refusal:
        raise FileError(tr(refusal))
    return False


def _listing(data: bytes) -> tuple[list[str], bytes]:
    """An archive's names, and the kind that an OpenDocument file says it is."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            names = archive.namelist()
            if "mimetype" not in names or archive.getinfo("mimetype").compress_type not in METHODS:
                return names, b""
            with archive.open("mimetype") as kind:
                return names, kind.read(100)
    except ZIP_ERRORS:
        return [], b""
