"""What a new player is shown: the axes, each twist's cue, the tips, and Home's doors."""

import pytest

from support.screens import says, shown
from tasksorter.diagnostics.bots import corner_for
from tasksorter.diagnostics.tour.audit import layout_faults
from tasksorter.diagnostics.tour.career import GUESSER, STAR, become_veteran, play_through
from tasksorter.diagnostics.tour.rounds import enter, raise_letter, sort_one, sort_until
from tasksorter.diagnostics.tour.runner import all_stops, visit
from tasksorter.diagnostics.tour.stand_in import StandIn
from tasksorter.engine import art
from tasksorter.engine.input.events import PICKS, Action, Touch
from tasksorter.engine.labels import Label
from tasksorter.rules.cards import Box, Special
from tasksorter.rules.facts import ProgressReset, Seen
from tasksorter.rules.modes import BossMode, LevelMode
from tasksorter.ui import feel, routes
from tasksorter.ui.door import Door
from tasksorter.views.round.layout import round_layout
from tasksorter.views.round.twist_cues import SWAP, TwistCues, lesson_of

QUICKLY = 0.3
REASONS = {
    Box.NOW: {"MATTERS", "URGENT"},
    Box.LATER: {"MATTERS", "CAN WAIT"},
    Box.GIVE: {"NOT YOURS", "URGENT"},
    Box.DROP: {"POINTLESS", "CAN WAIT"},
}


def cues(driver):
    return next(n for n in driver.nav.view.root.walk() if isinstance(n, TwistCues)).showing


def test_the_first_four_cards_light_their_reasons_and_so_does_a_miss(driver):
    round_ = enter(driver, driver.core.level_mode(1, seed=7))
    axes, lit = driver.nav.view.table.rack.axes, {}
    for _ in Box:
        driver.wait(0.1)
        lit[round_.hand.right_tray] = axes.lit
        sort_one(driver, round_, seconds=QUICKLY)
    driver.wait(0.1)
    assert (lit, axes.lit) == (REASONS, set())
    missed = round_.hand.right_tray
    sort_one(driver, round_, right=False, seconds=QUICKLY)
    assert axes.lit == REASONS[missed]


def test_the_two_axes_stay_named_when_no_tray_is_picked_out(driver):
    enter(driver, LevelMode(2, seed=7))
    driver.wait(0.2)
    axes = driver.nav.view.table.rack.axes
    seen = [node for tag in axes.children if tag.alpha for node in tag.children]
    assert {node.text for node in seen if isinstance(node, Label)} == {"MATTERS", "URGENT"}
    assert not axes.lit


def test_a_live_round_lights_the_reasons_only_when_the_answer_is_shown(driver):
    stops = {stop.name: stop for stop in all_stops()}
    for name, lit in (("live-piles", set()), ("live-reason", REASONS[Box.NOW])):
        visit(driver, stops[name])
        assert driver.nav.view.table.rack.axes.lit == lit


def test_a_swap_hides_the_axes_and_is_pointed_out_until_a_moved_tray_is_found(driver):
    round_ = enter(driver, LevelMode(4, seed=7))
    home = round_.trays
    assert driver.nav.view.table.rack.axes.visible
    sort_until(driver, round_, lambda: round_.trays != home, seconds=2.5)
    driver.wait(feel.STALL + 0.1)
    assert not driver.nav.view.table.rack.axes.visible
    assert SWAP in cues(driver)
    sort_until(driver, round_, lambda: lesson_of(SWAP) in driver.core.profile.seen, QUICKLY)
    last = round_.judged[-1].hand
    assert home[corner_for(last, right=True)] is not last.right_tray
    driver.nav.view.refresh()
    assert not driver.nav.view.table.rack.axes.visible


def test_a_later_swap_is_pointed_out_for_a_moment(driver):
    driver.core.commit(Seen(lesson_of(SWAP)))
    round_ = enter(driver, LevelMode(4, seed=7))
    home = round_.trays
    sort_until(driver, round_, lambda: round_.rattling or round_.trays != home, seconds=0.6)
    driver.wait_for(lambda: round_.trays != home, "the swap")
    driver.frame()
    assert SWAP in cues(driver)
    driver.wait(feel.SWAP_SIGNS + 0.2)
    assert SWAP not in cues(driver)


@pytest.mark.parametrize(
    ("twist", "mode"),
    [
        (Special.GOLDEN, LevelMode(1, seed=7)),
        (Special.FROZEN, LevelMode(2, seed=7)),
        (Special.BURNING, LevelMode(3, seed=7)),
        (Special.GLUED, BossMode(1, seed=7)),
    ],
)
def test_a_twist_shows_its_cue_until_it_has_been_got_past(driver, twist, mode):
    round_ = enter(driver, mode)

    def has_come():
        return round_.hand and round_.hand.special is twist

    if twist is Special.GLUED:
        driver.wait_for(has_come, "the glue")
    sort_until(driver, round_, has_come, seconds=QUICKLY)
    driver.frame()
    assert cues(driver) == ({twist} if twist is Special.BURNING else set())
    assert ("MATTERS" in shown(driver)) is isinstance(mode, LevelMode)
    driver.wait(feel.STALL + 0.2)
    assert cues(driver) == {twist}
    sort_one(driver, round_, seconds=QUICKLY)
    assert lesson_of(twist) in driver.core.profile.seen
    assert twist not in cues(driver)


