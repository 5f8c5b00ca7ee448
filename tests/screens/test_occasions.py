"""Milestones are celebrated once, and the report says what the next star needs."""

from dataclasses import replace

import pytest

from tasksorter.diagnostics.bots import corner_for
from tasksorter.diagnostics.tour.career import FAIR, STAR, become_veteran, play_through
from tasksorter.engine.input.events import Action
from tasksorter.engine.labels import Label
from tasksorter.rules.cards import CRACK
from tasksorter.rules.milestones import Opened, PackFinished, Promoted
from tasksorter.rules.modes import LevelMode
from tasksorter.rules.outcome import Grade, grade_for, round_outcome
from tasksorter.ui import routes
from tasksorter.views.results.occasion import OccasionSheet


def words(driver):
    nodes = driver.nav.top.root.walk(visible_only=True)
    return {node.text for node in nodes if isinstance(node, Label)}


def read_the_last_report(driver):
    become_veteran(driver.core)
    driver.show(play_through(driver.core, driver.core.level_mode(4), STAR), 0)
    driver.act(Action.CONFIRM)
    driver.wait(1)
    assert not driver.nav.sheets


def test_each_milestone_is_reached_once(driver):
    core = driver.core

    def reached(level):
        return play_through(core, core.level_mode(level), STAR).settlement.milestones

    _, sorter, organiser, pro, master = map(Promoted, core.catalogue.ranks)
    assert [reached(level) for level in (1, 1, 2, 3, 4, 4)] == [
        (Opened(("daily", "training", "boss"), ()), sorter),
        (),
        (Opened(("crunch",), ("office",)), organiser),
        (pro,),
        (PackFinished("day-to-day"), Opened(("rush",), ()), master),
        (),
    ]


def test_every_device_goes_on_to_where_the_player_was_going(driver, pad):
    read_the_last_report(driver)
    driver.click("home")
    assert "Day to Day complete!" in words(driver)
    driver.click("onward", 0.1)
    assert {"Unlocked!", "Rush"} <= words(driver)
    driver.act(Action.CONFIRM)
    assert {"New rank!", "Pro"} <= words(driver)
    pad.press("a", then_wait=0.8)
    assert driver.nav.route == routes.Home()


def test_a_single_milestone_is_not_numbered(driver):
    driver.show(routes.Home(), 0)
    driver.nav.open(OccasionSheet(driver.nav.view.context, [Opened(("rush",), ())], lambda: None))
    driver.wait_for_sheet()
    assert "GREAT" in words(driver)
    assert "1/1" not in words(driver)


@pytest.mark.parametrize("seen_before", [False, True], ids=["early", "after practice"])
def test_leaving_with_back_still_celebrates_and_back_again_skips_them_all(driver, seen_before):
    results = play_through(driver.core, driver.core.level_mode(1), STAR)
    driver.show(replace(results, seen_before=seen_before), 0.1)
    driver.act(Action.BACK)
    driver.wait_for_sheet()
    assert isinstance(driver.nav.top, OccasionSheet)
    driver.act(Action.BACK)
    driver.wait(0.8)
    assert (driver.nav.route, driver.nav.sheets) == (routes.Home(), [])


def test_the_report_counts_burnt_cards_and_says_what_a_perfect_is(driver):
    run = driver.core.start(LevelMode(3, seed=7))
    round_ = run.round
    while not round_.finished:
        round_.advance(at_ms := round_.now_ms + 1000)
        if (hand := round_.hand) and hand.burns_ms is None:
            round_.apply(at_ms, CRACK if hand.cracks_left else corner_for(hand, right=True))
    driver.show(routes.Results(run, None, seen_before=True), 0)
    lines = [getattr(node, "text", "") for node in driver.nav.view.root.walk()]
    burnt = sum(record.hand.burns_ms is not None for record in round_.judged)
    assert lines[lines.index("BURNT") + 1] == str(burnt)
    assert lines[lines.index("PERFECTS") + 1] == "within 1.2 s"


@pytest.mark.parametrize("right_percent", [78, 90, 100])
def test_what_the_next_star_needs_would_earn_it(driver, right_percent):
    bot = replace(FAIR, right_percent=right_percent)
    results = play_through(driver.core, driver.core.level_mode(2, seed=7), bot)
    outcome = round_outcome(results.run.round)
    driver.show(replace(results, seen_before=True), 0)
    told = [line for line in words(driver) if line.startswith("Next star")]
    assert len(told) == (outcome.grade is not Grade.S)
    if told:
        percent, streak = outcome.next_star
        assert grade_for(percent, 100, streak).stars == outcome.stars + 1
        assert (f"{percent}%" in told[0]) == (outcome.accuracy_percent < percent)


def test_the_buttons_work_while_later_rewards_are_still_landing(driver):
    driver.show(play_through(driver.core, driver.core.level_mode(1, seed=7), STAR), 0)
    driver.wait_for(lambda: driver.nav.view.is_settled, "the buttons")
    cards = driver.widget("rewards").face.children
    assert 0 < sum(card.visible for card in cards) < len(cards)
    driver.wait(1.1 * len(cards))
    assert all(card.visible for card in cards)
