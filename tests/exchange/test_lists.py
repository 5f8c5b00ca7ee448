import json

import pytest

from support.commands import python, run
from tasksorter.errors import GameError
from tasksorter.exchange.dates import DateOrder, DateOrderError
from tasksorter.exchange.intake import Kind, read_file


def brief(found):
    """Each task as `text|due|x|box`, without the parts that it lacks."""
    parts = ((e.text, e.due, "x" if e.done else None, e.box) for e in found.entries)
    return ["|".join(str(part) for part in entry if part) for entry in parts]


def calendar(*todos):
    body = "".join(f"BEGIN:VTODO\r\n{todo}\r\nEND:VTODO\r\n" for todo in todos)
    return f"BEGIN:VCALENDAR\r\n{body}END:VCALENDAR\r\n"


TICKTICK = "List Name,Title,Kind,Due Date,Status,Timezone,Is All Day\n"

TABLES = {
    "tabs in UTF-16": ("TASK\tdue_date\nCafé\t46461\n".encode("utf-16"), ["Café|2027-03-15"]),
    "a sep line": ("sep=;\nTask;Done\nA, b;ja\n", ["A, b|x"]),
    "spaces before quotes": ('Due, Task\n2027-03-15, "A, ""b"", c"\n', ['A, "b", c|2027-03-15']),
    "a break in a title": ('Task,Due\n"Two\nlines",\n', ["Two lines"]),
    "details above": ("Name:,Sam\nDate:,2027-01-01\n\nTask,Done\nA,no\n", ["A"]),
    "a fence": ("```csv\nTask,Done\nA,yes\n```\n", ["A|x"]),
    "a repeated header": ("Task,Done\nA,no\nTask,Done\nB,no\n", ["A", "B"]),
    "a total": ("Task,Cost\nA,1\nTotal,1\n", ["A"]),
    "short rows": ("Task,Due\nA\nB\nC\n", ["A", "B", "C"]),
    "one column": ('Task\n"A, b"\nC, d\n', ["A, b", "C, d"]),
    "one column under a title": ("My week\n\nTask\nA\n", ["A"]),
    "no header": (
        "A,2027-03-15,yes\nB,,no\nC,2027-03-16,no\n",
        ["A|2027-03-15|x", "B", "C|2027-03-16"],
    ),
    "headings of its own": ("Mission,Frist\nA,15.03.2027\n", ["A|2027-03-15"]),
    "no known heading": (
        "Opgave,Senest\nA,2027-03-15\nB,2027-03-16\n",
        ["A|2027-03-15", "B|2027-03-16"],
    ),
    "a homework diary": ("Subject,Homework,Due\nMaths,Page 4,\n", ["Page 4"]),
    "tasks named like headings": (
        "Task,Whose\nBins,Done\nHomework,Done\n",
        ["Bins|x", "Homework|x"],
    ),
    "states under an unknown heading": ("Task,Stage\nA,Open\nB,Closed\n", ["A", "B|x"]),
    "another thing's states": ("Task,Done,Bill\nA,no,Closed\nB,yes,Pending\n", ["A", "B|x"]),
    "numbered stages": ("Task,Status\nA,1\nB,2\nC,Done\n", ["A", "B", "C|x"]),
    "a status of 1 or 0": ("Task,Status\nA,1\nB,0\n", ["A|x", "B"]),
    **{
        f"ticks under {heading}": (f"Task,{heading}\nA,yes\nB,no\n", ["A", "B"])
        for heading in ("Not done", "To be done", "Needs check", "Not archived")
    },
    "states": ("Title,Status\nA,Done\nB,Not done\nC,Cancelled\nD,10\n", ["A|x", "B", "D"]),
    "percentages": ("Task,% Complete\nA,1\nB,100\n", ["A", "B|x"]),
    "trays": ("Task,Quadrant\nA,Delegate\n", ["A|give"]),
    "an order in the heading": ("Task,Due (mm/dd/yyyy)\nA,03/04/2027\n", ["A|2027-03-04"]),
    "an order in another column": (
        "Subject,Start Date,Due Date\nA,26/2/2027,3/4/2027\n",
        ["A|2027-04-03"],
    ),
    "German Outlook": (
        "Betreff,Fällig am,Status\nA,15.3.2027,Erledigt\n".encode("cp1252"),
        ["A|2027-03-15|x"],
    ),
    "old Todoist": ("TYPE,CONTENT,PRIORITY,INDENT,DATE\ntask,A,1,1,15 Mar\nnote,B,,,\n", ["A"]),
    "Todoist's deadline": (
        "TYPE,CONTENT,DATE,DEADLINE\ntask,A,every day,2027-03-15\n",
        ["A|2027-03-15"],
    ),
    "TickTick in the east": (
        TICKTICK + "I,A,TEXT,2027-03-14T15:00:00+0000,0,Asia/Tokyo,true\n",
        ["A|2027-03-15"],
    ),
    "TickTick in an unknown zone": (
        TICKTICK + "I,A,TEXT,2027-03-14T15:00:00+0000,0,X/Y,true\n",
        ["A|2027-03-15"],
    ),
    "TickTick's notes": (TICKTICK + "I,A,NOTE,,0,,\nI,B,TEXT,,-1,,\nI,C,TEXT,,2.0,,\n", ["C|x"]),
    "Trello": (
        "Card ID,Card Name,Due Date,Archived,Due Complete\n1,A,,false,true\n2,B,,true,false\n",
        ["A|x"],
    ),
    "Asana": (
        "Task ID,Completed At,Name,Due Date,Blocked By (Dependencies)\n1,2027-01-01,A,,\n",
        ["A|x"],
    ),
    "Notion": ('Name,Date\nA,"March 1, 2027 → March 15, 2027"\n', ["A|2027-03-15"]),
    "Markdown": (
        "# Week\n\n| Task | Due |\n|---|:-:|\n| A, b | 2027-03-15 |\n",
        ["A, b|2027-03-15"],
    ),
}

