"""Bringing files in through the window, and playing and removing one's own packs."""

from threading import Event

import pytest
from pyglet.window import key

from tasksorter.content.examples import (
    EXAMPLE_LIST,
    EXAMPLE_PACK,
    EXAMPLE_SCHEDULE,
    EXAMPLE_WORKBOOK,
)
from tasksorter.diagnostics.tour.my_list import bring, finish_work
from tasksorter.engine.input.events import Dropped, Typed
from tasksorter.engine.labels import Label
from tasksorter.ui import routes
from tasksorter.views.my_list.local_routes import Browse


def words(driver):
    nodes = driver.nav.top.root.walk(visible_only=True)
    return " ".join(node.text for node in nodes if isinstance(node, Label))


def go_on(driver, name=None):
    if name:
        driver.click(name, 0)
    for _ in range(2):
        finish_work(driver)


def test_dropped_files_are_shown_in_turn_and_added_only_when_asked(driver):
    core = driver.core
    driver.loop.handle(Dropped((EXAMPLE_SCHEDULE, EXAMPLE_LIST, EXAMPLE_PACK)))
    go_on(driver)
    assert "10 steps" in words(driver)
    assert not core.library.jobs
    for name in ("add", "Skip", "add"):
        go_on(driver, name)
    assert isinstance(driver.nav.route, routes.OwnPacks)
    assert [*core.library.jobs, *core.library.packs] == ["garden-studio", "school-trip"]
    assert not core.my_list.value.tasks


def test_a_controller_picks_a_file_and_answers_the_question_of_dates(driver, pad, tmp_path):
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / "a.csv").write_text("Task,Due\nHall,03/04/2027\n")
    (tmp_path / "photo.jpg").touch()
    driver.show(Browse(folder=tmp_path), 0)
    for button in (None, "a", "a", "b", "a", "dpright", "a", "a"):
        pad.press(*filter(None, [button]))
        go_on(driver)
    assert driver.nav.route == routes.MyList()
    assert [str(task.due) for task in driver.core.my_list.value.tasks] == ["2027-03-04"]


def test_a_typed_letter_finds_a_file_and_backspace_goes_up(driver, tmp_path):
    for name in (*(f"a{n}.txt" for n in range(30)), "Zoo.txt"):
        (tmp_path / name).write_text(f"From {name}")
    driver.show(Browse(folder=tmp_path / "gone"), 0)
    go_on(driver)
    assert "cannot be opened" in words(driver)
    driver.key(key.BACKSPACE)
    go_on(driver)
    driver.loop.handle(Typed("z"))
    driver.key(key.ENTER)
    go_on(driver)
    assert "From Zoo.txt" in words(driver)


def test_a_refusal_shows_its_rows_and_offers_nothing_to_add(driver, tmp_path):
    (tmp_path / "a.csv").write_text("Text,Tray,Why\nA,Soonish,b\nC,Now,\n")
    bring(driver, tmp_path / "a.csv")
    assert "Row 2 has the tray 'Soonish'" in words(driver)
    assert "Row 3 has no why." in words(driver)
    assert driver.nav.top.focus.find("add") is None


def test_frames_go_on_and_back_works_while_a_file_is_being_read(driver, monkeypatch):
    finished = Event()
    monkeypatch.setattr(driver.core.imports, "preview", lambda *_: finished.wait(30))
    driver.show(routes.Bring((EXAMPLE_LIST,), routes.OwnPacks()))
    assert "Reading" in words(driver)
    driver.key(key.ESCAPE)
    driver.wait(0.8)
    finished.set()
    assert driver.nav.route == routes.OwnPacks()


def test_the_example_pack_is_added_played_both_ways_and_removed(driver):
    driver.show(routes.OwnPacks())
    for name in ("Try the example", "add"):
        go_on(driver, name)
    limits = []
    for name in ("play/school-trip", "untimed/school-trip"):
        driver.click(name, 1)
        level = driver.core.library.packs["school-trip"].levels[driver.nav.route.mode.level - 1]
        limits.append(level.terms.seconds)
        driver.show(routes.OwnPacks())
    assert limits == [60, None]
    driver.click("remove/school-trip")
    driver.click("Remove")
    assert not driver.core.library.packs


