"""A simulated pyglet controller, from plugging in to passing a level."""

from support.pads import Pad
from tasksorter.diagnostics.bots import corner_for
from tasksorter.diagnostics.tour.career import become_veteran
from tasksorter.diagnostics.tour.rounds import enter
from tasksorter.engine.input.events import Device
from tasksorter.rules.cards import Corner
from tasksorter.ui import routes
from tasksorter.views.sheets.pause import PauseSheet

BUTTONS = dict(
    zip(Corner, ("leftshoulder", "rightshoulder", "lefttrigger", "righttrigger"), strict=True)
)
LEANS = dict(zip(Corner, ((-0.7, -0.7), (0.7, -0.7), (-0.7, 0.7), (0.7, 0.7)), strict=True))


def first_card(driver):
    round_ = enter(driver, driver.core.level_mode(1))
    driver.wait(0.4)
    return round_


def test_level_one_is_passed_from_the_title_by_controller_alone(driver, pad):
    driver.show(routes.Title())
    for arrival in (routes.Home, routes.Map, routes.Play):
        pad.press("a", then_wait=1.6)
        assert isinstance(driver.nav.route, arrival)
    round_ = driver.nav.view.run.round
    while not round_.finished:
        driver.wait(0.5)
        corner = corner_for(round_.hand, right=True)
        if round_.hand.index % 2:
            pad.press(BUTTONS[corner])
        else:
            pad.lean(*LEANS[corner])
            pad.press("a")
            pad.lean(0, 0)
    driver.wait_for(lambda: isinstance(driver.nav.route, routes.Results), "the results")
    assert driver.core.profile.record(1).grade == "S"
    assert driver.loop.input.device is Device.CONTROLLER


def test_a_sort_rumbles_once_and_a_miss_twice(driver, pad):
    round_ = first_card(driver)
    pad.press(BUTTONS[corner_for(round_.hand, right=True)], then_wait=0.5)
    assert len(pad.rumbles) == 1
    pad.press(BUTTONS[corner_for(round_.hand, right=False)], then_wait=0.5)
    assert len(pad.rumbles) == 3


def test_vibration_can_be_switched_off(driver, pad):
    driver.loop.configure(vibration=False)
    round_ = first_card(driver)
    pad.press(BUTTONS[corner_for(round_.hand, right=True)])
    assert (len(round_.judged), pad.rumbles) == (1, [])


def test_a_stick_held_along_an_axis_sorts_nothing(driver, pad):
    round_ = first_card(driver)
    pad.lean(1, 0.05)
    pad.press("a")
    assert round_.judged == []


def test_unplugging_pauses_and_another_pad_carries_on(driver, pad):
    round_ = first_card(driver)
    pad.lean(0.7, 0.7)
    pad.unplug()
    driver.wait(0.5)
    assert isinstance(driver.nav.top, PauseSheet)
    other = Pad(driver).plug_in()
    other.press("start", then_wait=0.5)
    other.press(BUTTONS[corner_for(round_.hand, right=True)])
    assert [record.right for record in round_.judged] == [True]


def test_the_dpad_moves_the_focus_the_way_it_points(driver, pad):
    focus = driver.nav.top.focus
    start = focus.current.bounds
    pad.press("dpdown")
    below = focus.current.bounds
    pad.press("dpleft")
    assert below.y > start.y
    assert focus.current.bounds.x < below.x


def after(driver, pad, start, *buttons):
    """The key of the control that has the focus, once these are pressed with it on `start`."""
    driver.nav.top.focus.move_to(driver.widget(start))
    pad.press(*buttons)
    return driver.nav.top.focus.current.key


def test_left_and_right_keep_to_their_row_at_home_and_in_settings(driver, pad):
    become_veteran(driver.core)
    driver.show(routes.Home(), 0.1)
    assert after(driver, pad, "crunch", "dpleft") == "missions"
    assert after(driver, pad, "missions", "dpright") == "crunch"
    assert after(driver, pad, "daily", "dpleft") == "daily"
    driver.click("settings")
    assert after(driver, pad, "plain_font/on", "dpleft", "dpleft") == "plain_font/off"


def test_the_focus_follows_the_shoulder_buttons_from_tab_to_tab(driver, pad):
    driver.click("settings")
    assert after(driver, pad, "calm/on", "rightshoulder") == "tab/sound"
    assert after(driver, pad, "tab/sound", "rightshoulder") == "tab/speech"


def test_a_pad_does_nothing_while_another_window_has_the_focus(driver, pad):
    round_ = first_card(driver)
    driver.loop.input.on_deactivate()
    driver.wait(0.6)
    chosen = driver.nav.top.focus.current
    pad.lean(0, 1)
    pad.lean(0, 0)
    pad.press("start", "a", "dpdown", "leftshoulder")
    pad.hold("a")
    driver.loop.input.on_activate()
    driver.wait(0.6)
    assert isinstance(driver.nav.top, PauseSheet)
    assert (driver.nav.top.focus.current, round_.judged) == (chosen, [])
    pad.press("start", then_wait=0.5)
    assert driver.nav.sheets == []


def test_a_button_held_on_one_pad_still_works_on_another(driver, pad):
    pad.hold("leftshoulder")
    round_ = first_card(driver)
    Pad(driver).plug_in().press("leftshoulder")
    assert [record.corner for record in round_.judged] == [Corner.TOP_LEFT]


def test_each_pad_aims_with_its_own_stick(driver, pad):
    round_ = first_card(driver)
    other = Pad(driver).plug_in()
    pad.lean(0.7, 0.7)
    other.press("a")
    assert round_.judged == []
    pad.press("a")
    assert [record.corner for record in round_.judged] == [Corner.BOTTOM_RIGHT]


def test_a_direction_held_on_an_unplugged_pad_stops_repeating(driver, pad, monkeypatch):
    pad.hold("dpdown")
    Pad(driver).plug_in().lean(0.3, 0)
    pad.unplug()
    events = []
    monkeypatch.setattr(driver.nav, "handle", events.append)
    driver.wait(1)
    assert events == []
