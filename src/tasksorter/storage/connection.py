"""`online/connection.json`: the server, and who is signed in. Only its owner may read it."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from pydantic import Field

from tasksorter.content.files import blaming, json_from, read_bytes
from tasksorter.errors import GameError
from tasksorter.language import message, tr
from tasksorter.protocol.api import Id, Name, Text, Token
from tasksorter.protocol.documents import model_document
from tasksorter.storage.atomic import keep_damaged, write_privately, writing
from tasksorter.storage.folder import DataFolder
from tasksorter.validation import Schema


class Login(Schema):
    account: Id
    name: Name
    token: Token = Field(repr=False)
    list_sync: bool = False
    list_to_forget: bool = False  # sync was switched off, and the server has not heard yet


class Connection(Schema):
    """Writing this file is the one step that signs a player in or out."""

    server: str | None = None  # as it was typed
    login: Login | None = None
    recovery_code: Text | None = Field(None, repr=False)  # until the player has written it down


CONNECTION = model_document(message("connection"), Connection)


def load_connection(folder: DataFolder) -> Connection:
    path = folder.connection
    try:
        path.stat()
    except OSError:
        return CONNECTION.empty
    try:
        with blaming(path.name):
            return CONNECTION.from_json(json_from(read_bytes(path)))
    except GameError as error:
        with suppress(OSError):  # the next sign-in writes over it
            kept = keep_damaged(path, write_privately)
            refusal = tr("{cause}; it is kept as {file}", cause=error, file=kept.name)
            raise GameError(refusal) from None
        raise


def save_connection(
    folder: DataFolder, connection: Connection, warn: Callable[[str], None] = lambda _: None
) -> None:
    try:
        load_connection(folder)  # this keeps a copy of a damaged file
    except GameError as error:
        warn(tr("Your connection file was replaced ({cause}).", cause=error))
    with writing(folder.connection):
        write_privately(folder.connection, json.dumps(CONNECTION.to_json(connection)).encode())


def servers_joined(folder: DataFolder) -> list[str]:
    """Of the players on this computer, as they were typed, with the last one used first."""
    joined = []
    for each in folder.player_folders():
        with suppress(GameError, OSError):
            if server := load_connection(each).server:
                joined.append((each.connection.stat().st_mtime_ns, server))
    return [server for _, server in sorted(joined, reverse=True)]


def folder_in_play(folder: DataFolder, warn: Callable[[str], None] = lambda _: None) -> DataFolder:
    """The signed-in account's folder, or else `folder` itself."""
    try:
        login = load_connection(folder).login
    except GameError as error:
        warn(tr("Nobody is signed in ({cause}).", cause=error))
        return folder
    return folder.account(login.account) if login else folder


def save_in_play(folder: DataFolder, warn: Callable[[str], None] = lambda _: None) -> Path:
    """An account's save and the offline one both read as `protocol.save`."""
    return folder_in_play(folder, warn).save
