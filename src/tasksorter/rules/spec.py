"""Everything that decides a round apart from the moves. A round never knows its mode."""

from dataclasses import dataclass

from tasksorter.rules import tuning
from tasksorter.rules.cards import Box, Card, Special
from tasksorter.rules.gear import Perks
from tasksorter.rules.packs import Terms


@dataclass(frozen=True)
class RoundSpec:
    pool: tuple[Card, ...]
    seed: int
    clock_ms: int | None = None
    card_limit: int | None = None
    pass_percent: int = 0
    quota: int = 0
    rush_from_ms: int | None = None
    rush_factor: int = tuning.RUSH_FACTOR
    coin_divisor: int = 1
    skills: tuple[str, ...] = ()  # each teammate's kind of job, in their order
    chances: tuple[tuple[Special, int], ...] = ()
    swaps_ms: tuple[int, ...] = ()
    trays: tuple[Box, ...] = tuple(Box)
    perks: Perks = Perks()
    tutorial: bool = False
    script: tuple[Card, ...] = ()  # dealt in place of the deck's first cards

    @property
    def tutorial_cards(self) -> int:
        return len(self.trays) if self.tutorial else 0


def spec_from_terms(terms: Terms, pool: tuple[Card, ...], seed: int, perks: Perks) -> RoundSpec:
    """Work a level's terms and the player's gear into plain times and chances."""
    pet_luck = tuning.GOLDEN_CHANCE_PER_PET_PERCENT * perks.pet_coin_percent
    seconds = None if terms.seconds is None else perks.clock_seconds(terms.seconds)
    clock_ms = None if seconds is None else seconds * 1000
    swap_ms = (terms.swap_seconds or 0) * 1000
    return RoundSpec(
        pool=pool,
        seed=seed,
        clock_ms=clock_ms,
        card_limit=terms.cards,
        pass_percent=terms.pass_percent,
        quota=(seconds or 0) // tuning.SECONDS_PER_QUOTA_CARD,
        rush_from_ms=None if clock_ms is None else clock_ms - _rush_length(clock_ms),
        chances=(
            (Special.GOLDEN, terms.golden + pet_luck if terms.golden else 0),
            (Special.FROZEN, terms.frozen),
            (Special.BURNING, terms.burning),
        ),
        swaps_ms=swap_times(swap_ms, swap_ms, clock_ms) if swap_ms and clock_ms else (),
        trays=terms.trays,
        perks=perks,
    )


def swap_times(first_ms: int, every_ms: int, clock_ms: int) -> tuple[int, ...]:
    return tuple(range(first_ms, clock_ms - tuning.SWAP_FREE_ENDING_MS, every_ms))


def _rush_length(clock_ms: int) -> int:
    return min(tuning.LONGEST_RUSH_MS, clock_ms // tuning.RUSH_SHARE_OF_CLOCK)
