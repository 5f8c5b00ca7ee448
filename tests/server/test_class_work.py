"""Set work, from setting it to its report."""

import json
from dataclasses import replace
from datetime import date, datetime

import pytest

from support.classes import HER_PACK, fetched, hand_in, new_class, played, signed_in
from support.games import CATALOGUE
from support.servers import quick, serving, wait_for
from tasksorter.errors import GameError
from tasksorter.language import UsersText, use_language
from tasksorter.protocol.classroom import MOST_TRIES, Help, Mark, WorkLabel
from tasksorter.protocol.classroom_files import ResultFile, WorkFile, read_class_file
from tasksorter.protocol.classroom_work import content_of, seed_for
from tasksorter.rules.cards import Box, Trap
from tasksorter.rules.relay.jobs import Job, Link, Step
from tasksorter.server.classes import material

STEPS = tuple(Step(f"s{n}", f"Step {n}") for n in range(30))
HER_JOB = Job("shed", "Shed", STEPS[:3], (Link("s0", "s1", "Base first."), Link("s1", "s2")))
CHANGING_JOB = next(job for job in CATALOGUE.relay_jobs[3] if job.change_order)
MATERIALS = {
    "level": lambda: material.from_level("day-to-day", 4, timed=False),
    "level with twists": lambda: material.from_level("office", 4, timed=True),
    "level given a clock": lambda: material.from_level("day-to-day", 1, timed=True),
    "pack": lambda: material.from_pack(HER_PACK, timed=False),
    "timed pack": lambda: material.from_pack(HER_PACK, timed=True),
    "one card": lambda: material.from_pack(replace(HER_PACK, cards=HER_PACK.cards[:1]), True),
    "training": lambda: material.from_training(Trap.BAIT),
    "job": lambda: material.from_job(CHANGING_JOB),
    "her job": lambda: material.from_job(HER_JOB),
    "part": lambda: material.from_job(replace(HER_JOB, steps=STEPS), 1),
}


@pytest.fixture
def room(server):
    return new_class(server, "Ann", "Bob", "Cat")


def set_pack(server, school_class, due=None, timed=False):
    return server.services.work.set(school_class.id, material.from_pack(HER_PACK, timed), due)


def report_of(server, work):
    return server.services.reports.of_work(work.class_id, work.id)


def result_of(server, work, caller):
    return next(r.result for r in report_of(server, work).rows if r.pupil.id == caller.pupil.id)


def refused(caller, work, given):
    return caller.refused("POST", f"/class/work/{work.id}/tries", given.model_dump(mode="json"))[1]


@pytest.mark.parametrize("name", MATERIALS)
def test_every_kind_of_work_is_fetched_played_and_marked(server, room, name):
    school_class, ann, *_ = room
    work = server.services.work.set(school_class.id, MATERIALS[name](), date(2099, 1, 1))
    [listed] = ann.ok("GET", "/class")["work"]
    assert (listed["work"]["due"], listed["next_try"], listed["first"]) == ("2099-01-01", 1, None)
    first = hand_in(ann, work, wrong=[0], pace=50)["first"]
    assert first["right"] < first["out_of"]
    standing = hand_in(ann, work, number=2)
    assert (standing["first"], standing["next_try"]) == (first, 3)
    assert standing["best"]["right"] == standing["best"]["out_of"] > 0
    assert ann.ok("GET", "/class")["work"] == [standing]
    report = report_of(server, work)
    assert [row.rank for row in report.rows] == [1, None, None]
    assert len(report.missed) == first["out_of"] - first["right"]


def test_a_report_tallies_first_answers_and_ranks_by_accuracy_alone(server, room):
    school_class, ann, bob, cat = room
    work = set_pack(server, school_class, timed=True)
    server.services.classes.set_help(school_class.id, cat.pupil.id, Help(pace=50, read_aloud=True))
    hand_in(ann, work, wrong=["quiz", "leak"], every_ms=400)
    hand_in(ann, work, number=2)
    hand_in(bob, work, wrong=["quiz"], every_ms=400)
    hand_in(cat, work, wrong=["quiz"], every_ms=4000, pace=50)
    report = report_of(server, work)
    assert [
        (r.pupil.name, r.rank, r.result.first.right, r.result.best.right) for r in report.rows
    ] == [
        ("Bob", 1, 3, 3),
        ("Cat", 1, 3, 3),
        ("Ann", 3, 2, 4),
    ]
    assert [(item.id, item.right) for item in report.missed] == [("quiz", 0), ("leak", 2)]
    assert (report.missed[0].box, report.missed[0].piles[Box.NOW]) == (Box.DROP, 3)
    traps = [(Trap.BAIT, 0), (Trap.QUIET_DEADLINE, 2), (Trap.NOT_YOURS, 3)]
    assert [(tally.trap, tally.right) for tally in report.traps] == traps
    overview = server.services.reports.overview(school_class.id)
    assert overview.traps == report.traps
    assert overview.results[work.id, ann.pupil.id].tries == 2


