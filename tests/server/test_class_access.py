"""Every route that the application has, called by everyone who is not in the class."""

import re
from types import SimpleNamespace

import pytest
from fastapi.openapi.utils import get_openapi

from support.classes import HER_PACK, hand_in, new_class, played
from support.games import CATALOGUE
from support.servers import Caller
from tasksorter.protocol.api import ROOT
from tasksorter.server.classes import material
from tasksorter.server.web import create_app

BY_KEY = [("POST", "/class/roster"), ("POST", "/class/sessions")]
NO_TOKEN = [*BY_KEY, ("POST", "/accounts"), ("POST", "/sessions"), ("POST", "/recoveries")]


@pytest.fixture(scope="module")
def routes(server):
    """Signing out comes last."""
    paths = get_openapi(title="-", version="-", routes=create_app(server.services).routes)["paths"]
    found = [(m.upper(), p[len(ROOT) :]) for p in paths if p.startswith(ROOT) for m in paths[p]]
    assert {*NO_TOKEN, ("GET", "/class/live"), ("GET", "/account/export")} < {*found}
    return sorted(found, key=lambda route: route[0] == "DELETE")


@pytest.fixture
def room(server):
    """A class in the middle of a lesson. `body` suits every pupil's route but lacks the key."""
    services = server.services
    school_class, ann, bob = new_class(server, "Annabel", "Bobbie")
    services.classes.rename(school_class.id, "Private class")
    work = services.work.set(school_class.id, material.from_pack(HER_PACK, False))
    live = services.live.open(school_class.id, material.for_live(HER_PACK)).round
    services.live.step(school_class.id, 0)
    hand_in(ann, work)
    body = played(work, ann.pupil.home_code, 2).model_dump(mode="json")
    body |= {"round": live.id, "number": 1, "box": "now", "class_id": school_class.id}
    body |= {"key": school_class.id, "pupil": ann.pupil.id, "pin": ann.pupil.pin}
    anns = ("Annabel", ann.pupil.id, ann.pupil.home_code, f'"{ann.pupil.pin}"', '"right"')
    shared = ("Private class", school_class.key, "Her pack", "Mop the", work.sealed, live.id)
    return SimpleNamespace(
        id=school_class.id, ann=ann, bob=bob, work=work, body=body, anns=anns, shared=shared
    )


def calls(caller, routes, room):
    for method, path in routes:
        filled = re.sub(r"\{\w+\}", room.work.id, path.replace("{kind}", "save"))
        yield (method, path), caller.call(method, filled, room.body)


def of_pupils(routes):
    return [route for route in routes if route[1].startswith("/class")]


def outsider(who, server, room):
    if who == "removed":
        server.services.classes.remove_pupil(room.id, room.bob.pupil.id)
    if who == "reset":
        server.services.classes.reset_pin(room.id, room.bob.pupil.id)
    if who == "account":
        return Caller.signed_up(server)
    if who == "other class":
        other, eve = new_class(server, "Eve")
        server.services.live.open(other.id, material.for_live(CATALOGUE.main_pack))
        server.services.live.step(other.id, 0)
        return eve
    return {"stranger": Caller(server), "made-up": Caller(server, "x" * 43)}.get(who, room.bob)


@pytest.mark.parametrize(
    "who", ["stranger", "made-up", "account", "other class", "removed", "reset"]
)
def test_no_route_shows_or_changes_a_class_for_an_outsider(server, routes, room, who):
    caller, services = outsider(who, server, room), server.services
    before = services.reports.overview(room.id), services.live.room(room.id)
    for route, answer in calls(caller, of_pupils(routes) + routes, room):
        assert not [text for text in (*room.anns, *room.shared) if text in answer.text], route
        assert answer.status_code < 500, route
        if route in of_pupils(routes) and who != "other class":
            assert answer.status_code in ((404, 429) if route in BY_KEY else (401,)), route
    assert (services.reports.overview(room.id), services.live.room(room.id)) == before


def test_a_classmate_sees_the_class_but_nothing_of_another_pupil(server, routes, room):
    seen = "".join(answer.text for _, answer in calls(room.bob, of_pupils(routes), room))
    assert [text for text in room.shared if text not in seen] == [room.shared[1]]
    assert not [text for text in room.anns if text in seen]


def test_a_pupils_token_opens_nothing_of_accounts(routes, room):
    others = [route for route in routes if route not in NO_TOKEN + of_pupils(routes)]
    assert {answer.status_code for _, answer in calls(room.ann, others, room)} == {401}


@pytest.mark.parametrize("content", [b"", b"[]", b"\xff\xfe", b'{"key": "\\ud800"}'])
def test_nonsense_is_refused_plainly(routes, room, content):
    for method, path in of_pupils(routes):
        if method == "POST":
            filled = path.format(work_id=room.work.id)
            assert room.ann.refused(method, filled, content=content)[1] == "bad-request", path
    assert room.ann.refused("GET", "/class/work/%00")[1] == "not-found"
