"""Every kind of stored file is kept when it is damaged, and the player is told."""

import errno
import json

import pytest

from support.clocks import FakeTime
from support.commands import run
from support.cores import notices, opened
from support.disks import failing, unreadable
from tasksorter.app.account_files import AccountFiles
from tasksorter.app.records import Records
from tasksorter.protocol.api import Stored
from tasksorter.rules.facts import Named
from tasksorter.rules.profile import Profile

ACCOUNT = "0" * 32
SIGNED_IN = {"server": "localhost", "login": {"account": ACCOUNT, "name": "ann", "token": "t" * 43}}
DOCUMENTS = ["save", "settings", "records", "my-list"]
DOCUMENTS += [f"online/{ACCOUNT}/save", f"online/{ACCOUNT}/outbox"]
FILES = [f"{name}.json{spare}" for name in DOCUMENTS for spare in ("", ".bak")]
DAMAGE = b'{"format": 1, "nearly": "who'


def account_files(core):
    return AccountFiles(core.folder.account(ACCOUNT), core.worker, core.online.env.unix_ms)


def write(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data if isinstance(data, bytes) else json.dumps({"format": 1} | data).encode())


@pytest.mark.parametrize("name", [*FILES, "online/connection.json"])
def test_a_damaged_file_is_kept_and_named(home, name):
    write(home / name, DAMAGE)
    with opened(FakeTime()) as core:
        account_files(core)
        core.my_list.add("milk")
        [notice] = notices(core.worker)
    [kept] = home.rglob("*.damaged-*")
    assert (kept.read_bytes(), kept.parent) == (DAMAGE, (home / name).parent)
    assert kept.name in notice


def test_status_mends_an_accounts_save_without_dropping_its_mark(home):
    save = home / "online" / ACCOUNT / "save.json"
    write(home / "online" / "connection.json", SIGNED_IN)
    write(save.with_suffix(".json.bak"), {"profile": {"coins": 7}, "cloud": {"revision": 3}})
    write(save, b"")
    assert run("status", "--json").json["coins"] == 7
    assert json.loads(save.read_bytes())["cloud"] == {"revision": 3}


def test_an_open_list_outlives_the_damage_of_both_its_files(home):
    with opened(time := FakeTime()) as core:
        core.my_list.add("milk")
        core.worker.wait()
        for copy in home.glob("my-list.json*"):
            copy.write_bytes(b"")
        time.pass_ms(1000)
        core.my_list.poll()
    assert [task["text"] for task in run("list", "show", "--json").json["tasks"]] == ["milk"]


def test_signing_in_spares_progress_that_could_not_be_read_at_that_moment(home):
    write(save := home / "online" / ACCOUNT / "save.json", {"profile": {"coins": 7}})
    with opened(FakeTime()) as core:
        with unreadable("save.json"):
            files = account_files(core)
        files.first_sync(Stored(revision=0, saved_at=0, body=None), Profile(), Records())
    assert json.loads(save.read_bytes())["profile"]["coins"] == 7


def test_the_devices_save_is_not_replaced_until_it_has_been_set_aside(home):
    with opened(FakeTime()) as core:
        core.commit(Named("Own"))
        core.worker.wait()
        core.player.progress.use_account(account_files(core))
        with failing(errno.ENOSPC, "replaced"):
            core.player.progress.keep_offline()
            core.worker.wait()
        assert "Own" in (home / "save.json").read_text()
    [aside] = home.glob("save.replaced-*.json")
    assert ("Own" in aside.read_text(), "Own" in (home / "save.json").read_text()) == (True, False)
