import csv
import re
from dataclasses import replace
from datetime import time
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tasksorter.app.list_export import export_list
from tasksorter.content.examples import EXAMPLE_PACK
from tasksorter.errors import GameError
from tasksorter.exchange.intake import Kind, read_file
from tasksorter.exchange.lists.exports import EXPORT_FORMATS
from tasksorter.protocol.my_list import new_task_id
from tasksorter.rules.cards import Box
from tasksorter.rules.list_merge import merging
from tasksorter.rules.my_list import Entry, MyList, adding, one_line
from tasksorter.storage.folder import DataFolder

AWKWARD = [
    *"\\`*_[]()<>~&#|\"',;:=+-@ \t\n\xa0\ufeff\u0301\u200bé日😀📅⏫✅☑", "**", "%%", "<!--", "-->",
    "[x] ", "- ", "x ", "(A) ", "2027-03-15", " due:2027-03-15", " 📅 2027-03-15", "&amp;", "\\n",
    "```", "Total", "Task", "# ", "sep=", "END:VTODO", "QUOTED-PRINTABLE", "[[cards]]", "[a](b)",
    "[due:: 2027-03-15]", "🔁 every day", "<b>", "<https://a.b>", "C:\\Notes",
]  # fmt: skip
texts = st.text() | st.lists(st.sampled_from(AWKWARD), min_size=1, max_size=12).map("".join)
entries = st.builds(
    Entry,
    texts.filter(one_line),
    st.none() | st.dates(),
    st.booleans(),
    st.sampled_from([None, *Box]),
    time=st.none() | st.builds(time, st.integers(0, 23), st.integers(0, 59)),
    repeat=st.sampled_from([None, "FREQ=DAILY;COUNT=3", "FREQ=MONTHLY;BYDAY=-1FR;UNTIL=20300101"]),
    planned=st.none() | st.dates(),
    who=st.none() | texts.map(lambda text: one_line(text[:40]) or None),
    alarm=st.sampled_from([None, 15, -600]),
)
SAMPLES = Path(__file__).parents[1] / "samples"
ORIGINALS = [
    path.read_bytes()
    for path in (
        *sorted(SAMPLES.glob("lists/*")),
        *sorted(SAMPLES.glob("schedules/*")),
        EXAMPLE_PACK,
    )
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("files")


def exported(given_entries, path):
    tasks = adding(MyList(), given_entries, new_task_id).tasks
    export_list(tasks, path, DataFolder(path.parent / "home"))
    return MyList(tasks)


@pytest.mark.parametrize("suffix", EXPORT_FORMATS)
@settings(max_examples=100)
@given(given_entries=st.lists(entries, max_size=8))
@example(given_entries=[Entry(text) for text in AWKWARD if one_line(text)])
@example(given_entries=[Entry("📅" * 500), Entry("*" * 500), Entry("=" * 500), Entry("Total")])
def test_an_export_reads_back_as_it_was(suffix, folder, given_entries):
    my_list = exported(given_entries, folder / f"list{suffix}")
    found = read_file(folder / f"list{suffix}")
    assert found.entries == tuple(replace(task.entry, source=task.uid) for task in my_list.tasks)
    assert found.notes == ()
    assert merging(my_list, found.entries, new_task_id).edit.apply(my_list) == my_list


def test_a_formula_stays_text_in_a_spreadsheet(folder):
    exported([Entry(text) for text in ("=1+1", "+1", "-1", "@a", "'=1", "'a")], folder / "f.csv")
    rows = list(csv.reader((folder / "f.csv").read_text("utf-8-sig").splitlines()))
    assert [row[0] for row in rows[1:]] == ["'=1+1", "'+1", "'-1", "'@a", "''=1", "'a"]


def test_calendar_lines_are_folded_between_characters(folder):
    exported([Entry("日" * 200)], folder / "f.ics")
    lines = (folder / "f.ics").read_bytes().split(b"\r\n")
    assert max(map(len, lines)) <= 75
    assert sum(line.decode().count("日") for line in lines) == 200


@st.composite
def damaged(draw):
    data = draw(st.sampled_from(ORIGINALS))
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(data)))
        patch = draw(st.binary(max_size=3) | st.sampled_from(AWKWARD).map(str.encode))
        data = data[:start] + patch + data[start + draw(st.sampled_from([0, 1, 9, 9999])) :]
    return data


@settings(max_examples=400)
@given(data=st.binary() | texts.map(str.encode) | damaged(), hint=st.sampled_from([None, *Kind]))
def test_any_bytes_give_a_result_or_a_refusal_in_one_line(folder, data, hint):
    path = folder / "any.csv"
    path.write_bytes(data)
    try:
        assert read_file(path, hint).format
    except GameError as error:
        assert re.fullmatch(r".{8,}", str(error))
