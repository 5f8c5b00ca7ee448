import os
import shutil
import sys

import pytest

from support.commands import python, run
from support.samples import FORMAT_1
from tasksorter import __version__
from tasksorter.cli import main
from tasksorter.cli.parser import build_parser
from tasksorter.errors import GameError
from tasksorter.language import tr
from tasksorter.language.pseudo import disguised

HEADLESS = [
    ["status"],
    ["replay", str(FORMAT_1 / "replay-boss.json")],
    ["pack", "list"],
    ["pack", "show", "day-to-day"],
]


def break_status(monkeypatch, error):
    def fail(*_):
        raise error

    monkeypatch.setattr("tasksorter.cli.status.status_report", fail)


def test_version_and_help():
    assert run("--version").out == f"task-sorter {__version__}\n"
    result = run("--help")
    assert result.status == 0
    assert all(command in result.out for command in ("play", "status", "replay", "pack"))
    assert "run the server" in run("serve", "--help").out


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        (["dance"], "invalid choice: 'dance'"),
        (["status", "--jason"], "--jason"),
        (["replay"], "FILE"),
        (["pack"], "task-sorter pack --help"),
        (["--size", "big", "status"], "not a size like 1280x800"),
        (["--size", "10x10", "status"], "360"),
    ],
)
def test_bad_usage_is_one_line(arguments, problem):
    assert problem in run(*arguments).refusal(status=2)


@pytest.mark.parametrize(
    "arguments",
    [
        ["--language", "pseudo"],
        ["--language", "pseudo", "play", "--level", "1"],
        ["play", "--level", "1", "--language", "pseudo"],
        ["selftest", "--language", "pseudo"],
    ],
)
def test_the_language_is_in_use_before_a_window_opens(arguments, monkeypatch):
    def stop(**_):
        raise GameError(tr("Do Now"))

    monkeypatch.setattr("tasksorter.cli.window.load_graphics", stop)
    monkeypatch.setattr("tasksorter.cli.selftest.load_graphics", stop)
    monkeypatch.setattr("tasksorter.cli.selftest.check_without_graphics", list)
    assert run(*arguments).refusal().endswith(disguised("Do Now"))
    assert run(*(word.replace("pseudo", "en") for word in arguments)).refusal().endswith("Do Now")


@pytest.mark.parametrize("command", [[], ["selftest"]])
def test_an_unknown_language_is_one_line_with_the_choices(command):
    assert (
        "no language 'xx'; choose from en, es, pseudo"
        in run(*command, "--language", "xx").refusal()
    )


def test_a_crash_writes_a_log_and_says_where(home, monkeypatch):
    break_status(monkeypatch, RuntimeError("two\nlines"))
    log = home / "task-sorter.log"
    assert run("status").refusal(status=70).endswith(f"the log is at {log}")
    assert "Traceback" in log.read_text()
    assert f"Task Sorter {__version__}" in log.read_text()


def test_ctrl_c_is_quiet(home, monkeypatch):
    break_status(monkeypatch, KeyboardInterrupt())
    result = run("status")
    assert (result.status, result.err, list(home.iterdir())) == (130, "", [])


def test_a_program_without_a_console_ends_cleanly(monkeypatch):
    monkeypatch.setattr("sys.stdout", None)
    monkeypatch.setattr("sys.stderr", None)
    assert (main(["status"]), main(["replay", "absent.json"])) == (0, 1)
    sys.stdout.close()
    sys.stderr.close()


@pytest.fixture
def alerts(monkeypatch):
    """There is no terminal and no OpenGL. Returns the message boxes that were shown."""

    def fail(**_):
        try:
            raise OSError("the driver's own words")
        except OSError:
            raise GameError("there is no OpenGL 3.3") from None

    shown = []
    monkeypatch.setattr("tasksorter.cli.entry.connect_streams", lambda: False)
    monkeypatch.setattr("tasksorter.cli.window.load_graphics", fail)
    monkeypatch.setattr("tasksorter.cli.selftest.load_graphics", fail)
    monkeypatch.setattr("tasksorter.cli.alert.show_alert", shown.append)
    return shown


@pytest.mark.parametrize("arguments", [[], ["--fullscreen"]])
def test_a_double_click_that_fails_shows_the_cause_and_the_log(home, alerts, arguments):
    log = home / "task-sorter.log"
    assert main(arguments, from_desktop=True) == 1
    assert alerts == [f"Task Sorter cannot run: there is no OpenGL 3.3.\n\nThe log is at {log}"]
    assert "the driver's own words" in log.read_text()


def test_a_download_that_cannot_even_load_its_commands_says_so(alerts, monkeypatch):
    monkeypatch.setitem(sys.modules, "tasksorter.cli.parser", None)
    assert main([], from_desktop=True) == 70
    assert "ModuleNotFoundError" in alerts[0]


def test_commands_and_terminals_never_get_a_message_box(home, alerts, monkeypatch):
    monkeypatch.setattr("tasksorter.cli.selftest.check_without_graphics", list)
    statuses = [main(["--size", "800x600", "selftest"], from_desktop=True), main([])]
    monkeypatch.setattr("tasksorter.cli.entry.connect_streams", lambda: True)
    statuses.append(main([], from_desktop=True))
    assert (statuses, alerts) == ([1, 1, 1], [])
    assert not (home / "task-sorter.log").exists()


def test_a_reader_that_stops_early_is_not_an_error():
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing) as pipe:
        result = python("-m", "tasksorter", "pack", "list", stdout=pipe)
    assert (result.status, result.err) == (0, "")


def test_a_terminal_that_lacks_a_letter_still_gets_its_answer(home):
    shutil.copy(FORMAT_1 / "save.json", home)
    result = python("-m", "tasksorter", "status", PYTHONIOENCODING="ascii")
    assert (result.status, result.out[:7]) == (0, r"Zo\xeb,")


def test_commands_that_open_no_window_import_no_graphics():
    script = f"""
import sys
from tasksorter.cli import main
statuses = {{main(arguments) for arguments in {HEADLESS!r}}}
heavy = {{"arcade", "pyglet", "PIL", "pymunk", "numpy", "miniaudio"}}
print(statuses, sorted(heavy & sys.modules.keys()), file=sys.stderr)
print(main(["pack", "check"]), sorted(heavy & sys.modules.keys()), file=sys.stderr)
"""
    assert python("-c", script).err == "{0} []\n0 ['numpy']\n"  # for the guessers


def test_the_selftest_can_run_without_graphics_and_leaves_the_save_alone(home):
    result = python("-X", "importtime", "-m", "tasksorter", "selftest", "--no-graphics")
    assert result.status == 0, result.err[-300:]
    assert result.out.endswith("selftest passed\n")
    assert "\ncrunch: a run of" in result.out
    assert "formats: 12,345 and 18 March 2027\n" in result.out
    imported = {line.rpartition("|")[2].strip() for line in result.err.splitlines()}
    assert "tasksorter.app.core" in imported
    assert not imported & {"arcade", "pyglet.gl", "pyglet.window"}
    assert list(home.iterdir()) == []


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("play --l 2 --p office --lang es", {"level": 2, "pack": "office", "language": "es"}),
        ("list import file --d", {"order": "day-first", "dry_run": False}),
        ("serve --la --p 0", {"lan": True, "port": 0}),
    ],
)
def test_a_short_form_of_a_released_option_keeps_its_meaning(line, meant):
    assert meant.items() <= vars(build_parser().parse_args(line.split())).items()
