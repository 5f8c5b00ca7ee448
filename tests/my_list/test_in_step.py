"""Importing again, and exports as other programs read them."""

import csv
import json
import shutil
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from itertools import islice
from zoneinfo import ZoneInfo

import openpyxl
import pytest
from dateutil.rrule import rrulestr
from icalendar import Calendar

from support.clocks import FakeTime
from support.commands import python, run
from support.cores import opened
from support.samples import FORMAT_1, sample
from tasksorter.errors import GameError
from tasksorter.exchange.intake import read_file
from tasksorter.exchange.lists.exports import EXPORT_FORMATS, exported
from tasksorter.rules.cards import Box
from tasksorter.rules.my_list import Entry, Task

CALENDARS = FORMAT_1.parent / "calendars"
MONDAY, FRIDAY = CALENDARS / "phone-monday.ics", CALENDARS / "phone-friday.ics"
# The clocks change in New York on 14 March, and in London on the 28th, when 01:30 does not exist.
TASKS = (
    Task("a", "Gym", date(2027, 3, 9), time=time(17), repeat="FREQ=WEEKLY;BYDAY=TU;UNTIL=20270330"),
    Task("b", "C:\\Notes; a, b", date(2027, 3, 28), time=time(1, 30), alarm=15, source="phone-17a"),
    Task("c", "=1+1", date(2027, 3, 31), repeat="FREQ=MONTHLY;BYMONTHDAY=-1", who="@Sam"),
)


@pytest.fixture
def planner():
    with opened(FakeTime()) as core:
        yield core.my_list


def bring(planner, path, text=None):
    if text:
        path.write_text(text, encoding="utf-8")
    return planner.import_entries(read_file(path).entries, path.name)


def brief(planner):
    return [
        (task.text, task.due and f"{task.due:%m-%d}", task.done) for task in planner.value.tasks
    ]


def todos(tmp_path, *bodies):
    text = "".join(f"BEGIN:VTODO\nUID:u\nSUMMARY:A\n{body}\nEND:VTODO\n" for body in bodies)
    (tmp_path / "a.ics").write_text(f"BEGIN:VCALENDAR\n{text}END:VCALENDAR\n")
    return read_file(tmp_path / "a.ics")


def test_ticked_occurrences_are_one_task_that_is_next_due():
    [entry] = read_file(CALENDARS / "repeating.ics").entries
    assert entry == Entry(
        "Put out the bins", date(2027, 1, 18), time=time(9), repeat="FREQ=WEEKLY", source="a"
    )


WEEKLY = "DUE:20270104\nRRULE:FREQ=WEEKLY"
SERIES = {
    "skipped": ([f"{WEEKLY};COUNT=3\nEXDATE:20270104"], "01-11 FREQ=WEEKLY;COUNT=2"),
    "moved": ([WEEKLY, "RECURRENCE-ID:20270104\nDUE:20270106"], "01-06 FREQ=WEEKLY;BYDAY=MO"),
    "finished": ([f"{WEEKLY};COUNT=1", "RECURRENCE-ID:20270104\nSTATUS:COMPLETED"], "01-04 None"),
    "only a start": (["DTSTART:20270104\nRRULE:FREQ=DAILY"], "01-04 FREQ=DAILY"),
    "due after its start": (
        ["DTSTART:20270104\nDUE:20270106\nRRULE:FREQ=WEEKLY;BYDAY=MO"],
        "01-06 FREQ=WEEKLY;BYDAY=WE",
    ),
    "never again": ([f"{WEEKLY};BYMONTH=2;BYMONTHDAY=30\nEXDATE:20270104"], "01-04 None"),
    "bad lines": (["junk\nDUE;TZID=America:20270104T090000\nRRULE:FREQ=SECONDLY"], "01-04 None"),
}


@pytest.mark.parametrize("name", SERIES)
def test_a_series(name, tmp_path):
    bodies, expected = SERIES[name]
    [entry] = todos(tmp_path, *bodies).entries
    assert f"{entry.due:%m-%d} {entry.repeat}" == expected


def test_a_file_of_endless_exceptions_is_refused(tmp_path):
    with pytest.raises(GameError, match="200 repeats with exceptions"):
        todos(tmp_path, *[f"{WEEKLY}\nEXDATE:20270104"] * 201)
    with pytest.raises(GameError, match="skipped days"):
        todos(tmp_path, WEEKLY + f"\nEXDATE:{'1,' * 3000}" * 20)


def test_a_rule_in_utc_moves_with_its_local_day(tmp_path):
    todos(tmp_path, "DUE:20270316T030000Z\nRRULE:FREQ=WEEKLY;BYDAY=TU")
    python("-m", "tasksorter", "list", "import", tmp_path / "a.ics", TZ="PST8")
    [task] = run("list", "show", "--json").json["tasks"]
    assert (task["due"], task["time"], task["repeat"]) == (
        "2027-03-15",
        "19:00",
        "FREQ=WEEKLY;BYDAY=MO",
    )


