"""Real servers on loopback: uvicorn on a thread or in a process, on SQLite or PostgreSQL."""

import asyncio
import os
import re
import secrets
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from threading import Thread

import httpx
import psycopg
from sqlalchemy import make_url

from support.commands import child_environment
from tasksorter.rules.versus import VersusTerms
from tasksorter.server.database import open_database
from tasksorter.server.lan import join_codes
from tasksorter.server.listening import LOOPBACK, listen, web_server
from tasksorter.server.policy import Policy
from tasksorter.server.services import Services
from tasksorter.server.teach.site import Site

ADMIN_URL = os.environ.get("TASK_SORTER_TEST_POSTGRES")
ENGINES = ["sqlite", "postgres"] if ADMIN_URL else ["sqlite"]
PASSWORD = "correct horse"
QUICK = Policy(hash_memory_kb=8, hash_passes=1, tick_ms=20, versus=VersusTerms(lead_in_ms=100))


def quick(terms=None, **changes):
    return replace(QUICK, versus=replace(QUICK.versus, **(terms or {})), **changes)


def wait_for(condition, seconds=15):
    """The limit is only there to end a test that has failed."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.003)
    return result


@contextmanager
def new_database(engine, folder, rights=""):
    """On PostgreSQL, its URL is of a new user who owns the database, and so its tables."""
    if engine == "sqlite":
        yield f"sqlite:///{folder / 'server.db'}"
        return
    name = f"test_{secrets.token_hex(6)}"
    with psycopg.connect(ADMIN_URL, autocommit=True) as admin:
        admin.execute(f"CREATE ROLE {name} LOGIN PASSWORD '{name}' {rights}")
        admin.execute(f"CREATE DATABASE {name} OWNER {name}")
        try:
            url = make_url(ADMIN_URL).set(username=name, password=name, database=name)
            yield url.render_as_string(hide_password=False)
        finally:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")
            admin.execute(f"DROP ROLE {name}")


@dataclass
class Server:
    """`address` is what a player would type."""

    port: int
    address: str
    database_url: str
    services: Services | None = None
    process: subprocess.Popen | None = None
    banner: str = ""


@contextmanager
def serving(database_url, policy=QUICK, certificate=None, port=0):
    with closing(open_database(database_url)) as database, listen(LOOPBACK, port) as listener:
        port = listener.getsockname()[1]
        services = Services(database, policy, port)
        address = f"http://{LOOPBACK}:{port}"
        if certificate:
            address = str(join_codes(certificate, LOOPBACK, port)[0])
        web = web_server(services, certificate, Site((address,)))
        web.config.timeout_graceful_shutdown = 0.2
        thread = Thread(target=lambda: asyncio.run(web.serve([listener])), daemon=True)
        thread.start()
        wait_for(lambda: web.started)
        try:
            yield Server(port, address, database_url, services)
        finally:
            web.should_exit = True
            thread.join(10)


@contextmanager
def serving_apart(*arguments, database_url=None, program=("tasksorter", "serve")):
    """The command itself, in a process of its own."""
    chosen = ("--database", database_url) if database_url else ()
    process = subprocess.Popen(
        [sys.executable, "-m", *program, "--port", "0", *chosen, *arguments],
        env=child_environment(),
        stdout=subprocess.PIPE,
        text=True,
    )
    try:
        banner = ""
        while "Ctrl+C" not in banner:
            line = process.stdout.readline()
            assert line, f"the server stopped after saying: {banner}"
            banner += line
        url, port = re.search(r"https?://\S+:(\d+)", banner).group(0, 1)
        code = re.search(r"Join code: (\S+)", banner)
        yield Server(int(port), code[1] if code else url, database_url, None, process, banner)
    finally:
        process.kill()
        process.communicate()


def new_name():
    return f"p{secrets.token_hex(5)}"


class Caller:
    """Someone who speaks HTTP to a server directly."""

    http = httpx.Client(verify=False, trust_env=False, timeout=30)

    def __init__(self, server, token=None, name=None):
        self.server, self.token, self.name = server, token, name

    @classmethod
    def signed_up(cls, server, name=None):
        given = {"name": name or new_name(), "password": PASSWORD}
        answer = cls(server).ok("POST", "/accounts", given)
        caller = cls(server, answer["token"], answer["name"])
        caller.account, caller.recovery_code = answer["account"], answer["recovery_code"]
        return caller

    @property
    def headers(self):
        return {"authorization": f"Bearer {self.token}"} if self.token else {}

    def call(self, method, path, body=None, **options):
        url = f"{self.server.address}/v1{path}"
        return self.http.request(method, url, json=body, headers=self.headers, **options)

    def ok(self, method, path, body=None):
        response = self.call(method, path, body)
        assert response.status_code == 200, response.text
        return response.json()

    def refused(self, method, path, body=None, **options):
        """The status, the code and the sentence."""
        response = self.call(method, path, body, **options)
        assert response.is_error, response.text
        return response.status_code, response.json()["error"], response.json()["message"]
