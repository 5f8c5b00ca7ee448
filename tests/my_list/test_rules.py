from datetime import date, timedelta

import pytest

from tasksorter.errors import GameError
from tasksorter.protocol.my_list import MY_LIST, new_task_id
from tasksorter.rules.cards import Box
from tasksorter.rules.my_list import (
    Amend,
    Entry,
    MyList,
    Task,
    dating,
    importing,
    placing,
    task_text,
)

TODAY = date(2027, 3, 1)


def later(name, days, **fields):
    return Task(name, name, TODAY + timedelta(days), box=Box.LATER, **fields)


def ids(tasks):
    return "".join(task.id for task in tasks)


def test_text_is_kept_as_typed_on_one_line():
    assert task_text(" e\u0301  日本 👩‍🔧 **a**\r\nb ") == "e\u0301  日本 👩‍🔧 **a** b"
    assert len(task_text("a" * 500)) == 500
    for text, cause in ((" \n", "needs some text"), ("a" * 501, "limit of 500")):
        with pytest.raises(GameError, match=cause):
            task_text(text)


def test_sort_deals_the_unsorted_or_else_all_that_are_not_ticked():
    sorted_ones = (Task("a", "a", box=Box.NOW), Task("b", "b", done=True))
    assert ids(MyList((*sorted_ones, Task("c", "c"))).to_sort(TODAY)) == "c"
    assert ids(MyList(sorted_ones).to_sort(TODAY)) == "a"


def test_a_later_task_is_offered_again_within_two_days():
    my_list = MyList((later("a", 3), later("b", 2), later("c", -1), later("d", 0, done=True)))
    assert ids(my_list.coming_due(TODAY)) == ids(my_list.to_sort(TODAY)) == "bc"


def test_one_left_in_do_later_is_not_offered_again_until_its_date_changes():
    my_list = MyList((later("a", 1),))
    my_list = placing(my_list.tasks[0], Box.LATER, TODAY).apply(my_list)
    assert not my_list.coming_due(TODAY)
    assert dating(my_list.tasks[0], TODAY).apply(my_list).coming_due(TODAY)


def test_a_file_adds_its_twins_once_even_after_they_are_edited():
    entries = [Entry("a"), Entry("a"), Entry("a", TODAY)]
    my_list = importing(MyList(), entries, new_task_id).apply(MyList())
    assert len(my_list.tasks) == 3
    my_list = Amend(my_list.tasks[0].id, {"text": "b", "due": TODAY}).apply(my_list)
    assert my_list.unseen(entries) == []
    assert my_list.unseen([*entries, Entry("a")]) == [Entry("a")]


def test_format_1_still_reads_and_is_written_the_same():
    full = {"due": "2027-03-01", "done": True, "box": "later", "origin": "f0", "put_off": True}
    stored = {"format": 1, "tasks": [{"id": "1", "text": "a"}, {"id": "2", "text": "b", **full}]}
    my_list = MyList((Task("1", "a"), Task("2", "b", TODAY, True, Box.LATER, "f0", True)))
    assert MY_LIST.from_json(stored) == my_list
    assert MY_LIST.to_json(my_list) == stored
