"""Site Manager, played with the mouse, the keyboard and a controller."""

from dataclasses import replace
from itertools import combinations
from math import dist
from random import Random

import pytest
from pyglet.window import key

from support import sites as small
from support.pads import Pad
from tasksorter.diagnostics.tour.audit import layout_faults
from tasksorter.diagnostics.tour.sites import (
    drag,
    import_studio,
    lane_end,
    planned,
    play_through,
    site_view,
    until_stopped,
)
from tasksorter.engine.atlas import Atlas, Region
from tasksorter.engine.geometry import Rect
from tasksorter.engine.input.events import Touch
from tasksorter.engine.labels import Label
from tasksorter.rules.relay.jobs import Job, Step
from tasksorter.rules.sites.game import Phase
from tasksorter.rules.sites.plan import Plan
from tasksorter.rules.sites.recording import SiteRecording, moves_for
from tasksorter.rules.sites.search import best_finish
from tasksorter.ui.props.building import Building
from tasksorter.ui.routes import OwnJobs, PlayOwnSite, PlaySite, RelayMenu, Sites, WatchSite
from tasksorter.views.relay.own_jobs import OwnJobsView
from tasksorter.views.sites.network import Sizes, lay_out
from tasksorter.views.sites.sheets import AnswerSheet, MishapSheet
from tasksorter.views.sites.wording import step_facts

PIN = "props/pin-red"
KEYS = {
    "up": key.UP,
    "down": key.DOWN,
    "left": key.LEFT,
    "right": key.RIGHT,
    "press": key.ENTER,
    "erase": key.BACKSPACE,
    "back": key.ESCAPE,
}
BUTTONS = dict(zip(KEYS, ("dpup", "dpdown", "dpleft", "dpright", "a", "x", "b"), strict=True))


@pytest.fixture(params=["keyboard", "controller"])
def press(request, driver):
    pad = Pad(driver).plug_in()

    def pressing(*names):
        for name in names:
            if request.param == "keyboard":
                driver.key(KEYS[name])
            else:
                pad.press(BUTTONS[name], then_wait=0)
            driver.frame()

    return pressing


def opened(driver, number=1):
    driver.show(PlaySite(number), 0.1)
    return site_view(driver)


def results(driver):
    driver.wait_for(
        lambda: not driver.nav.leaving and hasattr(driver.nav.view, "sequence"), "results"
    )
    driver.nav.view.sequence.skip()
    return {
        node.text for node in driver.nav.view.root.walk(visible_only=True) if hasattr(node, "text")
    }


def lay(driver, plan):
    for crew, lane in enumerate(plan.lanes):
        for step in lane:
            drag(driver, f"step/{step}", lane_end(driver, crew))


def test_the_list_opens_at_the_page_of_the_site_that_was_left(driver):
    driver.show(Sites(19), 0.5)
    assert driver.nav.view.focus.current.key == "site/19"
    driver.click("page/next", 0.5)
    assert driver.widget("site/1").enabled


def test_a_whole_site_by_mouse_from_relays_menu_to_the_next_site(driver):
    driver.show(RelayMenu(), 0)
    driver.click("sites")
    driver.click("site/2", 0.3)
    assert driver.nav.route == Sites()
    driver.click("site/1")
    lay(driver, best_finish(site_view(driver).game.site).plan)
    driver.click("start", 0)
    assert driver.core.profile.sites.stars == 3, "it is saved before the days are shown"
    assert "Best plan".casefold() in {text.casefold() for text in results(driver)}
    driver.click("next", 0.3)
    assert driver.nav.route == PlaySite(2)


def test_a_whole_site_by_keys_or_buttons(driver, press):
    view = opened(driver)
    best = best_finish(view.game.site).plan
    while view.game.unplaced:
        step = view.focus.current.step.id
        crew = best.crew_of(step)
        before = best.lanes[crew][: best.lanes[crew].index(step)]
        press("press", "up", "up", *["down"] * crew, *["left"] * 6)
        press(*["right"] * len(set(before) & set(view.game.plan.lanes[crew])), "press")
    assert (view.game.plan, view.focus.current.key) == (best, "start")
    press("press", "press")
    results(driver)
    assert driver.core.profile.sites.stars == 3
    press("press")
    driver.wait(0.3)
    assert driver.nav.route == PlaySite(2)


