"""Opens the leaderboards. The online code is imported only then."""

from collections.abc import Sequence
from functools import partial

from tasksorter.language import tr, tr_content
from tasksorter.rules.access import board_of, relay_board
from tasksorter.rules.modes import Mode
from tasksorter.rules.profile import DailyRecord, LevelRecord, Profile
from tasksorter.rules.relay.progress import RelayRecord
from tasksorter.rules.tuning import FULL_PACE
from tasksorter.ui.context import Context
from tasksorter.ui.modes import ui_of
from tasksorter.views.sheets.board_subject import Subject

ICON = "icons/trophy"


def open_boards(context: Context, modes: Sequence[Mode], first: int = 0) -> None:
    catalogue = context.core.catalogue
    subjects = [
        Subject(board, *ui_of(mode, context.core).heading(), partial(_best, mode))
        for mode in modes
        if (board := board_of(mode, catalogue))
    ]
    _open(context, subjects, first)


def open_relay_boards(context: Context) -> None:
    from tasksorter.protocol.api import RELAY_TOTAL

    total = Subject(
        RELAY_TOTAL, tr("All levels"), tr("Relay"), lambda who: (who.relay.total, FULL_PACE)
    )
    levels = [
        Subject(
            relay_board(n),
            tr("Relay level {n}", n=n),
            tr_content(level.title),
            partial(_relay_best, n),
        )
        for n, level in enumerate(context.core.catalogue.relay_levels, 1)
        if context.core.profile.relay.level_open(n)
    ]
    _open(context, [total, *levels], 0)


def _open(context: Context, subjects: Sequence[Subject], first: int) -> None:
    from tasksorter.views.sheets.board import BoardSheet

    context.nav.open(BoardSheet(context, subjects, first))


def _best(mode: Mode, profile: Profile) -> tuple[int, int]:
    return _score_and_pace(mode.best(profile))


def _relay_best(level: int, profile: Profile) -> tuple[int, int]:
    return _score_and_pace(profile.relay.records.get(level))


def _score_and_pace(record: LevelRecord | DailyRecord | RelayRecord | None) -> tuple[int, int]:
    return (record.score, record.pace) if record else (0, FULL_PACE)
