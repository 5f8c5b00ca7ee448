"""Milestones are celebrated once, and the report says what the next star needs."""

from dataclasses import replace

import pytest

from tasksorter.diagnostics.tour.career import FAIR, STAR, become_veteran, play_through
from tasksorter.engine.input.events import Action
from tasksorter.engine.labels import Label
from tasksorter.rules.milestones import Opened, PackFinished, Promoted
from tasksorter.rules.outcome import Grade, grade_for, round_outcome
from tasksorter.views.results.occasion import OccasionSheet


def words(driver):
    nodes = driver.nav.top.root.walk(visible_only=True)
    return {node.text for node in nodes if isinstance(node, Label)}


def finish_the_pack(driver):
    become_veteran(driver.core)
    driver.show(play_through(driver.core, driver.core.level_mode(4), STAR), 0)
    driver.act(Action.CONFIRM)
    driver.frame()
    driver.wait_for_sheet()


def test_each_milestone_is_reached_once(driver):
    core = driver.core

    def reached(level):
        return play_through(core, core.level_mode(level), STAR).settlement.milestones

    _, sorter, organiser, pro, master = map(Promoted, core.catalogue.ranks)
    assert [reached(level) for level in (1, 1, 2, 3, 4, 4)] == [
        (Opened(("daily", "training"), ()), sorter),
        (),
        (Opened(("crunch",), ("office",)), organiser),
        (pro,),
        (PackFinished("day-to-day"), Opened(("rush",), ()), master),
        (),
    ]


def test_every_device_goes_on_and_the_report_comes_back(driver, pad):
    finish_the_pack(driver)
    assert "Day to Day complete!" in words(driver)
    driver.click("onward", 0.1)
    assert {"Unlocked!", "Rush"} <= words(driver)
    driver.act(Action.CONFIRM)
    assert {"New rank!", "Pro"} <= words(driver)
    pad.press("a", then_wait=0.5)
    assert "Report card" in words(driver)


def test_back_skips_them_all_and_a_rebuild_does_not_bring_them_back(driver):
    finish_the_pack(driver)
    assert isinstance(driver.nav.top, OccasionSheet)
    driver.act(Action.BACK)
    driver.nav.rebuild()
    driver.wait(0.2)
    assert not driver.nav.sheets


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
