"""Relay's front door: its sign, how to play, and the ways in."""

from dataclasses import dataclass
from functools import partial

from tasksorter.content.relay import relay_levels
from tasksorter.engine.geometry import Point, Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.props.papers import tape
from tasksorter.ui.props.spot import Spot
from tasksorter.ui.routes import OwnJobs, RelayMenu
from tasksorter.ui.view import View
from tasksorter.ui.widgets.buttons import Button, Ticket
from tasksorter.views.relay import routes
from tasksorter.views.relay.how_to import how_to_notes
from tasksorter.views.relay.props import foreman
from tasksorter.views.sheets.guide import add_guide_button

GUIDE_PAGE = "relay"


@dataclass(frozen=True)
class _Layout:
    sign: Point
    site: Spot
    notes: Rect
    play: Rect
    own_jobs: Rect


_WIDE = _Layout(
    sign=(510, 330),
    site=Spot(500, 930),
    notes=Rect(1010, 84, 820, 680),
    play=Rect.around(1270, 912, 510, 180),
    own_jobs=Rect.around(1700, 912, 290, 104),
)
_TALL = _Layout(
    sign=(540, 330),
    site=Spot(270, 1660, 0.82),
    notes=Rect(110, 540, 860, 690),
    play=Rect.around(780, 1440, 470, 170),
    own_jobs=Rect.around(780, 1630, 360, 104),
)


class MenuView(View):
    first_focus = "PLAY"

    def __init__(self, context: Context, route: RelayMenu) -> None:
        super().__init__(context)

    def build(self) -> None:
        look, layout = self.look, self.stage.pick(_WIDE, _TALL)
        arrivals = [self._sign(*layout.sign), *how_to_notes(look, layout.notes)]
        for number, node in enumerate(arrivals):
            self.add(node)
            if self.arriving:
                self.motion.appear(node, delay=0.1 * number)
        self.add(layout.site.put(self._site()))
        done = f"{len(self.core.profile.relay.records)}/{len(relay_levels())}"
        levels, own_jobs = (partial(self.nav.go, to()) for to in (routes.Levels, OwnJobs))
        self.add(Ticket(look, "PLAY", "PLAY", layout.play, levels, stub=done, colour="orange"))
        self.add(
            Button(
                look, "My jobs", "My jobs", layout.own_jobs, own_jobs, icon="icons/folder", angle=2
            )
        )
        self.back_button()
        add_guide_button(self, GUIDE_PAGE)

    def _sign(self, x: float, y: float) -> Node:
        sign = Node(x, y, angle=-2.5)
        sign.add(Picture("relay/tarp", size=0.7, stretch_to=(1160, 420), shadow=1.3))
        sign.add(Label("RELAY", self.look.loud(170, palette.YELLOW), -4, 6, width=680))
        sign.add(tape(self.look, "TASK MASTER", Rect.around(0, -132, 400, 76), text_size=42))
        return sign

    def _site(self) -> Node:
        site, tall = Node(), self.stage.tall
        site.add(
            Picture(
                "props/shelf" if tall else "props/shelf-long", shadow=1, size=1 if tall else 0.9
            )
        )
        if not tall:
            site.add(Picture("relay/cone", -310, -74, size=1.3, shadow=0.7))
            site.add(Picture("jobs/house", 262, -112, angle=5, size=0.95, shadow=0.7))
        hero = site.add(foreman(self, -10 if tall else -70, -4, 0.98))
        if self.arriving:
            hero.jump(delay=0.3)
        return site
