import errno
import json

import pytest
from filelock import FileLock

from support.disks import failing, read_only, unreadable
from support.writers import one_more_coin
from tasksorter.errors import GameError
from tasksorter.protocol.my_list import MY_LIST
from tasksorter.protocol.save import SAVE
from tasksorter.protocol.settings import SETTINGS, Settings
from tasksorter.rules.my_list import MyList, Task
from tasksorter.rules.profile import Profile
from tasksorter.storage import document_file, lock
from tasksorter.storage.document_file import DocumentFile

DAMAGE = [
    b"",
    bytes(64),
    b'{"format": 1, "profile": {"coi',
    b"\x81\x8d\xff",
    b"[]",
    '{"format": 1, "profile": {}}'.encode("utf-16")[:-1],
    b'{"format": 1}',
    b'{"profile": {}}',
    b'{"format": 1, "profile": {"coins": -1}}',
    b'{"format": 1, "profile": {"coins": "lots"}}',
]
NEWER = b'{"format": 2, "profile": "anything"}'


@pytest.fixture
def notices():
    return []


@pytest.fixture
def file(home, notices):
    """A save that holds 7 coins."""
    file = DocumentFile(home / "save.json", SAVE, notices.append)
    file.update(lambda _: Profile(coins=7))
    return file


@pytest.fixture
def spare(home):
    return home / "save.json.bak"


def test_a_new_player_gets_an_empty_profile_and_nothing_is_written(home, notices):
    assert DocumentFile(home / "new" / "save.json", SAVE, notices.append).load() == Profile()
    assert (list(home.iterdir()), notices) == ([], [])


def test_a_change_is_saved_with_its_format_and_a_spare(file, spare, notices):
    assert file.update(one_more_coin) == file.load() == Profile(coins=8)
    assert json.loads(file.path.read_bytes())["format"] == 1
    assert (spare.read_bytes(), notices) == (file.path.read_bytes(), [])


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_save_is_set_aside_and_the_player_is_told_once(file, home, notices, damage):
    file.path.write_bytes(damage)
    assert file.load().coins == file.load().coins == 7
    [aside] = home.glob("save.damaged-*.json")
    assert aside.read_bytes() == damage
    [notice] = notices
    assert "spare copy is in use" in notice
    assert aside.name in notice


def test_a_second_damage_does_not_replace_the_first(file, home):
    for damage in DAMAGE[:2]:
        file.path.write_bytes(damage)
        file.load()
    assert sorted(path.read_bytes() for path in home.glob("*damaged*")) == DAMAGE[:2]


def test_with_both_copies_damaged_the_player_starts_again_and_is_told(file, spare, notices):
    file.path.write_bytes(b"{")
    spare.write_bytes(b"{")
    assert file.load() == Profile()
    assert "no good spare copy" in notices[0]


@pytest.mark.parametrize("main", [b"", None], ids=["emptied", "missing"])
def test_a_damaged_spare_that_was_the_last_copy_is_kept(file, spare, home, notices, main):
    spare.write_bytes(nearly_whole := spare.read_bytes()[:-3])
    file.path.unlink() if main is None else file.path.write_bytes(main)
    assert file.load() == file.load() == Profile()
    kept, [notice] = list(home.glob("save.damaged-*.json")), notices
    assert {path.read_bytes() for path in kept} == {main, nearly_whole} - {None}
    assert all(path.name in notice for path in kept)


def test_a_missing_save_is_found_again_in_its_spare(file, notices):
    file.path.unlink()
    assert file.load().coins == file.load().coins == 7
    assert notices == ["Your save file was missing; its spare copy is in use."]


def test_mending_keeps_the_fields_that_the_reader_does_not_know(file, spare):
    spare.write_text('{"format": 1, "profile": {}, "cloud": {"revision": 3}}')
    file.path.write_bytes(b"")
    file.load()
    assert json.loads(file.path.read_bytes())["cloud"] == {"revision": 3}


def test_nothing_is_written_over_a_damaged_file_that_cannot_be_kept(file, spare):
    spare.write_bytes(b"{")
    with failing(errno.ENOSPC, "damaged"), pytest.raises(GameError, match="No space"):
        file.update(one_more_coin)
    assert spare.read_bytes() == b"{"


