"""Hypothesis strategies for modes, and for ways of playing them."""

from hypothesis import strategies as st

from support.games import CATALOGUE
from tasksorter.diagnostics.bots import corner_for
from tasksorter.rules.cards import CRACK, Corner
from tasksorter.rules.gear import Loadout, Slot
from tasksorter.rules.modes import BossMode, DailyMode, LevelMode, round_of


def worn(slot):
    ids = [item.id for item in CATALOGUE.items.values() if item.slot is slot]
    return st.none() | st.sampled_from(ids)


gear = st.builds(Loadout, *map(worn, Slot))
seeds = st.integers(0, 2**31)
level_modes = st.builds(LevelMode, st.integers(1, 4), seeds, gear=gear, tutorial=st.booleans())
daily_modes = st.builds(DailyMode, st.dates())
boss_modes = st.builds(BossMode, st.integers(1, 4), seeds, gear)
modes = level_modes | daily_modes | boss_modes

# Many gaps are round numbers, so that moves often share a millisecond with a deadline.
_gaps = st.sampled_from([0, 100, 249, 250, 350, 500, 1000, 1200, 3400]) | st.integers(0, 4000)
_aims = st.just("right") | st.sampled_from(["right", CRACK, *Corner])
plans = st.lists(st.tuples(_gaps, _aims), min_size=15, max_size=50)


def aimed(game, aim):
    """The move that a step of a plan stands for, given the card in hand."""
    hand = round_of(game).hand
    if aim != "right":
        return aim
    return corner_for(hand, right=True) if hand else CRACK
