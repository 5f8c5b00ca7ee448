"""No sheet takes a press that was meant for the screen under it."""

import pytest
from pyglet.window import key

from tasksorter.diagnostics.relay_bot import RelayBot
from tasksorter.diagnostics.tour.relay import open_board, play_through, with_change_order
from tasksorter.engine.input.events import Touch
from tasksorter.rules.relay.game import Phase
from tasksorter.ui.dialog import Dialog
from tasksorter.ui.text_entry import TextEntry
from tasksorter.views.relay.run.sheets import ChangeSheet


def click_at(driver, x, y):
    driver.point(Touch.DOWN, x, y)
    driver.point(Touch.UP, x, y)


@pytest.fixture
def presses(driver, pad):
    return {
        "enter": lambda: driver.key(key.ENTER),
        "escape": lambda: driver.key(key.ESCAPE),
        "pad": lambda: pad.press("a", then_wait=0),
        "click": lambda: click_at(driver, 60, 1000),
    }


def question(driver):
    return Dialog(driver.context, "Well?", "Yes or no.", "Yes", lambda: None)


def make_guide_open(driver, sheet):
    """Leaves the focus on the button."""
    button = driver.widget("guide")
    button.on_press = lambda: driver.nav.open(sheet)
    driver.nav.top.focus.move_to(button)
    return button


@pytest.mark.parametrize(("device", "beat"), [("enter", 0.15), ("enter", 1.0), ("pad", 0.6)])
def test_steady_presses_do_not_dismiss_a_change_order(driver, presses, device, beat):
    game = open_board(driver, with_change_order(1)).game
    for _ in range(20):
        presses[device]()
        driver.frame(beat)
    assert isinstance(driver.nav.top, ChangeSheet)
    assert driver.widget("got-it").face.alpha < 1
    driver.frame(1.2)
    assert driver.widget("got-it").face.alpha == 1
    presses[device]()
    assert game.phase is Phase.PLAYING


@pytest.mark.parametrize("device", ["enter", "escape", "pad", "click"])
def test_a_sheet_that_comes_unasked_waits_until_the_presses_stop(driver, presses, device):
    driver.nav.open(sheet := question(driver))
    for _ in range(10):
        driver.frame(0.4)
        presses[device]()
    assert driver.nav.sheets == [sheet]
    driver.frame(1.3)
    presses[device]()
    assert driver.nav.sheets == []


def test_back_answers_an_unasked_sheet_in_the_middle_of_other_presses(driver):
    driver.nav.open(question(driver))
    for symbol in (key.ENTER, key.ENTER, key.ESCAPE):
        driver.frame(0.3)
        driver.key(symbol)
    assert driver.nav.sheets == []


def test_a_sheet_brought_on_by_skipping_the_results_is_unasked(driver):
    driver.show(play_through(driver.core, 1, RelayBot()), 0)
    sheet = question(driver)
    driver.nav.view.sequence.step(lambda: driver.nav.open(sheet))
    for _ in range(4):
        driver.key(key.ENTER)
        driver.frame(0.4)
    assert driver.nav.sheets == [sheet]


@pytest.mark.parametrize("asked", [True, False])
def test_an_arrow_held_from_before_does_not_move_a_sheets_focus(driver, asked):
    sheet = question(driver)
    button = make_guide_open(driver, sheet)
    driver.loop.input.on_key_press(key.RIGHT, 0)
    if asked:
        click_at(driver, *button.bounds.centre)
    else:
        driver.nav.open(sheet)
    driver.wait(2)
    assert sheet.focus.current.key == "no"


def test_a_held_space_bar_types_nothing_in_the_sheet_that_it_opened(driver):
    written = []
    make_guide_open(driver, sheet := TextEntry(driver.context, "Name", "a", 20, written.append))
    driver.loop.input.on_key_press(key.SPACE, 0)
    for _ in range(5):
        driver.type(" ")
        driver.frame(0.2)
    driver.key(key.B)
    driver.type("b c")
    sheet.done()
    assert written == ["ab c"]


@pytest.mark.parametrize(("device", "beat"), [("enter", 0.2), ("pad", 0.2), ("click", 0.4)])
def test_a_doubled_press_only_opens_a_sheet(driver, presses, device, beat):
    button = make_guide_open(driver, sheet := question(driver))
    presses["click"] = lambda: click_at(driver, *button.bounds.centre)
    for _ in range(4):
        presses[device]()
        driver.frame(beat)
    assert driver.nav.sheets == [sheet]
    driver.frame(beat)
    presses[device]()
    assert driver.nav.sheets == []


def test_a_sheet_that_the_player_opened_takes_other_presses_at_once(driver):
    agreed = []
    make_guide_open(driver, Dialog(driver.context, "Well?", "So?", "Yes", lambda: agreed.append(1)))
    for symbol in (key.ENTER, key.RIGHT, key.ENTER):
        driver.key(symbol)
    assert agreed == [1]
