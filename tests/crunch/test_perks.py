"""Tools, memos, pressures and pets: each does what it says, and no two play alike."""

from dataclasses import astuple
from functools import cache

import pytest

from support.crunch import (
    BLANK_MEMO,
    CONTENT,
    MEMOS,
    QUICK_MS,
    STATS,
    TOOLS,
    choose,
    deal,
    do,
    hardy,
    new_run,
    skip_to,
    sort,
    sort_the_rest,
    task,
    wait_for_card,
)
from support.games import CATALOGUE
from tasksorter.diagnostics.crunch_bot import CrunchBot
from tasksorter.rules.cards import Box
from tasksorter.rules.crunch.content import Moment, Perk, Rule, Stat, Tool
from tasksorter.rules.crunch.events import Phase
from tasksorter.rules.gear import Slot

NOW, LATER, GIVE, DROP = Box
PENCIL = Tool("pencil", "", "", rules=(Rule(Moment.RIGHT, points=1),))  # for Carbon Paper to copy
SORTER = CrunchBot(mean_ms=2900, right_percent=93)


def play_day(game, memo):
    """From an evening or the first morning. Returns what a player saw, with no perk's name."""
    desk = game.desk
    if game.phase is Phase.EVENING:
        choose(game, memo)
        do(game, "proceed")
    do(game, "proceed")
    while wait_for_card(game) or game.phase is Phase.SORTING:
        wait_ms, move = SORTER.next_move(game, 0)
        game.apply(game.now_ms + wait_ms, move)
    do(game, "earn", "rest", "early-1", "early-1", "early-1", "proceed")
    cards = [
        (one.hand.card, one.hand.right_tray, one.hand.burns_ms, one.corner, one.points)
        for one in game.judged[game.first_cards[-1] :]
    ]
    seen = (desk.money, desk.hearts, desk.halves_left, desk.price_of(CONTENT.tools[0]))
    crew = [(helper.teammate, helper.kind, helper.room) for helper in desk.notes.crew]
    return (*cards, *seen, *crew, *desk.calendar, astuple(game.days[-1]))


@cache
def six_days_with(*tools):
    game = hardy(new_run(PENCIL, *tools, seed=2))
    return game, tuple(play_day(game, BLANK_MEMO) for _ in range(6))


def alike(plays):
    """The groups of names whose plays were the same."""
    groups = {}
    for name, play in plays.items():
        groups.setdefault(play, []).append(name)
    return [names for names in groups.values() if len(names) > 1]


def test_every_tool_plays_unlike_an_empty_slot_and_unlike_every_other():
    plays = {tool.id: six_days_with(tool.id)[1] for tool in CONTENT.tools}
    assert alike({"nothing": six_days_with()[1], **plays}) == []


def test_every_rule_of_every_tool_is_met_in_ordinary_play():
    held = [six_days_with(tool.id)[0].desk.tools[1] for tool in CONTENT.tools]
    rules = [(one, n, rule) for one in held for n, rule in enumerate(one.perk.rules)]
    assert [(one.perk.id, n) for one, n, rule in rules if one.counts[n] < rule.every] == []


def test_every_memo_changes_its_day_in_its_own_way_without_its_pay():
    def tuesday(memo):
        game = hardy(new_run(seed=2))
        play_day(game, None)
        game.desk.schedule(task(game, LATER, due=2, returned=True))
        return play_day(game, memo)

    assert alike({memo.id: tuesday(memo) for memo in (BLANK_MEMO, *CONTENT.memos)}) == []


def test_a_memo_lasts_one_day():
    game = skip_to(new_run(), 0, Phase.EVENING)
    choose(game, MEMOS["training-day"])
    do(game, "proceed")
    assert game.desk.notes.crew == []
    assert len(skip_to(game, 2).desk.notes.crew) == STATS[Stat.CREW]


@pytest.mark.parametrize("name", ["off-sick", "called-off", "new-plan", "one-more-thing"])
def test_a_memo_changes_the_teammate_or_the_goal_that_it_names(name):
    game = skip_to(new_run(), 0, Phase.EVENING)
    choose(game, MEMOS[name])
    do(game, "proceed")
    offer, notes, words = game.memo, game.desk.notes, MEMOS[name].text
    assert (offer.who not in [helper.teammate for helper in notes.crew]) == ("{who}" in words)
    assert (offer.goal not in notes.goals) == ("{goal}" in words)
    assert (offer.new in notes.goals) == ("{new}" in words)


def points(game):
    sort_the_rest(game)
    return [record.points for record in game.judged]


def test_the_shredder_spends_its_charge_on_the_next_do_now():
    plain, charged = (points(deal(new_run(*t), DROP, DROP, NOW, NOW)) for t in ([], ["shredder"]))
    charges = 2 * TOOLS["shredder"].rules[0].points
    assert (plain, charged) == ([10, 10, 20, 20], [10, 10, (10 + charges) * 2, 20])


