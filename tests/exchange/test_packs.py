from pathlib import Path

import pytest

from support.clocks import FakeTime
from support.commands import run
from support.cores import notices, opened, played
from support.disks import read_only
from support.packs import SMALL_PACK
from tasksorter.app.library import Library
from tasksorter.content.examples import EXAMPLE_PACK
from tasksorter.content.own_packs import pack_from_toml
from tasksorter.exchange.intake import read_file
from tasksorter.storage.folder import DataFolder

CARDS = "Text,Tray,Why\nPan on fire,Do Now,It is yours.\nCount peas,Drop,No use.\n"


def ids():
    return [pack["id"] for pack in run("pack", "list", "--json").json["packs"]]


def test_headings_and_trays_are_matched_loosely(saved):
    path = saved(
        "Year 7;;;\n;;;\nREASON ;Difficulty;Card text;Box\n"
        "w;Hard;a;DO\nw;;b;Schedule\n;;;\nw;2;c; delegate \nw;easy;d;Delete\n"
    )
    cards = read_file(path).pack.cards
    assert [(card.text, card.box, card.tier) for card in cards] == [
        ("a", "now", "hard"),
        ("b", "later", "easy"),
        ("c", "give", "medium"),
        ("d", "drop", "easy"),
    ]


def test_every_bad_row_is_reported_and_nothing_is_added(saved, home):
    path = saved(f"{CARDS}a,Soon,w\nb,now,\n{'c' * 61},now,w\ncount  PEAS,now,w\n,now,w\n")
    for action in ("add", "check"):
        line = run("pack", action, path).refusal()
        for fault in (
            "row 4 has the tray 'Soon'",
            "row 5 has no why",
            "row 6 has a text of 61 characters",
            "row 7 repeats the text of row 3",
            "row 8 has no text",
        ):
            assert fault in line
    assert not list(home.iterdir())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Text,Why\na,w\n", "row 1 has no column named Tray"),
        ("Text,Tray,Why\n", "has no cards"),
        ("just words\n", "no header row"),
        ("Text,Tray,Why\n" + "a,now,w\n" * 5001, "limit of 5,000 cards"),
    ],
    ids=range(4),
)
def test_a_file_that_is_no_pack_is_refused(content, cause, saved):
    assert cause in run("pack", "add", saved(content)).refusal()


def test_a_pack_is_added_shown_and_removed(home):
    added = run("pack", "add", EXAMPLE_PACK)
    assert (added.status, added.err.count("warning")) == (0, 1)
    shown = run("pack", "show", "school-trip", "--json").json
    assert [(level["cards"], level["seconds"]) for level in shown["levels"]] == [
        (12, None),
        (None, 60),
    ]
    assert not any(
        level[twist] for level in shown["levels"] for twist in ("golden", "frozen", "burning")
    )
    assert "school-trip: ok" in run("pack", "check").out
    assert run("pack", "remove", "school-trip").status == 0
    assert "school-trip" not in ids()
    assert "you have no pack" in run("pack", "remove", "../save").refusal()
    assert "game's own" in run("pack", "remove", "day-to-day").refusal()


def test_a_pack_that_is_replaced_is_kept_aside(saved, home):
    run("pack", "add", saved(CARDS, "class.csv"))
    assert "replaces" not in run("pack", "add", saved(CARDS, "class.csv")).err
    assert "replaces" in run("pack", "add", saved(CARDS.replace("peas", "beans"), "class.csv")).err
    [earlier] = (home / "packs" / "earlier").iterdir()
    assert "Count peas" in earlier.read_text("utf-8")
    assert "Count beans" in run("pack", "show", "class").out


def test_names_never_clash(saved):
    before = ids()
    for name in ("Day to Day.csv", "Класс 5.csv", "Урок 5.csv", "一.csv"):
        assert run("pack", "add", saved(CARDS, name)).status == 0
    assert len(ids()) == len(before) + 4
    assert "my-day-to-day" in ids()


@pytest.mark.parametrize("toml", [SMALL_PACK, '[[cards]]\ntext = "a"\nbox = "now"\nwhy = "w"\n'])
def test_a_pack_in_toml_is_stored_as_it_was_read(toml, saved):
    path = saved(toml, "chores.toml")
    assert run("pack", "add", path).status == 0
    with opened(FakeTime()) as core:
        assert core.catalogue.packs["chores"] == read_file(path).pack
        assert core.finish(played(core, core.level_mode(1, "chores")))


def test_a_full_disk_is_a_refusal():
    with read_only():
        assert "cannot write" in run("pack", "add", EXAMPLE_PACK).refusal()


def test_a_pack_of_ones_own_keeps_bests_and_earns_nothing(home):
    run("pack", "add", EXAMPLE_PACK)
    with opened(FakeTime()) as core:
        before = core.profile
        for level in (2, 1):
            settlement = core.finish(played(core, core.level_mode(level, "school-trip")))
            assert (settlement.coins, settlement.badges, settlement.missions) == (0, (), ())
            assert core.profile.record(level, "school-trip").score > 0
        for part in ("coins", "missions", "totals", "peaks"):
            assert getattr(core.profile, part) == getattr(before, part)
        assert not core.player.progress.offline_records.value.boards
    replay = min((home / "replays").iterdir())
    report = run("replay", replay, "--json").json
    assert (report["passed"], report["coins"]) == (True, 0)
    run("pack", "remove", "school-trip")
    assert run("replay", replay, "--json").json == report


def test_damaged_files_are_left_out_and_never_read_at_the_start(home):
    run("pack", "add", EXAMPLE_PACK)
    (home / "jobs").mkdir()
    for name in ("packs/torn.toml", "jobs/torn.toml"):
        (home / name).write_text("title = ")
    (home / "packs" / "hollow.toml").write_text("")
    with opened(FakeTime()) as core:
        assert core.catalogue.main_pack
        assert notices(core.worker) == []
        assert (list(core.library.packs), list(core.library.jobs)) == (["school-trip"], [])
        assert len(notices(core.worker)) == 3
    assert run("pack", "check").status == run("relay", "check").status == 1
    assert run("pack", "remove", "torn").status == run("relay", "remove", "torn").status == 0


def test_a_pack_with_teammates_keeps_them(home):
    library = Library(DataFolder(home), pytest.fail)
    camp = Path(__file__).parents[1] / "samples/packs/camp.toml"
    library.pack_shelf.add(pack_from_toml(camp.read_text(), "camp"))
    assert [teammate.name for teammate in library.packs["camp"].teammates] == ["Tess", "Bo"]
