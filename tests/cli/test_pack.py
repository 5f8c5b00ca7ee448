import pytest

from support.commands import run
from support.games import CATALOGUE
from support.packs import SMALL_PACK
from tasksorter.content import pack_check

CARDS = len(CATALOGUE.main_pack.cards)


def checked(folder, text):
    (folder / "chores.toml").write_text(text, "utf-8")
    return run("pack", "check", folder / "chores.toml")


def test_the_packs_are_named():
    row = {"id": "day-to-day", "title": "Day to Day", "levels": 4, "cards": CARDS}
    assert row in run("pack", "list", "--json").json["packs"]
    assert f"Day to Day: 4 levels, {CARDS} cards" in run("pack", "list").out


def test_show_json_has_the_promised_fields():
    pack = run("pack", "show", "day-to-day", "--json").json
    assert len(pack["cards"]) == CARDS
    for card in pack["cards"]:
        assert card.keys() >= {"id", "text", "box", "why", "tier", "place", "family"}
    assert [(level["place"], level["tiers"]) for level in pack["levels"]][:2] == [
        ("house", ["easy"]),
        ("school", ["easy", "medium"]),
    ]


def test_show_text_has_every_level_and_card():
    lines = run("pack", "show", "day-to-day").out.splitlines()
    assert (lines[0], len(lines)) == ("Level 1: In the House", 4 + CARDS)


@pytest.mark.parametrize("target", [[], ["day-to-day"]])
def test_the_built_in_pack_checks_clean(target):
    result = run("pack", "check", *target)
    assert (result.status, result.err) == (0, "")
    assert f"day-to-day: ok, {CARDS} cards in 4 levels" in result.out


def test_advice_fails_a_built_in_pack(monkeypatch):
    monkeypatch.setattr(pack_check, "SMALLEST_POOL", 9999)
    result = run("pack", "check", "day-to-day")
    assert (result.status, "day-to-day: ok" in result.out) == (1, False)
    assert result.err.startswith("task-sorter: day-to-day: level 1 will repeat")


def test_advice_is_only_a_warning_for_a_users_pack(tmp_path):
    result = checked(tmp_path, SMALL_PACK)
    assert result.status == 0
    assert result.out.startswith("chores: ok, 2 cards")
    assert "task-sorter: warning: chores: level 1 will repeat its cards often" in result.err


def test_a_faulty_card_fails_a_users_pack(tmp_path):
    result = checked(tmp_path, SMALL_PACK.replace('"peas"', '"pan"'))
    assert (result.status, result.out) == (1, "")
    assert "task-sorter: chores: 2 cards share the id 'pan'" in result.err


def test_what_cannot_be_found_or_read_is_refused(tmp_path):
    for action in ("show", "check"):
        assert "no pack 'nope' (there is: day-to-day" in run("pack", action, "nope").refusal()
    assert "cannot be read" in run("pack", "check", tmp_path / "absent.toml").refusal()
    assert "pack.toml: cannot be read" in run("pack", "check", tmp_path).refusal()
    assert "is not valid TOML" in checked(tmp_path, "text,tray,why").refusal()
