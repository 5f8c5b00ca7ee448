"""`serve --open`, and the launcher that runs it."""

import webbrowser
from threading import Thread

import pytest

from support.commands import run
from support.servers import PASSWORD, Server, wait_for
from support.teachers import Visitor
from tasksorter.protocol.classroom_codes import Invitation
from tasksorter.protocol.codes import JoinCode
from tasksorter.server import lan
from tasksorter.server.main import main


@pytest.fixture
def opened(monkeypatch):
    links = []
    monkeypatch.setattr(webbrowser, "open", links.append)
    monkeypatch.setattr("gc.freeze", lambda: None)
    return links


def started(opened, *arguments):
    """The thread that serves, and a browser at the link that it opened."""
    thread = Thread(target=main, args=[["--open", "--port=0", *arguments]], daemon=True)
    thread.start()
    address, _, path = wait_for(lambda: opened and opened.pop(), 60).partition("/teach")
    return thread, Visitor(Server(0, address, "")), path


def test_it_opens_the_page_without_tls_and_a_second_start_only_opens_it_again(opened, capsys):
    thread, teacher, path = started(opened, "--lan", "--host=127.0.0.1")
    assert teacher.server.address.startswith("http://127.0.0.1:")
    assert f"Teacher's page: {teacher.server.address}/teach{path}" in capsys.readouterr().out
    teacher.send("/open", teacher.page(path).fields, password=PASSWORD, again=PASSWORD)
    here = teacher.send("/classes", name="8B").path
    code = JoinCode.read(Invitation.read(teacher.get(f"{here}/join-file").json()["code"]).server)

    tablet = Visitor(Server(0, f"https://{code.host}:{code.port}", ""))
    assert f"{tablet.server.address}/teach" in teacher.page("").pieces
    assert "Secure" in tablet.get("/sign-in").headers["set-cookie"]
    assert "8B" in tablet.send("/sign-in", password=PASSWORD).text
    tablet.http.close()

    assert main(["--open", "--port=0"]) == 0
    address, _, path = opened.pop().partition("/teach")
    assert address == teacher.server.address
    assert "8B" in teacher.page(path).text
    assert "8B" not in Visitor(teacher.server).page(path).text

    assert "The server has stopped" in teacher.send("/stop").text
    thread.join(60)
    assert not thread.is_alive()


def test_with_no_network_it_serves_this_computer_and_the_owner_can_forget_the_password(
    opened, monkeypatch
):
    monkeypatch.setattr(lan, "_own_addresses", list)
    thread, teacher, path = started(opened)
    teacher.send("/open", teacher.page(path).fields, password=PASSWORD, again=PASSWORD)
    assert "Only this computer can reach the server." in teacher.send("/classes", name="8B").text
    assert run("serve", "reset-teacher").status == 0
    assert "Not set up yet" in teacher.page("").text
    main(["--open", "--port=0"])
    fields = teacher.page(opened.pop().partition("/teach")[2]).fields
    teacher.send("/open", fields, password=PASSWORD, again=PASSWORD)
    assert "8B" in teacher.page("").text
    teacher.send("/stop")
    thread.join(60)
