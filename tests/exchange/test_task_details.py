"""Outlines, and the times, repeats and ids that each format gives its tasks."""

import json

import pytest

from support.commands import python, run
from tasksorter.exchange.intake import read_file

UUID = "5f1c2d3e-0a4b-4c5d-8e6f-7a8b9c0d1e2f"
MONDAYS = {"pattern": {"type": "weekly", "interval": 2, "daysOfWeek": ["monday"]}}

# A file's name, its content, and each task as `text|due|time|repeat|source|planned|x`.
FILES = {
    "keywords.org": (
        "#+TODO: IDEA(i) | SENT CANCELLED\n* Plans\n"
        "** IDEA [#A] Read [[https://a.b][the *guide*]] [1/2] :home:\n"
        f"   DEADLINE: <2027-03-15 Mon 09:30 +2w -1d> SCHEDULED: <2027-03-12 Fri>\n   :ID: {UUID}\n"
        "   - [X] Find it\n   - a note\n** SENT Post it\n** CANCELLED Fax it\n"
        "#+BEGIN_SRC\n- [ ] code\n#+END_SRC\n",
        [
            f"Read the guide|2027-03-15|09:30:00|FREQ=WEEKLY;INTERVAL=2|{UUID}|2027-03-12",
            "Find it|x",
            "Post it|x",
        ],
    ),
    "plain.org": ("* Garden\n** Prune\n** Weed\n* Post\n", ["Prune", "Weed", "Post"]),
    "logseq.md": (
        "- TODO Prune\n  DEADLINE: <2027-03-15 Mon>\n- a thought\n- DONE Weed\n",
        ["Prune|2027-03-15", "Weed|x"],
    ),
    "taskpaper.txt": (
        "Home: @done\n\t- Weed\nWork:\n\t- Ask @sam today @due(2027-03-15 5pm) @flagged\n"
        "\t\tA note\n\t- Fax @cancelled\n"
        "\t- Mail jo@done.org @repeat-rule(FREQ=DAILY) @due(2027-03-16)\n",
        ["Weed|x", "Ask @sam today|2027-03-15|17:00:00", "Mail jo@done.org|2027-03-16|FREQ=DAILY"],
    ),
    "obsidian.md": (
        "- [ ] Bins 🆔 k3v9qa ⛔ a1,b2 🔁 every week ⏳ 2027-03-14 📅 2027-03-15 ⏰ 07:30 ^c0ffee\n"
        "- [b] Pay (due:: 2027-03-16) [repeat:: every month]\n- [ ] Call @{2027-03-17} @@{10:00}\n"
        "- [ ] Work out 2 ^ 10 ⛔ no calculators\n",
        [
            "Bins|2027-03-15|07:30:00|FREQ=WEEKLY|obsidian:k3v9qa|2027-03-14",
            "Pay|2027-03-16|FREQ=MONTHLY",
            "Call|2027-03-17|10:00:00",
            "Work out 2 ^ 10 ⛔ no calculators",
        ],
    ),
    "todo.txt": ("(A) Bins due:2027-03-15 rec:+2w\n", ["Bins|2027-03-15|FREQ=WEEKLY;INTERVAL=2"]),
    "todoist.csv": (
        "TYPE,CONTENT,PRIORITY,DATE\ntask,Gym,1,every Tuesday\ntask,Vet,1,15 Mar 2027 14:00\n",
        ["Gym|FREQ=WEEKLY;BYDAY=TU", "Vet|2027-03-15|14:00:00"],
    ),
    "todoist-times.csv": (
        "TYPE,CONTENT,DATE\ntask,Gym,every Tuesday at 9\ntask,Pills,every! day 18:30\n",
        ["Gym|09:00:00|FREQ=WEEKLY;BYDAY=TU", "Pills|18:30:00|FREQ=DAILY"],
    ),
    "timed-repeat.md": ("- [ ] Pills 🔁 every day at 18:30\n", ["Pills|18:30:00|FREQ=DAILY"]),
    "sheet.csv": (
        f"ID,Task,Due,Time,Repeats\n1,Bins,2027-03-15,7:30 pm,Fortnightly\n{UUID},Vet,,9:00,No\n",
        ["Bins|2027-03-15|19:30:00|FREQ=WEEKLY;INTERVAL=2", f"Vet|{UUID}"],
    ),
    "time-needed.csv": ("Task,Due,Time\nBins,2027-03-15 00:00,10 min\n", ["Bins|2027-03-15"]),
    "jira.csv": ("Summary,Issue key,Issue id\nResize it,WEB-1,10001\n", ["Resize it|WEB-1"]),
    "ticktick.csv": (
        "List Name,Title,Due Date,Repeat,Timezone,Is All Day\n"
        "I,Vet,2027-03-15T05:00:00+0000,RRULE:FREQ=DAILY;INTERVAL=1,Asia/Tokyo,false\n",
        ["Vet|2027-03-15|14:00:00|FREQ=DAILY"],
    ),
    "keep.json": (
        [{"title": "Shop", "textContent": "Milk\n☑ Eggs"}, {"title": "Ring Jo", "textContent": ""}],
        ["Milk", "Eggs|x", "Ring Jo"],
    ),
    "to-do.json": (
        {
            "value": [
                {
                    "displayName": "Home",
                    "tasks": [
                        {
                            "id": "AQMk",
                            "title": "Bins",
                            "recurrence": MONDAYS,
                            "dueDateTime": {
                                "dateTime": "2027-03-15T05:00:00.0000000",
                                "timeZone": "UTC",
                            },
                        }
                    ],
                }
            ]
        },
        ["Bins|2027-03-15|FREQ=WEEKLY;INTERVAL=2;BYDAY=MO|microsoft:AQMk"],
    ),
    "todoist.json": (
        [
            {
                "id": "6X7rM8997g3RQmvh",
                "content": "Gym",
                "description": "",
                "checked": False,
                "due": {"date": "2027-03-16T18:00:00", "string": "every Tuesday at 6pm"},
            }
        ],
        ["Gym|2027-03-16|18:00:00|FREQ=WEEKLY;BYDAY=TU|6X7rM8997g3RQmvh"],
    ),
    "vikunja.json": (
        [
            {
                "id": 3,
                "title": "Bins",
                "done": False,
                "done_at": "0001-01-01T00:00:00Z",
                "due_date": "2027-03-15T00:00:00Z",
                "repeat_after": 172800,
            }
        ],
        ["Bins|2027-03-15|FREQ=DAILY;INTERVAL=2|vikunja:3"],
    ),
    "half-a-character.json": ({"lists": [], "cards": [{"id": "\ud800", "name": "Fax"}]}, ["Fax"]),
    "groups.json": (
        {"Home": [{"taskName": "Bins", "isDone": True}], "Work": [{"taskName": "Fax"}]},
        ["Bins|x", "Fax"],
    ),
}


