"""Crunch Time. Of the player's gear only the pet comes along."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import ClassVar, Self

from tasksorter.errors import GameError
from tasksorter.rules.catalogue import Catalogue
from tasksorter.rules.crunch.content import CrunchContent, Perk, Tool
from tasksorter.rules.crunch.desk import Desk
from tasksorter.rules.crunch.game import Crunch
from tasksorter.rules.crunch.moves import CRUNCH_MOVES, GO_ON, PROCEED
from tasksorter.rules.crunch.outcome import CrunchOutcome
from tasksorter.rules.gear import Loadout
from tasksorter.rules.goals import Figures, Measure
from tasksorter.rules.modes.base import Entered, Log, Material, Mode
from tasksorter.rules.outcome import Outcome
from tasksorter.rules.packs import Terms
from tasksorter.rules.profile import Profile, with_peaks
from tasksorter.rules.spec import RoundSpec

OPENS_AFTER_LEVEL = 2
OWNED_TOOL = "tools/"  # before a tool's id, in `Profile.owned`
_OF_ONE_ROUND = (
    Measure.PERFECTS,
    Measure.SCORE,
    Measure.FLAWLESS,
    Measure.GRADE_A,
    Measure.GRADE_S,
)
_GUIDED_DAYS = 2  # runs are guided until one has lasted this long


@dataclass(frozen=True)
class CrunchMode(Mode):
    """The run of a `week`, which is named by its Monday, is the same for everyone."""

    id = "crunch"
    moves: ClassVar = CRUNCH_MOVES
    lists_cards: ClassVar = False

    seed: int
    pressure: int = 1
    gear: Loadout = Loadout()
    unlocked: tuple[str, ...] = ()  # tools bought with coins
    guided: bool = False  # the notes come in one day at a time
    week: date | None = None

    @classmethod
    def of_week(cls, day: date) -> Self:
        monday = day - timedelta(day.weekday())
        return cls(monday.toordinal(), week=monday)

    @classmethod
    def for_player(cls, profile: Profile, seed: int, pressure: int = 1) -> Self:
        """With their pet, and the tools that they have unlocked."""
        tools = (i.removeprefix(OWNED_TOOL) for i in profile.owned if i.startswith(OWNED_TOOL))
        guided = profile.peaks.get(Measure.CRUNCH_DAYS, 0) < _GUIDED_DAYS
        return cls(seed, pressure, Loadout(pet=profile.gear.pet), tuple(tools), guided)

    def material(self, catalogue: Catalogue) -> Material:
        return Material(Terms(cards=1), ())

    def start(self, material: Material, catalogue: Catalogue) -> Crunch:
        content = crunch_of(catalogue)
        pets = [pet for pet in content.pets if pet.id == self.gear.pet]
        desk = Desk(content, [*content.pressures[: self.pressure], *pets])
        stock = [t for t in content.tools if self.week or not t.unlock or t.id in self.unlocked]
        spec = RoundSpec(pool=(), seed=self.seed, tuning=catalogue.tuning)
        return Crunch(spec, desk, stock, catalogue.bosses, guided=self.guided)

    @property
    def pack_id(self) -> str:
        return self.id

    def is_open(self, profile: Profile, catalogue: Catalogue) -> bool:
        reached = self.pressure <= len(open_pressures(profile, catalogue))
        return reached and profile.level_open(OPENS_AFTER_LEVEL + 1)

    def figures(self, outcome: Outcome) -> Figures:
        """A run is as long as ten rounds, so it counts towards nothing that is set for a round."""
        assert isinstance(outcome, CrunchOutcome)
        return dict.fromkeys(_OF_ONE_ROUND, 0) | {
            Measure.CRUNCH_DAYS: outcome.days,
            Measure.CRUNCH_EARLY: outcome.done_early,
            Measure.CRUNCH_PRESSURE: self.pressure * outcome.passed,
        }

    @property
    def board(self) -> str:
        return f"{self.id}/{self.week or f'pressure-{self.pressure}'}"

    @classmethod
    def on_board(cls, detail: str) -> Self:
        return cls.of_week(date.fromisoformat(detail))

    def is_ranked(self, catalogue: Catalogue) -> bool:
        """Only the week's own run is: its seed at pressure 1, with no pet and no guidance."""
        return bool(catalogue.crunch and self.week and self == self.of_week(self.week))

    def ranked_moves(self, moves: Log) -> Log:
        """The days after a win add no score, and could pass a server's limit on moves."""
        for number, (at_ms, move) in enumerate(moves):
            if move == GO_ON:
                return (*moves[:number], (at_ms, PROCEED))
        return moves

    def why_unlisted(self, today: date, open_days: int) -> str | None:
        if self.week and -1 <= (today - self.week).days <= 6 + open_days:
            return None
        return f"its week is still to come, or ended more than {open_days} days ago"

    def enter(self, profile: Profile, outcome: Outcome, pace: int) -> Entered:
        """A win opens the next pressure, even one too inaccurate to be paid."""
        return super().enter(with_peaks(profile, self.figures(outcome)), outcome, pace)

    def check_replay(self, material: Material, catalogue: Catalogue) -> None:
        highest = len(crunch_of(catalogue).pressures)
        if not 1 <= self.pressure <= highest:
            raise GameError(f"pressure: should be from 1 to {highest} (found {self.pressure})")


def open_pressures(profile: Profile, catalogue: Catalogue) -> tuple[Perk, ...]:
    pressures = catalogue.crunch.pressures if catalogue.crunch else ()
    return pressures[: profile.peaks.get(Measure.CRUNCH_PRESSURE, 0) + 1]


def has_tool(profile: Profile, tool: Tool) -> bool:
    return not tool.unlock or OWNED_TOOL + tool.id in profile.owned


def with_tool(profile: Profile, tool_id: str, catalogue: Catalogue) -> Profile:
    """Unlocks a tool, if it is locked and the player has the coins."""
    for tool in crunch_of(catalogue).tools:
        if tool.id == tool_id and not has_tool(profile, tool) and tool.unlock <= profile.coins:
            owned = (*profile.owned, OWNED_TOOL + tool.id)
            return replace(profile, coins=profile.coins - tool.unlock, owned=owned)
    return profile


def crunch_of(catalogue: Catalogue) -> CrunchContent:
    if catalogue.crunch is None:
        raise GameError(f"rules: version {catalogue.version} has no Crunch Time")
    return catalogue.crunch