LINES = {
    "commas": ("Buy milk, eggs\nRing Sam, Jo\n", ["Buy milk, eggs", "Ring Sam, Jo"]),
    "words that head columns": (
        "A\nB\nCheck name, date, status\nC\nTask\n",
        ["A", "B", "Check name, date, status", "C", "Task"],
    ),
    "bare boxes": ("[ ] A\n[x] B\n[] C\n☑ D\nE\n", ["A", "B|x", "C", "D|x", "E"]),
    "figures": (
        "1.5 kg of flour\n-5 degrees: grit\n2*3*4\n",
        ["1.5 kg of flour", "-5 degrees: grit", "2*3*4"],
    ),
    "labels": ("Shopping:\n- A\n\nWeek\n====\n- B\n", ["A", "B"]),
    "comments": ("<!-- a\n- b -->\n- A <!-- c -->\n~~~\n- d\n~~~\n", ["A"]),
    "inline markup": ("- *A* `b_*c*` [[N|d]] e_f_g &amp; \\*h\\*\n", ["A b_*c* d e_f_g & *h*"]),
    "Obsidian": (
        "- [x] A ⏫ 🔁 every week 📅 2027-03-15 ✅ 2027-03-01\n"
        "- [-] B\n- [/] C [due:: 2027-03-16]\n",
        ["A|2027-03-15|x", "C|2027-03-16"],
    ),
    "a wrapped item": ("# H\n- [ ] Take it to\n  the tip\n", ["Take it to the tip"]),
    "tray headings": ("## Do Now\n- A\n## Other\n- B\n", ["A|now", "B"]),
    "a heading over bare lines": ("# Shop\nMilk\nEggs\n", ["Milk", "Eggs"]),
    "todo.txt": (
        "X marks it\nx (A) 2027-01-02 B k:v\n(a) C mailto:a@b.c due:soon\n",
        ["X marks it", "B|x", "(a) C mailto:a@b.c"],
    ),
    "coloured for a terminal": ("\x1b[32m- [x] A\x1b[0m\n- B\n", ["A|x", "B"]),
    "split accents": ("Cafe\u0301\xa0run\x00\n\x1b[31mRed\x1b[0m\n", ["Café run", "Red"]),
}

