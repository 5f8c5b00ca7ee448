"""A Crunch Time run outlives a quit or a kill, and is paid once."""

import errno
import json
import shutil
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

import pytest

from support.cores import notices, opened
from support.disks import failing
from support.games import CATALOGUE
from support.kept_runs import make, open_crunch, play_until, won
from support.progress import after, crunch_run, level_run
from support.samples import FORMAT_1, sample
from tasksorter.app.core import Core
from tasksorter.diagnostics.bots import corner_for
from tasksorter.diagnostics.crunch_bot import CrunchBot
from tasksorter.protocol.report import game_report
from tasksorter.rules.crunch import moves
from tasksorter.rules.facts import ProgressReset, ToolUnlocked
from tasksorter.rules.modes import CrunchMode, start_game
from tasksorter.rules.modes.crunch import has_tool
from tasksorter.storage import atomic
from tasksorter.storage.folder import DataFolder

MODE = CrunchMode(3)


@pytest.fixture
def core(time):
    with opened(time) as core:
        open_crunch(core)
        yield core


def wait(run, time, ms):
    run.clock.resume()
    while ms:
        time.pass_ms(step := min(ms, 500))
        ms -= step
        run.tick()


def sorting(core, time):
    run = core.kept_runs.begin(MODE)
    wait(run, time, 500)
    run.move(moves.PROCEED)
    wait(run, time, 500)
    return run


def after_a_kill(core, time):
    """The run that the next game finds. The first game is never closed."""
    core.worker.wait()
    with opened(time) as next_game:
        return next_game.kept_runs.resume()


def run_files(core):
    core.worker.wait()
    return sorted(core.folder.runs.iterdir())


@dataclass
class Kill:
    folder: Path  # as the kill left it
    safe: int  # the moves that had been saved, so that at most one more was being


def kills_of(core, time, script, luck, scratch, monkeypatch):
    """Plays a run, and copies the folder on both sides of the writes of some of its moves."""
    kills, safe, real = [], 0, atomic.replace_file
    doomed = {0, len(script) - 1, len(script), *luck.sample(range(len(script)), 2)}

    def kill():
        kills.append(Kill(shutil.copytree(core.folder.root, scratch / str(len(kills))), safe))
        return kills[-1].folder

    def replace_file(draft, path):
        if safe not in doomed:
            return real(draft, path)
        torn = kill() / draft.relative_to(core.folder.root)
        torn.write_bytes(torn.read_bytes()[: luck.randrange(torn.stat().st_size)])
        if path.exists() and luck.random() < 0.5:  # a disk that tears the file itself
            torn.replace(torn.with_name(path.name))
        real(draft, path)
        return kill()

    run = core.kept_runs.begin(MODE)
    core.worker.wait()
    with monkeypatch.context() as patch:
        patch.setattr(atomic, "replace_file", replace_file)
        patch.setattr(atomic.os, "fsync", lambda _: None)
        for at_ms, move in script:
            run.clock = core.clock(-at_ms)
            run.move(move)
            core.worker.wait()
            safe += 1
        core.finish_kept(run)
        core.worker.wait()
    kill()
    return run, kills


@pytest.mark.parametrize("seed", range(2))
def test_a_kill_at_any_write_gains_and_loses_nothing(core, time, seed, tmp_path, monkeypatch):
    luck, game = Random(seed), start_game(MODE, CATALOGUE)
    steps = CrunchBot(right_percent=85).steps(game)
    script = [next(steps) for _ in range(luck.randint(25, 45))]
    script.append((game.now_ms + 1000, moves.RESIGN))
    before = core.profile
    whole, kills = kills_of(core, time, script, luck, tmp_path.resolve(), monkeypatch)
    assert whole.moves == script
    assert core.profile.coins > before.coins
    found = set()
    for kill in kills:
        with closing(Core(DataFolder(kill.folder), time.seconds, time.wall)) as revived:
            if run := revived.kept_runs.resume():
                assert revived.profile.coins == before.coins
                assert run.moves in (script[: kill.safe], script[: kill.safe + 1])
                found.add("unpaid" if run.round.finished else "playing")
                for step in script[len(run.moves) :]:
                    run.moves.append(step)
                    run.game.apply(*step)
                assert game_report(run.game) == game_report(whole.game)
                revived.finish_kept(run)
            else:
                found.add("paid")
            revived.worker.wait()
            assert revived.profile == core.profile
            assert revived.player.history.learner == core.player.history.learner
            assert revived.kept_runs.resume() is None
    assert found == {"playing", "unpaid", "paid"}


def test_a_miss_is_saved_as_it_is_made(core, time):
    run = sorting(core, time)
    run.move(corner_for(run.round.hand, right=False))
    assert [each.right for each in after_a_kill(core, time).round.judged] == [False]


def test_a_card_that_burnt_stays_burnt(core, time):
    run = core.kept_runs.begin(MODE)
    steps = CrunchBot(works_ahead=False).steps(run.game)
    while not (run.round.hand and run.round.hand.burns_ms):
        run.moves.append(next(steps))
    run.clock, index = core.clock(-run.round.now_ms), run.round.hand.index
    wait(run, time, run.round.hand.burns_ms - run.round.now_ms)
    assert after_a_kill(core, time).round.judged[index].chosen is None


