"""The chart of a whole imported job, and its bests."""

from pathlib import Path

import pytest
from pyglet.window import key

from support.pads import Pad
from tasksorter.diagnostics.tour.relay import lay_all, open_board
from tasksorter.engine.input.events import Action
from tasksorter.engine.labels import Label
from tasksorter.exchange.intake import read_file
from tasksorter.ui.routes import OwnJobs
from tasksorter.views.relay import routes
from tasksorter.views.relay.results.view import RelayResultsView

HOUSE = Path(__file__).parents[1] / "samples/schedules/house-with-reasons.csv"


@pytest.fixture
def house(driver):
    job = read_file(HOUSE).job
    driver.core.library.job_shelf.add(job)
    return job


def on_show(driver):
    return [node.text for node in driver.nav.top.root.walk() if isinstance(node, Label)]


def spare(driver, title):
    """The figure at the end of a step's row."""
    labels = [node for node in driver.nav.top.root.walk() if isinstance(node, Label)]
    name, heading = (next(x for x in labels if x.text == words) for words in (title, "SPARE"))
    return [x.text for x in labels if x.x == heading.x and abs(x.y - name.y) < 10]


def test_turning_the_pages_names_every_step_with_its_days_to_spare(driver, house):
    driver.show(OwnJobs())
    driver.click(f"chart/{house.id}")
    seen = set()
    for _ in range(3):
        assert "59 DAYS IN ALL" in on_show(driver)
        driver.act(Action.PAGE_ON)
        driver.wait(0.1)
        seen.update(on_show(driver))
    assert seen >= {step.title for step in house.steps}
    assert spare(driver, "Second fix joinery") == ["3"]
    assert spare(driver, "Second fix electrics") == []
    driver.click("switch")
    assert spare(driver, "Second fix joinery") == ["1"]
    driver.click("zoom")
    driver.click("steps/2")
    assert spare(driver, "Strike scaffold") == ["20"]


def test_a_controller_and_a_keyboard_reach_every_band(driver, house):
    driver.show(OwnJobs())
    pad = Pad(driver)
    pad.plug_in()
    pad.press("dpleft", "dpleft", "dpleft", "a", then_wait=0.5)
    assert "17 TO 25" in on_show(driver)
    pad.press("dpleft", "dpleft", "dpleft", "dpup", "a", then_wait=0.3)
    assert "SPARE" in on_show(driver)
    pad.unplug()
    driver.click("zoom")
    reached = set()
    for _ in range(12):
        driver.key(key.TAB)
        reached.add(driver.nav.top.focus.current.key)
    assert reached >= {"steps/1", "steps/2", "steps/3", "switch", "zoom"}


def test_a_part_that_is_played_charts_the_whole_job_and_keeps_its_best(driver, house):
    open_board(driver, routes.PlayOwnJob(house.id, 3))
    lay_all(driver)
    driver.click("activate")
    driver.wait_for(lambda: isinstance(driver.nav.view, RelayResultsView), "the results")
    driver.wait(6)
    driver.click("job/1")
    assert "59 DAYS IN ALL" in on_show(driver)
    driver.act(Action.BACK)
    driver.show(OwnJobs(house.id, 3))
    best = driver.core.player.job_bests.of(house.id, 3)
    assert any(f"BEST {best.score:,}" in words for words in on_show(driver))
    driver.click(f"remove/{house.id}")
    driver.click("yes")
    assert driver.core.player.job_bests.of(house.id, 3) is None
