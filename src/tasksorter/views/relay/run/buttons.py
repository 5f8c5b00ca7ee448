"""Reset and Activate."""

from collections.abc import Callable
from functools import partial

from tasksorter.engine.nodes import Node
from tasksorter.rules.relay.moves import Activate, RelayMove, Reset
from tasksorter.ui.view import View
from tasksorter.ui.widgets.buttons import Button, Ticket
from tasksorter.views.relay.run.layout import Layout

_WAITING_LIGHT = 0.8


class BoardButtons(Node):
    def __init__(
        self, view: View, layout: Layout, job_number: int, on_move: Callable[[RelayMove], object]
    ) -> None:
        super().__init__()
        self._motion, look = view.motion, view.look
        reset, activate, stub = (
            partial(on_move, Reset()),
            partial(on_move, Activate()),
            f"JOB {job_number}",
        )
        self.reset = self.add(Button(look, "Reset", "Reset", layout.reset, reset, angle=2))
        self.activate = self.add(
            Ticket(
                look,
                "ACTIVATE",
                "ACTIVATE",
                layout.activate,
                activate,
                stub=stub,
                colour="orange",
                angle=-2,
            )
        )
        self.reset.sound = self.activate.sound = None  # what they do has a sound of its own

    def allow(self, *, reset: bool, activate: bool) -> None:
        if activate and not self.activate.enabled:
            self._motion.pop(self.activate, 0.12)
        self.reset.enabled, self.activate.enabled = reset, activate
        self.activate.face.light = 1.0 if activate else _WAITING_LIGHT
