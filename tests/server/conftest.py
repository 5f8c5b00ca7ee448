import pytest

from support.server_fixtures import database_url, empty_database, server  # noqa: F401
from support.servers import Caller
from support.teachers import signed_in_teacher
from tasksorter.server.accounts import Player


def passing_player(running):
    """The account goes after the test, so that its runs do not make the next test's into copies."""
    caller = Caller.signed_up(running)
    yield caller
    running.services.accounts.remove(Player(caller.account, caller.name))


@pytest.fixture
def ann(server):  # noqa: F811
    yield from passing_player(server)


@pytest.fixture
def bob(server):  # noqa: F811
    yield from passing_player(server)


@pytest.fixture
def teacher(server):  # noqa: F811
    return signed_in_teacher(server)