@pytest.mark.parametrize("number", [1, 2, 8, 11, 13, 17, 21])
def test_pressing_without_choosing_a_crew_misses_the_promise(driver, number):
    game = opened(driver, number).game
    for _ in range(2 * len(game.site.steps)):
        driver.key(key.ENTER)
        driver.frame()
    assert not game.unplaced and game.chart.days > game.site.promised_days


def test_back_puts_a_carried_step_back_and_erase_takes_one_off(driver, press):
    view = opened(driver)
    first = view.focus.current
    press("press")
    assert list(view.planner.chart.bars) == [first.step.id] and not view.game.chart.bars
    press("back")
    assert driver.nav.top is view and not view.planner.chart.bars
    press("press", "press")
    view.focus.move_to(view.planner.bars[first.step.id])
    press("erase")
    assert not view.game.chart.bars and view.focus.current is first


def test_bars_are_as_long_as_their_days_and_slide_to_their_starts(driver):
    view = opened(driver)
    lay(driver, best_finish(view.game.site).plan)
    driver.wait(1)
    axis = view.planner.axis
    for step, bar in view.game.chart.bars.items():
        box = view.planner.bars[step].bounds
        assert (box.left, box.right) == pytest.approx((axis.x_of(bar.start), axis.x_of(bar.end)))
        assert view.planner.lanes[bar.crew].contains(*box.centre)


def string_pins(view):
    return [n for n in view.planner.string.walk(visible_only=True) if getattr(n, "name", "") == PIN]


def test_a_bar_is_off_the_red_string_only_if_it_has_slack(driver):
    lanes = ("plants", "posts", "joists", "rails"), ("bench", "ledger", "boards")
    for plan in (Plan(lanes), best_finish(driver.core.catalogue.sites[2]).plan):
        driver.show(PlaySite(2, plan), 0)
        view = site_view(driver)
        pins, bars = string_pins(view), view.planner.bars
        strung = {s for s in bars if any(bars[s].bounds.contains(p.x, p.y) for p in pins)}
        assert strung == {step for step, bar in view.game.chart.bars.items() if bar.critical}


def test_a_step_is_only_critical_so_far_until_the_plan_is_whole(driver, press):
    view = opened(driver, 2)
    press("press")
    assert "critical so far" in view.note.text.casefold()


def test_steps_that_overlap_show_no_wait_and_the_string_does_not_double_back(driver):
    site = small.site(small.step("a", 2), small.step("b", 8), links=[small.link("ab", -1)])
    moves = tuple((0, move) for move in moves_for(Plan((("a",), ("b",)))))
    driver.show(WatchSite(SiteRecording(site, moves, 2)), 0)
    view = site_view(driver)
    driver.wait_for(lambda: not view.game.unplaced, "the plan")
    driver.wait(0.1)
    assert "sites/wait" not in {getattr(node, "name", "") for node in view.blueprint.walk()}
    assert all(abs(node.angle) <= 90 for node in view.planner.string.walk(visible_only=True))
    assert "Can start 1 day before “A” ends." in step_facts(site, site.step("b"))


def test_two_clicks_place_a_step_and_dragging_it_off_takes_it_back(driver):
    view = opened(driver)
    step = view.game.site.steps[0].id
    driver.click(f"step/{step}", 0.1)
    for touch in (Touch.MOVE, Touch.DOWN, Touch.UP):
        driver.point(touch, *lane_end(driver, 1))
    assert view.game.plan.lanes == ((), (step,))
    driver.wait(0.6)
    drag(driver, f"bar/{step}", (960, 200))
    assert view.game.plan.lanes == ((), ())


