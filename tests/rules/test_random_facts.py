"""What holds for a profile whatever happens to it."""

import json
from datetime import date

from hypothesis import given, settings
from hypothesis import strategies as st

from support.games import CATALOGUE
from support.progress import outcome, settled
from tasksorter.protocol.save import SAVE
from tasksorter.rules.facts import Bought, Equipped, GoalsOpened, Named, Rerolled, RunFinished, Seen
from tasksorter.rules.gear import Slot
from tasksorter.rules.modes import BossMode, DailyMode, LevelMode
from tasksorter.rules.profile import Profile

numbers, few = st.integers(1, 4), st.integers(0, 25)
days = st.dates(date(2027, 2, 26), date(2027, 3, 2))
items = st.sampled_from(list(CATALOGUE.items))
outcomes = st.builds(
    outcome,
    passed=st.sampled_from([True, True, False]),
    coins=st.integers(0, 600),
    score=st.integers(0, 40_000),
    grade=st.sampled_from("SABC"),
    health=st.integers(0, 100),
    **dict.fromkeys(["right", "wrong", "best_streak", "later", "golden"], few),
)
modes = [
    st.builds(LevelMode, numbers, st.just(1), tutorial=st.booleans()),
    st.builds(DailyMode, days),
    st.builds(BossMode, numbers, st.just(1)),
]
facts = st.one_of(
    *(st.builds(RunFinished, mode, outcomes, st.sampled_from([100, 75, 50])) for mode in modes),
    st.builds(Bought, items),
    st.builds(Equipped, st.sampled_from(Slot), st.none() | items),
    st.builds(Rerolled, st.sampled_from(list(CATALOGUE.missions)), days),
    st.builds(Named, st.text()),
    st.builds(Seen, st.sampled_from(["tutorial", "guide-offer"])),
    st.just(GoalsOpened()),
)


def bests(profile):
    figures = {("daily", day): (r.passed, r.score) for day, r in profile.dailies.items()}
    for number, record in profile.levels.get("day-to-day", {}).items():
        figures |= {("grade", number): "CBAS".index(record.grade), ("score", number): record.score}
    for number, record in profile.bosses.items():
        figures |= {("wins", number): record.wins, ("health", number): record.best_health}
    return figures


@settings(max_examples=25)
@given(st.lists(facts, min_size=15, max_size=35))
def test_any_run_of_facts_leaves_a_sound_profile(history):
    profile = Profile()
    earned = 0
    paid_days, awarded = [], []
    for fact in history:
        before, settlement = profile, settled(profile, fact)
        profile = settlement.profile
        if isinstance(fact, RunFinished):
            bonus = CATALOGUE.perks(before.gear).with_coin_bonus
            earned += fact.outcome.coins if fact.mode.takes_gear else bonus(fact.outcome.coins)
        earned += settlement.daily_bonus + sum(mission.coins for mission in settlement.missions)
        paid_days += [fact.mode.day] if settlement.daily_bonus else []
        awarded += [badge.id for badge in settlement.badges]

        assert 0 <= profile.coins == earned - sum(CATALOGUE.items[i].price for i in profile.owned)
        assert all(bests(profile)[name] >= best for name, best in bests(before).items())
        for once_each in (paid_days, awarded, profile.owned):
            assert len(set(once_each)) == len(once_each)
        assert list(profile.badges) == awarded
        assert len({mission.kind for mission in profile.missions if not mission.done}) == 3
        assert all(profile.gear.worn_in(slot) in (None, *profile.owned) for slot in Slot)
        assert SAVE.from_json(json.loads(json.dumps(SAVE.to_json(profile)))) == profile
