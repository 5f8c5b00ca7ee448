"""A list that version 0.1.0 also syncs. That reads format 1, and drops the fields it lacks."""

import json
from dataclasses import replace
from datetime import date

import pytest
from sqlalchemy import update

from support.samples import sample
from tasksorter.app.sync_points import SYNCED_LIST, digest_of
from tasksorter.protocol.api import Kind, Upload
from tasksorter.protocol.my_list import MY_LIST
from tasksorter.rules.my_list import Entry
from tasksorter.server.tables import documents
from tasksorter.storage.connection import load_connection
from tasksorter.storage.document_file import DocumentFile

MONDAY = date(2027, 1, 4)
RELEASED_FIELDS = ("id", "text", "due", "done", "box", "origin", "put_off")


@pytest.fixture
def home(house, lite):
    device = house.device()
    device.sign_up(lite.address)
    planner = device.core.my_list
    planner.read_dates(planner.paste("gym every Tuesday 5pm\ncall Mum tomorrow 6pm"), MONDAY)
    device.core.worker.wait()
    device.do("set_list_sync", True)
    return device


def stored(device):
    return device.online.session.api.fetch(Kind.LIST).result()


def as_released(body):
    assert body["format"] == 1
    tasks = [{n: v for n, v in task.items() if n in RELEASED_FIELDS} for task in body["tasks"]]
    return {"format": 1, "tasks": tasks}


def edited_on_the_release(device):
    body = as_released(stored(device).body)
    body["tasks"][0]["done"], body["tasks"][1]["text"] = True, "call Dad"
    return body


def brief(device):
    device.do("sync_now")
    tasks = MY_LIST.from_json(stored(device).body).tasks
    assert tasks == MY_LIST.from_json(json.loads(device.folder.my_list.read_bytes())).tasks
    return [(t.text, t.due.day, t.time and t.time.hour, t.done, bool(t.repeat)) for t in tasks]


EDITED = [
    ("gym", 5, 17, True, False),
    ("gym", 12, 17, False, True),
    ("call Dad", 5, 18, False, False),
]


@pytest.mark.parametrize("won_a_conflict", [False, True])
def test_the_server_puts_back_what_its_upload_drops(home, won_a_conflict):
    body, base = edited_on_the_release(home), stored(home).revision
    upload = Upload(base=base, body=body, keep_replaced=won_a_conflict)
    home.online.session.api.upload(Kind.LIST, upload).result()
    now = stored(home).body
    assert (as_released(now), now["tasks"][1]["time"]) == (body, "18:00:00")
    assert brief(home) == EDITED


def test_a_device_puts_it_back_where_the_server_is_released_too(home, lite):
    values = {"body": json.dumps(edited_on_the_release(home)), "revision": 9}
    account = load_connection(home.folder).login.account
    with lite.services.database.writing(account) as connection:
        connection.execute(update(documents).filter_by(account=account, kind="list").values(values))
    assert brief(home) == EDITED


def test_a_device_gets_the_fields_once_it_is_updated(home):
    agreed, edited = as_released(stored(home).body), MY_LIST.from_json(edited_on_the_release(home))
    DocumentFile(home.folder.my_list, SYNCED_LIST, print).update(
        lambda old: replace(old, value=edited, point=replace(old.point, digest=digest_of(agreed)))
    )
    assert brief(home) == EDITED


def test_taking_away_the_last_new_field_here_is_not_undone(home):
    planner = home.core.my_list
    gym, call = planner.value.tasks
    planner.delete(gym.id)
    planner.set_time(call.id, None, MONDAY)
    home.core.worker.wait()
    assert brief(home) == [("call Mum", 5, None, False, False)]


def test_its_upload_keeps_the_marks_of_deleted_tasks(home):
    planner = home.core.my_list
    planner.delete(planner.import_entries([Entry("bins", source="from-a-phone")]).added[0].id)
    home.core.worker.wait()
    home.do("sync_now")
    upload = Upload(base=stored(home).revision, body=edited_on_the_release(home))
    home.online.session.api.upload(Kind.LIST, upload).result()
    assert len(stored(home).body["removed"]) == 1


def test_a_released_list_keeps_its_digest():
    body = sample("my-list.json")
    assert digest_of(MY_LIST.to_json(MY_LIST.from_json(body))) == digest_of(body)
