"""What a pupil's game and the server say to each other. Unknown fields are ignored."""

from datetime import date
from enum import StrEnum
from typing import Annotated

from pydantic import AfterValidator, Field

from tasksorter.content.traps import TRAP_NAMES
from tasksorter.language import UsersText, tr, tr_content
from tasksorter.protocol.api import Id, Text, Token, Typed, UnixMs
from tasksorter.protocol.settings import Pace, TextSize
from tasksorter.rules.cards import Box, Trap
from tasksorter.rules.relay.parts import translatable_title
from tasksorter.validation import Count, Schema

PIN_LENGTH = 6
LONGEST_NAME = 40  # of a pupil or a class
MOST_PUPILS = 200
MOST_TRIES = 100  # by one pupil at one piece of work
MOST_TRY_MOVES = 5000

_Name = Annotated[Text, Field(min_length=1, max_length=LONGEST_NAME), AfterValidator(UsersText)]
_Code = Annotated[Typed, Field(max_length=100)]


class ClassKey(Schema):
    key: _Code


class Classmate(Schema):
    id: Id
    name: _Name


class Roster(Schema):
    """`id` and `name` are the class's."""

    id: Id
    name: _Name
    pupils: Annotated[tuple[Classmate, ...], Field(max_length=MOST_PUPILS)]


class PupilCredentials(ClassKey):
    """`pin` may be the home code instead. `computer` is a secret that this computer made once."""

    pupil: Id
    pin: _Code
    computer: Token | None = None


class Help(Schema):
    """What the teacher has set for one pupil. None leaves it to the pupil."""

    pace: Pace | None = None
    text_size: TextSize | None = None
    read_aloud: bool | None = None


class WorkKind(StrEnum):
    CARDS = "cards"  # a built-in level, or the teacher's pack
    TRAINING = "training"
    RELAY = "relay"
    LIVE = "live"  # only in the teacher's reports


class WorkLabel(Schema):
    """The title and content of `built_in` work are translated, and the teacher's own never are."""

    id: Id
    kind: WorkKind
    title: Text
    built_in: bool
    focus: Trap | None = None  # of Training
    job_id: str = ""  # of Relay
    timed: bool = False
    due: date | None = None
    set_at: UnixMs

    @property
    def shown_title(self) -> str:
        if self.kind is WorkKind.TRAINING:
            focus = self.focus and tr(TRAP_NAMES[self.focus])
            return tr("Training: {trap}", trap=focus) if focus else tr("Training")
        title = self.title if self.built_in else UsersText(self.title)
        return tr_content(translatable_title(self.job_id, title))


class Work(WorkLabel):
    """All that is needed to play offline. `classroom_work` opens `sealed`."""

    class_id: Id
    class_name: _Name
    rules: Annotated[int, Field(ge=1)]
    sealed: str


class Mark(Schema):
    """A result, such as 9 right out of 12."""

    right: Count
    out_of: Count

    @property
    def percent(self) -> int:
        return self.right * 100 // self.out_of if self.out_of else 0


class Standing(Schema):
    """One pupil's own results. `best` is None until they have finished a try.

    `next_try` is over `MOST_TRIES` once they have no try left.
    """

    work: WorkLabel
    next_try: Count = 1
    first: Mark | None = None
    best: Mark | None = None


class Try(Schema):
    """A replay without its cards or job, which the server has. It may stop part way.

    The same `id` may be sent again as the try goes on. `until_ms` is the round time so far.
    """

    id: Id
    number: Annotated[int, Field(ge=1, le=MOST_TRIES)]
    seed: Count
    pace: Pace = 100
    moves: Annotated[tuple[tuple[int | Typed, ...], ...], Field(max_length=MOST_TRY_MOVES)]
    until_ms: Annotated[int, Field(ge=0, le=10**10)]
    played_at: UnixMs


class PupilHome(Schema):
    """`live` is the id of the round that is open now."""

    class_id: Id
    class_name: _Name
    pupil: Id
    name: _Name
    home_code: Text
    help: Help
    work: tuple[Standing, ...]
    live: Id | None = None


class PupilSignedIn(Schema):
    token: Token
    home: PupilHome


class LivePhase(StrEnum):
    WAITING = "waiting"
    SORTING = "sorting"
    PILES = "piles"
    REASON = "reason"
    ENDED = "ended"


class LiveCard(Schema):
    """Only a built-in card has `pack` and `id`. `box` and what follows come with the reason."""

    text: str
    place: str = ""
    pack: str | None = None
    id: str | None = None
    box: Box | None = None
    why: str | None = None
    trap: Trap | None = None
    family: str | None = None


class LiveRound(Schema):
    """What the whole room may see. `number` counts the cards from 1.

    `step` counts the teacher's moves, so it rises even when the round goes back. `explained` is
    the last card whose reason has been shown.
    """

    id: Id
    title: Text
    built_in: bool
    step: Count
    phase: LivePhase
    number: Count
    cards: Count
    explained: Count = 0
    card: LiveCard | None = None
    piles: dict[Box, Count] | None = None


class Live(Schema):
    """The class's latest round, with this pupil's tray for its card, and their mark at its end."""

    round: LiveRound | None = None
    chosen: Box | None = None
    mark: Mark | None = None


class LiveAnswer(Schema):
    round: Id
    number: Annotated[int, Field(ge=1, le=1000)]
    box: Box
