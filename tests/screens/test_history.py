"""Cards reach the history as they are judged, so a closed window loses none."""

from support.histories import stored
from tasksorter.diagnostics.tour.rounds import enter, sort_one
from tasksorter.diagnostics.tour.stand_in import StandIn
from tasksorter.ui import routes


def test_a_round_and_a_duel_are_remembered_card_by_card(driver):
    core = driver.core
    round_ = enter(driver, core.level_mode(2, "office", seed=7))
    sort_one(driver, round_)
    assert [(row["pack"], row["mode"]) for row in stored(core)] == [("office", "level")]
    driver.show(routes.Home(), 0)
    server = StandIn(driver).sign_in()
    server.pair_next()
    core.online.lobby.queue()
    run = server.begin_bout(now_ms=0)
    driver.show(routes.PlayDuel(run), 0.1)
    sort_one(driver, run.round)
    assert [row["mode"] for row in stored(core)] == ["level", "duel"]
