"""Keys as pyglet's Cocoa and Win32 back ends send them, and what the game makes of them."""

import pytest

from support.back_ends import CAN_GO
from support.pyglet_input import Mac, Machine, Windows, key
from tasksorter.engine.input.events import PICKS, QUADRANTS, Action, Edit, Typed, Wheel

MAC_SQUARE = (12, 13, 0, 1)


@pytest.fixture
def mac(monkeypatch):
    return Mac(monkeypatch)


@pytest.fixture
def windows(monkeypatch):
    return Windows(monkeypatch)


def edits(machine):
    return [event for event in machine.got if isinstance(event, Edit)]


@pytest.mark.parametrize(("position", "characters"), [(41, "ö"), (14, "у"), (33, "")])
def test_a_mac_key_outside_ascii_sorts_nothing(mac, position, characters):
    mac.press(position, characters)
    assert mac.sent[0] == ("on_key_press", None, 0), CAN_GO
    assert mac.actions == []


@pytest.mark.parametrize("letters", ["qwas", "azqs", "йцфы"])
def test_the_same_four_mac_keys_sort_on_every_layout(mac, letters):
    for position, letter in [*zip(MAC_SQUARE, letters, strict=True)] * 2:
        mac.press(position, letter)
    assert mac.actions == [*QUADRANTS] * 2


def test_a_french_mac_picks_teammates_with_its_accented_number_row(mac):
    for position, character in zip((18, 19, 20, 21), "&é\"'", strict=True):
        mac.press(position, character)
    assert mac.actions == list(PICKS)


def test_a_mac_key_outside_ascii_can_be_bound(mac):
    bindings = mac.router.bindings
    mac.press(41, "ö")
    bindings.keys = bindings.with_key(Action.TOP_RIGHT, mac.got[-1].key)
    mac.press(39, "ä")
    mac.press(41, "ö")
    assert mac.actions == [Action.TOP_RIGHT]


@pytest.mark.parametrize("letters", ["vzfp", "мяаз"])
def test_a_mac_pastes_undoes_and_fills_the_screen_with_cmd(mac, letters):
    v, z, f, p = letters
    mac.press(9, v, Mac.COMMAND)
    mac.press(6, z, Mac.COMMAND)
    mac.press(3, f, Mac.COMMAND)
    mac.press(3, f, Mac.COMMAND | Mac.CONTROL)
    mac.press(35, p)
    assert edits(mac) == [Edit.PASTE]
    assert mac.actions == [Action.UNDO, Action.FULLSCREEN, Action.PAUSE]


def test_a_shortcut_is_named_for_its_system():
    names = [Machine(on).router.bindings.shortcut_name("Z") for on in ("darwin", "win32", "linux")]
    assert names == ["Cmd Z", "Ctrl Z", "Ctrl Z"]


def test_an_arrow_whose_release_cmd_swallows_does_not_repeat(mac):
    mac.press(125, "\uf701", Mac.COMMAND | Mac.OPTION)
    mac.router.update(1)
    assert mac.actions == []


def test_a_mac_moves_the_caret_to_the_ends_by_home_and_end_or_cmd_and_an_arrow(mac):
    mac.command("scrollToBeginningOfDocument_")
    mac.command("scrollToEndOfDocument_")
    assert mac.sent[0] == ("on_text_motion", key.MOTION_BEGINNING_OF_FILE), CAN_GO
    mac.press(123, "\uf702", Mac.COMMAND)
    mac.press(124, "\uf703", Mac.COMMAND)
    assert edits(mac) == [Edit.START, Edit.END] * 2


def test_the_wheel_that_the_mac_window_has_put_right_is_not_reversed_again(mac):
    mac.router.on_mouse_scroll(0, 0, 0, 1)
    assert mac.got == [Wheel(-1)]


@pytest.mark.parametrize("symbol", [key.LCTRL, key.RCOMMAND, key.CAPSLOCK, key.FUNCTION])
def test_a_key_that_could_not_sort_cannot_be_bound(mac, symbol):
    assert mac.router.bindings.with_key(Action.TOP_LEFT, symbol) is None


def test_ctrl_v_pastes_once_on_windows(windows):
    windows.press(ord("V"), ctrl=True)
    assert edits(windows) == [Edit.PASTE]


def test_altgr_types_and_neither_pastes_nor_undoes(windows):
    """AltGr+V is @ on Czech, Croatian and Hungarian keyboards, and AltGr+Z is ż on Polish ones."""
    windows.press(ord("V"), ctrl=True, alt=True)
    windows.press(ord("Z"), ctrl=True, alt=True)
    assert ("on_text_motion", key.MOTION_PASTE) in windows.sent, CAN_GO
    assert (edits(windows), windows.actions) == ([], [])


def test_backspace_rubs_out_with_shift_still_down(windows):
    windows.press(8, shift=True)
    assert edits(windows) == [Edit.BACKSPACE]


def test_an_emoji_typed_on_windows_arrives_whole(windows):
    windows.type("🧺é")
    assert windows.sent[0] == ("on_text", "\ud83e"), CAN_GO
    assert windows.got == [Typed("🧺"), Typed("é")]


def test_half_a_character_and_controls_are_not_typed(windows):
    windows.type("\ud83ea\uddfa\r\uf704b")
    assert windows.got == [Typed("a"), Typed("b")]


@pytest.mark.parametrize("text", ["\u200c", "\u00a0", "\u3000", "👩\u200d💻"])
def test_joiners_and_wide_spaces_can_be_typed(mac, text):
    mac.router.on_text(text)
    assert mac.got == [Typed(text)]


def test_the_same_four_keys_sort_on_a_french_windows(monkeypatch):
    scan_codes = (0x10, 0x11, 0x1E, 0x1F, 2, 3, 4, 5)
    windows = Windows(monkeypatch, dict(zip(scan_codes, b"AZQS1234", strict=True)))
    windows.router.on_activate()
    for virtual_key in b"AZQSW":
        windows.press(virtual_key)
    assert windows.sent[0] == ("on_key_press", key.A, 0), CAN_GO
    assert windows.actions == list(QUADRANTS)
    assert [windows.router.bindings.key_name(action) for action in QUADRANTS] == list("AZQS")
