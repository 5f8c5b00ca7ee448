import pytest

from support.devices import House
from support.networks import cable_to
from support.server_fixtures import database_url, empty_database, server  # noqa: F401
from support.servers import new_database, serving


@pytest.fixture(scope="session")
def lite_url(tmp_path_factory):
    with new_database("sqlite", tmp_path_factory.mktemp("lite")) as url:
        yield url


@pytest.fixture(scope="session")
def lite(lite_url):
    """For what only the client decides, one kind of database is enough."""
    with serving(lite_url) as running:
        yield running


@pytest.fixture
def cable(lite):
    with cable_to(lite) as cable:
        yield cable


@pytest.fixture
def house(tmp_path):
    with House(tmp_path) as house:
        yield house
