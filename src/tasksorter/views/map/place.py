"""The map: pinned discs on a red string, and the hero walking between them."""

from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from math import atan2, degrees, dist

from tasksorter.engine.geometry import Point, Rect, lerp
from tasksorter.engine.input.events import Device
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.rules.packs import Level
from tasksorter.ui import routes
from tasksorter.ui.desk import Desk
from tasksorter.ui.place import Place
from tasksorter.ui.props.characters import Hero, Pet
from tasksorter.ui.props.papers import PriceTag, tape
from tasksorter.ui.props.spot import Spot
from tasksorter.ui.widgets.buttons import Ticket
from tasksorter.views.map.marker import Marker, level_card
from tasksorter.views.sheets.guide import GuideSheet

_STRING_LENGTH = 400
_WALK_SPEED = 2.4  # levels a second
_STRIDE_SECONDS = 0.13
_BESIDE_DISC = (-186, 120)


@dataclass(frozen=True)
class _Layout:
    trail: Rect
    heading: Rect
    stars: Point
    card: Rect
    play: Rect
    doodles: dict[str, Spot]


_WIDE = _Layout(
    trail=Rect(370, 310, 1290, 310),
    heading=Rect.around(960, 96, 520, 84),
    stars=(1700, 120),
    card=Rect(330, 806, 860, 210),
    play=Rect.around(1500, 910, 470, 170),
    doodles={
        "cloud": Spot(400, 260, 1, -4),
        "tree": Spot(790, 660, 1, 3),
        "flag": Spot(1230, 290, 0.9, 6),
        "compass": Spot(1720, 680, 1, -8),
    },
)
_TALL = _Layout(
    trail=Rect(330, 360, 560, 780),
    heading=Rect.around(500, 100, 380, 84),
    stars=(890, 120),
    card=Rect(100, 1350, 880, 210),
    play=Rect.around(540, 1668, 470, 160),
    doodles={
        "cloud": Spot(230, 300, 1, -4),
        "tree": Spot(940, 600, 0.9, 3),
        "flag": Spot(150, 930, 0.9, 6),
        "compass": Spot(900, 1220, 0.9, -8),
    },
)


class MapPlace(Place):
    def __init__(self, desk: Desk, route: routes.Map) -> None:
        super().__init__(desk)
        packs, profile = self.core.catalogue.packs, self.core.profile
        self._pack = pack = packs.get(route.pack, self.core.catalogue.main_pack)
        open_levels = [
            n
            for n in range(1, len(pack.levels) + 1)
            if self.core.is_open(self.core.level_mode(n, pack.id))
        ]
        self._open = open_levels
        self._chosen = route.level if route.level in open_levels else open_levels[-1]
        # Coming to a level for the first time, the hero is seen to walk there.
        fresh = profile.record(self._chosen, pack.id) is None
        self._along = float(max(1, self._chosen - 1) if fresh else self._chosen)
        self.first_focus = f"Level {self._chosen}"

    def build(self) -> None:
        self._layout = layout = self.stage.pick(_WIDE, _TALL)
        pack, profile = self._pack, self.core.profile
        self._stops = [self._position(level) for level in pack.levels]
        for name, spot in layout.doodles.items():
            self.add(spot.put(Picture(f"map/doodle-{name}", shadow=0.6)))
        for start, end in pairwise(self._stops):
            self._add_string(start, end)
        for number, (level, at) in enumerate(zip(pack.levels, self._stops, strict=True), 1):
            record, press = profile.record(number, pack.id), partial(self._press, number)
            marker = self.add(
                Marker(self.look, number, level, at, record, press, is_open=number in self._open)
            )
            marker.on_focus = partial(self._look_at, number)
            marker.on_refusal = partial(
                self.desk.toast, f"Pass Level {number - 1} first.", "icons/lock"
            )
        self._add_walkers()
        self.add(tape(self.look, pack.title.upper(), layout.heading, text_size=40, angle=-1))
        stars = f"{profile.stars(pack.id)}/{3 * len(pack.levels)}"
        self.add(PriceTag(self.look, "icons/star", stars, *layout.stars, angle=-3))
        self._card = self.add(Node())
        self._describe()
        self.add(Ticket(self.look, "PLAY", layout.play, self._enter))
        self.back_button()
        self.corner_button(
            "Guide", "icons/question", lambda: self.nav.open(GuideSheet(self.desk)), 1
        )

    def _position(self, level: Level) -> Point:
        trail = self._layout.trail
        along, across = (share / 100 for share in level.marker)
        x, y = (across, along) if self.stage.tall else (along, across)
        return lerp(trail.left, trail.right, x), lerp(trail.top, trail.bottom, y)

    def _add_string(self, start: Point, end: Point) -> None:
        angle = degrees(atan2(end[1] - start[1], end[0] - start[0]))
        middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        string = self.add(Picture("props/red-string", *middle, angle=angle, shadow=0.6))
        string.stretch_x = dist(start, end) / _STRING_LENGTH

    def _add_walkers(self) -> None:
        gear = self.core.profile.gear
        self._party = self.add(Node())
        if gear.pet in self.core.catalogue.items:
            self._party.add(Pet(self.motion, str(gear.pet), -76, 8, 0.4))
        self._hero = self._party.add(Hero(self.motion, gear, 0, 0, 0.5, ("walk-1", "walk-2")))
        self._walk(0)
        self.motion.each_frame(self._walk)

    def _walk(self, seconds: float) -> None:
        gap = self._chosen - self._along
        self._along += max(-_WALK_SPEED * seconds, min(_WALK_SPEED * seconds, gap))
        behind = int(self._along)
        start, end = self._stops[behind - 1], self._stops[min(behind, len(self._stops) - 1)]
        x, y = (lerp(a, b, self._along - behind) for a, b in zip(start, end, strict=True))
        self._party.move_to(x + _BESIDE_DISC[0], y + _BESIDE_DISC[1])
        walking = abs(gap) > 1e-6
        self._party.stretch_x = -1 if walking and (end[0] - start[0]) * gap < 0 else 1
        pose = f"walk-{1 + int(self.motion.now / _STRIDE_SECONDS) % 2}" if walking else "idle"
        if walking and pose != self._hero.resting:
            self.desk.play("footstep")
        self._hero.resting = pose

    def _look_at(self, number: int) -> None:
        """The mouse chooses by clicking, so that the hero does not chase it."""
        if self.desk.input.device is not Device.MOUSE and number in self._open:
            self._choose(number)

    def _press(self, number: int) -> None:
        self.desk.play("press")
        if number == self._chosen:
            self._enter()
        else:
            self._choose(number)

    def _choose(self, number: int) -> None:
        if number != self._chosen:
            self._chosen = number
            self.motion.pop(self._describe(), 0.05)

    def _describe(self) -> Node:
        profile, level = self.core.profile, self._pack.levels[self._chosen - 1]
        record, perks = (
            profile.record(self._chosen, self._pack.id),
            self.core.catalogue.perks(profile.gear),
        )
        self._card.clear()
        return self._card.add(level_card(self.look, self._layout.card, level, record, perks))

    def _enter(self) -> None:
        self.nav.go(routes.Play(self.core.level_mode(self._chosen, self._pack.id)))
