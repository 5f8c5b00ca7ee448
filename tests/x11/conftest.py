import pytest

from support.desktops import desktop as start_desktop


@pytest.fixture
def desktop():
    with start_desktop() as desktop:
        yield desktop
