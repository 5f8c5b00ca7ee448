"""Flies an icon from a sorted card's tray to the hours, a teammate or a day of the calendar."""

from tasksorter.engine.geometry import Rect, lerp
from tasksorter.engine.motion import arc, ease_in_out
from tasksorter.engine.nodes import Node
from tasksorter.rules.cards import Box
from tasksorter.rules.crunch.content import WEEK
from tasksorter.rules.crunch.desk import Desk
from tasksorter.rules.crunch.notes import Note
from tasksorter.rules.events import Event, Judged
from tasksorter.ui import feel
from tasksorter.ui.props.papers import fitted
from tasksorter.ui.table.layout import TableLayout
from tasksorter.ui.view import View
from tasksorter.views.crunch.surroundings import Surroundings

_TOKEN = Rect.around(0, 0, 64, 64)
_HOURS, _LETTER, _PLAN, _CRISIS = "crunch/hourglass", "team/letter", "icons/calendar", "icons/flame"


class Consequences(Node):
    def __init__(self, view: View, desk: Desk, table: TableLayout, around: Surroundings) -> None:
        super().__init__()
        self._motion, self._desk, self._table = view.motion, desk, table
        self._faces, self._day_width = around.notes.faces, around.calendar.box.width / WEEK
        self._targets = {
            _HOURS: around.hours,
            _LETTER: around.notes.panels.get(Note.CREW, around.hours),
            _PLAN: around.calendar,
            _CRISIS: around.calendar,
        }
        self._tokens = {name: self.add(fitted(name, _TOKEN, shadow=2)) for name in self._targets}
        for token in self._tokens.values():
            token.visible = False

    def show(self, event: Event) -> None:
        if not isinstance(event, Judged):
            return
        planned = [card for card in self._desk.calendar if card.id == event.hand.card.id]
        if planned:
            ahead = min(max(0, planned[-1].due - self._desk.notes.today), WEEK - 1)
            name = _CRISIS if planned[-1].crisis else _PLAN
            self._send(name, event, (ahead - WEEK // 2) * self._day_width)
        record = self._desk.day.sorted[-1]
        if event.chosen is Box.NOW:
            self._send(_HOURS, event)
        elif event.chosen is Box.GIVE:
            face = record.helper and self._faces.get(record.helper.teammate.id)
            self._send(_LETTER, event, *(face.centre if face else ()))

    def _send(self, name: str, judged: Judged, across: float = 0, down: float = 0) -> None:
        """It lands this far from the middle of its panel."""
        token, target = self._tokens[name], self._targets[name]
        end_x, end_y = target.x + across, target.y + down
        x, y = self._table.tray(judged.corner) if judged.corner else self._table.centre

        def fly(t: float) -> None:
            along = ease_in_out(t)
            token.visible, token.scale = t < 1, 0.5 + 0.7 * arc(t)
            token.move_to(lerp(x, end_x, along), lerp(y, end_y, along) - 70 * arc(t))

        self._motion.run(
            0.5,
            fly,
            key=token,
            delay=feel.FASTEST_FLIGHT,
            then=lambda: self._motion.pop(target, 0.1),
        )
