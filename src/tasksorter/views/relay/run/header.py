"""What stays in view above the board: the job, the figures, the time, pause and mute."""

from tasksorter.engine.geometry import Point, Rect
from tasksorter.engine.labels import Figure, Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.language import tr
from tasksorter.rules.events import Event
from tasksorter.rules.relay.events import Activated, Rejected, Uncovered
from tasksorter.rules.relay.game import Phase, Relay
from tasksorter.rules.tuning import FULL_PACE
from tasksorter.ui import bursts, palette
from tasksorter.ui.look import Look
from tasksorter.ui.props.papers import paper, rubber_stamp, tape
from tasksorter.ui.view import View
from tasksorter.ui.widgets.widget import Command, Widget
from tasksorter.views.relay.run.clipboard import Clipboard
from tasksorter.views.relay.run.layout import Layout
from tasksorter.views.relay.run.stopwatch import Stopwatch
from tasksorter.views.relay.wording import multiplier_text


class _Tally(Node):
    """An icon and a figure on a strip of tape."""

    def __init__(self, look: Look, name: str, icon: str, at: Point, angle: float) -> None:
        super().__init__(*at, angle=angle)
        self.add(paper("tape", Rect.around(0, 0, 216, 88), shadow=0.4))
        self.icon = self.add(Picture(icon, -54, 13, size=0.58))
        self.add(Label(name, look.label(22), 0, -22, width=184, height=22))
        self.figure = self.add(Figure("", look.heading(36, palette.DARK_RED), 26, 14, width=116))


class Header(Node):
    def __init__(
        self,
        view: View,
        game: Relay,
        layout: Layout,
        heading: tuple[str, str],
        pace: int,
        review: Command,
    ) -> None:
        super().__init__()
        self._view, self._game, look = view, game, view.look
        self._name_plate = self.add(self._plate(heading, layout.clipboard))
        self.clipboard = self.add(Clipboard(look, game, layout.clipboard))
        self._chain = self.add(_Tally(look, tr("CHAIN"), "icons/flame", layout.chain, -2))
        penalties = _Tally(look, tr("PENALTIES"), "icons/cross", layout.penalties, 2)
        self._penalties = self.add(penalties)
        self._level_tag = self.add(self._tag(heading[0], pace, layout.change_note))
        self._change_note = self.add(self._note(layout.change_note, review))
        self._stopwatch = self.add(layout.stopwatch.put(Stopwatch(view, game)))
        self.follow()

    def show(self, event: Event) -> None:
        motion = self._view.motion
        match event:
            case Uncovered() if self._game.change:
                motion.appear(self._change_note)
            case Rejected():
                self._stopwatch.penalise()
                motion.pop(self._penalties, 0.25)
            case Activated(penalties=0):
                motion.pop(self._chain, 0.3, 0.4)
                self._view.burst(bursts.SPARKS, self._chain.x, self._chain.y)

    def follow(self) -> None:
        game, briefing = self._game, self._game.phase is Phase.BRIEFING
        if not (briefing or self.clipboard.visible):
            self._view.motion.appear(self.clipboard)
        self._name_plate.visible, self.clipboard.visible = briefing, not briefing
        self.clipboard.follow()
        self._change_note.visible = game.change is not None
        self._level_tag.visible = not (briefing or game.change)
        self._chain.figure.write(multiplier_text(game.multiplier_percent))
        self._chain.icon.alpha = 1.0 if game.chain else 0.45
        self._penalties.figure.write(str(game.penalties))

    def _plate(self, heading: tuple[str, str], area: Rect) -> Node:
        look, plate = self._view.look, Node(area.x, area.y, angle=-1)
        box = Rect.around(0, 0, area.width - 40, 180)
        plate.add(paper("index", box, shadow=1))
        plate.add(Picture("props/washi-teal", 0, box.top, size=0.7, angle=2, shadow=0.25))
        kind, name = box.grown(-30).trimmed(bottom=84), box.grown(-24).trimmed(top=46)
        plate.add(Label.within(kind, heading[0].upper(), look.label(28, palette.DARK_RED)))
        plate.add(Label.within(name, heading[1], look.hand(68)))
        return plate

    def _tag(self, kind: str, pace: int, area: Rect) -> Node:
        words = kind if pace == FULL_PACE else tr("{kind} · {pace}%", kind=kind, pace=pace)
        strip = Rect.around(area.x, area.y, min(area.width, 300), 74)
        return tape(self._view.look, words.upper(), strip, text_size=30, angle=2)

    def _note(self, area: Rect, review: Command) -> Widget:
        look, note = self._view.look, Widget("change-order", area, review, angle=2)
        note.sound = None
        note.face.add(paper("note", note.box, tint=palette.NOTE_PINK))
        stamp = note.box.trimmed(left=20, top=26, right=20, bottom=16)
        if not self._view.stage.tall:
            note.face.add(Picture("relay/cone", stamp.left + 42, stamp.y, size=0.72))
            stamp = stamp.trimmed(left=92, right=16)
        note.face.add(rubber_stamp(look, tr("Change order"), stamp, palette.DARK_RED, -2))
        note.face.add(Picture("props/washi-teal", 0, note.box.top + 2, size=0.55, shadow=0.25))
        return note


def add_corner_buttons(view: View) -> None:
    def toggle() -> None:
        view.context.loop.configure(muted=not view.feedback.muted)
        view.feedback.play("toggle")
        show()

    def show() -> None:
        sounding.visible, muted.visible = not view.feedback.muted, view.feedback.muted
        disc.said = tr("On") if view.feedback.muted else tr("Off")

    view.corner_button("pause", "icons/pause", view.pause, name=tr("Pause"))
    disc = view.corner_button("mute", "icons/sound", toggle, 1, name=tr("Mute"))
    disc.sound, sounding = None, disc.face.children[-1]
    muted = disc.face.add(Picture("icons/mute", size=sounding.size))
    show()
