"""Every screen of the tour, at the biggest text: its layout, its focus and the Back rule."""

import pytest
from pyglet.window import key

from tasksorter.diagnostics.tour.audit import layout_faults
from tasksorter.diagnostics.tour.runner import all_stops, visit
from tasksorter.ui import routes
from tasksorter.ui.dialog import Dialog

ARROWS = (key.UP, key.DOWN, key.LEFT, key.RIGHT)
DPAD = ("dpup", "dpdown", "dpleft", "dpright")


def out_of_reach(driver, moves):
    """The controls that no run of these moves gets to, from where the focus is now."""
    screen = driver.nav.top
    wanted = {widget.key for widget in screen.focus.widgets}
    if not (screen.shows_focus and wanted):
        return set()
    start = screen.focus.current.key
    reached, waiting = {start}, [start]
    while waiting and wanted - reached:
        name = waiting.pop()
        for move in moves:
            if widget := screen.focus.find(name):
                screen.focus.move_to(widget, quietly=True)
                move()
                if (arrived := screen.focus.current.key) not in reached:
                    reached.add(arrived)
                    waiting.append(arrived)
    screen.focus.move_to(screen.focus.find(start) or screen.focus.current, quietly=True)
    return wanted - reached


def check_back(driver, press_back):
    nav, view, sheets = driver.nav, driver.nav.view, list(driver.nav.sheets)
    could_pause = view.can_pause
    press_back()
    if sheets:
        assert sheets[-1] not in nav.sheets
    elif could_pause:
        assert nav.view is view
        assert len(nav.sheets) == 1
    elif isinstance(nav.route, routes.Home):
        assert isinstance(nav.top, Dialog)
        assert not driver.loop.display.window.closing
    else:
        driver.wait_for(lambda: nav.view is not view, "Back to go somewhere", 2)
        assert nav.route == view.way_back or isinstance(nav.route, routes.Home)


@pytest.mark.parametrize("stop", all_stops(), ids=lambda stop: stop.name)
def test_a_screen_fits_and_can_be_worked_by_keys_and_by_controller(driver, pad, stop):
    driver.configure(text_size=150)
    visit(driver, stop)
    by_keys = [lambda symbol=symbol: driver.key(symbol) for symbol in ARROWS]
    by_pad = [lambda name=name: pad.press(name, then_wait=0) for name in DPAD]
    assert layout_faults(driver.nav.top) == []
    assert out_of_reach(driver, by_keys) == set()
    assert out_of_reach(driver, by_pad) == set()
    driver.resize(360, 600)
    driver.wait(0.5)
    driver.wait_for_sheet()
    assert layout_faults(driver.nav.top) == []
    assert out_of_reach(driver, by_pad) == set()
    by_escape = len(stop.name) % 2
    check_back(driver, lambda: driver.key(key.ESCAPE) if by_escape else pad.press("b", then_wait=0))
