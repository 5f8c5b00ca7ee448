"""A small run of Crunch Time's balance table, which allows for the luck of so few runs."""

from math import sqrt

import pytest

import balance

RUNS = 16


@pytest.mark.parametrize("name", balance.CRUNCH_BOTS)
def test_a_bot_wins_within_two_standard_errors_of_its_aim(name):
    def margin(percent):
        return 2 * sqrt(percent * (100 - percent) / RUNS)

    bot, *aims = balance.CRUNCH_BOTS[name]
    for pressure, (least, most) in zip(balance.PRESSURES, aims, strict=True):
        percent = 100 * len(balance.crunch_wins(bot, pressure, RUNS)) / RUNS
        assert least - margin(least) <= percent <= most + margin(most), pressure


def test_a_win_takes_about_25_minutes_and_wins_differ_in_their_tools():
    won = balance.crunch_wins(balance.PLANNER, 1, RUNS)
    least, most = balance.RUN_MINUTES
    assert least <= sum(game.now_ms for game in won) / len(won) / 60_000 <= most
    assert len({held.perk.id for game in won for held in game.desk.tools}) >= 2 * len(won)
