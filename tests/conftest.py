"""What every test shares. Nothing here may import graphics."""

import pytest
from hypothesis import HealthCheck, settings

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


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """An empty data folder, so that no test can touch a real save."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("TASK_SORTER_HOME", str(folder))
    return folder
