"""What is spoken, and how a round's clock waits for it."""

from math import inf

import pytest
from pyglet.window import key

from support.listener import Listener
from support.pads import Pad
from tasksorter.diagnostics.tour.audit import layout_faults
from tasksorter.diagnostics.tour.career import master
from tasksorter.diagnostics.tour.runner import all_stops, heard_at, visit
from tasksorter.engine.geometry import Rect
from tasksorter.engine.input.events import Action
from tasksorter.protocol.replay import replay_from_json, replay_to_json
from tasksorter.rules.cards import Special
from tasksorter.rules.modes import outcome_of
from tasksorter.rules.recording import play_back
from tasksorter.rules.tuning import FULL_PACE, SPOKEN_PACE
from tasksorter.ui import routes
from tasksorter.ui.reading import sentences
from tasksorter.ui.text_entry import TextEntry
from tasksorter.ui.widgets.widget import Widget

pytestmark = pytest.mark.usefixtures("screen_off")
STOPS = {stop.name: stop for stop in all_stops()}


def in_round(driver, level=2, slowness=1, **settings):
    """As the first card turns up."""
    master(driver)
    driver.loop.configure(**settings or {"read_cards": True})
    driver.loop.speech.hush()
    driver.voice.take()
    driver.voice.slowness = slowness
    driver.show(routes.Play(driver.core.level_mode(level)), 0)
    run = driver.nav.view.run
    driver.wait_for(lambda: run.round.hand, "a card")
    return run


def sort_right(driver, run):
    hand = run.round.hand
    corner = next(corner for corner, box in hand.trays.items() if box is hand.right_tray)
    driver.act(Action(corner.value))


def test_the_clock_waits_for_a_first_reading_but_not_for_a_repeat(driver):
    run = in_round(driver)
    text, flip_ms = run.round.hand.card.text, run.round.tuning.flip_ms
    driver.wait(1.5)
    assert (driver.voice.take(), run.clock.now_ms()) == ([text], flip_ms)
    assert driver.loop.feedback.speaker._controls.ducked
    driver.wait_for(lambda: not driver.loop.speech.is_speaking, "the end of the card")
    driver.wait(0.1)
    assert not driver.loop.feedback.speaker._controls.ducked
    before = run.clock.now_ms()
    driver.key(key.F3)
    driver.wait(1)
    assert (driver.voice.take(), run.clock.now_ms()) == (
        [text],
        pytest.approx(before + 1000, abs=2),
    )


def test_sorting_early_ends_the_reading_and_the_next_card_waits_for_the_verdict(driver):
    run = in_round(driver, speak_everything=True)
    driver.wait(0.5)
    driver.voice.take()
    sort_right(driver, run)
    driver.wait(0.3)
    assert (driver.voice.take(), len(run.round.judged)) == (["Right."], 1)
    driver.wait(1)
    assert driver.voice.take() == [sentences([run.round.hand.card.text])]
    assert run.clock.now_ms() == 2 * run.round.tuning.flip_ms


def test_a_voice_that_never_ends_cannot_stop_the_clock_for_ever(driver):
    run = in_round(driver, slowness=inf)
    driver.wait_for(lambda: run.clock.now_ms() > 1000, "the clock", seconds=20)
    assert run.waited


def test_a_pause_hides_the_card_and_it_is_read_again_after(driver):
    run = in_round(driver)
    driver.wait(0.5)
    driver.key(key.ESCAPE)
    driver.wait(0.1)
    assert not driver.voice.is_speaking
    driver.voice.take()
    driver.key(key.F5)
    driver.wait(0.5)
    assert run.round.hand.card.text not in driver.voice.take()[0]
    driver.key(key.ESCAPE)
    driver.wait_for(lambda: driver.voice.lines == [run.round.hand.card.text], "the card")
    assert run.clock.now_ms() == run.round.tuning.flip_ms


def test_a_paused_card_cannot_be_repeated(driver):
    run, player = in_round(driver), Listener(driver)
    assert player.listen() == run.round.hand.card.text
    player.press(key.ESCAPE)
    assert run.round.hand.card.text not in player.press(key.F3)


def test_a_wait_does_not_outlast_its_view(driver):
    """Crunch Time's days share a clock, and a day can end while its last card is being read."""
    master(driver)
    run = driver.core.kept_runs.begin(driver.core.crunch_mode(1))
    run.clock.wait_at(0)
    driver.show(routes.Crunch(run))
    driver.click("start", 2)
    assert run.clock.now_ms() > 1000


