from datetime import date, timedelta

import pytest

from support.cores import notices, opened
from support.disks import read_only
from tasksorter.app.records import Entry, RecordBook


@pytest.fixture
def book(home, worker):
    return RecordBook(home / "records.json", worker)


def test_each_achievement_and_each_boards_first_best_are_kept(book, worker, home):
    for badge in ("flawless", "streak-8", "flawless"):
        book.unlock(badge)
    for number, score in enumerate([10, 30, 20, 30]):
        book.submit(Entry("level/day-to-day/1", score, {"run": number}))
    worker.wait()
    records = RecordBook(home / "records.json", worker).value
    assert records.achievements == ("flawless", "streak-8")
    assert list(records.boards.values()) == [Entry("level/day-to-day/1", 30, {"run": 1})]


def test_only_the_last_thirty_daily_boards_are_kept(book, worker):
    dailies = [f"daily/{date(2027, 3, 1) + timedelta(n)}" for n in range(32)]
    for board in ("level/day-to-day/1", *dailies):
        book.submit(Entry(board, 1, {}))
    worker.wait()
    assert list(book.value.boards) == ["level/day-to-day/1", *dailies[2:]]


def test_a_record_book_that_cannot_write_does_not_stop_the_game(book, worker):
    with read_only():
        book.unlock("flawless")
        [notice] = notices(worker)
    assert "records file is not being kept" in notice
    assert book.value.achievements == ("flawless",)


def test_a_run_of_version_1_waits_beside_a_newer_one_whichever_scored_more(book):
    entries = [Entry("rush", 50, {"rules": 1}), Entry("rush", 5, {"rules": 2})]
    for entry in entries:
        book.submit(entry)
    assert list(book.value.boards.values()) == entries


def test_a_record_that_could_not_be_written_is_tried_again_on_quitting(time):
    with opened(time) as core, read_only():  # the disk is writable again before it closes
        core.player.progress.records.unlock("flawless")
        assert notices(core.worker)
    with opened(time) as core:
        assert core.player.progress.records.value.achievements == ("flawless",)
