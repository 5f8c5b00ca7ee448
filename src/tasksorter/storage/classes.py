"""What a computer keeps of the classes that it has joined, and a player of those they are in."""

from datetime import date
from enum import StrEnum
from typing import Annotated

from pydantic import AfterValidator, Field

from tasksorter.language import UsersText, message
from tasksorter.protocol.api import Id, Text, Token
from tasksorter.protocol.classroom import Help, LiveAnswer, Roster, Standing, Try
from tasksorter.protocol.documents import model_document
from tasksorter.validation import Count, Schema

_Name = Annotated[Text, AfterValidator(UsersText)]


class JoinedClass(Schema):
    """`used_on` is the day of joining, or the last on which a pupil here reached its server."""

    code: Text
    roster: Roster
    used_on: date = date.min


class JoinedClasses(Schema):
    """`secret` gives this computer its own allowance of guesses at a PIN."""

    secret: Token | None = Field(None, repr=False)
    classes: dict[Id, JoinedClass] = Field(default_factory=dict)


class Enrolment(StrEnum):
    IN = "in"
    NEW_PIN = "new-pin"
    REMOVED = "removed"
    CLOSED = "closed"


class Seat(Schema):
    """A player's place in one class. With no `token`, work comes and goes only as files."""

    class_id: Id
    class_name: _Name
    home_code: Text = Field(repr=False)
    pupil: Id | None = None
    name: _Name = ""
    token: Token | None = Field(None, repr=False)
    pin_hash: str | None = Field(None, repr=False)
    enrolment: Enrolment = Enrolment.IN
    help: Help = Field(default_factory=Help)
    work: tuple[Standing, ...] = ()
    answer: LiveAnswer | None = None  # in a live round, until the server has it

    @property
    def is_signed_in(self) -> bool:
        return self.token is not None and self.enrolment is Enrolment.IN

    @property
    def has_left(self) -> bool:
        return self.enrolment in (Enrolment.REMOVED, Enrolment.CLOSED)

    @property
    def has_pin(self) -> bool:
        """Once a pupil has left, no teacher can reset a forgotten PIN, so none is asked for."""
        return self.pin_hash is not None and not self.has_left


class Tries(Schema):
    """A pupil's tries at one piece of work. `unsent` is the outbox, oldest first."""

    class_id: Id
    last: Count = 0  # the highest number begun on this computer
    finished: bool = False
    unsent: tuple[Try, ...] = ()
    filed: bool = False  # a result file holds all of `unsent`


class Helped(Schema):
    """A setting that the teacher gave, and the player's own that it replaced."""

    given: bool | int
    own: bool | int


class PupilRecord(Schema):
    """`class/pupil.json`: all that one player keeps of their classes."""

    seats: dict[Id, Seat] = Field(default_factory=dict)  # by class
    given_up: dict[Id, Seat] = Field(default_factory=dict)  # by class, to say whose tries these are
    tries: dict[Id, Tries] = Field(default_factory=dict)  # by work
    helped: dict[str, Helped] = Field(default_factory=dict)  # by setting


JOINED_CLASSES = model_document(message("classes"), JoinedClasses)
PUPIL_RECORD = model_document(message("set work"), PupilRecord)
