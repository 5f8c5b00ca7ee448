"""The tag above the clipboard, which says what was understood or offers one more step."""

from tasksorter.engine.geometry import Rect
from tasksorter.engine.input.events import Device
from tasksorter.engine.labels import LiveLabel
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.language import tr
from tasksorter.ui import palette
from tasksorter.ui.look import Look
from tasksorter.ui.props.papers import paper
from tasksorter.ui.props.prompts import key_cap, pad_cap
from tasksorter.ui.view import View
from tasksorter.ui.widgets.widget import Command, Widget


class OfferTag(Widget):
    """One that `undoes` shows the Undo shortcut of the device in use, which also presses it."""

    def __init__(self, view: View, area: Rect) -> None:
        super().__init__("tag", area, angle=-1)
        self.undoes, self.visible, self.swells = False, False, False
        self._view, look, box = view, Look(), self.box
        self.face.add(paper("chip", box, tint=palette.NOTE_YELLOW, shadow=0.7))
        self._calendar, self._pencil = (
            self.face.add(Picture(f"icons/{name}", box.left + 38, 0, size=0.66))
            for name in ("calendar", "pencil")
        )
        self._words = self.face.add(LiveLabel(box.trimmed(70, 12, 124, 12), look.hand(28), lines=2))
        self._words.may_clip = True  # a repeat may name every day of the week
        end = self.face.add(Node(box.right - 66, 0))
        self._onward = end.add(Picture("icons/right", 26, 0, size=0.6))
        self._hints = {
            Device.MOUSE: end.add(Picture("icons/undo", 26, 0, size=0.7)),
            Device.KEYBOARD: end.add(key_cap(look, view.input.bindings.shortcut_name("Z"))),
            Device.CONTROLLER: end.add(pad_cap(look, tr("BACK"))),
        }
        view.motion.each_frame(self._follow_device)

    def offer(self, words: str, command: Command, *, undoes: bool) -> None:
        if not self.visible:
            self._view.motion.appear(self.face, seconds=0.16)
        self.visible, self.undoes, self.on_press = True, undoes, command
        self.sound = "undo" if undoes else "press"
        self.name = tr("Date: {words}. Undo", words=words) if undoes else words
        self._words.write(words)
        self._follow_device(0)

    def _follow_device(self, _: float) -> None:
        self._onward.visible = self._pencil.visible = not self.undoes
        self._calendar.visible = self.undoes
        for device, hint in self._hints.items():
            hint.visible = self.undoes and device is self._view.input.device
