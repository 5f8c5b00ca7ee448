"""Relay's board, worked by each device."""

from collections import deque
from dataclasses import replace

import pytest
from pyglet.window import key

from tasksorter.diagnostics.relay_bot import RelayBot
from tasksorter.diagnostics.tour.audit import layout_faults
from tasksorter.diagnostics.tour.relay import (
    lay,
    lay_all,
    open_board,
    play_through,
    run_view,
    with_change_order,
)
from tasksorter.engine.input.events import DIRECTIONS, Action, Interrupted, Touch
from tasksorter.engine.labels import Label
from tasksorter.rules.relay.game import Phase
from tasksorter.rules.relay.moves import Activate, Return
from tasksorter.rules.relay.orders import a_right_order
from tasksorter.rules.relay.outcome import relay_outcome
from tasksorter.rules.relay.recording import play_back_relay
from tasksorter.ui.routes import WatchRelay
from tasksorter.views.relay import routes
from tasksorter.views.relay.results.view import RelayResultsView
from tasksorter.views.relay.run.sheets import ChangeSheet, RelayPauseSheet

KEYS = {
    Action.UP: key.UP,
    Action.DOWN: key.DOWN,
    Action.LEFT: key.LEFT,
    Action.RIGHT: key.RIGHT,
    Action.CONFIRM: key.ENTER,
}
BUTTONS = {action: f"dp{action}" for action in DIRECTIONS} | {Action.CONFIRM: "a"}


def on_show(driver):
    nodes = driver.nav.top.root.walk(visible_only=True)
    return " | ".join(node.text for node in nodes if isinstance(node, Label))


def drag(driver, step, to):
    driver.point(Touch.DOWN, *run_view(driver).table.cell_of(step).bounds.centre)
    driver.point(Touch.DRAG, *to)
    driver.frame()
    driver.point(Touch.UP, *to)
    driver.frame()


def steer_and_confirm(driver, name, act):
    """By the shortest run of arrows."""
    focus = driver.nav.top.focus
    paths, waiting = {focus.current: []}, deque([focus.current])
    while waiting:
        here = waiting.popleft()
        for action, direction in DIRECTIONS.items():
            if (there := focus.steer(here, focus.widgets, direction)) and there not in paths:
                paths[there] = [*paths[here], action]
                waiting.append(there)
    for action in (*paths[driver.widget(name)], Action.CONFIRM):
        act(action)


def complete_level_one(driver, press, put):
    """From the level list to the results, with no penalty."""
    driver.show(routes.Levels(), 0.5)
    press("level/1")
    driver.wait(0.3)
    game = run_view(driver).game
    while not game.finished:
        driver.frame(0.3)
        if driver.nav.leaving:
            driver.wait(0.3)
        elif game.phase is Phase.BRIEFING:
            press("start")
        elif game.phase is Phase.NOTICE:
            driver.frame(1.2)
            press("got-it")
        elif game.phase is Phase.PLAYING and game.board.full:
            press("activate")
        elif game.phase is Phase.PLAYING:
            slot = game.board.first_free
            put(a_right_order(game.job.step_ids, game.job.final_links)[slot], slot)
        assert driver.seconds < 60
    driver.wait(0.3)
    assert isinstance(driver.nav.view, RelayResultsView)
    assert any(done.job.change_order for done in game.activated)
    progress = driver.core.profile.relay
    assert (progress.records[1].stars, progress.attempts, progress.level_open(2)) == (
        3,
        {1: 1},
        True,
    )
    assert driver.core.profile.coins == driver.nav.route.settlement.coins > 0
    replayed = play_back_relay(driver.nav.route.run.recording())
    assert relay_outcome(replayed).score == progress.total
    driver.nav.view.go_back()
    driver.wait(0.3)
    assert driver.nav.route == routes.Levels()


def test_a_level_is_completed_by_dragging(driver):
    def put(step, slot):
        drag(driver, step, driver.widget(f"slot/{slot + 1}").bounds.centre)

    complete_level_one(driver, lambda name: driver.click(name, 0), put)


def test_a_level_is_completed_by_click_and_click(driver):
    complete_level_one(driver, lambda name: driver.click(name, 0), lambda *to: lay(driver, *to))


@pytest.mark.parametrize("device", ["keyboard", "controller"])
def test_a_level_is_completed_with_no_mouse(driver, pad, device):
    def act(action):
        if device == "keyboard":
            driver.key(KEYS[action])
        else:
            pad.press(BUTTONS[action], then_wait=0)

    def press(name):
        steer_and_confirm(driver, name, act)

    complete_level_one(driver, press, lambda step, _: press(f"tile/{step}"))
    assert bool(pad.rumbles) == (device == "controller")


