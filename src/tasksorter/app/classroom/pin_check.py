"""Checks that someone is the pupil they say, and finds that pupil's player."""

import hmac
from dataclasses import dataclass, field
from hashlib import sha256
from math import ceil

from tasksorter.app.classroom.computer_classes import ComputerClasses
from tasksorter.app.classroom.pupil_files import updated_seat
from tasksorter.app.online.environment import Environment
from tasksorter.app.online.flows import on_worker, result_of
from tasksorter.client.transport import NoAnswerError, RefusalError, refusal_code
from tasksorter.errors import GameError
from tasksorter.language import message, tr, tr_n
from tasksorter.protocol.classroom_codes import seat_of
from tasksorter.protocol.codes import bare_code
from tasksorter.storage.classes import PUPIL_RECORD, Enrolment, Seat
from tasksorter.storage.document_file import DocumentFile
from tasksorter.storage.players import LocalPlayer, Players

_GUESSES, _GUESSES_SECONDS = 5, 30  # at one pupil's PIN, before only the server will check one
_WRONG_PIN = message("That is not your PIN. Look at your card.")


def seats_of(player: LocalPlayer) -> list[Seat]:
    """As they are on disk, with those that the player has given up."""
    record = DocumentFile(player.folder.pupil, PUPIL_RECORD, lambda _: None).peek()
    return list((record.given_up | record.seats).values())


@dataclass(frozen=True)
class Admission:
    """A pupil who has proved who they are. `player` is theirs, if they have one here."""

    seat: Seat
    player: LocalPlayer | None


@dataclass
class PinCheck:
    """Checks a pupil's PIN or home code, on this computer if it can and otherwise on the server.

    A PIN keeps classmates out of each other's players. It does not hide the files on disk.
    """

    env: Environment
    computer: ComputerClasses
    players: Players
    _wrong_at: dict[str, list[float]] = field(default_factory=dict)  # by pupil

    async def check(self, class_id: str, pupil: str, typed: str) -> Admission:
        """`typed` is the PIN or the home code. One that has worked here needs no server."""
        known = await on_worker(self.env, self._everyones_seats)
        here = next((each for each in known if each.seat.pupil == pupil), None)
        fits = here is not None and _fits(here.seat, typed, pin_too=not self._wait(pupil))
        if here and fits and here.seat.enrolment is Enrolment.IN:
            return here
        try:
            seat = await self._sign_in(class_id, pupil, typed, here)
        except GameError as error:
            if here is None:
                raise _first_time_refusal(error) from None
            if fits and not isinstance(error, RefusalError):
                return here  # the old PIN, until the new one can be checked
            if refusal_code(error) == "not-found" and (left := await self._left(here)):
                return left
            raise self._count_wrong_guess(error, pupil, here.seat) from None
        linked = here or next((each for each in known if _was_theirs(each.seat, seat)), None)
        return Admission(seat, linked.player if linked else None)

    async def _sign_in(self, class_id: str, pupil: str, typed: str, here: Admission | None) -> Seat:
        api = self.computer.api(class_id)
        welcome = await result_of(api.sign_in(pupil, typed, self.computer.secret))
        home, pin_hash = welcome.home, _hash(pupil, typed)
        if here and here.seat.home_code == home.home_code and _fits(here.seat, typed):
            pin_hash = here.seat.pin_hash or pin_hash  # it may be the home code that was typed
        seat = Seat(
            class_id=home.class_id,
            class_name=home.class_name,
            home_code=home.home_code,
            token=welcome.token,
            pin_hash=pin_hash,
        )
        return updated_seat(seat, home)

    async def _left(self, here: Admission) -> Admission | None:
        """A pupil who is no longer in the class keeps their player, even without the PIN."""
        seat = here.seat
        try:
            await result_of(self.computer.api(seat.class_id, seat.token).home())
        except RefusalError as refusal:
            if refusal.code == "signed-out":
                enrolment = await self.computer.why_signed_out(seat)
                if (left := seat.model_copy(update={"enrolment": enrolment})).has_left:
                    return Admission(left, here.player)
        return None

    def _count_wrong_guess(self, error: GameError, pupil: str, seat: Seat) -> GameError:
        """Returns the refusal for a pupil who has signed in on this computer before."""
        if not (wait := self._wait(pupil)):
            self._wrong_at.setdefault(pupil, []).append(self.env.seconds())
        if refusal_code(error) == "wrong-password":
            return GameError(tr(_WRONG_PIN))
        if isinstance(error, RefusalError) and not _knows_pin(seat):
            wait = error.wait_seconds or wait  # only the server can check their next guess
        return GameError(
            _waiting_text(wait) if wait else tr("That is not the PIN that you last used here.")
        )

    def _wait(self, pupil: str) -> int:
        """The seconds until this computer will check their PIN again."""
        recent = self._wrong_at.get(pupil, [])[-_GUESSES:]
        if len(recent) < _GUESSES:
            return 0
        return max(0, ceil(recent[0] + _GUESSES_SECONDS - self.env.seconds()))

    def _everyones_seats(self) -> list[Admission]:
        players = *self.players.all(), *self.players.removed()
        return [Admission(seat, each) for each in players for seat in seats_of(each)]


def _first_time_refusal(error: GameError) -> GameError:
    """The server's failure, in words for a pupil who has no seat on this computer."""
    match error:
        case RefusalError(code="wrong-password"):
            return GameError(tr(_WRONG_PIN))
        case RefusalError(wait_seconds=seconds) if seconds:
            return GameError(_waiting_text(seconds))
        case RefusalError(code="not-found"):
            return GameError(tr("The class has changed. Ask your teacher for its join code."))
        case NoAnswerError():
            return GameError(tr("The class's server is away. Your first time here needs it."))
    return error


def _hash(pupil: str | None, typed: str) -> str:
    return sha256(f"{pupil}/{bare_code(typed)}".encode()).hexdigest()


def _fits(seat: Seat, typed: str, *, pin_too: bool = True) -> bool:
    proofs = (pin_too and seat.pin_hash) or "", _hash(seat.pupil, seat.home_code)
    return any(hmac.compare_digest(proof, _hash(seat.pupil, typed)) for proof in proofs)


def _knows_pin(seat: Seat) -> bool:
    """False after the PIN is reset, or if the pupil has only ever typed their home code here."""
    return seat.enrolment is Enrolment.IN and seat.pin_hash != _hash(seat.pupil, seat.home_code)


def _waiting_text(seconds: int) -> str:
    if seconds < 60:
        return tr_n(
            "Too many tries. Wait {count} second, or use your home code.",
            "Too many tries. Wait {count} seconds, or use your home code.",
            seconds,
        )
    return tr_n(
        "Too many tries. Wait {count} minute, or use your home code.",
        "Too many tries. Wait {count} minutes, or use your home code.",
        ceil((seconds - 1) / 60),  # the server adds a second
    )


def _was_theirs(old: Seat, new: Seat) -> bool:
    """Whether `old` is the same pupil's: one for work by file, or one that they gave up."""
    same = old.class_id == new.class_id and seat_of(old.home_code) == seat_of(new.home_code)
    return same and old.pupil is None