@pytest.mark.parametrize(("level", "boss"), [(1, None), (None, 1)])
def test_the_end_of_a_round_is_said_before_its_report_is_ready(driver, level, boss):
    master(driver)
    driver.loop.configure(speak_everything=True)
    driver.show(
        routes.Play(driver.core.level_mode(level) if level else driver.core.boss_mode(boss))
    )
    run = driver.nav.view.run
    while not run.round.finished:
        driver.wait_for(lambda: run.round.hand, "a card")
        driver.wait(0.3)
        driver.act(Action.CONFIRM)
        sort_right(driver, run)
    driver.wait(0.2)
    said = driver.voice.take()
    assert said[-1] == ("All sorted!" if level else "Knockout! You won.")
    assert any(line.startswith("Level 1, In the" if level else "Boss 1, Sticky S") for line in said)


def test_ice_hides_a_cards_words_and_a_fuse_waits_for_them(driver):
    run = in_round(driver, 3, slowness=0, speak_everything=True)
    met = set()
    while len(met) < 2:
        driver.wait(0.3)
        sort_right(driver, run)
        driver.voice.take()
        hand = run.round.hand
        if hand.special in (Special.FROZEN, Special.BURNING) and hand.special not in met:
            met.add(hand.special)
            driver.voice.slowness = 1
            driver.wait(run.round.tuning.fuse_ms / 1000)
            frozen = hand.special is Special.FROZEN
            said = (
                "Frozen. Crack it with Space."
                if frozen
                else sentences(["Burning!", hand.card.text])
            )
            assert (driver.voice.take()[-1], run.round.hand.index) == (said, hand.index)
            assert frozen or run.clock.now_ms() - hand.dealt_ms < 1000
            driver.voice.slowness = 0


@pytest.mark.parametrize(("has_voice", "pace"), [(True, SPOKEN_PACE), (False, FULL_PACE)])
def test_a_score_whose_clock_waited_is_labelled_kept_off_the_board_and_replays(
    driver, monkeypatch, has_voice, pace
):
    driver.voice.failed = not has_voice
    run, core, entries = in_round(driver, 1), driver.core, []
    monkeypatch.setattr(core.player.progress.records, "submit", entries.append)
    while not run.round.finished:
        driver.wait(0.4)
        sort_right(driver, run)
    assert (core.profile.record(1).pace, len(entries)) == (pace, int(not has_voice))
    replay = replay_to_json(run.recording())
    assert (replay["pace"], replay.get("spoken", False)) == (FULL_PACE, has_voice)
    recording = replay_from_json(replay, core.catalogue)
    assert outcome_of(play_back(recording, core.catalogue)) == outcome_of(run.game)
    driver.show(routes.Watch(recording), 0)
    assert driver.nav.view.run.pace == pace


def test_a_kept_run_stays_labelled(driver):
    master(driver)
    run = driver.core.kept_runs.begin(driver.core.crunch_mode(1))
    run.clock.waited = True
    run.keep()
    assert driver.core.kept_runs.resume().pace == SPOKEN_PACE


def test_with_no_voice_the_game_says_so_once(driver):
    driver.voice.failed = True
    driver.key(key.F1)
    driver.wait(0.2)
    assert [text[:18] for text in driver.loop.notices.texts] == ["No voice was found"]
    driver.loop.notices.clear()
    driver.key(key.TAB)
    driver.wait(0.5)
    assert driver.loop.notices.texts == []


def test_speech_is_offered_once_and_quietly_if_there_is_no_voice(launch):
    driver = launch()
    driver.voice.failed = True
    driver.wait(1)
    assert (len(driver.voice.take()), driver.loop.notices.texts) == (1, [])
    driver.voice.failed = False
    driver.loop.speech.look_again()
    driver.show(routes.Title(), 1)
    assert driver.voice.take() == []


def test_with_speech_off_nothing_is_said(driver):
    for name in ("round", "relay-wrong-order", "settings-speech"):
        visit(driver, STOPS[name])
        driver.key(key.F3)
        assert heard_at(driver) == []


def test_the_sticks_turn_speech_on_repeat_it_and_read_the_screen(driver):
    pad, player = Pad(driver).plug_in(), Listener(driver)
    pad.hold("leftstick")
    pad.press("rightstick")
    pad.hold("leftstick", down=False)
    assert "The D-pad moves" in player.listen()
    pad.press("dpdown")
    moved = player.listen()
    pad.press("leftstick")
    assert player.listen().rstrip(".") == moved
    pad.press("rightstick")
    assert {"Home", "Play", "Settings"} <= set(player.listen().split(". "))


def test_a_key_that_was_bound_before_there_was_speech_still_sorts(driver):
    driver.loop.configure(keys={"top-left": key.F1}, buttons={"top-left": "leftstick"})
    bindings = driver.loop.input.bindings
    assert bindings.for_key(key.F1, 0) == bindings.for_button("leftstick") == (Action.TOP_LEFT,)
    assert bindings.with_key(Action.PAUSE, key.F3) is None


