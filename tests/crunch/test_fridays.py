"""Each boss attacks the notes three times."""

import pytest

from support.crunch import (
    STATS,
    deal,
    do,
    new_run,
    skip_to,
    sort,
    sort_the_rest,
    task,
    wait_for_card,
)
from support.games import of_type
from tasksorter.rules.cards import Box, Special
from tasksorter.rules.crunch.content import Stat
from tasksorter.rules.crunch.events import BossAttacked, Phase
from tasksorter.rules.crunch.notes import Note


def friday(boss):
    return skip_to(new_run(boss=boss), 4)


def after_each_attack(game, look):
    seen = {}
    while game.phase is Phase.SORTING:
        wait_for_card(game)
        seen.setdefault(game.boss_phase, look(game.desk))
        sort(game)
    return list(seen.values())


def test_all_four_turn_up_and_each_has_a_week():
    weeks = [set(), set()]
    for seed in range(8):
        game = new_run(seed=seed)
        for week, bosses in enumerate(weeks):
            game.desk.notes.today = 5 * week
            bosses.add(game.boss.id)
    assert weeks == [{"steve", "carla"}, {"ivan", "dan"}]


@pytest.mark.parametrize("boss", ["steve", "carla", "ivan", "dan"])
def test_a_boss_attacks_three_times_and_never_with_a_card_in_hand(boss):
    game = friday(boss)
    events = do(game, "proceed") + sort_the_rest(game)
    attacks = of_type(BossAttacked, events)
    assert [attack.phase for attack in attacks] == [1, 2, 3]
    assert not any(j.hand.dealt_ms <= a.at_ms < j.at_ms for j in game.judged for a in attacks)


def test_steve_covers_each_note_in_turn_until_the_afternoon():
    game = deal(friday("steve"), *[Box.DROP] * 6)
    covered = after_each_attack(game, lambda desk: set(desk.notes.covered))
    assert covered == [{Note.CREW}, {Note.GOALS}, set(Note)]
    assert game.desk.notes.covered == ()


def test_carla_gives_everyone_other_work_each_time():
    def kinds(desk):
        return [helper.kind for helper in desk.notes.crew]

    game = friday("carla")
    before = kinds(game.desk)
    seen = after_each_attack(deal(game, *[Box.DROP] * 6), kinds)
    assert [len(set(own)) for own in zip(before, *seen, strict=True)] == [4, 4, 4]
    skip_to(game, 5)
    assert all(helper.kind is helper.teammate.kind for helper in game.desk.notes.crew)


def test_ivan_floods_the_calendar_with_burning_cards():
    game = deal(friday("ivan"), *[Box.DROP] * 6)
    flood = STATS[Stat.FLOOD_CARDS]
    assert after_each_attack(game, lambda desk: len(desk.calendar)) == [flood] * 3
    today = game.judged[game.first_cards[-1] :]
    assert sum(record.hand.special is Special.BURNING for record in today) == 3 * flood


def test_dan_makes_next_weeks_tasks_due_today():
    game = friday("dan")
    monday, wednesday, thursday = (task(game, Box.NOW, id=f"{n}", due=n) for n in (5, 7, 8))
    deal(game, monday, wednesday, thursday, *[Box.DROP] * 3)
    sort_the_rest(game)
    sorts = [(one.card.id, one.right) for one in game.desk.day.sorted if one.card.goal]
    assert sorts == [("5", "now"), ("7", "later"), ("8", "later"), ("7", "now")]


@pytest.mark.parametrize("dodge", [Box.LATER, Box.GIVE, Box.DROP])
def test_no_tray_gets_fridays_work_past_the_boss(dodge):
    game = deal(friday("steve"), Box.NOW)
    sort(game, dodge)
    sort(game, dodge)
    assert (game.phase, game.desk.day.used, game.desk.calendar) == (Phase.AFTERNOON, 4, [])
