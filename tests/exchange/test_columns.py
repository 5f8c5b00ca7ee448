"""Columns are chosen by their words and their cells, and the player has the last word."""

import pytest

from support.commands import run
from tasksorter.content.examples import EXAMPLE_PACK, EXAMPLE_SCHEDULE
from tasksorter.errors import GameError
from tasksorter.exchange.intake import Kind, read_as, read_file
from tasksorter.exchange.packs import card_rows
from tasksorter.exchange.source import source_from
from tasksorter.exchange.words import says, tray_named

# A header, and the headings that should be taken for the text, the due date and being done.
HEADERS = [
    ("No.,Work required,Date raised,Target date,Complete?", "Work required|Target date|Complete?"),
    (
        "Ref,Action to be taken,Date set,Date due back,Task done",
        "Action to be taken|Date due back|Task done",
    ),
    ("Task #,Task details,Start,Deadline (UK),✅ Done", "Task details|Deadline (UK)|✅ Done"),
    (
        "Nº,Nombre de la tarea,Fecha de inicio,Fecha de entrega,¿Hecha?",
        "Nombre de la tarea|Fecha de entrega|¿Hecha?",
    ),
    (
        "Item,What needs doing,Date added,By when?,Finished Y/N",
        "What needs doing|By when?|Finished Y/N",
    ),
    ("taskId,taskName,createdAt,dueDate,isDone", "taskName|dueDate|isDone"),
    ("Title,Description,Last edited time,Exam date,Ticked off", "Description|Exam date|Ticked off"),
]
BODY = "\n1,Oil the gate,2027-01-05,2027-03-15,yes\n2,Lag the pipes,2027-01-06,2027-03-16,no\n"

LISTS = {
    "a diary with no word for homework": (
        "Subject,Description,Due\nMaths,Page 4,\nHistory,Canal essay,\n",
        ["Page 4", "Canal essay"],
    ),
    "a subject beside a longer heading": (
        "Subject,Assignment title\nOptics,Lens worksheet\nWaves,Ripple tank\n",
        ["Lens worksheet", "Ripple tank"],
    ),
    "a rota that repeats its chores": (
        "Name,Chore\nSam,Hoover\nJo,Hoover\nAl,Hoover\n",
        ["Hoover"] * 3,
    ),
    "a shopping list": ("Item,Description\nMilk,Two pints\nEggs,Free range\n", ["Milk", "Eggs"]),
    "an owner before the work": (
        "Task owner,Next move,Due\nSam,Oil the gate,\nJo,Lag the pipes,\n",
        ["Oil the gate", "Lag the pipes"],
    ),
    "codes under a good heading": (
        "Task,Summary\nWEB-1,Oil the gate\nWEB-2,Lag the pipes\n",
        ["Oil the gate", "Lag the pipes"],
    ),
    "no header, and a state that is a heading": (
        "Oil the gate,Done\nLag the pipes,Not started\nBuy stamps,Done\n",
        ["Oil the gate", "Lag the pipes", "Buy stamps"],
    ),
    "no header, under a title": (
        "My week,,\n,,\n1,Oil the gate,2027-03-15\n2,Lag the pipes,2027-03-16\n",
        ["Oil the gate", "Lag the pipes"],
    ),
    "a second table": (
        "Task,Due\nOil the gate,\n,\nContacts,\nName,Role,Notes\nSam,Chair,\n",
        ["Oil the gate"],
    ),
    "a header under each week": (
        "Task,Due\nOil the gate,\n,\nWeek 2,\nTask,Due\nLag the pipes,\n",
        ["Oil the gate", "Lag the pipes"],
    ),
    "speech in a bare cell": (
        'Task,Due\n"Emma" chapter 2,\n"Sing, then bow",\n',
        ['"Emma" chapter 2', "Sing, then bow"],
    ),
    "an open quote between tabs": ('Task\tDue\n"Emma\t\nLag pipes\t\n', ['"Emma', "Lag pipes"]),
}

