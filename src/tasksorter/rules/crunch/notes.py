"""The three pinned notes, and the tray that they give a task."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from tasksorter.rules.cards import Box, Card, Special
from tasksorter.rules.crunch.content import WEEK, Goal, Kind, Teammate


class Note(StrEnum):
    GOALS = auto()
    TODAY = auto()
    CREW = auto()


@dataclass(frozen=True, kw_only=True)
class TaskCard(Card):
    """A task as it was sent. Its `box` means nothing: the notes decide its tray at the deal."""

    kind: Kind
    hours: int
    sender: str
    goal: str | None = None  # its name; None for a distraction, or for health and safety
    safety: bool = False
    due: int = 0  # days are counted from 0, the first Monday
    loud: bool = False  # stamped URGENT, which means nothing
    twist: Special | None = None
    returned: bool = False  # from the calendar, and so burning
    crisis: bool = False  # it mattered, and was left undone

    @property
    def weekday(self) -> int:
        return self.due % WEEK

    @property
    def early_halves(self) -> int:
        """What it takes in an afternoon: half its time, unless it is a crisis."""
        return 2 * self.hours if self.crisis else self.hours


@dataclass
class Helper:
    """A teammate who is in today, with the kind of work that they do today."""

    teammate: Teammate
    kind: Kind
    room: int
    tasks: int = 0

    @property
    def has_room(self) -> bool:
        return self.tasks < self.room


@dataclass
class Notes:
    """Goals, Today and Crew, as they stand now. `tray_for` is the rule of the whole mode."""

    goals: list[Goal] = field(default_factory=list)
    finished: list[Goal] = field(default_factory=list)  # last week's, now unpinned
    today: int = 0
    days_stolen: int = 0  # a boss can make the next days' tasks due today too
    crew: list[Helper] = field(default_factory=list)
    away: list[Helper] = field(default_factory=list)  # their work still arrives
    covered: tuple[Note, ...] = ()  # hidden by a boss; they still apply

    def matters(self, card: TaskCard) -> bool:
        return card.safety or card.goal in [goal.name for goal in self.goals]

    def is_due(self, card: TaskCard) -> bool:
        return card.due <= self.today + self.days_stolen

    def helper_for(self, card: TaskCard) -> Helper | None:
        """Who does this kind of work, whether or not they have room."""
        return next((helper for helper in self.crew if helper.kind is card.kind), None)

    def tray_for(self, card: TaskCard) -> Box:
        if not self.matters(card):
            return Box.DROP
        if not self.is_due(card):
            return Box.LATER
        helper = self.helper_for(card)
        return Box.GIVE if helper and helper.has_room else Box.NOW


def deciding_note(right: Box, chosen: Box | None) -> Note:
    """The first note that tells the right tray from the chosen one."""
    if Box.DROP in (right, chosen):
        return Note.GOALS
    return Note.TODAY if Box.LATER in (right, chosen) else Note.CREW
