from dataclasses import replace
from datetime import date

from support.progress import after, settled
from support.relay import played, playing
from tasksorter.protocol.save import SAVE
from tasksorter.rules.facts import ListSorted, RelayBegun, RelayFinished
from tasksorter.rules.goals import Mission
from tasksorter.rules.profile import Profile
from tasksorter.rules.relay.outcome import relay_outcome
from tasksorter.rules.relay.progress import RelayProgress, RelayRecord

DAY = date(2027, 3, 1)


def finished(level=1, seconds=80, penalties=(0, 0, 0), day=DAY, pace=100):
    return RelayFinished(level, relay_outcome(played(seconds, penalties)), day, pace)


def badges(settlement):
    return [badge.id for badge in settlement.badges]


def test_completing_a_level_pays_and_opens_the_next():
    settlement = settled(Profile(), finished())
    progress = settlement.profile.relay
    assert (settlement.coins, settlement.profile.coins, settlement.new_best) == (72, 72, False)
    assert progress.records == {1: RelayRecord(14_550, 80_000, 100, 3, 3, DAY)}
    assert [progress.level_open(level) for level in (1, 2, 3)] == [True, True, False]


def test_each_best_stands_alone():
    slow_and_clean = finished(seconds=400, pace=50)
    quick = finished(seconds=30, penalties=(0, 1, 0), day=date(2027, 4, 1))
    settlement = settled(after(slow_and_clean), quick)
    assert not settlement.new_best
    assert settlement.profile.relay.records[1] == RelayRecord(9750, 30_000, 100, 3, 2, DAY, 50)
    better = settled(settlement.profile, finished())
    assert (better.new_best, better.profile.relay.records[1].pace) == (True, 100)


def test_the_total_adds_up_the_bests():
    progress = after(finished(), finished(2, 108, (0, 0, 1)), finished(1, 300, (1, 1, 1))).relay
    assert (progress.total, progress.stars, progress.last_level) == (14_550 + 10_713, 5, 1)


def test_attempts_count_whether_or_not_they_finish():
    progress = after(RelayBegun(1), RelayBegun(1), finished(), RelayBegun(2)).relay
    assert (progress.attempts, progress.last_level) == ({1: 2, 2: 1}, 2)


def test_a_locked_level_or_an_unfinished_run_changes_nothing():
    profile = after(RelayBegun(2), finished(2), RelayFinished(1, relay_outcome(playing()), DAY))
    assert (profile.relay, profile.coins) == (RelayProgress(), 0)


def test_the_first_completion_is_signalled_once():
    first = settled(Profile(), finished())
    assert (first.first_relay, badges(first)) == (True, ["relay-first"])
    assert not any(settled(first.profile, finished(level)).first_relay for level in (1, 2))


def test_all_twelve_earn_a_badge():
    eleven = after(*(finished(level) for level in range(1, 12)))
    assert "relay-all" not in eleven.badges
    assert "relay-all" in badges(settled(eleven, finished(12)))


def test_the_mission_needs_a_run_with_no_penalty():
    profile = replace(Profile(), missions=(Mission("relay", 1, 60), Mission("score", 6000, 40)))
    assert settled(profile, finished(penalties=(1, 0, 0))).missions == ()
    clean = settled(profile, finished())
    assert ([mission.kind for mission in clean.missions], clean.coins) == (["relay"], 72 + 60)


def test_sorting_my_list_earns_its_badge_once():
    first = settled(Profile(), ListSorted())
    assert (badges(first), badges(settled(first.profile, ListSorted()))) == (["list-sorted"], [])


def test_progress_is_saved_and_a_save_without_it_loads():
    profile = after(RelayBegun(1), finished())
    saved = SAVE.to_json(profile)
    assert SAVE.from_json(saved) == profile
    del saved["profile"]["relay"]
    assert SAVE.from_json(saved).relay == RelayProgress()
