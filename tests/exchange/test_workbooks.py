import re
import struct
from datetime import date, datetime, time

import pytest

from support.commands import python, run
from support.workbooks import ods, unzipped, xlsx, zipped
from tasksorter.errors import GameError
from tasksorter.exchange.choices import Choices
from tasksorter.exchange.intake import Kind, read_as, read_file
from tasksorter.exchange.source import source_from

SHEET = "xl/worksheets/sheet1.xml"
TASKS = [["Task", "Due"], ["Oil the gate", date(2027, 3, 4)]]
CARDS = [["Text", "Tray", "Why"], ["Pan on fire", "Do Now", "It is yours."]]
OLE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"

# Where the system has such a cap, a grid that got past the limits would abort this process.
UNDER_A_CAP = """
import json, pathlib, sys
if sys.platform == "linux":
    import resource
    resource.setrlimit(resource.RLIMIT_AS, (400 * 2**20,) * 2)
from tasksorter.errors import GameError
from tasksorter.exchange.source import open_source
for name in sys.argv[1:]:
    try:
        print("read", open_source(pathlib.Path(name)).shape)
    except GameError as error:
        print(error)
"""


@pytest.mark.parametrize("write", [xlsx, ods])
def test_typed_cells_are_never_in_doubt(write, saved):
    rows = [
        [],
        [None, "Jobs for March"],
        [None, "No.", "Job", "Due", "Done"],
        [None, 1, "Oil the gate", date(2027, 3, 4), True],
        [None, 2, 1984, datetime(2027, 4, 3, 17, 30), False],
        [None, 3, "Lag the pipes", None, None],
    ]
    entries = read_file(saved(write(Jobs=rows), "renamed.csv")).entries
    assert [(e.text, e.due, e.time, e.done) for e in entries] == [
        ("Oil the gate", date(2027, 3, 4), None, True),
        ("1984", date(2027, 4, 3), time(17, 30), False),
        ("Lag the pipes", None, None, False),
    ]


def test_each_reader_finds_its_sheet_and_the_player_may_choose_another():
    other = [["Task"], ["Old"]]
    about = [["Read me first"], ["Fill in the next sheet."]]
    data = xlsx(About=about, hidden=other, Blank=[], Tasks=TASKS, Cards=CARDS)
    for kind, sheet in ((Kind.LIST, "Tasks"), (Kind.PACK, "Cards")):
        source = source_from("a.xlsx", data)
        assert f"Only the sheet '{sheet}' was read" in read_as(kind, source).notes[0]
        assert source.reading.sheets == ("About", "Tasks", "Cards", "hidden")
    for name in ("HIDDEN", "4"):
        found = read_as(Kind.LIST, source_from("a.xlsx", data, Choices(sheet=name)))
        assert ([entry.text for entry in found.entries], found.notes) == (["Old"], ())
    with pytest.raises(GameError, match="there are 'About', 'Tasks'"):
        source_from("a.xlsx", data, Choices(sheet="Blank"))


def test_a_sheet_of_bare_tasks_needs_no_header(saved):
    entries = read_file(saved(xlsx(S=[["Buy milk, eggs"], ["Ring Sam"]]))).entries
    assert [entry.text for entry in entries] == ["Buy milk, eggs", "Ring Sam"]


def with_cells(cells, shared=""):
    parts = unzipped(xlsx(S=TASKS))
    parts[SHEET] = re.sub(rb"(?=</sheetData>)", cells.encode(), parts[SHEET])
    return zipped(parts | ({"xl/sharedStrings.xml": shared} if shared else {}))


@pytest.mark.parametrize("formula", ["", "<f>A1*9</f>", '<f t="shared" si="0"/>'])
@pytest.mark.parametrize("number", ["-1000000000000", "-1.5E+300", "447700900123"])
def test_a_number_too_large_for_its_date_cell_is_only_a_number(number, formula, saved, capfd):
    text = '<c t="inlineStr"><is><t>Ring Sam</t></is></c>'
    found = read_file(saved(with_cells(f'<row>{text}<c s="1">{formula}<v>{number}</v></c></row>')))
    assert [entry.due for entry in found.entries] == [date(2027, 3, 4), None]
    assert "row 3 is not a full date" in found.notes[-1]
    assert capfd.readouterr().err == ""