def test_a_time_in_a_named_zone_is_on_the_players_clock_unless_that_changes_its_day(tmp_path):
    london = [
        f"DUE;TZID=Europe/London:2027{at}00" for at in ("0310T1700", "0317T1700", "0318T0100")
    ]
    alarm = "\nBEGIN:VALARM\nTRIGGER;VALUE=DATE-TIME:20270310T163000Z\nEND:VALARM"
    todos(tmp_path, london[0] + alarm, *london[1:])
    python("-m", "tasksorter", "list", "import", tmp_path / "a.ics", TZ="EST5EDT,M3.2.0,M11.1.0")
    with opened(FakeTime()) as core:
        found = [(t.due.day, t.time.hour, t.alarm) for t in core.my_list.value.tasks]
    assert found == [(10, 12, 30), (17, 13, None), (18, 1, None)]


def test_what_was_deleted_or_cleared_here_stays_out_until_it_has_a_new_date(planner):
    essay, call, gym, _ = (task.id for task in bring(planner, MONDAY).added)
    planner.tick(call)
    planner.clear_ticked()
    planner.delete(gym)
    before = planner.value
    planner.delete(essay)
    assert bring(planner, MONDAY).stayed_out == 3
    assert [task.text for task in bring(planner, FRIDAY).added] == ["History essay"]
    planner.undo()
    planner.undo()
    assert planner.value == before


def test_the_command_knows_what_the_game_deleted():
    with opened(FakeTime()) as core:
        core.my_list.delete(bring(core.my_list, MONDAY).added[0].id)
    result = run("list", "import", MONDAY)
    assert "Left out 1 task that you deleted here." in result.err
    assert len(run("list", "show", "--json").json["tasks"]) == 3


def test_an_undone_import_a_wholly_deleted_file_and_an_export_all_come_back(planner, tmp_path):
    bring(planner, MONDAY)
    planner.undo()
    assert not planner.value.removed
    for task in bring(planner, MONDAY).added:
        planner.delete(task.id)
    tasks = bring(planner, MONDAY).added
    assert len(tasks) == 4
    (path := tmp_path / "backup.ics").write_bytes(exported(tasks, tmp_path / "backup.ics"))
    planner.delete(tasks[0].id)
    assert len(bring(planner, path).added) == 1


def test_a_phones_second_file_updates_the_first():
    run("list", "import", MONDAY)
    assert "Would update 4 tasks." in run("list", "import", FRIDAY, "--dry-run").out
    assert "Added 0 tasks from iCalendar. Updated 4 tasks." in run("list", "import", FRIDAY).out
    tasks = run("list", "show", "--json").json["tasks"]
    assert [tuple(task.values()) for task in tasks] == [
        ("History essay", "2026-12-28", False, None, None, None),
        ("Call Mum", "2026-12-26", True, None, "17:00", None),
        ("Gym", "2027-01-05", False, None, None, "FREQ=WEEKLY;BYDAY=TU"),
        ("Buy oat milk", None, False, None, None, None),
    ]


def test_edits_made_here_are_kept_field_by_field_and_one_undo_takes_it_back(planner):
    essay, _, gym, milk = (task.id for task in bring(planner, MONDAY).added)
    planner.reword(essay, "Tudors essay")
    planner.place(essay, Box.NOW, date.min)
    planner.reword(milk, "Buy soya milk")
    planner.tick(gym)
    planner.tick(gym)
    before = planner.value
    assert len(bring(planner, FRIDAY).updated) == 2
    assert brief(planner) == [
        ("Tudors essay", "12-28", False),
        ("Call Mum", "12-26", True),
        ("Gym", "12-29", True),
        ("Gym", "01-05", True),
        ("Gym", "01-12", False),
        ("Buy soya milk", None, False),
    ]
    assert planner.value.tasks[0].box is Box.NOW
    assert not bring(planner, FRIDAY).updated
    planner.undo()
    assert planner.value == before


def test_without_ids_words_match_only_within_one_list(planner, tmp_path):
    bring(planner, tmp_path / "jan.csv", "Task,Due,Done\nRent,2027-01-01,no\nTax,2027-01-31,no\n")
    bring(planner, tmp_path / "jan.csv", "Task,Due,Done\nRent,2027-01-02,no\n")
    bring(
        planner, tmp_path / "jan 2.csv", "Task,Due,Done\nRent,2027-01-03,no\nTax,2027-01-31,yes\n"
    )
    bring(planner, tmp_path / "feb.csv", "Task,Due,Done\nRent,2027-02-01,no\n")
    assert brief(planner) == [
        ("Rent", "01-03", False),
        ("Tax", "01-31", True),
        ("Rent", "02-01", False),
    ]


