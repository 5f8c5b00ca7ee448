"""Back and the buttons of Relay and of importing go where they say."""

import pytest
from pyglet.window import key

from tasksorter.content.examples import EXAMPLE_SCHEDULE
from tasksorter.diagnostics.relay_bot import RelayBot
from tasksorter.diagnostics.tour.relay import play_through
from tasksorter.engine.input.events import Dropped
from tasksorter.ui.routes import Home, Map, OwnJobs, OwnPacks


def finish_work(driver):
    if work := driver.nav.view.work:
        work.result(10)
    driver.wait(0.6)


def test_own_packs_lead_back_to_the_map(driver):
    driver.show(OwnPacks(), 0)
    driver.click("Back", 0.3)
    assert driver.nav.route == Map()


def test_the_job_picker_leads_back_to_my_jobs(driver):
    driver.show(OwnJobs(), 0)
    driver.click("Add a job")
    driver.click("Back", 0.3)
    assert driver.nav.route == OwnJobs()


@pytest.mark.parametrize("answer", ["ADD", "Cancel"])
def test_a_schedule_dropped_on_my_jobs_leads_back_there(driver, answer):
    driver.show(OwnJobs(), 0)
    driver.loop.handle(Dropped((EXAMPLE_SCHEDULE,)))
    driver.wait_for(lambda: not driver.nav.leaving, "the preview")
    finish_work(driver)
    driver.click(answer, 0)
    finish_work(driver)
    assert driver.nav.route == OwnJobs(*driver.core.library.jobs)


@pytest.mark.parametrize("level", [1, 12])
def test_the_report_has_home(driver, level):
    results = [play_through(driver.core, n, RelayBot()) for n in range(1, level + 1)]
    driver.show(results[-1], 0)
    driver.key(key.ENTER)
    driver.click("Home", 0.3)
    assert driver.nav.route == Home()
