"""Fixtures for a conftest to import. Tests share a database, and each makes its own players."""

import pytest

from support.servers import ENGINES, new_database, serving


@pytest.fixture(scope="session", params=ENGINES)
def database_url(request, tmp_path_factory):
    with new_database(request.param, tmp_path_factory.mktemp("server")) as url:
        yield url


@pytest.fixture(scope="session")
def server(database_url):
    with serving(database_url) as running:
        yield running


@pytest.fixture(params=ENGINES)
def empty_database(request, tmp_path):
    with new_database(request.param, tmp_path) as url:
        yield url
