import pytest

from support.server_fixtures import database_url, empty_database, server  # noqa: F401
from support.servers import Caller


@pytest.fixture
def ann(server):  # noqa: F811
    return Caller.signed_up(server)


@pytest.fixture
def bob(server):  # noqa: F811
    return Caller.signed_up(server)
