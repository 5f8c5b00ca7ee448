import subprocess
import sys
import tomllib
from itertools import product

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tasksorter import __version__
from tooling import commands, system
from tooling.shell import BUILD, ROOT, BuildError, run

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
DECLARED = {
    "game": PROJECT["project"]["dependencies"],
    "server": PROJECT["project"]["optional-dependencies"]["server"],
    **PROJECT["dependency-groups"],
}
SYSTEMS = [("linux", "x86_64"), ("win32", "AMD64"), ("darwin", "arm64"), ("darwin", "x86_64")]
ABSENT = system.Need(lambda: False, "libgl1 mesa", "libglvnd-glx", "libglvnd")
PRESENT = system.Need(lambda: True, "xvfb", "Xvfb", "xvfb")


def pins(name):
    lines = (BUILD / f"pins/{name}.txt").read_text().splitlines()
    return [Requirement(line) for line in lines if not line.startswith("#")]


def dev(*arguments, version_info=None):
    """Runs the script with nothing but the standard library, as a newcomer would."""
    pretend = f"sys.version_info = {version_info};" if version_info else ""
    script = f"import runpy, sys; {pretend} runpy.run_path('dev.py', run_name='__main__')"
    command = [sys.executable, "-S", "-c", script, *arguments]
    return subprocess.run(command, cwd=BUILD, capture_output=True, text=True)


@pytest.fixture
def linux(monkeypatch):
    """A Linux with a given package manager. Returns the commands that were run on it."""

    def pretend(manager, *, root):
        ran = []
        monkeypatch.setattr(system, "sys", type("Linux", (), {"platform": "linux"}))
        monkeypatch.setattr(system.shutil, "which", lambda name: name == manager)
        monkeypatch.setattr(system, "_is_root", lambda: root)
        monkeypatch.setattr(system, "run", lambda _, *command, env: ran.append(" ".join(command)))
        return ran

    return pretend


@pytest.mark.parametrize("version_info", [(3, 10, 9), (3, 14, 0)])
def test_another_python_is_refused_in_one_line(version_info):
    result = dev("play", version_info=version_info)
    [line] = result.stderr.splitlines()
    assert result.returncode == 1
    assert "needs Python 3.11, 3.12 or 3.13" in line


def test_the_commands_need_nothing_installed_to_explain_themselves():
    assert (dev("--help").returncode, dev("dance").returncode) == (0, 2)
    assert all(name in dev().stdout for name in ("play", "test", "check", "bake", "serve"))
    assert "--only" in dev("package", "--help").stdout


@pytest.mark.parametrize(
    ("given", "passed_on", "opens_window"),
    [
        ("", "", True),
        ("--mute --size 800x600", "--mute --size 800x600", True),
        ("--mute --level 2", "play --mute --level 2", True),
        ("--mute play --level=2", "--mute play --level=2", True),
        ("replay a.json --watch", "replay a.json --watch", True),
        ("selftest", "selftest", True),
        ("selftest --no-graphics", "selftest --no-graphics", False),
        ("status", "status", False),
        ("--help", "--help", False),
    ],
)
def test_play_asks_for_graphics_only_when_a_window_will_open(given, passed_on, opens_window):
    arguments = commands.game_arguments(given.split())
    assert arguments == passed_on.split()
    assert bool(commands.game_needs(arguments)) == opens_window


def test_tests_use_windows_unless_told_not_to():
    assert commands.pytest_arguments(["-x"]) == ["-n", "auto", "--windows", "-x"]
    assert commands.pytest_arguments(["--no-windows", "-n0"]) == ["-n", "auto", "-n0"]


@pytest.mark.parametrize(
    ("manager", "line"),
    [
        ("apt-get", "sudo apt-get install -y --no-install-recommends libgl1 mesa"),
        ("dnf", "sudo dnf install -y libglvnd-glx"),
        ("pacman", "sudo pacman -S --needed --noconfirm libglvnd"),
    ],
)
def test_a_user_is_given_the_one_line_to_run(linux, manager, line):
    ran = linux(manager, root=False)
    with pytest.raises(BuildError, match=f"{line}$"):
        system.require([PRESENT, ABSENT, ABSENT])
    assert ran == []


def test_root_installs_only_what_is_missing(linux):
    ran = linux("apt-get", root=True)
    system.require([PRESENT])
    system.require([PRESENT, ABSENT])
    assert ran == ["apt-get update", "apt-get install -y --no-install-recommends libgl1 mesa"]


def test_an_unknown_linux_is_told_and_carries_on(linux, capsys):
    ran = linux("zypper", root=True)
    system.require([ABSENT])
    assert (ran, capsys.readouterr().err.split(": ")[-1]) == ([], "libgl1 mesa\n")


@pytest.mark.parametrize("name", DECLARED)
def test_the_pins_meet_pyproject_on_every_system_and_python(name):
    every = pins(name) + (pins("game") if name == "server" else [])
    assert not any(pin.url for pin in every)
    for (platform, machine), minor in product(SYSTEMS, (11, 12, 13)):
        where = {"sys_platform": platform, "platform_machine": machine}
        where |= {"python_version": f"3.{minor}", "python_full_version": f"3.{minor}.0"}
        here = [pin for pin in every if not pin.marker or pin.marker.evaluate(where)]
        pinned = {canonicalize_name(pin.name): str(pin.specifier).lstrip("=") for pin in here}
        assert len(pinned) == len(here)
        for wanted in map(Requirement, DECLARED[name]):
            if not wanted.marker or wanted.marker.evaluate(where):
                found = pinned.get(canonicalize_name(wanted.name))
                assert found and found in wanted.specifier, f"run build/pin.py for {wanted}"


def test_a_step_that_fails_shows_what_it_printed(capsys):
    assert run("count", sys.executable, "-c", "print(1)") == "1\n"
    with pytest.raises(BuildError, match=r"could not count \(exit status 1\)"):
        run("count", sys.executable, "-c", "raise SystemExit('no fingers')")
    assert capsys.readouterr().err == "no fingers\n"


def test_the_package_and_pyproject_agree_on_the_version():
    assert PROJECT["project"]["version"] == __version__
