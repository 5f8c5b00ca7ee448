"""Images outlast their view, and the next view's are loaded before the player asks for it."""

import time
from dataclasses import replace

import pytest

from tasksorter.diagnostics.tour import career
from tasksorter.diagnostics.tour.rounds import enter, sort_until
from tasksorter.engine import art, glyphs
from tasksorter.engine.atlas import Atlas
from tasksorter.engine.nodes import Node
from tasksorter.ui import routes
from tasksorter.ui.look_ahead import LookAhead


@pytest.fixture
def loads(driver, monkeypatch):
    """The names of the drawings that are decoded, starting from an empty atlas."""
    display, names, load = driver.loop.display, [], art.load
    atlas = Atlas(display.window.ctx, display.stage.pixels_per_unit)
    monkeypatch.setattr("tasksorter.engine.canvas.atlas_for", lambda *_: atlas)
    monkeypatch.setattr(art, "load", lambda name, *rest: names.append(name) or load(name, *rest))
    yield names
    atlas.release()


def test_a_second_visit_loads_nothing(driver, loads):
    for route in (routes.Map(), routes.Gear()):
        driver.show(route, 0)
    assert loads
    loads.clear()
    driver.show(routes.Map(), 0)
    assert loads == []


def test_a_level_is_loaded_while_the_player_looks_at_the_map(driver, loads):
    loop = driver.loop
    loop.look_ahead = LookAhead(driver.nav, loop.display, loop.unseen_view)
    driver.show(routes.Map(), 0.5)
    while not loop.display.canvas.atlas.upload_ahead(1):
        time.sleep(0.01)
    assert "hud/timer" in loads
    loads.clear()
    driver.click("play", 0.3)
    assert isinstance(driver.nav.route, routes.Play)
    assert loads == []


def test_the_wipe_stays_shut_and_takes_no_press_until_the_images_are_there(driver, loads):
    canvas, driver.nav.loading_seconds = driver.loop.display.canvas, -1
    driver.nav.go(routes.Gear())
    driver.wait(1)
    canvas.draw()
    driver.click("back", 0)
    assert (canvas.wipe, driver.nav.leaving) == (1, True)
    driver.nav.loading_seconds = 1
    while canvas.loading:
        driver.frame()
    driver.wait(1)
    assert (canvas.wipe, driver.nav.route) == (0, routes.Gear())


@pytest.mark.parametrize("veteran", [False, True])
def test_building_a_view_unseen_does_nothing_else(driver, monkeypatch, veteran):
    canvas, core, done = driver.loop.display.canvas, driver.core, []

    def check():
        following = driver.nav.view.leads_to()
        before = core.profile, core.settings, replace(canvas.grading), driver.nav.view
        with monkeypatch.context() as patch:
            for owner, names in (
                (driver.nav, ("open", "go", "rebuild")),
                (driver.loop.feedback, ("play", "toast")),
                (driver.loop.feedback.speaker, ("play", "set_tune")),
                (canvas.particles, ("emit",)),
                (core, ("commit",)),
            ):
                for name in names:
                    patch.setattr(owner, name, lambda *_, name=name, **__: done.append(name))
            for route in following:
                driver.loop.unseen_view(route).mount(Node())
                assert done == [], route
        assert following
        assert (core.profile, core.settings, canvas.grading, driver.nav.view) == before

    if veteran:
        career.become_veteran(core)
    driver.show(routes.Title(), 2)
    check()
    for route in (routes.Home(), routes.Map(), routes.Bosses(), routes.FaceOff(1)):
        driver.show(route, 0)
        check()
    sort_until(driver, enter(driver, core.boss_mode(1)), lambda: False, seconds=0.3)
    check()


def test_no_frame_of_a_round_draws_more_than_two_new_letters(driver):
    round_ = enter(driver, driver.core.level_mode(2, seed=7))
    canvas, frame, most = driver.loop.display.canvas, driver.frame, []

    def counted(_=None):
        drawn = glyphs._glyph.cache_info().misses
        frame(1 / 60)
        canvas.settle()
        most.append(glyphs._glyph.cache_info().misses - drawn)

    canvas.settle()
    glyphs._glyph.cache_clear()
    driver.frame = counted
    sort_until(driver, round_, lambda: len(round_.judged) > 5, seconds=2)
    assert 0 < max(most) <= 2
