"""Cards reach the history as they are judged, so a closed window loses none."""

from support.histories import attempts, stored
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


def test_practice_is_remembered_without_the_time_spent_reading_a_reason(driver):
    card = driver.core.catalogue.packs["office"].cards[0]
    driver.show(routes.Practice((card,), routes.Home(), "office"), 0.1)
    round_ = driver.nav.view.run.round
    sort_one(driver, round_, right=False, seconds=0.4)
    driver.wait(3)
    driver.click("next", 0)
    sort_one(driver, round_, seconds=0.4)
    rows = [(r["pack"], r["card"], r["mode"], r["ms"] < 1000) for r in stored(driver.core)]
    assert rows == [("office", card.id, "practice", True)] * 2


def test_a_history_that_arrives_late_reaches_how_i_sort(driver):
    driver.show(routes.HowISort(), 0.1)
    driver.core.player.history.add(attempts("late"))
    driver.wait(0.1)
    assert driver.widget("train-it")
