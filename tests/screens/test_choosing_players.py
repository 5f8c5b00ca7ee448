"""Saying who is playing, and adding, renaming and removing players, by every device."""

import gc
import weakref

import pytest
from pyglet.window import key

from tasksorter.diagnostics.tour.career import veteran
from tasksorter.engine.input.events import Action, Dropped
from tasksorter.engine.labels import Label
from tasksorter.ui import routes


def names(driver):
    return [each.name for each in driver.core.players.all()]


def playing(driver):
    return driver.core.players.at(driver.core.folder).name


def words(driver):
    return {node.text for node in driver.nav.top.root.walk() if isinstance(node, Label)}


def press(driver, *keys):
    for each in keys:
        driver.click(each, 1.2)


@pytest.mark.parametrize(
    ("others", "known", "asks"), [(0, False, False), (1, False, True), (1, True, False)]
)
def test_the_title_asks_only_if_it_must(driver, others, known, asks):
    for _ in range(others):
        driver.core.players.add("Ana")
    driver.show(routes.Title(known))
    driver.key(key.SPACE)
    driver.wait(2)
    assert isinstance(driver.nav.route, routes.Players if asks else routes.Home)


def test_a_second_player_is_added_and_nothing_of_the_first_is_left(driver):
    veteran(driver)
    driver.loop.configure(text_size=150, background="wood", keys={"top-left": key.Z}, music=20)
    driver.loop.configure(language="es")
    driver.core.my_list.add("A secret")
    first = weakref.ref(driver.core.player)
    press(driver, "name", "players", "add")
    driver.type("Ana")
    driver.key(key.ENTER)
    driver.loop.feedback.toast("For Robin")
    driver.wait(0.5)
    driver.key(key.ENTER)  # the new badge has the focus
    driver.wait(1.2)
    driver.wait(0.5)
    press(driver, "no")  # she is offered the Guide Book
    display = driver.loop.display
    assert (playing(driver), driver.widget("players").spoken_value) == ("Ana", "Ana")
    assert (display.look.language, display.background) == ("en", "cork")
    assert (driver.loop.input.bindings.keys, driver.loop.notices.texts) == ({}, [])
    assert (driver.core.my_list.value.tasks, driver.core.settings.music) == ((), 20)
    assert not driver.nav.view.focus.find("daily")
    gc.collect()
    assert first() is None
    press(driver, "players", "player/1")
    assert (display.look.language, driver.core.settings.text_size) == ("es", 150)
    assert driver.widget("daily")


def test_a_refused_name_stays_to_be_mended(driver):
    press(driver, "settings", "tab/sound", "players", "add")
    press(driver, "done")
    assert "A name needs 1 to 40 characters." in words(driver)
    driver.type("robin")
    press(driver, "done")
    assert "There is already a player called Robin." in words(driver)
    driver.type(" B")
    press(driver, "done")
    assert (names(driver), driver.nav.sheets) == (["Robin", "robin B"], [])


def test_a_controller_adds_renames_and_removes(driver, pad):
    def press_on(*keys):
        for each in keys:
            driver.nav.top.focus.move_to(driver.widget(each))
            pad.press("a", then_wait=0.8)

    driver.show(routes.Players())
    press_on("add", "key/10", "key/11")
    pad.press("start", then_wait=0.8)
    assert names(driver) == ["Robin", "Qw"]
    press_on("edit", "player/1", "rename")
    pad.press("x", "x", "start", then_wait=0.8)
    assert (names(driver), driver.core.profile.name) == (["Rob", "Qw"], "Rob")
    press_on("player/2", "remove")
    pad.press("a", then_wait=0.8)  # the focus starts on Cancel
    assert names(driver) == ["Rob", "Qw"]
    press_on("player/2", "remove", "yes")
    assert names(driver) == ["Rob"]
    press_on("player/2", "yes")
    assert names(driver) == ["Rob", "Qw"]


def test_removing_whoever_is_playing_asks_again(driver):
    driver.core.players.add("Ana")
    driver.show(routes.Players(then=routes.Players()))
    press(driver, "player/2", "edit", "player/2", "remove", "yes")
    assert (playing(driver), driver.nav.route.must_choose) == ("Robin", True)


def test_a_player_whom_another_program_removed_cannot_be_chosen(driver):
    ana = driver.core.players.add("Ana")
    driver.show(routes.Players())
    driver.core.players.remove(ana)
    press(driver, "player/2")
    assert driver.loop.notices.texts == ["Ana is no longer on this computer."]
    assert (playing(driver), driver.nav.view.focus.find("player/2")) == ("Robin", None)


def test_a_class_is_paged_in_the_order_of_the_alphabet(driver):
    pupils = [f"{'eÉ'[number % 2]}{number:02}" for number in range(36)]
    for name in reversed(pupils):
        driver.core.players.add(name)
    driver.show(routes.Players(must_choose=True))
    shown = []
    for _ in range(4):
        shown += [w.spoken_name for w in driver.nav.view.focus.widgets if "player/" in w.key]
        driver.act(Action.PAGE_ON)
    assert shown == [*pupils, "Robin"]


@pytest.mark.parametrize("route", [routes.Title(), routes.Players(must_choose=True)])
def test_a_dropped_file_waits_to_hear_whose_it_is(driver, tmp_path, route):
    (file := tmp_path / "todo.txt").write_text("Feed the cat\n")
    driver.core.players.add("Ana")
    driver.show(route)
    driver.loop.handle(Dropped((file,)))
    driver.wait(1.5)
    press(driver, "player/2")
    assert (playing(driver), driver.nav.route) == ("Ana", routes.Bring((file,)))
