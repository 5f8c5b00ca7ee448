from datetime import date

import pytest

from support.clocks import FakeTime
from support.cores import opened
from tasksorter.app.imports import DateQuestion, Refusal
from tasksorter.content.examples import EXAMPLE_PACK, EXAMPLE_SCHEDULE
from tasksorter.exchange.dates import DateOrder
from tasksorter.exchange.intake import Kind


@pytest.fixture
def core():
    with opened(FakeTime()) as core:
        yield core


def written(folder, text):
    (folder / "file.csv").write_text(text)
    return folder / "file.csv"


def test_each_kind_is_recognised_and_added_only_when_told(core, home, tmp_path):
    paths = (written(tmp_path, "a\nb\n"), EXAMPLE_PACK, EXAMPLE_SCHEDULE)
    previews = [core.imports.preview(path) for path in paths]
    assert [(preview.kind, preview.summary) for preview in previews] == [
        (Kind.LIST, "2 new tasks"),
        (Kind.PACK, "A pack of 12 cards"),
        (Kind.SCHEDULE, "A job of 10 steps and 12 links"),
    ]
    assert not list(home.iterdir())
    tasks, pack, job = (core.imports.commit(preview) for preview in previews)
    assert tasks.ids == tuple(core.my_list.value.by_id)
    assert core.catalogue.packs[pack.ids[0]] == previews[1].content
    assert core.library.jobs[job.ids[0]] == previews[2].content
    assert core.imports.preview(paths[0]).summary == "0 new tasks, and 2 already in My List"
    core.library.pack_shelf.remove(*pack.ids)
    core.library.job_shelf.remove(*job.ids)
    assert not (core.library.packs or core.library.jobs)


def test_a_hint_decides_only_what_the_content_leaves_open(core, tmp_path):
    assert core.imports.preview(EXAMPLE_SCHEDULE, Kind.LIST).kind is Kind.LIST
    assert core.imports.preview(EXAMPLE_SCHEDULE, Kind.PACK).kind is Kind.SCHEDULE
    path = written(tmp_path, "Text,Tray\na,now\n")
    assert core.imports.preview(path).kind is Kind.LIST
    assert "no column named Why" in core.imports.preview(path, Kind.PACK).sentence


def test_dates_that_read_both_ways_bring_a_question(core, tmp_path):
    path = written(tmp_path, "Task,Due\na,03/04/2027\n")
    april, march = date(2027, 4, 3), date(2027, 3, 4)
    assert core.imports.preview(path) == DateQuestion("03/04/2027", april, march)
    assert core.imports.preview(path, order=DateOrder.MONTH_FIRST).content[0].due == march


def test_a_refusal_lists_each_bad_row(core, tmp_path):
    path = written(tmp_path, "Text,Tray,Why\na,now,\n,now,w\n")
    problems = ("row 2 has no why", "row 3 has no text")
    assert core.imports.preview(path) == Refusal(path, "This file has 2 problems.", problems)


def test_an_import_that_only_updates_says_so(core, tmp_path):
    core.imports.commit(core.imports.preview(written(tmp_path, "Key,Task,Due\nWEB-1,Mend it,\n")))
    again = core.imports.preview(written(tmp_path, "Key,Task,Due\nWEB-1,Mend it,2027-05-20\n"))
    assert again.summary == "1 task to update"
    assert core.imports.commit(again).summary == "Updated 1 task."
