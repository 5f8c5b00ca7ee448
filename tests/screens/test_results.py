"""The report adds up, and its buttons go where they say."""

from dataclasses import replace

import pytest

from tasksorter.diagnostics.tour.career import GUESSER, STAR, become_veteran, play_through
from tasksorter.diagnostics.tour.rounds import enter, sort_one
from tasksorter.engine.input.events import Action
from tasksorter.engine.labels import Figure, Label
from tasksorter.rules.modes import BossMode, DailyMode, LevelMode, RushMode
from tasksorter.ui import routes


def show(driver, results):
    driver.show(replace(results, seen_before=True), 0.1)


def written(driver):
    nodes = driver.nav.view.root.walk(visible_only=True)
    return [node.text for node in nodes if isinstance(node, Label | Figure)]


def test_the_report_counts_the_cards_that_blew_away_or_were_never_reached(driver):
    round_ = enter(driver, driver.core.level_mode(2, seed=7))
    for right in (True, False):
        sort_one(driver, round_, right=right, seconds=0.3)
    run = driver.nav.view.run
    round_.advance(round_.spec.clock_ms)
    show(driver, routes.Results(run, None))
    words = written(driver)
    assert {"1/10", "6 missed", "A card left to blow away is a miss."} <= set(words)
    assert [words[words.index(name) + 1] for name in ("BLEW AWAY", "NEVER REACHED")] == ["5", "3"]


def test_right_covered_and_missed_cards_add_up(driver):
    become_veteran(driver.core)
    masher = replace(GUESSER, mean_ms=300, spread_ms=20)  # meets some cards twice
    results = play_through(driver.core, driver.core.level_mode(4), masher)
    show(driver, results)
    missed = [record.hand.card for record in results.run.round.judged if not record.right]
    assert len(set(missed)) < len(missed)
    assert {"RIGHT (2 COVERED)", f"{len(missed)} missed"} <= set(written(driver))
    assert "NEVER REACHED" not in written(driver)


@pytest.mark.parametrize(
    ("played", "button", "reached"),
    [
        (LevelMode(1, 0), "next", LevelMode(2, 0)),
        (LevelMode(1, 0, "office"), "next", LevelMode(2, 0, "office")),
        (LevelMode(4, 0), "next", RushMode(0)),
        (LevelMode(1, 0), "again", LevelMode(1, 0)),
        (LevelMode(1, 0), "back", routes.Map(level=1)),
        (BossMode(1, 0), "next", routes.FaceOff(2)),
        (BossMode(1, 0), "again", routes.FaceOff(1)),
        (BossMode(1, 0), "back", routes.Bosses(1)),
        (BossMode(1, 0), "home", routes.Home()),
    ],
)
def test_a_button_goes_where_it_says(driver, played, button, reached):
    become_veteran(driver.core)
    show(driver, play_through(driver.core, played, STAR))
    driver.click(button, 0.4)
    if driver.nav.sheets:  # the end of the pack is celebrated on the way
        driver.act(Action.BACK)
        driver.wait(0.4)
    route = driver.nav.route
    if isinstance(route, routes.Play):
        route = replace(route.mode, seed=0)
        assert driver.core.is_open(route)
    if isinstance(reached, LevelMode):
        reached = replace(reached, gear=driver.core.profile.gear)
    assert route == reached


def test_a_watched_round_offers_to_replay_and_not_to_retry(driver):
    recording = play_through(driver.core, DailyMode(driver.core.today()), GUESSER).run.recording()
    driver.show(routes.Watch(recording), 0)
    show(driver, routes.Results(driver.nav.view.run, None))
    driver.click("again", 0.4)
    assert driver.nav.route == routes.Watch(recording)