def test_the_quota_explains_itself_at_first_and_then_when_pointed_at(driver):
    round_ = enter(driver, LevelMode(2, seed=7))
    words, stack = (
        f"Sort at least {round_.spec.quota} cards",
        round_layout(driver.nav.view.stage).quota,
    )
    driver.frame()
    assert says(driver, words)
    sort_one(driver, round_, seconds=QUICKLY)
    for at, explained in (((0, 0), False), ((stack.x, stack.y), True), ((0, 0), False)):
        driver.point(Touch.MOVE, *at)
        driver.frame()
        assert bool(says(driver, words)) is explained


def test_the_letter_shows_its_task_and_the_report_counts_hand_overs(driver):
    round_ = raise_letter("office", driver)
    card = round_.letter.card
    assert {card.text, *map(str.upper, round_.spec.skills)} <= set(shown(driver))
    driver.act(PICKS[round_.spec.skills.index(card.skill)])
    run = driver.nav.view.run
    sort_until(driver, round_, lambda: False, seconds=QUICKLY)
    driver.show(routes.Results(run, None, seen_before=True), 0.1)
    given = sum(record.chosen is Box.GIVE for record in round_.judged[:-1])
    figures = [getattr(node, "text", "") for node in driver.nav.view.root.walk()]
    assert figures[figures.index("HAND-OVERS") + 1] == f"1/{given}"


def test_a_twists_icon_says_what_it_is_while_pointed_at_or_focused(driver):
    driver.show(routes.Map(), 0.1)
    driver.point(Touch.MOVE, *driver.widget("twist/golden").bounds.centre)
    assert says(driver, "Golden cards")
    driver.point(Touch.MOVE, 0, 0)
    assert not says(driver, "Golden cards")
    driver.act(Action.LEFT)
    assert says(driver, "Golden cards")


def test_every_pack_has_a_map_for_each_shape_of_window(driver):
    packs = driver.core.catalogue.packs
    assert all(art.exists(f"map/{pack}-{shape}") for pack in packs for shape in ("wide", "tall"))


@pytest.mark.parametrize("tab", ["look", "sound", "controls"])
def test_every_setting_says_what_it_does(driver, tab):
    driver.click("settings")
    driver.click(f"tab/{tab}", 0.1)
    sheet = driver.nav.top
    for widget in sheet.focus.widgets:
        sheet.focus.move_to(widget)
        driver.frame()
        assert bool(sheet.hint.text) != widget.key.startswith(("tab/", "close")), widget.key
        assert not sheet.hint.block.clipped
    assert layout_faults(sheet) == []


def test_homes_doors_arrive_as_they_open(driver):
    def doors():
        driver.frame()
        widgets = driver.nav.view.focus.widgets
        return {
            w.key for w in widgets if isinstance(w, Door) or w.key in ("play", "crunch", "gear")
        }

    core, first = driver.core, {"play", "relay", "list"}
    assert doors() == first
    play_through(core, core.level_mode(1), GUESSER)
    assert doors() == first | {"gear"}
    play_through(core, core.level_mode(1), STAR)
    assert doors() == first | {"gear", "daily", "training"}
    become_veteran(core)
    assert "crunch" in doors()


@pytest.mark.parametrize("has_played", [False, True])
def test_the_guide_is_offered_only_before_a_first_round(driver, has_played):
    driver.core.commit(ProgressReset())
    if has_played:
        play_through(driver.core, driver.core.level_mode(1), STAR)
    driver.show(routes.Home(), 1.2)
    assert says(driver, "explains the four trays") is not has_played


def test_a_new_door_arrives_once(driver):
    def waiting():
        return {w.key for w in driver.nav.view.focus.widgets if w.face.alpha < 1}

    driver.frame()
    play_through(driver.core, driver.core.level_mode(1), GUESSER)
    driver.show(routes.Home(), 0.1)
    assert waiting() == {"gear"}
    driver.wait(1.5)
    assert waiting() == set()
    driver.show(routes.Home(), 0.1)
    assert waiting() == set()


def test_connecting_to_a_server_opens_the_way_to_duels_before_any_round(driver):
    StandIn(driver).connect()
    driver.wait(1)
    driver.click("play", 1.5)
    driver.click("boss", 1.5)
    driver.click("Previous page")
    assert says(driver, "Sign in to fight")


@pytest.mark.parametrize("levels", range(3))
def test_no_mission_names_a_place_whose_door_is_missing(driver, levels):
    core = driver.core
    for level in range(1, levels + 1):
        play_through(core, core.level_mode(level), STAR)
    driver.frame()
    kinds = [kind for kind in core.catalogue.missions.values() if core.profile.through(kind.gate)]
    named = {kind.measure.partition("-")[0] for kind in kinds} & {"boss", "crunch", "daily"}
    doors = {widget.key for widget in driver.nav.view.focus.widgets}
    driver.show(routes.Map())
    doors |= {widget.key for widget in driver.nav.view.focus.widgets}
    assert named == doors & {"boss", "crunch", "daily"}


def test_a_timed_round_does_not_stop_to_teach_the_hand_over(driver):
    become_veteran(driver.core)
    round_ = enter(driver, LevelMode(2, seed=7, pack="office"))
    sort_until(driver, round_, lambda: round_.letter, seconds=QUICKLY)
    driver.wait(feel.LESSON_HOLD_AFTER + 0.3)
    assert round_.letter
    assert not driver.nav.view.run.clock.paused
