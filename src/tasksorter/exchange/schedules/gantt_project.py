"""A schedule saved by GanttProject (.gan)."""

import re
from collections import defaultdict
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from tasksorter.content.limits import too_many
from tasksorter.content.own_jobs import MOST_LINKS, MOST_STEPS
from tasksorter.errors import FileError, GameError
from tasksorter.exchange.schedules.durations import number_in, rounded_days
from tasksorter.exchange.schedules.rows import MOST_ROWS, Activity, Need, Rows, positions_by_id
from tasksorter.exchange.words import quoted, tidy
from tasksorter.exchange.xml_tree import parse_xml
from tasksorter.language import message, tr
from tasksorter.rules.relay.jobs import Days, LinkKind

_KINDS = {"1": LinkKind.SS, "2": LinkKind.FS, "3": LinkKind.FF, "4": LinkKind.SF}


def is_gantt_project(text: str) -> bool:
    return bool(re.search(r"<project[\s>]", text[:20_000]) and re.search(r"<tasks[\s/>]", text))


def read_gantt_project(text: str) -> Rows:
    if len(re.findall(r"<task\s", text)) > MOST_ROWS:
        raise too_many("steps", MOST_STEPS)
    if text.count("<depend") > MOST_LINKS:
        raise too_many("links", MOST_LINKS)
    project = parse_xml(text)
    if project.find(".//task[@work]") is not None or project.find(".//predecessor") is not None:
        raise FileError(tr("is a GNOME Planner file; export it as Microsoft Project XML"))
    tasks = [found for top in project.iterfind("tasks") for found in _tasks_in(top)]
    places, trades = {task: index for index, (task, _) in enumerate(tasks)}, _trades(project)
    activities = [
        Activity(
            where=tr("task {number}", number=task.get("id", "")[:10]),
            name=tidy(task.get("name", "")),
            days=_days(task),
            notes=tidy(task.findtext("notes", "")),
            parent=places.get(holder),
            trade=trades.get(task.get("id"), ""),
        )
        for task, holder in tasks
    ]
    known = positions_by_id([task.get("id", "") for task in places], activities)
    for task, index in places.items():
        for link in task.iterfind("depend"):  # it names the task that comes after
            later, kind = link.get("id", ""), _KINDS.get(link.get("type", "2"))
            if later not in known or not kind:
                refusal = message("{where} has a link to {name} that cannot be read")
                raise GameError(tr(refusal, where=activities[index].described, name=quoted(later)))
            lag = rounded_days(number_in(link.get("difference", "")) or 0)
            activities[known[later]].needs.append(Need(index, kind, lag))
    _from_last_steps(activities)
    return Rows(activities, message("GanttProject"), tidy(project.get("name", "")))


def _from_last_steps(activities: list[Activity]) -> None:
    """A link from a summary's finish comes from those of its rows that no other of them follows."""
    inside, followed = defaultdict(list), set[int]()
    for index, row in enumerate(activities):
        inside[row.parent].append(index)
        for need in row.needs:
            if need.kind is LinkKind.FS and need.lag >= 0 and need.row != index:
                followed |= {need.row} if activities[need.row].parent == row.parent else set()
    last = {row: [n for n in rows if n not in followed] for row, rows in inside.items()}
    if sum(len(last.get(need.row, ())) for row in activities for need in row.needs) > MOST_LINKS:
        raise too_many("links", MOST_LINKS)
    for row in activities:
        row.needs = [
            need._replace(row=earlier)
            for need in row.needs
            for earlier in (need.from_finish and last.get(need.row)) or [need.row]
        ]


def _tasks_in(holder: Element) -> Iterator[tuple[Element, Element]]:
    """Each task at any depth, with the element that holds it."""
    for task in holder.iterfind("task"):
        yield task, holder
        yield from _tasks_in(task)


def _days(task: Element) -> Days | None:
    days = 0 if task.get("meeting") == "true" else number_in(task.get("duration", ""))
    return None if days is None or days < 0 else rounded_days(days)


def _trades(project: Element) -> dict[str | None, str]:
    """By a task's id, the first resource that is allocated to it."""
    names = {one.get("id"): one.get("name", "") for one in project.iterfind("resources/resource")}
    return {
        allocation.get("task-id"): tidy(names.get(allocation.get("resource-id"), ""))
        for allocation in reversed(project.findall("allocations/allocation"))
    }
