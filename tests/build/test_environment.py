"""The environments are real. Only pip is stood in for, so that nothing is downloaded."""

import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from tooling import environment, shell
from tooling.environment import Environment
from tooling.shell import BuildError


class Pip:
    def __init__(self):
        self.installs = []
        self.fails = False

    def run(self, what, *command):
        if "venv" in command:
            shell.run(what, *command, "--without-pip")
        elif self.fails:
            raise BuildError("no network")
        else:
            self.installs.append([Path(a).stem for a in map(str, command) if a.endswith(".txt")])


@pytest.fixture
def pip(monkeypatch):
    pip = Pip()
    monkeypatch.setattr(environment, "run", pip.run)
    monkeypatch.setattr(Environment, "_compile", lambda _: None)
    return pip


@pytest.fixture
def venv(tmp_path, pip, monkeypatch):
    """One that has the game's packages, and a file that shows whether it was made again."""
    (tmp_path / "src").mkdir()
    (tmp_path / "src/tasksorter.py").write_text("import sys; print('played', *sys.argv[1:])")
    monkeypatch.setattr(environment, "ROOT", tmp_path)
    for name in ("game", "dev"):
        (tmp_path / f"{name}.txt").write_text(f"{name}==1\n")
    venv = Environment(tmp_path / "é env", pins=tmp_path)
    venv.provide("game")
    (venv.folder / "old").touch()
    return venv


def was_remade(venv):
    return not (venv.folder / "old").exists()


def test_each_set_is_installed_once(venv, pip):
    for sets in (["game"], ["game", "dev"], ["dev"], ["game"]):
        venv.provide(*sets)
    assert pip.installs == [["game"], ["dev"]]
    assert not was_remade(venv)


def test_its_command_runs_the_checkout(venv, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    [launcher] = venv.python.parent.glob("task-sorter*")
    assert subprocess.check_output([launcher, "status"], text=True) == "played status\n"


@pytest.mark.parametrize(
    "damage",
    [
        lambda venv: (venv.pins / "game.txt").write_text("game==2\n"),
        lambda venv: venv.python.unlink(),
        lambda venv: (venv.folder / "installed.json").write_text('{"at'),
        lambda venv: (venv.folder / "installed.json").write_text("[]"),
    ],
    ids=["new pins", "no python", "cut receipt", "odd receipt"],
)
def test_it_is_made_again_when_stale_or_damaged(venv, pip, damage):
    damage(venv)
    assert venv.provide("game").is_file()
    assert pip.installs == [["game"], ["game"]]
    assert was_remade(venv)


def test_it_is_made_again_when_moved(venv):
    moved = replace(venv, folder=Path(shutil.move(venv.folder, venv.pins / "moved")))
    moved.provide("game")
    assert was_remade(moved)


def test_an_install_that_stopped_half_way_heals(venv, pip):
    pip.fails = True
    with pytest.raises(BuildError):
        venv.provide("game", "dev")
    pip.fails = False
    venv.provide("game")
    assert pip.installs == [["game"], ["game"]]
    assert was_remade(venv)


def test_it_does_not_delete_the_python_that_is_running(venv, monkeypatch):
    (venv.folder / "installed.json").unlink()
    monkeypatch.setattr(sys, "prefix", str(venv.folder))
    venv.provide("game")
    assert not was_remade(venv)
