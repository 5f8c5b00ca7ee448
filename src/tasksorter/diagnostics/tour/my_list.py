"""The tour's stops in My List, the file picker, the import preview and own packs."""

import re
from collections.abc import Iterator
from concurrent.futures import wait
from dataclasses import replace
from datetime import time, timedelta
from functools import partial
from pathlib import Path
from typing import Any

from pyglet.window import key

from tasksorter.app.browsing import export_path
from tasksorter.app.imports import Preview
from tasksorter.content.examples import (
    EXAMPLE_LIST,
    EXAMPLE_PACK,
    EXAMPLE_SCHEDULE,
    EXAMPLE_WORKBOOK,
)
from tasksorter.content.files import ENCODINGS, decode
from tasksorter.diagnostics.tour.driver import Driver
from tasksorter.diagnostics.tour.stop import Stop
from tasksorter.engine.input.events import QUADRANTS
from tasksorter.exchange.lists.exports import EXPORT_FORMATS
from tasksorter.exchange.source import open_source
from tasksorter.exchange.workbooks import read_workbook
from tasksorter.rules.cards import Box
from tasksorter.rules.my_list import MOST_TASKS, Entry
from tasksorter.ui import routes
from tasksorter.ui.wording import shortened
from tasksorter.views.my_list.local_routes import Browse, SortList
from tasksorter.views.my_list.task_row import MOST_SHOWN

# Text, tray, days until it is due, and whether it is ticked.
_WEEK = (
    ("Hand in the history essay", Box.NOW, 0, False),
    ("Mend the back brake before the ride to Gran's", Box.NOW, 1, False),
    ("Pay for the school trip", Box.NOW, None, True),
    ("Feed the cat", Box.NOW, None, False),
    ("Revise for the maths test", Box.LATER, 2, False),
    ("Book the dentist", Box.LATER, 12, False),
    ("Plan Mum's birthday", Box.LATER, 30, False),
    ("Renew my passport", Box.LATER, 400, False),
    ("Go for a long run", Box.LATER, None, False),
    ("Learn three chords", Box.LATER, None, False),
    ("Ask Sam to return the books", Box.GIVE, 4, False),
    ("Report the dripping tap", Box.GIVE, None, True),
    ("Sort my socks by mood", Box.DROP, None, False),
    ("Reply to the chain message", Box.DROP, None, False),
    ("Buy stamps", None, 5, False),
    ("Find the tent pegs", None, None, False),
    ("Café with Zoë, and return her coat", None, None, False),
)
# Tasks with more, by the day that they are due or planned.
_PLANS: tuple[tuple[str, Box, dict[str, Any]], ...] = (
    ("Return the library books", Box.NOW, {"due": -2}),
    ("Call Mum", Box.NOW, {"due": 0, "time": time(17)}),
    ("Swim", Box.LATER, {"due": 0, "time": time(7, 30), "repeat": "FREQ=DAILY;INTERVAL=4"}),
    ("Draft the science poster", Box.LATER, {"due": 9, "planned": 0}),
    ("Print the tickets", Box.GIVE, {"due": 3, "who": "Alex"}),
)
_SCRIPTS = (
    "数学の宿題を金曜日までに出す",
    "اتصل بالطبيب الساعة 10:30",
    "לקנות 2 ליטר חלב",
    "ส่งการบ้านวันศุกร์",
    "बिजली का बिल भरें",
    "Купить хлеб",
    "Bake the cake 🎂",
    "Write up everything that was said at the meeting, " * 9,
)
_FILES = {
    "dates.csv": "Task,Due\nBook the hall,03/04/2027\n",
    "bad-cards.csv": "Text,Tray,Why\nFeed the cat,Soonish,It is hungry.\nPack a bag,Now,\n",
    "cut-off.json": '[{"description": "Buy stamps",',
    "chores.csv": "Task,Status,Due\nBins,Done,2027-03-15\nHoover,,Friday\nDust,Cancelled,\n",
    "action-log.csv": (
        "Item,Description,Owner,Raised,Deadline date,Time,Repeats,Status\n"
        "1,Get three quotes for the roof,Treasurer,2027-02-01,2027-03-18,17:00,,Open\n"
        "2,Renew the music licence,Secretary,2027-02-01,2027-03-25,,Yearly,Closed\n"
        "3,Replace the car park sign,Caretaker,2027-02-08,2027-04-15,,,Open\n"
    ),
    "holiday.txt": "Book the café\nWrite to Zoë\nPack the piñata\n",
    "todo.txt": "(A) Ring the vet due:2027-03-19\n",
    "reminders from the old phone, second try.ics": "",
    "kitchen.xml": "",
}


