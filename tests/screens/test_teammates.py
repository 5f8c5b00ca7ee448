"""Handing a job over, by each device."""

import pytest
from pyglet.window import key

from tasksorter.diagnostics.tour.rounds import raise_letter, sort_one, sort_until
from tasksorter.engine.input.events import Touch
from tasksorter.rules.facts import TEAMMATES_LESSON


def pick(driver, pad, device, seat):
    if device == "mouse":
        teammate = driver.nav.view.team.seats[seat]
        driver.point(Touch.DOWN, teammate.x, teammate.y - 60)
    elif device == "keyboard":
        driver.key(key._1 + seat)
    else:
        pad.press(("dpleft", "dpup", "dpdown", "dpright")[seat])


def right_seat(round_):
    return round_.spec.skills.index(round_.letter.card.skill)


@pytest.mark.parametrize("device", ["mouse", "keyboard", "controller"])
def test_a_pick_hands_over_and_never_sorts(driver, pad, device):
    round_ = raise_letter("office", driver)
    hand, score = round_.hand, round_.score
    pick(driver, pad, device, right_seat(round_))
    assert round_.score == score + 50 * round_.streak
    for seat in range(4):  # with no letter, too
        pick(driver, pad, device, seat)
    assert round_.hand is hand
    assert len(round_.handed_over) == 1


def test_time_waits_for_the_first_letter_only_and_the_lesson_is_remembered(driver, pad):
    round_ = raise_letter("office", driver)
    driver.wait(2)
    pick(driver, pad, "keyboard", right_seat(round_))
    assert TEAMMATES_LESSON in driver.core.profile.seen
    sort_one(driver, round_)
    sort_until(driver, round_, lambda: round_.letter)
    driver.wait(1.6)
    assert round_.letter is None


def test_a_lesson_that_is_ignored_lets_time_go_on(driver):
    round_ = raise_letter("office", driver)
    driver.wait(6)
    assert (round_.letter, driver.nav.sheets) == (None, [])
    assert TEAMMATES_LESSON not in driver.core.profile.seen
