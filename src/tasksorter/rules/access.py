"""What a player may play for rewards, and which leaderboard it counts on."""

from tasksorter.rules.catalogue import Catalogue
from tasksorter.rules.modes import Mode
from tasksorter.rules.modes.level import pack_open as pack_open
from tasksorter.rules.profile import Profile


def is_open(mode: Mode, profile: Profile, catalogue: Catalogue) -> bool:
    return mode.is_open(profile, catalogue)


def board_of(mode: Mode, catalogue: Catalogue) -> str | None:
    return mode.board if mode.is_ranked(catalogue) else None


def relay_board(level: int) -> str:
    return f"relay/{level}"
