"""Telling todo.txt from a plain list, whether it is pasted or imported."""

from datetime import date

import pytest

from tasksorter.exchange.intake import read_file
from tasksorter.exchange.lists.formats import read_pasted


@pytest.fixture(params=["pasted", "imported"])
def read(request, saved):
    if request.param == "pasted":
        return read_pasted
    return lambda text: read_file(saved(text, "list.txt")).entries


def test_one_due_date_does_not_make_a_todo_txt(read):
    entries = read("laundry\nbooks due:2026-12-31\nx ray appointment")
    assert [(entry.text, entry.due, entry.done) for entry in entries] == [
        ("laundry", None, False),
        ("books", date(2026, 12, 31), False),
        ("x ray appointment", None, False),
    ]


@pytest.mark.parametrize(
    "other",
    ["laundry", "ring @sam", "2027-03-01 dentist", "bring code:1234", "a due:2027-01-01\nb\nc @d"],
)
def test_nor_does_anything_else_that_plain_lists_have(read, other):
    first, second, *_ = read(f"x ray appointment\n{other}\n")
    assert (first.text, first.done) == ("x ray appointment", False)
    assert second.text == other.partition(" due:")[0]


@pytest.mark.parametrize(
    "text",
    ["x Milk\n(A) Eggs", "x 2027-01-02 Milk\nEggs", "x Milk due:2027-01-01\nEggs due:2027-01-02"],
)
def test_a_todo_txt_is_known_by_its_own_signs(read, text):
    assert [(entry.text, entry.done) for entry in read(text)] == [("Milk", True), ("Eggs", False)]


def test_a_bullet_in_a_todo_txt_is_not_part_of_the_task(read):
    *_, last = read("(A) Milk\n(B) Eggs\n- [x] Jam")
    assert (last.text, last.done) == ("Jam", True)


@pytest.mark.parametrize("name", ["todo.txt", "TODO.TXT", "done.txt"])
@pytest.mark.parametrize("text", ["x Milk\nEggs", "x Milk\n2027-01-02 Eggs"])
def test_a_file_with_the_formats_name_needs_no_other_sign(saved, name, text):
    entries = read_file(saved(text, name)).entries
    assert [(entry.text, entry.done) for entry in entries] == [("Milk", True), ("Eggs", False)]


def test_a_bulleted_list_that_is_only_named_todo_txt_stays_plain(saved):
    entries = read_file(saved("- Milk\n- Eggs\nx ray", "todo.txt")).entries
    assert [entry.text for entry in entries if not entry.done] == ["Milk", "Eggs", "x ray"]


def test_one_due_date_and_an_x_ray_do_not_make_a_todo_txt_even_under_that_name(saved):
    entries = read_file(
        saved("laundry\nbooks due:2026-12-31\nx ray appointment", "todo.txt")
    ).entries
    assert [entry.done for entry in entries] == [False] * 3
    assert entries[2].text == "x ray appointment"
