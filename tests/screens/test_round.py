"""A round in the window: the mouse, the pause, the two clocks and what a frame costs."""

import pytest
from pyglet.window import key

from tasksorter.diagnostics.bench.scene import BusyScene, enter_busy_level
from tasksorter.diagnostics.bots import corner_for
from tasksorter.diagnostics.gl_probe import probing_gl
from tasksorter.diagnostics.tour.rounds import enter, sort_one, sort_until
from tasksorter.engine.input.events import Action, Dropped, Touch
from tasksorter.rules.cards import Corner, Special
from tasksorter.rules.facts import TUTORIAL
from tasksorter.rules.modes import DailyMode
from tasksorter.ui import routes
from tasksorter.views.sheets.pause import PauseSheet


@pytest.fixture
def round_(driver):
    round_ = enter(driver, driver.core.level_mode(2, seed=7))
    driver.wait(0.4)
    return round_


def drag(driver, dx, dy, seconds):
    x, y = driver.nav.view.table.layout.centre
    driver.point(Touch.DOWN, x, y)
    for step in range(1, 5):
        driver.frame(seconds / 4)
        driver.point(Touch.DRAG, x + dx * step / 4, y + dy * step / 4)
    driver.point(Touch.UP, x + dx, y + dy)


@pytest.mark.parametrize(
    ("dx", "dy", "seconds", "corners"),
    [
        (90, 20, 1.0, [Corner.BOTTOM_RIGHT]),
        (-30, -30, 0.05, [Corner.TOP_LEFT]),
        (-30, -30, 1.0, []),
    ],
    ids=["far", "flick", "short-and-slow"],
)
def test_a_drag_sorts_by_distance_or_by_speed(driver, round_, dx, dy, seconds, corners):
    drag(driver, dx, dy, seconds)
    assert [record.corner for record in round_.judged] == corners


def test_a_dragged_card_trails_and_leans_and_springs_back(driver, round_):
    table = driver.nav.view.table
    card, rest = table.dealer.card, table.dealer.card.angle
    x, y = table.layout.centre
    driver.point(Touch.DOWN, x, y)
    driver.point(Touch.DRAG, x + 200, y - 10)
    driver.frame(0.05)
    assert 0 < card.x < 200
    assert card.angle > rest + 2
    driver.wait(0.3)
    assert table.rack.at(Corner.TOP_RIGHT).scale > 1 > table.rack.at(Corner.TOP_LEFT).scale
    driver.point(Touch.DRAG, x, y)
    driver.wait(0.3)
    driver.point(Touch.UP, x, y)
    driver.wait(0.5)
    assert (round(card.x), round_.judged) == (0, [])


def test_clicking_a_tray_sorts_and_clicking_ice_cracks(driver, round_):
    sort_until(driver, round_, lambda: round_.hand.special is Special.FROZEN, seconds=0.3)
    layout = driver.nav.view.table.layout
    for cracks_left in (1, 0):
        driver.wait(0.3)
        driver.point(Touch.DOWN, *layout.centre)
        assert round_.hand.cracks_left == cracks_left
    driver.wait(0.3)
    driver.point(Touch.DOWN, *layout.tray(corner_for(round_.hand, right=True)))
    assert round_.judged[-1].right
    assert round_.judged[-1].hand.special is Special.FROZEN