def test_an_impossible_plan_gives_its_reason_and_cannot_be_built(driver):
    view = opened(driver)
    link, site = view.game.site.links[0], view.game.site
    rest = tuple(step for step in site.step_ids if step not in (link.before, link.after))
    lay(driver, Plan(((link.after, link.before), rest)))
    assert link.why in view.note.text
    driver.click("start", 0.1)
    assert view.game.phase is Phase.PLANNING and not view.workdays


def test_undo_takes_back_every_kind_of_change(driver):
    view = planned(lambda site: site.budget, driver)
    game = view.game
    step = next(step.id for step in game.site.steps if not step.specialist)
    offer = next(iter(game.plan.shortened))
    changes = (
        lambda: driver.click(f"shorten/{offer}", 0),
        lambda: drag(driver, f"step/{step}", lane_end(driver, 1 - min(1, game.plan.crew_of(step)))),
        lambda: drag(driver, f"step/{step}", (960, 100)),
        lambda: driver.click("clear", 0),
    )
    plans = []
    for change in changes:
        plans.append(game.plan)
        change()
        assert game.plan != plans[-1]
    for plan in reversed(plans):
        driver.key(key.Z, key.MOD_CTRL)
        assert game.plan == plan


def test_a_specialists_step_is_refused_by_another_crew(driver):
    view = planned(lambda site: any(step.specialist for step in site.steps), driver)
    site, plan = view.game.site, view.game.plan
    step = next(step for step in site.steps if step.specialist)
    wrong = next(number for number, crew in enumerate(site.crews) if not step.suits(crew))
    drag(driver, f"step/{step.id}", lane_end(driver, wrong))
    assert view.game.plan == plan and view.planner.chart == view.game.chart
    assert "Only" in driver.loop.notices.texts[0]


def test_after_a_mishap_started_work_stays_and_the_rest_is_built(driver):
    view = planned(lambda site: site.mishap, driver)
    driver.click("start", 0)
    driver.resize(360, 600)  # the days carry on through a rebuild
    until_stopped(driver)
    assert isinstance(driver.nav.top, MishapSheet)
    driver.click("got-it", 0.4)
    plan = view.game.plan
    drag(driver, f"bar/{next(iter(view.game.past.starts))}", (500, 100))
    assert view.game.plan == plan
    driver.click("start", 0)
    results(driver)
    assert view.game.outcome().stars == 3


def test_a_failed_inspection_is_seen_on_the_building_and_no_star_is_promised_before_it(driver):
    view = planned(lambda site: site.mishap and site.mishap.kind == "inspection", driver)
    driver.click("start", 0.1)
    stars = [n for n in view.root.walk(visible_only=True) if getattr(n, "name", "") == "props/star"]
    assert not stars
    until_stopped(driver)
    assert next(node for node in view.root.walk() if isinstance(node, Building)).mishap


def test_a_slow_plan_says_what_the_next_star_needs_and_is_kept_for_replanning(driver):
    site = driver.core.catalogue.sites[1]
    order = tuple(planned(lambda site: True, driver).game.chart.bars)
    opened(driver)
    lay(driver, slow := Plan((order, ())))
    driver.click("start", 0)
    stars = site_view(driver).game.outcome().stars
    assert f"Next star: finish by day {site.star_days[stars]}" in results(driver)
    driver.click("again")
    assert site_view(driver).game.plan == slow


def test_a_replay_ignores_the_viewer_and_earns_nothing(driver):
    recording = play_through(driver.core, 1).run.recording()
    driver.new_game()
    driver.show(WatchSite(recording), 0.1)
    view = site_view(driver)
    drag(driver, f"step/{view.game.site.steps[-1].id}", lane_end(driver, 1))
    results(driver)
    assert view.game.outcome().stars == 3 and not driver.core.profile.sites.records


def test_a_replay_that_stops_part_way_is_left_undone(driver):
    recording = play_through(driver.core, 1).run.recording()
    driver.show(WatchSite(replace(recording, moves=recording.moves[:2])), 0)
    assert "Left undone" in results(driver)