def test_a_sheet_a_value_a_hint_and_a_notice_are_spoken(driver):
    player = Listener(driver)
    player.press(key.F1)
    assert player.choose("Settings") == "Settings. Tab: Look, chosen."
    player.choose("Tab: Sound")
    while not (said := player.press(key.TAB)).startswith("Music"):
        pass
    assert said == "Music, slider, 60% How loud the tunes are."
    assert player.press(key.LEFT) == "50%"
    driver.loop.feedback.toast("Saved")
    assert player.listen() == "Saved"
    assert player.press(key.ESCAPE) == "Home. Settings."
    assert player.press(key.F1).startswith("Speech is off")


@pytest.mark.parametrize(
    ("secret", "echoes"),
    [
        (False, ["a", "b", "ab", "Space deleted", "b", "End"]),
        (True, ["1 hidden character", *(f"{n} hidden characters" for n in (2, 3, 2)), "", ""]),
    ],
)
def test_typing_is_echoed_but_a_password_is_not(driver, secret, echoes):
    player, heard = Listener(driver), []
    player.press(key.F1)
    driver.nav.open(TextEntry(driver.context, "Name", "", 20, print, secret=secret))
    player.listen()
    for stroke in (*"ab ", key.MOTION_BACKSPACE, key.MOTION_LEFT, key.MOTION_RIGHT):
        (driver.type if isinstance(stroke, str) else driver.loop.input.on_text_motion)(stroke)
        heard.append(player.listen())
    assert heard == echoes


@pytest.mark.parametrize("pad", ["password", "pin"])
def test_the_keys_of_a_secret_are_named_for_the_arrows_but_not_for_the_mouse(launch, pad):
    driver = launch(speak_everything=True)
    player = Listener(driver)
    if pad == "pin":
        visit(driver, STOPS["class-pin"])
    else:
        driver.nav.open(TextEntry(driver.context, "Password", "", 20, print, secret=True))
    player.listen()
    driver.click("digit/7" if pad == "pin" else "key/6")
    assert "7" not in player.listen()
    assert player.press(key.RIGHT) == "8"


def test_the_shop_says_why_an_item_is_only_tried_on(driver):
    player = Listener(driver)
    player.press(key.F1)
    driver.show(routes.Gear())
    assert "You need 170 more coins." in player.choose("Kitten")


@pytest.mark.parametrize(
    ("stop", "words"),
    [
        ("round-swapped", "The trays have swapped. Drop: W. Do Later: S."),
        ("office-hand-over", "Who gets it? Tess, tech: 1. Mo, money: 2."),
        ("fight-steve", "Glued. Free it with Space."),
        ("practice", "A baby can choke in a moment"),
        ("crunch-boss", "Your Crew is covered. Sticky Steve attacks!"),
        ("relay-change-order", "Affected steps"),
        ("site-carrying", "crew, days 1 to 3"),
        ("online-fight", "has dropped out"),
        ("account-recovery-code", "7, K, Q, 2"),
        ("boss-open", "Coins: "),
        ("list-sort", "Revise for the maths test."),
    ],
)
def test_what_only_a_picture_shows_is_said_unasked(launch, stop, words):
    driver = launch(speak_everything=True)
    visit(driver, STOPS[stop])
    assert words in " ".join(driver.voice.take())


def test_a_task_is_written_found_and_deleted_by_ear(driver):
    player = Listener(driver)
    player.press(key.F1)
    assert "Not sorted: 0 tasks" in player.choose("My List")
    driver.type("Feed the cat")
    player.listen()
    assert player.press(key.ENTER) == "Added 1 task Not sorted: 1 task"
    assert "Not sorted: 1 task. Feed the cat. Do Now: 0 tasks" in player.press(key.F5)
    player.choose("Feed the cat, Not sorted")
    assert "chosen" in player.choose("Do Later")
    assert "Do Later: 1 task" in player.press(key.ESCAPE)
    assert "ticked" in player.choose("Feed the cat, tick box")
    assert player.press(key.DELETE).startswith("Feed the cat deleted")


def test_a_duels_clock_cannot_wait(launch):
    driver = launch(speak_everything=True)
    driver.voice.slowness = 1
    visit(driver, STOPS["online-fight"])
    run = driver.nav.view.run
    before = run.clock.now_ms()
    driver.wait(1)
    assert (run.clock.now_ms(), run.waited) == (pytest.approx(before + 1000, abs=2), False)


def test_the_audit_finds_a_control_with_no_spoken_name(driver):
    driver.show(routes.Title())
    driver.nav.view.add(Widget("icon", Rect.around(960, 100, 80, 80)))
    assert layout_faults(driver.nav.view) == ["control 'icon' has no spoken name"]
