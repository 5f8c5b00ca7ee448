from contextlib import closing
from datetime import date, timedelta

import pytest

from support.cores import notices
from support.disks import read_only
from tasksorter.app.records import Entry, LocalServices
from tasksorter.app.worker import Worker


@pytest.fixture
def worker():
    with closing(Worker()) as worker:
        yield worker


@pytest.fixture
def services(home, worker):
    return LocalServices(home / "records.json", worker)


def test_each_achievement_and_each_boards_first_best_are_kept(services, worker, home):
    for badge in ("flawless", "streak-8", "flawless"):
        services.unlock(badge)
    for number, score in enumerate([10, 30, 20, 30]):
        services.submit(Entry("level/day-to-day/1", score, {"run": number}))
    worker.wait()
    records = LocalServices(home / "records.json", worker).records
    assert records.achievements == ("flawless", "streak-8")
    assert list(records.boards.values()) == [Entry("level/day-to-day/1", 30, {"run": 1})]


def test_only_the_last_thirty_daily_boards_are_kept(services, worker):
    dailies = [f"daily/{date(2027, 3, 1) + timedelta(n)}" for n in range(32)]
    for board in ("level/day-to-day/1", *dailies):
        services.submit(Entry(board, 1, {}))
    worker.wait()
    assert list(services.records.boards) == ["level/day-to-day/1", *dailies[2:]]


def test_a_service_that_cannot_write_does_not_stop_the_game(services, worker):
    with read_only():
        services.unlock("flawless")
        [notice] = notices(worker)
    assert "records file is not being kept" in notice
    assert services.records.achievements == ("flawless",)
