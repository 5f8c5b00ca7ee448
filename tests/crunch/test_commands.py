"""`crunch show`, and `replay` of a run that was written by hand."""

import json

import pytest

from support.commands import run
from support.crunch import CONTENT, new_run
from tasksorter.diagnostics.crunch_bot import CrunchBot

BY_HAND = {"format": 1, "mode": "crunch", "rules": 2, "seed": 7, "pressure": 1}


@pytest.fixture
def replay(tmp_path):
    def judge(moves, *options, **changes):
        (tmp_path / "run.json").write_text(json.dumps(BY_HAND | {"moves": moves} | changes))
        return run("replay", tmp_path / "run.json", *options)

    return judge


def test_two_moves_sort_one_card_and_leave_the_next_in_hand(replay):
    report = replay([[0, "proceed"], [2500, "top-left"], [4000, "buy-1"]], "--json").json
    assert [report[key] for key in ("finished", "won", "day", "hearts")] == [False, False, 1, 4]
    first, second = report["cards"]
    assert (first["day"], first["chosen"], first["at_ms"]) == (1, "now", 2500)
    assert (first["verdict"] == "right") == (first["box"] == "now")
    assert (report["score"], second["verdict"]) == (first["points"], "unsorted")


def test_a_whole_run_is_reported_with_each_cards_day_words_and_tray(replay):
    game = new_run(seed=7)
    moves = CrunchBot(mean_ms=2000, right_percent=100).play(game)
    report = replay(moves, "--json").json
    figures = [report[key] for key in ("finished", "won", "day", "hearts", "score")]
    assert figures == [True, True, 10, game.desk.hearts, game.score]
    cards, tasks = report["cards"], run("crunch", "show", "--json").json["tasks"]
    assert [[card["day"] for card in cards].index(n + 1) for n in range(10)] == game.first_cards
    assert {card["text"] for card in cards} <= {task["text"] for task in tasks}
    assert all(card["box"] == card["chosen"] for card in cards)
    assert replay(moves).out.splitlines()[-1].startswith(f"Won: day 10, {game.score:,} points")


@pytest.mark.parametrize(
    ("moves", "changes", "words"),
    [
        ([], {"pressure": 6}, "pressure: should be from 1 to 5"),
        ([], {"pressure": 0}, "pressure: should be from 1 to 5"),
        ([], {"rules": 1}, "version 1 has no Crunch Time"),
        ([[0, "buy-0"]], {}, "no move called 'buy-0'"),
    ],
)
def test_a_replay_that_cannot_be_played_is_refused(replay, moves, changes, words):
    assert words in replay(moves, **changes).refusal()


def test_show_lists_the_content_with_its_figures_filled_in():
    shown, text = run("crunch", "show", "--json").json, run("crunch", "show").out
    assert [tool["id"] for tool in shown["tools"]] == [tool.id for tool in CONTENT.tools]
    assert [memo["id"] for memo in shown["memos"]] == [memo.id for memo in CONTENT.memos]
    assert {task["goal"] for task in shown["tasks"]} == {None, *(g["id"] for g in shown["goals"])}
    for entries in shown.values():
        assert all(entry.get("text", entry.get("name")) in text for entry in entries)
    assert "{" not in text
