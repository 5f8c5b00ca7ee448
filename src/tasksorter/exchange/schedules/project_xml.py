"""A schedule saved as Microsoft Project XML."""

import re
from xml.etree.ElementTree import Element

from tasksorter.content.limits import too_many
from tasksorter.content.own import MOST_STEPS
from tasksorter.errors import FileError, GameError
from tasksorter.exchange.schedules.durations import (
    ELAPSED_MINUTES_A_DAY,
    MINUTES_A_DAY,
    iso_days,
    plain,
)
from tasksorter.exchange.schedules.references import key_of
from tasksorter.exchange.schedules.rows import MOST_ROWS, Activity, Need, Rows, nest
from tasksorter.exchange.words import means, quoted, tidy
from tasksorter.exchange.xml_tree import parse_xml
from tasksorter.language import message, tr
from tasksorter.rules.relay.jobs import Days, LinkKind

_PROJECT_ROW = "0"
_NOT_STEPS = re.compile(r"(?:Summary|IsNull)>\s*(?:1|true)|Active>\s*(?:0|false)")
_KINDS = {"0": LinkKind.FF, "2": LinkKind.SF, "3": LinkKind.SS}
# The numbers of a DurationFormat or a LagFormat. An estimate adds 32.
_ELAPSED = frozenset(("4", "6", "8", "10", "12", "36", "38", "40", "42", "44"))
_PERCENT = frozenset(("19", "20", "51", "52"))


def read_project(text: str) -> tuple[str, Rows]:
    """The project's title and its rows."""
    project = _parsed(text)
    day = max(0, _number(project, "MinutesPerDay")) or MINUTES_A_DAY
    elements = project.findall("{*}Tasks/{*}Task")
    tasks = [task for task in elements if key_of(_field(task, "UID")) != _PROJECT_ROW]
    trades = _trades(project)
    activities = [
        Activity(
            where=tr("task {number}", number=_field(task, "ID")[:10] or str(number)),
            name="" if means(_field(task, "IsNull"), "yes") else _field(task, "Name"),
            days=_days(task, day),
            notes=_field(task, "Notes"),
            active=not means(_field(task, "Active"), "no"),
            trade=trades.get(_field(task, "UID"), ""),
        )
        for number, task in enumerate(tasks, 1)
    ]
    nest(activities, [_depth(task) for task in tasks])
    title = _field(project, "Title") or re.sub(r"(?i)\.(xml|mpp)$", "", _field(project, "Name"))
    return title, Rows(activities, _link(tasks, activities, day))


def _parsed(text: str) -> Element:
    if not re.search(r"<(?:\w+:)?Project[\s>]", text[:20_000]):
        raise FileError(tr("is XML or a web page, but not a Microsoft Project schedule"))
    # Counted first, because parsing a huge file is slow.
    rows = len(re.findall(r"<(?:\w{1,20}:)?Task[\s>]", text))
    if rows > MOST_ROWS or rows - len(_NOT_STEPS.findall(text)) > MOST_STEPS + 1:
        raise too_many("steps", MOST_STEPS)
    return parse_xml(text)


def _link(tasks: list[Element], activities: list[Activity], day: float) -> int:
    """Returns how many links lead to other projects."""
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
            if means(_field(link, "CrossProject"), "yes") and uid not in known:
                unused += 1
            elif uid in known:
                activity.needs.append(_need(known[uid], link, day))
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


def _number(element: Element, name: str) -> float:
    text = _field(element, name)
    return float(text) if re.fullmatch(r"[-+]?[0-9]{1,12}(?:\.[0-9]{1,3})?", text) else 0


def _days(task: Element, day: float) -> Days | None:
    is_elapsed = _field(task, "DurationFormat") in _ELAPSED
    days = iso_days(_field(task, "Duration"), ELAPSED_MINUTES_A_DAY if is_elapsed else day)
    return 0 if days is None and means(_field(task, "Milestone"), "yes") else days


def _need(row: int, link: Element, day: float) -> Need:
    """A lag is in tenths of a minute, unless it is a percentage."""
    kind = _KINDS.get(_field(link, "Type"), LinkKind.FS)
    lag, form = _number(link, "LinkLag"), _field(link, "LagFormat")
    if form in _PERCENT:
        return Need(row, kind, share=lag / 100)
    return Need(row, kind, plain(lag / 10 / (ELAPSED_MINUTES_A_DAY if form in _ELAPSED else day)))


def _trades(project: Element) -> dict[str, str]:
    """By a task's UID, the first resource that is assigned to it."""
    resources = project.iterfind("{*}Resources/{*}Resource")
    names = {_field(resource, "UID"): _field(resource, "Name") for resource in resources}
    return {
        _field(assignment, "TaskUID"): name
        for assignment in reversed(project.findall("{*}Assignments/{*}Assignment"))
        if (name := names.get(_field(assignment, "ResourceUID")))
    }
