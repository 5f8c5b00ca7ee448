"""A schedule exported by Primavera P6 (.xer): tables of tab-separated records, timed in hours."""

import io
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import TypeAlias

from tasksorter.content.limits import too_many
from tasksorter.content.own_jobs import MOST_LINKS, MOST_STEPS
from tasksorter.errors import FileError, GameError
from tasksorter.exchange.schedules.durations import MINUTES_A_DAY, number_in, rounded_days
from tasksorter.exchange.schedules.rows import MOST_ROWS, Activity, Need, Rows, positions_by_id
from tasksorter.exchange.words import quoted, tidy
from tasksorter.language import message, tr, tr_n
from tasksorter.rules.relay.jobs import Days, LinkKind

Record: TypeAlias = defaultdict[str, str]
Tables: TypeAlias = Mapping[str, list[Record]]

_MOST_RECORDS = 50_000
_MOST_LINES = 500_000
_MOST_FIELDS = 200
_TABLES = ("PROJECT", "PROJWBS", "CALENDAR", "RSRC", "TASKRSRC", "TASK", "TASKPRED")
_SPANS = ("TT_LOE", "TT_WBS")  # they take their dates from other activities, and hold none back
_MILESTONES = ("TT_Mile", "TT_FinMile")
_KINDS = {f"PR_{kind}": kind for kind in LinkKind}


def read_xer(text: str) -> Rows:
    tables = _tables(text)
    baselines = {one["proj_id"] for one in tables["PROJECT"] if one["orig_proj_id"]}
    current = [task for task in tables["TASK"] if task["proj_id"] not in baselines]
    current = current or tables["TASK"]
    tasks = [task for task in current if task["task_type"] not in _SPANS]
    hours = {one["clndr_id"]: number_in(one["day_hr_cnt"]) or 0 for one in tables["CALENDAR"]}
    days = [h if (h := hours.get(t["clndr_id"], 0)) > 0 else MINUTES_A_DAY / 60 for t in tasks]
    names = {one["rsrc_id"]: one["rsrc_name"] for one in tables["RSRC"]}
    trades = {one["task_id"]: names.get(one["rsrc_id"], "") for one in tables["TASKRSRC"][::-1]}
    activities = [
        Activity(
            where=tr("task {number}", number=(task["task_code"] or task["task_id"])[:40]),
            name=tidy(task["task_name"] or task["task_code"]),
            days=_days(task, day),
            trade=tidy(trades.get(task["task_id"], "")),
        )
        for task, day in zip(tasks, days, strict=True)
    ]
    known = positions_by_id([task["task_id"] for task in tasks], activities)
    every, outside = {task["task_id"] for task in tables["TASK"]}, 0
    for link in tables["TASKPRED"]:
        earlier, later = link["pred_task_id"], link["task_id"]
        if earlier in known and later in known:
            row, activity = known[earlier], activities[known[later]]
            if not (kind := _KINDS.get(link["pred_type"][:5] or "PR_FS")):
                refusal = message("{where} has a link to {name} that cannot be read")
                name = quoted(activities[row].name)
                raise GameError(tr(refusal, where=activity.described, name=name))
            lag = (number_in(link["lag_hr_cnt"]) or 0) / days[row]
            activity.needs.append(Need(row, kind, rounded_days(lag)))
        else:
            outside += not every.issuperset((earlier, later))
    projects = {task["proj_id"] for task in tasks}
    tops = [one for one in tables["PROJWBS"] if one["proj_node_flag"] == "Y"]
    titles = [one["wbs_name"] for one in tops if {one["proj_id"]} == projects]
    notes = _notes(text, len(current) - len(tasks), len(projects))
    return Rows(
        activities, message("Primavera XER"), tidy("".join(titles[:1])), outside, tuple(notes)
    )


def _tables(text: str) -> Tables:
    if text.count("\n") > _MOST_LINES:
        raise too_many("parts", _MOST_LINES)
    tables: Tables = {name: [] for name in _TABLES}
    limits = {
        "TASK": ("steps", MOST_ROWS, MOST_STEPS),
        "TASKPRED": ("links", MOST_LINKS, MOST_LINKS),
    }
    name, fields = "", list[str]()
    for line in io.StringIO(text):
        mark, *cells = (cell.strip() for cell in line.split("\t", _MOST_FIELDS))
        if mark == "%T":
            name, fields = "".join(cells), []
        elif mark == "%F":
            fields = cells
        elif mark == "%R" and name in tables:
            values = (cell.replace('""', '"') for cell in cells)
            tables[name].append(defaultdict(str, zip(fields, values, strict=False)))
            things, most, said = limits.get(name, ("parts", _MOST_RECORDS, _MOST_RECORDS))
            if len(tables[name]) > most:
                raise too_many(things, said)
        elif name in limits and mark not in ("", "%E"):
            refusal = message("has a damaged line in its {table} table: {line}")
            raise FileError(tr(refusal, table=name, line=quoted(line)))
    return tables


def _days(task: Record, hours_a_day: float) -> Days | None:
    if task["task_type"] in _MILESTONES:
        return 0
    hours = number_in(task["target_drtn_hr_cnt"] or task["remain_drtn_hr_cnt"])
    return None if hours is None or hours < 0 else rounded_days(hours / hours_a_day)


def _notes(text: str, spans: int, projects: int) -> Iterator[str]:
    if "\n%E" not in text:
        yield tr("The file has no end mark, so it may be cut short and lack steps or links.")
    if spans:
        yield tr_n(
            "Left out {count} level-of-effort or WBS summary activity, with its links.",
            "Left out {count} level-of-effort or WBS summary activities, with their links.",
            spans,
        )
    if projects > 1:
        yield tr("Its {projects} projects are read as one job.", projects=projects)
