"""The desk's stages as a streak grows and breaks."""

import pytest

from tasksorter.diagnostics.tour.rounds import enter, sort_one, sort_until
from tasksorter.rules.cards import Box, Corner
from tasksorter.rules.gear import Loadout
from tasksorter.rules.modes import LevelMode
from tasksorter.views.round.streak.party import StreakStage, stage_of


def streak_of(driver, streak, gear=None):
    round_ = enter(driver, LevelMode(2, seed=7, gear=gear or Loadout()))
    sort_until(driver, round_, lambda: round_.streak >= streak, seconds=0.3)
    driver.wait(1)
    return round_


def showing(driver):
    ornaments = driver.nav.view.party.ornaments
    return {stage for stage in ornaments if any(o.pose.alpha > 0 for o in ornaments[stage])}


def poses(driver):
    view = driver.nav.view
    nodes = [*view.party.walk(), *(tray.shell for tray in view.table.rack.trays.values())]
    return [node.pose[:5] for node in nodes], view.party.rays.amount


def test_every_fifth_card_begins_a_stage():
    assert [stage_of(n) for n in (0, 4, 5, 8, 14, 15, 24, 25, 90)] == [0, 0, 1, 1, 2, 3, 4, 5, 5]


def test_stages_add_up_survive_a_resize_and_all_go_at_a_miss(driver):
    round_ = streak_of(driver, 8)
    assert (showing(driver), driver.nav.view.party.rays.alpha) == ({StreakStage.EYES}, 0)
    sort_until(driver, round_, lambda: round_.streak >= 25, seconds=0.3)
    driver.resize(400, 640)
    driver.wait(1)
    party = driver.nav.view.party
    assert showing(driver) == set(party.ornaments)
    assert party.rays.alpha > 0
    sort_one(driver, round_, right=False, seconds=0)
    driver.wait(1)
    assert (party.stage, showing(driver), party.rays.alpha) == (StreakStage.QUIET, set(), 0)


def test_what_fell_comes_back_to_its_place(driver):
    round_ = streak_of(driver, 5)
    eyes = driver.nav.view.party.ornaments[StreakStage.EYES]
    before = [eye.pose for eye in eyes]
    sort_one(driver, round_, right=False, seconds=0)
    sort_until(driver, round_, lambda: round_.streak >= 5, seconds=0.3)
    driver.wait(1)
    assert [eye.pose for eye in eyes] == before


def test_a_covered_miss_breaks_nothing(driver):
    round_ = streak_of(driver, 5, Loadout(shield="diamond-shield"))
    sort_one(driver, round_, right=False, seconds=0)
    driver.wait(1)
    assert showing(driver) == {StreakStage.EYES}


@pytest.mark.parametrize("calm", [False, True])
def test_a_calm_screen_has_the_same_things_and_they_keep_still(driver, calm):
    driver.configure(calm=calm)
    round_ = streak_of(driver, 25)
    assert showing(driver) == set(driver.nav.view.party.ornaments)
    before = poses(driver)
    driver.wait(0.3)
    assert (poses(driver) == before) is calm
    sort_one(driver, round_, right=False, seconds=0)
    driver.wait(0.3)
    assert (poses(driver)[0][: len(before[0]) - 4] == before[0][:-4]) is calm


def test_hats_stay_on_the_outer_side_of_trays_that_swap(driver):
    streak_of(driver, 15)
    view = driver.nav.view
    rack, middle = view.table.rack, view.table.layout.x
    rack.rearrange(dict(zip(Corner, reversed(Box), strict=True)))
    driver.wait(0.5)
    for hat, tray in zip(view.party.ornaments[StreakStage.HATS], rack.trays.values(), strict=True):
        assert abs(hat.pose.x - middle) > abs(tray.x - middle)
