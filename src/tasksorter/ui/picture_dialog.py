"""A yes-or-no question with a drawing beside it."""

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.typesetting import Align
from tasksorter.ui import palette
from tasksorter.ui.dialog import Dialog
from tasksorter.ui.props.notes import pinned_picture


class PictureDialog(Dialog):
    wide_size = tall_size = (1020, 640)
    picture = "online/cloud"

    def showing(self, picture: str) -> "PictureDialog":
        self.picture = picture
        return self

    def explain(self, area: Rect) -> None:
        note = Rect(area.left, area.y - 130, 260, 260)
        self.add(pinned_picture(self.picture, note, palette.NOTE_YELLOW))
        words = Label.within(area.trimmed(left=300), self._text, self.look.hand(40), Align.LEFT)
        self.add(words).may_clip = True
