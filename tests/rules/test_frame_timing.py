"""However often the rules are asked, and whenever, they give the same answers."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.games import CATALOGUE, times
from support.strategies import aimed, boss_modes, daily_modes, level_modes, plans
from tasksorter.rules.events import Ended, Event
from tasksorter.rules.modes import outcome_of, round_of, start_game

AFTER_THE_END_MS = 250_000


@pytest.mark.parametrize("modes", [level_modes | daily_modes, boss_modes], ids=["round", "duel"])
@given(data=st.data(), plan=plans, frame_ms=st.sampled_from([50, 250]) | st.integers(33, 5000))
def test_frames_change_neither_the_events_nor_the_outcome(modes, data, plan, frame_ms):
    mode = data.draw(modes)
    framed, bare = start_game(mode, CATALOGUE), start_game(mode, CATALOGUE)
    framed_events, bare_events = [], []
    now_ms = 0
    for gap_ms, aim in plan:
        for frame in (*range(now_ms, now_ms + gap_ms, frame_ms), now_ms + gap_ms):
            framed_events += framed.advance(frame)
        now_ms += gap_ms
        move = aimed(framed, aim)
        framed_events += framed.apply(now_ms, move)
        bare_events += bare.apply(now_ms, move)
    for frame in (*range(now_ms, 90_000, 5 * frame_ms), AFTER_THE_END_MS):
        framed_events += framed.advance(frame)
    bare_events += bare.advance(AFTER_THE_END_MS)

    assert framed_events == bare_events
    assert outcome_of(framed) == outcome_of(bare)
    assert times(Event, bare_events) == sorted(times(Event, bare_events))
    endings = [n for n, event in enumerate(bare_events, 1) if isinstance(event, Ended)]
    assert endings == ([len(bare_events)] if round_of(bare).finished else [])
