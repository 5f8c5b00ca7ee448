"""Who the players are: names, passwords, recovery codes and tokens."""

import secrets
from dataclasses import dataclass
from http import HTTPStatus

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from tasksorter.errors import GameError
from tasksorter.protocol.api import checked_password
from tasksorter.protocol.codes import bare_code, random_code
from tasksorter.server.database import Database
from tasksorter.server.names import checked_new_name, key_of, looks_of
from tasksorter.server.passwords import Passwords, secret_hash
from tasksorter.server.policy import Policy
from tasksorter.server.refusals import RefusedError, signed_out
from tasksorter.server.tables import accounts, name_looks, tokens
from tasksorter.server.throttle import Throttle

_RECOVERY_CODE_LENGTH = 16
_RESET_PASSWORD_LENGTH = 12
_UNMISTAKABLE = "abcdefghjkmnpqrstuvwxyz23456789"


@dataclass(frozen=True)
class Player:
    id: str
    name: str


@dataclass(frozen=True)
class Admission:
    player: Player
    token: str
    recovery_code: str | None = None


class Accounts:
    def __init__(self, database: Database, throttle: Throttle, policy: Policy) -> None:
        self._database = database
        self._throttle = throttle
        self._policy = policy
        self._passwords = Passwords(policy)

    def sign_up(self, name: str, password: str) -> Admission:
        player, code = Player(secrets.token_hex(16), checked_new_name(name)), _new_recovery_code()
        checked_password(password)
        self._throttle.spend("sign-up", self._policy.sign_ups, "new accounts")
        adding = self._database.insert(accounts).values(
            id=player.id,
            name=player.name,
            name_key=key_of(name),
            password_hash=self._passwords.hash(password),
            recovery_hash=_code_hash(code),
            created_at=self._policy.now(),
            signed_in_at=self._policy.now(),
        )
        looks = looks_of(player.name)
        with self._database.writing(turn="names") as connection:
            if not connection.scalar(adding.on_conflict_do_nothing().returning(accounts.c.id)):
                raise _taken("That name is taken.")
            if connection.scalar(select(name_looks.c.account).where(name_looks.c.look.in_(looks))):
                raise _taken("That name looks too much like one that is taken.")
            connection.execute(
                insert(name_looks), [{"account": player.id, "look": look} for look in looks]
            )
            return Admission(player, self._issue_token(connection, player), code)

    def sign_in(self, name: str, password: str) -> Admission:
        player, unchanged = self._prove(name, password, "That name or password is wrong.")
        with self._database.writing(player.id) as connection:
            if not connection.scalar(select(accounts.c.id).where(unchanged)):
                raise signed_out()  # reset or removed while the password was being checked
            return Admission(player, self._issue_token(connection, player))

    def recover(self, name: str, code: str, password: str) -> Admission:
        """The code works once. It is replaced, and every device is signed out."""
        key, new_code = key_of(name), _new_recovery_code()
        checked_password(password)
        self._throttle.spend(f"recover/{key}", self._policy.guesses, "tries for that name")
        renewing = (
            update(accounts)
            .where(accounts.c.name_key == key, accounts.c.recovery_hash == _code_hash(code))
            .values(
                password_hash=self._passwords.hash(password), recovery_hash=_code_hash(new_code)
            )
            .returning(accounts.c.id, accounts.c.name)
        )
        with self._database.writing() as connection:
            if not (row := connection.execute(renewing).first()):
                raise _wrong("That name or recovery code is wrong.")
            player = Player(row.id, row.name)
            connection.execute(delete(tokens).where(tokens.c.account == player.id))
            token = self._issue_token(connection, player)
        self._throttle.forgive(f"password/{key}")
        return Admission(player, token, new_code)

    def holder_of(self, token: str) -> Player:
        asking = select(accounts.c.id, accounts.c.name).join(tokens)
        with self._database.reading() as connection:
            row = connection.execute(asking.where(tokens.c.hash == secret_hash(token))).first()
        if row is None:
            raise signed_out()
        return Player(row.id, row.name)

    def sign_out(self, token: str) -> None:
        with self._database.writing() as connection:
            connection.execute(delete(tokens).where(tokens.c.hash == secret_hash(token)))

    def confirm(self, player: Player, password: str) -> None:
        """A game left open on a shared computer must not be enough to wreck an account."""
        self._prove(player.name, password, "That password is wrong.")

    def set_password(self, player: Player, password: str, sparing_token: str = "") -> None:
        hashed = self._passwords.hash(checked_password(password))
        others = (tokens.c.account == player.id, tokens.c.hash != secret_hash(sparing_token))
        with self._database.writing(player.id) as connection:
            connection.execute(
                update(accounts).where(accounts.c.id == player.id).values(password_hash=hashed)
            )
            connection.execute(delete(tokens).where(*others))

    def renew_recovery_code(self, player: Player, password: str) -> str:
        """The old code stops working."""
        _, unchanged = self._prove(player.name, password, "That password is wrong.")
        code = _new_recovery_code()
        renewing = update(accounts).where(unchanged).values(recovery_hash=_code_hash(code))
        with self._database.writing(player.id) as connection:
            if not connection.scalar(renewing.returning(accounts.c.id)):
                raise signed_out()
        return code

    def reset_password(self, player: Player) -> str:
        password = random_code(_RESET_PASSWORD_LENGTH, _UNMISTAKABLE)
        self.set_password(player, password)
        self._throttle.forgive(f"password/{key_of(player.name)}")
        return password

    def remove(self, player: Player) -> None:
        with self._database.writing(player.id) as connection:
            connection.execute(delete(accounts).where(accounts.c.id == player.id))

    def named(self, name: str) -> Player:
        with self._database.reading() as connection:
            row = connection.execute(accounts.select().filter_by(name_key=key_of(name))).first()
        if row is None:
            raise GameError(f"there is no account called {name!r}")
        return Player(row.id, row.name)

    def joined_at(self, player: Player) -> int:
        with self._database.reading() as connection:
            return connection.scalar(select(accounts.c.created_at).filter_by(id=player.id)) or 0

    def everyone(self) -> list[tuple[str, int, int]]:
        """Each name, with when it was made and when it last signed in."""
        asking = select(accounts.c.name, accounts.c.created_at, accounts.c.signed_in_at)
        with self._database.reading() as connection:
            rows = connection.execute(asking.order_by(accounts.c.name_key))
            return [(row.name, row.created_at, row.signed_in_at) for row in rows]

    def _prove(self, name: str, password: str, refusal: str) -> tuple[Player, ColumnElement[bool]]:
        """The player, and a condition that holds for as long as this is still their password."""
        key = key_of(name)
        self._throttle.spend(f"password/{key}", self._policy.guesses, "tries for that name")
        with self._database.reading() as connection:
            row = connection.execute(accounts.select().filter_by(name_key=key)).first()
        if not self._passwords.match(row.password_hash if row else None, password) or row is None:
            raise _wrong(refusal)
        self._throttle.forgive(f"password/{key}")
        unchanged = (accounts.c.id == row.id) & (accounts.c.password_hash == row.password_hash)
        return Player(row.id, row.name), unchanged

    def _issue_token(self, connection: Connection, player: Player) -> str:
        token, now = secrets.token_urlsafe(32), self._policy.now()
        own = tokens.c.account == player.id
        newest = select(tokens.c.hash).where(own).order_by(tokens.c.created_at.desc())
        kept = newest.limit(self._policy.kept_tokens - 1)
        connection.execute(delete(tokens).where(own, tokens.c.hash.not_in(kept)))
        # The oldest goes first, so a new one must sort last even after the clock is put back.
        latest = connection.scalar(select(func.max(tokens.c.created_at)).where(own)) or 0
        row = {"hash": secret_hash(token), "account": player.id, "created_at": max(now, latest + 1)}
        connection.execute(insert(tokens), row)
        connection.execute(update(accounts).filter_by(id=player.id).values(signed_in_at=now))
        return token


def _new_recovery_code() -> str:
    return random_code(_RECOVERY_CODE_LENGTH)


def _code_hash(code: str) -> str:
    return secret_hash(bare_code(code))


def _taken(message: str) -> RefusedError:
    return RefusedError(HTTPStatus.CONFLICT, "name-taken", message)


def _wrong(message: str) -> RefusedError:
    return RefusedError(HTTPStatus.FORBIDDEN, "wrong-password", message)