def test_a_kill_gives_back_under_a_second_of_a_cards_time(core, time):
    run = sorting(core, time)
    wait(run, time, 7000)
    resumed = after_a_kill(core, time)
    assert 0 <= run.round.now_ms - resumed.clock.now_ms() < 1000
    assert resumed.round.hand == run.round.hand


def test_presses_that_do_nothing_are_not_logged(core, time):
    run = sorting(core, time)
    for _ in range(20):
        run.move(moves.REST)
    assert [move for _, move in run.moves] == [moves.PROCEED]


def test_two_windows_pay_once_and_the_one_behind_undoes_nothing(core, time):
    run = sorting(core, time)
    core.worker.wait()
    with opened(time) as other:
        behind = other.kept_runs.resume()
        play_until(run, lambda game: game.day == 2)
        core.worker.wait()
        behind.keep()
        other.worker.wait()
        assert after_a_kill(core, time).moves == run.moves
        assert core.finish_kept(make(run, moves.RESIGN)).coins > 0
        core.worker.wait()
        other.finish_kept(make(play_until(behind, lambda game: game.day == 2), moves.RESIGN))
    with opened(time) as later:
        assert later.profile == core.profile


def test_a_run_whose_pay_could_not_be_saved_is_paid_next_time(time):
    with opened(time) as core:
        open_crunch(core)
        run = won(core, MODE)
        core.worker.wait()
        with failing(errno.ENOSPC, "save.json"):
            coins = core.finish_kept(run).coins
            core.worker.wait()
        with opened(time) as later:
            assert later.finish_kept(later.kept_runs.resume()).coins == coins > 0


def test_paying_or_a_reset_leaves_no_file(core, time):
    core.finish_kept(make(sorting(core, time), moves.RESIGN))
    assert run_files(core) == []
    run = sorting(core, time)
    assert run_files(core) != []
    core.commit(ProgressReset())
    run.move(corner_for(run.round.hand, right=True))
    assert (run_files(core), core.kept_runs.resume()) == ([], None)
    assert core.player.history.learner.attempts == 0


@pytest.mark.parametrize(
    "fields",
    [
        {"replay": sample("replay-level.json")},
        {"replay": {"format": 1, "mode": "crunch", "rules": 1, "seed": 1, "moves": []}},
        {"replay": {"format": 1, "mode": "crunch", "rules": 2, "seed": 1, "moves": 7}},
        {"now_ms": -1},
        {"format": 99},
    ],
)
def test_a_file_that_holds_no_run_is_reported_and_a_new_run_can_begin(core, time, fields):
    sorting(core, time)
    for file in (path for path in run_files(core) if not path.name.startswith(".")):
        file.write_text(json.dumps(json.loads(file.read_text()) | fields))
    with opened(time) as later:
        assert later.kept_runs.resume() is None
        assert "run" in notices(later.worker)[0]
        assert not later.kept_runs.is_waiting
        assert later.kept_runs.begin(MODE).id == later.kept_runs.resume().id


def test_each_card_is_one_history_row_however_often_the_run_resumes(core, time):
    run = play_until(core.kept_runs.begin(MODE), lambda game: game.day == 1)
    for _ in range(2):
        after_a_kill(core, time)
    rows = [json.loads(line) for line in core.folder.history.read_text().splitlines()]
    rows = [(row["mode"], row["right"]) for row in rows if "mode" in row]
    assert rows == [("crunch", each.hand.right_tray) for each in run.round.judged]


def test_a_save_of_the_first_release_can_play_and_keeps_all_that_it_had(home, time):
    shutil.copy(FORMAT_1 / "save.json", home)
    with opened(time) as core:
        old = core.profile
        paid = core.finish_kept(won(core, CrunchMode.for_player(old, 3)))
    with opened(time) as later:
        new = later.profile
    assert new.coins == old.coins + paid.coins > old.coins
    assert (new.levels, new.owned, new.seen) == (old.levels, old.owned, old.seen)


def test_level_2_opens_it_and_each_win_opens_one_pressure():
    def opened_by(*facts):
        profile = after(*facts)
        return [n for n in range(1, 7) if CrunchMode(1, n).is_open(profile, CATALOGUE)]

    levels = level_run(1), level_run(2)
    assert opened_by(levels[0]) == []
    assert opened_by(*levels, crunch_run(passed=False)) == [1]
    assert opened_by(*levels, crunch_run(), crunch_run()) == [1, 2]
    assert opened_by(*levels, *map(crunch_run, range(1, 6))) == [1, 2, 3, 4, 5]


def test_coins_unlock_about_half_of_the_tools_each_once():
    tools = CATALOGUE.crunch.tools
    locked = [tool for tool in tools if tool.unlock]
    assert 0.4 < len(locked) / len(tools) < 0.6
    tool, new = locked[0], after()
    assert not has_tool(after(ToolUnlocked(tool.id), start=replace(new, coins=1)), tool)
    rich = after(*[ToolUnlocked(tool.id)] * 2, start=replace(new, coins=tool.unlock * 3))
    assert rich.coins == tool.unlock * 2
    assert CrunchMode.for_player(rich, 1).unlocked == (tool.id,)
