"""What reaches the terminal, and output that cannot be written."""

import errno
import io
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import pytest

from support.commands import python, run
from tasksorter.cli import main
from tasksorter.server.main import main as server_main

STEERING = "\u202e\u202a\u2066\u2069\u200f\u061c\u2028\x1b\x9b\x07\r"


class FullDisk(io.StringIO):
    def flush(self):
        if self.getvalue():
            self.truncate(0)
            raise OSError(errno.ENOSPC, "No space left on device")


def test_a_task_cannot_reorder_the_terminal_and_is_kept_as_it_is():
    text = "pay \u202eevil\u202c 👩\u200d🚀 שלום"
    assert run("list", "add", text).out == "Added: pay evil 👩\u200d🚀 שלום\n"
    assert "[ ] pay evil 👩\u200d🚀 שלום\n" in run("list", "show").out
    as_json = run("list", "show", "--json")
    assert as_json.out.isascii()
    assert as_json.json["tasks"][0]["text"] == text


@pytest.mark.parametrize(
    ("program", "arguments"),
    [
        (main, ["pack", "show", f"odd{STEERING}"]),
        (main, ["status", f"odd{STEERING}"]),
        (server_main, [f"--odd{STEERING}"]),
        (server_main, ["accounts"]),
    ],
)
def test_nor_can_an_argument_or_a_folder_name(program, arguments, home, monkeypatch, capsys):
    monkeypatch.setenv("TASK_SORTER_HOME", str(home / "odd\u202e"))
    with pytest.raises(SystemExit):
        sys.exit(program(arguments))
    printed = "".join(capsys.readouterr())
    assert "odd" in printed
    assert not set(printed) & set(STEERING)


@pytest.mark.parametrize(
    ("program", "arguments"),
    [
        (main, "list show"),
        (main, "list show --json"),
        (main, "status"),
        (main, "--version"),
        (main, "pack --help"),
        (server_main, "--help"),
        (server_main, "--port 0"),
    ],
)
def test_output_to_a_full_disk_is_one_plain_line(program, arguments, home, capsys):
    with redirect_stdout(FullDisk()):
        assert program(arguments.split()) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert line.endswith(": cannot write the output (No space left on device)")
    assert not (home / "task-sorter.log").exists()


def test_python_adds_no_complaint_of_its_own_as_it_exits():
    with Path(__file__).open() as read_only:
        result = python("-m", "tasksorter", "list", "show", stdout=read_only)
    assert "cannot write the output" in result.refusal()


def test_a_warning_that_cannot_be_written_does_not_stop_the_command(home):
    (home / "my-list.json").write_text("{")
    with redirect_stderr(FullDisk()):
        assert main(["list", "add", "milk"]) == 0
    assert "milk" in run("list", "show").out
