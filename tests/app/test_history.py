import codecs
import errno
import json
import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from threading import Event
from unittest import mock

import pytest

from support.commands import python, run
from support.cores import notices, opened, played
from support.disks import failing, unreadable
from support.games import play
from support.histories import attempts, cards, lines, row, stored
from tasksorter.app.sorting_run import WatchedRun
from tasksorter.rules.cards import Box, Trap
from tasksorter.rules.facts import ProgressReset
from tasksorter.rules.learner import Learner, learn
from tasksorter.rules.modes import BossMode, DailyMode, LevelMode, RushMode
from tasksorter.storage import history_file
from tasksorter.storage.folder import DataFolder
from tasksorter.storage.history_file import CHECKPOINT_ROWS


@pytest.fixture
def core(time):
    with opened(time) as core:
        yield core


@pytest.fixture
def folder():
    folder = DataFolder.locate()
    folder.root.mkdir(parents=True, exist_ok=True)
    return folder


def learner_of(core):
    core.worker.wait()
    return core.player.history.learner


def counting_reads():
    return mock.patch.object(history_file, "_row", wraps=history_file._row)


def test_every_mode_leaves_one_row_a_card_with_its_pack(core):
    for mode, pack in (
        (LevelMode(1, 1), "day-to-day"),
        (LevelMode(1, 1, "office"), "office"),  # not open, so it earns nothing
        (DailyMode(core.today()), "day-to-day"),
        (RushMode(1), "day-to-day"),
        (BossMode(1, 1), "day-to-day"),
    ):
        before, game = len(stored(core)), played(core, mode)
        core.remember_run(game)
        core.finish(game)
        rows = stored(core)[before:]
        assert {(r["pack"], r["mode"], r["day"]) for r in rows} == {
            (pack, mode.id, str(core.today()))
        }
        assert [(r["card"], r.get("trap"), r["right"], r["chosen"]) for r in rows] == [
            (j.hand.card.id, j.hand.card.trap, j.hand.right_tray, j.chosen)
            for j in game.round.judged
        ]


def test_a_round_that_is_quit_counts_and_a_watched_one_does_not(core):
    game = core.start(LevelMode(1, 1))
    game.game.advance(0)
    play(game.game, "+-", each_ms=700)
    core.finish(game)
    assert [(r["ms"], r["right"] == r["chosen"]) for r in stored(core)] == [
        (700, True),
        (700, False),
    ]
    watched = WatchedRun(played(core, LevelMode(1, 2)).recording(), core.catalogue, core.clock())
    for move in watched.watched.moves:
        watched.game.apply(*move)
    core.remember_run(watched)
    assert watched.round.judged
    assert len(cards(core)) == 2


def test_the_learner_is_the_same_at_once_after_a_restart_and_rebuilt(time, folder):
    made = [*attempts("a", CHECKPOINT_ROWS + 5), replace(attempts("é\n")[0], chosen=None)]
    expected = learn(Learner(), made * 2)
    with opened(time) as core:
        core.player.history.add(made)
        core.player.history.add(made)
        assert core.player.history.learner == expected
    good = json.loads(folder.history_checkpoint.read_bytes())
    lacking = {**good, "learner": {**good["learner"], "traps": {}}}
    elsewhere = {**good, "read_to": {**good["read_to"], "offset": 7}}
    older = {**good, "game": "0", "learner": {**good["learner"], "attempts": 1}}
    for checkpoint in (*map(json.dumps, (good, lacking, elsewhere, older)), "{", ""):
        folder.history_checkpoint.write_text(checkpoint)
        with opened(time) as core:
            assert (learner_of(core), notices(core.worker)) == (expected, [])


def test_a_long_history_is_not_read_again_to_start_or_to_finish_a_round(time, folder):
    folder.history.write_text(lines(5000))
    assert run("stats", "--json").json["attempts"] == 5000
    with counting_reads() as reads, opened(time) as core:
        assert (learner_of(core).attempts, reads.call_count) == (5000, 0)
        game = played(core, LevelMode(1, 1))
        core.finish(game)
        core.worker.wait()
        assert reads.call_count == len(game.round.judged)
        for _ in range(10):
            core.player.history.add(attempts("a", 70))
    with counting_reads() as reads, opened(time) as core:
        assert learner_of(core).attempts == 5700 + len(game.round.judged)
        assert reads.call_count < CHECKPOINT_ROWS


