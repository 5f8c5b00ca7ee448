"""A modifier or a rules version is added with one registry line, and old replays are untouched."""

import json
import shutil
from dataclasses import dataclass, replace
from datetime import date

import pytest

from snapshot import read_whole, write_snapshot
from support.games import CATALOGUE, EXPERT, begun, plain_round, play, sort_at
from support.samples import FORMAT_1, sample
from tasksorter.app.clock import RoundClock
from tasksorter.app.sorting_run import WatchedRun
from tasksorter.content import catalogue as rulesets
from tasksorter.content.catalogue import RULESETS, load_catalogue
from tasksorter.content.relay import level_spec
from tasksorter.diagnostics.relay_bot import RelayBot
from tasksorter.protocol.documents import NewerFormatError
from tasksorter.protocol.editions import versus_edition
from tasksorter.protocol.relay_replay import relay_from_json, relay_to_json
from tasksorter.protocol.relay_report import relay_report
from tasksorter.protocol.replay import replay_from_json, replay_to_json
from tasksorter.protocol.report import game_report
from tasksorter.rules.cards import Box, Special
from tasksorter.rules.events import Verdict
from tasksorter.rules.gear import Perks
from tasksorter.rules.modes import MODES, DailyMode, LevelMode, Material, Mode, start_game
from tasksorter.rules.modifiers import Modifier
from tasksorter.rules.outcome import misses
from tasksorter.rules.packs import Terms
from tasksorter.rules.recording import Recording, play_back
from tasksorter.rules.relay.game import Relay
from tasksorter.rules.relay.recording import RelayRecording, play_back_relay
from tasksorter.rules.versus import Lane, VersusTerms, versus_spec
from tasksorter.server.policy import Policy
from tasksorter.server.referee import Referee
from tasksorter.server.refusals import RefusedError

TOY_VERSION = CATALOGUE.version + 1
SORTING = ("level", "tutorial", "office", "daily", "boss", "rush")
RELAY = json.loads((FORMAT_1.parents[1] / "relay/replay-format-1.json").read_bytes())


