"""Trying on, buying and wearing."""

import pytest
from pyglet.window import key

from tasksorter.diagnostics.tour.career import become_veteran
from tasksorter.ui import routes


@pytest.fixture
def coins(driver):
    become_veteran(driver.core)
    driver.show(routes.Gear())
    return driver.core.profile.coins


def state(driver):
    return driver.core.profile.gear.pet, driver.core.profile.coins


def double_click(driver, name):
    driver.click(name, 0.2)
    driver.click(name)


def test_a_click_only_tries_on_and_buy_buys(driver, coins):
    double_click(driver, "Hatchling")
    driver.click("Hatchling")
    assert state(driver) == ("duck", coins)
    driver.click("buy")
    assert state(driver) == ("hatchling", coins - 300)
    assert driver.nav.top.focus.find("buy") is None


@pytest.mark.parametrize("device", ["keyboard", "controller"])
def test_a_double_press_neither_buys_nor_takes_off_what_was_bought(driver, pad, coins, device):
    def press_twice():
        for pause in (0.2, 0.7):
            driver.key(key.ENTER) if device == "keyboard" else pad.press("a", then_wait=0)
            driver.wait(pause)

    press_twice()
    assert state(driver) == ("duck", coins)
    press_twice()
    assert state(driver) == ("hatchling", coins - 300)


def test_an_arrow_leads_from_buy_back_to_the_item(driver, pad, coins):
    pad.press("a")
    assert driver.nav.top.focus.current.key == "buy"
    pad.press("dpright")
    assert driver.nav.top.focus.current.key == "hatchling"


def test_a_double_click_puts_owned_gear_on_and_a_later_click_takes_it_off(driver, coins):
    double_click(driver, "Kitten")
    assert state(driver) == ("kitten", coins)
    driver.click("Kitten")
    assert state(driver) == (None, coins)


@pytest.mark.parametrize("then", ["Duck", "Tab: Armour"])
def test_a_try_on_can_be_left_with_nothing_changed(driver, coins, then):
    for name in ("Hatchling", then, "Tab: Pets", "Dragon"):
        driver.click(name)
    assert driver.nav.top.focus.find("buy") is None
    assert state(driver) == ("duck", coins)


def test_what_costs_too_much_can_be_tried_and_buy_says_what_is_lacking(driver):
    driver.show(routes.Gear())
    driver.click("Duck")
    driver.click("buy")
    price = driver.core.catalogue.items["duck"].price
    assert driver.loop.notices.texts == [f"You need {price} more coins."]
    assert state(driver) == (None, 0)
