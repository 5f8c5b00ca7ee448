"""A day of Crunch Time by each device, and every tool, memo and task on its paper."""

from dataclasses import replace

import pytest
from pyglet.window import key

from tasksorter.diagnostics.bots import corner_for
from tasksorter.diagnostics.tour.audit import layout_faults
from tasksorter.diagnostics.tour.crunch import reach
from tasksorter.diagnostics.tour.rounds import sort_one
from tasksorter.engine.input.events import Action, Touch
from tasksorter.rules.cards import Box
from tasksorter.rules.crunch.events import Phase
from tasksorter.rules.crunch.inbox import all_cards
from tasksorter.rules.crunch.notes import Note, deciding_note
from tasksorter.rules.gear import Loadout
from tasksorter.rules.modes import CrunchMode
from tasksorter.ui.reading import texts_of
from tasksorter.views.crunch.wording import miss_text

KEYS = {"top-left": key.Q, "top-right": key.W, "bottom-left": key.A, "bottom-right": key.S}
BUTTONS = ("leftshoulder", "rightshoulder", "lefttrigger", "righttrigger")


def at(driver, day, phase, **choices):
    reach(lambda game: (game.day, game.phase) == (day, phase), driver, CrunchMode(3, **choices))
    return driver.nav.view.game


def arrive(driver, name):
    driver.wait_for(lambda: type(driver.nav.view).__name__ == name, name, 10)
    driver.wait(0.6)


@pytest.mark.parametrize("device", ["mouse", "keyboard", "controller"])
def test_a_whole_day_is_played_by_one_device(driver, pad, device):
    def press(name):
        if device == "mouse":
            return driver.click(name)
        driver.nav.top.focus.move_to(driver.widget(name), quietly=True)
        driver.key(key.ENTER) if device == "keyboard" else pad.press("a")
        return driver.wait(0.7)

    def sort(corner):
        if device == "mouse":
            driver.point(Touch.DOWN, *driver.nav.view.table.layout.tray(corner))
        elif device == "keyboard":
            driver.key(KEYS[corner])
        else:
            pad.press(BUTTONS[list(KEYS).index(corner)])

    game = at(driver, 0, Phase.MORNING)
    press("start")
    while game.phase is Phase.SORTING:
        driver.wait(0.4)
        sort(corner_for(game.hand, right=True))
    arrive(driver, "AfternoonView")
    planned = len(game.desk.calendar)
    press("early/0")
    assert len(game.desk.calendar) == planned - 1
    press("earn")
    press("proceed")
    arrive(driver, "EveningView")
    game.desk.money += 10
    press("buy/0")
    press("memo/1")
    hard = game.memos[1]
    press("proceed")
    arrive(driver, "CrunchSortingView")
    assert (game.day, len(game.desk.tools), game.memo) == (1, 1, hard)
    assert all(record.right for record in game.judged)
    driver.core.player.worker.wait()
    assert driver.core.player.history.learner.attempts == len(game.judged)


def test_a_miss_lights_the_deciding_note_and_says_why_until_the_next_card(driver):
    game = at(driver, 1, Phase.MORNING)
    driver.click("start")
    notes = driver.nav.view.desk.notes
    sort_one(driver, game, right=False, seconds=0.4)
    missed = game.judged[-1]
    assert notes.lit is deciding_note(missed.hand.right_tray, missed.chosen)
    reason = driver.nav.view.reason
    assert reason.visible
    assert reason.words.text.startswith(miss_text(game.desk.day.sorted[-1]))
    sort_one(driver, game, seconds=0.4)
    assert (notes.lit, reason.visible) == (None, False)


def test_the_kitten_holds_a_card_aside(driver):
    game = at(driver, 0, Phase.MORNING, gear=Loadout(pet="kitten"))
    driver.click("start")
    held = game.hand.card
    driver.act(Action.FIRST)
    assert game.pile.cards[-1] == held != game.hand.card
    assert driver.nav.view.table.dealer.card.words.text == game.hand.card.text


def test_every_task_fits_its_card(driver):
    game = at(driver, 0, Phase.MORNING)
    driver.click("start")
    words = driver.nav.view.table.dealer.card.words
    assert [c.text for c in all_cards(game.desk.content) if words.fitted(c.text).clipped] == []