def test_the_title_of_a_part_of_a_job_is_in_the_readers_language(server, room):
    school_class, ann, *_ = room
    server.services.work.set(school_class.id, MATERIALS["part"]())
    label = WorkLabel.model_validate(ann.ok("GET", "/class")["work"][0]["work"])
    use_language("es")
    assert label.shown_title.startswith("Shed, parte 1 de ")


def test_a_relay_report_has_the_links_that_the_first_order_broke(server, room):
    school_class, ann, bob, _ = room
    work = server.services.work.set(school_class.id, material.from_job(HER_JOB))
    hand_in(ann, work, wrong=True, stop_after=1)
    hand_in(ann, work, number=2)
    hand_in(bob, work)
    report = report_of(server, work)
    assert [(item.text, item.right) for item in report.missed] == [("Step 1", 1), ("Step 2", 1)]
    links = {(link.before, link.after, link.why, link.pupils) for link in report.links}
    assert links == {("Step 0", "Step 1", "Base first.", 1), ("Step 1", "Step 2", "", 1)}


@pytest.mark.parametrize("timed", [False, True])
def test_quitting_wipes_no_mistake_and_costs_no_card_that_was_not_reached(server, room, timed):
    school_class, ann, *_ = room
    work = set_pack(server, school_class, timed=timed)
    assert hand_in(ann, work, stop_after=0)["first"] is None
    assert hand_in(ann, work, number=2, wrong=[1], stop_after=2)["best"] is None
    hand_in(ann, work, number=3)
    result = result_of(server, work, ann)
    assert (result.first, result.best) == (Mark(right=3, out_of=4), Mark(right=4, out_of=4))
    assert (result.tries, result.missing_tries) == (3, 0)


def test_tries_that_were_held_back_show_and_cannot_be_slipped_in_as_the_first(server, room):
    school_class, ann, *_ = room
    work = set_pack(server, school_class)
    hand_in(ann, work, number=3, wrong=["quiz"])
    assert result_of(server, work, ann).missing_tries == 2
    assert hand_in(ann, work, number=1)["first"] == {"right": 3, "out_of": 4}


def test_a_poor_try_from_another_computer_is_the_first_even_if_it_arrives_last(server, room):
    school_class, ann, *_ = room
    work = set_pack(server, school_class)
    wait_for(lambda: server.services.policy.now() > work.set_at)
    hand_in(ann, work, played_at=work.set_at + 1)
    assert hand_in(ann, work, wrong=["quiz"])["first"] == {"right": 3, "out_of": 4}


def test_practice_on_a_computer_whose_clock_is_behind_does_not_spoil_the_first_mark(server, room):
    school_class, ann, *_ = room
    work = set_pack(server, school_class)
    wait_for(lambda: server.services.policy.now() > work.set_at)
    first = hand_in(ann, work, played_at=work.set_at + 1)["first"]
    assert hand_in(ann, work, number=2, wrong=["quiz"], played_at=1)["first"] == first


def test_a_try_may_be_repeated_or_grow_but_not_change(server, room):
    school_class, ann, *_ = room
    work, code, same = set_pack(server, school_class), ann.pupil.home_code, {"id": "a" * 32}
    part = played(work, code, wrong=[0], stop_after=2, **same)
    assert hand_in(ann, work, part) == hand_in(ann, work, part)
    assert refused(ann, work, played(work, code, **same)) == "conflict"
    whole = hand_in(ann, work, wrong=[0], **same)
    assert whole["best"] == {"right": 3, "out_of": 4}
    assert hand_in(ann, work, part) == hand_in(ann, work, wrong=[0], **same) == whole
    assert result_of(server, work, ann).tries == 1


def test_a_friends_try_a_chosen_seed_and_unknown_moves_are_refused(server, room):
    school_class, ann, bob, _ = room
    work = server.services.work.set(school_class.id, material.from_level("day-to-day", 1, False))
    anns = played(work, ann.pupil.home_code)
    assert refused(bob, work, anns) == "bad-request"
    for change in ({"seed": 1}, {"number": 2}, {"moves": ((5, "fly"),)}, {"moves": ((),)}):
        assert refused(ann, work, anns.model_copy(update=change)) == "bad-request"
    relabelled = anns.model_copy(update={"seed": seed_for(work, bob.pupil.home_code, 1)})
    assert hand_in(bob, work, relabelled)["first"]["right"] < 20


def test_tries_are_limited(server, room):
    school_class, ann, *_ = room
    work = set_pack(server, school_class)
    empty = [played(work, ann.pupil.home_code, stop_after=0) for _ in range(MOST_TRIES + 1)]
    file = ResultFile.signed(work.id, empty[1:], ann.pupil.home_code)
    server.services.work.take_result(file.to_bytes())
    assert refused(ann, work, empty[0]) == "conflict"
    assert ann.ok("GET", "/class")["work"][0]["next_try"] > MOST_TRIES  # so no game starts one


