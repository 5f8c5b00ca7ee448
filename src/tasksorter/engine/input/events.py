"""What the player did, whichever device did it."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from pathlib import Path
from typing import TypeAlias, TypeGuard


class Device(Enum):
    MOUSE = auto()
    KEYBOARD = auto()
    CONTROLLER = auto()


class Action(StrEnum):
    """The values are stored in the settings."""

    TOP_LEFT = "top-left"
    TOP_RIGHT = "top-right"
    BOTTOM_LEFT = "bottom-left"
    BOTTOM_RIGHT = "bottom-right"
    FIRST = "first"
    SECOND = "second"
    THIRD = "third"
    FOURTH = "fourth"
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    CONFIRM = "confirm"
    BACK = "back"
    PAUSE = "pause"
    NEXT = "next"
    PREVIOUS = "previous"
    PAGE_BACK = "page-back"
    PAGE_ON = "page-on"
    ERASE = "erase"
    EXTRA = "extra"
    UNDO = "undo"
    FULLSCREEN = "fullscreen"
    SPEECH = "speech"
    REPEAT = "repeat"
    READ_SCREEN = "read-screen"
    HUSH = "hush"


QUADRANTS = (Action.TOP_LEFT, Action.TOP_RIGHT, Action.BOTTOM_LEFT, Action.BOTTOM_RIGHT)
PICKS = (Action.FIRST, Action.SECOND, Action.THIRD, Action.FOURTH)
DIRECTIONS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}


@dataclass(frozen=True)
class Pressed:
    """One key or button, with all that it may mean: LB is a quadrant and a page turn."""

    actions: tuple[Action, ...]
    key: int | None = None
    button: str | None = None
    repeat: bool = False

    def __contains__(self, action: Action) -> bool:
        return action in self.actions


class Touch(Enum):
    MOVE = auto()
    DOWN = auto()
    DRAG = auto()
    UP = auto()


@dataclass(frozen=True)
class Pointer:
    touch: Touch
    x: float
    y: float
    seconds: float = 0.0


@dataclass(frozen=True)
class Wheel:
    steps: int  # positive is down the page


@dataclass(frozen=True)
class Typed:
    text: str


class Edit(Enum):
    LEFT = auto()
    RIGHT = auto()
    START = auto()
    END = auto()
    BACKSPACE = auto()
    DELETE = auto()
    PASTE = auto()


@dataclass(frozen=True)
class Dropped:
    paths: tuple[Path, ...]


@dataclass(frozen=True)
class Interrupted:
    """The window lost the focus, or the controller in use was unplugged."""


Input: TypeAlias = Pressed | Pointer | Wheel | Typed | Edit | Dropped | Interrupted


def is_click(event: Input) -> TypeGuard[Pointer]:
    return isinstance(event, Pointer) and event.touch is Touch.DOWN


def means(event: Input | None, *actions: Action) -> bool:
    """Whether it is a key or button that is bound to any of these actions."""
    return isinstance(event, Pressed) and any(action in event for action in actions)
