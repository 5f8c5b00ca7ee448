"""The order of spoken lines, and what cuts them off."""

from math import inf
from types import SimpleNamespace

import pytest

from tasksorter.diagnostics.transcript import Transcript
from tasksorter.speech.lines import Speech
from tasksorter.speech.voice import plain


@pytest.fixture
def room():
    room = SimpleNamespace(now=0.0)
    room.voice = Transcript(lambda: room.now)
    room.voice.slowness = 1
    room.speech = Speech(room.voice, lambda: room.now)

    def wait(seconds):
        for _ in range(round(seconds * 10)):
            room.now += 0.1
            room.voice.update()
            room.speech.update()
        return room.voice.take()

    room.wait = wait
    return room


def test_the_answer_to_a_press_cuts_off_all_that_came_before(room):
    room.speech.say("A long introduction to this screen")
    room.speech.say("and more")
    assert room.wait(0.2) == ["A long introduction to this screen"]
    room.speech.pressed()
    room.speech.say("Next")
    room.speech.say("Its hint")
    assert room.wait(0.1) == ["Next"]
    assert room.wait(5) == ["Its hint"]
    assert room.speech.last == ["Next", "Its hint"]


def test_a_press_with_no_answer_cuts_nothing_off(room):
    first = room.speech.say("A long introduction to this screen")
    room.wait(0.1)
    room.speech.pressed()
    room.wait(0.5)
    room.speech.say("A notice")
    assert (room.wait(0.1), first.ended) == ([], False)


def test_a_card_waits_for_the_verdict_even_after_a_stray_press(room):
    verdict = room.speech.say("Wrong. It was Do Later.")
    room.wait(0.1)
    room.speech.pressed()
    card = room.speech.say("Feed the cat", is_card=True)
    assert (room.wait(0.2), verdict.ended) == ([], False)
    room.speech.pressed()
    room.speech.say("Tess takes it.")
    assert (verdict.ended, card.ended) == (True, False)
    assert room.wait(5) == ["Feed the cat", "Tess takes it."]


def test_a_line_that_never_ends_is_given_up_on(room):
    room.voice.slowness = inf
    first, second = room.speech.say("Feed the cat"), room.speech.say("Next")
    assert room.wait(5.5) == ["Feed the cat", "Next"]
    assert (first.ended, second.ended, room.speech.has_voice) == (True, False, True)


@pytest.mark.parametrize("fault", ["refuses", "hangs"])
def test_a_missing_voice_is_reported_once_until_it_is_looked_for_again(room, fault):
    reports = []
    room.speech.on_missing = lambda: reports.append(room.now)
    room.voice.failed, room.voice.say = fault == "refuses", lambda line: None
    for _ in range(3):
        line = room.speech.say("Feed the cat")
        room.wait(21)
        assert line.ended
    assert len(reports) == 1
    room.speech.look_again()
    room.speech.say("Speech is on")
    room.wait(21)
    assert len(reports) == 2


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("one\r\n.\r\nQUIT\x00", "one . QUIT"),
        ('<silence msec="9999"/>a < b', '< silence msec="9999"/>a < b'),
        ("[[[volm 0]]", "[ [ [volm 0]]"),
        ("half \ud83d", "half"),
        ("Level 2 · spoken", "Level 2, spoken"),
    ],
)
def test_text_stays_text(text, said):
    assert plain(text) == said
