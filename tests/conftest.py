"""What every test shares. Nothing here may import graphics."""

import os
import sys

import pytest
from hypothesis import HealthCheck, settings

from tasksorter.language import ENGLISH, use_language

os.environ["TASK_SORTER_NO_VOICE"] = "1"  # for the games that tests start too
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the command line does
settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")
pytest.register_assert_rewrite("support")


def pytest_addoption(parser):
    parser.addoption("--windows", action="store_true", help="also run tests in real windows")


def pytest_ignore_collect(collection_path, config):
    """Plain `pytest` needs no display. `tests/x11` needs Linux's X tools besides."""
    folder = collection_path.name if collection_path.parent.name == "tests" else None
    if folder in ("screens", "x11") and not config.getoption("windows"):
        return True
    return True if folder == "x11" and sys.platform != "linux" else None


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    use_language(ENGLISH)


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """An empty data folder, so that no test can touch a real save."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("TASK_SORTER_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    return folder
