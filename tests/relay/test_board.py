import pytest

from support.relay import CHANGED, PLAIN, job
from tasksorter.content.relay import all_pools
from tasksorter.rules.relay.board import Board, Shift, shuffled_bank
from tasksorter.rules.relay.orders import broken_links


@pytest.fixture
def board():
    board = Board(tuple("dcba"))
    board.place("a", 0)
    board.place("b", 2)
    return board


def test_tiles_keep_their_homes_in_the_bank(board):
    assert board.bank == ("d", "c", None, None)
    assert board.send_home(["a", "c"]) == [Shift("a", 0, None)]
    assert board.bank == ("d", "c", None, "a")


def test_a_tile_with_no_slot_takes_the_first_free_one(board):
    assert board.place("d", None) == [Shift("d", None, 1)]
    assert board.place("c", None) == [Shift("c", None, 3)]
    assert board.full
    assert board.place("c", None) == []


def test_a_tile_from_the_bank_displaces_the_old_one(board):
    assert board.place("c", 2) == [Shift("b", 2, None), Shift("c", None, 2)]
    assert board.slots == ("a", None, "c", None)


def test_a_tile_from_another_slot_displaces_too(board):
    assert board.place("a", 2) == [Shift("b", 2, None), Shift("a", 0, 2)]
    assert board.slots == (None, None, "a", None)


def test_slots_swap_whether_full_or_empty(board):
    assert board.swap(0, 2) == [Shift("a", 0, 2), Shift("b", 2, 0)]
    assert board.swap(3, 0) == [Shift("b", 0, 3)]
    assert board.slots == (None, None, "a", "b")


def test_impossible_and_idle_changes_do_nothing(board):
    for step, slot in (("a", 0), ("z", 1), ("c", 4), ("c", -1)):
        assert board.place(step, slot) == []
    for one, other in ((0, 0), (1, 3), (0, 4), (-1, 0)):
        assert board.swap(one, other) == []
    assert board.slots == ("a", None, "b", None)


def test_the_bank_never_starts_in_a_right_order():
    built_in = [each for pool in all_pools().values() for each in pool]
    loose = job("loose", "ab", steps="abc")
    for jobs, seeds in (([PLAIN, CHANGED, loose], 300), (built_in, 5)):
        for each in jobs:
            for seed in range(seeds):
                bank = shuffled_bank(each, seed)
                assert sorted(bank) == sorted(each.step_ids)
                assert broken_links(bank, each.links)
                assert broken_links(bank, each.final_links)


def test_a_job_without_links_still_gets_a_bank():
    assert sorted(shuffled_bank(job("free", ""), 1)) == list("abcde")
