from itertools import permutations

import pytest

from tasksorter.rules.relay.board import Board
from tasksorter.rules.relay.inserting import insertion
from tasksorter.rules.relay.moves import Swap


def after(slots, step, gap):
    board = Board(tuple("abcde"))
    board.slots = tuple(None if held == "_" else held for held in slots)
    laid = len(board.order)
    for move in insertion(board.slots, step, gap):
        assert len(board.order) == laid  # so no change order can come before the last move
        if isinstance(move, Swap):
            assert board.swap(move.one, move.other)
        else:
            assert board.place(move.step, move.slot)
    return "".join(held or "_" for held in board.slots)


@pytest.mark.parametrize(
    ("slots", "step", "gap", "result"),
    [
        ("abcde", "e", 1, "aebcd"),
        ("abcde", "a", 5, "bcdea"),
        ("abcde", "c", 0, "cabde"),
        ("abc__", "e", 1, "aebc_"),
        ("_abc_", "e", 2, "_aebc"),
        ("__abc", "e", 4, "_abec"),
        ("ab_cd", "d", 1, "adbc_"),
        ("abcde", "b", 2, "abcde"),
        ("ab___", "e", 2, "ab___"),
    ],
)
def test_an_insert_shifts_only_the_tiles_in_its_way(slots, step, gap, result):
    assert after(slots, step, gap) == result


def test_every_insert_keeps_the_other_tiles_laid_and_in_order():
    for slots in {"".join(each) for each in permutations("abcde___", 5)}:
        for gap in range(6):
            if not {"_", "a"} & set(slots[max(gap - 1, 0) : gap + 1]):
                left, right = (part.replace("a", "") for part in (slots[:gap], slots[gap:]))
                wanted = f"{left}a{right}".replace("_", "")
                assert after(slots, "a", gap).replace("_", "") == wanted
