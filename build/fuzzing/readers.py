"""Everything that reads a file from outside, with sound samples for it."""

import io
import os
import shutil
import zlib
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, redirect_stderr, redirect_stdout, suppress
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory

from fuzzing.stored import play_everything, read_everything
from support.classes import HER_PACK, Teacher, played
from support.servers import serving
from support.teachers import signed_in_teacher
from tasksorter.app.classroom.pupil_files import open_class_file
from tasksorter.cli.parser import build_parser
from tasksorter.content.catalogue import load_catalogue
from tasksorter.content.files import json_from
from tasksorter.errors import GameError
from tasksorter.protocol.classroom import Try, WorkKind
from tasksorter.protocol.classroom_codes import Invitation
from tasksorter.protocol.classroom_files import JoinFile, ResultFile, WorkFile
from tasksorter.protocol.classroom_work import Content, content_of, played_back
from tasksorter.server.classes import material
from tasksorter.storage.folder import HOME_VARIABLE, DataFolder
from tasksorter.validation import validated
from tooling.shell import ROOT

Files = dict[str, bytes]  # by name

_SAMPLES, _EXAMPLES = ROOT / "tests/samples", ROOT / "resources/examples"
_NOT_SAMPLES = ("expected.json", "README.md", ".report.json", ".bak", ".lock")
_PARSER = build_parser()
_NAMES = {
    "lines": "1. Zoë\n2. Ann O'Neill\n- Олена\n".encode(),
    "columns": b"Surname\tFirst name\tEmail\nLee\tBo\tbo@example.org\nDiaz\tAna\t\n",
    "commas": b'"Lee, Bo",8A\n"Diaz, Ana",8B\n',
}


@dataclass(frozen=True)
class Reader:
    """`read` is given a sample's name, and the bytes to read in its place."""

    samples: Files
    read: Callable[[str, bytes], object]

    def attempt(self, name: str, data: bytes) -> None:
        """Raises whatever reading raises, apart from a refusal."""
        with suppress(GameError):
            self.read(name, data)


def _files(folder: Path, *patterns: str) -> Files:
    found = sorted(path for pattern in patterns or "*" for path in folder.rglob(pattern))
    wanted = (path for path in found if path.is_file() and not path.name.endswith(_NOT_SAMPLES))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in wanted}


def _lay_out(home: Path, files: Files) -> None:
    shutil.rmtree(home, ignore_errors=True)
    for name, data in files.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_bytes(data)


def _run(command: str, home: Path, file: Path) -> None:
    """FILE stands for the file, and OUT for a place to write."""
    os.environ[HOME_VARIABLE] = str(home)
    words = (word.replace("OUT", str(home / "out")) for word in command.split())
    arguments = _PARSER.parse_args([str(file) if word == "FILE" else word for word in words])
    arguments.folder = DataFolder(home)
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()), suppress(GameError):
        arguments.run(arguments)


@cache
def _todays_folder() -> Files:
    with TemporaryDirectory() as scratch:
        home = Path(scratch)
        _run("relay import FILE", home, _SAMPLES / "schedules/msproject-kitchen.xml")
        _run("pack add FILE", home, _EXAMPLES / "school-trip.csv")
        work = open_class_file(_SAMPLES / "class-format-1/her-pack.tswork").work
        play_everything(home, work, next(home.glob("jobs/*.toml")).stem)
        return _files(home)


@contextmanager
def _commands(samples: Callable[[], Files], commands: str, scratch: Path) -> Iterator[Reader]:
    """Gives the file to each of these commands in turn, in an empty data folder."""

    def read(name: str, data: bytes) -> None:
        home, brought = scratch / "home", f"brought{Path(name).suffix}"
        _lay_out(home, {brought: data})
        for command in commands.split(";"):
            _run(command, home, home / brought)

    yield Reader(samples(), read)


@contextmanager
def _data_folder(folder: Callable[[], Files], scratch: Path) -> Iterator[Reader]:
    """One file of a whole folder is damaged, with no backup beside it."""
    home, whole = scratch / "home", folder()

    def read(name: str, data: bytes) -> None:
        _lay_out(home, whole | {name: data})
        for command in ("status --json", "status", "stats", "players list", "list show"):
            _run(command, home, home)
        read_everything(home)

    yield Reader({name: data for name, data in whole.items() if "replays/" not in name}, read)


