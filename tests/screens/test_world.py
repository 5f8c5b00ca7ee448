"""Home, the map, the shop, the results and the settings, worked as a player would."""

import pytest
from pyglet.window import key

from tasksorter.diagnostics.tour.career import (
    FAIR,
    GUESSER,
    STAR,
    become_master,
    become_veteran,
    play_through,
)
from tasksorter.diagnostics.tour.rounds import enter, sort_one
from tasksorter.engine.input.events import Action, Edit, Touch, Typed
from tasksorter.rules.cards import Corner
from tasksorter.rules.modes import DailyMode, RushMode
from tasksorter.rules.profile import Profile
from tasksorter.ui import routes


def test_locked_things_say_what_opens_them(driver):
    driver.show(routes.Map())
    for name in ("Office", "Level 4", "Rush"):
        driver.click(name, 0)
    assert driver.loop.notices.texts == [f"Pass Level {n} first." for n in (2, 3, 4)]


def test_the_map_leads_to_another_pack_and_to_rush(driver):
    become_master(driver.core)
    driver.show(routes.Map())
    driver.click("PLAY")
    assert isinstance(driver.nav.route.mode, RushMode)
    driver.show(routes.Map())
    driver.act(Action.PAGE_ON)
    driver.click("PLAY")
    assert (driver.nav.route.mode.pack, driver.nav.route.mode.level) == ("office", 1)


def test_the_hero_is_named_by_typing_and_by_the_on_screen_keys(driver, pad):
    driver.show(routes.Gear())
    driver.click("Name")
    for _ in "Robin":
        driver.loop.handle(Edit.BACKSPACE)
    driver.loop.handle(Typed("Zoë"))
    driver.key(key.ENTER)
    assert driver.core.profile.name == "Zoë"
    pad.press("a", then_wait=0.5)
    pad.press("x", "dpright", "dpright", "a", "start")
    assert driver.core.profile.name == "Zoe"


@pytest.mark.parametrize("answer", ["enter", "escape", "outside", "Close", "Delete everything"])
def test_only_the_red_button_resets(driver, answer):
    become_veteran(driver.core)
    for name in ("Settings", "Tab: Sound and play", "Reset…"):
        driver.click(name)
    if answer in ("enter", "escape"):
        driver.key(key.ENTER if answer == "enter" else key.ESCAPE)
    elif answer == "outside":
        driver.point(Touch.DOWN, 5, 5)
    else:
        driver.click(answer)
    emptied = driver.core.profile.levels == Profile().levels
    assert emptied == (answer == "Delete everything")
    assert emptied == (driver.core.player.progress.offline_records.value.boards == {})


def test_crackle_guard_is_kept_and_reaches_the_speaker(driver, monkeypatch):
    asked = []
    monkeypatch.setattr(driver.loop.feedback.speaker, "set_long_buffer", asked.append)
    for name in ("Settings", "Tab: Sound and play", "Crackle guard: On"):
        driver.click(name)
    assert driver.core.settings.crackle_guard
    driver.click("Crackle guard: Off")
    assert asked == [True, False]


def test_a_rebound_key_sorts_and_its_old_key_does_not(driver):
    for name in ("Settings", "Tab: Controls", "Top left key"):
        driver.click(name)
    driver.key(key._1)  # the teammates' keys cannot be had
    driver.key(key.J)
    round_ = enter(driver, driver.core.level_mode(2))
    driver.wait(0.4)
    for symbol in (key.Q, key._1):
        driver.key(symbol)
    assert round_.judged == []
    driver.key(key.J)
    assert round_.judged[0].corner is Corner.TOP_LEFT


def test_every_background_draws_differently(driver):
    driver.click("Settings")
    corners = set()
    for name in ("Wood Desk", "Cutting Mat", "Chalkboard", "Cork Board"):
        driver.click(name)
        corners.add(driver.loop.display.canvas.screenshot().crop((0, 300, 60, 400)).tobytes())
    assert len(corners) == 4


def test_the_results_can_be_skipped_and_pay_nothing_more(driver):
    play_through(driver.core, driver.core.level_mode(1), STAR)  # so that nothing is celebrated
    driver.show(play_through(driver.core, driver.core.level_mode(1), FAIR), 0.1)
    saved = driver.core.profile
    driver.key(key.ENTER)
    driver.wait(0.3)
    driver.key(key.ENTER)
    driver.wait(1)
    assert driver.nav.route.mode.level == 2
    assert driver.core.profile == saved


def test_practice_deals_the_missed_cards_and_returns_to_the_results(driver):
    results = play_through(driver.core, driver.core.level_mode(1), GUESSER)
    driver.show(results, 5)
    driver.click("missed")
    driver.click("practise")
    missed = {record.hand.card for record in results.run.round.judged if not record.right}
    round_ = driver.nav.view.run.round
    while not round_.finished:
        driver.key(key.ENTER)
        sort_one(driver, round_, right=bool(round_.judged), seconds=0.3)
        driver.wait(0.6)
    assert {record.hand.card for record in round_.judged if record.right} == missed
    assert (
        driver.core.player.history.learner.attempts
        == len(results.run.round.judged) + len(missed) + 1
    )
    driver.wait(2)
    driver.click("DONE")
    assert driver.nav.route.run is results.run


def test_the_dailys_summary_is_copied_without_its_cards(driver):
    become_veteran(driver.core)
    results = play_through(driver.core, DailyMode(driver.core.today()), FAIR)
    driver.show(results, 12)
    driver.click("Share")
    summary = driver.loop.display.window.read_clipboard()
    assert "Task Sorter" in summary
    assert not any(record.hand.card.text in summary for record in results.run.round.judged)


def test_a_watched_replay_ends_as_it_did_and_earns_nothing(driver):
    played = play_through(driver.core, driver.core.level_mode(1), FAIR).run
    saved = driver.core.profile
    driver.show(routes.Watch(played.recording()))
    driver.wait_for(lambda: isinstance(driver.nav.route, routes.Results), "the results")
    assert driver.nav.route.run.round.score == played.round.score
    assert driver.core.profile == saved
