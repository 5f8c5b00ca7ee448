"""Deals, carries and throws the cards."""

from collections import deque
from collections.abc import Callable, Iterator
from math import cos, dist, hypot, pi, sin, tau

from tasksorter.engine.geometry import Point, clamp, lerp
from tasksorter.engine.motion import arc, ease_in, ease_out, wobble
from tasksorter.engine.nodes import Node, Pose
from tasksorter.engine.paper import NO_CRACK
from tasksorter.engine.pictures import Picture
from tasksorter.engine.springs import LeaningSpring
from tasksorter.rules.events import Hand
from tasksorter.ui import feel
from tasksorter.ui.table.card import (
    CARD,
    CRACKS_RUN,
    HELD_SHADOW,
    RESTING_SHADOW,
    CardProp,
    card_size,
    unaimed_tap,
)
from tasksorter.ui.table.layout import TableLayout
from tasksorter.ui.view import View

_CARDS = 3  # one in hand, and two on their way, of which only the later is shown
_TILTS = (-2.5, 1.5, -1, 2.2, -1.8)
_IN_TRAY_SCALE = 0.3
_BALL_SCALE = 0.42
_BIN_MOUTH = -80
_GLEAM_REACH = 280
_WRITE_AHEAD_AFTER = 0.45


class Dealer(Node):
    """Reuses three `CardProp`s in turn. `card` is the one in hand."""

    def __init__(
        self, view: View, layout: TableLayout, ice_cracks: int, card: Callable[[], CardProp]
    ) -> None:
        super().__init__(*layout.centre, size=layout.zoom)
        self.spring = LeaningSpring(feel.CARD_SPRING)
        self.card: CardProp | None = None
        self.tapped: Point | None = None  # on the stage, during a click on a stuck card
        self._motion = view.motion
        self._calm = view.look.calm
        self._ice_cracks = ice_cracks
        self._tilt = self._dealt_at = 0.0
        self._lively = feel.CALM_FLUTTER if view.look.calm else 1.0  # scales the flourishes
        size = card_size(view.look)
        self.deck = self.add(Node(10, 6, angle=1, size=size * 0.94))
        self.deck.add(Picture("card/under", shadow=0.8))
        self.deck.add(Picture("card/back"))
        table = self.add(Node())
        self._slots = {card(): table.add(Node()) for _ in range(_CARDS)}
        self._cards = deque(slot.add(prop) for prop, slot in self._slots.items())
        self.cover = self.add(Picture("hud/cover", size=size * 1.06, shadow=1, angle=-2))
        self.cover.visible = False
        view.motion.each_frame(self._carry)

    def holds(self, x: float, y: float) -> bool:
        return self.card is not None and CARD.grown(30).contains(*self.card.pose.local(x, y))

    def deal(self, hand: Hand, *, at_once: bool = False) -> None:
        card = self.card = self._cards[0]
        self._cards.rotate(-1)
        self._slots[card].visible = True
        self._tilt = _TILTS[hand.index % len(_TILTS)]
        self._dealt_at = self._motion.now
        self.spring.reset()
        self._motion.cancel((card, "ice"))
        card.x = card.y = 0.0
        card.angle, card.scale, card.alpha, card.visible = self._tilt, 1.0, 1.0, True
        card.lift(RESTING_SHADOW)
        card.show(hand, self._ice_cracks)

        def flip(t: float) -> None:
            turned = ease_out(t)
            card.turn(face_up=turned > 0.5)
            card.stretch_y = max(0.02, abs(cos(pi * turned)))
            card.stretch_x = 1 + 0.08 * arc(turned)

        self._motion.run(feel.FLIP, flip, key=card)
        if at_once:
            self._motion.cancel(card)
            flip(1.0)

    def write_ahead(self, text: str) -> None:
        """Draws the next card's text early, so that the frame of a sort has less to do."""

        quiet_at = self._motion.now + _WRITE_AHEAD_AFTER

        def steps(card: CardProp) -> Iterator[None]:
            yield from card.warm_up(text)
            yield
            while self._motion.now < quiet_at or (card.visible and card.alpha > 0):
                yield
            if card is not self.card:
                card.write(text)

        self._motion.spread(steps(self._cards[0]), key=self, delay=feel.FASTEST_FLIGHT)

    def change(self, hand: Hand) -> None:
        """Shows the card in hand again, with a jiggle, because its twist has changed."""
        if card := self.card:
            self._motion.cancel((card, "ice"))
            card.show(hand, self._ice_cracks)
            self._motion.run(
                0.2, lambda t: setattr(card, "scale", 1 + 0.05 * wobble(t, 2)), key=(card, "knock")
            )

    def crack_ice(self, hand: Hand) -> None:
        """Cracks run out from the tap. The last tap breaks the ice up along them."""
        if (card := self.card) is None:
            return
        earlier = card.cracks[0]
        x, y = card.pose.local(*self.tapped) if self.tapped else unaimed_tap(hand)
        self.change(hand)

        def run(t: float) -> None:
            card.cracks = (x, y, CRACKS_RUN * ease_out(t)), NO_CRACK

        def part(t: float) -> None:
            card.cracks = earlier, (x, y, 6 * CRACKS_RUN)
            card.shatter(t)

        seconds, step = (feel.CRACK, run) if hand.cracks_left else (feel.THAW, part)
        self._motion.run(seconds, step, key=(card, "ice"))

    def pull(self, offset: Point | None) -> None:
        """Moves the card this far from the centre, on its spring. None lets it return."""
        self.spring.target = (offset[0] / self.size, offset[1] / self.size) if offset else (0, 0)
        if self.card:
            self.card.lift(HELD_SHADOW if offset else RESTING_SHADOW)

    def throw(
        self, to: Point, *, bounces: bool, crumples: bool, on_arrival: Callable[[], object]
    ) -> None:
        card = self._let_go()
        if card is None:
            return
        start, end = (card.x, card.y), self.pose_under(Pose()).local(*to)
        end = end[0], end[1] + (_BIN_MOUTH if crumples else 0)
        tilt, spin = card.angle, 24 if end[0] > 0 else -24
        curve = feel.THROWN_BEND * self._lively / hypot(*end)
        seconds = lerp(feel.FASTEST_FLIGHT, feel.SLOWEST_FLIGHT, clamp(dist(start, end) / 420))

        def fly(t: float) -> None:
            way = (t + ease_out(t)) / 2  # quick to clear the next card's words
            card.move_to(lerp(start[0], end[0], way), lerp(start[1], end[1], way) - 30 * arc(t))
            card.angle = tilt + spin * t
            if crumples:
                card.scale, card.crumple = lerp(1, _BALL_SCALE, ease_out(t)), ease_out(t)
            else:
                card.scale = lerp(1, _IN_TRAY_SCALE, ease_out(t))
                card.bend = end[0] * curve * arc(t) ** 0.5, end[1] * curve * arc(t) ** 0.5 / 2

        def sink(t: float) -> None:
            card.move_to(end[0], end[1] - 60 * self._lively * arc(t) + 60 * ease_in(t))
            card.angle = tilt + spin + spin * 6 * self._lively * t
            card.scale, card.alpha = _BALL_SCALE * (1 - 0.3 * ease_in(t)), min(1.0, (1 - t) * 6)
            card.visible = t < 1

        def bounce(t: float) -> None:
            card.move_to(end[0] * (1 + 0.5 * t), end[1] + (900 * t * t - 420 * t) * self._lively)
            card.angle = tilt + spin - spin * 9 * self._lively * t
            card.alpha = 1 - ease_in(t)

        def arrive() -> None:
            on_arrival()
            card.visible = bounces or crumples
            if bounces:
                self._motion.run(feel.BOUNCE, bounce, key=card)
            elif crumples:
                self._motion.run(feel.BIN_HOP, sink, key=card)

        self._motion.run(seconds, fly, key=card, then=arrive)

    def burn_up(self) -> None:
        card = self._let_go()
        if card is None:
            return
        card.burn_out()
        y, lively = card.y, self._lively

        def burn(t: float) -> None:
            card.spark, card.ash, card.visible = 1 + ease_out(t), lerp(0.01, 0.7, t), t < 1
            card.y, card.bend = y - 40 * lively * t, (0.9 * lively * t, -0.3 * lively * t)

        self._motion.run(feel.BURN_UP, burn, key=card)

    def drop(self) -> None:
        """The card in hand falls off the board."""
        card = self._let_go()
        if card is None:
            return
        y, tilt = card.y, card.angle

        def fall(t: float) -> None:
            card.y, card.angle = y + 360 * ease_in(t), tilt + 14 * t
            card.alpha = 1 - ease_in(t)

        self._motion.run(0.45, fall, key=card)

    def flutter(self, strength: float, seconds: float) -> None:
        """Rocks the card in hand. A `strength` of 0 lays it flat again."""
        if self.card:
            wave = sin(tau * feel.FLUTTER_HZ * self._lively * seconds) * strength * self._lively
            self.card.angle = self._tilt + self.spring.angle + feel.FLUTTER_DEGREES * wave
            self.card.bend = feel.HELD_BEND * abs(wave), 0

    def blow_away(self) -> None:
        card = self._let_go()
        if card is None:
            return
        x, y, tilt, lively = card.x, card.y, card.angle, self._lively

        def sail(t: float) -> None:
            card.move_to(x + 900 * lively * ease_in(t), y - 160 * lively * arc(t * 0.7))
            card.angle, card.scale = tilt + 70 * lively * t, 1 - 0.4 * t
            card.bend = lively * sin(5 * t), 0.4 * lively * t
            card.alpha = 1 - ease_in(t)

        self._motion.run(feel.BLOW_AWAY, sail, key=card)

    def put_back(self) -> None:
        if card := self._let_go():
            card.visible = False

    def _let_go(self) -> CardProp | None:
        card, self.card = self.card, None
        if card:
            self._motion.cancel((card, "knock"))
            for other, slot in self._slots.items():
                slot.visible = other is card  # a third card on show could cost a ninth draw call
            self._slots[card].raise_to_top()
            card.turn(face_up=True)
            card.stretch_x = card.stretch_y = 1.0
            card.bend = 0, 0
        return card

    def _carry(self, seconds: float) -> None:
        card = self.card
        if card and self.spring.update(seconds):
            card.move_to(*self.spring.position)
            card.angle = self._tilt + self.spring.angle
            lean = 0 if self._calm else self.spring.angle / feel.CARD_SPRING.lean_degrees
            card.bend = round(feel.HELD_BEND * clamp(abs(lean)), 2), 0
        if card and card.gleam is not None and not self._calm:
            card.gleam = -_GLEAM_REACH * cos(tau * (self._motion.now - self._dealt_at) / feel.GLEAM)