def stops() -> Iterator[Stop]:
    yield Stop("list-empty", partial(board, entries=[]))
    yield Stop("list", _week)
    yield Stop("list-task", _week, "now/2")
    yield Stop("list-rewrite", _week, "now/2", "rewrite")
    yield Stop("list-calendar", _week, "later/4", "due")
    yield Stop("list-time", _week, "now/2", "time")
    yield Stop("list-repeat", _week, "later/1", "repeat")
    yield Stop("list-day", _week, "later/3", "follow-up")
    yield Stop("list-who", _week, "give/1", "follow-up")
    yield Stop("list-today", _week, "day/0")
    yield Stop("list-free-day", _week, "day/6")
    yield Stop("list-tray", _week, "later/heading")
    yield Stop("list-search", _week, "search", partial(_type, "the"))
    yield Stop("list-understood", _week, partial(_type, "gym every Tuesday 5pm"), _enter)
    yield Stop("list-door", _week, routes.Home())
    yield Stop("list-new-task", _week, "add")
    yield Stop("list-export", _week, "export")
    yield Stop("list-exported", _week, "export", "format/ics", finish_work)
    yield Stop("list-any-script", lambda driver: board(driver, many(40)))
    yield Stop("list-sort", board, SortList(), QUADRANTS[1], 1.6)
    yield Stop("list-sorted", board, SortList(), *QUADRANTS, QUADRANTS[1], 1.6)
    yield Stop("bring-picker", _picker)
    for name, path in (("list", EXAMPLE_LIST), ("pack", EXAMPLE_PACK), ("job", EXAMPLE_SCHEDULE)):
        yield Stop(f"bring-{name}", partial(bring, path=path))
    for name, file in (
        ("notes", "chores.csv"),
        ("dates", "dates.csv"),
        ("bad-rows", "bad-cards.csv"),
        ("refused", "cut-off.json"),
    ):
        yield Stop(f"bring-{name}", partial(_bring_sample, file))
    log = partial(_bring_sample, "action-log.csv")
    yield Stop("bring-table", log)
    yield Stop("bring-remarks", partial(_bring_sample, "chores.csv"), "remarks")
    yield Stop("bring-columns", log, "reading")
    yield Stop("bring-column", log, "reading", "column/text")
    yield Stop("bring-column-changed", log, "reading", "column/text", "option/2", finish_work)
    yield Stop("bring-encodings", _bring_accents, "reading")
    yield Stop("bring-workbook", partial(bring, path=EXAMPLE_WORKBOOK), "reading", "sheet")
    yield Stop("own-packs-empty", partial(_own_packs, False))
    yield Stop("own-packs", partial(_own_packs, True))
    yield Stop("own-packs-levels", _own_levels)
    yield Stop("own-packs-remove", partial(_own_packs, True), f"remove/{EXAMPLE_PACK.stem}")


def many(count: int = MOST_TASKS) -> list[Entry]:
    """Tasks in several scripts, dealt round all five piles."""
    piles = (*Box, None)
    return [
        Entry(f"{_SCRIPTS[n % len(_SCRIPTS)]} {n}", box=piles[n % len(piles)]) for n in range(count)
    ]


