"""A live round."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import text

from support.classes import HER_PACK, new_class
from support.games import CATALOGUE
from support.servers import QUICK, Caller, quick, serving
from tasksorter.errors import GameError
from tasksorter.protocol.classroom import LiveAnswer
from tasksorter.rules.cards import Box
from tasksorter.server.classes import material
from tasksorter.server.classes.live import LiveRounds


class Lesson:
    def __init__(self, server, *names, shown=None):
        school_class, *self.pupils = new_class(server, *names)
        self.live, self.class_id = server.services.live, school_class.id
        self.id = self.live.open(self.class_id, shown or material.for_live(HER_PACK)).round.id

    def step(self, times=1, back=False):
        for _ in range(times):
            seen = self.live.room(self.class_id).round.step
            room = self.live.step(self.class_id, seen, back=back)
        return room

    def answer(self, pupil, number, box):
        given = {"round": self.id, "number": number, "box": box}
        answer = pupil.call("POST", "/class/live/answers", given).json()
        return answer.get("error") or answer["chosen"]


def look(pupil):
    return pupil.ok("GET", "/class/live")


def test_a_card_is_shown_then_the_piles_and_only_then_its_answer(server):
    lesson = Lesson(server, "Ann", "Bob", "Cat")
    ann, bob, cat = lesson.pupils
    assert ann.ok("GET", "/class")["live"] == lesson.id
    assert [look(pupil)["round"]["phase"] for pupil in (ann, cat)] == ["waiting"] * 2
    assert lesson.answer(ann, 1, "now") == "conflict"
    assert lesson.step().here == 2
    assert (lesson.answer(ann, 1, "now"), lesson.answer(bob, 1, "drop")) == ("now", "drop")
    room, sorting = lesson.live.room(lesson.class_id), look(cat)
    assert (room.here, room.answered, room.round.piles, room.round.card.box) == (3, 2, None, None)
    assert {v for v in sorting["round"]["card"].values() if v} == {"Mop the leak"}
    assert (sorting["round"]["piles"], sorting["chosen"], sorting["mark"]) == (None, None, None)
    lesson.step()
    piles = look(bob)
    assert piles["round"]["piles"] == {"now": 1, "later": 0, "give": 0, "drop": 1}
    assert (piles["round"]["card"], piles["chosen"]) == (sorting["round"]["card"], "drop")
    lesson.step()
    card = look(cat)["round"]["card"]
    assert (card["box"], card["why"], card["trap"]) == ("now", "It spreads.", "quiet-deadline")
    assert lesson.step().answered == 0
    assert (look(bob)["round"]["number"], look(bob)["chosen"]) == (2, None)


def test_a_pupil_cannot_fetch_the_round_as_work(server):
    lesson = Lesson(server, "Ann")
    assert lesson.pupils[0].refused("GET", f"/class/work/{lesson.id}")[1] == "not-found"
    assert lesson.pupils[0].ok("GET", "/class")["work"] == []


def test_the_first_answer_stands_and_none_is_taken_once_the_piles_show(server):
    lesson = Lesson(server, "Ann", "Bob")
    ann, bob = lesson.pupils
    lesson.step()
    assert [lesson.answer(ann, 1, box) for box in ("give", "give", "now")] == ["give"] * 3
    assert lesson.answer(ann, 2, "now") == "conflict"
    assert lesson.step().round.piles[Box.GIVE] == 1
    assert (lesson.answer(ann, 1, "give"), lesson.answer(bob, 1, "now")) == ("give", "conflict")
    lesson.step(2)
    assert (lesson.answer(ann, 1, "give"), lesson.answer(bob, 1, "now")) == (None, "conflict")


def test_going_back_reopens_a_card_for_those_who_missed_it(server):
    lesson = Lesson(server, "Ann", "Bob")
    ann, bob = lesson.pupils
    lesson.step()
    lesson.answer(ann, 1, "now")
    lesson.step()
    lesson.step(back=True)
    assert (lesson.answer(ann, 1, "drop"), lesson.answer(bob, 1, "now")) == ("now", "now")
    assert lesson.step().round.piles[Box.NOW] == 2
    assert lesson.live.end(lesson.class_id) == lesson.step(back=True)


def test_a_card_whose_reason_was_shown_is_never_open_again(server):
    lesson = Lesson(server, "Ann")
    lesson.step(5)
    seen = []
    for step, back in enumerate([True] * 5 + [False] * 3, 6):
        shown = lesson.step(back=back).round
        seen.append(f"{shown.phase} {shown.number}")
        assert (shown.step, lesson.answer(lesson.pupils[0], 1, "now")) == (step, "conflict")
    assert seen[:5] == ["sorting 2", "reason 1", "piles 1", "waiting 0", "waiting 0"]
    assert seen[5:] == ["piles 1", "reason 1", "sorting 2"]


def test_a_double_click_steps_once(server):
    lesson = Lesson(server)
    assert [lesson.live.step(lesson.class_id, seen).round.step for seen in (0, 0, 7)] == [1] * 3


def test_every_answer_that_is_taken_is_in_the_piles(server):
    lesson = Lesson(server, *(f"Pupil {n}" for n in range(12)))
    lesson.step()
    with ThreadPoolExecutor(6) as threads:
        answers = [threads.submit(lesson.answer, pupil, 1, "now") for pupil in lesson.pupils]
        answers[3].result()
        piles = lesson.step().round.piles
    assert piles[Box.NOW] == [answer.result() for answer in answers].count("now")


def test_a_round_outlasts_its_process_and_ends_in_the_reports(database_url):
    with serving(database_url) as server:
        lesson = Lesson(server, "Ann", "Late")
        lesson.step()
        lesson.answer(lesson.pupils[0], 1, "drop")
    with serving(database_url) as server:
        lesson.live = server.services.live
        ann, late = (Caller(server, pupil.token) for pupil in lesson.pupils)
        assert look(ann)["chosen"] == "drop"
        lesson.step(3)
        assert lesson.answer(ann, 2, "later") == lesson.answer(late, 2, "later") == "later"
        assert lesson.step(9).round.phase == lesson.step().round.phase == "ended"
        assert look(ann)["mark"] == {"right": 1, "out_of": 2}
        assert ann.ok("GET", "/class")["live"] is None
        lesson.live.open(lesson.class_id, material.for_live(HER_PACK))
        assert lesson.answer(ann, 3, "give") == "conflict"
        report = server.services.reports.of_work(lesson.class_id, lesson.id)
        assert [(row.pupil.name, row.result.first.percent) for row in report.rows] == [
            ("Ann", 50),
            ("Late", 100),
        ]
        assert [(item.id, item.piles[Box.DROP]) for item in report.missed] == [("leak", 1)]


def test_a_round_ranks_by_the_number_right_so_that_skipping_a_card_gains_nothing(server):
    lesson = Lesson(server, "Ann", "Bob", "Cat")
    for number, boxes in enumerate((["now"] * 3, ["later"], ["drop", "drop"]), start=1):
        lesson.step(3 if number > 1 else 1)
        for pupil, box in zip(reversed(lesson.pupils), boxes, strict=False):
            lesson.answer(pupil, number, box)
    rows = server.services.reports.of_work(lesson.class_id, lesson.id).rows
    assert [(row.pupil.name, row.rank) for row in rows] == [("Cat", 1), ("Ann", 2), ("Bob", 2)]


def test_built_in_cards_are_named_so_that_each_game_can_translate_them(server):
    pack = CATALOGUE.packs["office"]
    shown = Lesson(server, shown=material.for_live(pack, level=2, cards=5)).step().round
    assert (shown.built_in, shown.cards, shown.card.pack) == (True, 5, "office")
    assert (shown.card.id, shown.card.text) in {(c.id, c.text) for c in pack.pool(pack.levels[1])}


def test_a_round_ends_when_the_teacher_says_or_leaves_it(database_url):
    now = [1_900_000_000]
    with serving(database_url, quick(wall=lambda: now[0])) as server:
        ended, left = Lesson(server, "Ann"), Lesson(server, "Bob")
        ended.step()
        ended.live.end(ended.class_id)
        assert ended.answer(ended.pupils[0], 1, "now") == "conflict"
        now[0] += QUICK.live_idle_ms // 1000 + 1
        assert look(left.pupils[0])["round"]["phase"] == "ended"
        none, cat = new_class(server, "Cat")
        assert look(cat)["round"] is server.services.live.room(none.id) is None
        with pytest.raises(GameError, match="No round"):
            server.services.live.step(none.id, 0)


def test_requests_that_share_a_batch_each_get_their_own_answer(server):
    lesson = Lesson(server, "Ann", "Bob")
    lesson.step()
    ann, bob = (pupil.token for pupil in lesson.pupils)
    live = LiveRounds(server.services.database, QUICK)
    sent = [(ann, 1, "give"), ("stranger", 1, "now"), (ann, 1, "now"), (bob, 2, "now")]

    async def together(batches, questions):
        answers = await asyncio.gather(*map(batches.ask, questions), return_exceptions=True)
        return [each.code if isinstance(each, GameError) else each.chosen for each in answers]

    given = [(who, LiveAnswer(round=lesson.id, number=n, box=box)) for who, n, box in sent]
    assert asyncio.run(together(live.answers, given)) == ["give", "signed-out", "give", "conflict"]
    assert asyncio.run(together(live.polls, [bob, "stranger", ann])) == [None, "signed-out", "give"]


def test_a_database_that_fails_refuses_the_poll_and_not_the_next(empty_database):
    with serving(empty_database) as server:
        [ann], database = Lesson(server, "Ann").pupils, server.services.database
        database.write(text("ALTER TABLE live_answers RENAME TO away"))
        assert ann.refused("GET", "/class/live")[1] == "unavailable"
        database.write(text("ALTER TABLE away RENAME TO live_answers"))
        assert look(ann)["round"]["phase"] == "waiting"
