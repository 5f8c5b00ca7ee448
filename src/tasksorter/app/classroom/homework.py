"""Set work: how each piece stands, playing it, and its result as a file."""

import secrets
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from pathlib import Path

from tasksorter.app.browsing import export_path
from tasksorter.app.classroom.pupil_files import PupilFiles
from tasksorter.app.classroom.work_mode import WorkMode
from tasksorter.app.clock import RoundClock
from tasksorter.app.online.environment import Environment
from tasksorter.app.online.flows import on_worker
from tasksorter.app.relay_run import RelayRun
from tasksorter.app.sorting_run import ModeRun
from tasksorter.errors import GameError
from tasksorter.language import UsersText, message, tr
from tasksorter.protocol.classroom import MOST_TRIES, MOST_TRY_MOVES, Standing, Try, Work
from tasksorter.protocol.classroom_files import RESULT_SUFFIX, ResultFile
from tasksorter.protocol.classroom_work import (
    content_of,
    seed_for,
    with_moves,
    work_mode,
    work_relay,
    work_training,
)
from tasksorter.rules.cards import Move
from tasksorter.rules.drills import Training
from tasksorter.rules.relay.game import Relay
from tasksorter.rules.relay.moves import RelayMove
from tasksorter.rules.round import Round
from tasksorter.storage.atomic import write_atomically, writing
from tasksorter.storage.classes import PupilRecord, Seat, Tries

HAS_LEFT = message("You are no longer in this class. Your player is still yours.")
_LONGEST_FILE_TITLE = 60


class Status(Enum):
    """In the order that they are listed."""

    LATE = auto()
    DUE = auto()
    WAITING = auto()  # finished, and not yet handed in
    FILED = auto()
    DONE = auto()


@dataclass(frozen=True)
class Piece:
    """One piece of set work, as it stands for this pupil."""

    seat: Seat
    standing: Standing
    tries: Tries
    is_here: bool
    status: Status

    @property
    def id(self) -> str:
        return self.standing.work.id

    @property
    def next_try(self) -> int:
        return max(self.standing.next_try, self.tries.last + 1)

    @property
    def is_to_do(self) -> bool:
        return self.status in (Status.LATE, Status.DUE)


@dataclass
class _Playing:
    work: Work
    begun: Try
    game: Round | Relay
    moves: Sequence[tuple[int, Move | RelayMove]]  # the run's own log, which grows
    kept: object = None  # how far it had got when it was last kept
    has_missed: bool = False