STRUCTURED = {
    "a fold inside a character": (
        calendar("SUMMARY:é").encode().replace(b"\xc3", b"\xc3\r\n "),
        ["é"],
    ),
    "a calendar in UTF-16": (
        calendar("summary:A\r\n b\r\ncompleted:20270101T000000Z").encode("utf-16"),
        ["Ab|x"],
    ),
    "a colon in a parameter": (
        calendar('SUMMARY:A\r\nDUE;TZID="(UTC+01:00) Rome":20270315T003000'),
        ["A|2027-03-15"],
    ),
    "a start and a length": (
        calendar("SUMMARY:A\r\nDTSTART:20270313\r\nDURATION:P2D"),
        ["A|2027-03-15"],
    ),
    "vCalendar": (calendar("SUMMARY;ENCODING=QUOTED-PRINTABLE:Caf=C3=\r\n=A9"), ["Café"]),
    "Taskwarrior by lines": (
        '{"description":"A","uuid":"1"},\n{"description":"B","status":"completed"}\n',
        ["A", "B|x"],
    ),
    "one Taskwarrior task": ('{"description":"A","uuid":"1"}', ["A"]),
    "Google's API": (
        '{"kind":"tasks#tasks","items":[{"title":"A","status":"completed"}]}',
        ["A|x"],
    ),
    "Google's scheduled times": (
        '{"items":[{"items":[{"title":"A","scheduled_time":[{"current":true,"start":"2027-03-15T00:00:00Z"}]}]}]}',
        ["A|2027-03-15"],
    ),
    "Google's midnight in another zone": (
        '{"items":[{"items":[{"title":"A","due":"2027-03-14T20:00:00-04:00"}]}]}',
        ["A|2027-03-15"],
    ),
    "JSON edited by hand": ('// mine\n["A // b,]", "C",\n]', ["A // b,]", "C"]),
    "strings": ('["A", "B"]', ["A", "B"]),
    "objects": (
        '{"value":[{"Title":"A","dueDateTime":{"dateTime":"2027-03-15T00:00:00"},"status":"completed"}]}',
        ["A|2027-03-15|x"],
    ),
}

REFUSED = {
    "": "is empty",
    "Task,Due\n": "holds no tasks",
    '"Version: 7.1"\nFolder Name,' + TICKTICK: "holds no tasks",
    'Task,Due\nA,\n"B,\nC,\n': "row 3 opens a quotation mark",
    "Task,Due\nA,\nFlour, eggs,2027-03-15\n": "row 3 has more cells than the header",
    "Done,Due,Notes\nno,2027-03-15,both sides\n": "row 1 has no column of tasks",
    "Foo,Bar\nA,b\n": "row 1 has no column of tasks",
    "Task,Due\n" + "a" * 501 + ",\n": "row 2 has 501 characters, over the limit of 500",
    "A\n" + "b" * 9000: "line 2 has 9,000 characters, over the limit of 500",
    "a\n" * 5001: "limit of 5,000 tasks",
    "# H\n" + "- a\n" * 6000: "limit of 5,000 tasks (from line 5002)",
    "a\n" * 60_000: "limit of 5,000 tasks",
    "Task,Due\n" + "a,\n" * 5001: "limit of 5,000 tasks",
    "Task,Due\n" + "a,\n" * 60_000: "limit of 5,000 tasks",
    calendar(*["SUMMARY:a"] * 5001): "limit of 5,000 tasks",
    json.dumps(["a"] * 5001): "limit of 5,000 tasks",
    "a" * (10 * 2**20 + 1): "limit of 10 MB",
    calendar("SUMMARY:A", "SUMMARY:B")[:-30]: "stops before END:VCALENDAR",
    calendar(): "no to-dos",
    '{"format": 2, "tasks": []}': "newer version",
    '{"coins": 3}': "not a list of tasks",
    '[{"description":"A","uuid":"1"},\n': "not valid JSON",
    "PK\x03\x04": "is an archive",
    "<!DOCTYPE html><html>": "web page",
    "".join(map(chr, range(1, 128))): "not a text file",
}


