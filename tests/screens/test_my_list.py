"""My List's board and table, by mouse, keyboard and controller."""

from dataclasses import replace
from datetime import timedelta

import pytest
from pyglet.window import key

from support.commands import run
from tasksorter.diagnostics.tour.my_list import board, finish_work, many
from tasksorter.engine.input.events import Edit, Touch, Typed, Wheel
from tasksorter.exchange.intake import read_file
from tasksorter.rules.cards import Box
from tasksorter.rules.my_list import Entry
from tasksorter.ui import routes
from tasksorter.views.my_list.local_routes import SortList
from tasksorter.views.sheets.reset import ResetDialog


def tasks(driver):
    return [task.entry for task in driver.core.my_list.value.tasks]


def focused(driver):
    return driver.nav.top.focus.current.key


def focus(driver, name):
    driver.nav.top.focus.move_to(driver.widget(name))


def write(driver, text):
    for char in text:
        if char == " ":
            driver.key(key.SPACE)
        driver.loop.handle(Typed(char))


def paste(driver, monkeypatch, text):
    monkeypatch.setattr(driver.loop.display.window, "read_clipboard", lambda: text)
    driver.loop.handle(Edit.PASTE)
    finish_work(driver)


def written(driver, box):
    rows = (row for row in driver.nav.view.pads[box].scroller.rows if row.visible)
    return [row.words.text for row in sorted(rows, key=lambda row: row.y)]


def test_a_week_is_written_sorted_and_ticked_by_keyboard(driver):
    board(driver, [])
    for text in ("Buy 2 stamps", "Zoë's 🎂x"):
        write(driver, text)
        if text.endswith("x"):
            driver.key(key.BACKSPACE)
            driver.loop.handle(Edit.BACKSPACE)
        driver.key(key.ENTER)
    assert written(driver, None) == ["Buy 2 stamps", "Zoë's 🎂"]
    focus(driver, "sort")
    for symbol in (key.ENTER, key.NUM_1, key.BACKSPACE, key.NUM_7, key.NUM_9, key.ENTER):
        driver.key(symbol)
        driver.wait(0.8)
    assert driver.nav.route == routes.MyList()
    assert "list-sorted" in driver.core.profile.badges
    focus(driver, "now/1/tick")
    driver.key(key.SPACE)
    assert tasks(driver) == [
        Entry("Buy 2 stamps", done=True, box=Box.NOW),
        Entry("Zoë's 🎂", box=Box.LATER),
    ]


def test_delete_throws_a_task_away_and_backspace_never_does(driver):
    board(driver, [Entry("a", box=Box.NOW), Entry("b", box=Box.NOW)])
    focus(driver, "now/2")
    driver.key(key.BACKSPACE)
    assert len(tasks(driver)) == 2
    driver.key(key.DELETE)
    assert (written(driver, Box.NOW), focused(driver)) == (["a"], "now/1")
    driver.key(key.Z, key.MOD_ACCEL)
    driver.frame()
    assert written(driver, Box.NOW) == ["a", "b"]


def test_a_half_written_task_outlasts_a_resize_and_is_kept_on_leaving(driver):
    board(driver, [])
    write(driver, "Ring Sam")
    driver.resize(600, 1000)
    driver.click("Back")
    assert tasks(driver) == [Entry("Ring Sam")]


def test_pasted_lines_become_tasks_unless_one_is_too_long(driver, monkeypatch):
    board(driver, [])
    paste(driver, monkeypatch, "- [x] a\r\n\r\n- b\r\n")
    paste(driver, monkeypatch, "c\n" + "d" * 501)
    assert tasks(driver) == [Entry("a", done=True), Entry("b")]
    assert "line 2 has 501 characters" in driver.loop.notices.texts[0]


def test_the_mouse_alone_writes_drags_ticks_clears_and_undoes(driver):
    board(driver, [])
    for name in ("Add", "key/10", "key/11", "Done"):
        driver.click(name)
    driver.point(Touch.DOWN, *driver.widget("unsorted/1").bounds.centre)
    target = driver.nav.view.pads[Box.GIVE]
    driver.point(Touch.DRAG, target.x, target.y)
    driver.point(Touch.UP, target.x, target.y)
    assert (tasks(driver), driver.nav.sheets) == ([Entry("Qw", box=Box.GIVE)], [])
    driver.click("give/1/tick")
    driver.click("Clear ticked")
    assert tasks(driver) == []
    driver.click("Undo")
    assert tasks(driver) == [Entry("Qw", done=True, box=Box.GIVE)]


