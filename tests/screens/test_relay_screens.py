"""Relay's lists and results, and the jobs whose words are hardest to fit."""

from dataclasses import replace
from heapq import nlargest
from itertools import pairwise

import pytest
from pyglet.window import key

from tasksorter.content.relay import all_pools
from tasksorter.diagnostics.relay_bot import RelayBot
from tasksorter.diagnostics.tour.audit import layout_faults
from tasksorter.diagnostics.tour.relay import lay, lay_all, open_board, play_through, run_view
from tasksorter.engine.input.events import Touch
from tasksorter.engine.labels import Label
from tasksorter.engine.motion import Motion
from tasksorter.engine.nodes import Node
from tasksorter.engine.stage import Stage
from tasksorter.language import ENGLISH, use_language
from tasksorter.language.pseudo import PSEUDO
from tasksorter.rules.relay.game import Relay
from tasksorter.rules.relay.jobs import Job, Link, Step
from tasksorter.rules.relay.spec import RelaySpec
from tasksorter.ui.look import Look
from tasksorter.ui.routes import OwnJobs, WatchRelay
from tasksorter.views.relay import routes
from tasksorter.views.relay.results.bars import tick_days
from tasksorter.views.relay.run.clipboard import Clipboard
from tasksorter.views.relay.run.layout import board_layout
from tasksorter.views.relay.run.reason import Reason
from tasksorter.views.relay.run.sheets import StepsSheet
from tasksorter.views.relay.run.step_card import StepCard
from tasksorter.views.relay.run.step_note import StepNote
from tasksorter.views.relay.run.tile import TileFace


def words(branch, *, visible_only=True):
    return [node for node in branch.walk(visible_only=visible_only) if isinstance(node, Label)]


def on_show(driver):
    return [label.text for label in words(driver.nav.top.root)]


@pytest.fixture(params=[ENGLISH, PSEUDO])
def language(request):
    use_language(request.param)
    yield request.param
    use_language(ENGLISH)


@pytest.mark.parametrize("size", [(1280, 800), (600, 1000)])
def test_no_built_in_job_has_words_that_are_cut_short_on_the_board(size, language):
    look, layout = Look(1.0 if language == ENGLISH else 1.5), board_layout(Stage.fitted(*size))
    motion = Motion()
    for job in (job for pool in all_pools().values() for job in pool):
        board, area = Node(), layout.slots(len(job.steps))[0]
        board.add(Clipboard(look, Relay(RelaySpec((job,), 90, 1)), layout.clipboard))
        board.add(StepCard(look, job, layout.step_card))
        board.add(StepNote(look, job, layout.bank))
        for step in job.steps:
            board.add(TileFace(look, step, area))
        labels = words(board, visible_only=False)
        assert [label.text for label in labels if label.block.clipped] == []
        whole = {word for step in job.steps for word in step.title.split()}
        assert language == PSEUDO or whole <= {
            word
            for label in labels[-len(job.steps) :]
            for word in " ".join(label.block.lines).split()
        }
        note = Reason(look, motion, job, layout)
        for link in job.final_links:
            note.explain(link)
            motion.update(1)
            assert [
                label.text for label in words(note, visible_only=False) if label.block.clipped
            ] == []


def test_every_step_of_an_expert_job_is_described_by_the_arrow_keys(driver):
    view = open_board(driver, routes.PlayLevel(12))
    for step in view.game.board.homes:
        driver.frame()
        assert view.game.job.step(step).description in on_show(driver)
        driver.key(key.RIGHT)
    assert layout_faults(view) == []


@pytest.mark.parametrize("size", [(1280, 800), (600, 1000)])
def test_a_description_is_beside_its_tile_and_clear_of_other_words(driver, size):
    driver.resize(*size)
    view = open_board(driver, routes.PlayLevel(11, 3))
    first, second, *_ = steps = view.game.board.homes
    lay(driver, first, 0)
    lay(driver, second, 10)
    driver.wait(0.5)
    for step in map(view.game.job.step, steps):
        tile = view.table.cell_of(step.id).bounds
        driver.point(Touch.MOVE, *tile.centre)
        driver.frame()
        (label,) = (label for label in words(view.root) if label.text == step.description)
        area = label.pose.bounds(label.block.box)
        assert area.left < tile.x < area.right
        assert abs(area.y - tile.y) < tile.height / 2 + 40
        assert layout_faults(view) == []


