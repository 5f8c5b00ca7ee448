"""A schedule saved as Microsoft Project XML."""

import re
from dataclasses import dataclass
from pathlib import PureWindowsPath
from xml.etree.ElementTree import Element

from tasksorter.content.limits import too_many
from tasksorter.content.own_jobs import MOST_STEPS
from tasksorter.errors import FileError, GameError
from tasksorter.exchange.schedules.durations import (
    ELAPSED_MINUTES_A_DAY,
    MINUTES_A_DAY,
    iso_days,
    number_in,
    rounded_days,
)
from tasksorter.exchange.schedules.references import key_of
from tasksorter.exchange.schedules.rows import (
    MOST_ROWS,
    Activity,
    Need,
    Rows,
    parents_by_depth,
    positions_by_id,
)
from tasksorter.exchange.words import means, quoted, tidy
from tasksorter.exchange.xml_tree import parse_xml
from tasksorter.language import message, tr
from tasksorter.rules.relay.jobs import LinkKind

_PROJECT_ROW = "0"
_NOT_STEPS = re.compile(r"(?:Summary|IsNull)>\s*(?:1|true)|Active>\s*(?:0|false)")
_KINDS = {"0": LinkKind.FF, "2": LinkKind.SF, "3": LinkKind.SS}
# The numbers of a DurationFormat or a LagFormat. An estimate adds 32.
_ELAPSED = frozenset(("4", "6", "8", "10", "12", "36", "38", "40", "42", "44"))
_PERCENT = frozenset(("19", "20", "51", "52"))


@dataclass(frozen=True)
class _Project:
    """The file's own project, or one inserted in it. Each numbers its tasks afresh."""

    file: str  # the name by which other projects link to it
    day: float  # its working minutes a day
    tasks: dict[int, Element]  # by position among all the rows
    known: dict[str, int]  # those positions, by UID


def read_project(text: str) -> Rows:
    root, activities, projects = _parsed(text), list[Activity](), list[_Project]()
    _add_project(root, None, _field(root, "Name"), MINUTES_A_DAY, activities, projects)
    outside = _add_links(projects, activities)
    summaries = {activity.parent for activity in activities}
    note = message("The subproject in {row} is kept in another file, so it is one step here.")
    notes = [
        tr(note, row=activities[index].described)
        for project in projects
        for index, task in project.tasks.items()
        if _is_set(task, "IsSubproject") and index not in summaries
    ]
    title = _field(root, "Title") or re.sub(r"(?i)\.(xml|mpp)$", "", _field(root, "Name"))
    return Rows(activities, message("Microsoft Project XML"), title, outside, notes[:3])


def _add_project(
    project: Element,
    holder: int | None,
    file: str,
    day: float,
    activities: list[Activity],
    projects: list[_Project],
) -> None:
    """Adds a project's rows under the row `holder`, each followed by any project inserted in it."""
    day = max(0, _number(project, "MinutesPerDay")) or day
    elements = project.findall("{*}Tasks/{*}Task")
    tasks = [task for task in elements if key_of(_field(task, "UID")) != _PROJECT_ROW]
    trades = _trades(project)
    own = [_activity(task, number, day, trades) for number, task in enumerate(tasks, 1)]
    parents, places = parents_by_depth(own, [_depth(task) for task in tasks]), list[int]()
    for task, activity, parent in zip(tasks, own, parents, strict=True):
        activity.parent = holder if parent is None else places[parent]
        places.append(len(activities))
        activities.append(activity)
        if (inserted := task.find("{*}Project")) is not None:
            name = _field(task, "SubprojectName") or _field(inserted, "Name")
            _add_project(inserted, places[-1], name, day, activities, projects)
    uids = positions_by_id([key_of(_field(task, "UID")) for task in tasks], own)
    known = {uid: places[index] for uid, index in uids.items()}
    projects.append(_Project(_stem(file), day, dict(zip(places, tasks, strict=True)), known))


def _activity(task: Element, number: int, day: float, trades: dict[str, str]) -> Activity:
    """A row with no name holds no others, so a summary that has none is called by its number."""
    where = tr("task {number}", number=_field(task, "ID")[:10] or str(number))
    name = _field(task, "Name") or (where if _is_set(task, "Summary") else "")
    is_elapsed = _field(task, "DurationFormat") in _ELAPSED
    days = iso_days(_field(task, "Duration"), ELAPSED_MINUTES_A_DAY if is_elapsed else day)
    return Activity(
        where=where,
        name="" if _is_set(task, "IsNull") else name,
        days=0 if days is None and _is_set(task, "Milestone") else days,
        elapsed=is_elapsed,
        notes=_field(task, "Notes"),
        active=not means(_field(task, "Active"), "no"),
        trade=trades.get(_field(task, "UID"), ""),
    )


