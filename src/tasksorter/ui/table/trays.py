"""The trays in their corners, the string between them, and their keys."""

from collections.abc import Collection, Mapping
from math import sin

from tasksorter.engine.motion import ease_in_out
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.language import tr_content
from tasksorter.rules.cards import HOME_CORNERS, Box, Corner, Trays
from tasksorter.rules.events import Hand, Judged
from tasksorter.ui import feel
from tasksorter.ui.props.prompts import key_cap, pad_cap, prompt
from tasksorter.ui.props.spot import Spot
from tasksorter.ui.table.axes import Axes
from tasksorter.ui.table.layout import TableLayout, action_of
from tasksorter.ui.table.tray import Tray
from tasksorter.ui.view import View

_STRING_REACH = 478


class TrayRack(Node):
    def __init__(
        self, view: View, layout: TableLayout, trays: Trays, piles: Mapping[Box, int]
    ) -> None:
        super().__init__()
        self._motion = view.motion
        self._layout = layout
        self._corners = trays
        self._aimed: Corner | None = None
        self._rattling: list[Tray] = []
        self._outlined: Box | None = None
        self.axes: Axes | None = None
        self._add_strings()
        self.trays: dict[Box, Tray] = {}
        for corner, box in trays.items():
            at, count = layout.tray(corner), piles.get(box, 0)
            self.trays[box] = self.add(Tray(view.look, view.motion, box, at, count, layout.zoom))
        self.prompts: dict[Corner, Node] = {}
        for n, corner in enumerate(trays):
            action, bindings = action_of(corner), view.input.bindings
            key = key_cap(view.look, bindings.key_name(action))
            button = pad_cap(view.look, bindings.button_name(action))
            spot = Spot(*layout.prompt(corner), layout.zoom, 7 - 14 * (n % 2))
            self.prompts[corner] = self.add(spot.put(prompt(view.motion, view.input, key, button)))
        view.motion.each_frame(self._shake_rattling)

    def name_axes(self, view: View) -> None:
        room = view.stage.visible.width / 2
        self.axes = self.add(Axes(view.look, view.motion, self._layout.centre, room))
        self._follow_with_axes()

    def hide_cross(self) -> None:
        self.strings.visible = False
        self._follow_with_axes()

    def at(self, corner: Corner) -> Tray:
        return self.trays[self._corners[corner]]

    def under(self, x: float, y: float) -> Corner | None:
        return next((corner for corner in self._corners if self.at(corner).contains(x, y)), None)

    def aim(self, corner: Corner | None) -> None:
        corner = corner if corner in self._corners else None
        if corner != self._aimed:
            self._aimed = corner
            for other in self._corners:
                self.at(other).aim(at_this=other == corner, at_any=corner is not None)
            self._follow_with_axes()

    def mark_miss(self, miss: Judged | None) -> None:
        """Show where this card went and where it belonged, in place of any earlier one."""
        self.end_outline()
        for tray in self.trays.values():
            tray.missed.visible = False
        if miss:
            self.outline(miss.hand.right_tray)
            self.trays[miss.hand.right_tray].mark(miss.hand.card.text)
            if miss.chosen:
                self.trays[miss.chosen].cross.visible = True

    def outline(self, box: Box) -> None:
        """Rings the right tray, and lights its two reasons."""
        self._outlined = box
        self.trays[box].ring.visible = True
        self._follow_with_axes()

    def end_outline(self) -> None:
        """Leaves only the small copy of the missed card."""
        self._motion.cancel((self, "outline"))
        self._outlined = None
        for tray in self.trays.values():
            tray.ring.visible = tray.cross.visible = False
        self._follow_with_axes()

    def end_outline_soon(self) -> None:
        self._motion.after(feel.MISS_OUTLINE, self.end_outline, key=(self, "outline"))

    def expect_miss(self, hand: Hand) -> None:
        """Draws the letters of `mark_miss` beforehand, once the sort's flourishes are over."""
        steps = self.trays[hand.right_tray].missed.words.warm_up(tr_content(hand.card.text))
        self._motion.spread(steps, key=(self, "miss"), delay=feel.SLOWEST_FLIGHT)

    def rattle(self, corners: Collection[Corner]) -> None:
        for tray in self._rattling:
            tray.shell.angle = 0
        self._rattling = [self.at(corner) for corner in corners]

    def rearrange(self, trays: Trays) -> None:
        self.aim(None)
        self._corners = trays
        for corner in trays:
            x, y = self._layout.tray(corner)
            self._motion.to(self.at(corner), feel.SWAP, ease=ease_in_out, x=x, y=y)
        self._follow_with_axes()

    def show_words(self, shown: bool) -> None:
        for tray in self.trays.values():
            self._motion.to(tray.words, 0.25, alpha=float(shown))

    def _follow_with_axes(self) -> None:
        """They are true only while all four trays are in their own corners."""
        if self.axes:
            at_home = all(self._corners.get(at) is box for box, at in HOME_CORNERS.items())
            self.axes.visible = at_home and self.strings.visible
            self.axes.explain(self._corners[self._aimed] if self._aimed else self._outlined)

    def _add_strings(self) -> None:
        cross = self.strings = self.add(Node(*self._layout.centre, size=self._layout.zoom))
        for angle in (0.5, 90):
            string = cross.add(Node(angle=angle))
            string.add(Picture("hud/string", shadow=0.4)).stretch_x = _STRING_REACH / 500
        for x, y in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            at = x * _STRING_REACH, y * _STRING_REACH + 4 * x
            cross.add(Picture("props/pin-white", *at, size=0.8, shadow=0.5))

    def _shake_rattling(self, seconds: float) -> None:
        for tray in self._rattling:
            tray.shell.angle = 3.5 * sin(self._motion.now * 46)
