"""Who gets into the teacher's page, and what keeps everyone else out."""

import re

import pytest
from sqlalchemy import select
from starlette.requests import Request

from support.servers import PASSWORD, Caller, quick, serving
from support.teachers import Page, Visitor, full_school, signed_in_teacher
from tasksorter.server.tables import metadata
from tasksorter.server.teach.guards import source_of
from tasksorter.server.teach.routing import PAGES
from tasksorter.server.teach.site import Site
from tasksorter.server.web import create_app

SECRET = "Zebedee Secret"
NEW = {"password": "a new password", "again": "a new password"}
PUBLIC = {
    *(("GET", "/open"), ("GET", "/sign-in"), ("GET", "/forgotten")),
    *(("POST", "/open"), ("POST", "/sign-in"), ("POST", "/forgotten"), ("POST", "/reset")),
}
HOUR = 3600


@pytest.fixture
def clock():
    return [1.8e9]


@pytest.fixture
def fresh(empty_database, clock):
    with serving(empty_database, quick(wall=lambda: clock[0])) as running:
        yield running


def everything_stored(server):
    tables = (table for table in metadata.sorted_tables if table.name != "throttles")
    return [sorted(map(str, server.services.database.rows(select(table)))) for table in tables]


def code_on(page):
    return "".join(piece for piece in page.pieces if re.fullmatch(r"[0-9A-Z]{4}-?", piece))


def test_every_route_under_teach_is_in_the_table_or_is_the_games_own_files(server):
    routes = create_app(server.services, Site()).routes
    under = [route for route in routes if getattr(route, "path", "").startswith("/teach")]
    files = [route.path for route in under if not hasattr(route, "methods")]
    assert len(under) == len(PAGES) + len(files)
    assert all(re.fullmatch(r"/teach/(static|fonts|examples|sprites/[a-z-]+)", f) for f in files)
    assert {(page.method, page.path) for page in PAGES if page.public} == PUBLIC


@pytest.mark.parametrize("who", ["stranger", "pupil", "account"])
def test_no_route_shows_or_changes_anything_for(server, who):
    school = full_school(signed_in_teacher(server), SECRET)
    token = {"stranger": "x" * 43, "pupil": school.pupil.token}.get(who)
    token = token or Caller.signed_up(server).token
    visitor = Visitor(server, authorization=f"Bearer {token}")
    visitor.http.cookies.set("teach", token)
    before = everything_stored(server)
    for page in PAGES:
        fields = {"token": visitor.token, "key": token, "code": token, "name": "x", **NEW}
        data = fields if page.method == "POST" else None
        response = visitor.http.request(page.method, f"/teach{school.path(page)}", data=data)
        assert SECRET not in response.text and school.ids["class_id"] not in response.text
        if not page.public:
            assert (response.headers["location"], response.text) == ("/teach/sign-in", "")
    assert everything_stored(server) == before


def test_the_teachers_session_is_no_pupils_or_accounts_token(server):
    caller = Caller(server, signed_in_teacher(server).http.cookies["teach"])
    assert {caller.refused("GET", path)[0] for path in ("/class", "/cloud/save")} == {401}


def test_every_form_refuses_a_forgery(server):
    teacher = signed_in_teacher(server)
    school = full_school(teacher, SECRET)
    genuine = {"token": teacher.token}
    forgeries = [
        ({}, {}),
        ({"token": Visitor(server).token}, {}),
        ({"token": "é"}, {"sec-fetch-site": "same-origin"}),
        (genuine, {"sec-fetch-site": "cross-site"}),
        (genuine, {"sec-fetch-site": "same-site"}),
        (genuine, {"origin": "http://127.0.0.1:1"}),
        (genuine, {"origin": "null"}),
    ]
    before = everything_stored(server)
    for path in school.paths("POST"):
        for fields, headers in forgeries:
            data = {"name": "x", "title": "x", "old": PASSWORD, **NEW, **fields}
            response = teacher.http.post(f"/teach{path}", data=data, headers=headers)
            assert response.status_code == 403, path
            assert "from another site" in response.text
    assert everything_stored(server) == before


def test_looking_changes_nothing_and_no_page_can_be_framed_or_kept(server):
    teacher = signed_in_teacher(server)
    school = full_school(teacher, SECRET)
    before = everything_stored(server)
    for path in school.paths("GET"):
        headers = teacher.get(path).headers
        assert "frame-ancestors 'none'" in headers["content-security-policy"]
        assert "unsafe" not in headers["content-security-policy"]
        assert headers["cache-control"] == "no-store"
    assert everything_stored(server) == before


def test_another_sites_name_for_this_computer_is_refused(server):
    teacher = signed_in_teacher(server)
    cookie = {"cookie": f"teach={teacher.http.cookies['teach']}"}
    for host, status in (
        ("rebound.example", 421),
        ("127.0.0.1.example", 421),
        ("localhost:1", 200),
    ):
        assert teacher.get("", headers={"host": host, **cookie}).status_code == status


def test_the_link_sets_the_first_password_once(fresh):
    link, other_link = (fresh.services.teacher.new_link() for _ in range(2))
    visitor = Visitor(fresh)
    assert "Not set up yet" in visitor.page("").text
    assert "Not set up yet" in visitor.page("/open?key=guess").text
    assert visitor.send("/open", NEW, key="guess").status == 400
    assert "Welcome" in visitor.page(f"/open?key={link}").text
    assert "not the same" in visitor.send("/open", NEW, key=link, again="another").text
    assert "8 to 128" in visitor.send("/open", key=link, password="short", again="short").text
    unsigned = visitor.http.cookies["teach"]
    response = visitor.http.post("/teach/open", data={"token": visitor.token, "key": link, **NEW})
    assert re.search(r"HttpOnly; Path=/teach; SameSite=lax", response.headers["set-cookie"])
    assert visitor.http.cookies["teach"] != unsigned
    assert visitor.page("").path == ""
    for key in (link, other_link, fresh.services.teacher.new_link()):
        assert Visitor(fresh).send("/open", NEW, key=key).status == 400
    assert link not in str(everything_stored(fresh))


