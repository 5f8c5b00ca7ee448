import json
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import pytest
from sqlalchemy import update

from support.commands import run
from support.cores import played
from support.networks import cable_to
from support.progress import level_run
from tasksorter.app.account_files import FirstSync
from tasksorter.app.online.boards import BoardStatus
from tasksorter.app.online.session import OUT_OF_REACH
from tasksorter.app.online.sync import Pick, Status
from tasksorter.app.records import Entry
from tasksorter.protocol.api import RELAY_TOTAL, Kind
from tasksorter.rules.facts import Named, ProgressReset
from tasksorter.server.tables import documents
from tasksorter.storage.connection import load_connection, save_in_play


def pair(house, address):
    home, school = house.device(), house.device()
    school.sign_in(address, home.sign_up(address).name)
    return home, school


@contextmanager
def offline(cable):
    cable.unplug()
    yield
    cable.plug()


def rewrite_on_server(server, device, **values):
    account = load_connection(device.folder).login.account
    with server.services.database.writing(account) as connection:
        connection.execute(update(documents).filter_by(account=account).values(**values))


def tasks(device):
    device.core.worker.wait()
    path = device.folder.my_list
    return [task["text"] for task in json.loads(path.read_bytes())["tasks"]]


def sharing_a_list(house, address, count):
    home, school = pair(house, address)
    home.core.my_list.paste("\n".join(f"Task {number}" for number in range(count)))
    for device in (home, school):
        device.do("set_list_sync", True)
    return home, school


def list_backups(device):
    return device.do("list_backups", Kind.LIST).backups


def test_progress_follows_the_player(house, server):
    home, school = pair(house, server.address)
    swaps = school.core.player.progress.swaps
    home.core.commit(level_run(grade="S"))
    home.settle()
    assert school.do("sync_now").save.status is Status.SAVED
    assert school.core.profile == home.core.profile
    assert (school.core.profile.stars(), school.core.player.progress.swaps) == (3, swaps + 1)


def test_a_reset_reaches_other_devices_only_after_a_pick_and_can_be_brought_back(house, lite):
    home, school = sharing_a_list(house, lite.address, 3)
    home.core.commit(level_run(grade="S"))
    home.settle()
    home.core.my_list.erase()
    home.core.commit(ProgressReset())
    home.restart()
    state = home.do("sync_now")
    assert (state.save.conflict.there.stars, state.list.conflict.there.tasks) == (3, 3)
    for kind in Kind:
        home.do("pick", Pick.HERE, kind)
    school.do("sync_now")
    assert (school.core.profile.stars(), tasks(school)) == (0, [])
    for kind in Kind:
        school.do("restore", school.do("list_backups", kind).backups[0])
    assert (school.core.profile.stars(), len(tasks(school))) == (3, 3)


@pytest.mark.parametrize("harm", [Path.unlink, lambda path: path.write_bytes(b"")])
@pytest.mark.parametrize("mark_apart", [False, True])
def test_a_list_that_was_lost_and_begun_again_is_a_conflict(
    house, lite, monkeypatch, harm, mark_apart
):
    home, school = sharing_a_list(house, lite.address, 200)
    home.core.close()
    if mark_apart:
        move_the_mark_apart(home)
    for copy in home.folder.root.glob("my-list.json*"):
        harm(copy)
    monkeypatch.setenv("TASK_SORTER_HOME", str(home.folder.root))
    run("list", "add", "milk")
    home.open()
    conflict = home.settle().list.conflict
    school.do("sync_now")
    assert (conflict.here.tasks, conflict.there.tasks, len(tasks(school))) == (1, 200, 200)
    home.do("pick", Pick.HERE, Kind.LIST)
    school.do("sync_now")
    assert tasks(school) == ["milk"]
    school.do("restore", *list_backups(school))
    assert len(tasks(school)) == 200


def move_the_mark_apart(device):
    """The files as version 0.1.0 writes them."""
    data = json.loads(device.folder.my_list.read_bytes())
    mark = {"format": 1, "cloud": {"sent": []} | data.pop("cloud")}
    account = device.folder.account(load_connection(device.folder).login.account)
    for path, content in ((device.folder.my_list, data), (account.list_mark, mark)):
        for suffix in ("", ".bak"):
            Path(f"{path}{suffix}").write_text(json.dumps(content))


