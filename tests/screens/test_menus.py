"""The pause's settings, quitting, notices and the reset's warning."""

from dataclasses import fields

from pyglet.window import key

from tasksorter.diagnostics.tour.career import STAR, become_veteran, play_through
from tasksorter.diagnostics.tour.rounds import enter
from tasksorter.engine.input.events import Action
from tasksorter.engine.labels import Label
from tasksorter.rules.profile import Profile
from tasksorter.ui import routes
from tasksorter.views.sheets.pause import PauseSheet

NAMED_BY_RESET = {
    "Stars": {"levels"},
    "Coins": {"coins"},
    "Gear and tools": {"owned", "gear"},
    "Badges": {"badges", "totals", "peaks"},
    "Bosses": {"bosses"},
    "Streak": {"dailies"},
    "Relay levels": {"relay"},
    "Sites": {"sites"},
    "Every best score": {"rush", "bests"},
    "Missions, history": {"missions", "missions_drawn", "missions_finished", "rerolled_on"},
    "Your hero": {"name", "hero"},
}


def words(root):
    return [node.text for node in root.walk(visible_only=True) if isinstance(node, Label)]


def pause(driver):
    round_ = enter(driver, driver.core.level_mode(2))
    driver.act(Action.PAUSE)
    driver.wait(0.6)
    return round_


def test_the_pause_sets_the_volume(driver, pad):
    pause(driver)
    before = driver.core.settings
    pad.press("dpdown", "dpdown", "dpleft", "dpdown", "dpright")
    after = driver.core.settings
    assert (after.music, after.effects) == (before.music - 10, before.effects + 10)


def test_settings_changed_in_the_pause_reach_the_round_and_cost_it_no_time(driver):
    round_ = pause(driver)
    paused_at = round_.now_ms
    for name in ("Settings", "Tab: Sound and play", "Music"):
        driver.click(name)
    driver.key(key.LEFT)
    assert not any(map(driver.nav.top.focus.find, ("reset", "tab/account")))
    for name in ("Tab: Controls", "Top left key"):
        driver.click(name)
    driver.key(key.J)
    driver.wait(0.5)
    driver.click("Close")
    assert isinstance(driver.nav.top, PauseSheet)
    assert driver.widget("Music").value == driver.core.settings.music == 50
    assert "J" in words(driver.nav.view.table)
    assert not driver.nav.view.table.dealer.card.visible
    assert round_.now_ms == paused_at


def test_home_can_be_quit_by_mouse(driver, monkeypatch):
    quits = []
    monkeypatch.setattr(
        driver.loop.display.window, "ask_to_close", lambda: quits.append(driver.nav.route)
    )
    driver.click("Quit")
    assert quits == []
    driver.click("yes")
    assert quits == [routes.Home()]


def test_a_notice_runs_its_time_once_across_screens(driver):
    driver.loop.feedback.toast("Once")
    driver.loop.feedback.toast("Then this")
    driver.wait(1)
    for route in (routes.Map(), routes.Gear()):
        driver.show(route, 0)
        assert words(driver.loop.display.canvas.overlay.root) == ["Once"]
        driver.wait(0.5)
    driver.wait(0.7)
    assert words(driver.loop.display.canvas.overlay.root) == ["Then this"]


def test_reset_names_every_part_of_the_progress(driver):
    become_veteran(driver.core)
    play_through(driver.core, driver.core.level_mode(1, "office"), STAR)
    for name in ("Settings", "Tab: Sound and play", "Reset…"):
        driver.click(name)
    lines = words(driver.nav.top.root)
    named = {part for line in lines for part in NAMED_BY_RESET.get(line.split(":")[0], ())}
    assert {field.name for field in fields(Profile)} - named == {"goals_news", "seen"}
    assert f"Stars: {driver.core.profile.stars() + 3}" in lines
