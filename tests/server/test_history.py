from sqlalchemy import select

from support.histories import row
from support.servers import PASSWORD, Caller, quick, serving
from tasksorter.protocol.history import PAGE_ROWS
from tasksorter.server.policy import Rate
from tasksorter.server.tables import attempts, history_resets


def exchange(caller, numbers=(), reset_at=0, after=None):
    offer = {"reset_at": reset_at, "after": after, "rows": [row(n) for n in numbers]}
    return caller.ok("POST", "/history", offer)


def numbers(rows):
    return [int(each["id"], 16) for each in rows]


def held(caller):
    return numbers(caller.ok("GET", "/account/export")["history"])


def test_a_row_is_stored_once_and_given_a_page_at_a_time(ann):
    for _ in range(2):
        assert exchange(ann, range(PAGE_ROWS))["rows"] == []
    first = exchange(ann, [3, 900, 900])
    assert (len(first["rows"]), first["more"]) == (PAGE_ROWS - 1, True)
    second = exchange(ann, after=first["after"])
    assert (numbers(second["rows"]), second["more"]) == ([900], False)
    assert held(ann) == [*range(PAGE_ROWS), 900]


def test_a_reset_wipes_once_and_turns_back_a_device_that_has_not_heard(ann):
    exchange(ann, [1])
    exchange(ann, [2], reset_at=50)
    exchange(ann, [3], reset_at=50)
    late = exchange(ann, [4])
    assert (late["start_over"], late["reset_at"], held(ann)) == (True, 50, [2, 3])


def test_a_bad_row_or_too_many_are_refused_whole(ann):
    for rows, cause in (
        ([row(1), row(2, right="up")], "rows #2 right"),
        ([row(1, card="x" * 201)], "rows #1 card"),
        ([row(n) for n in range(PAGE_ROWS + 1)], "at most 500"),
    ):
        assert cause in ann.refused("POST", "/history", {"reset_at": 0, "rows": rows})[2]
    assert held(ann) == []


def test_the_limits_and_deleting_the_account(empty_database):
    with serving(empty_database, quick(kept_attempts=3, history_pages=Rate(3))) as server:
        ann = Caller.signed_up(server)
        after = exchange(ann, [1], reset_at=5)["after"]
        exchange(ann, [2, 3, 4, 5], reset_at=5)
        assert numbers(exchange(ann, reset_at=5, after=after)["rows"]) == held(ann) == [3, 4, 5]
        assert ann.refused("POST", "/history", {"reset_at": 5})[1] == "too-many"
        ann.ok("POST", "/account/deletion", {"password": PASSWORD})
        for table in (attempts, history_resets):
            assert server.services.database.rows(select(table), ann.account) == []
