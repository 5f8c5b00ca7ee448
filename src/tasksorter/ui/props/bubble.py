"""A speech bubble."""

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import LiveLabel
from tasksorter.engine.motion import Motion, ease_in
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.ui.look import Look


class Bubble(Node):
    """Hidden until it has something to say. Its tail points down, or else to the right."""

    def __init__(self, look: Look, motion: Motion, area: Rect, *, sideways: bool = False) -> None:
        super().__init__(area.x, area.y)
        self._motion = motion
        self.add(Picture("paper/bubble", stretch_to=(area.width, area.height), shadow=0.7))
        if sideways:
            self.add(Picture("paper/bubble-tail", area.width / 2 - 6, 0, angle=-90))
        else:
            self.add(Picture("paper/bubble-tail", 20, area.height / 2 - 6))
        self.words = self.add(
            LiveLabel(Rect.around(0, 0, area.width - 60, area.height - 44), look.hand(34))
        )
        self.visible = False

    def say(self, text: str, seconds: float | None = None) -> None:
        self.words.write(text)
        self.visible = True
        self._motion.appear(self, seconds=0.2)
        self._motion.cancel((self, "hide"))
        if seconds:
            self._motion.after(seconds, self._hide, key=(self, "hide"))

    def _hide(self) -> None:
        self._motion.to(
            self, 0.15, ease=ease_in, scale=0.0, then=lambda: setattr(self, "visible", False)
        )
