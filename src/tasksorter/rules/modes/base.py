"""What every mode has, with the defaults that most keep."""

from collections.abc import Callable, Mapping
from dataclasses import Field, dataclass, fields, replace
from datetime import date
from typing import Any, ClassVar, Self, TypeAlias

from tasksorter.rules.boss_fight import BossFight
from tasksorter.rules.cards import MOVES, Card, Move
from tasksorter.rules.catalogue import Catalogue
from tasksorter.rules.gear import Loadout, Perks
from tasksorter.rules.goals import Figures
from tasksorter.rules.modifiers import Modifier
from tasksorter.rules.outcome import Outcome
from tasksorter.rules.packs import MAIN_PACK, LevelRef, Terms
from tasksorter.rules.profile import DailyRecord, LevelRecord, Profile
from tasksorter.rules.round import Round
from tasksorter.rules.spec import RoundSpec, spec_from_terms

Game: TypeAlias = Round | BossFight
Log: TypeAlias = tuple[tuple[int, Move], ...]


@dataclass(frozen=True)
class Material:
    """The terms and cards of a run. `script` is the cards that a recording was dealt, in order."""

    terms: Terms
    pool: tuple[Card, ...]
    script: tuple[Card, ...] = ()
    skills: tuple[str, ...] = ()


@dataclass(frozen=True)
class Entered:
    """A profile with a run written into its records. `bonus` is in coins."""

    profile: Profile
    new_best: bool = False
    bonus: int = 0


@dataclass(frozen=True)
class Payment:
    """A run's coins, not yet banked, and the profile with any prize marked as paid."""

    profile: Profile
    coins: int
    rematch: bool = False  # a win whose prize had already been paid that day


def with_worn_bonus(coins: int, profile: Profile, catalogue: Catalogue) -> int:
    """The coins of a run that was played without gear."""
    raised = catalogue.perks(profile.gear).with_coin_bonus(coins)
    return raised if catalogue.tuning.bonus_without_gear else coins


class Mode:
    """One way to play, with the choices that make one run of it, such as the seed.

    A mode is a frozen dataclass whose fields are written to its replays. It gives an `id` and its
    `material`, and overrides whatever else differs. No other code asks which mode it has.
    """

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]
    id: ClassVar[str]  # stored in replays and board names, so it never changes
    replay_names: ClassVar[Mapping[str, str]] = {}  # for fields that a replay calls otherwise
    moves: ClassVar[Mapping[str, Move]] = MOVES  # by the names that replays give them
    lists_cards: ClassVar[bool] = True  # whether its replays hold the cards that were dealt
    seed: int
    gear: Loadout = Loadout()  # make this a field to let the player wear gear

    def material(self, catalogue: Catalogue) -> Material:
        raise NotImplementedError

    def perks(self, catalogue: Catalogue) -> Perks:
        return catalogue.perks(self.gear)

    def modifiers(self) -> tuple[Modifier, ...]:
        """Applied in order, after the gear's. They must follow from the mode's fields alone."""
        return ()

    def spec(self, material: Material, catalogue: Catalogue) -> RoundSpec:
        terms, pool, perks = material.terms, material.pool, self.perks(catalogue)
        spec = spec_from_terms(terms, pool, self.seed, perks, catalogue.tuning, self.modifiers())
        return replace(spec, script=material.script, skills=material.skills)

    def start(self, material: Material, catalogue: Catalogue) -> Game:
        return Round(self.spec(material, catalogue))

    def afresh(self, seed: int, today: date) -> Self:
        """The same choices with a new deal."""
        return replace(self, seed=seed)

    @property
    def pack_level(self) -> LevelRef | None:
        """The level that it plays, if any. A replay can outlive its level."""
        return None

    @property
    def pack_id(self) -> str:
        """The pack that its cards come from."""
        return self.pack_level.pack if self.pack_level else MAIN_PACK

    @property
    def takes_gear(self) -> bool:
        return "gear" in self.replay_fields()

    def is_open(self, profile: Profile, catalogue: Catalogue) -> bool:
        return True

    def earns(self, catalogue: Catalogue) -> bool:
        """Whether its runs pay coins and count towards missions and badges."""
        return True

    def pay(
        self, profile: Profile, outcome: Outcome, day: date | None, catalogue: Catalogue
    ) -> Payment:
        """What this player gets for a run, which its replay alone cannot say."""
        if self.takes_gear:
            return Payment(profile, outcome.coins)
        return Payment(profile, with_worn_bonus(outcome.coins, profile, catalogue))

    def figures(self, outcome: Outcome) -> Figures:
        """What missions and badges count of a run, beyond its cards and grade."""
        return {}

    @property
    def board(self) -> str:
        """The name of its record and leaderboard: its id, then optionally "/" and a detail."""
        return self.id

    @classmethod
    def on_board(cls, detail: str) -> Self:
        """A run that counts on the board with this detail. Raises ValueError if none can."""
        return cls.from_replay({"seed": 0})

    def is_ranked(self, catalogue: Catalogue) -> bool:
        return self.earns(catalogue)

    def ranked_moves(self, moves: Log) -> Log:
        """As much of a finished run as a leaderboard needs to work out its score."""
        return moves

    def why_unlisted(self, today: date, open_days: int) -> str | None:
        """The reason, if any, why a server refuses this run whatever its moves."""
        return None

    def best(self, profile: Profile) -> LevelRecord | DailyRecord | None:
        return profile.bests.get(self.board)

    def enter(self, profile: Profile, outcome: Outcome, pace: int) -> Entered:
        """Writes a finished run into the profile's records."""

        def keep(best: LevelRecord) -> Profile:
            return replace(profile, bests={**profile.bests, self.board: best})

        return enter_graded(profile, profile.bests.get(self.board), outcome, pace, keep)

    @classmethod
    def replay_fields(cls) -> dict[str, Field[Any]]:
        return {cls.replay_names.get(field.name, field.name): field for field in fields(cls)}

    @classmethod
    def from_replay(cls, values: Mapping[str, Any]) -> Self:
        named = cls.replay_fields().items()
        return cls(**{field.name: values[name] for name, field in named if name in values})

    def to_replay(self) -> dict[str, Any]:
        return {
            name: getattr(self, field.name)
            for name, field in self.replay_fields().items()
            if field.default is not False or getattr(self, field.name)  # omits flags left off
        }

    def check_replay(self, material: Material, catalogue: Catalogue) -> None:
        """Raises GameError if what a replay gave cannot be played."""


def enter_graded(
    profile: Profile,
    old: LevelRecord | None,
    outcome: Outcome,
    pace: int,
    keep: Callable[[LevelRecord], Profile],
) -> Entered:
    """Keeps the best grade and the best score, which may be of different runs that passed."""
    if not outcome.passed or outcome.grade is None:
        return Entered(profile)
    new = LevelRecord(outcome.grade, outcome.score, pace)
    old = old or new
    higher = max(old, new, key=lambda record: (record.score, record.pace))
    grade = max(old.grade, new.grade, key=lambda grade: grade.rank)
    return Entered(keep(replace(higher, grade=grade)), new_best=new.score > old.score)
