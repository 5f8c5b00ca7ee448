"""What each of the server's commands does."""

import argparse
from contextlib import closing
from datetime import datetime

from sqlalchemy import URL

from tasksorter.errors import GameError
from tasksorter.server.database import open_database
from tasksorter.server.policy import Policy
from tasksorter.server.services import Services
from tasksorter.server.starting import start
from tasksorter.storage.atomic import make_private_folder
from tasksorter.storage.folder import DataFolder
from tasksorter.terminal import say


def run_command(arguments: argparse.Namespace) -> None:
    with closing(open_database(_database_url(arguments))) as database:
        if arguments.task == "serve":
            start(arguments, database)
            return
        services = Services(database, Policy())
        if arguments.task == "reset-teacher":
            _reset_teacher(services)
        elif arguments.task == "accounts":
            _list_accounts(services)
        else:
            _change_account(arguments, services)


def _database_url(arguments: argparse.Namespace) -> str | URL:
    if url := arguments.database:
        return str(url)
    folder = DataFolder.locate().server
    file = folder / "server.db"
    if arguments.task != "serve" and not file.exists():
        raise GameError(f"there is no database at {file} (name another with --database)")
    try:
        make_private_folder(folder)
    except OSError as error:
        raise GameError(f"cannot make {folder} ({error.strerror})") from None
    return URL.create("sqlite", database=str(file))


def _change_account(arguments: argparse.Namespace, services: Services) -> None:
    player = services.accounts.named(arguments.name)
    if arguments.task == "reset-password":
        password = services.accounts.reset_password(player)
        say(f"{player.name} is signed out everywhere. The new password is: {password}")
    elif arguments.task == "remove-account":
        services.accounts.remove(player)
        say(f"Removed {player.name}, with every save and score.")
    else:
        services.boards.remove(player, arguments.board)
        say(f"Removed {player.name} from {arguments.board}.")


def _reset_teacher(services: Services) -> None:
    services.teacher.forget_password()
    say("The teacher is signed out. Start the server again for a link that sets a password.")


def _list_accounts(services: Services) -> None:
    accounts = services.accounts.list_all()
    say(f"{'Name':<22}{'Joined':<12}Last signed in" if accounts else "There are no accounts yet.")
    for name, *times in accounts:
        joined, signed_in = (datetime.fromtimestamp(int(ms) / 1000).date() for ms in times)
        say(f"{name:<22}{joined}  {signed_in}")
