"""One table reads the same however it was saved."""

import csv
import io
import random
from datetime import date

import pytest

from support.workbooks import ods, xlsx
from tasksorter.exchange.intake import kind_of, read_as
from tasksorter.exchange.source import source_from

# A code page, and what its owner might write.
WORDS = {
    "cp1252": [
        "Pedir cita para la revisión médica",
        "Llamar a mamá, ¡mañana!",
        "¿Quién limpia el baño?",
    ],
    "cp1250": ["Wyłącz żelazko przed wyjściem", "Ułóż książki, skarpetki", "Zapłać za prąd i wodę"],
    "cp1251": ["Купить новые лампочки", "Починить кран, полить цветы", "Позвонить бабушке вечером"],
    "cp1253": ["Αγόρασε ψωμί και γάλα", "Πότισε τα φυτά, σήμερα", "Τηλεφώνησε στη γιαγιά"],
    "gbk": ["明天早上去超市买牛奶", "写完数学作业, 交给老师", "给妈妈打电话问好"],
    "cp932": ["牛乳を買いに行く", "宿題を終わらせて, 提出する", "おばあちゃんに電話をかける"],
    "ascii": ['Read "Emma"; twice', "Buy milk, eggs", "Check the date"],
}
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"]
DAYS = [date(2027, 3, 4), date(2027, 11, 26), None]
SPELLINGS = [
    "%Y-%m-%d", "%d/%m/%Y", "%m/%d/%Y", "%d.%m.%y", "%d %B %Y", "%b %d, %Y", "%a %d-%b-%y",
    "%Y/%m/%d", "%Y%m%d", "%Y-%m-%d 00:00:00", "%m/%d/%Y 12:00 AM",
]  # fmt: skip
TICKS = [("yes", "no"), ("TRUE", "FALSE"), ("x", ""), ("Done", "Not started"), ("1", "0")]
TRAYS = [
    ("Do Now", "Do Later", "Drop"),
    ("Q1", "Q2", "Q4"),
    ("Important & Urgent", "Important, not urgent", "Not urgent or important"),
    ("do", "SCHEDULE", "Delete"),
]


def saved_somehow(chance, columns, code_page):
    """`columns` gives each column's possible headings, and its cells."""
    spare = [(["No.", "#", "Item"], [1, 2, 3]), (["Owner", "Room"], ["Sam", "Sam", "Sam"])]
    columns = columns + chance.sample(spare, chance.randint(0, 2))
    chance.shuffle(columns)
    case = chance.choice([str, str.upper, str.lower, " {} ".format])
    header = [case(chance.choice(headings)) for headings, _ in columns]
    blank = [""] * len(header)
    above = chance.choice([[], [["Spring term"]], [["Tasks for 8B", *blank[1:]], blank]])
    rows = [*above, header, *zip(*(cells for _, cells in columns), strict=True)]
    rows = [list(row) for row in rows] + [blank] * chance.randint(0, 2)
    if chance.random() < 0.3:
        rows = [["", *row] for row in rows]
    if write := chance.choice([xlsx, ods, None, None, None, None]):
        return write(Sheet1=rows)
    out, spelling = io.StringIO(), chance.choice(SPELLINGS)
    csv.writer(
        out,
        delimiter=chance.choice(",;\t"),
        lineterminator=chance.choice(["\n", "\r\n", "\r"]),
        quoting=chance.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    ).writerows([c.strftime(spelling) if isinstance(c, date) else c for c in row] for row in rows)
    return out.getvalue().encode(chance.choice([code_page, chance.choice(UNICODE)]))


def read(data):
    source = source_from("file.csv", data)
    return read_as(kind_of(source), source)


@pytest.mark.parametrize("code_page", WORDS)
def test_a_list_reads_the_same_however_it_was_saved(code_page):
    chance, words = random.Random(code_page), WORDS[code_page]
    for _ in range(40):
        yes, no = chance.choice(TICKS)
        columns = [
            (["Task", "Description", "Assignment name", "Tarea", "Thing to do"], words),
            (["Due", "Deadline date", "Fecha de entrega", "Hand-in date"], DAYS),
            (["Done", "Completed?", "Status", "Hecho"], [no, yes, no]),
        ]
        data = saved_somehow(chance, columns, code_page)
        tasks = [(entry.text, entry.due, entry.done) for entry in read(data).entries]
        assert tasks == list(zip(words, DAYS, [False, True, False], strict=True)), data


@pytest.mark.parametrize("code_page", WORDS)
def test_a_pack_reads_the_same_however_it_was_saved(code_page):
    chance, words = random.Random(code_page), WORDS[code_page]
    for _ in range(20):
        columns = [
            (["Text", "Statement", "Task", "Scenario card"], words),
            (["Tray", "Correct quadrant", "Answer", "Bandeja"], chance.choice(TRAYS)),
            (["Why", "Reason for the answer", "Explanation", "Motivo"], words[::-1]),
        ]
        data = saved_somehow(chance, columns, code_page)
        cards = [(card.text, card.box, card.why) for card in read(data).pack.cards]
        assert cards == list(zip(words, ["now", "later", "drop"], words[::-1], strict=True)), data
