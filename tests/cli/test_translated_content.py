"""Commands print the game's words and content in the language in use, and a user's as written."""

import pytest

from support.commands import run
from support.samples import FORMAT_1
from tasksorter.content.examples import EXAMPLE_PACK, EXAMPLE_SCHEDULE
from tasksorter.language import use_language
from tasksorter.language.pseudo import disguised


def in_both(*arguments):
    return run(*arguments), run(*arguments, "--language", "pseudo")


def test_the_games_cards_and_jobs_are_translated_and_their_ids_are_not():
    plain, other = (one.json["cards"][0] for one in in_both("pack", "show", "office", "--json"))
    texts = {name: disguised(plain[name]) for name in ("text", "why")}
    assert other == plain | texts
    plain, other = (one.json["levels"][0] for one in in_both("relay", "show", "--json"))
    assert other["title"] == disguised(plain["title"])
    assert other["jobs"][0]["id"] == plain["jobs"][0]["id"]


def differing_fields(plain, other, field=""):
    if isinstance(plain, dict):
        return set().union(*(differing_fields(plain[name], other[name], name) for name in plain))
    if isinstance(plain, list):
        pairs = zip(plain, other, strict=True)
        return set().union(*(differing_fields(*pair, field) for pair in pairs))
    return set() if plain == other else {field}


@pytest.mark.parametrize(
    "command",
    ["status", "stats", "pack show office", "relay show", "crunch show", "list import", "pack add"],
)
def test_only_the_prose_in_json_depends_on_the_language(command, tmp_path):
    (unheaded := tmp_path / "rows.csv").write_text("Text,Tray,Why,\nMop,Do Now,Wet,x\nAd,Drop,No,y")
    file = (unheaded, "--dry-run") if command.endswith(("import", "add")) else ()
    plain, other = (one.json for one in in_both(*command.split(), *file, "--json"))
    prose = {"brief", "description", "name", "sender", "text", "title", "why"}
    assert differing_fields(plain, other) <= (set() if file else prose)


def test_watching_a_replay_in_another_language_does_not_change_its_report(monkeypatch):
    monkeypatch.setattr("tasksorter.cli.replay.open_window", lambda *_: use_language("es"))
    command = "replay", FORMAT_1 / "replay-level.json", "--json"
    assert run(*command, "--watch").json == run(*command).json


def test_a_users_own_pack_and_job_stay_as_written():
    run("pack", "add", EXAMPLE_PACK)
    run("relay", "import", EXAMPLE_SCHEDULE)
    plain, other = in_both("pack", "show", EXAMPLE_PACK.stem, "--json")
    assert other.json["cards"] == plain.json["cards"]
    plain, other = (one.json["imported"][0] for one in in_both("relay", "show", "--json"))
    assert (other["title"], other["steps"]) == (plain["title"], plain["steps"])


@pytest.mark.parametrize(
    "arguments",
    [
        ("status",),
        ("pack", "list"),
        ("pack", "show", "office"),
        ("pack", "add", EXAMPLE_PACK),
        ("relay", "show"),
        ("relay", "import", EXAMPLE_SCHEDULE, "--dry-run"),
        ("list", "add", "milk"),
        ("list", "show"),
    ],
    ids=lambda arguments: " ".join(arguments[:2]),
)
def test_no_line_is_left_in_english(arguments):
    plain, other = (set(one.out.splitlines()) for one in in_both(*arguments))
    assert other
    assert not plain & other
