"""What the paper shaders do to a card, judged by the pixels where that is the point."""

import numpy as np
import pytest

from tasksorter.diagnostics.gl_probe import probing_gl
from tasksorter.diagnostics.tour.rounds import enter, sort_one, sort_until
from tasksorter.engine.geometry import Rect
from tasksorter.engine.input.events import Action, Touch
from tasksorter.engine.paper import Paper
from tasksorter.rules.cards import Box, Special
from tasksorter.rules.modes import LevelMode
from tasksorter.ui.table.card import CARD

INK = 100  # darker than this, of 255


def hold(driver, level, wanted):
    round_ = enter(driver, LevelMode(level, seed=7))
    sort_until(driver, round_, lambda: round_.hand and wanted(round_.hand), seconds=0.3)
    driver.wait(0.7)
    return round_, driver.nav.view.table.dealer.card


def greys(driver, card, area):
    """The pixels at a grid of points on the card."""
    canvas = driver.loop.display.canvas
    picture, stage = np.asarray(canvas.screenshot().convert("L"), int), canvas.stage
    xs, ys = np.arange(area.left, area.right, 3), np.arange(area.top, area.bottom, 3)
    x, y = card.pose.point(*np.meshgrid(xs, ys))
    column, row = (x - stage.visible.left), (y - stage.visible.top)
    return picture[tuple((v * stage.pixels_per_unit).astype(int) for v in (row, column))]


def draw_calls(driver):
    with probing_gl() as tally:
        driver.loop.display.canvas.draw()
    return tally.draw_calls


def test_a_flurry_of_sorts_takes_three_more_calls_at_most(driver):
    round_, _ = hold(driver, 1, lambda hand: hand.right_tray is Box.DROP)
    for seconds in (0, 0.26):
        sort_one(driver, round_, seconds=seconds)
    driver.wait_for(lambda: round_.hand, "a third card")
    cards = [node for node in driver.nav.view.table.dealer.walk() if isinstance(node, Paper)]
    assert [card.visible for card in cards] == [True] * 3
    driver.loop.display.canvas.draw()
    calls = []
    for bend in (0, 0.1):
        for card in cards:
            card.smooth()
            card.bend = bend, 0
        calls.append(draw_calls(driver))
    assert calls[1] == calls[0] + 3


def test_a_paper_that_is_barely_bent_looks_as_it_did_and_takes_two_more_calls_at_most(driver):
    _, card = hold(driver, 2, lambda hand: not hand.special)
    flat, calls = greys(driver, card, CARD.grown(30)), draw_calls(driver)
    card.bend = 0.002, 0
    assert np.abs(greys(driver, card, CARD.grown(30)) - flat).mean() < 1
    assert calls < draw_calls(driver) <= calls + 2


@pytest.mark.parametrize(
    "text", ["Tea", "Wide words fill every line of this card from one edge to the other edge"]
)
def test_fire_eats_the_edges_and_spares_the_words(driver, text):
    _, card = hold(driver, 3, lambda hand: hand.special is Special.BURNING)
    driver.loop.display.canvas.particles.clear()
    card.write(text)
    card.smooth()
    card.burn(0.01, 0)
    top = Rect(0, CARD.top + 12, 200, 24)
    words_before, top_before = greys(driver, card, card.spared), greys(driver, card, top)
    card.burn(1, 0)
    words = greys(driver, card, card.spared)
    assert (words_before < INK).any()
    assert (words[words_before < INK] < INK).all()
    assert words[words_before > 230].min() > 150
    assert np.abs(greys(driver, card, top) - top_before).mean() > 20


def test_a_card_that_burns_out_is_gone_and_comes_back_whole(driver):
    round_, card = hold(driver, 3, lambda hand: hand.special is Special.BURNING)
    driver.wait_for(lambda: card.ash > 0, "the end of the fuse")
    driver.wait(0.6)
    assert not card.visible
    dealer = driver.nav.view.table.dealer
    sort_until(driver, round_, lambda: dealer.card is card, seconds=0.3)
    assert (card.visible, card.ash, card.bend) == (True, 0, (0, 0))


def test_ice_cracks_where_it_is_clicked_and_the_words_show_as_soon_as_it_breaks(driver):
    _, card = hold(driver, 2, lambda hand: hand.special is Special.FROZEN)
    here, there = Rect.around(-170, 60, 40, 40), Rect.around(200, -60, 40, 40)
    driver.point(Touch.DOWN, *card.pose.point(*here.centre))
    driver.wait(0.4)
    assert greys(driver, card, here).min() < INK < greys(driver, card, there).min()
    driver.act(Action.CONFIRM)
    driver.frame()
    assert 0 < card.thaw < 0.2
    assert greys(driver, card, card.words_area).min() < 50
    driver.wait(0.6)
    assert card.is_plain


@pytest.mark.parametrize("tray", [Box.LATER, Box.DROP])
def test_a_thrown_card_crumples_for_the_bin_and_bends_for_any_other_tray(driver, tray):
    round_, card = hold(driver, 2, lambda hand: hand.right_tray is tray and not hand.special)
    driver.wait(2)  # too slow for a Perfect, which would freeze the picture
    sort_one(driver, round_, seconds=0)
    driver.wait(0.1)
    assert (card.crumple > 0.5, card.bend != (0, 0)) == (tray is Box.DROP, tray is not Box.DROP)
    driver.wait(0.6)
    assert not card.visible


@pytest.mark.parametrize("calm", [False, True])
def test_foil_gleams_and_on_a_calm_screen_the_gleam_keeps_still(driver, calm):
    driver.configure(calm=calm)
    _, card = hold(driver, 1, lambda hand: hand.special is Special.GOLDEN)
    driver.wait(0.5)
    before = greys(driver, card, card.words_area)
    driver.wait(0.4)
    assert not card.is_plain
    assert (greys(driver, card, card.words_area) == before).all() == calm