@pytest.mark.parametrize("editor", ["home", "school"])
def test_a_list_with_its_mark_apart_goes_on_syncing(house, lite, monkeypatch, editor):
    home, school = sharing_a_list(house, lite.address, 2)
    for device in (home, school):
        device.core.close()
        move_the_mark_apart(device)
    monkeypatch.setenv(
        "TASK_SORTER_HOME", str({"home": home, "school": school}[editor].folder.root)
    )
    run("list", "add", "milk")
    home.open()
    school.open()
    assert [d.do("sync_now").list.status for d in (home, school, home)] == [Status.SAVED] * 3
    assert tasks(home) == tasks(school) == ["Task 0", "Task 1", "milk"]


def test_deleting_every_task_is_no_conflict_and_can_be_brought_back(house, lite):
    home, school = sharing_a_list(house, lite.address, 1)
    home.core.my_list.delete(home.core.my_list.value.tasks[0].id)
    home.core.my_list.add("Next")
    assert [d.do("sync_now").list.status for d in (home, school)] == [Status.SAVED] * 2
    school.do("restore", *list_backups(school))
    assert tasks(school) == ["Task 0"]


def test_a_list_that_the_server_no_longer_has_is_backed_up_before_it_is_replaced(house, lite):
    home, school = sharing_a_list(house, lite.address, 3)
    school.frozen = True
    home.do("set_list_sync", False)
    home.core.my_list.erase()
    home.do("set_list_sync", True)
    home.core.my_list.add("Another")
    home.do("sync_now")
    school.frozen = False
    school.do("sync_now")
    assert tasks(school) == ["Another"]
    assert [kept.summary.tasks for kept in list_backups(school)] == [3]


@pytest.mark.parametrize("pick", Pick)
def test_two_devices_that_played_offline_lose_nothing_unless_the_player_picks(house, server, pick):
    with cable_to(server) as cable:
        home, school = pair(house, cable.address)
        with offline(cable):
            home.core.commit(level_run(grade="S", coins=100))
            school.core.commit(level_run(grade="C", coins=7))
            school.restart()
            school.frozen = True
        saves = {Pick.THERE: home.core.profile, Pick.HERE: school.core.profile}
        home.do("sync_now")
        school.frozen = False
        conflict = school.do("sync_now").save.conflict
        assert (conflict.here.stars, conflict.here.coins) == (1, saves[Pick.HERE].coins)
        assert (conflict.there.stars, conflict.there.coins) == (3, saves[Pick.THERE].coins)
        assert conflict.here.when <= conflict.there.when
        home.do("sync_now")
        assert (home.core.profile, school.core.profile) == tuple(saves.values())

        assert school.do("pick", pick).save.status is Status.SAVED
        home.do("sync_now")
        assert home.core.profile == school.core.profile == saves.pop(pick)
        backup, [other] = home.do("list_backups").backups[0], saves.values()
        assert backup.summary.coins == other.coins
        home.do("restore", backup)
        assert home.core.profile == other


def test_a_pick_does_not_cover_a_save_that_the_player_has_not_seen(house, lite):
    home, school = pair(house, lite.address)
    school.frozen = True
    for device, coins in ((school, 1), (home, 2)):
        device.core.commit(level_run(coins=coins))
    home.settle()
    school.frozen = False
    shown = school.do("sync_now").save.conflict
    home.core.commit(level_run(coins=500))
    home.settle()
    assert school.do("pick", Pick.HERE).save.conflict.there.coins >= shown.there.coins + 500


def test_an_upload_whose_answer_was_lost_is_no_conflict(house, cable):
    home = house.device()
    home.sign_up(cable.address)
    cable.cut_after = b"PUT"
    home.core.commit(Named("First"))
    assert home.settle().save.status is Status.FAILED
    cable.cut_after = None
    home.core.commit(Named("Second"))
    home.restart()
    assert (home.settle().save.status, home.core.profile.name) == (Status.SAVED, "Second")


def test_a_lost_local_save_is_fetched_again_and_never_uploaded(house, lite):
    home = house.device()
    home.core.commit(Named("Precious"))
    home.sign_up(lite.address)
    for copy in save_in_play(home.folder).parent.glob("save.json*"):
        copy.write_text("damaged")
    home.crash()
    assert (home.settle().save.status, home.core.profile.name) == (Status.SAVED, "Precious")


def test_a_server_restored_from_an_old_copy_overwrites_nothing(house, lite):
    home = house.device()
    home.sign_up(lite.address)
    home.core.commit(Named("Newer"))
    home.settle()
    rewrite_on_server(lite, home, revision=1, body='{"format": 1, "profile": {"name": "Old"}}')
    assert (home.do("sync_now").save.status, home.core.profile.name) == (Status.CONFLICT, "Newer")


