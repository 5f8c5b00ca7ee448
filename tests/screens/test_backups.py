import json

from tasksorter.diagnostics.tour import connected as tour
from tasksorter.protocol.api import Backup, Backups, Stored, Uploaded
from tasksorter.protocol.my_list import MY_LIST
from tasksorter.rules.my_list import MyList, Task


def list_of(count):
    return MY_LIST.to_json(MyList(tuple(Task(str(n), f"Task {n}") for n in range(count))))


def test_the_tenth_backup_of_a_list_is_brought_back_from_the_last_page(driver):
    server = tour.backups(driver)
    kept = tuple(Backup(id=f"{n:032x}", body=list_of(n), saved_at=0) for n in range(1, 11))

    def restore(call):
        server.answers["GET /v1/cloud/list"] = Stored(revision=2, saved_at=0, body=list_of(10))
        return Uploaded(revision=2, saved_at=0)

    server.answers["GET /v1/cloud/list"] = Stored(revision=1, saved_at=0, body=list_of(0))
    server.answers["GET /v1/cloud/*/backups"] = Backups(backups=kept)
    server.answers[f"POST /v1/cloud/list/backups/{10:032x}/restoration"] = restore
    driver.core.online.account.set_list_sync(True)
    server.catch_up()
    driver.frame()
    for key in ("kind/list", *["Next page"] * 3, "restore/10", "Swap"):
        driver.click(key)
        server.catch_up()
        driver.frame()
    driver.core.worker.wait()
    assert json.loads(driver.core.folder.my_list.read_bytes())["tasks"] == list_of(10)["tasks"]
