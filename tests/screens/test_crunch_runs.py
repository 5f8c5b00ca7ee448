"""What surrounds a Crunch Time run: its door, menu, ending and replay."""

from datetime import timedelta

import pytest
from pyglet.window import key

from support.kept_runs import make, open_crunch, play_until, won
from support.progress import level_run
from tasksorter.app.sorting_run import WatchedRun
from tasksorter.diagnostics.crunch_bot import CrunchBot
from tasksorter.diagnostics.tour.audit import layout_faults
from tasksorter.diagnostics.tour.rounds import sort_one
from tasksorter.engine.input.events import Action
from tasksorter.protocol.report import game_report
from tasksorter.rules.crunch import moves
from tasksorter.rules.crunch.events import Phase
from tasksorter.rules.modes import CrunchMode
from tasksorter.rules.modes.crunch import has_tool
from tasksorter.ui import routes
from tasksorter.ui.modes import ui_of
from tasksorter.views.crunch import story
from tasksorter.views.crunch.wording import perk_text


def showing(driver):
    return type(driver.nav.top).__name__


def press(driver, *keys):
    for each in keys:
        driver.click(each, 1.2)


def at_the_menu(driver):
    open_crunch(driver.core)
    driver.show(routes.CrunchMenu())


def test_the_door_opens_after_level_2_and_a_quit_run_goes_on_where_it_was(driver):
    assert driver.nav.view.focus.find("crunch") is None
    open_crunch(driver.core)
    driver.show(routes.Home())
    press(driver, "crunch", "play", "start")
    game = driver.nav.view.game
    sort_one(driver, game, right=False, seconds=0.4)
    driver.wait_for(lambda: game.hand, "the next card")
    driver.act(Action.BACK)
    driver.wait(0.6)
    press(driver, "quit", "play")
    resumed = driver.nav.view.game
    assert resumed is not game
    assert (resumed.judged, resumed.hand) == (game.judged, game.hand)


def test_a_win_can_go_on_and_is_paid_once_when_it_ends(driver):
    core = driver.core
    open_crunch(core)
    play_until(core.kept_runs.begin(CrunchMode(3)), lambda game: game.won)
    before = core.profile.coins
    driver.show(routes.CrunchMenu())
    press(driver, "play")
    driver.wait(3)
    press(driver, "go-on")
    assert (showing(driver), core.profile.coins) == ("EveningView", before)
    driver.show(routes.CrunchMenu())
    assert driver.widget("give-up").spoken_name.lower() == "finish"
    press(driver, "give-up", "yes")
    paid = core.profile.coins
    assert (showing(driver), paid > before) == ("EndingView", True)
    driver.nav.view.sequence.skip()
    press(driver, "next")
    assert (driver.nav.route.mode.pressure, core.profile.coins) == (2, paid)


def test_the_menu_has_the_furthest_day_until_a_win_and_then_each_pressures_score(driver):
    def best():
        driver.show(routes.CrunchMenu())
        return driver.nav.view._best()

    core = driver.core
    open_crunch(core)
    run = play_until(core.kept_runs.begin(CrunchMode(3)), lambda game: game.day == 2)
    core.finish_kept(make(run, moves.RESIGN))
    assert best() == "Best 2 days"
    core.finish_kept(run := won(core, CrunchMode(3)))
    assert best() == "No win yet"
    press(driver, "pressure/1")
    assert driver.nav.view._best() == f"Best {run.game.score:,}"


@pytest.mark.parametrize(("right_percent", "words"), [(100, "Ask of each"), (0, "pays coins only")])
def test_a_run_given_up_is_blamed_for_nothing_but_is_told_if_unpaid(driver, right_percent, words):
    run = driver.core.kept_runs.begin(CrunchMode(3, guided=True))
    play_until(run, lambda game: game.day == 1, CrunchBot(right_percent=right_percent))
    assert words in story.lesson(make(run, moves.RESIGN).game)


def test_the_weeks_run_is_played_again_as_this_weeks(driver):
    this_week = CrunchMode.of_week(driver.core.today())
    old = CrunchMode.of_week(this_week.week - timedelta(7))
    assert ui_of(old, driver.core).again() == routes.Play(this_week)


def test_a_watched_win_offers_no_choice_and_moves_on(driver):
    run = won(driver.core, CrunchMode(3))
    watched = WatchedRun(run.recording(), driver.core.catalogue, driver.core.clock())
    watched.clock.skip(run.moves[-2][0])
    watched.tick()
    driver.show(routes.Crunch(watched), 0.3)
    assert (watched.game.phase, driver.nav.view.focus.widgets) == (Phase.ENDING, [])
    driver.wait_for(lambda: driver.nav.view.focus.find("again"), "the results", 15)