class Homework:
    """Lists the player's set work, and starts tries at it.

    A try is saved from its first card and after every move, so one that is quit still counts.
    """

    def __init__(self, env: Environment, files: PupilFiles) -> None:
        self._env, self._files = env, files
        self._playing: _Playing | None = None
        self._counted: tuple[PupilRecord, date, Counter[Status]] | None = None

    def pieces(self) -> list[Piece]:
        """What is still to do comes first, the soonest due at the top. Then the newest.

        A pupil who has left a class has nothing more to do for it.
        """

        def order(piece: Piece) -> tuple[int, date, int]:
            label = piece.standing.work
            return piece.status.value, (piece.is_to_do and label.due) or date.max, -label.set_at

        seats = self._files.seats.values()
        every = (self._piece(seat, each) for seat in seats for each in seat.work)
        return sorted((p for p in every if not (p.is_to_do and p.seat.has_left)), key=order)

    def counts(self) -> Counter[Status]:
        """Of the classes that the pupil is still in. It is cheap enough to ask for every frame."""
        record, today = self._files.record, self._env.today()
        if not (self._counted and self._counted[0] is record and self._counted[1] == today):
            counts = Counter(each.status for each in self.pieces() if not each.seat.has_left)
            self._counted = record, today, counts
        return self._counted[2]

    def piece(self, work_id: str) -> Piece:
        for piece in self.pieces():
            if piece.id == work_id:
                return piece
        raise GameError(tr("Your teacher has taken this work back."))

    def start_cards(self, work_id: str, clock: RoundClock) -> ModeRun:
        work, begun = self._next_try(work_id, clock.pace)
        level, catalogue = work_mode(work, begun.seed)
        source = content_of(work).pack if work.built_in else ""
        title = work.title if work.built_in else UsersText(work.title)
        mode = WorkMode(
            level.level, level.seed, level.pack, work=work_id, title=title, source=source
        )
        run = ModeRun(mode, mode.material(catalogue), catalogue, clock)
        self._playing = _Playing(work, begun, run.round, run.moves)
        return run

    def start_training(self, work_id: str) -> Training:
        work, begun = self._next_try(work_id, self._env.player.settings.pace)
        training = work_training(work, begun.seed, self._env.today())
        self._playing = _Playing(work, begun, training, ())
        return training

    def start_relay(self, work_id: str, clock: RoundClock) -> RelayRun:
        work, begun = self._next_try(work_id, clock.pace)
        run = RelayRun(work_relay(work, begun.seed), clock)
        self._playing = _Playing(work, begun, run.game, run.moves)
        return run

    def keep(self) -> bool:
        """Call it once a frame. Returns whether the server should hear at once."""
        if (playing := self._playing) is None:
            return False
        game, moves = playing.game, playing.moves
        judged = game.judged if isinstance(game, Round) else []
        begun = moves or judged or (isinstance(game, Round) and game.hand)
        reach = len(moves), len(judged), game.finished
        if not begun or reach == playing.kept:
            return False
        so_far = with_moves(playing.begun, game, moves[:MOST_TRY_MOVES], self._env.unix_ms())
        self._files.keep_try(playing.work, so_far, finished=game.finished)
        first_miss = not playing.has_missed and not all(each.right for each in judged)
        playing.kept, playing.has_missed = reach, playing.has_missed or first_miss
        if game.finished:
            self._playing = None
        return game.finished or first_miss

    async def save_result(self, work_id: str) -> Path:
        """Writes the tries that the server has not had, for the teacher's page to take."""
        piece = self.piece(work_id)
        if not (unsent := piece.tries.unsent):
            raise GameError(tr("Your teacher already has all your tries."))
        label, code = piece.standing.work, piece.seat.home_code
        if not (
            own := [each for each in unsent if each.seed == seed_for(label, code, each.number)]
        ):
            raise GameError(tr("You played this with another home code. Play it again."))
        data = ResultFile.signed(work_id, own, code).to_bytes()
        who = piece.seat.name or self._env.player.progress.profile.name
        words = "".join(c if c.isalnum() else " " for c in f"{who} {label.title}")
        name, today = " ".join(words.split())[:_LONGEST_FILE_TITLE], self._env.today()

        def write() -> Path:
            with writing(path := export_path(self._env.player.folder, RESULT_SUFFIX, today, name)):
                write_atomically(path, data)
            return path

        path = await on_worker(self._env, write)
        self._files.mark_filed(piece.seat.class_id, work_id, unsent)
        return path

    def _piece(self, seat: Seat, standing: Standing) -> Piece:
        label = standing.work
        tries = self._files.tries(seat.class_id, label.id)
        if tries.finished and tries.unsent:
            status = Status.FILED if tries.filed else Status.WAITING
        elif standing.best:
            status = Status.DONE
        else:
            status = Status.LATE if label.due and label.due < self._env.today() else Status.DUE
        return Piece(seat, standing, tries, label.id in self._files.held, status)

    def _next_try(self, work_id: str, pace: int) -> tuple[Work, Try]:
        self.keep()
        piece, work = self.piece(work_id), self._files.work(work_id)
        if piece.seat.has_left:  # so their player has no PIN, and this could be anybody
            raise GameError(tr(HAS_LEFT))
        if piece.next_try > MOST_TRIES:
            raise GameError(tr("You have had all your tries at this work."))
        return work, Try.model_validate(
            {
                "id": secrets.token_hex(16),
                "number": piece.next_try,
                "seed": seed_for(work, piece.seat.home_code, piece.next_try),
                "pace": pace,
                "moves": (),
                "until_ms": 0,
                "played_at": self._env.unix_ms(),
            }
        )
