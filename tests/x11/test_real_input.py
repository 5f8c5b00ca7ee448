"""The real program in a real window, with key and mouse events from the X server."""

import json

import pytest

from support.desktops import eventually

CORNERS = ["top-left", "top-right", "bottom-left", "bottom-right"]
KEY_CODES = dict(zip(CORNERS, (24, 25, 38, 39), strict=True))


def card(game, number):
    wanted = game.when(lambda seen: seen["card"] and seen["card"]["number"] == number, "a card")
    return wanted["card"]


def test_level_one_is_passed_from_the_title_by_keys_drags_and_clicks(desktop, tmp_path):
    with desktop.game(tmp_path) as game:
        game.on("TitleView")
        desktop.xdo("key", "space")
        game.click("Not now")
        game.click("play")
        game.on("MapView")
        desktop.xdo("key", "Return")
        for number in range(20):
            held = card(game, number)
            if number % 3 == 0:
                desktop.xdo("key", "qwas"[CORNERS.index(held["corner"])])
            elif number % 3 == 1:
                game.move_to(*held["at"])
                desktop.xdo("mousedown", 1)
                game.move_to(*held["tray"])
                desktop.xdo("mouseup", 1)
            else:
                game.move_to(*held["tray"])
                desktop.xdo("click", 1)
        game.on("ResultsView")
        desktop.xdo("key", "Escape")
        game.on("OccasionSheet")
        desktop.xdo("key", "Escape")
        game.on("HomeView")
        desktop.xdo("key", "Escape")
        game.on("Dialog")  # Home has a Quit button too
        game.on("Dialog")  # Home has a Quit of its own
        game.click("Quit")
        assert game.process.wait(30) == 0
    save = json.loads((game.home / "save.json").read_text())["profile"]
    assert save["levels"]["day-to-day"]["1"]["grade"] == "S"
    assert len(list((game.home / "replays").glob("*.json"))) == 1


@pytest.mark.parametrize(("layout", "letters"), [("fr", "AZQS"), ("ru", "ЙЦФЫ")])
def test_other_layouts_sort_with_the_same_four_keys(desktop, tmp_path, layout, letters):
    desktop.run("setxkbmap", layout)
    with desktop.game(tmp_path, "play", "--level", "1") as game:
        for number, code in enumerate(KEY_CODES.values()):
            card(game, number)
            desktop.xdo("key", code)
        seen = game.when(lambda seen: len(seen["sorted"]) == 4, "four sorts")
    assert (seen["sorted"], seen["keys"]) == (CORNERS, list(letters))


def test_a_held_key_sorts_once_and_minimising_pauses(desktop, tmp_path):
    with desktop.game(tmp_path, "play", "--level", "1") as game:
        code = KEY_CODES[card(game, 0)["corner"]]
        desktop.xdo("keydown", code, "sleep", 1.5, "keyup", code, "windowminimize", game.window)
        seen = game.when(lambda seen: seen["hidden"], "the window to hide")
    assert (len(seen["sorted"]), seen["top"]) == (1, "PauseSheet")


def test_dead_keys_and_paste_reach_a_text_field_in_the_c_locale(desktop, tmp_path):
    desktop.run("setxkbmap", "fr")
    desktop.copy(" Жук")
    with desktop.game(tmp_path, LC_ALL="C") as game:
        game.on("TitleView")
        desktop.xdo("key", "space")
        for name in ("Not now", "Hero and name", "Name"):
            game.click(name)
        game.on("TextEntry")
        desktop.xdo("key", "--delay", 80, *["BackSpace"] * 5, "dead_circumflex", "e", "eacute")
        game.when(lambda seen: seen["text"] == "êé", "the accents")
        desktop.xdo("key", "ctrl+v")
        game.when(lambda seen: seen["text"] == "êéЖук", "the paste")
        desktop.xdo("key", "Return")
        save = game.home / "save.json"
        eventually(lambda: json.loads(save.read_text())["profile"]["name"] == "êéЖук", "the save")


def test_a_damaged_save_is_told_on_screen_and_f11_fills_it(desktop, tmp_path):
    (tmp_path / "home").mkdir()
    (tmp_path / "home" / "save.json").write_text('{"format": 1, "prof')
    with desktop.game(tmp_path) as game:
        assert "damaged" in game.when(lambda seen: seen["notices"], "a notice")["notices"][0]
        desktop.xdo("key", "F11")
        game.when(lambda seen: seen["fullscreen"], "fullscreen")
