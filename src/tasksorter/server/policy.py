"""The server's limits and timings."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field

from tasksorter.protocol.api import Kind
from tasksorter.rules.versus import VersusTerms

KB = 1024
MB = 1024 * KB
SMALL_BODY = 16 * KB
REPLAY_BODY = 1 * MB
DOCUMENT_BODY = {Kind.SAVE: 1 * MB, Kind.LIST: 12 * MB}
HISTORY_BODY = 2 * MB
TRY_BODY = 256 * KB
DUEL_MESSAGE = 1 * KB

_HOUR_MS = 3_600_000


@dataclass(frozen=True)
class Rate:
    """At most `most` tries in `seconds`."""

    most: int
    seconds: int = 60


@dataclass(frozen=True)
class Policy:
    """Every limit that a test may want to change. A real server uses the defaults."""

    wall: Callable[[], float] = time.time

    # Argon2id, at OWASP's recommended cost.
    hash_memory_kb: int = 19 * 1024
    hash_passes: int = 2
    most_hashes_waiting: int = 200

    guesses: Rate = Rate(8)  # for one name
    sign_ups: Rate = Rate(600)  # for the whole server
    submissions: Rate = Rate(120)
    room_guesses: Rate = Rate(20)
    history_pages: Rate = Rate(600)
    kept_attempts: int = 250_000  # an account's newest history rows
    kept_tokens: int = 20
    kept_backups: int = 5
    clock_slack_ms: int = 5000  # a stored time further ahead than this was set by a wrong clock

    wrong_class_keys: Rate = Rate(30)  # for the whole server
    pin_guesses: tuple[Rate, ...] = (Rate(5), Rate(20, 3600))  # for one pupil; all must allow it
    hand_ins: Rate = Rate(240)
    live_idle_ms: int = 2 * _HOUR_MS  # a live round left this long is over

    teacher_session_ms: int = 12 * _HOUR_MS
    teacher_link_ms: int = 7 * 24 * _HOUR_MS  # and how long a request for a new password stands
    teacher_reset_ms: int = _HOUR_MS  # the wait before such a request is granted

    most_replay_moves: int = 5000
    daily_open_days: int = 30
    board_rows: int = 50

    quickest_read_ms: int = 350
    spared_quick_cards: int = 10  # this many in a run may be quicker, by luck or with a hint
    copy_within_ms: int = 25
    copy_percent: int = 80
    fewest_copied_beats: int = 5
    kept_rhythms: int = 20  # of a player's best runs on each board

    versus: VersusTerms = field(default_factory=VersusTerms)
    ticket_ms: int = 6000  # a ticket not polled for this long is not paired
    arrival_ms: int = 10_000  # for both players to connect
    away_ms: int = 2000  # of silence, before a player is shown as away
    rematch_ms: int = 120_000  # how long a match stays open after a bout
    tick_ms: int = 200
    most_messages_a_second: int = 200

    def now(self) -> int:
        """Unix time in milliseconds, which is how the database holds every time."""
        return int(self.wall() * 1000)
