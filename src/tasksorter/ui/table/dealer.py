"""Deals, carries and throws the cards."""

from collections import deque
from collections.abc import Callable, Iterator
from math import cos, dist, pi, sin, tau

from tasksorter.engine.geometry import Point, clamp, lerp
from tasksorter.engine.motion import arc, ease_in, ease_out, wobble
from tasksorter.engine.nodes import Node, Pose
from tasksorter.engine.pictures import Picture
from tasksorter.engine.springs import LeaningSpring
from tasksorter.rules.events import Hand
from tasksorter.ui import feel
from tasksorter.ui.table.card import CARD, HELD_SHADOW, RESTING_SHADOW, CardProp, card_size
from tasksorter.ui.table.layout import TableLayout
from tasksorter.ui.view import View

_CARDS = 3  # one in hand, and two still in the air
_TILTS = (-2.5, 1.5, -1, 2.2, -1.8)
_IN_TRAY_SCALE = 0.3


class Dealer(Node):
    def __init__(
        self, view: View, layout: TableLayout, ice_cracks: int, card: Callable[[], CardProp]
    ) -> None:
        super().__init__(*layout.centre, size=layout.zoom)
        self.spring = LeaningSpring(feel.CARD_SPRING)
        self.card: CardProp | None = None
        self._motion = view.motion
        self._ice_cracks = ice_cracks
        self._tilt = 0.0
        self._wind = feel.CALM_FLUTTER if view.look.calm else 1.0
        size = card_size(view.look)
        self.deck = self.add(Node(10, 6, angle=1, size=size * 0.94))
        self.deck.add(Picture("card/under", shadow=0.8))
        self.deck.add(Picture("card/back"))
        self._table = self.add(Node())
        self._cards = deque(self._table.add(card()) for _ in range(_CARDS))
        self.cover = self.add(Picture("hud/cover", size=size * 1.06, shadow=1, angle=-2))
        self.cover.visible = False
        view.motion.each_frame(self._carry)

    def holds(self, x: float, y: float) -> bool:
        return self.card is not None and CARD.grown(30).contains(*self.card.pose.local(x, y))

    def deal(self, hand: Hand, *, at_once: bool = False) -> None:
        card = self.card = self._cards[0]
        self._cards.rotate(-1)
        self._tilt = _TILTS[hand.index % len(_TILTS)]
        self.spring.reset()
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

        def steps(card: CardProp) -> Iterator[None]:
            yield from card.warm_up(text)
            yield
            while card.visible and card.alpha > 0:
                yield
            if card is not self.card:
                card.write(text)

        self._motion.spread(steps(self._cards[0]), key=self, delay=feel.FLIP)

    def change(self, hand: Hand) -> None:
        if card := self.card:
            card.show(hand, self._ice_cracks)
            self._motion.run(
                0.2, lambda t: setattr(card, "scale", 1 + 0.05 * wobble(t, 2)), key=(card, "knock")
            )

    def pull(self, offset: Point | None) -> None:
        self.spring.target = (offset[0] / self.size, offset[1] / self.size) if offset else (0, 0)
        if self.card:
            self.card.lift(HELD_SHADOW if offset else RESTING_SHADOW)

    def throw(self, to: Point, *, bounces: bool, on_arrival: Callable[[], object]) -> None:
        card = self._let_go()
        if card is None:
            return
        start, end = (card.x, card.y), self.pose_under(Pose()).local(*to)
        tilt, spin = card.angle, 24 if end[0] > 0 else -24
        seconds = lerp(feel.FASTEST_FLIGHT, feel.SLOWEST_FLIGHT, clamp(dist(start, end) / 420))

        def fly(t: float) -> None:
            card.move_to(lerp(start[0], end[0], t), lerp(start[1], end[1], t) - 30 * arc(t))
            card.scale = lerp(1, _IN_TRAY_SCALE, ease_out(t))
            card.angle = tilt + spin * t

        def bounce(t: float) -> None:
            card.move_to(end[0] * (1 + 0.5 * t), end[1] - 420 * t + 900 * t * t)
            card.angle = tilt + spin - spin * 9 * t
            card.alpha = 1 - ease_in(t)

        def arrive() -> None:
            on_arrival()
            card.visible = bounces
            if bounces:
                self._motion.run(feel.BOUNCE, bounce, key=card)

        self._motion.run(seconds, fly, key=card, then=arrive)

    def drop(self, *, charred: bool) -> None:
        """The card in hand falls off the board."""
        card = self._let_go()
        if card is None:
            return
        if charred:
            card.char()
        y, tilt = card.y, card.angle

        def fall(t: float) -> None:
            card.y, card.angle = y + 360 * ease_in(t), tilt + 14 * t
            card.alpha = 1 - ease_in(t)

        self._motion.run(0.45, fall, key=card)

    def flutter(self, strength: float, seconds: float) -> None:
        """Rocks the card in hand. A `strength` of 0 lays it flat again."""
        if self.card:
            wave = sin(tau * feel.FLUTTER_HZ * self._wind * seconds) * strength * self._wind
            self.card.angle = self._tilt + self.spring.angle + feel.FLUTTER_DEGREES * wave

    def blow_away(self) -> None:
        card = self._let_go()
        if card is None:
            return
        x, y, tilt, wind = card.x, card.y, card.angle, self._wind

        def sail(t: float) -> None:
            card.move_to(x + 900 * wind * ease_in(t), y - 160 * wind * arc(t * 0.7))
            card.angle, card.scale = tilt + 70 * wind * t, 1 - 0.4 * t
            card.alpha = 1 - ease_in(t)

        self._motion.run(feel.BLOW_AWAY, sail, key=card)

    def put_back(self) -> None:
        if card := self._let_go():
            card.visible = False

    def _let_go(self) -> CardProp | None:
        card, self.card = self.card, None
        if card:
            self._motion.cancel((card, "knock"))
            card.raise_to_top()
            card.turn(face_up=True)
            card.stretch_x = card.stretch_y = 1.0
        return card

    def _carry(self, seconds: float) -> None:
        if self.card and self.spring.update(seconds):
            self.card.move_to(*self.spring.position)
            self.card.angle = self._tilt + self.spring.angle