def test_a_damaged_spare_is_kept_and_renewed(file, spare, home, notices):
    spare.write_bytes(b"{")
    assert file.update(one_more_coin).coins == 8
    [kept], [notice] = home.glob("save.damaged-*.json"), notices
    assert (spare.read_bytes(), kept.read_bytes()) == (file.path.read_bytes(), b"{")
    assert kept.name in notice


def test_a_newer_spare_of_a_good_save_is_left_alone(file, spare, notices):
    spare.write_bytes(NEWER)
    assert (file.update(one_more_coin).coins, spare.read_bytes()) == (8, NEWER)
    assert "newer version" in notices[0]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize(
    ("document", "value"),
    [
        (SAVE, Profile(name="Zoë")),
        (SETTINGS, Settings(buttons={"pause": "é"})),
        (MY_LIST, MyList((Task("1", "Pay François €5"), Task("2", "Ring Begoña")))),
    ],
    ids=["save", "settings", "list"],
)
def test_a_file_that_an_editor_saved_again_is_not_damage(home, notices, document, value, encoding):
    text = json.dumps(document.to_json(value), ensure_ascii=False, indent=1)
    (path := home / "file.json").write_text(text, encoding, newline="\r\n")
    assert (DocumentFile(path, document, notices.append).load(), notices) == (value, [])


@pytest.mark.parametrize("main", [NEWER, b"{"], ids=["both", "only the spare"])
def test_a_newer_save_is_never_written_over(file, spare, main):
    file.path.write_bytes(main)
    spare.write_bytes(NEWER)
    for attempt in (file.load, lambda: file.update(one_more_coin)):
        with pytest.raises(GameError, match="newer version"):
            attempt()
    assert (file.path.read_bytes(), spare.read_bytes()) == (main, NEWER)


def test_an_unreadable_save_is_never_written_over(file):
    with unreadable("save.json"), pytest.raises(GameError, match=r"save\.json: cannot be read"):
        file.update(one_more_coin)
    assert file.load().coins == 7


def test_an_unreadable_spare_is_not_written_over_when_it_is_the_only_good_copy(file):
    file.path.write_bytes(b"{")
    with unreadable(".bak"), pytest.raises(GameError, match="cannot be read"):
        file.load()
    assert file.load().coins == 7


def test_a_damaged_save_on_a_read_only_disk_still_loads(file, notices):
    file.path.write_bytes(b"{")
    with read_only():
        assert file.load().coins == 7
    assert "damaged" in notices[0]
    assert file.path.read_bytes() == b"{"


def test_a_disk_that_fills_during_a_write_keeps_the_old_save(file, home, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(GameError, match=r"cannot write .*No space left"):
        file.update(one_more_coin)
    assert (file.load().coins, list(home.glob("*.draft"))) == (7, [])


def test_a_spare_that_cannot_be_written_is_a_warning_and_not_a_refusal(file, notices):
    with failing(errno.ENOSPC, ".bak"):
        assert file.update(one_more_coin).coins == 8
    assert "no new spare" in notices[0]


def test_a_lock_held_elsewhere_is_refused_by_name(file, home, monkeypatch):
    monkeypatch.setattr(lock, "_WAIT_SECONDS", 0)
    with FileLock(home / ".save.json.lock"), pytest.raises(GameError, match="another program"):
        file.update(one_more_coin)
    assert file.load().coins == 7


def test_a_linked_save_stays_linked(file, tmp_path):
    elsewhere = file.path.rename(tmp_path / "synced.json")
    file.path.symlink_to(elsewhere)
    file.update(one_more_coin)
    assert json.loads(elsewhere.read_bytes())["profile"]["coins"] == 8


def test_a_file_is_parsed_again_only_if_another_program_has_written_it(file, monkeypatch):
    parsed, parse = [], document_file.json_from
    monkeypatch.setattr(document_file, "json_from", lambda text: parsed.append(1) or parse(text))
    coins = file.update(one_more_coin).coins
    assert (file.load().coins, parsed) == (coins, [])
    DocumentFile(file.path, SAVE, print).update(one_more_coin)
    assert file.update(one_more_coin).coins == coins + 2