def board(driver: Driver, entries: list[Entry] | None = None) -> None:
    """Opens the board with these tasks, or with a sample week."""
    today = driver.core.today()
    week = [
        Entry(text, None if days is None else today + timedelta(days), done, box)
        for text, box, days, done in _WEEK
    ]
    for text, box, fields in _PLANS:
        dated: dict[str, Any] = {
            name: today + timedelta(n) if isinstance(n, int) else n for name, n in fields.items()
        }
        week.append(Entry(text, box=box, **dated))
        driver.users_text.add(fields.get("who", ""))
    driver.core.my_list.erase()
    driver.core.my_list.import_entries(week if entries is None else entries)
    # A row shows only the start of a long task.
    driver.users_text |= {task.text[:MOST_SHOWN] for task in driver.core.my_list.value.tasks}
    driver.show(routes.MyList())


def finish_work(driver: Driver) -> None:
    """Waits in real time for the top screen's background work, which ignores the tour's clock."""
    while work := getattr(driver.nav.top, "work", None):
        wait([work])
        driver.frame()
    driver.wait(0.7)


def bring(driver: Driver, path: Path) -> None:
    driver.core.my_list.erase()
    driver.users_text |= {path.name, *ENCODINGS.values(), *re.findall(r"\w+", _text_of(path))}
    driver.show(routes.Bring((path,)), 0)
    finish_work(driver)


def _text_of(path: Path) -> str:
    if path != EXAMPLE_WORKBOOK:
        return decode(path.read_bytes())
    sheets = read_workbook(path.read_bytes())
    return " ".join([*sheets, *(c for rows in sheets.values() for row in rows for c in row.cells)])


def _week(driver: Driver) -> None:
    board(driver)
    exports = export_path(driver.core.folder, "", driver.core.today()).parent
    driver.users_text |= {str(exports), *(suffix[1:] for suffix in EXPORT_FORMATS)}
    # The text field shows only the end of a long task.
    driver.users_text |= {_WEEK[1][0][start:] for start in range(20)}


def _type(text: str, driver: Driver) -> None:
    driver.users_text |= {text[start:] for start in range(len(text))}
    driver.type(text)
    driver.wait(0.3)


def _enter(driver: Driver) -> None:
    driver.users_text.add("gym")
    driver.key(key.ENTER)
    driver.wait(0.3)


def _folder(driver: Driver) -> Path:
    folder = driver.core.folder.root / "Downloads"
    for name in ("Holiday", "School"):
        (folder / name).mkdir(parents=True, exist_ok=True)
    for name, text in _FILES.items():
        (folder / name).write_text(text, encoding="cp1252")
    return folder


def _picker(driver: Driver) -> None:
    folder = _folder(driver)
    names = str(folder), *(path.name for path in folder.iterdir())
    driver.users_text |= {shortened(name, length) for name in names for length in range(40, 80)}
    driver.show(Browse(folder=folder), 0)
    finish_work(driver)


def _bring_sample(name: str, driver: Driver) -> None:
    bring(driver, _folder(driver) / name)


def _bring_accents(driver: Driver) -> None:
    path = _folder(driver) / "holiday.txt"
    accented = open_source(path).reading.accented
    driver.users_text |= {accented.decode(encoding, "ignore") for encoding in ENCODINGS}
    bring(driver, path)


def _own_packs(with_example: bool, driver: Driver) -> None:
    core = driver.core
    for pack_id in list(core.library.packs):
        core.library.pack_shelf.remove(pack_id)
    if with_example:
        preview = core.imports.preview(EXAMPLE_PACK)
        assert isinstance(preview, Preview), "the example pack was refused"
        core.imports.commit(preview)
        pack = core.library.packs[EXAMPLE_PACK.stem]
        core.library.pack_shelf.add(
            replace(pack, id="year-9", title="Year 9: exam season, part two")
        )
    driver.users_text |= {pack.title for pack in core.library.packs.values()}
    driver.show(routes.OwnPacks())


def _own_levels(driver: Driver) -> None:
    pack = replace(driver.core.catalogue.main_pack, id="copy", title="Copy")
    driver.core.library.pack_shelf.add(pack)
    driver.users_text |= {level.title for level in pack.levels}
    driver.show(routes.OwnPacks())
    driver.click("play/copy")