def test_a_key_shows_in_the_very_next_picture(driver, round_):
    driver.loop.configure(calm=True)
    canvas = driver.loop.display.canvas
    x, y = (side // 2 for side in canvas.pixels)
    middle = (x - 50, y - 25, x + 50, y + 25)
    before = canvas.screenshot().crop(middle)
    driver.key(key.Q)
    driver.frame(1 / 144)
    assert canvas.screenshot().crop(middle) != before


@pytest.mark.parametrize("cause", ["escape", "focus", "sleep"])
def test_the_pause_stops_round_time_and_covers_the_card(driver, round_, cause):
    {
        "escape": lambda: driver.key(key.ESCAPE),
        "focus": driver.loop.input.on_deactivate,
        "sleep": lambda: driver.frame(600),
    }[cause]()
    paused_at = round_.now_ms
    driver.wait(2)
    assert isinstance(driver.nav.top, PauseSheet)
    assert round_.now_ms == paused_at < 1000
    assert not driver.nav.view.table.dealer.card.visible
    driver.key(key.ESCAPE)
    driver.wait(1)
    assert round_.now_ms == pytest.approx(paused_at + 1000, abs=2)


@pytest.mark.parametrize("way_out", ["Quit", "Restart"])
def test_leaving_records_nothing(driver, round_, way_out):
    before = driver.core.profile
    sort_one(driver, round_)
    driver.act(Action.PAUSE)
    driver.wait(0.5)
    driver.click(way_out)
    driver.core.worker.wait()
    assert driver.core.profile == before
    assert not driver.core.folder.replays.exists()


@pytest.mark.parametrize("calm", [False, True])
def test_a_perfect_holds_the_pictures_but_never_round_time(driver, round_, calm):
    driver.loop.configure(calm=calm)
    sort_one(driver, round_, seconds=0)
    stage_time, round_time = driver.nav.view.motion.now, round_.now_ms
    driver.frame(0.04)
    assert round_.now_ms == round_time + 40
    assert (driver.nav.view.motion.now > stage_time) == calm
    assert driver.loop.display.canvas.grading.active != calm


def test_a_resize_in_mid_round_changes_nothing_but_the_layout(driver, round_):
    sort_one(driver, round_)
    hand = round_.hand
    driver.resize(600, 1000)
    assert driver.loop.display.canvas.stage.tall
    assert driver.nav.view.table.dealer.card.words.text == hand.card.text
    sort_one(driver, round_)
    assert round_.streak == 2


def test_a_file_dropped_on_a_round_does_not_end_it(driver, round_, tmp_path):
    driver.loop.handle(Dropped((tmp_path / "list.txt",)))
    driver.wait(1)
    assert isinstance(driver.nav.route, routes.Play)
    assert "Finish or quit" in driver.loop.notices.texts[0]


def test_the_first_round_points_at_each_tray_once_and_is_remembered(driver):
    round_ = enter(driver, driver.core.level_mode(1))
    shown = []
    while not round_.finished:
        shown.append(driver.nav.view.table.controls.suggestion)
        sort_one(driver, round_, seconds=0.3)
    assert set(shown[:4]) == set(Corner)
    assert set(shown[4:]) == {None}
    assert TUTORIAL in driver.core.profile.seen


def test_the_busiest_moment_takes_at_most_eight_draw_calls(driver):
    scene = BusyScene(driver)
    driver.loop.feedback.toast("A notice too")
    driver.loop.display.canvas.draw()
    scene.step()
    with probing_gl() as tally:
        driver.loop.display.canvas.draw()
    assert 0 < tally.draw_calls <= 8


@pytest.mark.parametrize("kind", ["level", "boss", "teammates"])
def test_the_atlas_neither_grows_nor_rebuilds_nor_takes_a_texture_in_a_round(driver, kind):
    driver.configure(text_size=150)
    driver.resize(1920, 1080)  # where text is at its densest beside the art
    round_ = enter_busy_level(driver)
    if kind != "level":
        core = driver.core
        round_ = enter(
            driver, core.boss_mode(1) if kind == "boss" else core.level_mode(1, "office")
        )
    canvas = driver.loop.display.canvas
    atlas = canvas.atlas
    assert not canvas.atlas.crowded
    before = atlas.repacks, len(atlas.regions)
    while not round_.finished:
        sort_one(driver, round_, right=len(round_.judged) % 7 != 3, seconds=1.1)
        canvas.settle()
    assert canvas.atlas is atlas
    assert (atlas.repacks, len(atlas.regions)) == before


def test_a_fight_that_begins_while_the_player_is_away_waits_for_them(driver):
    driver.show(routes.FaceOff(1))
    driver.loop.input.on_deactivate()
    driver.wait(10)
    assert isinstance(driver.nav.top, PauseSheet)
    assert driver.nav.view.run.round.now_ms == 0


def test_the_pause_works_on_a_key_that_also_confirms(driver, round_):
    driver.loop.configure(keys={"pause": key.SPACE})
    driver.key(key.SPACE)
    assert isinstance(driver.nav.top, PauseSheet)


def test_back_at_the_very_end_does_not_skip_the_results(driver, round_):
    driver.wait_for(lambda: round_.finished, "time up")
    driver.key(key.ESCAPE)
    driver.wait(0.6)
    assert isinstance(driver.nav.route, routes.Results)


def test_building_the_screen_again_costs_no_round_time(driver, round_):
    before = round_.now_ms
    driver.nav.rebuild()
    driver.frame(1)
    driver.wait(0.2)
    assert before < round_.now_ms <= before + 200


@pytest.mark.parametrize("paused_first", [False, True])
def test_a_daily_restarted_after_midnight_is_the_new_days(driver, paused_first):
    enter(driver, DailyMode(driver.core.today()))
    if paused_first:
        driver.act(Action.PAUSE)
    driver.frame(24 * 3600)
    driver.wait(0.5)
    driver.click("Restart")
    assert driver.nav.route == routes.Play(DailyMode(driver.core.today()))


def test_an_untouched_card_flutters_and_then_blows_away(driver, round_):
    draught = driver.nav.view.table.draught
    for seconds, warned, missed in ((6, False, 0), (2, True, 0), (2.2, False, 1)):
        for _ in range(4):
            driver.frame(seconds / 4)
        assert (draught.visible, len(round_.judged)) == (warned, missed)
