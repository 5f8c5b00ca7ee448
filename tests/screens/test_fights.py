"""How a boss moves and throws."""

import pytest

from tasksorter.diagnostics.tour.career import become_veteran
from tasksorter.diagnostics.tour.rounds import enter, sort_one
from tasksorter.rules.modes import BossMode
from tasksorter.ui import feel
from tasksorter.ui.props.boss_figure import BossFigure
from tasksorter.views.round.health import HealthBar
from tasksorter.views.round.looming import LoomingBoss
from tasksorter.views.round.volley import Volley


def fight(driver, number):
    become_veteran(driver.core, bosses=number - 1)
    enter(driver, BossMode(number, seed=7))
    return driver.nav.view.run.game


def find(driver, kind):
    return next(node for node in driver.nav.view.root.walk() if isinstance(node, kind))


def showing(driver, name):
    nodes = driver.nav.view.root.walk()
    return [node for node in nodes if getattr(node, "name", "") == name and node.pose.alpha > 0]


@pytest.mark.parametrize(("calm", "least", "most"), [(False, 6, 12), (True, 1, 4)])
def test_a_boss_rears_back_with_its_shot_as_it_winds_up(driver, calm, least, most):
    driver.configure(calm=calm)
    game, boss = fight(driver, 1), find(driver, LoomingBoss)
    resting = boss.figure.pose.angle
    assert not boss.shot.visible
    driver.wait_for(lambda: game.wind_up > 0.95, "the wind-up")
    assert boss.shot.visible
    assert least < boss.figure.pose.angle - resting < most


def test_a_shot_flies_under_the_card_and_hurts_when_it_lands(driver):
    game = fight(driver, 4)
    volley, bar = find(driver, Volley), find(driver, HealthBar)
    order = list(driver.nav.view.root.walk())
    assert order.index(volley) < order.index(driver.nav.view.table.dealer)
    driver.wait_for(lambda: game.health < game.full_health, "a blow")
    [shot] = [shot for shot in volley.children if shot.visible]
    assert (shot.name, bar._figure.text) == ("bosses/dan-shot", str(game.full_health))
    driver.wait(feel.BOSS_THROW + 0.1)
    assert (shot.visible, bar._figure.text) == (False, str(game.health))


def test_a_hit_knocks_a_boss_back_and_leaves_it_smaller(driver):
    game, boss = fight(driver, 1), find(driver, LoomingBoss)
    before = boss.figure.pose
    sort_one(driver, game.round, seconds=0.4)
    driver.wait(0.1)
    assert boss.figure.pose.angle > before.angle + 5
    driver.wait(feel.BOSS_REEL)
    assert boss.figure.pose.angle == pytest.approx(before.angle, abs=0.01)
    assert boss.figure.pose.scale_x < before.scale_x


def test_a_boss_flashes_at_most_once_a_second(driver):
    game, picture = fight(driver, 4), find(driver, BossFigure).body.children[0]
    flashed = []
    for _ in range(4):
        sort_one(driver, game.round, seconds=0.4)
        flashed.append(picture.amount > 0.5)
    assert flashed == [True, False, False, True]


def test_a_flood_buries_the_trays_names_until_it_ebbs(driver):
    game = fight(driver, 3)
    driver.wait_for(lambda: game.flooded, "the flood")
    driver.wait(0.5)
    assert len(showing(driver, "bosses/flood")) == 4
    driver.wait_for(lambda: not game.flooded, "the ebb")
    driver.wait(0.5)
    assert showing(driver, "bosses/flood") == []
