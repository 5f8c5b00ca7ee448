"""The server's arguments. This imports none of its libraries, so the game can offer them too."""

import argparse
import os
import sys

from tasksorter.errors import GameError

DATABASE_VARIABLE = "TASK_SORTER_DATABASE"

_LIBRARIES = {
    "alembic", "argon2", "cryptography", "fastapi", "ifaddr", "jinja2", "psycopg",
    "python_multipart", "sqlalchemy", "starlette", "uvicorn",
}  # fmt: skip


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=_port, metavar="N", help="8750 unless given; 0 finds one")
    parser.add_argument(
        "--lan", action="store_true", help="serve the local network, and print a join code"
    )
    parser.add_argument(
        "--open", action="store_true", help="teach a class: serve it, and open the teacher's page"
    )
    parser.add_argument("--host", metavar="IP", help="listen on this address of the machine")
    parser.add_argument(
        "--address", metavar="URL", help="where players reach this process, when there are several"
    )
    _add_database(parser, default=None)
    parser.set_defaults(task="serve")
    commands = parser.add_subparsers(title="the owner's commands", metavar="COMMAND")
    for task, meaning, operands in (
        ("accounts", "list the accounts", ()),
        ("reset-password", "give an account a new password, and print it", ("name",)),
        ("remove-account", "delete an account and all that it holds", ("name",)),
        ("remove-score", "take a player's score off a board", ("name", "board")),
        ("reset-teacher", "forget the teacher's password, and keep the classes", ()),
    ):
        command = commands.add_parser(task, help=meaning, description=meaning)
        for operand in operands:
            command.add_argument(operand, metavar=operand.upper())
        _add_database(command, default=argparse.SUPPRESS)  # keeps one given before COMMAND
        command.set_defaults(task=task)


def run(arguments: argparse.Namespace) -> None:
    try:
        from tasksorter.server.commands import run_command
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] not in _LIBRARIES:
            raise
        if getattr(sys, "frozen", False):
            raise GameError("the server is a program of its own: run task-sorter-server") from None
        raise GameError(
            "the server's libraries are not installed: in a clone, pip install '.[server]'"
        ) from None
    arguments.database = arguments.database or os.environ.get(DATABASE_VARIABLE)
    run_command(arguments)


def _add_database(parser: argparse.ArgumentParser, default: str | None) -> None:
    parser.add_argument(
        "--database",
        default=default,
        metavar="URL",
        help=f"postgresql://... or sqlite:///FILE (or set {DATABASE_VARIABLE})",
    )


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) < 2**16):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)