PACKS = {
    "lettered options": "Question,A,B,C,D,Answer,Why\n{},Drop,Do Later,Do Now,Give Away,C,{}\n",
    "options in another order on each row": (
        "Question - max 120 characters,Answer 1 - max 75,Answer 2 - max 75,Time limit,"
        "Correct answer(s) - choose at least one,Feedback\n{},Drop,Do Now,20,2,{}\n"
    ),
    "options out of order": "Question,Option 2,Option 1,Answer,Why\n{},Drop,Do Now,1.0,{}\n",
    "a column for each quality": "Scenario,Is it urgent?,Important,Reason\n{},Yes,High,{}\n",
    "Spanish": "Nº;Situación;Cuadrante correcto;¿Por qué?\n1;{};Urgente e importante;{}\n",
    "unknown headings": "Opgave,Felt,Grund\n{},Do Now,{}\n",
    "no header": "{},Q1 - Do first,{}\n",
    "Anki with its own columns": (
        "#separator:tab\n#html:true\n#notetype column:1\n#deck column:2\n#tags column:5\n"
        "Basic note\tYear 8\t<b>{}</b>\tDo Now<br>{}\t\n"
    ),
    "the back of a flash card": "Front\tBack\n{}\tDo Now: {}\n",
}


def read(text, kind=Kind.LIST):
    source = source_from("file.csv", text.encode())
    return read_as(kind, source), source.reading.columns


@pytest.mark.parametrize(("header", "taken"), HEADERS)
def test_headings_are_understood_by_their_words(header, taken):
    found, columns = read(header + BODY)
    assert "|".join(str(columns[name]) for name in ("text", "due", "done")) == taken
    assert found.notes == (f"Not used, though it looks like dates: '{header.split(',')[2]}'.",)


@pytest.mark.parametrize("name", LISTS)
def test_the_tasks_are_found_by_their_cells(name):
    text, tasks = LISTS[name]
    assert [entry.text for entry in read(text)[0].entries] == tasks


@pytest.mark.parametrize("name", PACKS)
def test_a_card_is_found_in_any_layout(name, saved):
    [card] = read_file(saved(PACKS[name].format("Pan on fire", "It is yours."))).pack.cards
    assert (card.text, card.box, card.why) == ("Pan on fire", "now", "It is yours.")


def test_ticks_under_an_unknown_heading_are_named_and_not_taken():
    found, _ = read("Task,Paid,Senest\nOil the gate,yes,2027-03-15\n")
    assert (found.entries[0].done, str(found.entries[0].due)) == (False, "2027-03-15")
    assert found.notes == (
        "Judging by its cells, 'Senest' was taken for: Due.",
        "Not used, though it looks like ticks: 'Paid'.",
    )


@pytest.mark.parametrize(
    ("heading", "cells", "done"),
    [
        ("Progress", ("100", "1"), [True, False]),
        ("Progress", ("1", "0.5"), [True, False]),
        ("Date done", ("2027-03-01", ""), [True, False]),
        ("Check-in date", ("2027-03-01", ""), [False, False]),
        ("Completed by", ("Sam", "Jo"), [False, False]),
    ],
)
def test_being_done_needs_both_the_heading_and_the_cells(heading, cells, done):
    found, _ = read("Task,{}\nOil the gate,{}\nLag the pipes,{}\n".format(heading, *cells))
    assert [entry.done for entry in found.entries] == done


@pytest.mark.parametrize(
    ("text", "kind", "words"),
    [
        ("Item,Due\n1,2027-03-15\n2,2027-03-16\n", Kind.LIST, "no column of tasks"),
        ("Text,Option 1,Option 2,Answer,Why\nA b,At once,Never,1,C d\n", Kind.PACK, "'At once'"),
        ("Text,One,Two,Answer,Why\nA b,Drop,Do Now,second,C d\n", Kind.PACK, "'second'"),
    ],
)
def test_a_number_or_an_option_is_never_taken_in_silence(text, kind, words):
    with pytest.raises(GameError, match=words):
        read(text, kind)