def test_every_tool_and_memo_fits_the_evening_at_its_most_crowded(driver):
    game = at(driver, 1, Phase.EVENING)
    driver.resize(360, 600)
    tools, memos = game.desk.content.tools, game.desk.content.memos
    for n in range(0, len(tools), 4):
        game.shop.offers = list((tools * 2)[n : n + 4])
        game.memos = [replace(game.memos[1], memo=memos[(n // 2 + m) % len(memos)]) for m in (0, 1)]
        driver.nav.view.refresh()
        assert layout_faults(driver.nav.view) == []


def test_the_quick_bar_empties_when_a_sort_stops_being_quick(driver):
    game = at(driver, 1, Phase.MORNING)
    driver.click("start", 0.2)
    bar = driver.nav.view.beside_card.quick
    assert bar.share > 0.8
    driver.wait_for(lambda: bar.share == 0, "the bar to empty", 4)
    sort_one(driver, game, seconds=0.1)
    assert not game.desk.day.sorted[-1].quick


def test_the_evening_names_the_target_that_the_morning_brings(driver):
    game = at(driver, 0, Phase.EVENING, guided=True)
    said = " ".join(texts_of(driver.nav.view.root))
    driver.click("proceed", 0)
    assert said.endswith(f"memo · Target {game.desk.day.target}")
    assert game.desk.day.target < game.desk.target_for(1)


def test_the_pause_explains_a_pet_and_stays_paused(driver):
    at(driver, 0, Phase.MORNING, gear=Loadout(pet="duck"))
    driver.act(Action.PAUSE)
    driver.wait(0.6)
    driver.click("perk/0")
    assert "Shows you the next card." in texts_of(driver.nav.top.root)
    driver.click("close")
    assert driver.nav.top.focus.find("resume")
    assert driver.nav.view.run.clock.paused


def test_clicking_one_spot_works_through_the_calendar(driver):
    game = at(driver, 0, Phase.AFTERNOON)
    desk, spot = game.desk, driver.widget("early/0").pose.point(0, 0)
    desk.day.used, desk.calendar[:] = 0, [replace(desk.calendar[0], hours=2)] * 4
    driver.nav.view.refresh()
    for left in (3, 2, 1, 0):
        assert driver.widget("early/0").pose.point(0, 0) == spot
        driver.click("early/0", 0.2)
        assert len(desk.calendar) == left
        assert "an hour" not in texts_of(driver.nav.view.desk.scoreboard)  # it is of two hours
    assert not any("wins a bonus" in words for words in texts_of(driver.nav.view.root))


@pytest.mark.parametrize("device", ["mouse", "keyboard"])
def test_presses_left_over_from_the_calendar_spend_no_hours(driver, device):
    desk = at(driver, 0, Phase.AFTERNOON).desk
    desk.day.used, desk.hearts, desk.calendar[:] = 0, 1, [replace(desk.calendar[0], hours=2)]
    driver.nav.view.refresh()
    x, y = driver.widget("early/0").bounds.centre

    def press():
        if device == "mouse":
            driver.point(Touch.DOWN, x, y)
            driver.point(Touch.UP, x, y)
        else:
            driver.key(key.ENTER)
        driver.wait(0.2)

    for _ in range(4):
        press()
    assert (desk.calendar, desk.day.used, desk.hearts) == ([], 2, 1)
    driver.wait(0.5)
    press()
    assert desk.hearts == 2


def test_nobody_is_offered_a_task_that_serves_no_goal(driver):
    desk = at(driver, 0, Phase.AFTERNOON).desk
    card = replace(desk.calendar[0], kind=desk.notes.crew[0].kind)
    cards = (replace(each, kind=card.kind) for each in all_cards(desk.content))
    desk.calendar[:] = [card, next(each for each in cards if not desk.notes.matters(each))]
    driver.nav.view.refresh()
    assert ["could take it" in driver.widget(f"early/{n}").said for n in (0, 1)] == [True, False]


def test_a_boss_beaten_in_overtime_is_still_said_to_be_beaten(driver):
    desk = at(driver, 4, Phase.AFTERNOON).desk
    desk.hearts, desk.day.points = 4, desk.day.target
    desk.day.used += desk.halves_left + 2
    driver.click("proceed")
    arrive(driver, "EveningView")
    said = " ".join(texts_of(driver.nav.view.root))
    assert "You beat" in said
    assert "Overtime: 1 heart lost." in said


def test_a_letter_flies_to_the_teammate_who_took_the_task(driver):
    game = at(driver, 3, Phase.MORNING)
    driver.click("start")
    view, reached = driver.nav.view, set()
    notes = view.desk.notes
    letter = next(node for node in view.root.walk() if getattr(node, "name", "") == "team/letter")
    while game.cards_left > 1 and len(reached) < 2:
        sort_one(driver, game, seconds=0.1)
        if (record := game.desk.day.sorted[-1]).chosen is Box.GIVE:
            driver.wait(1)
            reached.add(who := record.helper.teammate.id)
            assert letter.y == pytest.approx(notes.panels[Note.CREW].y + notes.faces[who].y)
    assert len(reached) == 2