def test_tiles_are_displaced_swapped_and_taken_back(driver):
    view = open_board(driver, routes.PlayLevel(4))
    board, table = view.game.board, view.table
    one, two, three, *_ = board.homes
    lay(driver, one, 0)
    lay(driver, two, 1)
    lay(driver, one, 1)
    assert board.slots[:2] == (two, one)
    drag(driver, two, table.slots[1].bounds.centre)
    assert board.slots[:2] == (None, two)
    drag(driver, two, (960, 60))
    assert board.order == (two,)
    drag(driver, two, table.bank.centre)
    assert board.order == ()
    driver.click(f"tile/{three}", 0.1)
    driver.click(f"tile/{three}", 0.1)
    driver.click("slot/5", 0)
    driver.click(f"tile/{one}", 0)
    assert (board.slot_of(three), board.slot_of(one)) == (0, 4)
    driver.key(key.BACKSPACE)
    assert board.order == (three,)
    driver.click("reset", 1)
    assert board.order == ()
    for step, tile in table.tiles.items():
        assert (tile.x, tile.y) == pytest.approx(table.homes[step].bounds.centre, abs=0.5)


def test_a_wrong_order_is_explained_and_costs_one_penalty_however_often_it_is_tried(driver):
    view = open_board(driver, with_change_order(10))
    game, atlas = view.game, driver.loop.display.canvas.atlas
    driver.loop.display.canvas.settle()
    textures = len(atlas.regions)
    lay_all(driver, backwards=True)
    driver.click("activate", 0)
    driver.click("activate", 0.4)
    assert game.penalties == 1
    assert game.rejection.reason.why in on_show(driver)
    driver.key(key.BACKSPACE)
    driver.wait(0.6)
    assert game.rejection.reason.why in on_show(driver)
    assert layout_faults(view) == []
    driver.click("change-order", 0.1)
    driver.loop.display.canvas.settle()
    assert driver.loop.display.canvas.atlas is atlas
    assert len(atlas.regions) == textures


def test_a_change_order_stops_the_stopwatch_only_the_first_time(driver):
    view = open_board(driver, with_change_order(1))
    game = view.game
    for _ in range(5):  # two more than it takes, as from a player in full flow
        driver.key(key.ENTER)
    assert isinstance(driver.nav.top, ChangeSheet)
    stopped_at = game.stopwatch_ms
    driver.frame(1)
    assert (game.stopwatch_ms, view.table.visible) == (stopped_at, True)
    driver.wait_for_sheet()
    assert not view.table.visible
    driver.key(key.ENTER)
    driver.key(key.F2)
    driver.frame(1)
    assert game.change.description in on_show(driver)
    assert game.stopwatch_ms == pytest.approx(stopped_at + 1000, abs=1)
    driver.loop.handle(Interrupted())
    assert [type(sheet) for sheet in driver.nav.sheets] == [RelayPauseSheet]


def test_sleep_pauses_and_a_resize_loses_nothing(driver):
    view = open_board(driver, routes.PlayLevel(4))
    game, step = view.game, view.game.board.homes[0]
    lay(driver, step, 3)
    stopped_at = game.stopwatch_ms
    driver.frame(600)
    driver.resize(600, 1000)
    assert isinstance(driver.nav.top, RelayPauseSheet)
    assert (game.stopwatch_ms, view.table.visible) == (stopped_at, False)
    driver.wait_for_sheet()
    driver.key(key.ESCAPE)
    driver.key(key.ENTER)
    driver.click("Mute", 0.1)
    assert game.board.slots[:4] == (game.board.homes[1], None, None, step)
    assert game.stopwatch_ms > stopped_at
    assert driver.core.settings.muted


def test_going_back_from_the_first_briefing_is_no_attempt(driver):
    driver.show(routes.PlayLevel(1), 0.1)
    driver.click("Back", 0.3)
    assert driver.nav.route == routes.Levels()
    assert driver.core.profile.relay.attempts == {}


def test_a_watched_run_ignores_the_viewer_and_earns_nothing(driver):
    played = play_through(driver.core, 1, RelayBot(mean_ms=200, slip_percent=50)).run
    profile = driver.core.profile
    driver.show(WatchRelay(played.recording()), 0)
    watched = run_view(driver).run
    while not watched.game.finished:
        driver.frame(0.25)
        driver.key(key.BACKSPACE)
        assert driver.seconds < 60
    driver.wait(0.3)
    assert watched.outcome() == played.outcome()
    assert isinstance(driver.nav.view, RelayResultsView)
    assert driver.core.profile == profile


def test_a_replay_may_take_a_tile_back_in_the_frame_of_a_wrong_order(driver):
    recording = play_through(driver.core, 1, RelayBot(200, slip_percent=100)).run.recording()
    wrong = next(n for n, (_, move) in enumerate(recording.moves) if move == Activate())
    at_ms, step = recording.moves[wrong][0], recording.spec.jobs[0].steps[0].id
    moves = (*recording.moves[: wrong + 1], (at_ms, Return(step)))
    driver.show(WatchRelay(replace(recording, moves=moves)), at_ms / 1000 + 0.5)
    game = run_view(driver).game
    assert (game.penalties, game.board.full) == (1, False)
