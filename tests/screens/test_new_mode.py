"""The screens show a mode that they have never heard of."""

from dataclasses import replace

import pytest

from support.screens import shown
from support.toy_mode import SprintMode, registered
from tasksorter.diagnostics.tour.career import STAR, become_master, play_through
from tasksorter.diagnostics.tour.rounds import enter, sort_until
from tasksorter.rules.modes import RushMode
from tasksorter.ui import routes
from tasksorter.ui.modes import MODE_UI, ModeUi
from tasksorter.views.sheets.trophies import open_boards

SPRINT = SprintMode(seed=5, length=4)


@pytest.fixture(autouse=True)
def _registered():
    with registered():
        yield


def test_it_is_played_to_its_results_and_again(driver):
    round_ = enter(driver, SPRINT)
    assert "SPRINT" in shown(driver)
    sort_until(driver, round_, lambda: False, seconds=0.6)
    driver.wait_for(lambda: isinstance(driver.nav.route, routes.Results), "the results")
    driver.wait_for(lambda: not driver.nav.view.sequence.running, "the buttons")
    driver.wait(0.5)
    assert {"Sprint", "AGAIN", "Home"} <= set(shown(driver))
    assert SPRINT.best(driver.core.profile).score == round_.score
    driver.click("again")
    again = driver.nav.route.mode
    assert again.seed != SPRINT.seed
    assert replace(again, seed=SPRINT.seed) == SPRINT


def test_its_leaderboard_shows_its_own_best_and_never_rushs(driver):
    become_master(driver.core)
    assert play_through(driver.core, RushMode(1), STAR).settlement.profile.rush
    open_boards(driver.context, [SPRINT])
    driver.wait(0.6)
    assert "None yet" in shown(driver)
    driver.nav.top.close()
    play_through(driver.core, SPRINT, STAR)
    open_boards(driver.context, [SPRINT])
    driver.wait(0.6)
    assert f"{SPRINT.best(driver.core.profile).score:,}" in shown(driver)


def test_a_line_in_the_table_gives_it_a_name_a_tune_and_a_way_back(driver, monkeypatch):
    class SprintUi(ModeUi):
        tune = "rush"

        def heading(self):
            return f"{self.mode.length} cards", "The Dash"

        def back(self):
            return "Gear", routes.Gear()

    monkeypatch.setitem(MODE_UI, SprintMode, SprintUi)
    enter(driver, SPRINT)
    assert ("THE DASH" in shown(driver), driver.nav.view.tune) == (True, "rush")
    driver.show(replace(play_through(driver.core, SPRINT, STAR), seen_before=True))
    assert {"4 CARDS", "The Dash"} <= set(shown(driver))
    driver.click("back")
    assert driver.nav.route == routes.Gear()
