import os
import socket
from ipaddress import IPv4Address

import httpx
import pytest

from support.commands import python, run
from support.replays import sorting_replay
from support.servers import Caller, serving_apart
from tasksorter.errors import GameError
from tasksorter.rules.modes import RushMode
from tasksorter.server import lan
from tasksorter.server.main import main


def tend(server, *arguments):
    return run("serve", *arguments, "--database", server.database_url)


def test_the_owner_lists_accounts(server, ann):
    assert any(line.startswith(ann.name) for line in tend(server, "accounts").out.splitlines())


def test_the_owner_resets_a_password(server, ann):
    password = tend(server, "reset-password", ann.name.upper()).out.split()[-1]
    assert ann.refused("GET", "/cloud/save")[0] == 401
    answer = Caller(server).ok("POST", "/sessions", {"name": ann.name, "password": password})
    assert answer["account"] == ann.account


def test_the_owner_removes_a_score_and_then_the_account(server, ann):
    ann.ok("POST", "/scores", {"replay": sorting_replay(RushMode(1))[0]})
    assert "(has: rush)" in tend(server, "remove-score", ann.name, "daily").refusal()
    assert tend(server, "remove-score", ann.name, "rush").status == 0
    assert ann.ok("GET", "/boards/rush")["own"] is None
    assert run("serve", "--database", server.database_url, "remove-account", ann.name).status == 0
    assert ann.refused("GET", "/cloud/save")[0] == 401
    assert "there is no account called" in tend(server, "remove-account", ann.name).refusal()


def test_the_servers_own_program_takes_the_same_arguments(server, ann, capsys, monkeypatch):
    monkeypatch.setenv("TASK_SORTER_DATABASE", server.database_url)
    assert (main(["accounts"]), main(["remove-account", "nobody"])) == (0, 1)
    out, err = capsys.readouterr()
    assert ann.name in out
    assert err == "task-sorter-server: there is no account called 'nobody'\n"


def test_what_stops_a_server_starting_is_one_clear_line(tmp_path):
    assert "there is no database at" in run("serve", "accounts").refusal()
    assert "not a port" in run("serve", "--port", "70000").refusal(2)
    assert "must be postgresql://" in run("serve", "--database", "mysql://x/y").refusal()
    assert "--address must be a URL" in run("serve", "--address", "there").refusal()
    (tmp_path / "notes").write_text("These are not tables. " * 20)
    assert "not a database" in run("serve", "--database", f"sqlite:///{tmp_path}/notes").refusal()
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"cannot listen on 127.0.0.1, port {port}" in run("serve", "--port", port).refusal()
    line = run("serve", "--database", f"postgresql://me:hunter22@127.0.0.1:{port}/x").refusal()
    assert "cannot use the database postgresql://me:***@" in line
    assert "hunter22" not in line


def test_with_no_options_it_keeps_a_file_in_the_data_folder(tmp_path, monkeypatch):
    home = tmp_path / "100% #1 école"
    monkeypatch.setenv("TASK_SORTER_HOME", str(home))
    with serving_apart() as server:
        assert httpx.get(f"{server.address}/health", trust_env=False).json()["status"] == "ok"
        Caller.signed_up(server, "Ann")
    assert server.address.startswith("http://127.0.0.1:")
    assert (home / "server" / "server.db").exists()
    assert run("serve", "accounts").out.splitlines()[1].startswith("Ann ")


def test_without_the_extra_serve_says_what_to_install():
    script = (
        "import sys; from tasksorter.cli import main;"
        " sys.modules.update(dict.fromkeys(['fastapi', 'sqlalchemy', 'ifaddr']));"
        " sys.exit(main(['serve']))"
    )
    assert "pip install '.[server]'" in python("-c", script).refusal()


def test_the_server_imports_nothing_of_the_games_window():
    modules = python(
        "-c", "import sys, tasksorter.server.commands; print(*sys.modules)"
    ).out.split()
    assert "fastapi" in modules
    assert not {"arcade", "pyglet", "numpy", "PIL", "tasksorter.app", "tasksorter.cli"} & {*modules}


def test_the_certificate_is_made_once_and_kept_private(tmp_path):
    path = lan.certificate_in(tmp_path)
    first = lan.join_codes(path, "127.0.0.1", 8750)
    assert lan.join_codes(lan.certificate_in(tmp_path), "127.0.0.1", 8750) == first
    assert os.name == "nt" or path.stat().st_mode & 0o077 == 0
    path.write_text("damaged")
    with pytest.raises(GameError, match="remove it to get a new join code"):
        lan.certificate_in(tmp_path)


def test_the_likeliest_address_gets_the_first_join_code():
    found = ["127.0.0.1", "169.254.3.3", "172.17.0.1", "10.0.0.5", "192.168.1.9"]
    assert [str(a) for a in lan.likeliest_first(map(IPv4Address, found))] == found[:0:-1]
    with pytest.raises(GameError, match="not on a network"):
        lan.likeliest_first([IPv4Address("127.0.0.1")])
