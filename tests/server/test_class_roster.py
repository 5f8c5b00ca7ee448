"""Classes, their pupils, and getting in."""

import pytest
from sqlalchemy import func, select

from support.classes import HER_PACK, credentials, hand_in, new_class, signed_in
from support.servers import Caller, quick, serving
from tasksorter.errors import GameError
from tasksorter.language import UsersText
from tasksorter.protocol.classroom import MOST_PUPILS, Help
from tasksorter.protocol.classroom_codes import seat_of
from tasksorter.server.classes import material
from tasksorter.server.tables import metadata

USUAL, OTHER = "u" * 43, "o" * 43  # computers


@pytest.fixture
def clocked(database_url):
    """A server, and a list that holds its time in seconds."""
    now = [1_900_000_000]
    with serving(database_url, quick(wall=lambda: now[0])) as server:
        yield server, now


def attempt(server, school_class, pupil, **changes):
    given = credentials(school_class, pupil, **changes)
    return Caller(server).call("POST", "/class/sessions", given).json().get("error", "in")


def test_a_pasted_list_becomes_a_roster_that_only_the_key_lists(server):
    classes = server.services.classes
    made = classes.create(" 8 B ")
    pasted = ["Zoe\t Ng\r", "", "\ufeffÉmile\u200e", "zoe ng", "<b>=1+1</b>", "李", "Fay\x00"]
    added = classes.add_pupils(made.id, pasted)
    assert added.repeated == ["zoe ng"]
    assert {*added.pupils} == {*classes.pupils(made.id)}  # so cards can be printed again
    roster = Caller(server).ok("POST", "/class/roster", {"key": made.key.lower()})
    assert roster["name"] == "8 B"
    assert [p["name"] for p in roster["pupils"]] == ["<b>=1+1</b>", "Émile", "Fay", "Zoe Ng", "李"]
    assert {field for pupil in roster["pupils"] for field in pupil} == {"id", "name"}
    assert classes.get(made.id) in classes.all()
    assert {type(each.name) for each in (classes.get(made.id), *classes.all())} == {UsersText}


def test_pupils_are_listed_by_name_whatever_their_accents(server):
    names = ["Álvaro", "Ana", "Émile", "Eve", "José", "Joseph"]
    school_class, *_ = new_class(server, *reversed(names))
    assert [pupil.name for pupil in server.services.classes.pupils(school_class.id)] == names


def test_a_list_with_a_bad_name_or_too_many_adds_nobody(server):
    classes = server.services.classes
    made, many = classes.create("8B"), [f"Pupil {n}" for n in range(MOST_PUPILS + 1)]
    for names in (["Ann", "x" * 41], ["Ann", "\u3164"], many):
        with pytest.raises(GameError):
            classes.add_pupils(made.id, names)
    assert classes.pupils(made.id) == []
    full = (
        classes.add_pupils(made.id, many[:100]).pupils
        + classes.add_pupils(made.id, many[:-1]).pupils
    )
    assert len({seat_of(pupil.home_code) for pupil in full}) == MOST_PUPILS


def test_help_and_new_names_reach_the_pupil(server):
    school_class, ann, _ = new_class(server, "Ann", "Bob")
    classes, ids = server.services.classes, (school_class.id, ann.pupil.id)
    classes.set_help(*ids, Help(pace=50, read_aloud=True))
    classes.rename_pupil(*ids, "ANN")
    classes.rename(school_class.id, "9B")
    with pytest.raises(GameError, match="already has a pupil called bob"):
        classes.rename_pupil(*ids, "bob")
    home = ann.ok("GET", "/class")
    assert (home["name"], home["class_name"]) == ("ANN", "9B")
    assert home["help"] == {"pace": 50, "text_size": None, "read_aloud": True}


def test_the_teacher_reaches_a_pupil_only_through_their_own_class(server):
    (_, ann), (other,) = new_class(server, "Ann"), new_class(server)
    classes = server.services.classes
    for act in (classes.pupil, classes.reset_pin, classes.remove_pupil):
        for ids in ((other.id, ann.pupil.id), ("\0", ann.pupil.id), (other.id, "\0")):
            with pytest.raises(GameError, match="no longer"):
                act(*ids)
    assert attempt(server, other, ann.pupil) == "not-found"


