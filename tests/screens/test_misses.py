"""What the table shows of a miss and of the cards that are left, in a round and in practice."""

from dataclasses import replace

import pytest
from pyglet.window import key

from tasksorter.diagnostics.tour.audit import layout_faults
from tasksorter.diagnostics.tour.career import become_veteran
from tasksorter.diagnostics.tour.rounds import enter, sort_one, sort_until
from tasksorter.engine.labels import Label
from tasksorter.rules.cards import Box
from tasksorter.rules.outcome import Miss
from tasksorter.ui import routes
from tasksorter.ui.props.mission_note import MissionNote
from tasksorter.ui.reading import words_of
from tasksorter.views.results.review import ReviewSheet
from tasksorter.views.round.reasons import ReasonNote


def on_show(driver, kind):
    nodes = driver.nav.view.root.walk(visible_only=True)
    return [node for node in nodes if isinstance(node, kind)]


def words(driver):
    return {label.text for label in on_show(driver, Label)}


def marks(driver):
    trays = driver.nav.view.table.rack.trays
    return {box: tray.missed.words.text for box, tray in trays.items() if tray.missed.visible}


def signals(driver):
    """The outlined trays, the crossed trays, and whether an axis is lit."""
    rack = driver.nav.view.table.rack
    outlined = {box for box, tray in rack.trays.items() if tray.ring.visible}
    crossed = {box for box, tray in rack.trays.items() if tray.cross.visible}
    return outlined, crossed, bool(rack.axes.lit)


@pytest.fixture
def cards(driver):
    pool = driver.core.catalogue.main_pack.cards
    cards = tuple(next(card for card in pool if card.box is box) for box in (Box.DROP, Box.GIVE))
    driver.show(routes.Practice(cards, routes.Home()), 1)
    return driver.nav.view.run.round.spec.script


def test_a_misss_outline_soon_goes_and_its_copy_stays_until_the_next_sort(driver):
    round_ = enter(driver, driver.core.level_mode(2, seed=7))
    for _ in range(2):
        sort_one(driver, round_, right=False, seconds=0.3)
        card = round_.judged[-1].hand.card
        assert marks(driver) == {card.box: card.text}
        assert signals(driver) == ({card.box}, {round_.judged[-1].chosen}, True)
    driver.wait(1.2)
    assert signals(driver) == (set(), set(), False)
    driver.nav.rebuild()
    assert signals(driver) == (set(), set(), False)
    assert marks(driver) == {card.box: card.text}
    sort_one(driver, round_)
    assert marks(driver) == {}


def test_every_card_fits_its_small_copy(driver, cards):
    slate = driver.nav.view.table.rack.trays[Box.NOW].missed.words
    texts = [card.text for pack in driver.core.catalogue.packs.values() for card in pack.cards]
    texts += ["WARNING: MEMBERSHIP RENEWAL DOWNLOADS TOMORROW MORNING, MUM!"]  # 60 wide letters
    assert [text for text in texts if slate.fitted(text).clipped] == []


@pytest.mark.parametrize("device", ["mouse", "keyboard", "controller"])
def test_in_practice_the_reason_waits_for_a_press(driver, pad, cards, device):
    press = {
        "mouse": lambda: driver.click("NEXT", 0),
        "keyboard": lambda: driver.key(key.ENTER),
        "controller": lambda: pad.press("a"),
    }[device]
    driver.key(key.Q)
    driver.wait(0.4)
    press()  # too soon to have read it
    driver.wait(2)
    driver.key(key.Q)
    driver.nav.rebuild()
    driver.wait(1)
    assert len(driver.nav.view.run.round.judged) == 1
    assert cards[0].why in words(driver)
    assert signals(driver) == ({cards[0].box}, {Box.NOW}, True)
    assert cards[1].text not in words(driver)
    press()
    driver.wait(0.4)
    assert cards[1].text in words(driver)
    assert (on_show(driver, ReasonNote), marks(driver)) == ([], {})


def test_a_right_card_in_practice_waits_too(driver, cards):
    sort_one(driver, driver.nav.view.run.round, seconds=0)
    driver.wait(2)
    assert driver.nav.view.run.round.judged[0].right
    assert cards[1].text not in words(driver)


def test_the_deck_is_gone_once_its_last_card_is_dealt(driver):
    round_ = enter(driver, driver.core.level_mode(1))
    seen = []
    for left in (2, 1, 0):
        sorted_ = round_.spec.card_limit - left
        sort_until(driver, round_, lambda n=sorted_: len(round_.judged) == n, seconds=0.3)
        seen.append(driver.nav.view.table.dealer.deck.visible)
        driver.nav.rebuild()
        assert driver.nav.view.table.dealer.deck.visible == seen[-1]
    assert seen == [True, False, False]


def test_a_round_shows_the_nearest_mission_that_it_can_count_and_the_lesson_shows_none(driver):
    enter(driver, driver.core.level_mode(1))
    assert on_show(driver, MissionNote) == []
    become_veteran(driver.core)
    round_ = enter(driver, driver.core.level_mode(2))
    [note] = on_show(driver, MissionNote)
    before = note.spoken()
    sort_one(driver, round_, seconds=0.3)
    driver.wait(0.2)
    assert "cards right" in before
    assert note.spoken() != before


def test_the_review_gives_each_right_tray_and_has_room_for_the_longest_reason(driver):
    pack = driver.core.catalogue.main_pack
    card = replace(next(c for c in pack.cards if c.box is Box.GIVE), why="Somebody knows. " * 10)
    missed = [Miss(card, Box.DROP, times) for times in (1, 2, 3)]
    driver.nav.open(ReviewSheet(driver.context, missed, pack.id, routes.Home()))
    driver.wait(0.5)
    assert " ".join(words_of(driver.nav.top.root)).count("Not Drop. It's Give Away.") == 3
    assert layout_faults(driver.nav.top) == []


@pytest.mark.parametrize("box", Box)
def test_a_trays_reasons_are_clear_of_its_name_and_of_the_missed_card(driver, box):
    card = next(card for card in driver.core.catalogue.main_pack.cards if card.box is box)
    driver.show(routes.Practice((card,), routes.Home()), 1)
    driver.key(key.W if box is Box.NOW else key.Q)
    driver.wait(1.2)
    assert len(driver.nav.view.table.rack.axes.lit) == 2
    assert layout_faults(driver.nav.top) == []
