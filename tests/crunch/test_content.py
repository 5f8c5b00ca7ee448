"""There is enough content, it is well formed, and its cards cannot be memorised."""

from collections import defaultdict

import pytest

from support.crunch import CONTENT, do, hardy, new_run, sort_the_rest
from tasksorter.paths import RESOURCES
from tasksorter.rules.crunch.content import Kind
from tasksorter.rules.crunch.inbox import all_cards, all_goals
from tasksorter.rules.crunch.readings import READINGS

GOALS, TASKS = all_goals(CONTENT), list(all_cards(CONTENT))
PERKS = (*CONTENT.tools, *CONTENT.memos, *CONTENT.pressures, *CONTENT.pets)


@pytest.mark.parametrize(
    ("things", "least", "named_by"),
    [
        (GOALS, 24, "name"),
        (TASKS, 300, "text"),
        (CONTENT.tools, 50, "name"),
        (CONTENT.memos, 24, "name"),
        (CONTENT.pressures, 5, "name"),
        (CONTENT.pets, 13, "name"),
    ],
)
def test_there_are_enough_and_each_has_its_own_id_and_words(things, least, named_by):
    for field in ("id", named_by):
        assert len({getattr(thing, field) for thing in things}) == len(things) >= least


def test_every_goal_has_distractions_and_every_kind_of_work():
    assert all(CONTENT.goals[setting] for setting in ("school", "home", "work"))
    for goal in GOALS:
        assert goal.distractions
        assert {task.kind for task in goal.tasks} == set(Kind), goal.id


def test_six_builds_can_each_be_begun_with_nothing_unlocked():
    free = [tool.build for tool in CONTENT.tools if not tool.unlock]
    builds = {tool.build for tool in CONTENT.tools} - {None}
    assert len(builds) >= 6
    assert all(free.count(build) >= 3 for build in builds)
    assert 0.4 < len(free) / len(CONTENT.tools) < 0.6


def test_every_tool_goal_and_memo_has_its_picture():
    own = [f"tools/{tool.id}" for tool in CONTENT.tools] + [f"goals/{goal.id}" for goal in GOALS]
    assert len({(RESOURCES / f"sprites/{name}.webp").read_bytes() for name in own}) == len(own)
    assert all((RESOURCES / f"sprites/{memo.picture}.webp").exists() for memo in CONTENT.memos)


def test_the_rules_name_only_readings_that_exist_and_use_them_all():
    rules = [rule for perk in PERKS for rule in perk.rules]
    named = {name for rule in rules for name in (*rule.when, *rule.unless, rule.per)}
    assert named - {None, "charge"} == set(READINGS)


def test_the_targets_rise():
    targets = [day.target for day in CONTENT.days]
    assert targets == sorted(set(targets))


def test_three_tasks_in_four_turn_up_for_more_than_one_tray():
    trays = defaultdict(set)
    for seed in range(40):
        game = hardy(new_run(seed=seed))
        while not (game.won or game.finished):
            sort_the_rest(game)
            do(game, "proceed")
        for record in game.judged:
            trays[record.hand.card.id].add(record.hand.right_tray)
    assert sum(len(seen) > 1 for seen in trays.values()) >= 0.75 * len(TASKS)