@pytest.mark.parametrize("size", [(1280, 800), (600, 1000)])
def test_the_longest_words_fit_the_list_of_steps(driver, size, language):
    driver.resize(*size)
    view = open_board(driver, routes.PlayLevel(12))
    steps = [step for pool in all_pools().values() for job in pool for step in job.steps]
    longest = [
        *nlargest(5, steps, key=lambda step: len(step.title)),
        *nlargest(6, steps, key=lambda step: len(step.description)),
    ]
    job = replace(view.game.job, steps=tuple(longest))
    driver.nav.open(StepsSheet(view.context, job, may_clip=False))
    driver.wait(0.5)
    assert layout_faults(driver.nav.top) == []


def test_every_device_opens_all_the_descriptions_while_the_stopwatch_runs(driver, pad):
    view = open_board(driver, routes.PlayLevel(12))
    descriptions = {step.description for step in view.game.job.steps}
    for press, name in (
        (driver.click, "all-steps"),
        (driver.key, key.PAGEDOWN),
        (pad.press, "rightshoulder"),
    ):
        press(name)
        driver.wait(0.5)
        assert descriptions <= set(on_show(driver))
        assert not view.run.clock.paused
        driver.key(key.PAGEUP)
        driver.wait(0.5)
        assert driver.nav.top is view


def test_the_results_itemise_the_score_and_the_list_keeps_it(driver):
    results = play_through(driver.core, 1, RelayBot(slip_percent=100))
    outcome = results.run.outcome()
    driver.show(results, 0)
    driver.key(key.ENTER)
    figures = [getattr(node, "text", "") for node in driver.nav.top.root.walk(visible_only=True)]
    expected = {"40%", f"{outcome.breakdown.time:,}", "-1,050", f"{outcome.score:,}", "First relay"}
    assert expected <= set(figures)
    assert figures.count("+0:08") == 3
    driver.click("job/2", 0.1)
    assert {step.title for step in outcome.jobs[1].job.steps} <= set(on_show(driver))
    driver.key(key.ESCAPE)
    driver.click("Levels", 0.8)
    assert {f"{outcome.score:,}", "40%"} <= set(on_show(driver))
    assert driver.nav.top.focus.current.key == "level/2"
    driver.click("level/3", 0.3)
    assert driver.nav.route == routes.Levels()
    assert driver.loop.notices.texts == ["Complete Level 2 first."]


def test_a_replay_that_stops_part_way_ends_with_no_grade(driver):
    recording = play_through(driver.core, 1, RelayBot(mean_ms=100)).run.recording()
    driver.show(WatchRelay(replace(recording, moves=recording.moves[:2])), 0)
    for _ in range(20):
        driver.frame(0.5)
    driver.key(key.ENTER)
    assert "Left undone" in on_show(driver)


def test_a_long_job_in_any_script_is_played_part_by_part_and_removed(driver):
    titles = ("基礎工事を行う" * 30, "W" * 250, "صب الخرسانة", "two\nlines {0}", *"abcdefgh")
    steps = tuple(
        Step(f"s{n}", title, title * 9, days=999 * n + 1) for n, title in enumerate(titles)
    )
    links = tuple(Link(one.id, other.id, one.title) for one, other in pairwise(steps))
    driver.core.library.job_shelf.add(Job("long", "Очень длинное название " * 20, steps, links))
    driver.show(OwnJobs(), 0)
    assert layout_faults(driver.nav.top) == []
    view = open_board(driver, routes.PlayOwnJob("long"))
    lay_all(driver, backwards=True)
    driver.click("activate", 0.5)
    assert layout_faults(view) == []
    lay_all(driver)
    driver.click("activate", 0)
    driver.key(key.ESCAPE)
    driver.wait(0.3)
    driver.key(key.ENTER)
    driver.click("job/1", 0.4)
    assert layout_faults(driver.nav.top) == layout_faults(driver.nav.view) == []
    assert driver.core.profile.coins == 0
    driver.key(key.ESCAPE)
    driver.click("next", 0.3)
    assert run_view(driver).game.job.steps[0].id == "s6"
    driver.click("Back", 0.3)
    assert "PART\n2/2" in on_show(driver)
    driver.click("remove/long", 0.4)
    assert layout_faults(driver.nav.top) == []
    driver.key(key.ENTER)
    assert "long" in driver.core.library.jobs
    driver.click("remove/long", 0.4)
    driver.click("Remove", 0)
    driver.core.library.refresh()
    assert not driver.core.library.jobs


@pytest.mark.parametrize(
    ("days", "ticks"), [(1, [0, 1]), (9, [0, 2, 4, 6, 8]), (95, [0, 20, 40, 60, 80])]
)
def test_a_chart_is_marked_in_round_numbers_of_days(days, ticks):
    assert list(tick_days(days)) == ticks
