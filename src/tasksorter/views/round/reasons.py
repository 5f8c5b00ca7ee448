"""The notes that explain a card in Practice and Training."""

from tasksorter.content.traps import TRAP_HINTS, TRAP_NAMES
from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import LiveLabel
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.language import tr, tr_content
from tasksorter.rules.cards import Trap
from tasksorter.rules.events import Judged
from tasksorter.rules.my_list import TRAY_NAMES
from tasksorter.ui import palette
from tasksorter.ui.props.papers import paper
from tasksorter.ui.view import View


class ReasonNote(Node):
    """The card just sorted, its tray, and why."""

    def __init__(self, view: View, area: Rect) -> None:
        super().__init__(area.x, area.y, angle=1.5)
        self._motion = view.motion
        look, box = view.look, Rect.around(0, 0, area.width, area.height)
        inside = box.trimmed(left=30, top=30, right=36, bottom=24)
        self._paper = self.add(paper("note", box, shadow=0.9))
        self.add(Picture("props/pin-red", 0, box.top + 8, shadow=0.5))
        at = inside.left + 24, inside.top + 24
        self._mark = self.add(Picture("icons/tick", *at, size=0.8, also=("icons/cross",)))
        heading = Rect(inside.left + 62, inside.top, inside.width - 62, 48)
        self._tray = self.add(LiveLabel(heading, look.heading(36), align=Align.LEFT))
        words = inside.trimmed(top=56)
        split = words.height * 0.38
        card, why = words.trimmed(bottom=words.height - split), words.trimmed(top=split + 6)
        self._card = self.add(LiveLabel(card, look.hand(30, palette.DARK_BLUE), align=Align.LEFT))
        self._why = self.add(LiveLabel(why, look.hand(34), align=Align.LEFT))
        self.visible = False

    def allow_clipping(self) -> None:
        """For a teacher's own words, which can be any length."""
        self._card.may_clip = self._why.may_clip = True

    def show(self, judged: Judged) -> None:
        card, tray = judged.hand.card, tr(TRAY_NAMES[judged.hand.right_tray])
        self._paper.tint = palette.NOTE_GREEN if judged.right else palette.NOTE_YELLOW
        self._mark.show("icons/tick" if judged.right else "icons/cross")
        self._tray.write(tray if judged.right else tr("It's {tray}", tray=tray))
        self._card.write(tr_content(card.text))
        self._why.write(tr_content(card.why))
        self.spoken = self._why.text
        self.visible = True
        self._motion.appear(self)


class TrapNote(Node):
    """The trap that has just caught the player. The drawing is on top, or at the left if wide."""

    def __init__(self, view: View, area: Rect) -> None:
        super().__init__(area.x, area.y, angle=-2)
        self._motion = view.motion
        look, box = view.look, Rect.around(0, 0, area.width, area.height)
        self.add(paper("note", box, tint=palette.NOTE_PINK, shadow=0.9))
        self.add(Picture("props/pin-red", 0, box.top + 8, shadow=0.5))
        inside = box.trimmed(left=26, top=30, right=32, bottom=24)
        if box.width > box.height:
            at, words = (inside.left + 76, inside.y), inside.trimmed(left=170)
        else:
            at, words = (inside.x, inside.top + 72), inside.trimmed(top=146)
        first, *others = (f"traps/{trap}" for trap in Trap)
        self._drawing = self.add(Picture(first, *at, shadow=0.5, also=tuple(others)))
        name = words.trimmed(bottom=words.height * 0.58)
        self._name = self.add(LiveLabel(name, look.heading(30, palette.DARK_RED)))
        self._hint = self.add(LiveLabel(words.trimmed(top=name.height), look.hand(32)))
        self.visible = False

    def show(self, judged: Judged) -> None:
        trap = None if judged.right else judged.hand.card.trap
        self.visible = trap is not None
        if trap:
            self._drawing.show(f"traps/{trap}")
            self._name.write(tr("Trap: {name}", name=tr(TRAP_NAMES[trap])))
            self._hint.write(tr(TRAP_HINTS[trap]))
            self._motion.appear(self)
