"""A class's codes and files."""

import json
import zlib
from base64 import b64encode
from dataclasses import replace
from datetime import date
from ipaddress import IPv4Address
from pathlib import Path

import pytest

from support.games import CATALOGUE
from tasksorter.client.address import Address
from tasksorter.errors import GameError
from tasksorter.protocol.classroom import WorkKind
from tasksorter.protocol.classroom_codes import Invitation, read_home_code
from tasksorter.protocol.classroom_files import read_class_file
from tasksorter.protocol.classroom_work import (
    Content,
    content_of,
    played_back,
    sealed,
    seed_for,
    with_moves,
    work_training,
)
from tasksorter.protocol.codes import JoinCode
from tasksorter.rules.cards import Corner
from tasksorter.rules.relay.jobs import Job, Link, Step

SAMPLES = Path(__file__).parents[1] / "samples" / "class-format-1"
HOME_CODE = "7KDQ-6DF2-24NZ"
SERVER_CODE = str(JoinCode(IPv4Address("192.168.1.20"), 8750, bytes(range(10))))
JOB = Job("shed", "Shed", (Step("a", "A", picture="../x"), Step("b", "B")), (Link("a", "b"),))


def sample(name):
    return json.loads((SAMPLES / name).read_bytes())


def work_with(**changes):
    data = sample("her-pack.tswork")
    return read_class_file(data | {"work": data["work"] | changes}).work


@pytest.mark.parametrize("server", [SERVER_CODE, "127.0.0.1:8750", "https://a.example/b", "a.org"])
def test_a_join_code_gives_back_its_server_and_key(server):
    read = Invitation.read(f" {Invitation(server, 'ABCD0123')} ".lower())
    assert (Address.read(read.server), read.key) == (Address.read(server), "ABCD0123")


@pytest.mark.parametrize(
    "typed", ["", "#ABCD-0123", SERVER_CODE, "a.org#ABC", f"X{SERVER_CODE[1:]}-ABCD-0123"]
)
def test_a_join_code_that_is_short_or_mistyped_is_refused(typed):
    with pytest.raises(GameError, match="join code"):
        Invitation.read(typed)


def test_a_home_code_is_read_however_it_is_typed_but_not_with_a_slip():
    assert read_home_code(HOME_CODE.lower().replace("-", "")) == HOME_CODE
    for place, letter in enumerate(HOME_CODE):
        with pytest.raises(GameError, match="slip"):
            read_home_code(HOME_CODE[:place] + "XY"[letter == "X"] + HOME_CODE[place + 1 :])


def test_files_of_format_1_keep_their_meaning():
    join, result = (read_class_file(sample(name)) for name in ("year-8.tsclass", "ann.tsresult"))
    assert Invitation.read(join.code) == Invitation("https://sorter.example", "ABCD2345")
    assert result.is_signed_with(HOME_CODE)
    assert result.tries[0].seed == seed_for(work_with(), HOME_CODE, 1)
    round_, _ = played_back(work_with(), result.tries[0])
    assert round_.finished
    assert [each.hand.card.id for each in round_.judged if not each.right] == ["bins"]


@pytest.mark.parametrize(
    "changes",
    [
        {"sealed": "é"},
        {"sealed": "AAAA"},
        {"sealed": b64encode(zlib.compress(b" " * 2**21 + b"{}")).decode()},
        {"sealed": sealed(Content())},
        {"kind": "relay", "sealed": sealed(Content(job=replace(JOB, links=(Link("a", "z"),))))},
        {"kind": "relay"},
        {"kind": "training"},
        {"kind": "live"},
        {"rules": 99},
    ],
)
def test_work_that_cannot_be_played_is_refused_as_it_is_read(changes):
    with pytest.raises(GameError):
        work_with(**changes)


def test_a_teachers_job_names_only_pictures_that_exist():
    job = content_of(work_with(kind="relay", sealed=sealed(Content(job=JOB)))).job
    assert job.steps[0].picture == Step.picture


def test_a_press_at_a_hidden_training_card_is_not_handed_in_as_an_answer():
    content = Content(pack="day-to-day", cards=CATALOGUE.main_pack.cards)
    work = work_with(kind=WorkKind.TRAINING, sealed=sealed(content))
    begun = read_class_file(sample("ann.tsresult")).tries[0]
    training = work_training(work, begun.seed, date(2030, 1, 1))
    training.advance(5000)
    training.turn_over()
    moves = [(5001, Corner.TOP_LEFT), (7000, Corner.TOP_RIGHT)]
    for move in moves:
        training.apply(*move)
    again, _ = played_back(work, with_moves(begun, training, moves, 0))
    assert [each.corner for each in again.judged] == [Corner.TOP_RIGHT]