def repeated(rows, columns, text="a"):
    cell = f'table:table-cell office:value-type="string" table:number-columns-repeated="{columns}"'
    row = f'table:table-row table:number-rows-repeated="{rows}"'
    return ods(S=f"<{row}><{cell}><text:p>{text}</text:p></table:table-cell></table:table-row>")


def understated():
    """Its directory says that a part of 40 MB is 100 bytes."""
    data = bytearray(zipped({"xl/workbook.xml": b" " * 40 * 2**20}))
    struct.pack_into("<I", data, data.rindex(b"PK\x01\x02") + 24, 100)
    return bytes(data)


def test_a_small_workbook_cannot_ask_for_much_memory(saved):
    long_text = f"<sst><si><t>{'a' * 10**6}</t></si></sst>"
    cases = [
        (with_cells('<row r="900000"><c r="CV900000"><v>1</v></c></row>'), "2,000,000 cells"),
        (with_cells("<row r='900000'>" + "<c/>" * 99 + "<c><v>1</v></c></row>"), "2,000,000 cells"),
        (with_cells('<row><c r="&#67;V900000"><is><t>a</t></is></c></row>'), "2,000,000 cells"),
        (with_cells("<row>" + '<c t="s"><v>0</v></c>' * 900 + "</row>", long_text), "characters"),
        (with_cells("", '<sst uniqueCount="4000000000"/>'), "2,000,000 cells"),
        (with_cells(" " * 31 * 2**20), "limit of 30 MB"),
        (with_cells("<a>" * 10**6 + "</a>" * 10**6), "2,000,000 parts"),
        (understated(), "damaged"),
        (with_cells("", '<!DOCTYPE a [<!ENTITY b "c">]><sst/>'), "damaged"),
        (repeated(5000, 16000), "2,000,000 cells"),
        (repeated(1000, 1000, "a" * 1000), "characters"),
        (repeated(1, 1, '<text:s text:c="2000000000"/>'), "characters"),
        (with_cells('<row r="1048576"><c r="XFD1048576" s="0"/></row>'), "read"),
        (with_cells('<row r="20000"><c r="CV20000"><v>1</v></c></row>'), "read"),
    ]
    paths = [saved(data, f"{number}.xlsx") for number, (data, _) in enumerate(cases)]
    assert max(path.stat().st_size for path in paths) < 50_000
    result = python("-c", UNDER_A_CAP, *paths)
    assert result.status == 0, result.err
    for line, (_, words) in zip(result.out.splitlines(), cases, strict=True):
        assert words in line


@pytest.mark.parametrize(
    ("data", "name", "words"),
    [
        (OLE + "Workbook".encode("utf-16-le"), "a.xlsx", "old Excel workbook (.xls)"),
        (OLE + "EncryptedPackage".encode("utf-16-le"), "a.xlsx", "password"),
        (OLE + "WordDocument".encode("utf-16-le"), "a.csv", "Word document"),
        (OLE, "a.mpp", "Microsoft Project file"),
        (zipped({"word/document.xml": ""}), "a.csv", "Word document"),
        (zipped({"Index/Document.iwa": ""}), "a.numbers", "Numbers spreadsheet"),
        (zipped({"xl/workbook.bin": ""}), "a.xlsb", ".xlsb"),
        (zipped({"mimetype": "application/vnd.oasis.opendocument.text"}), "a.odt", "Writer"),
        (zipped({"tasks.csv": "Task\n"}), "a.zip", "an archive"),
        (b"%PDF-1.7", "a.xlsx", "a PDF"),
        (ods(S=TASKS)[:-40], "a.ods", "damaged or cut short"),
        (ods(S=[]), "a.ods", "is empty"),
    ],
    ids=range(12),
)
def test_what_cannot_be_read_is_refused_by_its_name(data, name, words, saved):
    for command in (("list", "import"), ("pack", "add"), ("relay", "import")):
        assert words in run(*command, saved(data, name)).refusal()