def _parsed(text: str) -> Element:
    if not re.search(r"<(?:\w+:)?Project[\s>]", text[:20_000]):
        raise FileError(tr("is XML or a web page, but not a Microsoft Project schedule"))
    # Counted first, because parsing a huge file is slow.
    rows = len(re.findall(r"<(?:\w{1,20}:)?Task[\s>]", text))
    if rows > MOST_ROWS or rows - len(_NOT_STEPS.findall(text)) > MOST_STEPS + 1:
        raise too_many("steps", MOST_STEPS)
    return parse_xml(text)


def _add_links(projects: list[_Project], activities: list[Activity]) -> int:
    """Gives each row its needs. Returns how many links lead to projects not in the file."""
    by_file = {
        (project.file, _field(task, "ID")): index
        for project in projects
        for index, task in project.tasks.items()
    }
    outside = 0
    for project in projects:
        for index, task in project.tasks.items():
            for link in task.iterfind("{*}PredecessorLink"):
                uid = key_of(_field(link, "PredecessorUID"))
                row = project.known.get(uid)
                if _is_set(link, "CrossProject"):
                    row = _linked_across(link, row, project, by_file, activities)
                    outside += row is None
                elif row is None and uid not in ("", _PROJECT_ROW):
                    text = message(
                        "{where} is linked to UID {uid}, which is no task of the schedule"
                    )
                    raise GameError(tr(text, where=activities[index].described, uid=quoted(uid)))
                if row is not None:
                    activities[index].needs.append(_need(row, link, project.day))
    return outside


def _linked_across(
    link: Element,
    row: int | None,
    project: _Project,
    by_file: dict[tuple[str, str], int],
    activities: list[Activity],
) -> int | None:
    """The row that a link from another project comes from, or None if it is not in this file.

    The link names a file and a task's ID. `row`, which has the link's UID, may be Project's local
    copy of that task. The copy is blanked if the real task is here, and otherwise serves for it.
    """
    file, _, number = _field(link, "CrossProjectName").rpartition("\\")
    if not file:
        return row
    real = by_file.get((_stem(file), number))
    if row is None or not _is_set(project.tasks[row], "ExternalTask"):
        return real
    if real is None:
        return row
    activities[row].name = ""
    return real


def _stem(file: str) -> str:
    return PureWindowsPath(file[-200:]).stem.casefold()


def _field(element: Element, name: str) -> str:
    namespace = element.tag[: element.tag.find("}") + 1]
    return tidy(element.findtext(namespace + name) or "")


def _is_set(element: Element, name: str) -> bool:
    return means(_field(element, name), "yes")


def _depth(task: Element) -> int:
    level = _field(task, "OutlineLevel")
    if re.fullmatch(r"[0-9]{1,3}", level):
        return int(level)
    return (_field(task, "OutlineNumber") or _field(task, "WBS")).count(".") + 1


def _number(element: Element, name: str) -> float:
    return number_in(_field(element, name)) or 0


def _need(row: int, link: Element, day: float) -> Need:
    """A lag is in tenths of a minute, unless it is a percentage."""
    kind = _KINDS.get(_field(link, "Type"), LinkKind.FS)
    lag, form = _number(link, "LinkLag"), _field(link, "LagFormat")
    if form in _PERCENT:
        return Need(row, kind, share=lag / 100)
    minutes = ELAPSED_MINUTES_A_DAY if form in _ELAPSED else day
    return Need(row, kind, rounded_days(lag / 10 / minutes), elapsed=bool(lag) and form in _ELAPSED)


def _trades(project: Element) -> dict[str, str]:
    """By a task's UID, the first resource that is assigned to it."""
    resources = project.iterfind("{*}Resources/{*}Resource")
    names = {_field(resource, "UID"): _field(resource, "Name") for resource in resources}
    return {
        _field(assignment, "TaskUID"): name
        for assignment in reversed(project.findall("{*}Assignments/{*}Assignment"))
        if (name := names.get(_field(assignment, "ResourceUID")))
    }
