"""Everything that decides a round apart from the moves. A round never knows its mode."""

from dataclasses import dataclass

from tasksorter.rules.cards import Box, Card, Special
from tasksorter.rules.gear import Perks
from tasksorter.rules.modifiers import Modifier
from tasksorter.rules.packs import Terms
from tasksorter.rules.tuning import VERSION_1, Tuning


@dataclass(frozen=True)
class RoundSpec:
    """Made by a mode, and never changed. The same spec and moves always give the same round."""

    pool: tuple[Card, ...]
    seed: int
    clock_ms: int | None = None
    card_limit: int | None = None
    pass_percent: int = 0
    quota: int = 0
    rush_from_ms: int | None = None
    rush_factor: int = VERSION_1.rush_factor
    coin_divisor: int = 1
    skills: tuple[str, ...] = ()  # each teammate's kind of job, in their order
    chances: tuple[tuple[Special, int], ...] = ()
    swaps_ms: tuple[int, ...] = ()
    trays: tuple[Box, ...] = tuple(Box)
    perks: Perks = Perks()
    tutorial: bool = False
    script: tuple[Card, ...] = ()  # dealt in place of the deck's first cards
    tuning: Tuning = VERSION_1
    modifiers: tuple[Modifier, ...] = ()  # in order, after the gear's

    @property
    def tutorial_cards(self) -> int:
        return len(self.trays) if self.tutorial else 0


class _ModifiedTerms(Terms):
    def __post_init__(self) -> None:
        """A modifier may go past the limits that a pack's terms must keep to."""


def _modified(terms: Terms, modifiers: tuple[Modifier, ...]) -> Terms:
    terms = _ModifiedTerms(**vars(terms))
    for modifier in modifiers:
        terms = modifier.terms(terms)
    return terms


def spec_from_terms(
    terms: Terms,
    pool: tuple[Card, ...],
    seed: int,
    perks: Perks,
    tuning: Tuning = VERSION_1,
    modifiers: tuple[Modifier, ...] = (),
) -> RoundSpec:
    """Apply the gear and the modifiers to a level's terms, and work out times and chances."""
    gear = perks.modifiers(tuning)
    for_quota = _modified(terms, (*gear, *modifiers) if tuning.gear_shrinks_quota else modifiers)
    terms = _modified(terms, (*gear, *modifiers))
    clock_ms = None if terms.seconds is None else terms.seconds * 1000
    swap_ms = (terms.swap_seconds or 0) * 1000
    return RoundSpec(
        pool=pool,
        seed=seed,
        clock_ms=clock_ms,
        card_limit=terms.cards,
        pass_percent=terms.pass_percent,
        quota=(for_quota.seconds or 0) // tuning.seconds_per_quota_card,
        rush_from_ms=None if clock_ms is None else clock_ms - _rush_length(clock_ms, tuning),
        rush_factor=tuning.rush_factor,
        chances=(
            (Special.GOLDEN, terms.golden),
            (Special.FROZEN, terms.frozen),
            (Special.BURNING, terms.burning),
        ),
        swaps_ms=swap_times(swap_ms, swap_ms, clock_ms, tuning) if swap_ms and clock_ms else (),
        trays=terms.trays,
        perks=perks,
        tuning=tuning,
        modifiers=modifiers,
    )


def swap_times(
    first_ms: int, every_ms: int, clock_ms: int, tuning: Tuning = VERSION_1
) -> tuple[int, ...]:
    return tuple(range(first_ms, clock_ms - tuning.swap_free_ending_ms, every_ms))


def _rush_length(clock_ms: int, tuning: Tuning) -> int:
    return min(tuning.longest_rush_ms, clock_ms // tuning.rush_share_of_clock)