@pytest.mark.parametrize("suffix", EXPORT_FORMATS)
def test_an_export_brings_back_only_what_was_changed_in_it(planner, tmp_path, suffix):
    essay, _ = planner.add("Essay", date(2027, 1, 8)), planner.add("Milk")
    path = tmp_path / f"list{suffix}"
    text = exported(planner.value.tasks, path).decode().replace("\r\n", "\n")
    planner.reword(essay.id, "Tudors essay")
    bring(planner, path, text)
    assert brief(planner) == [("Tudors essay", "01-08", False), ("Milk", None, False)]
    bring(planner, path, text.replace("2027-01-08", "2027-01-09").replace("20270108", "20270109"))
    assert brief(planner) == [("Tudors essay", "01-09", False), ("Milk", None, False)]


@pytest.mark.parametrize("zone", ["Europe/London", "America/New_York", "Pacific/Auckland"])
def test_icalendar_reads_the_same_clock_times_in_any_zone(zone, tmp_path):
    calendar = Calendar.from_ical(exported(TASKS, tmp_path / "a.ics"))
    gym, notes, rent = calendar.walk("VTODO")
    assert [(str(t["UID"]), str(t["SUMMARY"]), t["DUE"].dt) for t in (gym, notes, rent)] == [
        ("a@task-sorter", "Gym", datetime(2027, 3, 9, 17)),
        ("phone-17a", TASKS[1].text, datetime(2027, 3, 28, 1, 30)),
        ("c@task-sorter", "=1+1", date(2027, 3, 31)),
    ]
    weeks = rrulestr(gym["RRULE"].to_ical().decode(), dtstart=gym["DTSTART"].dt)
    local = [day.replace(tzinfo=ZoneInfo(zone)) for day in islice(weeks, 9)]
    assert [f"{day:%d %H:%M}" for day in local] == [f"{n:02} 17:00" for n in (9, 16, 23, 30)]
    assert rent["RRULE"]["BYMONTHDAY"] == [-1]
    alarms = [todo.walk("VALARM")[0]["TRIGGER"].dt for todo in (gym, notes, rent)]
    assert alarms == [timedelta(0), timedelta(minutes=-15), timedelta(hours=9)]


def test_an_export_from_one_zone_imports_unchanged_in_another(tmp_path, home):
    with opened(FakeTime()) as core:
        core.my_list.import_entries([task.entry for task in TASKS])
    before = run("list", "show", "--json").json
    python("-m", "tasksorter", "list", "export", tmp_path / "a.ics", TZ="NZST-12NZDT")
    shutil.rmtree(home)
    python("-m", "tasksorter", "list", "import", tmp_path / "a.ics", TZ="PST8PDT")
    assert run("list", "show", "--json").json == before


def test_the_csv_goes_through_a_spreadsheet_with_typed_cells(tmp_path):
    rows = list(csv.reader(exported(TASKS, tmp_path / "a.csv").decode("utf-8-sig").splitlines()))
    book = openpyxl.Workbook()
    book.active.append(rows[0])
    for text, due, done, tray, at, *rest in rows[1:]:
        typed = [text, date.fromisoformat(due), done, tray, time.fromisoformat(at) if at else None]
        book.active.append([*typed, *rest])
    book.save(tmp_path / "a.xlsx")
    found = read_file(tmp_path / "a.xlsx").entries
    assert [(e.due, e.time, e.repeat, e.source) for e in found] == [
        (task.due, task.time, task.repeat, task.uid) for task in TASKS
    ]


@pytest.fixture
def released(home):
    home.mkdir(exist_ok=True)
    return shutil.copy(FORMAT_1 / "my-list.json", home / "my-list.json")


def test_a_released_list_opens_whole_and_stays_in_its_format_until_it_needs_more(released):
    tasks = run("list", "show", "--json").json["tasks"]
    assert tasks == [
        t | {"time": None, "repeat": None} for t in sample("my-list.report.json")["tasks"]
    ]
    run("list", "add", "tea tomorrow", "--read-dates")
    stored = json.loads(released.read_bytes())
    assert (stored["format"], stored["tasks"][:-1]) == (1, sample("my-list.json")["tasks"])
    run("list", "add", "tea at 5pm", "--read-dates")
    assert json.loads(released.read_bytes())["format"] == 2


@pytest.mark.parametrize("suffix", EXPORT_FORMATS)
def test_a_released_export_adds_nothing_to_its_list(released, planner, suffix):
    merge = bring(planner, FORMAT_1 / f"my-list-export{suffix}")
    assert (merge.added, merge.updated) == ((), ())


def test_tasks_that_the_release_imported_are_updated_where_their_words_match(released, planner):
    merge = bring(planner, FRIDAY)
    assert [task.text for task in merge.updated] == ["History essay", "Call Mum", "Gym"]
    assert [replace(task.entry, source=None) for task in merge.added] == [Entry("Buy oat milk")]