def test_a_finished_run_is_watched_on_the_same_screens_and_earns_nothing(driver):
    core = driver.core
    open_crunch(core)
    run = play_until(core.kept_runs.begin(CrunchMode(3)), lambda game: game.day == 1)
    run.game.advance(run.game.now_ms + 3_600_000)  # an hour over the morning's memo
    driver.show(routes.Crunch(make(run, moves.RESIGN)), 8)
    core.worker.wait()
    before = core.profile, core.player.history.learner
    press(driver, "watch")
    game, seen = driver.nav.view.game, []
    for _ in range(1200):
        if [showing(driver)] != seen[-1:]:
            seen.append(showing(driver))
        if seen[-1] == "EndingView":
            break
        assert not any(map(driver.nav.view.focus.find, ("start", "proceed")))
        driver.key(key.Q)
        driver.frame(0.1)
    sorting = "CrunchSortingView"
    assert seen == [sorting, "AfternoonView", "EveningView", sorting, "EndingView"]
    assert game_report(game) == game_report(run.game)
    assert (core.profile, core.player.history.learner) == before


@pytest.mark.parametrize("phase", [Phase.MORNING, Phase.SORTING])
def test_a_replay_that_stops_short_leads_home_while_the_mode_is_locked(driver, phase):
    run = driver.core.kept_runs.begin(CrunchMode(3))
    driver.show(routes.Watch(play_until(run, lambda game: game.phase is phase).recording()))
    driver.wait_for(lambda: showing(driver) == "HomeView", "home", 15)
    assert driver.nav.view.focus.find("crunch") is None


def test_a_seed_is_typed_with_a_controller(driver, pad):
    at_the_menu(driver)
    for name in ("seed", "key/3", "key/1"):
        driver.nav.top.focus.move_to(driver.widget(name), quietly=True)
        pad.press("a", then_wait=0.7)
    pad.press("start", then_wait=1.2)
    assert driver.nav.view.game.spec.seed == 42


@pytest.mark.parametrize(
    ("typed", "seed"), [(" Seed 907", 907), ("soon", None), ("1 2", None), ("1" * 11, None)]
)
def test_a_typed_seed_is_played_or_asked_for_again(driver, typed, seed):
    at_the_menu(driver)
    press(driver, "seed")
    driver.type(typed)
    press(driver, "done")
    if seed:
        assert driver.nav.view.game.spec.seed == seed
    else:
        assert (showing(driver), driver.core.kept_runs.is_waiting) == ("NumberEntry", False)


def test_the_longest_seed_is_shown_in_full(driver):
    open_crunch(driver.core)
    driver.configure(text_size=150)
    run = driver.core.kept_runs.begin(CrunchMode(9_999_999_999))
    for route in (routes.CrunchMenu(), routes.Crunch(make(run, moves.RESIGN))):
        driver.show(route, 4)
        assert layout_faults(driver.nav.view) == []


def test_the_weeks_run_waits_for_the_one_in_hand(driver):
    at_the_menu(driver)
    press(driver, "week", "yes")
    assert driver.nav.route.mode == CrunchMode.of_week(driver.core.today())
    driver.show(routes.CrunchMenu())
    press(driver, "week")
    assert showing(driver) == "CrunchMenuView"


def test_every_page_of_tools_fits_and_a_tool_is_unlocked_there(driver):
    driver.core.commit(level_run(coins=5000))
    at_the_menu(driver)
    press(driver, "tools")
    tool = next(tool for tool in driver.core.catalogue.crunch.tools if tool.unlock)
    press(driver, f"tool/{tool.id}", "yes")
    assert has_tool(driver.core.profile, tool)
    for size in ((640, 400), (360, 600)):
        driver.resize(*size)
        for _ in range(driver.nav.top.pages):
            driver.click("page/next", 0.3)
            assert layout_faults(driver.nav.top) == []


def test_gear_gives_each_pets_ability_in_full(driver):
    driver.show(routes.Gear())
    press(driver, "tab/pet")
    view = driver.nav.view
    for pet in driver.core.catalogue.crunch.pets:
        view.focus.move_to(driver.widget(pet.id))
        assert view._ability.text.endswith(perk_text(pet))
        assert layout_faults(view) == []
