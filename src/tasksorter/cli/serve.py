"""`serve`: the server, and its owner's commands."""

from tasksorter.cli.options import Commands
from tasksorter.cli.output import say
from tasksorter.server.arguments import add_arguments, run


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("serve", help="run the server for accounts, boards and duels")
    add_arguments(parser)
    parser.set_defaults(run=lambda arguments: run(arguments, say))
