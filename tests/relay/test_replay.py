import json
from dataclasses import replace
from pathlib import Path

import pytest

from support.commands import run
from support.relay import CHANGED, spec
from tasksorter.cli import replay as replay_command
from tasksorter.content import catalogue
from tasksorter.content import relay as content
from tasksorter.diagnostics.relay_bot import RelayBot
from tasksorter.protocol.relay_replay import relay_from_json, relay_to_json
from tasksorter.rules.relay.game import Relay
from tasksorter.rules.relay.outcome import relay_outcome
from tasksorter.rules.relay.recording import RelayRecording, play_back_relay
from tasksorter.ui import routes

# Players keep files like this one: never regenerate it.
FROZEN = Path(__file__).with_name("replay-format-1.json")
FILE = json.loads(FROZEN.read_bytes())
JOB = FILE["jobs"][0]


def recorded(run_spec, pace=100):
    relay = Relay(run_spec, pace)
    moves = RelayBot(1500, 1000, slip_percent=30).play(relay)
    return RelayRecording(run_spec, moves, pace), relay_outcome(relay)


@pytest.fixture
def judge(tmp_path):
    def judge(file, *flags):
        path = tmp_path / "run.json"
        path.write_text(json.dumps(file))
        return run("replay", path, *flags)

    return judge


@pytest.mark.parametrize("level", [None, *range(1, 13)])
def test_a_replay_gives_the_same_result(level):
    run_spec = content.level_spec(level, level) if level else spec(CHANGED, level=None)
    recording, outcome = recorded(run_spec, pace=75 if level == 2 else 100)
    again = relay_from_json(json.loads(json.dumps(relay_to_json(recording))))
    assert again == recording
    assert outcome.finished
    assert relay_outcome(play_back_relay(again)) == outcome


def test_a_replay_outlives_edits_to_the_jobs(judge, monkeypatch):
    recording, outcome = recorded(content.level_spec(1, seed=5))
    file = relay_to_json(recording)
    unlisted = {name: value for name, value in file.items() if name != "jobs"}
    by_hand = {name: file[name] for name in ("format", "rules", "mode", "level", "seed", "moves")}
    assert judge(by_hand, "--json").json == judge(unlisted, "--json").json
    assert judge(by_hand, "--json").json["score"] == outcome.score
    edited = [replace(job, links=()) for job in catalogue.read_jobs(1)]
    live = replace(catalogue.load_catalogue(), relay_jobs={1: edited})
    monkeypatch.setitem(catalogue.RULESETS, live.version, lambda _: live)
    assert judge(file, "--json").json["score"] == outcome.score
    assert "recorded with other jobs" in judge(unlisted).refusal()


def test_the_frozen_replay_keeps_its_result_and_its_form():
    report = run("replay", FROZEN, "--json").json
    lines = [(job["ms"], job["penalties"], job["multiplier"]) for job in report.pop("jobs")]
    assert lines == [(30_000, 0, 1.0), (30_000, 0, 1.25), (48_000, 1, 1.0)]
    assert report == {
        "finished": True,
        "score": 10_713,
        "accuracy": 0.8,
        "grade": "A",
        "passed": True,
        "stars": 2,
        "coins": 53,
        "seconds": 108,
        "penalties": 1,
        "best_chain": 2,
        "breakdown": {"time": 8920, "penalties": 350, "perfect": 0, "chain": 2143},
    }
    assert relay_to_json(relay_from_json(FILE))["moves"] == FILE["moves"]
    assert run("replay", FROZEN).out.splitlines()[-1] == (
        "Completed with grade A: 10,713 points, 2 stars, 108 s, 80% accuracy, 53 coins"
    )


def test_a_replay_that_stops_part_way_is_unfinished(judge):
    file = {**FILE, "moves": FILE["moves"][:-1]}
    report = judge(file, "--json").json
    assert (report["finished"], report["grade"], report["coins"]) == (False, None, 0)
    assert "Unfinished" in judge(file).out


def test_watching_opens_the_window_on_the_recording(monkeypatch):
    opened = []
    monkeypatch.setattr(replay_command, "open_window", lambda _, route: opened.append(route(None)))
    assert run("replay", FROZEN, "--watch").status == 0
    assert opened == [routes.WatchRelay(relay_from_json(FILE))]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"format": 2}, "newer version of Task Sorter (format 2)"),
        ({"rules": 99, "pace": 10}, "newer version of Task Sorter (rules 99)"),
        ({"level": 13}, "levels 1 to 12, and no level 13"),
        ({"level": None, "jobs": []}, "level is missing"),
        ({"par_seconds": 0}, "par_seconds: should be greater"),
        ({"moves": [[5, "reset"], [4, "reset"]]}, "moves #2 goes back in time, from 5 to 4 ms"),
        ({"moves": [[]]}, "moves #1 does not start with a time"),
        ({"moves": [[-1, "reset"]]}, "moves #1 does not start with a time"),
        ({"moves": [[1, "top-left"]]}, "moves #1 is not a Relay move"),
        ({"moves": [[1, "swap", 1]]}, "moves #1 is not a Relay move"),
        ({"moves": [[1, "reset"]] * 50_001}, "limit of 50,000 moves"),
        ({"jobs": [{}] * 1001}, "limit of 1,000 jobs"),
        ({"jobs": [{**JOB, "steps": []}]}, "jobs #1: has no steps"),
        ({"jobs": [{**JOB, "steps": JOB["steps"] * 4}]}, "limit of 11 steps"),
        ({"jobs": [{**JOB, "links": JOB["links"] * 99}]}, "limit of 121 links"),
        ({"jobs": [{**JOB, "links": [{"before": "x", "after": "dig"}]}]}, "unknown step, 'x'"),
    ],
)
def test_a_bad_replay_is_refused_with_its_cause(judge, fields, cause):
    line = judge({**FILE, **fields}).refusal()
    assert "run.json: " in line
    assert cause in line
