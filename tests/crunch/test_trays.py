"""The notes decide the tray, and every tray has its consequence, right or wrong."""

from dataclasses import replace

import pytest

from support.crunch import (
    BLANK_MEMO,
    QUICK_MS,
    STATS,
    choose,
    deal,
    do,
    new_run,
    skip_to,
    sort,
    sort_the_rest,
    task,
)
from tasksorter.rules.cards import Box, Special
from tasksorter.rules.crunch.content import Kind, Stat
from tasksorter.rules.crunch.events import Phase
from tasksorter.rules.crunch.notes import Note, deciding_note
from tasksorter.rules.events import Verdict

NOW, LATER, GIVE, DROP = Box


def next_morning(game):
    sort_the_rest(game)
    do(game, "proceed")
    choose(game, BLANK_MEMO)
    do(game, "proceed")
    return game.pile.cards[len(game.judged) :]


def test_one_task_goes_to_each_tray_as_the_notes_change():
    game = new_run()
    notes, poster = game.desk.notes, task(game, GIVE, due=3)
    assert notes.tray_for(poster) is LATER
    notes.today = 3
    assert notes.tray_for(poster) is GIVE
    del notes.crew[0]
    assert notes.tray_for(poster) is NOW
    del notes.goals[0]
    assert notes.tray_for(poster) is DROP


def test_safety_always_matters_and_shouting_never_does():
    game = new_run()
    assert game.desk.notes.tray_for(task(game, DROP, safety=True)) is NOW
    assert game.desk.notes.tray_for(task(game, DROP, loud=True)) is DROP


@pytest.mark.parametrize(
    ("one", "other", "note"),
    [
        *((DROP, tray, Note.GOALS) for tray in (NOW, LATER, GIVE)),
        *((LATER, tray, Note.TODAY) for tray in (NOW, GIVE)),
        (NOW, GIVE, Note.CREW),
    ],
)
def test_a_miss_is_traced_to_one_note(one, other, note):
    assert deciding_note(one, other) is deciding_note(other, one) is note


@pytest.mark.parametrize("right", Box)
def test_do_now_takes_the_hours_of_any_card(right):
    game = deal(new_run(), right)
    sort(game, NOW)
    assert (game.desk.halves_left, game.desk.calendar) == (STATS[Stat.DAY] - 4, [])


def test_a_teammate_fills_up_and_then_the_work_is_yours():
    game = deal(new_run(), GIVE, GIVE, GIVE)
    sort_the_rest(game)
    assert [record.chosen for record in game.judged] == [GIVE, GIVE, NOW]
    assert game.desk.day.used == 4


def test_giving_away_junk_wastes_a_teammates_room():
    game = new_run()
    deal(game, task(game, GIVE, goal=None), GIVE, GIVE)
    sort(game, GIVE)
    sort_the_rest(game)
    assert [record.hand.right_tray for record in game.judged] == [DROP, GIVE, NOW]


def test_do_later_comes_back_burning_on_its_day():
    game = deal(new_run(), LATER)
    [back] = [card for card in next_morning(game) if card.id == "task-later"]
    assert game.desk.calendar == [back]
    deal(game, back)
    assert (game.hand.special, game.hand.right_tray) == (Special.BURNING, NOW)
    assert game.hand.burns_ms == game.now_ms + STATS[Stat.FUSE_MS]
    sort(game)
    assert game.desk.calendar == []


def test_junk_that_is_put_off_comes_back_as_junk():
    game = new_run()
    deal(game, task(game, DROP, due=1))
    sort(game, LATER)
    [back] = [card for card in next_morning(game) if card.returned]
    assert game.desk.notes.tray_for(back) is DROP


def test_dropped_junk_is_gone():
    game = deal(new_run(), DROP)
    sort(game)
    assert (game.desk.calendar, game.desk.day.used) == ([], 0)


@pytest.mark.parametrize(
    ("right", "chosen"), [(NOW, DROP), (NOW, LATER), (NOW, GIVE), (GIVE, DROP), (LATER, DROP)]
)
def test_what_mattered_and_was_left_undone_is_tomorrows_longer_crisis(right, chosen):
    game = deal(new_run(), right)
    sort(game, chosen)
    [crisis] = [card for card in next_morning(game) if card.crisis]
    assert (crisis.id, crisis.due, crisis.hours) == (f"task-{right}", 1, 3)


@pytest.mark.parametrize("chosen", [LATER, GIVE, DROP])
def test_a_crisis_cannot_be_put_off_again(chosen):
    game = new_run()
    deal(game, task(game, NOW, crisis=True, returned=True))
    sort(game, chosen)
    assert (game.desk.calendar, game.desk.day.used) == ([], 4)


def test_a_card_that_burns_away_is_left_undone():
    game = new_run()
    deal(game, task(game, NOW, returned=True))
    game.advance(STATS[Stat.FUSE_MS])
    assert game.judged[0].verdict is Verdict.BURNT
    assert [card.crisis for card in game.desk.calendar] == [True]


def test_there_is_no_clock_and_proceed_does_not_skip_the_sorting():
    game = deal(new_run(), NOW)
    game.advance(10**9)
    assert do(game, "proceed") == []
    assert (game.phase, game.judged) == (Phase.SORTING, [])


def test_speed_streak_and_gold_multiply():
    game = new_run()
    deal(game, DROP, DROP, DROP, task(game, DROP, twist=Special.GOLDEN), DROP, DROP)
    for tray, ms in [
        (DROP, 9000),
        (DROP, QUICK_MS),
        *[(DROP, 9000)] * 2,
        (NOW, 9000),
        (DROP, 9000),
    ]:
        sort(game, tray, ms)
    assert [record.points for record in game.judged] == [10, 15, 20, 40, 0, 10]
    assert game.score == game.desk.day.points == 95


def test_a_first_run_brings_in_one_note_a_day():
    game = new_run(guided=True)
    for day, trays in enumerate([{NOW, DROP}, {NOW, LATER, DROP}, set(Box)]):
        skip_to(game, day, Phase.AFTERNOON)
        assert set(game.trays.values()) == {card.right for card in game.desk.day.sorted} == trays


def test_a_card_that_is_set_aside_takes_its_twist_along():
    game = new_run(pet="kitten")
    golden = task(game, NOW, twist=Special.GOLDEN)
    deal(game, golden, replace(golden, kind=Kind.TECH, twist=None))
    do(game, "aside")
    sort_the_rest(game)
    assert [record.hand.special for record in game.judged] == [None, Special.GOLDEN]
