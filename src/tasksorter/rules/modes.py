"""The ways to play a sorting round. Each comes down to terms, a pool and a seed."""

from dataclasses import dataclass, replace
from datetime import date
from typing import TypeAlias

from tasksorter.rules import tuning
from tasksorter.rules.cards import Card
from tasksorter.rules.catalogue import Catalogue
from tasksorter.rules.duel import Duel
from tasksorter.rules.gear import Loadout, Perks
from tasksorter.rules.outcome import Outcome, round_outcome
from tasksorter.rules.packs import MAIN_PACK, Terms
from tasksorter.rules.round import Round
from tasksorter.rules.spec import RoundSpec, spec_from_terms


@dataclass(frozen=True)
class LevelMode:
    level: int
    seed: int
    pack: str = MAIN_PACK
    gear: Loadout = Loadout()
    tutorial: bool = False


@dataclass(frozen=True)
class DailyMode:
    day: date

    @property
    def seed(self) -> int:
        return self.day.toordinal()

    @property
    def gear(self) -> Loadout:
        return Loadout()


@dataclass(frozen=True)
class BossMode:
    boss: int
    seed: int
    gear: Loadout = Loadout()


@dataclass(frozen=True)
class RushMode:
    seed: int

    @property
    def gear(self) -> Loadout:
        return Loadout()


Mode: TypeAlias = LevelMode | DailyMode | BossMode | RushMode
Game: TypeAlias = Round | Duel


@dataclass(frozen=True)
class Material:
    """What a mode takes from the content. A recording carries its own, as a script."""

    terms: Terms
    pool: tuple[Card, ...]
    script: tuple[Card, ...] = ()
    skills: tuple[str, ...] = ()


def material_for(mode: Mode, catalogue: Catalogue) -> Material:
    if isinstance(mode, LevelMode):
        pack = catalogue.packs[mode.pack]
        level = pack.levels[mode.level - 1]
        skills = tuple(teammate.skill for teammate in pack.team(level))
        return Material(level.terms, pack.pool(level), skills=skills)
    terms = {
        DailyMode: catalogue.daily_terms,
        BossMode: catalogue.boss_terms,
        RushMode: catalogue.rush.terms,
    }
    return Material(terms[type(mode)], catalogue.main_pack.cards)


def start_game(mode: Mode, catalogue: Catalogue, material: Material | None = None) -> Game:
    material = material or material_for(mode, catalogue)
    perks = catalogue.perks(mode.gear)
    if isinstance(mode, BossMode):
        perks = replace(perks, clock_percent=Perks().clock_percent)
    spec = replace(
        spec_from_terms(material.terms, material.pool, mode.seed, perks),
        tutorial=isinstance(mode, LevelMode) and mode.tutorial,
        script=material.script,
        skills=material.skills,
    )
    if isinstance(mode, RushMode):
        spec = replace(
            spec,
            rush_from_ms=0,
            rush_factor=tuning.RUSH_MODE_FACTOR,
            coin_divisor=tuning.RUSH_MODE_COIN_DIVISOR,
        )
    if isinstance(mode, BossMode):
        return Duel(spec, catalogue.bosses[mode.boss - 1], mode.boss)
    return Round(spec)


def start_practice(cards: tuple[Card, ...]) -> Round:
    """The given cards once each, in order, with no clock and no twists."""
    return Round(RoundSpec(pool=cards, seed=0, card_limit=len(cards), script=cards))


def round_of(game: Game) -> Round:
    return game.round if isinstance(game, Duel) else game


def outcome_of(game: Game) -> Outcome:
    return game.outcome() if isinstance(game, Duel) else round_outcome(game)
