"""Two devices and a real server, under any mix of play, sync, damage, kills and lost answers.

Each task, and each step of progress, is a word that is used once. A word that reached a disk must
stay in a device's document, the server's, or a backup. It may go only when

- the player deletes it: a task, a reset, or the server's list by switching its sync off;
- the test destroys its last copy;
- its backup makes way for five later ones.

SYNC_EXAMPLES=1000 SYNC_SEED=7 runs it for longer.
"""

import json
import os
import shutil
import sys
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path
from unittest import mock

from hypothesis import Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test
from sqlalchemy import update

from support.servers import PASSWORD, new_database, new_name, quick, serving
from support.stepped_devices import SteppedDevice
from tasksorter.app.online.sync import Pick, Status
from tasksorter.protocol.api import Kind
from tasksorter.protocol.my_list import MY_LIST, new_task_id
from tasksorter.rules.facts import ProgressReset, Seen
from tasksorter.rules.my_list import Entry, adding
from tasksorter.server.policy import Rate
from tasksorter.server.tables import documents
from tasksorter.storage.connection import load_connection
from tasksorter.storage.document_file import DocumentFile

KEPT_BACKUPS = 5

devices = st.sampled_from([0, 1])
kinds = st.sampled_from(Kind)
harms = st.sampled_from(["delete", "empty", "truncate"])
# What a device does after an action: nothing yet, some frames, or all of a sync.
runs = st.one_of(st.just("sync"), st.integers(0, 12))
deaths = st.one_of(st.none(), st.integers(0, 16))


def words_in(body):
    if not body:
        return set()
    if "tasks" in body:
        return {task["text"] for task in body["tasks"]}
    return set(body["profile"]["seen"])


def spare_of(path):
    return path.with_name(f"{path.name}.bak")


def body_of(path):
    """What the game would load."""
    for copy in (path, spare_of(path)):
        with suppress(OSError, ValueError):
            return json.loads(copy.read_bytes())
    return None