def test_only_a_finished_state_is_done():
    done = [
        "✅ Done",
        "Done ✔️",
        "3 - Completed",
        "Completed late",
        "All done!",
        "✅ Shipped",
        "100%",
        "Ya entregado",
    ]
    open_ = [
        "Not done",
        "Nearly done",
        "To be completed",
        "50% complete",
        "Half done",
        "Incomplete",
        "Undone",
        "No hecho",
        "Lista de espera",
    ]
    assert [cell for cell in done + open_ if says(cell, "done")] == done


@pytest.mark.parametrize(
    ("box", "names"),
    [
        (
            "now",
            [
                "Urgent + Important",
                "🔥 Do now",
                "1. Do",
                "Do Now (Q1)",
                "High urgency, high importance",
            ],
        ),
        ("later", ["Important, non-urgent", "Quadrant II: Plan", "Importante pero no urgente"]),
        ("give", ["Urgent / unimportant", "Q2 - Delegate", "Give Away tray"]),
        ("drop", ["Neither urgent nor important", "Ni urgente ni importante", "Do not do"]),
        (None, ["Urgent", "Do it tomorrow", "Do Now or Drop", "Not now", "5"]),
    ],
)
def test_a_tray_is_known_by_its_words(box, names):
    assert {name: tray_named(name) for name in names} == dict.fromkeys(names, box)


def test_bad_rows_come_back_as_data_to_be_mended():
    text = b"Text,Tray,Why\nPan on fire,Soon,It is yours.\nCount peas,Drop,No use.\n"
    (bad, good), _ = card_rows(source_from("up.csv", text))
    assert (bad.number, bad.box, len(bad.faults), good.faults) == (2, None, 1, ())


def test_a_dry_run_shows_the_reading_that_was_asked_for_and_changes_nothing(saved, home):
    path = saved("Task,Værk,Due\nOil the gate,Pay £5,2027-03-15\n".encode("cp1252"))
    options = ("--column", "text=værk", "--column", "due=", "--encoding", "windows-1252")
    assert run("list", "import", path, "--dry-run", *options).out.splitlines()[:2] == [
        "Encoding: Windows-1252",
        "Columns: text=Værk",
    ]
    report = run("list", "import", path, "--dry-run", "--json", *options).json
    assert [(task["text"], task["due"]) for task in report["tasks"]] == [("Pay £5", None)]
    assert report["reading"]["headings"] == ["Task", "Værk", "Due"]
    assert run("pack", "add", EXAMPLE_PACK, "--dry-run", "--json").json["reading"]["columns"]["why"]
    assert "Would add" in run("relay", "import", EXAMPLE_SCHEDULE, "--dry-run").out
    assert not list(home.iterdir())


@pytest.mark.parametrize("column", ["Hvad", "B", "2"])
def test_a_column_may_be_named_by_heading_letter_or_number(column, saved):
    path = saved("Task,Hvad\nSam,Oil the gate\n")
    report = run("list", "import", path, "--json", "--column", f"text={column}").json
    assert [task["text"] for task in report["tasks"]] == ["Oil the gate"]


@pytest.mark.parametrize(
    ("option", "words"),
    [
        (("--column", "text=Nope"), "no column is called 'Nope'; there are 'Task', 'Due'"),
        (("--column", "colour=Due"), "(use text, due,"),
        (("--sheet", "1"), "is not a workbook"),
        (("--encoding", "utf-8"), "is not text in UTF-8"),
    ],
)
def test_a_choice_that_cannot_be_met_is_refused(option, words, saved):
    path = saved("Task,Due\nVisit the café,\n".encode("cp1252"))
    assert words in run("list", "import", path, *option).refusal()
