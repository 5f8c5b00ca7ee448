"""The real game among other X clients: GTK, xclip and the window manager."""

import json
import select
import signal
import sys
from contextlib import contextmanager
from pathlib import Path

from support import desktops
from support.desktops import eventually

FILES = "text/uri-list"
OTHER_TYPES = ("text/plain", "text/html", "UTF8_STRING")


def says(source):
    assert select.select([source.stdout], [], [], 40)[0], "the drag's source is still waiting"
    return source.stdout.buffer.raw.readline().decode().strip()


@contextmanager
def dragging_onto(game, content, *types):
    """Yields the source once the button is up."""
    desktop = game.desktop
    program = Path(desktops.__file__).with_name("drag_source.py")
    with desktop.started(sys.executable, program, content, *types) as source:
        assert says(source) == "ready"
        desktop.xdo("mousemove", 60, 80, "sleep", 0.2, "mousedown", 1, "mousemove", 120, 140)
        desktop.xdo("mousemove", 130, 150)
        assert says(source) == "begun"
        for step in range(3):
            game.move_to(300 + step, 200)
            game.after_a_frame()
        desktop.xdo("mouseup", 1)
        yield source


def test_files_are_dropped_however_many_types_the_drag_offers(desktop, tmp_path):
    with desktop.game(tmp_path) as game:
        game.on("TitleView")
        with dragging_onto(game, "words", "text/plain") as source:
            assert (says(source), says(source)) == ("refused", "ended")
        with dragging_onto(game, "https://example.org/list.txt", FILES) as source:
            assert says(source) in ("refused", "ended")
        assert not game.seen()["brought"]
        for types in ([FILES], [*OTHER_TYPES[:2], FILES], [*OTHER_TYPES, FILES]):
            file = tmp_path / f"мой list #{len(types)}.txt"
            file.write_text("buy milk\n")
            with dragging_onto(game, f"{file.as_uri()}\r\n", *types) as source:
                assert says(source) == "ended"
            game.when(lambda seen, file=file: seen["brought"] == [str(file)], "the file")
            game.click("Back")
            game.when(lambda seen: not seen["brought"] and seen["still"], "the list")


def test_the_dailys_summary_is_pasted_whole_even_after_fullscreen(desktop, tmp_path):
    with desktop.game(tmp_path, program="after_daily.py") as game:
        game.on("ResultsView")
        desktop.xdo("key", "space")  # skips the count-up
        game.click("Share")
        game.when(lambda seen: "Copied" in " ".join(seen["notices"]), "the copy")
        summary = (game.home / "copied.txt").read_text("utf-8")
        assert "✅" in summary
        assert desktop.paste() == summary
        desktop.xdo("key", "F11")
        game.when(lambda seen: seen["fullscreen"], "fullscreen")
        assert desktop.paste() == summary


def test_a_paste_from_a_hung_program_does_not_hang_the_game(desktop, tmp_path):
    note = tmp_path / "note"
    note.write_text("Ada")
    with (
        desktop.started("xclip", "-quiet", "-selection", "clipboard", note) as owner,
        desktop.game(tmp_path) as game,
    ):
        game.on("TitleView")
        desktop.xdo("key", "space")
        for name in ("Not now", "Hero and name", "Name"):
            game.click(name)
        before = game.on("TextEntry")["text"]
        assert desktop.paste() == "Ada"
        owner.send_signal(signal.SIGSTOP)
        desktop.xdo("key", "ctrl+v", "x")
        game.when(lambda seen: seen["text"] == f"{before}x", "the key after the paste")


def test_fullscreen_fills_the_screen_that_the_window_is_on_and_comes_back(tmp_path):
    with desktops.desktop("--debug-xinerama") as desktop, desktop.game(tmp_path) as game:
        game.on("TitleView")
        desktop.xdo("windowmove", game.window, 730, 200)  # Openbox splits 1400 into two screens
        before = eventually(lambda: (shape := game.shape())[0] >= 730 and shape, "the move")
        desktop.xdo("key", "F11")
        eventually(lambda: game.shape() == (700, 0, 700, 800), "the second screen to fill")
        game.when(lambda seen: seen["fullscreen"] and seen["size"] == [700, 800], "the picture")
        desktop.xdo("key", "F11")
        eventually(lambda: game.shape() == before, "the window to come back")
        game.when(lambda seen: not seen["fullscreen"], "the game to know")
        hints = desktop.run("xprop", "-id", str(game.window), "WM_NORMAL_HINTS").stdout
        assert "minimum size: 360 by 360" in hints


def test_logging_out_closes_the_game_as_quit_does(desktop, tmp_path):
    with desktop.game(tmp_path) as game:
        game.on("TitleView")
        desktop.xdo("key", "F11")
        game.when(lambda seen: seen["fullscreen"], "fullscreen")
        game.process.terminate()
        assert game.process.wait(30) == 128 + signal.SIGTERM
    assert '"fullscreen": true' in json.dumps(json.loads((game.home / "settings.json").read_text()))