@pytest.mark.parametrize("name", TABLES)
def test_a_table_reads_rightly(name, saved):
    content, tasks = TABLES[name]
    assert brief(read_file(saved(content))) == tasks


@pytest.mark.parametrize("suffix", [".txt", ".csv"])
@pytest.mark.parametrize("name", [*LINES, *STRUCTURED])
def test_the_format_is_told_from_the_content(name, suffix, saved):
    content, tasks = (LINES | STRUCTURED)[name]
    assert brief(read_file(saved(content, f"list{suffix}"))) == tasks


@pytest.mark.parametrize("content", REFUSED, ids=REFUSED.values())
def test_a_refusal_names_its_cause_and_changes_nothing(content, saved, home):
    assert REFUSED[content] in run("list", "import", saved(content)).refusal()
    assert not list(home.iterdir())


def test_what_is_left_out_is_counted(saved):
    found = read_file(saved("Task,Status,Due\nA,deleted,\nB,Deleted,\nC,archived,\nD,,soon\n"))
    assert found.notes == (
        "Left out 2 deleted tasks, 1 archived task.",
        "No due date for 1 task: 'soon' in row 5 is not a full date.",
    )


def test_a_date_with_no_task_is_counted_and_outlooks_none_is_not(saved):
    found = read_file(saved("Subject,Due Date\nA,None\nB,1/1/4501\n,2027-03-15\n"))
    assert found.notes == ("Left out 1 untitled row.",)


def test_a_column_that_proves_both_orders_is_asked_about(saved):
    path = saved("Task,Due\nA,26/3/2027\nB,3/26/2027\nC,3/4/2027\n")
    with pytest.raises(DateOrderError, match=r"row 4: .* could be 3 April or 4 March"):
        read_file(path)
    found = read_file(path, Kind.LIST, DateOrder.MONTH_FIRST)
    assert brief(found) == ["A|2027-03-26", "B|2027-03-26", "C|2027-03-04"]


@pytest.mark.parametrize(
    ("dates", "told"), [("3/4/2027\nB,26/4/2027", DateOrder.MONTH_FIRST), ("3.4.2027", None)]
)
def test_an_order_that_was_not_asked_for_is_noted(dates, told, saved):
    found = read_file(saved(f"Task,Due\nA,{dates}\n"), order=told)
    assert brief(found)[0] == "A|2027-04-03"
    assert "day" in found.notes[0]


def test_a_folder_is_refused(tmp_path):
    with pytest.raises(GameError, match="cannot be read"):
        read_file(tmp_path)


def test_stamps_fall_on_the_local_day_and_plain_dates_never_shift(saved):
    files = [
        saved('[{"description":"A","uuid":"1","due":"20270316T030000Z"}]', "a"),
        saved(calendar("SUMMARY:B\r\nDUE:20270316T030000Z", "SUMMARY:C\r\nDUE:20270315"), "b"),
        saved('{"items":[{"items":[{"title":"D","due":"2027-03-15T00:00:00Z"}]}]}', "c"),
        saved('{"lists":[],"cards":[{"name":"E","due":"2027-03-16T00:00:00.000Z"}]}', "d"),
    ]
    script = (
        "import sys, pathlib; from tasksorter.exchange.intake import read_file;"
        "print(*(e.due for f in sys.argv[1:] for e in read_file(pathlib.Path(f)).entries))"
    )
    assert python("-c", script, *files, TZ="PST8").out.split() == ["2027-03-15"] * 5


@pytest.mark.parametrize(
    ("name", "content", "note"),
    [
        ("a.csv", "Task,Completion date\nPrune,2027-03-15\n", "the task is done"),
        ("a.md", "- TODO Prune\n- TODO Weed\n- Buy eggs\n", "Left out 1 note."),
    ],
)
def test_a_reading_that_could_be_wrong_is_remarked_on(saved, name, content, note):
    assert note in " ".join(read_file(saved(content, name)).notes)
