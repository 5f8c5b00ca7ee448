import errno
import json
import os
import shutil
from pathlib import Path
from unittest import mock

from support.cores import played
from support.disks import failing
from support.histories import attempts
from support.progress import level_run
from support.servers import PASSWORD, Caller, new_database, serving
from tasksorter.app.account_files import FirstSync
from tasksorter.app.online.account_state import Action
from tasksorter.app.online.session import OUT_OF_REACH
from tasksorter.app.online.sync import Status
from tasksorter.protocol.save import SAVE
from tasksorter.rules.facts import Named, ProgressReset
from tasksorter.storage.connection import save_in_play


def test_a_new_account_gets_this_devices_progress_scores_and_badges(house, server):
    home = house.device()
    home.core.finish(played(home.core, home.core.level_mode(1)))
    before = home.core.profile
    state = home.sign_up(server.address)
    assert (state.first_sync, state.done, state.save.status) == (
        FirstSync.UPLOADED,
        Action.SIGN_UP,
        "saved",
    )
    assert len(state.recovery_code) == 19
    export = json.loads(home.do("export").exported.read_bytes())
    assert SAVE.from_json(export["documents"]["save"]["body"]) == before == home.core.profile
    assert [score["score"] for score in export["scores"]] == [before.record(1).score]
    assert export["achievements"] == sorted(before.badges)
    assert home.account.state.recovery_code == state.recovery_code
    home.account.forget_recovery_code()
    assert home.account.state.recovery_code is None


def test_runs_whose_progress_was_reset_do_not_follow_a_new_account(house, lite):
    home = house.device()
    home.core.finish(played(home.core, home.core.level_mode(1)))
    home.core.commit(ProgressReset())
    home.sign_up(lite.address)
    assert json.loads(home.do("export").exported.read_bytes())["scores"] == []


def test_an_accounts_save_takes_the_place_of_the_devices_until_sign_out(house, server):
    home, school = house.device(), house.device()
    home.core.commit(Named("Home"))
    school.core.commit(Named("School"))
    name = home.sign_up(server.address).name
    assert school.sign_in(server.address, name).first_sync is FirstSync.DOWNLOADED
    school.restart()
    assert (school.core.profile.name, school.account.state.name) == ("Home", name)
    assert SAVE.from_json(json.loads(save_in_play(school.folder).read_bytes())).name == "Home"
    token = json.loads(school.folder.connection.read_bytes())["login"]["token"]
    assert os.name == "nt" or school.folder.connection.stat().st_mode & 0o077 == 0
    assert school.do("sign_out").name is None
    assert (school.core.profile.name, save_in_play(school.folder)) == ("School", school.folder.save)
    assert not any(token.encode() in f.read_bytes() for f in school.folder.root.rglob("*.json*"))
    house.until(lambda: Caller(server, token).call("GET", "/ticket").status_code == 401)


def test_a_crash_at_any_write_of_signing_in_or_out_loses_nothing(house, lite, tmp_path):
    home, school = house.device(), house.device()
    home.core.commit(Named("Home"))
    school.core.commit(Named("School"))
    name = home.sign_up(lite.address).name
    school.settle()
    crashes, real_replace = [], Path.replace

    def copy_and_replace(draft, target):
        crashes.append(f"crash-{len(crashes)}")
        shutil.copytree(school.folder.root, tmp_path / crashes[-1])
        return real_replace(draft, target)

    with mock.patch.object(Path, "replace", copy_and_replace):
        school.sign_in(lite.address, name)
        school.do("sign_out")
    seen = set()
    for folder in crashes:
        after = house.device(folder)
        seen.add((after.settle().name, after.core.profile.name))
        after.account.forget_server()
        assert after.core.profile.name == "School"
    assert seen == {(None, "School"), (name, "Home")}


def test_signing_out_can_keep_the_progress_and_sets_the_old_aside(house, lite):
    home = house.device()
    home.core.commit(Named("Before"))
    home.sign_up(lite.address)
    home.core.commit(Named("After"))
    home.do("sign_out", keep_progress=True)
    home.restart()
    [aside] = home.folder.root.glob("save.replaced-*.json")
    assert SAVE.from_json(json.loads(aside.read_bytes())).name == "Before"
    assert home.core.profile.name == "After"


