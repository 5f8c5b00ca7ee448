"""Runs too long for one sitting, which are saved as they are played."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import cached_property, partial
from pathlib import Path

from pydantic import Field

from tasksorter.app.clock import RoundClock
from tasksorter.app.player import Player
from tasksorter.app.sorting_run import ModeRun
from tasksorter.errors import GameError
from tasksorter.language import message, tr
from tasksorter.protocol.documents import Json, model_document
from tasksorter.protocol.history import HistoryRow
from tasksorter.protocol.replay import replay_from_json, replay_to_json
from tasksorter.rules.cards import Move
from tasksorter.rules.events import Event, Judged
from tasksorter.rules.facts import Seen, run_mark
from tasksorter.rules.history import attempt_of
from tasksorter.rules.modes import CrunchMode
from tasksorter.rules.recording import Recording
from tasksorter.storage.document_file import DocumentFile
from tasksorter.validation import Schema

_NOT_KEPT = message("You can play on, but this run is not being kept: {cause}.")
_ID_BYTES = 6
# The time that a card has had is saved this often, for as long as it could change its points.
_KEPT_EVERY_MS, _KEPT_FOR_MS = 1000, 20_000


class _Saved(Schema):
    """A replay, and the round time that it had reached."""

    replay: Json = Field(default_factory=dict)
    now_ms: int = Field(0, ge=0, le=10**10)

    @property
    def reach(self) -> tuple[int, int]:
        return len(self.replay.get("moves", ())), self.now_ms


_SAVED = model_document(message("run"), _Saved)


class KeptRun(ModeRun):
    """A run that saves itself: after each move or burnt card, as a card waits, and on a pause."""

    def __init__(
        self,
        run_id: str,
        so_far: Recording,
        now_ms: int,
        clock: RoundClock,
        keep: Callable[["KeptRun"], None],
    ) -> None:
        assert so_far.catalogue is not None
        super().__init__(so_far.mode, so_far.material, so_far.catalogue, clock)
        self.id, self._keep, self.moves = run_id, keep, list(so_far.moves)
        for at_ms, move in so_far.moves:
            self.game.apply(at_ms, move)
        self.game.advance(now_ms)
        self._kept_ms = self.round.now_ms

    def move(self, move: Move) -> list[Event]:
        """One that does nothing is not logged, so stray presses cannot fill the log."""
        made = len(self.moves)
        if events := super().move(move):
            self.keep()
        else:
            del self.moves[made:]
        return events

    def tick(self) -> list[Event]:
        events, hand = super().tick(), self.round.hand
        is_timed = hand and self._kept_ms - hand.timed_from_ms < _KEPT_FOR_MS
        is_due = self.clock.paused or (is_timed and self.unkept_ms >= _KEPT_EVERY_MS)
        if (is_due and self.unkept_ms) or any(isinstance(event, Judged) for event in events):
            self.keep()
        return events

    @property
    def unkept_ms(self) -> int:
        return self.round.now_ms - self._kept_ms

    def keep(self) -> None:
        self._kept_ms = self.round.now_ms
        self._keep(self)


class KeptRuns:
    """The player's unfinished Crunch Time runs. Each is a file in `runs/`, named by its id.

    A run can be resumed only while `profile.seen` has `run_mark(id)`.
    Settling a run takes the mark away in the same write that pays for it. So no run is paid twice,
    and none outlives a Reset or is seen from another account.
    """

    def __init__(
        self, player: Player, clock: Callable[[int, int], RoundClock], today: Callable[[], date]
    ) -> None:
        """`clock` is given a lead-in and a pace."""
        self._player, self._clock, self._today = player, clock, today
        self._live: KeptRun | None = None

    @property
    def is_waiting(self) -> bool:
        return any(map(self._is_marked, self._saved))

    def begin(self, mode: CrunchMode) -> KeptRun:
        catalogue, run_id = self._player.library.catalogue, secrets.token_hex(_ID_BYTES)
        blank = Recording(mode, mode.material(catalogue), (), self._player.settings.pace, catalogue)
        run = self._run(run_id, blank, 0)
        self._write(run)
        self._player.progress.commit(Seen(run_mark(run_id)))
        return run

    def resume(self) -> KeptRun | None:
        """The run that is waiting, with its clock paused. It may have finished, and be unpaid."""
        for run_id in [*filter(self._is_marked, reversed(self._saved))]:
            saved = self._saved[run_id]
            if saved is None and (saved := self._read(run_id)) is None:
                del self._saved[run_id]
                continue
            so_far = replay_from_json(saved.replay, self._player.library.catalogue)
            run = self._run(run_id, so_far, max([saved.now_ms, *(at for at, _ in so_far.moves)]))
            self._remember(run)  # a kill can come between the run's file and its history
            return run
        return None

    def discard(self, run_id: str) -> None:
        """The files stay if the mark is still on disk, as it is when the save cannot be written."""
        stored = self._player.progress.stored()

        def remove() -> None:
            if run_mark(run_id) not in stored().seen:
                with suppress(OSError):
                    for path in self._folder.glob(f"*{run_id}.*"):
                        path.unlink()

        self._saved.pop(run_id, None)
        self._player.worker.send(remove, _NOT_KEPT)

    def own_ids(self) -> list[str]:
        """Of the runs that are waiting, apart from any that signing out would bring back."""
        progress = self._player.progress
        offline = progress.offline_save.value.seen if progress.account else ()
        return [
            each for each in filter(self._is_marked, self._saved) if run_mark(each) not in offline
        ]

    def flush(self) -> None:
        """Saves the time that the card in hand has had."""
        if self._live and self._live.round.hand and self._live.unkept_ms:
            self._live.keep()

    @cached_property
    def _saved(self) -> dict[str, _Saved | None]:
        """By id, with None for a file that has not been read."""
        with suppress(OSError):
            return dict.fromkeys(p.name.split(".")[0] for p in self._folder.glob("*.json*"))
        return {}

    @property
    def _folder(self) -> Path:
        return self._player.folder.runs

    def _is_marked(self, run_id: str) -> bool:
        return run_mark(run_id) in self._player.progress.saved.seen

    def _run(self, run_id: str, so_far: Recording, now_ms: int) -> KeptRun:
        """A run has one pace: the slowest that has been chosen since it began."""
        pace = min(so_far.pace, self._player.settings.pace)
        clock = self._clock(-now_ms * 100 // pace, pace)
        clock.pause()
        clock.waited = so_far.spoken
        self._live = KeptRun(run_id, so_far, now_ms, clock, self._keep)
        return self._live

    def _file(self, run_id: str) -> DocumentFile[_Saved]:
        document = replace(_SAVED, read=self._checked)
        return DocumentFile(self._folder / f"{run_id}.json", document, self._player.worker.notify)

    def _checked(self, data: Json) -> _Saved:
        saved = _SAVED.read(data)
        if saved != _SAVED.empty:
            mode = replay_from_json(saved.replay, self._player.library.catalogue).mode
            if not isinstance(mode, CrunchMode):
                raise GameError(f"mode: should be {CrunchMode.id!r} (found {mode.id!r})")
        return saved

    def _read(self, run_id: str) -> _Saved | None:
        try:
            saved = self._file(run_id).load()
        except GameError as error:
            self._player.worker.notify(tr("Your run cannot be opened: {cause}.", cause=error))
            return None
        return saved if saved.replay else None

    def _keep(self, run: KeptRun) -> None:
        if self._is_marked(run.id):
            self._write(run)
            self._remember(run)

    def _write(self, run: KeptRun) -> None:
        """A second window that is further back in the run does not undo the first one's moves."""
        saved = _Saved(replay=replay_to_json(run.recording()), now_ms=run.round.now_ms)
        self._saved[run.id] = saved
        further = partial(max, saved, key=lambda each: each.reach)
        self._player.worker.send(partial(self._file(run.id).update, further), _NOT_KEPT)

    def _remember(self, run: KeptRun) -> None:
        """A card's row has the same id however often the run is resumed."""
        pack, mode, today = run.mode.pack_id, run.mode.id, self._today()
        self._player.history.add_once(
            HistoryRow.of(attempt_of(each, pack, mode, today), f"{run.id}{each.hand.index:04x}")
            for each in run.take_judged()
        )