def test_nothing_waits_for_a_long_history_to_be_read(time, folder):
    folder.history.write_text(lines(20_000))
    go = Event()
    with counting_reads() as reads:
        reads.side_effect = lambda _: go.wait(10) and mock.DEFAULT
        with opened(time) as core:
            assert core.families_due() == []
            core.player.history.add(attempts("a"))
            core.worker.closing = True
            go.set()
        assert reads.call_count <= 2000
    with opened(time) as core:
        assert learner_of(core).attempts == 20_001


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-le"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.encode("cp1252"),
        lambda text: b"\0" * 50 + text.encode(),
        lambda text: text.replace("\n", "\n\n").strip().encode(),
        lambda text: text.encode() + b"\0" * 50,
    ],
)
def test_a_file_that_an_editor_saved_is_read_and_added_to(time, folder, resave):
    folder.history.write_bytes(resave(lines(300).replace('"card-7"', '"Zoë’s €5"')))
    with opened(time) as core:
        assert learner_of(core).attempts == 300
        core.player.history.add(attempts("é"))
        assert notices(core.worker) == []
        assert {"Zoë’s €5", "é-0"} < {each.card for each in core.player.history.file.rows()}
    assert run("stats", "--json").json["attempts"] == 301


def test_torn_and_damaged_lines_cost_only_themselves_and_are_told_of_once(time, folder):
    damage = f"[]\n\xff{{\n{json.dumps(row(9, right='sideways'))}\n"
    before = (lines(2) + damage + json.dumps(row(7)) + "\n" + lines(1)[:40]).encode("latin-1")
    folder.history.write_bytes(before)
    with opened(time) as core:
        assert notices(core.worker) == ["3 damaged lines of your card history are left out."]
        core.player.history.add(attempts("a"))
        assert notices(core.worker) == ["1 damaged line of your card history is left out."]
    with opened(time) as core:
        assert (learner_of(core).attempts, notices(core.worker)) == (4, [])
    assert folder.history.read_bytes().startswith(before)


def test_a_full_disk_warns_once_and_the_rows_are_written_once_there_is_room(core):
    history, full = core.player.history, OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    history.add(attempts("a"))
    core.worker.wait()
    with failing(errno.ENOSPC, "history", doing="a"):
        history.add(attempts("b"))
        core.worker.wait()
    with mock.patch("os.fsync", side_effect=full):  # after the bytes are in the file
        history.add(attempts("c"))
        [notice] = notices(core.worker)
    assert "history is not being kept" in notice
    assert (history.learner.attempts, len(stored(core))) == (3, 1)
    core.player.flush()
    assert cards(core) == ["a-0", "b-0", "c-0"]


def test_a_file_that_cannot_be_read_is_named_and_kept(time, folder):
    folder.history.write_text(lines(3))
    with unreadable("history.jsonl"):
        assert "history.jsonl: cannot be read" in run("stats").refusal()
        with opened(time) as core:
            assert learner_of(core) == Learner()
    assert run("stats", "--json").json["attempts"] == 3


def test_two_programs_at_once_lose_nothing(folder):
    script = (
        "from datetime import date; from tasksorter.app.core import Core;"
        "from tasksorter.rules.history import Attempt, Box;"
        "from tasksorter.storage.folder import DataFolder; core = Core(DataFolder.locate())\n"
        "for n in range(40):\n"
        " one = Attempt('p', 'c', None, None, Box.NOW, Box.NOW, 1, date.today(), 'level')\n"
        " core.player.history.add([one] * 10); core.worker.wait()\n"
        "core.close()"
    )
    with ThreadPoolExecutor() as pool:
        assert [done.err for done in pool.map(python, ["-c"] * 2, [script] * 2)] == ["", ""]
    assert run("stats", "--json").json["attempts"] == 800
    assert len(set(folder.history.read_text().splitlines())) == 800


def test_reset_wipes_it_even_for_another_game_that_is_open(time, folder):
    folder.history.write_text(lines(300))
    with opened(time) as core, opened(time) as other:
        assert learner_of(other).attempts == 300
        core.player.history.add(attempts("before"))
        core.commit(ProgressReset())
        assert core.player.history.learner == Learner()
        assert (cards(core), folder.history_checkpoint.exists()) == ([], False)
        other.player.history.add(attempts("after"))
        assert cards(other) == ["after-0"]


def test_stats_has_every_tray_and_trap_with_or_without_a_history(folder):
    empty = run("stats", "--json").json
    assert empty["attempts"] == 0
    assert empty["matrix"] == {right: dict.fromkeys(Box, 0) for right in Box}
    assert list(empty["traps"]) == list(Trap)
    assert list(folder.root.iterdir()) == []
    folder.history.write_text(lines(2) + json.dumps(row(5, chosen="drop")))
    report = run("stats", "--json").json
    assert report["matrix"]["drop"] == {"now": 2, "later": 0, "give": 0, "drop": 1}
    assert (report["traps"]["bait"]["attempts"], report["traps"]["bait"]["right"]) == (3, 1)
    assert "1 of 3 right" in run("stats").out
