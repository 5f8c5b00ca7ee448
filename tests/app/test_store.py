import errno
import json
from threading import Event

import pytest

from support.cores import notices
from support.disks import failing, unreadable
from support.writers import earn_coins, one_more_coin
from tasksorter.app.store import Store
from tasksorter.protocol.save import SAVE


@pytest.fixture
def path(home):
    """A save that holds 2 coins."""
    earn_coins(home / "save.json", 2)
    return home / "save.json"


def on_disk(path):
    return json.loads(path.read_bytes())["profile"]["coins"]


def earn(store, worker):
    store.change(one_more_coin)
    return notices(worker)


def test_a_change_shows_at_once_and_is_written_off_the_frame(path, worker):
    store, disk_free = Store(path, SAVE, worker), Event()
    worker.send(disk_free.wait, "{cause}")
    store.change(one_more_coin)
    early = store.value.coins, on_disk(path)
    disk_free.set()
    worker.wait()
    assert (early, on_disk(path)) == ((3, 2), 3)


def test_two_copies_of_the_game_add_to_each_others_changes(path, worker):
    one, other = Store(path, SAVE, worker), Store(path, SAVE, worker)
    for store in (one, other, other, one):
        earn(store, worker)
    assert one.value.coins == on_disk(path) == 6


@pytest.mark.parametrize("code", [errno.EROFS, errno.ENOSPC], ids=["read-only", "full"])
def test_play_goes_on_with_one_warning_and_is_saved_when_the_disk_recovers(path, worker, code):
    store = Store(path, SAVE, worker)
    with failing(code):
        [notice] = earn(store, worker) + earn(store, worker)
    assert notice.startswith("You can play on, but your save file is not being kept: cannot write")
    assert (store.value.coins, on_disk(path)) == (4, 2)
    store.flush()
    worker.wait()
    assert store.value.coins == on_disk(path) == 4


def test_a_change_is_not_made_twice_when_only_its_spare_failed(path, worker):
    store = Store(path, SAVE, worker)
    with failing(errno.ENOSPC, ".bak"):
        earn(store, worker)
    earn(store, worker)
    assert store.value.coins == on_disk(path) == 4


def test_a_save_that_was_unreadable_at_the_start_is_added_to_later(path, worker):
    with unreadable("save.json"):
        store = Store(path, SAVE, worker)
        [notice] = earn(store, worker)
    assert "cannot be read" in notice
    earn(store, worker)
    assert store.value.coins == on_disk(path) == 4


def test_a_newer_save_is_played_beside_and_left_alone(path, worker):
    path.write_text('{"format": 99}')
    store = Store(path, SAVE, worker)
    [notice] = earn(store, worker)
    assert "newer version" in notice
    assert (store.value.coins, path.read_text()) == (1, '{"format": 99}')


def test_a_save_deleted_during_play_is_written_again_whole(path, home, worker):
    store = Store(path, SAVE, worker)
    for file in home.iterdir():
        file.unlink()
    assert (earn(store, worker), on_disk(path)) == ([], 3)


def test_a_folder_that_cannot_be_made_is_a_warning(path, worker):
    store = Store(path / "inside-a-file" / "save.json", SAVE, worker)
    [notice] = earn(store, worker)
    assert ("not being kept" in notice, store.value.coins) == (True, 1)


def test_a_bug_in_a_job_is_raised_and_not_swallowed(worker):
    worker.send(lambda: 1 / 0, "{cause}")
    with pytest.raises(ZeroDivisionError):
        worker.wait()
