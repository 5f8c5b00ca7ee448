"""Choosing a hero, and the pets at home."""

import pytest
from pyglet.window import key

from tasksorter.content.heroes import hero_names
from tasksorter.diagnostics.tour.career import STAR, collector, play_through
from tasksorter.engine import art
from tasksorter.engine.pictures import Picture
from tasksorter.rules.facts import HeroChosen
from tasksorter.ui import routes
from tasksorter.ui.props.characters import FIRST_HERO


def drawn(driver, start):
    nodes = driver.nav.top.root.walk(visible_only=True)
    return {n.name for n in nodes if isinstance(n, Picture) and n.name.startswith(start)}


def heroes_shown(driver):
    return {name.partition("/")[0].removeprefix("hero-") for name in drawn(driver, "hero-")}


def test_each_device_chooses_a_hero(driver, pad):
    driver.click("name")
    driver.click("hero/racer")
    assert driver.core.profile.hero == "racer"
    driver.key(key.LEFT)
    driver.key(key.ENTER)
    assert driver.core.profile.hero == "inventor"
    pad.press("dpdown", "a", "b", then_wait=0.3)
    assert heroes_shown(driver) == {driver.core.profile.hero} == {"baker"}


def test_the_chosen_hero_is_the_one_everywhere(driver):
    core = driver.core
    core.commit(HeroChosen("stargazer"))
    places = [routes.HowISort(), routes.Map(), routes.FaceOff(1), routes.RelayMenu()]
    for route in (*places, routes.Play(core.level_mode(1)), routes.Play(core.boss_mode(1))):
        driver.show(route, 0)
        assert heroes_shown(driver) == {"stargazer"}, route
    driver.show(play_through(core, core.level_mode(1), STAR), 0)
    assert heroes_shown(driver) == {"stargazer"}


def test_a_hero_of_a_later_version_is_kept_and_the_first_is_drawn(driver):
    driver.core.commit(HeroChosen("astronaut"))
    driver.show(routes.Home(), 0)
    assert (driver.core.profile.hero, heroes_shown(driver)) == ("astronaut", {FIRST_HERO})


@pytest.mark.parametrize("who", hero_names())
def test_a_hero_has_every_drawing_and_anchor_that_the_first_has(who):
    def parts(folder):
        names = art.names_in(folder)
        return {name.partition("/")[2]: set(art.drawing(name).anchors) for name in names}

    assert parts(f"hero-{who}") == parts(f"hero-{FIRST_HERO}")


def test_every_owned_pet_is_at_home(driver):
    collector(driver)
    driver.show(routes.Home(), 0)
    pets = {f"pets/{i.id}" for i in driver.core.catalogue.items.values() if i.slot == "pet"}
    assert drawn(driver, "pets/") == pets
