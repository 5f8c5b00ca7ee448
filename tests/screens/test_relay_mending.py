"""Putting a Relay order right: steering, inserting, and the marks of a wrong order."""

import pytest
from pyglet.window import key

from tasksorter.diagnostics.tour.audit import layout_faults
from tasksorter.diagnostics.tour.relay import lay, lay_all, open_board, with_change_order
from tasksorter.engine.input.events import Touch
from tasksorter.engine.labels import Label
from tasksorter.rules.relay.game import Phase
from tasksorter.rules.relay.moves import Put
from tasksorter.rules.relay.recording import play_back_relay
from tasksorter.views.relay import routes
from tasksorter.views.relay.run.sheets import ChangeSheet

WIDE, TALL = (640, 400), (360, 600)


def on_show(driver):
    nodes = driver.nav.top.root.walk(visible_only=True)
    return " | ".join(node.text for node in nodes if isinstance(node, Label))


def focused(driver):
    return driver.nav.top.focus.current.key


def focus_on(driver, name):
    driver.nav.top.focus.move_to(driver.widget(name))


def marked(table):
    return {step for step, tile in table.tiles.items() if tile.at_fault}


def carry(driver, table, step, to):
    driver.point(Touch.DOWN, *table.cell_of(step).bounds.centre)
    driver.point(Touch.DRAG, *to)
    driver.wait(0.3)


def gap(table, name):
    return next(each for each in table.gaps if each.key == name)


@pytest.mark.parametrize("size", [WIDE, TALL])
def test_arrows_cross_a_gap_in_the_bank_and_stay_in_their_row(driver, size):
    driver.resize(*size)
    view = open_board(driver, routes.PlayLevel(12))
    homes = view.game.board.homes
    for slot, step in enumerate(homes[1:5]):
        lay(driver, step, slot)
    focus_on(driver, f"tile/{homes[0]}")
    driver.key(key.RIGHT)
    assert focused(driver) == f"tile/{homes[5]}"
    for _ in range(8):
        driver.key(key.LEFT)
    assert focused(driver) == f"tile/{homes[0]}"
    driver.key(key.UP)
    assert focused(driver).startswith("slot/")


@pytest.mark.parametrize("size", [WIDE, TALL])
def test_a_drop_between_two_tiles_inserts_and_a_drop_on_one_displaces_it(driver, size):
    driver.resize(*size)
    view = open_board(driver, with_change_order(4))
    table, game = view.table, view.game
    lay_all(driver)
    first, second, *rest, last = game.board.slots
    between = gap(table, "before/slot/2").seam.centre
    carry(driver, table, last, between)
    assert [table.tiles[step].side for step in (first, second)] == [-1, 1]
    before = game.stopwatch_ms
    driver.point(Touch.UP, *between)
    assert game.board.slots == (first, last, second, *rest)
    assert (game.stopwatch_ms, game.penalties) == (before, 0)
    assert play_back_relay(view.run.recording()).board.slots == game.board.slots
    on_first = table.slots[0].bounds.centre
    carry(driver, table, second, on_first)
    driver.point(Touch.UP, *on_first)
    assert game.board.slots == (second, last, None, *rest)


def test_a_click_on_a_tile_and_then_on_a_seam_inserts(driver):
    view = open_board(driver, routes.PlayLevel(12))
    one, two, three, *_ = view.game.board.homes
    lay(driver, one, 0)
    lay(driver, two, 1)
    driver.click(f"tile/{three}", 0)
    for touch in (Touch.DOWN, Touch.UP):
        driver.point(touch, *gap(view.table, "before/slot/2").seam.centre)
    assert view.game.board.slots[:4] == (one, three, two, None)


@pytest.mark.parametrize("device", ["keyboard", "controller"])
def test_a_tile_is_inserted_with_no_mouse(driver, pad, device):
    def press(*names):
        for name in names:
            if device == "keyboard":
                driver.key(getattr(key, name.upper()))
            else:
                pad.press("a" if name == "enter" else f"dp{name}")

    board = open_board(driver, routes.PlayLevel(12)).game.board
    a, b, c, d, e, *_ = board.homes
    press("enter", "enter", "enter")
    focus_on(driver, "slot/3")
    press("enter", "left", "left")
    assert focused(driver) == "before/slot/2"
    press("enter")
    assert (board.order, focused(driver)) == ((a, c, b), "slot/2")
    press("left", "enter", "down", "enter")
    assert (board.order, focused(driver)) == ((a, d, c, b), f"tile/{e}")


def test_an_insert_is_whole_before_the_change_order_that_it_brings_on(driver):
    view = open_board(driver, with_change_order(12))
    game, homes = view.game, view.game.board.homes
    half = (len(homes) + 1) // 2
    for slot in range(half - 1):
        lay(driver, homes[slot], slot)
    driver.click(f"tile/{homes[-1]}", 0)
    driver.click("before/slot/1", 0.1)
    assert (game.phase, type(driver.nav.top)) == (Phase.NOTICE, ChangeSheet)
    assert view.run.moves[-1][1] == Put(homes[-1], 0)
    wanted = (homes[-1], *homes[: half - 1])
    assert game.board.order == tuple(step for step in wanted if step not in game.change.affected)


@pytest.mark.parametrize("moved", ["before", "after"])
def test_the_mark_and_the_note_go_when_their_link_is_kept(driver, moved):
    view = open_board(driver, with_change_order(4))
    game, table = view.game, view.table
    lay_all(driver)
    link = next(
        link
        for link in game.links
        if game.board.slot_of(link.after) - game.board.slot_of(link.before) == 1
    )
    lay(driver, link.after, game.board.slot_of(link.before))
    driver.click("activate", 0.5)
    assert (marked(table), link.why in on_show(driver)) == ({link.after}, True)
    step = getattr(link, moved)
    driver.click(table.cell_of(step).key, 0)
    driver.click("before/slot/1" if moved == "before" else f"after/slot/{len(table.slots)}", 0.5)
    assert (marked(table), link.why in on_show(driver)) == (set(), False)


@pytest.mark.parametrize("size", [WIDE, TALL])
def test_the_note_covers_neither_the_brief_nor_a_tile(driver, size):
    driver.resize(*size)
    view = open_board(driver, with_change_order(10))
    game = view.game
    lay_all(driver, backwards=True)
    driver.click("activate", 0.5)
    reason = game.rejection.reason
    while game.board.order:
        driver.key(key.BACKSPACE)
        focus_on(driver, view.table.cell_of(reason.after).key)
        driver.wait(0.5)
        assert game.job.brief in on_show(driver)
        assert reason.why in on_show(driver)
        assert layout_faults(view) == []
    other = next(step for step in game.job.steps if step.id not in (reason.before, reason.after))
    focus_on(driver, f"tile/{other.id}")
    driver.frame()
    assert other.description in on_show(driver)