def test_signing_out_offline_warns_only_of_progress_that_is_unsent(house, cable):
    home = house.device()
    home.sign_up(cable.address)
    cable.unplug()
    assert home.do("sign_out").name is None
    assert home.notices() == [OUT_OF_REACH]


def test_each_mistake_is_explained_and_changes_nothing(house, lite):
    home = house.device()
    assert "join code or address first" in home.do("sign_in", "Ann", PASSWORD).problem
    assert "Sign in first" in home.do("export").problem
    name = home.sign_up(lite.address).name
    assert "Sign out before" in home.do("connect", "http://127.0.0.1:1").problem
    assert home.do("delete", "a wrong guess").problem == "That password is wrong."
    assert home.do("change_password", PASSWORD, "a new password").done is Action.CHANGE_PASSWORD
    home.do("sign_out")
    assert "8 to 128" in home.do("sign_up", "Someone", "short").problem
    assert home.do("sign_up", name, PASSWORD).problem == "That name is taken."
    assert home.do("sign_in", name, PASSWORD).problem == "That name or password is wrong."
    assert "is wrong" in home.do("sign_in", name, "half a \ud800").problem
    home.account.dismiss()
    assert (home.account.state.problem, home.account.state.name) == (None, None)


def test_a_revoked_token_keeps_the_progress_in_play_until_the_next_sign_in(house, lite):
    home, school = house.device(), house.device()
    first = home.sign_up(lite.address)
    school.do("connect", lite.address)
    recovered = school.do("recover", first.name, first.recovery_code, "a new password")
    assert recovered.recovery_code not in (None, first.recovery_code)
    home.core.commit(Named("Unsent"))
    house.until(lambda: home.account.state.expired)
    assert home.notices() == ["The server has signed you out. Sign in again in Settings, Account."]
    state = home.do("sign_in", first.name, "a new password")
    assert (state.first_sync, state.expired, state.save.status) == (
        FirstSync.RESUMED,
        False,
        Status.SAVED,
    )
    school.do("sync_now")
    assert school.core.profile.name == "Unsent"


def test_progress_survives_a_server_that_has_lost_its_database(house, cable, tmp_path):
    home = house.device()
    name = home.sign_up(cable.address).name
    home.core.commit(level_run(coins=40))
    with new_database("sqlite", tmp_path) as url, serving(url) as fresh:
        home.settle()
        cable.port = fresh.port
        home.restart()
        house.until(lambda: home.account.state.expired)
        assert home.do("sign_up", name, PASSWORD).first_sync is FirstSync.UPLOADED
    assert home.core.profile.coins >= 40


def test_deleting_the_account_clears_this_device_of_it_too(house, lite):
    home = house.device()
    before = home.core.profile
    name = home.sign_up(lite.address).name
    home.core.commit(Named("Gone"))
    assert home.do("delete", PASSWORD).name is None
    assert home.core.profile == before
    assert [path.name for path in home.folder.connection.parent.iterdir()] == ["connection.json"]
    assert "wrong" in home.do("sign_in", name, PASSWORD).problem


def test_deleting_the_account_leaves_its_save_if_the_progress_could_not_be_kept(house, lite):
    home = house.device()
    home.sign_up(lite.address)
    home.core.commit(Named("Kept"))
    save = home.online.session.files.folder.save
    home.folder.save.write_text('{"format": 99}')  # a newer game's, so it is never written over
    assert home.do("delete", PASSWORD, keep_progress=True).name is None
    home.core.worker.wait()
    assert SAVE.from_json(json.loads(save.read_bytes())).name == "Kept"


def test_deleting_the_account_leaves_its_history_if_that_could_not_be_kept(house, lite):
    home = house.device()
    home.sign_up(lite.address)
    home.core.player.history.add(attempts("a"))
    history = home.online.session.files.folder.history
    home.core.worker.wait()
    with failing(errno.ENOSPC, "history", doing="a"):
        assert home.do("delete", PASSWORD, keep_progress=True).name is None
        home.core.worker.wait()
    assert "a-0" in history.read_text()


def test_a_damaged_connection_file_means_signing_in_again(house, lite):
    home = house.device()
    home.sign_up(lite.address)
    home.folder.connection.write_text('{"format": 1, "login": {"account": "../.."}}')
    home.restart()
    [notice] = home.notices()
    assert notice.startswith("Please enter your server again (connection.json: login account")
    assert home.account.state.server is None
