"""Relay's menu: its sign, how to play, and the buttons for the levels and My jobs."""

from functools import partial

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.language import tr
from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.layout import button, column, control, row
from tasksorter.ui.props.characters import foreman
from tasksorter.ui.props.papers import tape
from tasksorter.ui.routes import OwnJobs, RelayMenu
from tasksorter.ui.view import View
from tasksorter.ui.widgets.buttons import Ticket
from tasksorter.views.relay import routes
from tasksorter.views.relay.how_to import how_to_notes
from tasksorter.views.relay.site_door import SiteDoor
from tasksorter.views.sheets.guide.sheet import add_guide_button

GUIDE_PAGE = "relay"


class MenuView(View):
    first_focus = "play"

    def __init__(self, context: Context, route: RelayMenu) -> None:
        super().__init__(context)

    def build(self) -> None:
        look, pick = self.look, self.stage.pick
        papers = self.add(Node())
        papers.add(self._sign())
        notes = how_to_notes(look, self.core.catalogue.tuning.relay)
        notes.draw(pick(Rect(1010, 62, 820, 630), Rect(110, 520, 860, 650)), papers)
        hero = self.add(self._shelf()).add(foreman(self, pick(-70, -10), -4, 0.98))
        if self.arriving:
            hero.jump(delay=0.3)
            for number, paper in enumerate(papers.children):
                self.motion.appear(paper, delay=0.1 * number)
        done, count = len(self.core.profile.relay.records), len(self.core.catalogue.relay_levels)
        levels, own_jobs = (partial(self.nav.go, to()) for to in (routes.Levels, OwnJobs))
        my_jobs = button(look, "my-jobs", tr("My jobs"), own_jobs, icon="icons/folder", angle=2)

        def play(area: Rect) -> Ticket:
            stub = f"{done}/{count}"
            made = Ticket(
                look, "play", tr("PLAY"), area, levels, stub=stub, colour="orange", angle=-2
            )
            made.name, made.said = (
                tr("PLAY"),
                tr("{part} of {whole} levels done", part=done, whole=count),
            )
            return made

        buttons = row(
            control(play, 156, 470), column(my_jobs.sized(width=330)), gap=30, fold_below=600
        )
        self.lay_out(buttons, pick(Rect(1010, 712, 840, 146), Rect(546, 1200, 470, 280)))
        self.add(SiteDoor(self, pick(Rect(1020, 878, 810, 152), Rect(536, 1504, 490, 220))))
        self.back_button()
        add_guide_button(self, GUIDE_PAGE)

    def _sign(self) -> Node:
        look, sign = self.look, Node(self.stage.pick(510, 540), 330, angle=-2.5)
        sign.add(Picture("relay/tarp", size=0.7, stretch_to=(1160, 420), shadow=1.3))
        sign.add(Label(tr("RELAY"), look.loud(170, palette.YELLOW), -4, 6, width=680))
        sign.add(tape(look, tr("TASK MASTER"), Rect.around(0, -132, 400, 76), text_size=42))
        return sign

    def _shelf(self) -> Node:
        if self.stage.tall:
            shelf = Node(270, 1660, size=0.82)
            shelf.add(Picture("props/shelf", shadow=1))
        else:
            shelf = Node(500, 930)
            shelf.add(Picture("props/shelf-long", shadow=1, size=0.9))
            shelf.add(Picture("relay/cone", -310, -74, size=1.3, shadow=0.7))
            shelf.add(Picture("jobs/house", 262, -112, angle=5, size=0.95, shadow=0.7))
        return shelf
