"""Celebrates each milestone after the report: bunting, the hero and an exhibit."""

from collections.abc import Sequence
from functools import partial
from itertools import cycle
from math import sin

from tasksorter.engine.geometry import Rect
from tasksorter.engine.input.events import Input, is_click
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.language import tr
from tasksorter.rules.milestones import Milestone
from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.props.characters import Companions
from tasksorter.ui.props.spot import Spot
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.widgets.buttons import Ticket
from tasksorter.ui.widgets.widget import Command
from tasksorter.views.results.exhibits import Exhibit

_PARTY = (palette.RED, palette.YELLOW, palette.BLUE, palette.PINK, palette.TEAL)
_RAYS = 14
_RAYS_TURN = 5  # degrees a second
_FLAG_WIDTH = 108
_SCRAPS = 44


class OccasionSheet(Sheet):
    """One milestone at a time. A press goes on to the next, and Back skips them all.

    On a calm screen nothing turns, sways or falls, and the exhibit only fades in.
    """

    veil = palette.DARK_BLUE, 1.0

    def __init__(self, context: Context, milestones: Sequence[Milestone], then: Command) -> None:
        super().__init__(context)
        self._then = then
        self._waiting, self._count = list(milestones), len(milestones)
        self._shown = False

    def furnish(self, paper: Node) -> Rect:
        pick, area = self.stage.pick, Rect.around(0, 0, *self.stage.visible[2:])
        animated, self._shown = not self._shown, True
        place = pick(Spot(0, 70), Spot(0, -150))
        paper.add(place.put(self._rays()))
        sky = paper.add(Node())
        self._add_bunting(paper, area)
        exhibit = paper.add(place.put(Exhibit(self, self._waiting[0], animated=animated)))
        style = self.look.loud(104, palette.YELLOW)
        paper.add(Label(exhibit.heading, style, 0, pick(-310, -590), width=pick(1500, 960)))
        self._heading = exhibit.heading
        pair = Companions(self, self.core.profile.gear, ("cheer",))
        paper.add(pick(Spot(-710, 370, 1.1), Spot(-280, 740)).put(pair)).hero.hold("cheer")
        count = f"{self._count - len(self._waiting) + 1}/{self._count}" if self._count > 1 else ""
        ticket = Rect.around(*pick((720, 380), (250, 660)), 400, 150)
        caption = tr("NEXT") if self._waiting[1:] else tr("GREAT")
        paper.add(
            Ticket(self.look, "onward", caption, ticket, self._go_on, stub=count)
        ).name = caption
        if animated:
            self.motion.after(exhibit.seconds, partial(self._cheer, pair, sky, area))
        return area

    def spoken_title(self) -> str:
        return self._heading

    def handle(self, event: Input) -> bool:
        if is_click(event):
            self._go_on()
            return True
        return super().handle(event)

    def on_close(self) -> None:
        self._then()

    def _go_on(self) -> None:
        if self._waiting[1:]:
            del self._waiting[0]
            self._shown = False
            self.refresh()
        else:
            self.close()

    def _rays(self) -> Node:
        rays = Node()
        for number, tint in zip(range(_RAYS), cycle((palette.BLUE, palette.TEAL))):
            ray = rays.add(Picture("occasions/ray", angle=360 * number / _RAYS, tint=tint, size=2))
            ray.scale, ray.alpha = 1.3 if number % 2 else 1.7, 0.4
        if not self.look.calm:
            self.motion.each_frame(lambda _: setattr(rays, "angle", _RAYS_TURN * self.motion.now))
        return rays

    def _add_bunting(self, paper: Node, area: Rect) -> None:
        half = int(area.width / _FLAG_WIDTH / 2) + 1
        for number, tint in zip(range(-half, half + 1), cycle(_PARTY)):
            along, top = number / half, area.top + 60
            at = number * _FLAG_WIDTH, top - 80 * along**2
            angle = -85 * along / half
            flag = paper.add(Picture("occasions/flag", *at, angle=angle, tint=tint, shadow=0.6))
            if not self.look.calm:
                self.motion.each_frame(partial(self._flutter, flag, number))

    def _flutter(self, flag: Node, number: int, _: float) -> None:
        flag.stretch_y = 1 + 0.06 * sin(self.motion.now * 3 + number)

    def _cheer(self, pair: Companions, sky: Node, area: Rect) -> None:
        self.feedback.play("fanfare")
        if self.look.calm:
            return
        pair.cheer(90)
        # The particles are drawn under sheets, so this confetti is made of nodes.
        for number, tint in zip(range(_SCRAPS), cycle(_PARTY)):
            x = area.left + area.width * (number * 0.618 % 1)
            scrap = sky.add(Picture("particles/confetti", x, area.top - 40, tint=tint))
            fall, seconds = partial(_fall, scrap, x, area), 1.5 + number * 0.37 % 1
            self.motion.run(seconds, fall, delay=number * 0.015, then=scrap.remove)


def _fall(scrap: Node, x: float, area: Rect, t: float) -> None:
    scrap.move_to(x + 50 * sin(x + 7 * t), area.top - 40 + (area.height + 80) * t)
    scrap.angle = x + 700 * t