def test_a_new_key_stops_the_old_one_and_signs_nobody_out(server):
    old, ann = new_class(server, "Ann")
    new = server.services.classes.change_key(old.id)
    assert [attempt(server, each, ann.pupil) for each in (old, new)] == ["not-found", "in"]
    assert ann.ok("GET", "/class")["name"] == "Ann"


def test_wrong_keys_are_throttled_and_the_right_one_never_is(empty_database):
    with serving(empty_database) as server:
        school_class, ann = new_class(server, "Ann")
        guesses = ({"key": f"{n:08}"} for n in range(31))
        codes = [Caller(server).refused("POST", "/class/roster", key)[1] for key in guesses]
        assert codes == ["not-found"] * 30 + ["too-many"]
        assert attempt(server, school_class, ann.pupil) == "in"


def test_a_guesser_gets_twenty_tries_an_hour_whatever_computer_they_claim(clocked):
    server, now = clocked
    school_class, ann = new_class(server, "Ann")
    answers = []
    for guess in range(36):
        now[0] += 61 * (guess % 6 == 0)
        answers.append(attempt(server, school_class, ann.pupil, pin="x", computer=f"{guess:043}"))
    assert answers.count("wrong-password") == 20
    assert attempt(server, school_class, ann.pupil) == "too-many"  # or a right guess would show


def test_a_refusal_gives_the_longer_wait_when_both_allowances_are_spent(clocked):
    server, now = clocked
    school_class, ann = new_class(server, "Ann")
    for guess in range(20):
        now[0] += 61 * (guess % 5 == 0)
        attempt(server, school_class, ann.pupil, pin="x")
    refused = Caller(server).call("POST", "/class/sessions", credentials(school_class, ann.pupil))
    now[0] += int(refused.headers["Retry-After"])
    assert attempt(server, school_class, ann.pupil) == "in"


def test_a_guesser_cannot_keep_a_pupil_out(clocked):
    server, now = clocked
    school_class, ann, bob = new_class(server, "Ann", "Bob")
    signed_in(server, school_class, ann.pupil, computer=USUAL)

    def lock_out():
        for _ in range(8):
            attempt(server, school_class, ann.pupil, pin="x", computer=OTHER)
        assert attempt(server, school_class, ann.pupil) == "too-many"

    lock_out()
    assert ann.ok("GET", "/class")["name"] == "Ann"
    assert attempt(server, school_class, bob.pupil) == "in"
    assert attempt(server, school_class, ann.pupil, computer=USUAL) == "in"
    assert attempt(server, school_class, ann.pupil, pin=ann.pupil.home_code.lower()) == "in"
    now[0] += 61
    assert attempt(server, school_class, ann.pupil) == "in"
    lock_out()
    renewed = server.services.classes.reset_pin(school_class.id, ann.pupil.id)
    assert attempt(server, school_class, renewed) == "in"
    assert attempt(server, school_class, renewed, pin=ann.pupil.home_code) == "wrong-password"
    assert ann.refused("GET", "/class")[1] == "signed-out"


def test_a_pupil_keeps_their_latest_tokens_and_can_end_one(database_url):
    with serving(database_url, quick(kept_tokens=2)) as server:
        school_class, oldest = new_class(server, "Ann")
        kept, ended = (signed_in(server, school_class, oldest.pupil, computer=USUAL) for _ in "12")
        ended.ok("DELETE", "/class/session")
        assert [c.call("GET", "/class").status_code for c in (oldest, kept, ended)] == [
            401,
            200,
            401,
        ]


def test_deleting_a_class_leaves_no_row_of_it(empty_database):
    with serving(empty_database) as server:
        services = server.services

        def filled():
            with services.database.reading() as connection:
                counts = {
                    n: select(func.count()).select_from(t) for n, t in metadata.tables.items()
                }
                return {n for n, count in counts.items() if connection.scalar(count)} - {
                    "throttles"
                }

        before = filled()
        school_class, ann = new_class(server, "Ann")
        signed_in(server, school_class, ann.pupil, computer=USUAL)
        hand_in(ann, services.work.set(school_class.id, material.from_pack(HER_PACK, False)))
        live = services.live.open(school_class.id, material.for_live(HER_PACK)).round
        services.live.step(school_class.id, 0)
        ann.ok("POST", "/class/live/answers", {"round": live.id, "number": 1, "box": "now"})
        assert len(filled() - before) == 9
        services.classes.delete(school_class.id)
        assert filled() == before
