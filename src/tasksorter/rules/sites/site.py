"""A building site: its steps, links and crews, and what goes wrong. Days count from 0."""

from dataclasses import dataclass
from enum import StrEnum

from tasksorter.rules.tuning import Tuning


@dataclass(frozen=True)
class Crew:
    """Any crew can do a step that needs no specialist."""

    name: str
    specialty: str = ""  # a trade


@dataclass(frozen=True)
class Kit:
    """Something that only one step can use at a time, such as a crane."""

    name: str
    picture: str = "crane"


@dataclass(frozen=True)
class Shortcut:
    """A way to pay for a shorter step."""

    saves: int  # days
    cost: int  # dollars, from the site's budget
    how: str


@dataclass(frozen=True)
class SiteStep:
    id: str
    title: str
    days: int
    trade: str = ""
    picture: str = "wrench"
    specialist: bool = False  # only a crew whose specialty is its trade can do it
    uses_kit: bool = False
    outdoors: bool = False  # rain stops it
    not_before: int = 0  # the day on which its delivery is due
    shortcut: Shortcut | None = None

    def suits(self, crew: Crew) -> bool:
        return not self.specialist or crew.specialty == self.trade


@dataclass(frozen=True)
class SiteLink:
    """`after` starts at least `lag` days after `before` ends. The wait needs no crew.

    Only an imported job has a lag under 0, which lets the steps overlap.
    """

    before: str
    after: str
    why: str = ""
    lag: int = 0


class MishapKind(StrEnum):
    RAIN = "rain"  # outdoor steps stop for `days`, from `day`
    DELIVERY = "delivery"  # on the day that `step`'s delivery is due, it turns out `days` late
    INSPECTION = "inspection"  # `step` fails as it ends, and takes `days` more


@dataclass(frozen=True)
class Mishap:
    kind: MishapKind
    days: int
    warning: str  # shown from the start, so that a plan can allow for it
    news: str  # shown when it happens
    step: str = ""
    day: int = 0


@dataclass(frozen=True)
class Site:
    """One puzzle. `best_days` is the soonest that it can finish, with its mishap.

    A site made from an imported job has no `number`, and earns nothing.
    """

    id: str
    title: str
    crews: tuple[Crew, ...]
    steps: tuple[SiteStep, ...]
    links: tuple[SiteLink, ...]
    best_days: int
    promised_days: int
    number: int | None = None
    brief: str = ""
    lesson: str = ""
    building: str = "house"
    kit: Kit | None = None
    budget: int = 0  # dollars, for shortcuts
    mishap: Mishap | None = None
    critical: tuple[str, ...] = ()  # with these, the player is first asked which steps they are
    proved: bool = True  # otherwise `best_days` is only the best that a short search found

    @property
    def step_ids(self) -> tuple[str, ...]:
        return tuple(step.id for step in self.steps)

    def step(self, step_id: str) -> SiteStep:
        return self.steps[self.step_ids.index(step_id)]

    @property
    def plain(self) -> bool:
        """It has no rule beyond interchangeable crews and finish-to-start links."""
        return not self.mishap and not any(
            step.specialist or step.uses_kit or step.not_before or step.shortcut
            for step in self.steps
        )

    @property
    def star_days(self) -> tuple[int, int, int]:
        """The latest finish that earns one, two and three stars."""
        return self.promised_days, (self.promised_days + self.best_days) // 2, self.best_days

    def star_coins(self, tuning: Tuning) -> int:
        """What each star pays, the first time that it is earned."""
        moves = len(self.steps) + 1  # placing each step, and starting
        return 0 if self.number is None else moves * tuning.site_coins_per_move

    def stars_for(self, days: int) -> int:
        return sum(days <= latest for latest in self.star_days)