class TwoDevices(RuleBasedStateMachine):
    def __init__(self, server):
        super().__init__()
        self.server, self.player, self.acting = server, None, None
        self.numbers = count()
        self.saved, self.deleted, self.excused = set(), set(), set()
        self.once_backed_up = set()  # the words of backups that have rightly gone
        self.backup_ages, self.damaged = {}, {}
        self.history = {kind: [] for kind in Kind}
        self.stored = dict.fromkeys(Kind)
        self.backups = dict.fromkeys(Kind, ())
        self.stack = ExitStack()
        root = Path(tempfile.mkdtemp())
        self.stack.callback(shutil.rmtree, root)
        self.stack.enter_context(mock.patch("os.fsync"))
        self.stack.enter_context(mock.patch("os.replace", self.watched(os.replace)))
        self.devices = [SteppedDevice(root / name, server, self.request) for name in "ab"]
        self.name = new_name()
        for device, action in zip(self.devices, ("sign_up", "sign_in"), strict=True):
            self.stack.callback(device.kill)
            device.open()
            device.do("connect", server.address)
            assert device.do(action, self.name, PASSWORD).problem is None
        self.player = server.services.accounts.authenticate(
            load_connection(device.folder).login.token
        )
        for kind in Kind:
            self.look_at_server(kind)
        for number in (0, 1):
            self.switch_list(number, on=True, run="sync", death=None)
        for kind in Kind:
            self.add(0, kind, run="sync", death=None)
        self.sync(1, run="sync", death=None)

    # What the test sees

    def path(self, device, kind):
        folder = device.folder
        return folder.my_list if kind is Kind.LIST else folder.account(self.player.id).save

    def backed_up(self):
        return set().union(*(words_in(b.body) for kind in Kind for b in self.backups[kind]))

    def findable(self):
        bodies = [body_of(self.path(device, kind)) for device in self.devices for kind in Kind]
        bodies += [stored.body for stored in self.stored.values()]
        return self.backed_up().union(*map(words_in, bodies))

    def look_at_server(self, kind):
        cloud = self.server.services.cloud
        self.stored[kind] = cloud.fetch(self.player, kind)
        self.backups[kind] = cloud.backups(self.player, kind)
        for backup in self.backups[kind]:
            self.backup_ages.setdefault(backup.id, next(self.numbers))

    @contextmanager
    def destroying(self):
        before = self.findable()
        yield
        self.excused |= before - self.findable()

    def watched(self, replace):
        def write(draft, path):
            if not (device := self.acting):
                return replace(draft, path)
            device.step()
            is_document = Path(path).name in ("my-list.json", "save.json")
            before = words_in(body_of(Path(path))) if is_document else set()
            replace(draft, path)
            after = words_in(body_of(Path(path))) if is_document else set()
            self.saved |= after
            gone = before - after - self.deleted - self.once_backed_up
            assert gone <= self.backed_up(), "a device's document was replaced with no backup"
            return device.step()

        return write

    @contextmanager
    def request(self, call):
        if call.method == "GET" or "/cloud/" not in call.path or not self.player:
            yield
            return
        kind = Kind(call.path.split("/")[3])
        stored, backups, before = self.stored[kind], self.backups[kind], self.findable()
        yield
        self.look_at_server(kind)
        bodies = [self.stored[kind].body, *(backup.body for backup in self.backups[kind])]
        dropped = [backup for backup in backups if backup.body not in bodies]
        free_to_go = set().union(*(words_in(backup.body) for backup in dropped))
        self.once_backed_up |= free_to_go
        if call.method == "DELETE":
            free_to_go |= words_in(stored.body)
        else:
            for backup in dropped:
                ages = (self.backup_ages[kept.id] for kept in self.backups[kind])
                assert sum(age > self.backup_ages[backup.id] for age in ages) >= KEPT_BACKUPS
            gone = words_in(stored.body) - words_in(self.stored[kind].body)
            assert gone <= self.backed_up(), "the server's document was replaced with no backup"
            if call.method == "PUT" and not call.body.keep_replaced:
                assert gone <= self.deleted, "a lost document went up with no question"
            self.history[kind].append(self.stored[kind])
        self.excused |= (before - self.findable()) & free_to_go

    @invariant()
    def what_was_saved_can_be_found(self):
        assert not self.saved - self.deleted - self.excused - self.findable()

    @invariant()
    def every_damaged_file_is_kept(self):
        for path, data in self.damaged.items():
            copies = [path, *path.parent.glob("*.damaged-*")]
            assert data in [copy.read_bytes() for copy in copies if copy.exists()], path.name

    # What the player does

    @contextmanager
    def playing(self, number, run, death):
        """Opens the game if it is closed. After the action, it dies at step `death`, if any."""
        device = self.acting = self.devices[number]
        if not device.core:
            device.open()
        account = device.core.online.account
        if not account.state.name and device.online and device.hears_answers:
            device.do("connect", self.server.address)
            assert device.do("sign_in", self.name, PASSWORD).problem is None
        yield device.core if account.state.name else mock.MagicMock()
        device.steps_to_live = death
        with device.mortal():
            if run == "sync":
                device.do("sync_now")
            else:
                account.sync_now()
                for _ in range(run):
                    device.frame()
        self.acting = device.steps_to_live = None

    @rule(number=devices, kind=kinds, run=runs, death=deaths)
    def add(self, number, kind, run, death):
        with self.playing(number, run, death) as core:
            word = f"word-{next(self.numbers)}"
            core.my_list.add(word) if kind is Kind.LIST else core.commit(Seen(word))

    @rule(number=devices, run=runs, death=deaths)
    def delete_a_task(self, number, run, death):
        with self.playing(number, run, death) as core:
            for task in core.my_list.value.tasks[:1]:
                self.deleted.add(task.text)
                core.my_list.delete(task.id)

    @rule(number=devices, kind=kinds, run=runs, death=deaths)
    def reset(self, number, kind, run, death):
        with self.playing(number, run, death) as core:
            device = self.devices[number]
            device.write()
            self.deleted |= words_in(body_of(self.path(device, kind)))
            if kind is Kind.LIST:
                self.deleted |= {task.text for task in core.my_list.value.tasks}
                core.my_list.erase()
            else:
                self.deleted |= set(core.profile.seen)
                core.commit(ProgressReset())

    @rule(number=devices, death=deaths)
    def add_by_command(self, number, death):
        device = self.acting = self.devices[number]
        entry, device.steps_to_live = Entry(f"word-{next(self.numbers)}"), death
        with device.mortal():
            file = DocumentFile(device.folder.my_list, MY_LIST, lambda _: None)
            file.update(lambda tasks: adding(tasks, [entry], new_task_id).apply(tasks))
        self.acting = device.steps_to_live = None

    @rule(number=devices, run=runs, death=deaths)
    def sync(self, number, run, death):
        with self.playing(number, run, death):
            pass

    @rule(number=devices, pick=st.sampled_from(Pick), run=runs, death=deaths)
    def answer(self, number, pick, run, death):
        self.sync(number, "sync", None)
        with self.playing(number, run, death) as core:
            for kind in Kind:
                core.online.account.pick(pick, kind)

    @rule(number=devices, kind=kinds, place=st.integers(0, 9), run=runs, death=deaths)
    def bring_back(self, number, kind, place, run, death):
        with self.playing(number, run, death) as core:
            if kept := self.devices[number].do("list_backups", kind).backups:
                core.online.account.restore(kept[place % len(kept)])

    @rule(number=devices, on=st.sampled_from([True, True, False]), run=runs, death=deaths)
    def switch_list(self, number, on, run, death):
        with self.playing(number, run, death) as core:
            core.online.account.set_list_sync(on)

    # What befalls the player

    @rule(number=devices, state=st.sampled_from(["online", "online", "offline", "deaf"]))
    def network(self, number, state):
        device = self.devices[number]
        device.online, device.hears_answers = state != "offline", state != "deaf"

    @rule(number=devices)
    def kill(self, number):
        self.devices[number].kill()

    def harm(self, path, harm):
        if not path.exists():
            return
        self.damaged.pop(path, None)
        with self.destroying():
            if harm == "delete":
                path.unlink()
            else:
                self.damaged[path] = path.read_bytes()[:-3] if harm == "truncate" else b""
                path.write_bytes(self.damaged[path])

    @rule(
        number=devices, kind=kinds, main=harms, spare=harms, closed=st.booleans(), add=st.booleans()
    )
    def lose_a_document(self, number, kind, main, spare, closed, add):
        device = self.devices[number]
        if closed:
            device.kill()
        self.harm(self.path(device, kind), main)
        self.harm(spare_of(self.path(device, kind)), spare)
        if add and kind is Kind.LIST:
            self.add_by_command(number, death=None)
        elif add:
            self.add(number, kind, run=0, death=None)

    @rule(number=devices, kind=kinds, frames=st.integers(1, 12), harm=harms, closed=st.booleans())
    def lose_a_document_during_a_sync(self, number, kind, frames, harm, closed):
        self.add(number, kind, run=frames, death=None)
        self.lose_a_document(number, kind, harm, harm, closed, add=True)

    @rule(number=devices, kind=kinds, death=st.integers(0, 16), harm=harms)
    def die_during_a_sync_and_fall_back_on_the_spare(self, number, kind, death, harm):
        self.add(1 - number, kind, run="sync", death=None)
        self.sync(number, run="sync", death=death)
        self.harm(self.path(self.devices[number], kind), harm)
        self.add(number, kind, run="sync", death=None)

    @rule(number=devices, place=st.integers(0, 6), harm=harms)
    def damage_one_file(self, number, place, harm):
        device = self.devices[number]
        files = [self.path(device, kind) for kind in Kind]
        files.append(device.folder.account(self.player.id).list_mark)
        self.harm([*files, *map(spare_of, files), device.folder.connection][place], harm)

    @rule(number=devices)
    def go_back_to_a_mark_in_its_own_file(self, number):
        device = self.devices[number]
        device.kill()
        body = body_of(device.folder.my_list) or {}
        mark = body.pop("cloud", {})
        if not mark.get("revision"):
            return
        apart = device.folder.account(self.player.id).list_mark
        for path, data in ((device.folder.my_list, body), (apart, {"format": 1, "cloud": mark})):
            for copy in (path, spare_of(path)):
                self.damaged.pop(copy, None)
                copy.write_text(json.dumps(data))

    @rule(kind=kinds, back=st.integers(1, 4))
    def restore_the_server_from_an_old_copy(self, kind, back):
        if not (earlier := [old for old in self.history[kind][:-back] if old.body]):
            return
        values = earlier[-1].model_dump() | {"body": json.dumps(earlier[-1].body)}
        own = {"account": self.player.id, "kind": kind.value}
        with self.destroying():
            with self.server.services.database.writing(self.player.id) as connection:
                connection.execute(update(documents).filter_by(**own).values(**values))
            self.look_at_server(kind)

    def teardown(self):
        with self.stack:
            if not sys.exc_info()[0]:
                self.both_end_up_alike()

    def both_end_up_alike(self):
        for number, device in enumerate(self.devices):
            device.kill()
            self.network(number, "online")
            self.switch_list(number, on=True, run="sync", death=None)
        for number in (0, 1, 0):
            self.answer(number, Pick.THERE, run="sync", death=None)
        for device in self.devices:
            state = device.core.online.account.state
            assert state.save.status is state.list.status is Status.SAVED
            for kind in Kind:
                assert words_in(body_of(self.path(device, kind))) == words_in(
                    self.stored[kind].body
                )
        self.what_was_saved_can_be_found()
        self.every_damaged_file_is_kept()


def test_whatever_a_device_saved_stays_in_a_document_or_a_backup(tmp_path):
    policy = quick(sign_ups=Rate(10**6), guesses=Rate(10**6))
    examples = int(os.environ.get("SYNC_EXAMPLES", "20"))
    with new_database("sqlite", tmp_path) as url, serving(url, policy) as server:
        machine = seed(int(os.environ.get("SYNC_SEED", "1")))(lambda: TwoDevices(server))
        chosen = settings(max_examples=examples, stateful_step_count=40, phases=[Phase.generate])
        run_state_machine_as_test(machine, settings=chosen)
