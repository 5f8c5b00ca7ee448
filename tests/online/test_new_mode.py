"""A mode that the game has never heard of needs nothing but its line in `MODES`."""

import json

import pytest

from support.commands import run
from support.cores import played
from support.games import CATALOGUE
from support.replays import sorting_replay
from support.samples import sample
from support.servers import Caller, serving
from support.toy_mode import SprintMode, registered
from tasksorter.protocol.replay import replay_from_json, replay_to_json
from tasksorter.protocol.report import game_report
from tasksorter.rules.modes import RushMode, outcome_of
from tasksorter.rules.recording import play_back

SPRINT = SprintMode(seed=5, length=14)


@pytest.fixture
def sprint():
    with registered():
        yield SPRINT


def finish(core, mode):
    played_run = played(core, mode)
    assert core.finish(played_run).coins > 0
    return outcome_of(played_run.game).score


def test_its_best_is_saved_under_its_own_board(sprint, house):
    home = house.device()
    score = finish(home.core, sprint)
    home.restart()
    profile = home.core.profile
    assert sprint.best(profile).score == score
    assert SprintMode(5, length=20).best(profile) is RushMode(5).best(profile) is None


def test_its_replay_file_is_judged_by_the_command(sprint, house):
    home = house.device()
    score = finish(home.core, sprint)
    home.core.worker.wait()
    [file] = home.folder.replays.glob("*.json")
    assert replay_from_json(json.loads(file.read_bytes()), CATALOGUE).mode == sprint
    report = run("replay", file, "--json").json
    assert (report["score"], len(report["cards"])) == (score, 14)
    assert run("replay", file).status == 0


@pytest.mark.parametrize("signs_up_first", [True, False])
def test_a_server_lists_it_on_its_own_board(sprint, house, empty_database, signs_up_first):
    home = house.device()
    with serving(empty_database) as server:
        if signs_up_first:
            home.sign_up(server.address)
        score = finish(home.core, sprint)
        if not signs_up_first:
            home.sign_up(server.address)
        home.settle()
        other = Caller.signed_up(server)
        boards = [other.ok("GET", f"/boards/{name}") for name in ("sprint/14", "sprint/20", "rush")]
    assert [[row["score"] for row in board["rows"]] for board in boards] == [[score], [], []]


def test_without_its_line_its_replay_is_refused(tmp_path):
    file = tmp_path / "sprint.json"
    file.write_text(json.dumps(sorting_replay(SPRINT)[0]))
    assert "sprint" in run("replay", file).refusal().removeprefix(f"task-sorter: {file}")


@pytest.mark.parametrize("name", ["boss", "daily", "level", "office", "rush", "tutorial"])
def test_version_ones_replays_are_read_judged_and_written_as_before(name):
    def judged():
        recording = replay_from_json(sample(f"replay-{name}.json"), CATALOGUE)
        return game_report(play_back(recording, CATALOGUE)), replay_to_json(recording)

    before = judged()
    with registered():
        assert judged() == before
    assert before[0]["score"] == sample(f"replay-{name}.report.json")["score"]
