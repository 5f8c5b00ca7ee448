"""The counter, note and buttons beside the table while My List is sorted."""

from datetime import date

from tasksorter.engine.geometry import Rect
from tasksorter.engine.input.events import Device
from tasksorter.engine.labels import Figure, Label, LiveLabel
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.language import number, tr
from tasksorter.rules.my_list import Task
from tasksorter.ui import palette
from tasksorter.ui.look import Look
from tasksorter.ui.props.papers import paper
from tasksorter.ui.props.prompts import key_cap, pad_cap
from tasksorter.ui.view import View
from tasksorter.ui.widgets.buttons import Button
from tasksorter.ui.widgets.widget import Command
from tasksorter.views.my_list.date_badge import DateBadge
from tasksorter.views.my_list.pile_pads import pile_name
from tasksorter.views.my_list.task_row import MOST_SHOWN
from tasksorter.views.my_list.task_words import due_text, time_text


class ToGo(Node):
    def __init__(self, look: Look, x: float, y: float) -> None:
        super().__init__(x, y, angle=-3)
        self.add(paper("tape", Rect.around(0, 0, 300, 150)))
        self._figure = self.add(Figure("", look.heading(68), 0, -18, width=230))
        self.add(Label(tr("TO GO"), look.label(26), 0, 40, width=250, height=32))

    def write(self, count: int) -> None:
        self._figure.write(number(count))


class LastCard(Node):
    """Names the task that an offer is about, since the next card is on the table by then."""

    def __init__(self, look: Look, area: Rect) -> None:
        super().__init__(area.x, area.y, angle=-1)
        box = Rect.around(0, 0, area.width - 24, area.height)
        self.add(paper("chip", box, tint=palette.PAPER, shadow=0.3))
        self._words = self.add(LiveLabel(box.trimmed(14, 6, 14, 6), look.hand(28), lines=1))
        self._words.may_clip = True

    def show(self, task: Task | None) -> None:
        self.visible = task is not None
        self._words.write(task.text[:MOST_SHOWN] if task else "")


class TaskNote(Node):
    """The due date and the previous tray of the task being sorted."""

    def __init__(self, view: View, x: float, y: float) -> None:
        super().__init__(x, y, angle=2)
        look, area = view.look, Rect.around(0, 0, 320, 300)
        self.add(paper("note", area, tint=palette.NOTE_YELLOW, shadow=0.9))
        self.add(Picture("props/pin-red", 0, area.top + 8, shadow=0.5))
        self._badge = self.add(DateBadge(0, -48, angle=-4, size=1.8))
        self._undated = self.add(Picture("icons/calendar", 0, -48, size=1.7))
        self._undated.alpha = 0.35
        self._when = self.add(LiveLabel(Rect.around(0, 54, 270, 72), look.hand(38), lines=2))
        style = look.label(22, palette.DARK_BLUE)
        self._where = self.add(LiveLabel(Rect.around(-10, 112, 260, 30), style))

    def show(self, task: Task | None, today: date) -> None:
        self.visible = task is not None
        if task:
            self._badge.show(task.due, today)
            self._undated.visible = task.due is None
            self._when.write(f"{due_text(task.due, today)} {time_text(task)}".strip())
            self._where.write(
                tr("WAS {tray}", tray=pile_name(task.box).upper()) if task.box else ""
            )


class KeyedButton(Button):
    """Shows its shortcut, since the arrows and the stick sort cards and cannot move the focus."""

    def __init__(
        self,
        view: View,
        key: str,
        text: str,
        icon: str,
        area: Rect,
        command: Command,
        caps: tuple[str, str],
    ) -> None:
        super().__init__(view.look, key, text, area, command, icon=icon)
        self.sound = None
        corner = self.face.add(Node(self.box.right - 54, self.box.top - 8, angle=5))
        self.shortcut = corner
        cap, button = corner.add(key_cap(Look(), caps[0])), corner.add(pad_cap(Look(), caps[1]))

        def follow(seconds: float) -> None:
            device = view.input.device
            cap.visible, button.visible = device is Device.KEYBOARD, device is Device.CONTROLLER

        follow(0)
        view.motion.each_frame(follow)