def test_a_session_ends_at_sign_out_at_a_new_password_and_overnight(fresh, clock):
    def second():
        visitor = Visitor(fresh)
        visitor.send("/sign-in", password=PASSWORD)
        assert visitor.page("").path == ""
        return visitor

    teacher, leaving, tablet = signed_in_teacher(fresh), second(), second()
    assert leaving.send("/sign-out").path == leaving.page("").path == "/sign-in"
    assert teacher.send("/password", NEW, old="not this").status == 403
    teacher.send("/password", NEW, old=PASSWORD)
    assert (teacher.page("").path, tablet.page("").path) == ("", "/sign-in")
    clock[0] += 12 * HOUR
    assert teacher.page("").path == "/sign-in"


def test_guesses_are_throttled_but_the_network_cannot_lock_her_computer_out(fresh, clock):
    access, visitor = fresh.services.teacher, Visitor(fresh)
    access.set_password(PASSWORD)
    for _ in range(9):
        with pytest.raises(Exception, match=r"wrong|Too many"):
            access.check_password("guess", "network")
    assert Visitor(fresh).send("/sign-in", password=PASSWORD).path == ""
    for path, fields in (("/sign-in", {"password": "guess"}), ("/forgotten", {"code": "x", **NEW})):
        assert [visitor.send(path, fields).status for _ in range(9)] == [403] * 8 + [429]
    assert "Too many tries" in visitor.send("/sign-in", password=PASSWORD).text
    clock[0] += 61
    assert visitor.send("/sign-in", password=PASSWORD).path == ""


def test_the_recovery_code_replaces_a_forgotten_password_once(fresh):
    first = Visitor(fresh)
    code = code_on(first.send("/open", NEW, key=fresh.services.teacher.new_link()))
    again = Visitor(fresh)
    assert code_on(again.send("/forgotten", NEW, code=code.lower())) not in ("", code)
    assert (again.page("").path, first.page("").path) == ("", "/sign-in")
    assert Visitor(fresh).send("/forgotten", NEW, code=code).status == 403


def test_with_no_code_her_computer_can_replace_the_password_after_a_wait(fresh, clock):
    full_school(signed_in_teacher(fresh), SECRET)
    new_link, visitor = fresh.services.teacher.new_link, Visitor(fresh)
    assert visitor.send("/reset", key="guess").status == 400
    assert "In 60 minutes" in visitor.send("/reset", key=new_link()).text
    clock[0] += HOUR - 1
    assert visitor.send("/open", NEW, key=new_link()).status == 400
    clock[0] += 1
    assert visitor.send("/open", NEW, key="guess").status == 400
    assert "Choose a new password" in visitor.page(f"/open?key={new_link()}").text
    visitor.send("/open", NEW, key=new_link())
    assert SECRET in visitor.page("").text


def test_a_link_that_a_pupil_has_copied_cannot_replace_the_password(fresh, clock, monkeypatch):
    access, pupil = fresh.services.teacher, Visitor(fresh)
    access.set_password(PASSWORD)
    copied = access.new_link()
    pupil.send("/reset", key=copied)
    clock[0] += HOUR
    assert pupil.send("/open", NEW, key=copied).status == 400
    monkeypatch.setattr("tasksorter.server.teach.signing_in.source_of", lambda _: "network")
    assert pupil.send("/open", NEW, key=access.new_link()).status == 400
    access.cancel_reset()
    assert "Start the wait" not in pupil.page(f"/forgotten?key={copied}").text
    assert pupil.send("/reset", key=copied).status == 400
    assert access.reset_wait_ms() is None


@pytest.mark.parametrize(
    ("client", "source"), [("127.0.0.1", "here"), ("10.0.0.2", "here"), ("10.0.0.3", "network")]
)
def test_her_computer_is_known_by_its_network_address_too(client, source):
    request = Request({"type": "http", "client": (client, 1), "server": ("10.0.0.2", 8750)})
    assert source_of(request) == source


@pytest.mark.parametrize("path", ["/sign-in", "/keep-password"])
def test_she_hears_of_a_pupils_request_and_cancels_it(fresh, clock, path):
    teacher, new_link = signed_in_teacher(fresh), fresh.services.teacher.new_link
    Visitor(fresh).send("/reset", key=new_link())
    assert "has asked to replace your password" in teacher.page("/library").text
    assert "It is kept." in teacher.send(path, password=PASSWORD).text
    clock[0] += 2 * HOUR
    assert Visitor(fresh).send("/open", NEW, key=new_link()).status == 400


def test_a_strangers_form_must_be_small_and_any_form_may_be_nonsense(server):
    assert Visitor(server).send("/sign-in", password="x" * 20_000).status == 413
    teacher = signed_in_teacher(server)
    school = full_school(teacher, SECRET)
    broken = {"content-type": "multipart/form-data; boundary=x"}
    assert teacher.http.post("/teach/classes", content=b"\xff", headers=broken).status_code == 403
    names = "name names title kind level due seen cell card remove sheet encoding field column"
    for path in school.paths("POST"):
        if path != "/sign-out":
            for value in ("", "\x00\ufffd-1"):
                page = teacher.send(path, dict.fromkeys(names.split(), value))
                assert page.status < 500, path
    assert Page(teacher.get("/classes/%00/work/%ff")).status == 404
