from datetime import date, datetime, timedelta
from itertools import islice

import pytest
from dateutil.rrule import rrulestr
from hypothesis import given
from hypothesis import strategies as st

from support.clocks import FakeTime
from support.cores import opened
from support.student_week import MONDAY, TYPED
from tasksorter.app.repeating import week_of
from tasksorter.content import occurrences as module
from tasksorter.content.occurrences import following, occurrences
from tasksorter.errors import GameError
from tasksorter.protocol.my_list import MY_LIST
from tasksorter.rules.agenda import is_late, is_open, searched
from tasksorter.rules.cards import Box
from tasksorter.rules.my_list import Entry, MyList, Task
from tasksorter.rules.repeats import repeat_rule

RULES = (
    "FREQ=DAILY;INTERVAL=3",
    "FREQ=WEEKLY;INTERVAL=2;BYDAY=TU,SU",
    "FREQ=MONTHLY;BYDAY=-1FR",
    "FREQ=MONTHLY;BYMONTHDAY=28,29,30;BYSETPOS=-1",
    "FREQ=YEARLY",
    "FREQ=YEARLY;BYWEEKNO=1;BYDAY=MO",
)
NEVER = (
    "FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30",
    "FREQ=DAILY;INTERVAL=7;BYDAY=TU",
    "FREQ=WEEKLY;BYDAY=MO;BYSETPOS=366",
    "FREQ=MONTHLY;BYDAY=53MO",
)


@pytest.fixture
def planner():
    with opened(FakeTime()) as core:
        yield core.my_list


def typed(planner, text):
    return planner.read_dates([planner.add(text)], MONDAY)[0]


def brief(planner):
    return [(task.due.day, task.done) for task in planner.value.tasks]


@given(st.sampled_from(RULES), st.dates(date(1990, 1, 1), date(2110, 1, 1)))
def test_the_days_are_dateutils(rule, start):
    plain = rrulestr(rule, dtstart=datetime(start.year, start.month, start.day))
    assert list(islice(occurrences(rule, start), 2)) == [day.date() for day in islice(plain, 2)]


@pytest.mark.parametrize("rule", NEVER)
def test_a_day_that_never_comes_is_looked_for_in_a_few_years_only(rule):
    assert following(rule, MONDAY) is None
    assert all(module._last_alike(year, 12) > 9900 for year in range(2000, 2080))


@pytest.mark.parametrize(
    "rule",
    [
        "FREQ=SECONDLY",
        "FREQ=DAILY;INTERVAL=0",
        "BYDAY=MO",
        "FREQ=DAILY;UNTIL=20271399",
        "",
        "x" * 999,
    ],
)
def test_a_rule_that_a_task_cannot_have_is_refused(rule):
    assert repeat_rule(rule) is None
    with pytest.raises(GameError, match="repeat"):
        MY_LIST.from_json({"format": 2, "tasks": [{"id": "a", "text": "a", "repeat": rule}]})


def test_rules_are_kept_in_one_form():
    written = "rrule:until=20270301T000000Z;byday=+01mo;byhour=9;interval=1;freq=monthly;"
    assert repeat_rule(written) == "FREQ=MONTHLY;BYDAY=1MO;UNTIL=20270301"


def test_a_count_or_an_end_stops_it_and_missed_days_are_skipped():
    day = MONDAY.replace
    assert following("FREQ=DAILY;COUNT=5", MONDAY, day(day=7)) == (day(day=7), "FREQ=DAILY;COUNT=2")
    assert following("FREQ=DAILY;COUNT=1", MONDAY) is None
    assert following("FREQ=WEEKLY;UNTIL=20270110", MONDAY) is None
    assert following("FREQ=DAILY", date.max) is None


@pytest.mark.parametrize("back", ["untick", "undo"])
def test_ticking_brings_the_next_and_going_back_never_doubles_it(planner, back):
    planner.import_entries([Entry("gym", MONDAY, repeat="FREQ=WEEKLY;COUNT=3")])
    before = planner.value
    for _ in range(2):
        planner.tick(before.tasks[0].id, today=MONDAY)
        assert brief(planner) == [(4, True), (11, False)]
        planner.undo() if back == "undo" else planner.tick(planner.value.tasks[0].id, False)
        assert planner.value == before


def test_unticking_an_earlier_one_leaves_one_series(planner):
    gym = typed(planner, "gym every Monday")
    planner.tick(gym.id)
    planner.tick(gym.id)
    planner.tick(planner.value.tasks[0].id, False)
    planner.tick(planner.value.tasks[0].id)
    assert brief(planner) == [(4, True), (11, True), (18, False)]


def test_a_repeat_with_no_date_starts_today(planner):
    [bins] = planner.import_entries([Entry("bins", repeat="FREQ=WEEKLY;BYDAY=MO")]).added
    assert planner.for_today(MONDAY) == 1
    planner.tick(bins.id, today=MONDAY)
    assert brief(planner) == [(4, True), (11, False)]


def test_one_undo_gives_back_the_words_as_typed(planner):
    typed(planner, "call Mum tomorrow 5pm")
    planner.undo()
    assert [task.entry for task in planner.value.tasks] == [Entry("call Mum tomorrow 5pm")]


def test_the_week_has_what_is_late_due_planned_and_coming_round(planner):
    tuesday, before = MONDAY + timedelta(1), MONDAY - timedelta(3)
    planner.import_entries(
        [
            Entry("planned", tuesday, planned=before),
            Entry("due", MONDAY, repeat="FREQ=DAILY;COUNT=2"),
            Entry("late", before),
            Entry("ticked", before, done=True),
            Entry("dropped", MONDAY, box=Box.DROP),
        ]
    )
    week = week_of(planner.value, MONDAY)
    texts = [[task.text for task in tasks] for tasks in week.values()]
    assert texts == [["late", "due", "planned"], ["planned", "due"], [], [], [], [], []]
    assert planner.for_today(MONDAY) == 3


def test_search_ignores_case_accents_and_order():
    my_list = MyList(
        (Task("a", "Café with Zoë", done=True), Task("b", "Cafe", who="Zoe"), Task("c", "Cafe"))
    )
    assert [task.id for task in searched(my_list, "ZOE café")] == ["b", "a"]


@pytest.mark.parametrize("does_the_work", [True, False])
def test_in_a_fortnight_no_deadline_goes_unflagged(planner, does_the_work):
    """Everything is sorted to Do Later, and the student looks only at Today and at Sort."""
    tasks = [planner.add(line[0]) for line in TYPED]
    planner.read_dates(tasks, MONDAY)
    deadlines = {
        task.id: date.fromisoformat(f"2027-{day}")
        for task, (_, _, day, _, _) in zip(tasks, TYPED, strict=True)
        if day
    }
    for task in tasks:
        planner.place(task.id, Box.LATER, MONDAY)
    for today in (MONDAY + timedelta(n) for n in range(15)):
        page = list(filter(is_open, week_of(planner.value, today)[today]))
        owed = {
            i for i, day in deadlines.items() if day == today or (day < today and not does_the_work)
        }
        assert owed <= {task.id for task in page}
        assert planner.for_today(today) == len(page)
        soon = {i for i, day in deadlines.items() if 0 < (day - today).days <= 2}
        assert soon <= {task.id for task in planner.value.to_sort(today)}
        for task in page if does_the_work else ():
            assert not is_late(task, today)
            planner.tick(task.id, today=today)
    done = [task.text for task in planner.value.tasks if task.done]
    counts = [done.count(text) for text in ("take meds", "piano", "gym", "essay")]
    assert counts == ([15, 5, 2, 1] if does_the_work else [0] * 4)