def test_a_controller_changes_a_column_and_sees_the_result(driver, pad, tmp_path):
    (tmp_path / "a.csv").write_text("Task,Where\nFeed the cat,In the kitchen\n")
    bring(driver, tmp_path / "a.csv")
    pad.press("dpup")
    assert driver.nav.top.focus.current.key == "reading"
    for buttons in (("a",), ("a",), ("dpright", "a")):
        pad.press(*buttons, then_wait=0.6)
    go_on(driver)
    assert driver.nav.top.focus.current.key == "reading"
    assert "Task from “Where”" in words(driver)
    assert "In the kitchen" in words(driver)
    go_on(driver, "add")
    assert [task.text for task in driver.core.my_list.value.tasks] == ["In the kitchen"]


def test_a_refused_pack_is_mended_by_choosing_its_column(driver, tmp_path):
    (tmp_path / "a.csv").write_text("Text,Answer,Key,Why\nPan on fire,Do Now,Drop,It is yours.\n")
    bring(driver, tmp_path / "a.csv")
    for name in ("reading", "column/tray", "option/none"):
        go_on(driver, name)
    assert "NOT ADDED" in words(driver)
    for name in ("reading", "column/tray", "option/2", "add"):
        go_on(driver, name)
    assert [card.box for card in driver.core.library.packs["a"].cards] == ["drop"]


def test_an_encoding_is_chosen_by_its_spelling_and_can_be_changed_again_if_it_fails(
    driver, tmp_path
):
    (tmp_path / "a.txt").write_bytes("Café\nCafé\nCafé\nKit for Øyvind\n".encode("cp1252"))
    bring(driver, tmp_path / "a.txt")
    go_on(driver, "reading")
    assert "Cafй" in words(driver)
    assert not driver.nav.top.focus.find("option/utf-8")
    go_on(driver, "option/cp1251")
    assert "Шyvind" in words(driver)
    (tmp_path / "a.txt").write_bytes(b"Caf\xe9 \xff\n")
    for name in ("reading", "option/cp1253"):
        go_on(driver, name)
    assert "is not text in Windows-1253" in words(driver)
    for name in ("reading", "option/cp1252"):
        go_on(driver, name)
    assert "Café" in words(driver)


@pytest.mark.parametrize(("text", "encoding"), [("Pay Bo", "utf-8-sig"), ("Pay Zoë", "utf-16")])
def test_a_file_that_reads_only_one_way_has_nothing_to_change(driver, tmp_path, text, encoding):
    (tmp_path / "a.txt").write_text(text, encoding=encoding)
    bring(driver, tmp_path / "a.txt")
    assert text in words(driver)
    assert not driver.nav.top.focus.find("reading")


def test_another_sheet_is_read_with_its_own_columns(driver):
    bring(driver, EXAMPLE_WORKBOOK)
    for name in ("reading", "column/due", "option/none", "reading", "sheet", "option/1", "add"):
        go_on(driver, name)
    tasks = [(task.text, task.due.month) for task in driver.core.my_list.value.tasks]
    assert tasks == [("Sweep the chimney", 10), ("Lag the pipes", 11)]


def test_a_file_that_only_changes_tasks_offers_to_update_them(driver, tmp_path):
    for text, caption in (("Feed the cat", "ADD"), ("Feed both cats", "UPDATE")):
        task = f"BEGIN:VTODO\nUID:cat\nSUMMARY:{text}\nEND:VTODO"
        (tmp_path / "a.ics").write_text(f"BEGIN:VCALENDAR\n{task}\nEND:VCALENDAR\n")
        driver.show(routes.Bring((tmp_path / "a.ics",)), 0)
        go_on(driver)
        assert driver.nav.top.focus.current.spoken_name == caption
        go_on(driver, "add")
    assert [task.text for task in driver.core.my_list.value.tasks] == ["Feed both cats"]


def test_the_remarks_that_do_not_fit_on_the_note_can_be_read(driver, tmp_path):
    (tmp_path / "a.csv").write_text(
        "Text,Answer,A,B,Why\nPan on fire,A,Do Now,Drop,It is yours.\nTV,B,Do Now,Drop,No.\n"
    )
    bring(driver, tmp_path / "a.csv")
    notes = driver.nav.top.answer.notes
    assert "more remarks" in words(driver)
    driver.click("remarks")
    assert notes[3] in words(driver)