@pytest.mark.parametrize("right", [True, False])
def test_an_imported_schedule_asks_for_its_critical_steps_and_is_then_planned(driver, right):
    job = import_studio(driver)
    driver.show(OwnJobs(), 0)
    driver.click(f"plan/{job}")
    driver.click("crews/3", 0)
    driver.click("start")
    game = site_view(driver).game
    for step in game.site.critical[not right :]:
        driver.click(f"step/{step}", 0)
    driver.click("start")
    assert isinstance(driver.nav.top, AnswerSheet) and game.answered.right == right
    driver.click("got-it", 0.4)
    lay(driver, best_finish(game.site, 300).plan)
    assert len(game.plan.lanes) == 3 and not game.unplaced


@pytest.mark.parametrize("size", [(640, 400), (360, 600)])
def test_the_question_keeps_waits_pins_and_the_focus_marker_apart(driver, size):
    driver.resize(*size)
    driver.show(PlayOwnSite(import_studio(driver)), 0)
    blueprint = site_view(driver).blueprint
    cards = [card.bounds for card in blueprint.cards.values()]
    driver.key(key.ENTER)
    driver.wait(0.4)

    def places(root, name):
        shown = root.walk(visible_only=True)
        return [(n.pose.x, n.pose.y) for n in shown if getattr(n, "name", "") == name]

    (pin,), waits = places(blueprint, PIN), places(blueprint, "sites/wait")
    assert waits and not any(card.grown(16).contains(*at) for card in cards for at in waits)
    marker = driver.nav.chrome[0]._marker
    assert min(dist(pin, corner) for corner in places(marker, "props/focus-corner")) > 40


def test_a_job_too_long_to_play_says_so_in_my_jobs(driver):
    steps = tuple(Step(f"s{n}", f"Step {n}", days=3000) for n in range(5))
    driver.core.library.job_shelf.add(Job("long", "Cathedral", steps, ()))
    driver.show(PlayOwnSite("long"), 0.1)
    assert isinstance(driver.nav.view, OwnJobsView)
    assert "too long" in driver.loop.notices.texts[0]


@pytest.mark.parametrize("size", [(640, 400), (360, 600)])
def test_every_site_fits_with_its_titles_whole(driver, monkeypatch, size):
    monkeypatch.setattr(Atlas, "drawing", lambda _atlas, _request: Region())
    monkeypatch.setattr(Atlas, "paint", lambda *_: None)
    driver.resize(*size)
    faults = []
    for number in driver.core.catalogue.sites:
        driver.show(PlaySite(number), 0)
        view = site_view(driver)
        faults += layout_faults(view)
        for card in view.blueprint.cards.values():
            view.note.describe(card.step, view.game.chart, None)
            labels = [card.title, *(n for n in view.note.children if isinstance(n, Label))]
            faults += [n.text for n in labels if n.block.clipped or n.block.breaks_a_word]
    assert faults == []


@pytest.mark.parametrize("downward", [False, True])
def test_any_network_keeps_its_cards_apart_and_on_the_blueprint(downward):
    chance, area = Random(7), Rect(0, 0, *((928, 600) if downward else (1530, 330)))
    sizes = Sizes((196, 62), (290, 96), 24) if downward else Sizes((156, 66), (280, 108), 44)
    for _ in range(60):
        steps, density = [f"s{n}" for n in range(chance.randint(1, 14))], chance.random() ** 2
        links = [pair for pair in combinations(steps, 2) if chance.random() < density]
        network = lay_out(steps, links, area, sizes, downward=downward)
        assert set(network.paths) == set(links)
        for card in network.cards.values():
            assert area.grown(1).contains(*card[:2]) and area.grown(1).contains(
                card.right, card.bottom
            )
        for a, b in combinations(network.cards.values(), 2):
            assert abs(a.x - b.x) >= a.width or abs(a.y - b.y) >= a.height
