"""A job's building goes up after a right order, and goes wrong after a wrong one."""

import pytest
from pyglet.window import key

from tasksorter.content.buildings import mishap_of
from tasksorter.diagnostics.tour.relay import lay, lay_all, open_board, run_view
from tasksorter.engine.input.events import Action, Touch
from tasksorter.rules.relay.game import Phase
from tasksorter.rules.relay.jobs import Step
from tasksorter.ui.props.building import Building
from tasksorter.views.relay import routes


def activate(driver):
    view = open_board(driver, routes.PlayLevel(4, seed=1))
    lay_all(driver)
    driver.click("activate", 0)
    driver.wait_for(lambda: view.cover.raising.rising, "the building", 2)
    return view, view.cover.raising.building


def test_it_goes_up_in_the_players_order_and_the_next_job_waits(driver):
    view, building = activate(driver)
    assert len(building.done) == 1
    driver.wait_for(lambda: building.finished, "the finish", 4)
    assert view.game.phase is Phase.ACTIVATED
    assert tuple(building.done) == view.game.activated[0].order
    driver.wait(2)
    assert run_view(driver).game.phase is Phase.BRIEFING


@pytest.mark.parametrize("device", ["mouse", "keyboard", "controller"])
def test_a_press_skips_it(driver, pad, device):
    view, building = activate(driver)
    {
        "mouse": lambda: driver.point(Touch.DOWN, 900, 600),
        "keyboard": lambda: driver.key(key.ENTER),
        "controller": lambda: pad.press("a", then_wait=0),
    }[device]()
    assert building.finished
    driver.wait(1.4)
    assert view.game.phase is Phase.BRIEFING


def test_the_run_goes_on_after_a_resize_or_a_pause_part_way(driver):
    view, _ = activate(driver)
    driver.act(Action.BACK)
    driver.resize(360, 600)
    driver.wait(3)
    assert view.game.phase is Phase.ACTIVATED
    assert view.cover.raising.building.finished
    driver.act(Action.BACK)
    driver.wait(2)
    assert view.game.phase is Phase.BRIEFING


def test_with_calm_screen_layers_fade_in_without_moving(driver, monkeypatch):
    driver.configure(calm=True)
    view, building = activate(driver)
    bursts = []
    monkeypatch.setattr(view, "burst", lambda *burst: bursts.append(burst))
    for _ in range(8):
        driver.frame(0.1)
        assert {node.stretch_y for node in building.walk()} == {1}
    assert len(building.done) > 1
    assert not bursts


def test_a_wrong_order_stops_at_its_first_fault_until_a_tile_moves(driver):
    view = open_board(driver, routes.PlayLevel(4, seed=1))
    lay_all(driver)
    lay(driver, view.game.board.order[2], 6)
    driver.click("activate", 1.2)
    game, failing = view.game, view.table.failing
    order, fault = game.board.order, game.job.step(game.rejection.faults[0])
    assert failing.visible
    assert tuple(failing.building.done) == order[: order.index(fault.id)] != ()
    assert failing.building.mishap == mishap_of(fault.title, fault.trade)
    assert game.phase is Phase.PLAYING
    assert not view.run.clock.paused
    driver.key(key.BACKSPACE)
    assert not failing.visible


def test_a_failed_inspection_earns_no_rosette_until_it_is_done_again(driver):
    driver.show(routes.Levels(), 0)
    view, steps = driver.nav.view, [Step("look", "Wiring inspection")]
    building = view.add(Building(view, "room", view.stage.design, steps))
    building.go_wrong("look")
    assert (building.mishap, "passed" in building.showing) == ("red-tape", False)
    building.do("look")
    assert (building.mishap, "passed" in building.showing) == (None, True)
