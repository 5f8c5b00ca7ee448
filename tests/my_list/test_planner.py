from datetime import date

import pytest

from support.clocks import FakeTime
from support.commands import run
from support.cores import notices, opened
from support.disks import read_only
from tasksorter.errors import GameError
from tasksorter.rules.cards import Box
from tasksorter.rules.my_list import Entry

TODAY = date(2027, 3, 1)


@pytest.fixture
def time():
    return FakeTime()


@pytest.fixture
def core(time):
    with opened(time) as core:
        yield core


def shown(core):
    return [task.text for task in core.my_list.value.tasks]


def stored(core):
    core.worker.wait()
    return [task["text"] for task in run("list", "show", "--json").json["tasks"]]


def test_every_edit_is_saved_and_can_be_undone(core):
    planner = core.my_list
    a, b, c = (task.id for task in planner.paste("- a\r\n- [x] b\r\nc"))
    history = []
    for edit in (
        lambda: planner.add("d", TODAY),
        lambda: planner.reword(a, "e"),
        lambda: planner.set_due(a, TODAY),
        lambda: planner.place(a, Box.GIVE, TODAY),
        lambda: planner.tick(c),
        planner.clear_ticked,
        lambda: planner.delete(a),
        lambda: planner.import_entries([Entry("f")]),
    ):
        history.append(planner.value)
        edit()
        assert planner.can_undo
    planner.tick(b)  # it has gone, so there is nothing to undo
    assert stored(core) == ["d", "f"]
    for before in reversed(history):
        assert (planner.undo(), planner.value) == (True, before)
    assert stored(core) == ["a", "b", "c"]
    assert (planner.undo(), planner.undo(), shown(core)) == (True, False, [])


def test_one_pasted_line_is_taken_as_typed(core):
    assert [task.text for task in core.my_list.paste("x **a** due:2027-01-01\n")] == [
        "x **a** due:2027-01-01"
    ]
    assert core.my_list.paste(" \n") == ()


def test_neither_the_game_nor_a_command_nor_undo_loses_the_others_changes(core):
    core.my_list.add("game 1")
    core.worker.wait()
    run("list", "add", "command 1")
    core.my_list.add("game 2")
    core.worker.wait()
    run("list", "add", "command 2")
    core.my_list.undo()
    assert stored(core) == shown(core) == ["game 1", "command 1", "command 2"]


def test_a_commands_change_is_noticed_once_and_keeps_unsaved_edits(core, time):
    with read_only():
        core.my_list.add("unsaved")
        assert "not being kept" in notices(core.worker)[0]
    assert core.my_list.poll()
    run("list", "add", "command")
    changes = []
    for _ in range(3):
        time.pass_ms(600)
        changes.append(core.my_list.poll())
        core.worker.wait()
    assert (changes.count(True), shown(core)) == (1, ["command", "unsaved"])
    core.my_list.flush()
    assert stored(core) == shown(core)


def test_a_full_list_refuses_more(core):
    core.my_list.import_entries([Entry("a")] * 5000)
    with pytest.raises(GameError, match="limit of 5,000"):
        core.my_list.add("b")
    core.worker.wait()
    assert "limit of 5,000" in run("list", "add", "b").refusal()


def test_a_damaged_list_comes_back_from_its_spare(home, core):
    run("list", "add", "a")
    (home / "my-list.json").write_text("{")
    assert shown(core) == ["a"]
    assert "damaged" in notices(core.worker)[0]


def test_erasing_leaves_nothing_to_undo(core):
    core.my_list.add("a")
    core.my_list.erase()
    assert (core.my_list.undo(), stored(core)) == (False, [])
