"""The steps in a player's progress that the results screen celebrates."""

from dataclasses import dataclass
from datetime import date
from typing import TypeAlias

from tasksorter.rules.catalogue import Catalogue, Rank
from tasksorter.rules.modes import BossMode, CrunchMode, DailyMode, RushMode
from tasksorter.rules.modes.level import pack_open
from tasksorter.rules.profile import Profile
from tasksorter.rules.trainer import TRAINING, training_open


@dataclass(frozen=True)
class PackFinished:
    """Its last level has been passed for the first time."""

    pack: str


@dataclass(frozen=True)
class Opened:
    modes: tuple[str, ...]  # a mode's id, or `TRAINING`
    packs: tuple[str, ...]


@dataclass(frozen=True)
class Promoted:
    rank: Rank


Milestone: TypeAlias = PackFinished | Opened | Promoted


def milestones(before: Profile, after: Profile, catalogue: Catalogue) -> tuple[Milestone, ...]:
    """In the order in which they are shown. A player's own packs have none."""
    if before.levels == after.levels:
        return ()
    packs = [pack for pack in catalogue.packs.values() if not catalogue.is_own(pack.id)]
    reached: list[Milestone] = [
        PackFinished(pack.id)
        for pack in packs
        if after.record(len(pack.levels), pack.id) and not before.record(len(pack.levels), pack.id)
    ]
    old = _open_modes(before, catalogue)
    opened = Opened(
        tuple(mode for mode in _open_modes(after, catalogue) if mode not in old),
        tuple(pack.id for pack in packs if pack_open(pack, after) and not pack_open(pack, before)),
    )
    if opened.modes or opened.packs:
        reached.append(opened)
    if (rank := catalogue.rank(after.stars())).stars > before.stars():
        reached.append(Promoted(rank))
    return tuple(reached)


def _open_modes(profile: Profile, catalogue: Catalogue) -> list[str]:
    gated = DailyMode(date.min), CrunchMode(seed=0), RushMode(seed=0)
    modes = [mode.id for mode in gated if mode.is_open(profile, catalogue)]
    # Boss is open from the first round, and is announced with the first level passed.
    return [*modes, TRAINING, BossMode.id] if training_open(profile) else modes
