"""The note that says why an order was wrong, kept clear of the brief and the tiles."""

from collections.abc import Sequence
from functools import partial
from itertools import cycle

from tasksorter.engine.geometry import Point, Rect
from tasksorter.engine.labels import LiveLabel
from tasksorter.engine.motion import Motion
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.rules.relay.jobs import Job, Link
from tasksorter.ui import palette
from tasksorter.ui.look import Look
from tasksorter.ui.props.papers import paper
from tasksorter.ui.wording import job_text, order_text, shortened
from tasksorter.views.relay.run import feel
from tasksorter.views.relay.run.layout import Layout

_NOTE_SIZE = 746, 200
_LONGEST_TITLE = 48  # in characters; only an imported step has a longer one
_RIM = 24
_STRIDE = 10


def _apart(one: Rect, other: Rect) -> bool:
    across = abs(one.x - other.x) >= (one.width + other.width) / 2
    return across or abs(one.y - other.y) >= (one.height + other.height) / 2


class _Note(Node):
    """Its labels are rewritten in place, so a wrong order takes no room in the atlas."""

    def __init__(self, look: Look, box: Rect, words: Rect, angle: float) -> None:
        super().__init__(angle=angle)
        self.add(paper("note", box, tint=palette.NOTE_PINK, shadow=1.2))
        (order, why), heading = words.grid(1, 2), look.heading(29, palette.DARK_RED)
        self.order = self.add(LiveLabel(order, heading, align=Align.LEFT))
        self.why = self.add(LiveLabel(why, look.hand(34), align=Align.LEFT))
        self.visible = False


class Reason(Node):
    """A note in the bank. When the bank has no room, a slim one takes the step card's place."""

    def __init__(self, look: Look, motion: Motion, job: Job, layout: Layout) -> None:
        super().__init__()
        self._motion, self._bank, card = motion, layout.bank, layout.step_card
        self._rows = [self._bank.y, *{home.y for home in layout.homes(len(job.steps))}]
        self._job, box = job, Rect.around(0, 0, *_NOTE_SIZE)
        self._note = self.add(_Note(look, box, box.trimmed(116, 28, 36, 18), -1))
        self._note.add(Picture("props/pin-red", 0, box.top + 8, shadow=0.5))
        self._note.add(Picture("icons/cross", box.left + 62, 0, size=1.1))
        box = Rect.around(0, 0, card.width, card.height)
        self._slim = self.add(_Note(look, box, box.trimmed(24, 10, 34, 8), -0.4))
        self._slim.move_to(*card.centre)
        self._steps: tuple[str, ...] = ()
        self._crowded_out = False

    def explain(self, link: Link) -> None:
        self._steps = link.before, link.after
        titles = (job_text(self._job.step(step).title) for step in self._steps)
        before, after = (shortened(title, _LONGEST_TITLE) for title in titles)
        order = order_text(before, after)
        labels = self._note.order, self._note.why, self._slim.order, self._slim.why
        for turn, (label, words) in enumerate(zip(labels, cycle((order, job_text(link.why)))), 1):
            self._motion.after(feel.WRITING * turn, partial(label.write, words))

    def announce(self, link: Link) -> None:
        self.explain(link)
        self._note.visible = False
        self._motion.appear(self._note, delay=feel.WRITING * 2)

    def pin(self, near_x: float, tiles: Sequence[Rect]) -> None:
        spot = self._free_spot(near_x, tiles)
        self._crowded_out = spot is None
        if spot and self._note.visible:
            self._motion.to(self._note, 0.22, x=spot[0], y=spot[1])
        elif spot:
            self._note.move_to(*spot)
        self._note.visible = not self._crowded_out

    def take_down(self) -> None:
        self._note.visible = self._slim.visible = self._crowded_out = False

    def stand_in_for(self, step: str | None) -> bool:
        """Shows the slim note if it is needed and no other step is being read; True if so."""
        self._slim.visible = self._crowded_out and step in (None, *self._steps)
        return self._slim.visible

    def _free_spot(self, near_x: float, tiles: Sequence[Rect]) -> Point | None:
        reach = int((self._bank.width - _NOTE_SIZE[0]) / 2 - _RIM)
        xs = [self._bank.x + offset for offset in range(-reach, reach + 1, _STRIDE)]
        xs.sort(key=lambda x: abs(x - near_x))
        areas = (Rect.around(x, y, *_NOTE_SIZE) for y in self._rows for x in xs)
        return next((a.centre for a in areas if all(_apart(a, tile) for tile in tiles)), None)
