"""Accounts: names, passwords, recovery codes and tokens."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from tasksorter.errors import GameError
from tasksorter.protocol.api import checked_password
from tasksorter.protocol.codes import random_code
from tasksorter.server.database import Database
from tasksorter.server.names import checked_new_name, lookalike_keys, name_key
from tasksorter.server.passwords import Passwords, new_recovery_code, recovery_hash, secret_hash
from tasksorter.server.policy import Policy
from tasksorter.server.refusals import RefusedError, signed_out
from tasksorter.server.tables import accounts, name_looks, tokens
from tasksorter.server.throttle import Throttle

_RESET_PASSWORD_LENGTH = 12
_RESET_PASSWORD_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


@dataclass(frozen=True)
class Player:
    """An account, as its token names it. It is not the game's `Player`, who owns a folder."""

    id: str
    name: str


@dataclass(frozen=True)
class Session:
    """A sign-in. It has a `recovery_code` only when a new one was made."""

    player: Player
    token: str
    recovery_code: str | None = None


class Accounts:
    def __init__(self, database: Database, throttle: Throttle, policy: Policy) -> None:
        self._database = database
        self._throttle = throttle
        self._policy = policy
        self._passwords = Passwords(policy)

    def sign_up(self, name: str, password: str) -> Session:
        player = Player(secrets.token_hex(16), checked_new_name(name))
        code = new_recovery_code()
        checked_password(password)
        self._throttle.count("sign-up", self._policy.sign_ups, "new accounts")
        adding = self._database.insert(accounts).values(
            id=player.id,
            name=player.name,
            name_key=name_key(name),
            password_hash=self._passwords.hash(password),
            recovery_hash=recovery_hash(code),
            created_at=self._policy.now(),
            signed_in_at=self._policy.now(),
        )
        looks = lookalike_keys(player.name)
        with self._database.writing(lock="names") as connection:
            if not connection.scalar(adding.on_conflict_do_nothing().returning(accounts.c.id)):
                raise RefusedError("name-taken", "That name is taken.")
            if connection.scalar(select(name_looks.c.account).where(name_looks.c.look.in_(looks))):
                raise RefusedError("name-taken", "That name looks too much like one that is taken.")
            connection.execute(
                insert(name_looks), [{"account": player.id, "look": look} for look in looks]
            )
            return Session(player, self._issue_token(connection, player), code)

    def sign_in(self, name: str, password: str) -> Session:
        player, unchanged = self._verify(name, password, "That name or password is wrong.")
        with self._database.writing(player.id) as connection:
            if not connection.scalar(select(accounts.c.id).where(unchanged)):
                raise signed_out()  # reset or removed while the password was being checked
            return Session(player, self._issue_token(connection, player))

    def recover(self, name: str, code: str, password: str) -> Session:
        """The code works once. It is replaced, and every device is signed out."""
        key, new_code = name_key(name), new_recovery_code()
        checked_password(password)
        self._throttle.count(f"recover/{key}", self._policy.guesses, "tries for that name")
        renewing = (
            update(accounts)
            .where(accounts.c.name_key == key, accounts.c.recovery_hash == recovery_hash(code))
            .values(
                password_hash=self._passwords.hash(password), recovery_hash=recovery_hash(new_code)
            )
            .returning(accounts.c.id, accounts.c.name)
        )
        with self._database.writing() as connection:
            if not (row := connection.execute(renewing).first()):
                raise RefusedError("wrong-password", "That name or recovery code is wrong.")
            player = Player(row.id, row.name)
            connection.execute(delete(tokens).where(tokens.c.account == player.id))
            token = self._issue_token(connection, player)
        self._throttle.reset(f"password/{key}")
        return Session(player, token, new_code)

    def authenticate(self, token: str) -> Player:
        query = select(accounts.c.id, accounts.c.name).join(tokens)
        if not (row := self._database.first(query.where(tokens.c.hash == secret_hash(token)))):
            raise signed_out()
        return Player(row.id, row.name)

    def sign_out(self, token: str) -> None:
        self._database.write(delete(tokens).filter_by(hash=secret_hash(token)))

    def confirm(self, player: Player, password: str) -> None:
        """Checks the password again, in case someone else is at a signed-in computer."""
        self._verify(player.name, password, "That password is wrong.")

    def set_password(self, player: Player, password: str, kept_token: str = "") -> None:
        hashed = self._passwords.hash(checked_password(password))
        changing = update(accounts).filter_by(id=player.id).values(password_hash=hashed)
        others = (tokens.c.account == player.id, tokens.c.hash != secret_hash(kept_token))
        with self._database.writing(player.id) as connection:
            connection.execute(changing)
            connection.execute(delete(tokens).where(*others))

    def renew_recovery_code(self, player: Player, password: str) -> str:
        """The old code stops working."""
        _, unchanged = self._verify(player.name, password, "That password is wrong.")
        code = new_recovery_code()
        renewing = update(accounts).where(unchanged).values(recovery_hash=recovery_hash(code))
        with self._database.writing(player.id) as connection:
            if not connection.scalar(renewing.returning(accounts.c.id)):
                raise signed_out()
        return code

    def reset_password(self, player: Player) -> str:
        password = random_code(_RESET_PASSWORD_LENGTH, _RESET_PASSWORD_LETTERS)
        self.set_password(player, password)
        self._throttle.reset(f"password/{name_key(player.name)}")
        return password

    def remove(self, player: Player) -> None:
        self._database.write(delete(accounts).filter_by(id=player.id), lock=player.id)

    def named(self, name: str) -> Player:
        if not (row := self._database.first(accounts.select().filter_by(name_key=name_key(name)))):
            raise GameError(f"there is no account called {name!r}")
        return Player(row.id, row.name)

    def joined_at(self, player: Player) -> int:
        row = self._database.first(select(accounts.c.created_at).filter_by(id=player.id))
        return row.created_at if row else 0

    def list_all(self) -> Sequence[Sequence[Any]]:
        """Each name, with when it was made and when it last signed in."""
        query = select(accounts.c.name, accounts.c.created_at, accounts.c.signed_in_at)
        return self._database.rows(query.order_by(accounts.c.name_key))

    def _verify(self, name: str, password: str, refusal: str) -> tuple[Player, ColumnElement[bool]]:
        """The player, and a condition that holds for as long as this is still their password."""
        key = name_key(name)
        self._throttle.count(f"password/{key}", self._policy.guesses, "tries for that name")
        row = self._database.first(accounts.select().filter_by(name_key=key))
        if not self._passwords.match(row.password_hash if row else None, password) or row is None:
            raise RefusedError("wrong-password", refusal)
        self._throttle.reset(f"password/{key}")
        unchanged = (accounts.c.id == row.id) & (accounts.c.password_hash == row.password_hash)
        return Player(row.id, row.name), unchanged

    def _issue_token(self, connection: Connection, player: Player) -> str:
        token, now = secrets.token_urlsafe(32), self._policy.now()
        own = tokens.c.account == player.id
        newest = select(tokens.c.hash).where(own).order_by(tokens.c.created_at.desc())
        kept = newest.limit(self._policy.kept_tokens - 1)
        connection.execute(delete(tokens).where(own, tokens.c.hash.not_in(kept)))
        # The oldest are deleted first, so the new one must sort last even if the clock went back.
        latest = connection.scalar(select(func.max(tokens.c.created_at)).where(own)) or 0
        row = {"hash": secret_hash(token), "account": player.id, "created_at": max(now, latest + 1)}
        connection.execute(insert(tokens), row)
        connection.execute(update(accounts).filter_by(id=player.id).values(signed_in_at=now))
        return token