def test_work_is_marked_on_the_copy_that_was_set(server, room):
    school_class, ann, bob, _ = room
    work = set_pack(server, school_class)
    offline = played(fetched(bob, work), bob.pupil.home_code)
    hand_in(ann, work)
    edited = replace(HER_PACK, cards=tuple(replace(c, box=Box.NOW) for c in HER_PACK.cards))
    server.services.work.set(school_class.id, material.from_pack(edited, False))
    hand_in(bob, work, offline)
    assert [item.right for item in report_of(server, work).items] == [2] * 4


def test_lateness_goes_by_both_clocks_and_follows_a_new_due_date(database_url):
    def at(day, hour=12):
        return int(datetime(2027, 3, day, hour).timestamp() * 1000)

    now = [at(1)]
    with serving(database_url, quick(wall=lambda: now[0] / 1000)) as server:
        school_class, *pupils = new_class(server, "Ann", "Bob", "Cat")
        work = set_pack(server, school_class, due=date(2027, 3, 2))
        for pupil, played_at, received in zip(
            pupils, (at(9), at(2), at(3, 0)), (at(2, 23), at(4), at(4)), strict=True
        ):
            now[0] = received
            hand_in(pupil, work, played_at=played_at)

        def lateness():
            return [(r.result.late, r.result.arrived_late) for r in report_of(server, work).rows]

        assert lateness() == [(False, False), (False, True), (True, True)]
        server.services.work.set_due(school_class.id, work.id, date(2027, 3, 4))
        assert lateness() == [(False, False)] * 3


def test_work_goes_home_as_a_file_and_its_result_comes_back_once(server, room):
    school_class, ann, *_ = room
    data = WorkFile(work=set_pack(server, school_class)).to_bytes()
    for hidden in (b"Mop the leak", b"It spreads", b'"box"', b"Ann", school_class.key.encode()):
        assert hidden not in data
    work = read_class_file(json.loads(data)).work
    assert {type(card.why) for card in content_of(work).cards} == {UsersText}
    typed = ann.pupil.home_code.lower().replace("-", " ")
    tries = [played(work, typed, wrong=["bins"]), played(work, typed, 2)]
    result = ResultFile.signed(work.id, tries, typed).to_bytes()
    taken = server.services.work.take_result(result)
    assert (taken.pupil.id, taken.work.id, taken.new) == (ann.pupil.id, work.id, True)
    assert not server.services.work.take_result(result).new
    assert hand_in(ann, work, tries[0])["first"] == {"right": 3, "out_of": 4}
    assert result_of(server, work, ann).tries == 2


def test_a_result_file_that_was_edited_or_is_anothers_is_refused(server, room):
    school_class, ann, bob, _ = room
    work, code = set_pack(server, school_class), ann.pupil.home_code
    tries = [played(work, code, wrong=[0]), played(work, code, 2)]
    file, take = ResultFile.signed(work.id, tries, code), server.services.work.take_result
    for change in ({"tries": file.tries[1:]}, {"seat": bob.pupil.home_code[:2]}):
        with pytest.raises(GameError, match="does not fit"):
            take(file.model_copy(update=change).to_bytes())
    with pytest.raises(GameError, match="own deal"):
        take(ResultFile.signed(work.id, tries, bob.pupil.home_code).to_bytes())
    for other in (b"", b"\xff", b"[" * 9999, file.to_bytes()[:-9], WorkFile(work=work).to_bytes()):
        with pytest.raises(GameError, match="not a pupil's result"):
            take(other)
    assert not any(row.result.tries for row in report_of(server, work).rows)


def test_a_new_pin_voids_old_files_but_not_tries_that_are_waiting(server, room):
    school_class, ann, *_ = room
    work = set_pack(server, school_class)
    waiting = played(work, ann.pupil.home_code)
    old = ResultFile.signed(work.id, [waiting], ann.pupil.home_code)
    renewed = server.services.classes.reset_pin(school_class.id, ann.pupil.id)
    with pytest.raises(GameError, match="old card"):
        server.services.work.take_result(old.to_bytes())
    assert hand_in(signed_in(server, school_class, renewed), work, waiting)["best"]["right"] == 4


def test_withdrawn_work_is_gone(server, room):
    school_class, ann, *_ = room
    work = set_pack(server, school_class)
    hand_in(ann, work)
    server.services.work.remove(school_class.id, work.id)
    assert ann.ok("GET", "/class")["work"] == []
    assert refused(ann, work, played(work, ann.pupil.home_code, 2)) == "not-found"


@pytest.mark.parametrize("kind", ["timed pack", "level with twists", "level given a clock"])
def test_one_right_answer_and_a_wait_for_the_clock_is_no_good_mark(server, room, kind):
    school_class, ann, *_ = room
    work = server.services.work.set(school_class.id, MATERIALS[kind](), None)
    begun = played(work, ann.pupil.home_code, stop_after=1)
    hand_in(ann, work, begun.model_copy(update={"until_ms": 200_000}))
    result = result_of(server, work, ann)
    assert result.best.right == result.first.right <= 1
    assert result.best.percent <= 25
