"""What every screen is given."""

from dataclasses import dataclass, field
from typing import Protocol

from tasksorter.app.core import Core
from tasksorter.engine.input.router import Router
from tasksorter.storage.players import LocalPlayer
from tasksorter.ui.display import Display
from tasksorter.ui.feedback import Feedback
from tasksorter.ui.navigation import Navigation


class Loop(Protocol):
    """What a screen may ask of `GameLoop`."""

    def configure(self, **changes: object) -> None: ...
    def switch_player(self, player: LocalPlayer) -> None: ...
    def update(self, seconds: float) -> None: ...
    def draw(self) -> None: ...


@dataclass(frozen=True)
class Context:
    """Made once by the game loop. A part of a screen takes only the pieces that it uses."""

    core: Core
    nav: Navigation
    feedback: Feedback
    display: Display
    input: Router
    loop: Loop
    doors_shown: set[str] = field(default_factory=set)  # by Home, since the game began
