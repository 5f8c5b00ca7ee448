"""Adding, naming and removing players, with damage and with other programs at work."""

import shutil
from contextlib import suppress
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.disks import read_only
from support.writers import PROCESSES
from tasksorter.errors import GameError
from tasksorter.protocol.player_card import free_name, player_key, player_name
from tasksorter.storage.folder import DataFolder
from tasksorter.storage.players import DAYS_KEPT, Players

pytestmark = pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")


@pytest.fixture
def players(home):
    return Players(DataFolder(home), lambda _: None)


def names(players):
    return [each.name for each in players.all()]


def add_some(root, prefix, start):
    players = Players(DataFolder(root), pytest.fail)
    start.wait()
    for number in range(4):
        players.add(f"{prefix}{number}")
    with suppress(GameError):
        players.add("Wanted by all")


def test_one_player_needs_no_file(players, home):
    players.delete_expired()
    assert (names(players), players.are_several(), list(home.iterdir())) == (["Robin"], False, [])


@pytest.mark.parametrize(
    "name",
    [
        "李",
        "محمد",
        "नमस्ते",
        "می\u200cخواهم",
        "../../x",
        "CON",
        "a/b\\c:",
        "{name}",
        "👩\u200d🚀",
        "x" * 40,
    ],
)
def test_a_name_stays_text_and_is_never_a_path(players, home, name):
    assert players.add(name).folder.root == home / "players" / "2"
    assert players.named(name).name == name


@pytest.mark.parametrize(
    "name",
    [
        "",
        "  ",
        "\u200d",
        "\u2800",
        "\ufffc",
        "\U0001d159",
        "a\x1b[2J",
        "a\u202eb",
        "\udcff",
        "x" * 41,
    ],
)
def test_a_blank_invisible_or_long_name_is_refused(players, name):
    with pytest.raises(GameError, match="A name "):
        players.add(name)
    assert names(players) == ["Robin"]


@pytest.mark.parametrize(
    "again", ["zoë  strauß", "ZOË STRAUSS", "Zoe\u0308 Strauß", "Ｚoë Strauß\u200d"]
)
def test_a_name_is_taken_however_it_is_written(players, again):
    zoe, first = players.add(" Zoë Strauß "), players.all()[0]
    for change in (players.add, lambda name: players.rename(first, name)):
        with pytest.raises(GameError, match="already a player called Zoë Strauß"):
            change(again)
    assert players.rename(zoe, again).name == player_name(again)


@given(st.text(max_size=60))
def test_a_free_name_can_be_made_of_any_text(wanted):
    first = free_name(wanted, [])
    second = free_name(wanted, [first])
    assert (player_name(first), player_name(second)) == (first, second)
    assert player_key(first) != player_key(second)


def test_programs_that_add_at_once_all_win(players, home):
    start = PROCESSES.Barrier(3)
    adders = [PROCESSES.Process(target=add_some, args=(home, prefix, start)) for prefix in "abc"]
    for adder in adders:
        adder.start()
    for adder in adders:
        adder.join()
    added = [f"{prefix}{number}" for prefix in "abc" for number in range(4)]
    assert sorted(names(players)) == ["Robin", "Wanted by all", *added]


@pytest.mark.parametrize(
    "damage", [None, b"", b"[1", b'{"format": 1, "name": 7}', b'{"format": 9}']
)
def test_a_player_outlives_their_card_and_its_spare(players, home, damage):
    players.add("Ana")
    players.add("Ben")
    for pattern in ("player.json", "player.json.bak"):
        for path in list(home.rglob(pattern)):
            path.unlink() if damage is None else path.write_bytes(damage)
        assert names(players) == ["Robin", "Ana", "Ben"]


def test_a_copied_folder_is_a_player_and_strays_are_not(players, home):
    shutil.copytree(players.add("Ana").folder.root, home / "players" / "7")
    (home / "players" / "8").write_text("")
    (home / "players" / "notes").mkdir()
    assert players.add("Ben").number == 9
    assert names(players) == ["Robin", "Ana", "Ana 2", "Ben"]


def test_a_disk_that_cannot_be_written_adds_nobody(players):
    with read_only(), pytest.raises(GameError, match="cannot write"):
        players.add("Ana")
    assert names(players) == ["Robin"]


def test_a_removed_player_can_come_back_until_they_are_deleted(home):
    days = [date(2027, 3, 1)]
    players = Players(DataFolder(home), pytest.fail, lambda: days[0])
    ana, ben = players.add("Ana"), players.add("Ben")
    players.remove(ana)
    players.remove(ben)
    assert not players.are_several()
    players.add("ana")
    days[0] += timedelta(DAYS_KEPT)
    players.delete_expired()
    assert players.restore(ana).name == "Ana 2"
    days[0] += timedelta(1)
    players.delete_expired()
    assert sorted(path.name for path in (home / "players").iterdir()) == ["2", "4"]
    with pytest.raises(GameError, match="Ben is no longer on this computer"):
        players.restore(ben)