class Opposite(Modifier):
    """Half the cards, all golden. Do Now and Drop change places, and every miss is forgiven."""

    def terms(self, terms):
        return replace(terms, cards=terms.cards // 2)

    def deal(self, hand, state):
        return replace(hand, special=Special.GOLDEN)

    def right_tray(self, tray, hand, state):
        return {Box.NOW: Box.DROP, Box.DROP: Box.NOW}.get(tray, tray)

    def points(self, points, hand, state):
        return state.streak

    def miss(self, verdict, hand, state):
        return Verdict.COVERED


class Double(Modifier):
    def points(self, points, hand, state):
        return 2 * points


@dataclass(frozen=True)
class OppositeMode(Mode):
    id = "opposite"

    seed: int
    doubles: int = 0

    def material(self, catalogue):
        return Material(Terms(cards=24), catalogue.main_pack.cards)

    def modifiers(self):
        return Opposite(), *[Double()] * self.doubles


def toy_rules(version):
    """Other numbers, gear, bosses, cards and jobs than the current version's."""
    now, pack = CATALOGUE, CATALOGUE.main_pack
    relay = replace(now.tuning.relay, time_points=20_000, penalty_ms=1000)
    tuning = replace(now.tuning, base_points=7, hit_damage=1, perfect_hit_damage=1, relay=relay)
    cards = tuple(replace(card, id=f"new-{card.id}") for card in pack.cards)
    return replace(
        now,
        tuning=replace(tuning, rules_version=version, rush_mode_factor=9),
        packs={**now.packs, pack.id: replace(pack, cards=cards)},
        items={key: replace(item, covers=0, points_percent=500) for key, item in now.items.items()},
        bosses=tuple(replace(boss, health=1) for boss in now.bosses),
        relay_jobs=dict.fromkeys(now.relay_jobs, now.relay_jobs[1]),
    )


@pytest.fixture
def add_toys(monkeypatch, tmp_path):
    """Follows the steps in docs/rules.md: a snapshot, and then a line in each registry."""

    def add():
        if rulesets.SNAPSHOTS.exists():
            shutil.copytree(rulesets.SNAPSHOTS, tmp_path, dirs_exist_ok=True)
        write_snapshot(CATALOGUE, tmp_path)
        monkeypatch.setattr(rulesets, "SNAPSHOTS", tmp_path)
        monkeypatch.delitem(RULESETS, CATALOGUE.version)
        monkeypatch.setitem(RULESETS, TOY_VERSION, toy_rules)
        monkeypatch.setitem(MODES, OppositeMode.id, OppositeMode)
        return load_catalogue()

    yield add
    rulesets.read_snapshot.cache_clear()


def report(file):
    catalogue = load_catalogue()
    return game_report(play_back(replay_from_json(file, catalogue), catalogue))


def played(mode, catalogue):
    """A run's replay, with no cards listed, and its report."""
    game = start_game(mode, catalogue)
    moves = EXPERT.play(game, seed=1)
    recording = Recording(mode, mode.material(catalogue), moves, catalogue=catalogue)
    return replay_to_json(recording), game_report(game)


def relay_played(level):
    relay = Relay(level_spec(level, seed=1))
    return relay_to_json(RelayRecording(relay.spec, RelayBot(2000).play(relay)))


def relay_judged(file):
    return relay_report(play_back_relay(relay_from_json(file)))


def by_hand(file):
    recorded = ("rules", "pool", "terms", "skills", "cards", "jobs", "par_seconds")
    return {name: value for name, value in file.items() if name not in recorded}


def test_a_modifier_changes_the_terms_deal_right_tray_points_and_misses():
    round_ = begun(start_game(OppositeMode(seed=1), CATALOGUE))
    play(round_, "++-" + "+" * 9)
    assert round_.finished
    assert [record.points for record in round_.judged] == [1, 2, 0, *range(3, 12)]
    assert round_.judged[2].verdict is Verdict.COVERED
    assert {record.hand.special for record in round_.judged} == {Special.GOLDEN}
    right = {record.hand.card.box: record.chosen for record in round_.judged if record.right}
    assert (right[Box.NOW], right[Box.DROP]) == (Box.DROP, Box.NOW)


def test_the_review_and_the_report_give_the_tray_that_was_right():
    card = next(card for card in CATALOGUE.main_pack.cards if card.box is Box.NOW)
    round_ = plain_round(script=(card,), modifiers=(Opposite(),))
    sort_at(round_, 1000, right=False)
    assert misses(round_.judged)[0].right_tray is Box.DROP
    assert game_report(round_)["cards"][0]["box"] == "drop"


@pytest.mark.parametrize(
    ("modifiers", "score"), [((Opposite(), Double()), 2), ((Double(), Opposite()), 1)]
)
def test_modifiers_apply_in_order_after_the_gear(modifiers, score):
    round_ = plain_round(modifiers=modifiers, perks=Perks(points_percent=500))
    play(round_, "+")
    assert round_.score == score


def test_a_modified_round_is_replayed_and_ranked(add_toys):
    catalogue = add_toys()
    file, result = played(OppositeMode(seed=1, doubles=1), catalogue)
    assert report(file) == result
    ruling = Referee(catalogue, Policy()).judge(file)
    assert (ruling.board, ruling.score) == ("opposite", 2 * sum(range(1, 13)))
    assert report(ruling.replay) == result


@pytest.mark.parametrize("name", SORTING)
def test_a_sorting_replay_of_version_1_is_untouched(add_toys, name):
    file = sample(f"replay-{name}.json")
    before = report(by_hand(file))
    add_toys()
    assert report(file) == sample(f"replay-{name}.report.json")
    assert report(by_hand(file)) == before
    assert report({**by_hand(file), "rules": TOY_VERSION}) != before
    assert replay_to_json(replay_from_json(file, load_catalogue()))["rules"] == 1


def test_a_relay_replay_of_version_1_is_untouched(add_toys):
    files = [RELAY, by_hand(RELAY), relay_played(3), by_hand(relay_played(3))]
    before = [*map(relay_judged, files)]
    add_toys()
    assert [*map(relay_judged, files)] == before
    assert relay_judged({**RELAY, "rules": TOY_VERSION})["score"] > before[0]["score"]


def test_an_old_replay_is_watched_by_its_own_version(add_toys):
    catalogue = add_toys()
    recording = replay_from_json(sample("replay-boss.json"), catalogue)
    run = WatchedRun(recording, catalogue, RoundClock(lambda: 0.0))
    assert run.round.tuning.rules_version == 1
    assert run.game.boss == load_catalogue(1).bosses[recording.mode.boss - 1]


def test_new_runs_are_played_and_recorded_by_the_new_version(add_toys):
    catalogue = add_toys()
    file, result = played(LevelMode(2, seed=1), catalogue)
    assert file["rules"] == relay_played(3)["rules"] == TOY_VERSION
    assert result["cards"][0]["id"].startswith("new-")
    assert report(file) == result


def test_the_server_and_duels_play_by_the_version_that_they_are_given(add_toys):
    old, _ = played(DailyMode(date.today()), CATALOGUE)
    catalogue = add_toys()
    referee = Referee(catalogue, Policy())
    new, result = played(DailyMode(date.today()), catalogue)
    assert referee.judge(new).score == result["score"]
    assert referee.judge(relay_played(3)).edition.startswith(f"{TOY_VERSION}-")
    for file in (old, by_hand(old)):
        with pytest.raises(RefusedError, match="other rules"):
            referee.judge(file)
    assert versus_edition(catalogue) != versus_edition(CATALOGUE)
    lane = Lane(versus_spec(catalogue, 1, VersusTerms()))
    lane.play(*EXPERT.play(Lane(lane.round.spec).round, seed=1)[0])
    assert [blow.damage for blow in lane.blows] == [1]


def test_a_snapshot_holds_the_whole_ruleset(add_toys):
    add_toys()
    assert load_catalogue(CATALOGUE.version) == read_whole(CATALOGUE)


def test_every_version_so_far_can_be_loaded_and_a_later_one_is_refused():
    versions = [*range(1, TOY_VERSION)]
    assert [load_catalogue(version).version for version in versions] == versions
    with pytest.raises(NewerFormatError):
        report({**sample("replay-level.json"), "rules": TOY_VERSION})
