"""Shows what a twist wants, without words, until the player has once got past it.

A fuse and a swap cannot wait, so they show at once. The others show to a player who stalls.
Every later swap is pointed out too, for a moment.
"""

from collections.abc import Callable
from functools import partial
from math import copysign

from tasksorter.engine.geometry import Point, Rect
from tasksorter.engine.input.events import Device
from tasksorter.engine.labels import Label
from tasksorter.engine.motion import arc
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.language import tr
from tasksorter.rules.cards import Box, Corner, Special
from tasksorter.rules.events import Afflicted, Cracked, Dealt, Event, Judged, Swapped
from tasksorter.rules.facts import Seen
from tasksorter.ui import feel, palette
from tasksorter.ui.props.papers import fitted, paper
from tasksorter.ui.props.prompts import key_cap, pad_cap, prompt
from tasksorter.views.round.layout import round_layout
from tasksorter.views.round.sorting_view import SortingView

SWAP = "swap"

_BEAT = 0.6
_ON_ICE, _ON_GLUE = (130, -30), (290, 70)  # glue leaves the words in sight
_CAUSE, _EFFECT = Rect.around(-98, 0, 96, 84), Rect.around(92, 0, 112, 84)
_ARROW_ANGLES = dict(zip(Corner, (-125, -55, 125, 55), strict=True))


def lesson_of(twist: str) -> str:
    """Its name in `Profile.seen`."""
    return f"twist/{twist}"


class TwistCues(Node):
    def __init__(self, view: SortingView) -> None:
        super().__init__()
        self._view, self._round, self._table = view, view.run.round, view.table
        self._is_fight = view.run.game is not self._round
        self._trays = self._round.trays
        self._moved: set[Box] = set()  # by the latest swap
        self._swapped_at = self._stalled = 0.0
        makers: dict[str, Callable[[], Node]] = {
            Special.FROZEN: partial(self._tapping, _ON_ICE),
            Special.GLUED: partial(self._tapping, _ON_GLUE),
            Special.BURNING: self._hurrying,
            Special.GOLDEN: self._prize,
            SWAP: self._swapping,
        }
        if self._is_fight:  # where gold is a harder blow and not points
            del makers[Special.GOLDEN]
        self._new = {twist for twist in makers if lesson_of(twist) not in view.core.profile.seen}
        self._cues = {t: self.add(make()) for t, make in makers.items() if t in {*self._new, SWAP}}
        self._follow(0)
        view.motion.each_frame(self._follow)

    @property
    def showing(self) -> set[str]:
        return {twist for twist, cue in self._cues.items() if cue.visible}

    def show(self, event: Event) -> None:
        match event:
            case Dealt() | Afflicted():
                self._stalled = 0.0
            case Swapped(trays=trays):
                self._moved = {box for at, box in trays.items() if self._trays[at] is not box}
                self._trays, self._swapped_at = trays, self._view.motion.now
            case Cracked(hand=hand) if hand.special and not hand.cracks_left:
                self._learn(hand.special)
            case Judged(hand=hand, right=True) if hand.index >= self._round.spec.tutorial_cards:
                if hand.special:
                    self._learn(hand.special)
                if hand.right_tray in self._moved:
                    self._learn(SWAP)

    def _learn(self, twist: str) -> None:
        if twist in self._new:
            self._new.remove(twist)
            self._follow(0)
            self._view.core.commit(Seen(lesson_of(twist)))

    def _follow(self, seconds: float) -> None:
        hand, wanted = self._round.hand, set[str | None]()
        if hand and not (self._round.finished or self._view.nav.sheets):
            self._stalled += seconds
            due = self._stalled >= feel.STALL or hand.special is Special.BURNING
            if due and hand.special in self._new and hand.index >= self._round.spec.tutorial_cards:
                wanted.add(hand.special)
            just_swapped = self._view.motion.now < self._swapped_at + feel.SWAP_SIGNS
            if self._moved and (just_swapped or SWAP in self._new):
                wanted.add(SWAP)
        for twist, cue in self._cues.items():
            cue.visible = twist in wanted

    @property
    def _beat(self) -> float:
        return self._view.motion.now % _BEAT / _BEAT

    def _tapping(self, at: Point) -> Node:
        view, layout = self._view, self._table.layout
        cue = Node(layout.x + at[0], layout.y + at[1])
        button = pad_cap(view.look, "A")
        cap = cue.add(prompt(view.motion, view.input, key_cap(view.look, tr("Space")), button))
        spark = cue.add(Picture("hud/burst", 0, 14, size=0.3, tint=palette.YELLOW))
        hand = cue.add(Picture("hud/hand", shadow=1.8, also=("hud/hand-press",)))

        def tap(_: float) -> None:
            if cue.visible:
                pressing, by_mouse = self._beat > 0.5, view.input.device is Device.MOUSE
                cap.visible, spark.visible = not by_mouse, by_mouse and pressing
                hand.move_to(8, 8 if pressing else 30)
                hand.show("hud/hand-press" if pressing else "hud/hand")

        view.motion.each_frame(tap)
        return cue

    def _hurrying(self) -> Node:
        """Time turns the card to ash, and any tray saves it."""
        cue, layout = Node(), self._table.layout
        if not self._is_fight:  # where the boss stands in the bubble's place
            bubble = cue.add(self._bubble("card/flame-1"))
            bubble.add(fitted("card/charred", _EFFECT))
            bubble.add(Picture("icons/cross", _EFFECT.right - 8, _EFFECT.bottom - 12, size=0.8))
        arrows = {
            corner: cue.add(Picture("hud/arrow", angle=_ARROW_ANGLES[corner], size=0.55, shadow=1))
            for corner in self._round.trays
        }

        def point(_: float) -> None:
            out = 18 * arc(self._beat)
            for corner, arrow in arrows.items() if cue.visible else ():
                arrow.move_to(*layout.toward(corner, 310 + out, 190 + out))

        self._view.motion.each_frame(point)
        return cue

    def _prize(self) -> Node:
        bubble = self._bubble("card/gold")
        bubble.add(Picture("icons/tick", _CAUSE.x + 10, -4, size=0.8))
        factor, style = f"×{self._round.tuning.golden_factor}", self._view.look.heading(56)
        bubble.add(Label(factor, style, _EFFECT.x, 0))
        return bubble

    def _swapping(self) -> Node:
        cue, trays, layout = Node(), self._table.rack.trays, self._table.layout
        signs = {box: cue.add(Picture("hud/swap", size=1.15, shadow=1)) for box in trays}

        def turn(_: float) -> None:
            for box, sign in signs.items() if cue.visible else ():
                sign.visible = box in self._moved
                x, y = trays[box].x, trays[box].y
                sign.move_to(x + copysign(196, x - layout.x), y - copysign(44, y - layout.y))
                sign.scale = 1 + 0.12 * arc(self._beat)

        self._view.motion.each_frame(turn)
        return cue

    def _bubble(self, cause: str) -> Node:
        """A picture and an arrow, with room for what follows from it."""
        bubble = Node(*round_layout(self._view.stage).cue, angle=-2, size=0.9)
        bubble.add(paper("bubble", Rect.around(0, 0, 340, 124), shadow=0.9))
        bubble.add(fitted(cause, _CAUSE))
        bubble.add(Picture("icons/right", -8, 0, size=0.8))
        return bubble
