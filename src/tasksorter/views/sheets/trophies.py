"""The ways in to the leaderboards, which load nothing online until they are taken."""

from tasksorter.rules.access import board_of
from tasksorter.rules.modes import DailyMode, LevelMode, Mode
from tasksorter.rules.profile import Profile
from tasksorter.ui.desk import Desk
from tasksorter.ui.mode_names import mode_heading

KEY, ICON = "Leaderboard", "icons/trophy"


def open_board(desk: Desk, mode: Mode) -> None:
    from tasksorter.views.sheets.board import BoardSheet, Subject

    catalogue = desk.core.catalogue
    if board := board_of(mode, catalogue):
        subject = Subject(board, *mode_heading(mode, catalogue), lambda who: _best(mode, who))
        desk.nav.open(BoardSheet(desk, subject))


def open_relay_board(desk: Desk) -> None:
    from tasksorter.protocol.online import RELAY_TOTAL
    from tasksorter.views.sheets.board import BoardSheet, Subject

    subject = Subject(RELAY_TOTAL, "All levels added up", "Relay", lambda who: who.relay.total)
    desk.nav.open(BoardSheet(desk, subject))


def _best(mode: Mode, profile: Profile) -> int:
    if isinstance(mode, DailyMode):
        return profile.dailies[mode.day].score if profile.daily_passed(mode.day) else 0
    record = profile.record(mode.level, mode.pack) if isinstance(mode, LevelMode) else profile.rush
    return record.score if record else 0
