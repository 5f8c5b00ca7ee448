"""Commands print the game's words and content in the language in use, and a user's as written."""

import pytest

from support.commands import run
from tasksorter.content.examples import EXAMPLE_PACK, EXAMPLE_SCHEDULE
from tasksorter.language.pseudo import disguised


def in_both(*arguments):
    return run(*arguments), run(*arguments, "--language", "pseudo")


def test_the_games_cards_and_jobs_are_translated_and_their_ids_are_not():
    plain, other = (one.json["cards"][0] for one in in_both("pack", "show", "office", "--json"))
    texts = {name: disguised(plain[name]) for name in ("text", "why", "skill") if plain[name]}
    assert other == plain | texts
    plain, other = (one.json["levels"][0] for one in in_both("relay", "show", "--json"))
    assert all(other[name] == disguised(plain[name]) for name in ("title", "tier", "sector"))
    assert other["jobs"][0]["id"] == plain["jobs"][0]["id"]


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