def test_a_controller_alone_writes_dates_moves_and_deletes(driver, pad):
    board(driver, [])
    pad.press("a", "a", "start", "dpdown", then_wait=0.5)
    assert focused(driver) == "unsorted/1"
    pad.press("a", "dpdown", "dpleft", "dpleft", "dpright", "a", "dpdown", "a", then_wait=0.5)
    assert focused(driver) == "day/18"
    pad.press("rightshoulder", "dpright", "dpright", "dpleft", then_wait=0.2)
    pad.press("a", "b", then_wait=0.5)
    due = driver.core.today().replace(month=4, day=19)
    assert tasks(driver) == [Entry("Q", due, box=Box.LATER)]
    focus(driver, "later/1")
    pad.press("x")
    assert tasks(driver) == []
    pad.press("back")
    assert len(tasks(driver)) == 1


def test_homes_door_gets_its_calendar_when_a_task_coming_due_arrives(driver):
    driver.show(routes.Home(), 0.1)
    drawn = len(list(driver.widget("list").walk()))
    driver.core.my_list.add("near", driver.core.today() + timedelta(2), Box.LATER)
    driver.frame()
    assert len(list(driver.widget("list").walk())) > drawn


def test_a_task_coming_due_is_dealt_again_and_a_skipped_one_stays_put(driver, pad):
    soon = driver.core.today() + timedelta(2)
    board(driver, [Entry("far", soon + timedelta(1), box=Box.LATER), Entry("new")])
    driver.core.my_list.add("near", soon, Box.LATER)
    assert driver.core.my_list.due_soon(driver.core.today()) == 1
    driver.show(SortList())
    pad.press("leftshoulder", "y", "b", then_wait=0.8)
    assert [entry.box for entry in tasks(driver)] == [Box.LATER, None, Box.NOW]
    assert driver.nav.route == routes.MyList()


def test_a_full_list_scrolls_to_its_end_on_the_rows_that_it_began_with(driver, pad):
    board(driver, many())
    pile = [task.text[:160] for task in driver.core.my_list.value.plan[Box.NOW]]
    atlas = driver.loop.display.canvas.atlas
    textures = len(atlas.regions)
    driver.point(Touch.MOVE, *driver.widget("now/6").bounds.centre)
    driver.loop.handle(Wheel(3))
    pad.press("dpdown", "rightshoulder", then_wait=0.6)
    assert written(driver, Box.NOW) == pile[10:16]
    x, y = driver.widget("now/down").bounds.centre
    driver.point(Touch.DOWN, x, y - 60)
    driver.point(Touch.DRAG, x, y + 300)
    driver.point(Touch.UP, x, y + 300)
    driver.wait(0.6)
    driver.loop.display.canvas.settle()
    assert written(driver, Box.NOW) == pile[-6:]
    assert len(atlas.regions) <= textures + 2


def test_a_commands_task_appears_on_the_open_board(driver, monkeypatch):
    board(driver, [Entry("mine")])
    monkeypatch.setenv("TASK_SORTER_HOME", str(driver.core.folder.root))
    driver.core.worker.wait()
    run("list", "add", "theirs")
    driver.click("unsorted/1/tick")
    driver.core.worker.wait()
    driver.frame()
    assert written(driver, None) == ["mine", "theirs"]
    assert [task["done"] for task in run("list", "show", "--json").json["tasks"]] == [True, False]


def test_an_export_never_writes_over_an_earlier_one(driver):
    board(driver)
    driver.click("Export")
    for name in ("format/csv", "format/csv", "format/ics"):
        driver.click(name, 0)
        finish_work(driver)
    files = list((driver.core.folder.root / "exports").iterdir())
    read = [[replace(entry, source=None) for entry in read_file(file).entries] for file in files]
    assert read == [tasks(driver)] * 3


@pytest.mark.parametrize(("clicks", "left"), [((), 1), (("list-too",), 0)])
def test_a_reset_spares_the_list_unless_that_is_ticked_too(driver, clicks, left):
    driver.core.my_list.add("a")
    driver.nav.open(ResetDialog(driver.context))
    driver.wait(0.6)
    for name in (*clicks, "Delete everything"):
        driver.click(name)
    assert len(tasks(driver)) == left