def test_a_save_from_a_newer_game_is_neither_taken_nor_replaced(house, lite):
    home, school = house.device(), house.device()
    name = home.sign_up(lite.address).name
    rewrite_on_server(lite, home, revision=9, body='{"format": 99}')
    home.core.commit(Named("Here"))
    assert "newer Task Sorter" in home.settle().save.problem
    with pytest.raises(AssertionError, match="newer Task Sorter"):
        school.sign_in(lite.address, name)
    assert (home.core.profile.name, school.account.state.name) == ("Here", None)


def test_quitting_sends_the_last_change(house, lite):
    home, school = pair(house, lite.address)
    context = home.online.env
    context.timings = replace(context.timings, upload_after=600, quitting=15)
    home.core.commit(Named("Last"))
    home.core.close()
    home.open()
    home.frozen = True
    school.do("sync_now")
    assert school.core.profile.name == "Last"


def test_what_was_played_offline_goes_up_after_a_restart_or_the_next_sign_in(house, cable):
    home = house.device()
    name = home.sign_up(cable.address).name
    with offline(cable):
        home.core.finish(played(home.core, home.core.level_mode(1)))
        home.settle()
        assert home.notices() == [OUT_OF_REACH]
        earned = home.core.profile
        home.crash()
        home.do("sign_out")
        assert any("has not reached the server" in notice for notice in home.notices())
    assert home.sign_in(cable.address, name).first_sync is FirstSync.RESUMED
    home.boards.fetch("level/day-to-day/1")
    home.settle()
    assert (home.core.profile, home.boards.state.own.score) == (earned, earned.record(1).score)
    export = json.loads(home.do("export").exported.read_bytes())
    assert export["achievements"] == sorted(earned.badges)


def test_a_refused_score_is_said_once_and_does_not_block_the_rest(house, lite):
    home = house.device()
    home.sign_up(lite.address)
    home.core.player.progress.records.submit(Entry("rush", 5, {"format": 1, "rules": 99}))
    home.core.finish(played(home.core, home.core.level_mode(1)))
    home.boards.fetch("level/day-to-day/1")
    home.settle()
    [notice] = home.notices()
    assert "other rules" in notice
    assert home.boards.state.own.you
    home.restart()
    home.settle()
    assert home.notices() == []


def test_a_board_says_why_it_has_no_rows(house, cable):
    home = house.device()

    def status():
        home.boards.fetch(RELAY_TOTAL)
        home.settle()
        return home.boards.state.status

    assert status() is BoardStatus.NO_SERVER
    home.do("connect", cable.address)
    assert status() is BoardStatus.SIGNED_OUT
    home.sign_up(cable.address)
    assert (home.boards.state.status, home.boards.state.own) == (BoardStatus.READY, None)
    with offline(cable):
        assert status() is BoardStatus.FAILED
        assert home.boards.state.problem


def test_the_list_leaves_the_device_only_while_its_switch_is_on(house, server, monkeypatch):
    home, school = pair(house, server.address)
    text = "Buy <milk> & '牛奶'; --"
    home.core.my_list.add(text)

    def on_server():
        return "milk" in home.do("export").exported.read_text("utf-8")

    assert (on_server(), home.account.state.list) == (False, None)
    assert home.do("set_list_sync", True).list.status is Status.SAVED
    assert on_server()
    school.do("set_list_sync", True)
    assert tasks(school) == [text]
    monkeypatch.setenv("TASK_SORTER_HOME", str(school.folder.root))
    run("list", "add", "From a command")
    house.until(lambda: home.do("sync_now") and len(tasks(home)) == 2)
    school.do("sign_out")
    home.do("set_list_sync", False)
    assert not on_server()
    assert tasks(home) == tasks(school) == [text, "From a command"]


def test_two_different_lists_wait_for_a_pick(house, lite):
    home, school = pair(house, lite.address)
    home.core.my_list.add("One")
    school.core.my_list.paste("Two\nThree")
    home.do("set_list_sync", True)
    conflict = school.do("set_list_sync", True).list.conflict
    assert (conflict.here.tasks, conflict.there.tasks, len(tasks(school))) == (2, 1, 2)
    school.do("pick", Pick.THERE, Kind.LIST)
    assert tasks(school) == ["One"]
    assert [kept.summary.tasks for kept in school.do("list_backups", Kind.LIST).backups] == [2]


def test_switching_the_list_off_while_offline_still_takes_it_off_the_server(house, cable):
    home = house.device()
    home.sign_up(cable.address)
    home.core.my_list.add("Private")
    home.do("set_list_sync", True)
    with offline(cable):
        home.do("set_list_sync", False)
        home.crash()
    assert "Private" not in home.do("export").exported.read_text("utf-8")