@contextmanager
def _class_files(scratch: Path) -> Iterator[Reader]:
    """As the game opens them. Work is compressed in its file, so it is damaged inside too."""
    samples = _files(_SAMPLES / "class-format-1")
    work = open_class_file(_SAMPLES / "class-format-1/her-pack.tswork").work
    catalogue = load_catalogue()
    contents = {
        WorkKind.CARDS: content_of(work),
        WorkKind.TRAINING: Content(cards=catalogue.main_pack.cards[:24]),
        WorkKind.RELAY: Content(job=catalogue.relay_jobs[1][0]),
    }
    samples |= {kind: content.model_dump_json().encode() for kind, content in contents.items()}
    idle = Try(id="0" * 32, number=1, seed=1, moves=(), until_ms=600_000, played_at=0)

    def read(name: str, data: bytes) -> None:
        if name in contents:
            inside = {"kind": name, "sealed": b64encode(zlib.compress(data)).decode()}
            data = WorkFile(work=work.model_copy(update=inside)).to_bytes()
        (scratch / "file").write_bytes(data)
        match open_class_file(scratch / "file"):
            case JoinFile(code=code):
                Invitation.read(code)
            case WorkFile(work=opened):
                played_back(opened, idle)

    yield Reader(samples, read)


@contextmanager
def _results(scratch: Path) -> Iterator[Reader]:
    """As the server takes them. A pupil can sign any try, so a damaged one is signed too."""
    with serving(f"sqlite:///{scratch / 'server.db'}") as server:
        teacher, samples = Teacher(server), {}
        code, job = teacher.ann.home_code, load_catalogue().relay_jobs[1][0]
        for what in (material.from_pack(HER_PACK, timed=True), material.from_job(job)):
            work = teacher.set(what)
            given = played(work, code, wrong=[0])
            samples[work.id] = given.model_dump_json().encode()
            samples[f"{work.id}.tsresult"] = ResultFile.signed(work.id, [given], code).to_bytes()

        def read(name: str, data: bytes) -> None:
            if not name.endswith(".tsresult"):
                given = validated(Try, json_from(data))
                given = given.model_copy(update={"id": os.urandom(16).hex()})
                data = ResultFile.signed(name, [given], code).to_bytes()
            server.services.work.take_result(data)
            server.services.reports.overview(teacher.id)

        yield Reader(samples, read)


@contextmanager
def _teachers_page(scratch: Path) -> Iterator[Reader]:
    """Files that a teacher uploads and takes, and the names that she pastes."""
    with serving(f"sqlite:///{scratch / 'server.db'}") as server:
        teacher, classes = signed_in_teacher(server), server.services.classes

        def send(*form: object, **fields: object) -> str:
            page = teacher.send(*form, **fields)
            assert page.status < 500, page.text
            return page.path

        def read(name: str, data: bytes) -> None:
            if name in _NAMES:
                made, names = classes.create("Year 8"), data.decode(errors="replace")
                for chosen in ({}, {"checked": "1", "column": ["0", "1"]}):
                    send(f"/classes/{made.id}", chosen, names=names)
                classes.delete(made.id)
            elif (path := send("/uploads", files={"file": (name, data)})).startswith("/uploads/"):
                draft = send(path, take="1")
                if draft != path:
                    send(f"{draft}/delete")

        with closing(teacher.http):
            yield Reader(_NAMES | _packs() | _schedules(), read)


def _replays() -> Files:
    todays = {name: data for name, data in _todays_folder().items() if "replays/" in name}
    return todays | _files(ROOT / "tests", "replay*.json", "own-*.json")


def _packs() -> Files:
    return _files(_EXAMPLES, "school-trip.csv") | _files(_SAMPLES / "packs")


def _schedules() -> Files:
    return _files(_SAMPLES / "schedules")


READERS = {
    "data": partial(_data_folder, _todays_folder),
    "released-data": partial(_data_folder, partial(_files, _SAMPLES / "released-folder/data")),
    "replays": partial(_commands, _replays, "replay FILE --json; replay FILE"),
    "packs": partial(_commands, _packs, "pack check FILE; pack add FILE; pack list"),
    "lists": partial(
        _commands,
        lambda: _files(_SAMPLES / "lists") | _files(_SAMPLES / "calendars"),
        "list import FILE --day-first; list show; list export OUT.ics; list export OUT.csv",
    ),
    "outlines": partial(
        _commands,
        partial(_files, _SAMPLES / "lists", "*.md", "*.org", "*.taskpaper", "*.txt"),
        "list import FILE; list show --json",
    ),
    "workbooks": partial(
        _commands,
        lambda: _files(_SAMPLES, "*.xlsx", "*.ods") | _files(_EXAMPLES, "*.xlsx"),
        "list import FILE --column due=B --json; pack add FILE; relay import FILE --dry-run",
    ),
    "schedules": partial(_commands, _schedules, "relay import FILE --json"),
    "class-files": _class_files,
    "results": _results,
    "teachers-page": _teachers_page,
}
