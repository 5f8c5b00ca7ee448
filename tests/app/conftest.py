from contextlib import closing

import pytest

from support.clocks import FakeTime
from tasksorter.app.worker import Worker


@pytest.fixture
def time():
    return FakeTime()


@pytest.fixture
def worker():
    with closing(Worker()) as worker:
        yield worker
