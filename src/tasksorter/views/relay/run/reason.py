"""Keeps a wrong order's reason in view, and clear of the brief and the tiles."""

from collections.abc import Sequence

from tasksorter.engine.geometry import Point, Rect
from tasksorter.engine.motion import Motion
from tasksorter.engine.nodes import Node
from tasksorter.rules.relay.jobs import Job, Link
from tasksorter.ui.look import Look
from tasksorter.views.relay.run import feel
from tasksorter.views.relay.run.layout import Layout
from tasksorter.views.relay.run.notes import NOTE_SIZE, ReasonNote

_RIM = 24
_STRIDE = 10


def _apart(one: Rect, other: Rect) -> bool:
    across = abs(one.x - other.x) >= (one.width + other.width) / 2
    return across or abs(one.y - other.y) >= (one.height + other.height) / 2


class Reason(Node):
    """A note in the bank. When the bank has no room, a slim one takes the step card's place."""

    def __init__(self, look: Look, motion: Motion, job: Job, layout: Layout) -> None:
        super().__init__()
        self._motion, self._bank, card = motion, layout.bank, layout.step_card
        self._rows = [self._bank.y, *{home.y for home in layout.homes(len(job.steps))}]
        self._note = self.add(ReasonNote(look, motion, job, NOTE_SIZE))
        self._slim = self.add(ReasonNote(look, motion, job, (card.width, card.height)))
        self._slim.move_to(*card.centre)
        self._steps: tuple[str, ...] = ()
        self._crowded_out = False

    def explain(self, link: Link) -> None:
        self._steps = link.before, link.after
        self._note.explain(link)
        self._slim.explain(link, delay=feel.WRITING * 2)

    def announce(self, link: Link) -> None:
        self.explain(link)
        self._note.visible = False
        self._motion.appear(self._note, delay=feel.WRITING * 2)

    def pin(self, near_x: float, tiles: Sequence[Rect]) -> None:
        spot = self._free_spot(near_x, tiles)
        self._crowded_out = spot is None
        if spot:
            self._note.pin_at(spot)
        else:
            self._note.visible = False

    def take_down(self) -> None:
        self._note.visible = self._slim.visible = self._crowded_out = False

    def stand_in_for(self, step: str | None) -> bool:
        """Show the slim note, unless some other step is being read. Returns whether it shows."""
        self._slim.visible = self._crowded_out and step in (None, *self._steps)
        return self._slim.visible

    def _free_spot(self, near_x: float, tiles: Sequence[Rect]) -> Point | None:
        reach = int((self._bank.width - NOTE_SIZE[0]) / 2 - _RIM)
        xs = [self._bank.x + offset for offset in range(-reach, reach + 1, _STRIDE)]
        xs.sort(key=lambda x: abs(x - near_x))
        areas = (Rect.around(x, y, *NOTE_SIZE) for y in self._rows for x in xs)
        return next((a.centre for a in areas if all(_apart(a, tile) for tile in tiles)), None)
