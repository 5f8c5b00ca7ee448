"""The commands of `dev.py`. Each provides what it needs, then hands over to the real tool."""

import os
import sys
from collections.abc import Callable
from pathlib import Path

from tooling import system
from tooling.environment import Environment
from tooling.shell import BUILD, ROOT, BuildError, note, run_in_terminal

_EVERYTHING = ("game", "server", "dev")
_LINT_IMPORTS = "from importlinter.cli import lint_imports_command as main; main()"
_CHECKS = {
    "ruff check": ("-m", "ruff", "check"),
    "ruff format": ("-m", "ruff", "format", "--check"),
    "mypy": ("-m", "mypy"),
    "lint-imports": ("-c", _LINT_IMPORTS),
}


def play(arguments: list[str]) -> int:
    """open the game, or run one of its commands: play --level 2, play status"""
    arguments = game_arguments(arguments)
    system.require(game_needs(arguments))
    return _become(_python("game"), "-m", "tasksorter", *arguments)


def test(arguments: list[str]) -> int:
    """run the tests on every core; takes pytest's arguments, and --no-windows"""
    options = pytest_arguments(arguments)
    if "--windows" in options:
        system.require(system.WINDOW_TESTS)
    return run_in_terminal(_python(*_EVERYTHING), "-m", "pytest", *options, cwd=ROOT)


def check(arguments: list[str]) -> int:
    """run ruff, ruff format, mypy and lint-imports"""
    if arguments:
        raise BuildError("check takes no arguments")
    python = _python(*_EVERYTHING)
    failed = [
        name for name, command in _CHECKS.items() if run_in_terminal(python, *command, cwd=ROOT)
    ]
    if failed:
        raise BuildError(f"failed: {', '.join(failed)}")
    return 0


def bake(arguments: list[str]) -> int:
    """turn the drawings in resources/art into sprites"""
    return run_in_terminal(_python("game", "dev"), BUILD / "bake.py", *arguments)


def package(arguments: list[str]) -> int:
    """build this system's downloads into dist; --only game or --only server"""
    from freezing.package import main as build_downloads

    return build_downloads(arguments)


def serve(arguments: list[str]) -> int:
    """start the server"""
    return _become(_python("game", "server"), "-m", "tasksorter", "serve", *arguments)


_COMMANDS: dict[str, Callable[[list[str]], int]] = {
    command.__name__: command for command in (play, test, check, bake, package, serve)
}


def main(argv: list[str]) -> int:
    if not argv or argv[0] not in _COMMANDS:
        print("usage: python build/dev.py COMMAND [arguments]\n")
        for name, command in _COMMANDS.items():
            print(f"  {name:9}{command.__doc__}")
        return 0 if argv in (["-h"], ["--help"]) else 2
    try:
        return _COMMANDS[argv[0]](argv[1:])
    except (BuildError, OSError) as error:
        note(f"dev.py: {error}")
        return 1
    except KeyboardInterrupt:
        return 130


def game_arguments(arguments: list[str]) -> list[str]:
    """Nobody should have to say `play play --level 2`."""
    names_level = any(argument.partition("=")[0] == "--level" for argument in arguments)
    if names_level and arguments[0].startswith("-") and "play" not in arguments:
        return ["play", *arguments]
    return arguments


def game_needs(arguments: list[str]) -> list[system.Need]:
    if {"-h", "--help", "--version", "--no-graphics"} & set(arguments):
        return []
    command = arguments[0] if arguments else "play"
    if command in ("selftest", "bench"):
        return system.WINDOW + system.OFF_SCREEN
    opens_window = command == "play" or command.startswith("-") or "--watch" in arguments
    return system.WINDOW if opens_window else []


def pytest_arguments(arguments: list[str]) -> list[str]:
    """The user's own come last, so that they win."""
    windows = [] if "--no-windows" in arguments else ["--windows"]
    return ["-n", "auto", *windows, *(a for a in arguments if a != "--no-windows")]


def _python(*pins: str) -> Path:
    system.require(system.VENV)
    return Environment(ROOT / ".venv").provide(*pins)


def _become(python: Path, *arguments: str) -> int:
    """Takes over this process where the system allows, so that signals reach the program itself."""
    if sys.platform != "win32":
        os.execv(python, [str(python), *arguments])
    return run_in_terminal(python, *arguments)
