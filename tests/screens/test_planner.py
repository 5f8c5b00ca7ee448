"""My List as a planner: plain dates, days, repeats and search, on each device."""

from datetime import time, timedelta

import pytest
from pyglet.window import key

from tasksorter.diagnostics.tour.my_list import board, finish_work
from tasksorter.engine.input.events import Edit, Touch
from tasksorter.rules.cards import Box
from tasksorter.rules.my_list import Entry
from tasksorter.ui import routes
from tasksorter.views.my_list.local_routes import SortList

TYPED = "call Mum tomorrow 5pm"


def tasks(driver):
    return [task.entry for task in driver.core.my_list.value.tasks]


def day(driver, away):
    return driver.core.today() + timedelta(away)


def page(driver):
    view = driver.nav.view
    return [(task.text, task.done) for task in view.pads[view.page].scroller.tasks]


@pytest.mark.parametrize("entered", [False, True])
@pytest.mark.parametrize("device", ["mouse", "keyboard", "controller"])
def test_one_press_undoes_what_was_understood(driver, pad, device, entered):
    board(driver, [])
    driver.type(TYPED)
    if entered:
        driver.key(key.ENTER)
        assert tasks(driver) == [Entry("call Mum", day(driver, 1), time=time(17))]
    driver.wait(0.3)
    assert driver.widget("tag").spoken_name == "Date: Tomorrow, 17:00. Undo"
    {
        "mouse": lambda: driver.click("tag"),
        "keyboard": lambda: driver.key(key.Z, key.MOD_ACCEL),
        "controller": lambda: pad.press("back"),
    }[device]()
    driver.frame()
    assert driver.nav.view.focus.find("tag") is None
    if not entered:
        driver.key(key.ENTER)
    assert tasks(driver) == [Entry(TYPED)]


def test_pasted_lines_have_their_dates_read_as_one_step(driver, monkeypatch):
    board(driver, [])
    lines = ["a tomorrow", "b in 3 days", "Buy sun cream"]
    monkeypatch.setattr(driver.loop.display.window, "read_clipboard", lambda: "\n".join(lines))
    driver.loop.handle(Edit.PASTE)
    finish_work(driver)
    assert [entry.due for entry in tasks(driver)] == [day(driver, 1), day(driver, 3), None]
    driver.click("tag")
    assert tasks(driver) == [Entry(line) for line in lines]


def test_the_sheet_sets_a_time_and_a_repeat(driver):
    board(driver, [Entry("gym")])
    for name in ("unsorted/1", "time", "hour/5", "half/12", "minute/30", "done"):
        driver.click(name)
    for name in ("repeat", "every/weekly", "on/MO", "on/TH", "later", "done"):
        driver.click(name)
    rule = "FREQ=WEEKLY;INTERVAL=2;BYDAY=MO"
    assert tasks(driver) == [Entry("gym", day(driver, 4), time=time(17, 30), repeat=rule)]


def test_today_keeps_what_is_ticked_and_a_later_occurrence_waits_its_turn(driver):
    swim = Entry("swim", day(driver, 0), repeat="FREQ=DAILY")
    board(driver, [swim, Entry("late", day(driver, -3)), Entry("far", day(driver, 9))])
    for name in ("day/2", "page/1/tick", "day/0", "page/1/tick", "page/2/tick"):
        driver.click(name)
    assert page(driver) == [("late", True), ("swim", True)]
    assert [entry.due for entry in tasks(driver)[:2]] == [day(driver, 0), day(driver, 1)]
    driver.click("page/2/tick")
    assert tasks(driver)[0] == swim
    driver.key(key.ESCAPE)
    driver.frame()
    assert (driver.nav.route, driver.nav.view.page) == (routes.MyList(), "trays")


def test_today_and_homes_door_roll_over_at_midnight(driver, monkeypatch):
    tomorrow = day(driver, 1)
    board(driver, [Entry("a", tomorrow), Entry("b", planned=tomorrow), Entry("c", day(driver, 2))])
    driver.click("day/0")
    assert page(driver) == []
    monkeypatch.setattr(driver.core, "today", lambda: tomorrow)
    driver.wait(0.1)
    assert page(driver) == [("a", False), ("b", False)]
    driver.show(routes.Home())
    assert driver.widget("list").spoken_value == "2 tasks for today"
    monkeypatch.setattr(driver.core, "today", lambda: tomorrow + timedelta(1))
    driver.wait(0.1)
    assert driver.widget("list").spoken_value == "3 tasks for today"


def test_a_task_is_planned_by_dragging_it_to_a_day_or_writing_it_there(driver):
    board(driver, [Entry("a")])
    driver.point(Touch.DOWN, *driver.widget("unsorted/1").bounds.centre)
    for touch in (Touch.DRAG, Touch.UP):
        driver.point(touch, *driver.widget("day/3").bounds.centre)
    driver.click("day/3")
    driver.type("b")
    driver.key(key.ENTER)
    assert tasks(driver) == [Entry(text, planned=day(driver, 3)) for text in "ab"]
    assert driver.widget("day/3").spoken_value == "2 tasks, chosen"


def test_a_time_written_on_a_days_page_is_on_that_day(driver):
    board(driver, [])
    driver.click("day/3")
    driver.type("dentist 3pm")
    driver.key(key.ENTER)
    assert tasks(driver) == [Entry("dentist", day(driver, 3), time=time(15))]


def test_a_pad_says_what_is_late_and_puts_old_ticks_last(driver):
    old = Entry("old", day(driver, -5), done=True)
    board(driver, [old, Entry("late", day(driver, -1)), Entry("new")])
    scroller = driver.nav.view.pads[None].scroller
    assert scroller.rows[0].note.block.lines == ("Late",)
    driver.click("unsorted/1/tick")
    assert [task.text for task in scroller.tasks] == ["late", "new", "old"]


def test_the_day_offered_first_is_not_after_the_deadline(driver):
    board(driver, [Entry("quiz", day(driver, 0)), Entry("next card")])
    driver.show(SortList())
    for pressed in (key.W, key.ENTER, key.ENTER):
        driver.key(pressed)
        driver.wait(0.8)
    assert tasks(driver)[0].planned == day(driver, 0)


def test_search_by_keyboard_and_by_controller(driver, pad):
    board(driver, [Entry("Café", box=Box.NOW), Entry("Quiz")])
    driver.click("search")
    driver.type("cafe")
    driver.frame()
    assert page(driver) == [("Café", False)]
    driver.key(key.ESCAPE)
    pad.press("a", "a", "start", then_wait=0.5)
    assert page(driver) == [("Quiz", False)]
    driver.show(routes.Home())
    assert len(tasks(driver)) == 2


def test_sorting_offers_a_day_and_a_name_and_never_waits_for_them(driver, pad):
    board(driver, [Entry(text) for text in "abcd"])
    driver.show(SortList())
    pad.press("rightshoulder", "rightshoulder", then_wait=0.4)
    assert not driver.nav.sheets
    pad.press("a", "dpright", "a", "lefttrigger", then_wait=0.6)
    driver.key(key.ENTER)
    driver.wait(0.6)
    driver.type("Sam")
    driver.key(key.ENTER)
    driver.wait(0.6)
    assert tasks(driver) == [
        Entry("a", box=Box.LATER),
        Entry("b", box=Box.LATER, planned=day(driver, 2)),
        Entry("c", box=Box.GIVE, who="Sam"),
        Entry("d"),
    ]
    pad.press("x", "x", then_wait=0.4)
    assert tasks(driver) == [Entry("a", box=Box.LATER), *map(Entry, "bcd")]
