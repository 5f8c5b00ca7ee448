"""The JSON of Taskwarrior, Google Tasks, Google Keep, Microsoft To Do and Trello."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from typing import Any

from tasksorter.exchange.dates import in_zone, read_instant, read_time, time_in
from tasksorter.exchange.lists.json_fields import array, fields, is_set, objects, text, word
from tasksorter.exchange.lists.lines import is_ticked, list_item
from tasksorter.exchange.lists.reading import FoundList, TaskCollector, lasting_id
from tasksorter.exchange.lists.recurrence import microsoft_repeat, repeat_in
from tasksorter.language import message
from tasksorter.protocol.documents import Json

_LIST, _CARD, _TIME = message("list {number}"), message("card {number}"), message("time {number}")
_NOTE = message("note {number}")


def taskwarrior(items: list[Any]) -> FoundList:
    found, tasks = TaskCollector(message("Taskwarrior")), list(objects(items))
    # Each coming instance of a recurring task is listed, so only the last may bring more.
    pending = (task for _, task in tasks if word(task, "status") in ("pending", "waiting"))
    last = {text(task, "parent"): task for task in sorted(pending, key=lambda t: text(t, "due"))}
    for where, task in tasks:
        status = word(task, "status")
        if status in ("deleted", "recurring"):
            found.leave_out(status)
            continue
        due, clock = _instant(text(task, "due"), where, found)
        planned = read_instant(text(task, "scheduled"))
        is_last = last.get(text(task, "parent")) is task
        found.add(
            where,
            text(task, "description"),
            due,
            status == "completed",
            time=clock,
            repeat=repeat_in(text(task, "recur")) if is_last else None,
            planned=planned and in_zone(planned).date(),
            source=lasting_id(text(task, "uuid")),
        )
    return found.found()


def google_tasks(top: Json) -> FoundList:
    found = TaskCollector(message("Google Tasks"))
    is_one_list = word(top, "kind") == "tasks#tasks"
    lists = [top] if is_one_list else [one for _, one in objects(top.get("items"), _LIST)]
    for where, task in objects([task for one in lists for task in array(one.get("items"))]):
        if is_set(task, "deleted"):
            found.leave_out("deleted")
            continue
        times = [one for _, one in objects(task.get("scheduledtime"), _TIME)]
        times.sort(key=lambda one: not one.get("current"))
        written = text(task, "due") or (text(times[0], "start") if times else "")
        due, clock = found.day(where, written), read_time(written)
        if (moment := read_instant(written)) and moment.tzinfo:
            with suppress(OverflowError):
                if (in_utc := moment.astimezone(UTC)).time() == time.min:  # a plain date
                    due, clock = in_utc.date(), None
        done, source = word(task, "status") == "completed", lasting_id(text(task, "id"), "google")
        found.add(where, text(task, "title"), due, done, time=clock, source=source)
    return found.found()


def google_keep(notes: list[Any]) -> FoundList:
    """A checklist's items, or else a note's lines. Its title counts only if it stands alone."""
    found = TaskCollector(message("Google Keep"))
    for place, note in objects(notes, _NOTE):
        items = [
            (w, text(i, "text"), is_set(i, "ischecked"))
            for w, i in objects(note.get("listcontent"))
        ]
        lines = "" if items else text(note, "textcontent") or text(note, "title")
        for line in array(lines.splitlines()):
            item = list_item(line)
            items.append((place, line[item.end() if item else 0 :], is_ticked(item)))
        for where, words, done in items:
            if is_set(note, "istrashed"):
                found.leave_out("deleted")
            else:
                found.add(where, words, None, done)
    return found.found()


def microsoft_to_do(items: list[Any]) -> FoundList:
    found = TaskCollector(message("Microsoft To Do"))
    for where, task in objects(items):
        written, done = text(task, "duedatetime"), word(task, "status") == "completed"
        due, moment = found.day(where, written), read_instant(written)
        if moment and word(fields(task.get("duedatetime")), "timezone") == "utc":
            due = _day_begun(moment.replace(tzinfo=UTC))
        pattern = fields(task.get("recurrence")).get("pattern")
        repeat = microsoft_repeat(pattern) if isinstance(pattern, dict) and not done else None
        source = lasting_id(text(task, "id"), "microsoft")
        found.add(where, text(task, "title"), due, done, repeat=repeat, source=source)
    return found.found()


def trello(board: Json) -> FoundList:
    found = TaskCollector(message("Trello"))
    lists = [one for _, one in objects(board.get("lists"), _LIST)]
    closed = {text(one, "id") for one in lists if is_set(one, "closed")} - {""}
    for where, card in objects(board["cards"], _CARD):
        if is_set(card, "closed") or text(card, "idlist") in closed:
            found.leave_out("archived")
        elif is_set(card, "istemplate"):
            found.leave_out("template")
        else:
            due, clock = _instant(text(card, "due"), where, found)
            done, source = is_set(card, "duecomplete"), lasting_id(text(card, "id"), "trello")
            found.add(where, text(card, "name"), due, done, time=clock, source=source)
    return found.found()


def since_1970(written: str) -> datetime | None:
    """A count of seconds or of milliseconds."""
    match = re.fullmatch(r"([0-9]{10})(?:[0-9]{3}|\.[0-9]+)?", written)
    return datetime.fromtimestamp(int(match[1]), UTC) if match else None


def _instant(written: str, where: str, found: TaskCollector) -> tuple[date | None, time | None]:
    """The day and time on this computer's clock."""
    if moment := read_instant(written) or since_1970(written):
        return in_zone(moment).date(), time_in(moment)
    return found.day(where, written), read_time(written)


def _day_begun(midnight: datetime) -> date:
    """To Do writes a day as its owner's midnight, in UTC. It may not be this computer's."""
    if time_in(midnight) is None:
        return in_zone(midnight).date()
    with suppress(OverflowError):
        midnight += timedelta(hours=12)
    return midnight.date()
