"""A schedule saved as Microsoft Project XML."""

import re
from math import ceil
from xml.etree.ElementTree import Element

from tasksorter.content.limits import too_many
from tasksorter.content.own import MOST_STEPS
from tasksorter.errors import FileError, GameError
from tasksorter.exchange.schedules.plan import MOST_ROWS, Activity, nest
from tasksorter.exchange.schedules.references import HOURS_A_DAY, key_of
from tasksorter.exchange.words import means, quoted, tidy
from tasksorter.exchange.xml_tree import parse_xml
from tasksorter.language import message, tr

_PROJECT_ROW = "0"
_START_TO_FINISH = "2"
_NOT_STEPS = re.compile(r"(?:Summary|IsNull)>\s*(?:1|true)|Active>\s*(?:0|false)")
_DURATION = re.compile(
    r"P(?:(\d{1,6})D)?T?(?:(\d{1,7})(?:\.\d+)?H)?(?:(\d{1,7})(?:\.\d+)?M)?(?:[\d.]+S)?"
)


def read_project(text: str) -> tuple[str, list[Activity], int]:
    """The project's title, its rows, and how many links set no order."""
    project = _parsed(text)
    elements = project.findall("{*}Tasks/{*}Task")
    tasks = [task for task in elements if key_of(_field(task, "UID")) != _PROJECT_ROW]
    activities = [
        Activity(
            where=tr("task {number}", number=_field(task, "ID")[:10] or str(number)),
            name="" if means(_field(task, "IsNull"), "yes") else _field(task, "Name"),
            days=_days(_field(task, "Duration")),
            notes=_field(task, "Notes"),
            active=not means(_field(task, "Active"), "no"),
        )
        for number, task in enumerate(tasks, 1)
    ]
    nest(activities, [_depth(task) for task in tasks])
    title = _field(project, "Title") or re.sub(r"(?i)\.(xml|mpp)$", "", _field(project, "Name"))
    return title, activities, _link(tasks, activities)


def _parsed(text: str) -> Element:
    if not re.search(r"<(?:\w+:)?Project[\s>]", text[:20_000]):
        raise FileError(tr("is XML or a web page, but not a Microsoft Project schedule"))
    # Counted first, because parsing a huge file is slow.
    rows = len(re.findall(r"<(?:\w{1,20}:)?Task[\s>]", text))
    if rows > MOST_ROWS or rows - len(_NOT_STEPS.findall(text)) > MOST_STEPS + 1:
        raise too_many("steps", MOST_STEPS)
    return parse_xml(text)


def _link(tasks: list[Element], activities: list[Activity]) -> int:
    known: dict[str, int] = {}
    for index, task in enumerate(tasks):
        uid = key_of(_field(task, "UID"))
        if uid and known.setdefault(uid, index) != index:
            one, two = activities[known[uid]].where, activities[index].where
            refusal = message("{one} and {two} have the same UID, {uid}")
            raise GameError(tr(refusal, one=one, two=two, uid=quoted(uid)))
    unused = 0
    for task, activity in zip(tasks, activities, strict=True):
        for link in task.iterfind("{*}PredecessorLink"):
            uid = key_of(_field(link, "PredecessorUID"))
            is_outside = means(_field(link, "CrossProject"), "yes") and uid not in known
            if is_outside or _field(link, "Type") == _START_TO_FINISH:
                unused += 1
            elif uid in known:
                activity.needs.append(known[uid])
            elif uid not in ("", _PROJECT_ROW):
                text = message("{where} is linked to UID {uid}, which is no task of the schedule")
                raise GameError(tr(text, where=activity.described, uid=quoted(uid)))
    return unused


def _field(element: Element, name: str) -> str:
    namespace = element.tag[: element.tag.find("}") + 1]
    return tidy(element.findtext(namespace + name) or "")


def _depth(task: Element) -> int:
    level = _field(task, "OutlineLevel")
    if re.fullmatch(r"[0-9]{1,3}", level):
        return int(level)
    return (_field(task, "OutlineNumber") or _field(task, "WBS")).count(".") + 1


def _days(duration: str) -> int:
    match = _DURATION.fullmatch(duration)
    days, hours, minutes = (int(part or 0) for part in match.groups()) if match else (1, 0, 0)
    return days + ceil((hours + minutes / 60) / HOURS_A_DAY)