@pytest.mark.parametrize("name", FILES)
def test_a_task_keeps_what_its_format_says_of_it(name, saved):
    content, tasks = FILES[name]
    found = read_file(saved(content if isinstance(content, str) else json.dumps(content), name))
    parts = (
        (e.text, e.due, e.time, e.repeat, e.source, e.planned, "x" * e.done) for e in found.entries
    )
    assert ["|".join(str(part) for part in entry if part) for entry in parts] == tasks


def test_an_instant_is_a_local_time_and_to_dos_midnight_is_a_day(saved):
    due = {"dateTime": "2027-03-14T11:00:00", "timeZone": "UTC"}
    files = [
        saved(json.dumps([{"description": "A", "uuid": UUID, "due": "20270314T203000Z"}]), "a"),
        saved('{"lists":[],"cards":[{"name":"B","due":"2027-03-14T20:30:00.000Z"}]}', "b"),
        saved('[{"name":"C","due_date":"1805056200000"}]', "c"),
        saved(json.dumps([{"title": "D", "dueDateTime": due}]), "d"),
    ]
    script = (
        "import sys, pathlib; from tasksorter.exchange.intake import read_file;"
        "[print(e.due, e.time) for f in sys.argv[1:] for e in read_file(pathlib.Path(f)).entries]"
    )
    lines = python("-c", script, *files, TZ="NZD-13").out.splitlines()
    assert lines == ["2027-03-15 09:30:00"] * 3 + ["2027-03-15 None"]


def test_a_repeat_with_no_date_keeps_its_time_in_the_list(saved):
    for _ in range(2):
        run("list", "import", saved("TYPE,CONTENT,DATE\ntask,Gym,every Tuesday at 9\n"))
    [task] = run("list", "show", "--json").json["tasks"]
    assert (task["due"], task["time"]) == (None, "09:00")