def test_points_and_mults_add_up_before_anything_multiplies_them():
    times, mult = (
        Tool("", "", "", rules=(Rule(Moment.RIGHT, **gift),))
        for gift in ({"percent": 50}, {"mult": 3})
    )
    assert points(deal(new_run(times, mult, PENCIL), DROP)) == [11 * 4 * 3 // 2]


def test_carbon_paper_copies_only_the_score_of_the_tool_before_it():
    rich = Tool("rich", "", "", rules=(Rule(Moment.RIGHT, points=5, money=1),))
    game = deal(new_run(PENCIL, rich, "carbon-paper"), DROP)
    assert (points(game), game.desk.money) == ([21], 1)
    assert points(deal(new_run("carbon-paper", rich), DROP)) == [15]


def test_the_eraser_keeps_the_streak_once_but_not_the_consequence():
    game = deal(new_run("eraser"), DROP, NOW, NOW)
    for _ in range(3):
        sort(game, DROP)
    assert [record.streak for record in game.judged] == [1, 1, 0]
    assert [card.crisis for card in game.desk.calendar] == [True, True]


def fuse_ms(game):
    deal(game, task(game, NOW, returned=True))
    return game.hand.burns_ms - game.hand.dealt_ms


def test_each_pressure_adds_one_hardship_to_those_before_it():
    def hardships(game):
        desk = game.desk
        fuse, desk.day.has_boss = fuse_ms(game), True
        return (-fuse, desk.target_for(5), desk.shortfall_hearts, -desk.hearts)

    easy = hardships(new_run())
    for pressure in range(1, 6):
        game = new_run(pressure=pressure)
        worse = [now > before for now, before in zip(hardships(game), easy, strict=True)]
        assert worse == [n < pressure - 1 for n in range(4)]
        assert game.desk.target_for(4) == CONTENT.days[4].target


def score_of(game, card, *afterwards):
    game.desk.hearts -= 1
    sort(deal(game, card), ms=QUICK_MS)
    do(game, *afterwards)
    return game.score


def hearts_after(game, halves_over=0, hearts=3, target=0):
    sort(deal(game, DROP))
    day = game.desk.day
    game.desk.hearts, day.used, day.target = hearts, STATS[Stat.DAY] + halves_over, target
    do(game, "proceed")
    return game.desk.hearts


def tools_bought(game):
    skip_to(game, 0, Phase.EVENING).desk.money = 999
    do(game, *["buy-1", "restock"] * 9)
    return len(game.desk.tools)


# What each pet makes more of. The duck's peek is for the screen to show.
PETS = {
    "duck": lambda game: game.desk.stats[Stat.PEEK],
    "kitten": lambda game: len(do(deal(game, NOW, DROP), "aside")),
    "mushroom": lambda game: score_of(game, DROP, "proceed") - game.judged[0].points,
    "hatchling": lambda game: score_of(game, DROP),
    "bunny": lambda game: len(skip_to(game, 0, Phase.EVENING).shop.offers),
    "adventurer": lambda game: skip_to(game, 0, Phase.EVENING).memos[1].pay,
    "teddy-bear": lambda game: score_of(game, DROP, "rest") - game.judged[0].points,
    "penguin": fuse_ms,
    "zombie": lambda game: hearts_after(game, halves_over=2),
    "flame-sprite": lambda game: score_of(game, task(game, NOW, returned=True)),
    "polar-bear": lambda game: game.desk.hearts,
    "dragon": tools_bought,
    "phoenixling": lambda game: hearts_after(game, hearts=1, target=5000),
}


def test_every_pet_in_the_shop_has_an_ability_of_its_own():
    in_shop = [item.id for item in CATALOGUE.items.values() if item.slot is Slot.PET]
    assert sorted(in_shop) == sorted(PETS) == sorted(pet.id for pet in CONTENT.pets)
    assert alike({pet.id: repr((pet.stats, pet.rules)) for pet in CONTENT.pets}) == []


@pytest.mark.parametrize("pet", PETS)
def test_a_pet_helps_as_it_says(pet):
    assert PETS[pet](new_run(pet=pet)) > PETS[pet](new_run())


def test_the_kitten_sets_aside_two_cards_a_day_and_never_a_burning_one():
    game = deal(new_run(pet="kitten"), NOW, LATER, DROP)
    do(game, "aside", "aside", "aside")
    assert game.hand.right_tray is DROP
    game = new_run(pet="kitten")
    assert do(deal(game, task(game, NOW, returned=True), DROP), "aside") == []


def test_the_phoenixling_saves_a_run_only_once():
    game = new_run(pet="phoenixling")
    hearts_after(game, hearts=1, target=5000)
    do(game, "proceed")
    assert (hearts_after(game, hearts=1, target=5000), game.finished) == (0, True)


def test_no_stack_of_perks_takes_a_stat_below_what_the_rules_can_use():
    game = new_run(
        Perk("ruin", "", "", dict.fromkeys(Stat, -99) | {Stat.GOALS: 0, Stat.DROP_CARDS: 0})
    )
    sort(deal(game, DROP))
    do(game, "proceed")
    assert len(game.days) == 1
