"""The boss stage: one WANTED poster a page, and Online Boss on the last."""

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from tasksorter.engine.geometry import Point, Rect
from tasksorter.engine.motion import overshoot
from tasksorter.language import tr
from tasksorter.ui import routes
from tasksorter.ui.context import Context
from tasksorter.ui.layout import pager
from tasksorter.ui.props.characters import Companions
from tasksorter.ui.props.papers import paper
from tasksorter.ui.props.spot import Spot
from tasksorter.ui.view import View
from tasksorter.ui.widgets.buttons import Ticket
from tasksorter.views.bosses.poster import boss_poster, facts_note
from tasksorter.views.sheets.guide.sheet import add_guide_button

if TYPE_CHECKING:
    from tasksorter.views.bosses.duel_page import DuelPage


@dataclass(frozen=True)
class _Layout:
    poster: Spot
    pager: Point
    note: Rect
    fight: Rect
    companions: Spot


_WIDE = _Layout(
    poster=Spot(930, 480, 1.0, -1.5),
    pager=(930, 974),
    note=Rect.around(1570, 370, 470, 380),
    fight=Rect.around(1570, 780, 500, 176),
    companions=Spot(300, 850, 1.2),
)
_TALL = _Layout(
    poster=Spot(560, 570, 1.0, -1.5),
    pager=(560, 1066),
    note=Rect.around(770, 1340, 470, 350),
    fight=Rect.around(760, 1650, 500, 170),
    companions=Spot(250, 1650, 1.0),
)


class BossStage(View):
    first_focus = "fight"
    way_back = routes.Map()

    def __init__(self, context: Context, route: routes.Bosses) -> None:
        super().__init__(context)
        self._count = len(self.core.catalogue.bosses)
        furthest = max(n for n in range(1, self._count + 1) if self.core.profile.boss_open(n))
        self._duel_page: DuelPage | None = None
        self._turn_to(route.boss or furthest)

    def leads_to(self) -> list[routes.Route]:
        return [] if self._duel_page else [routes.FaceOff(self._number)]

    def build(self) -> None:
        layout, look, number = self.stage.pick(_WIDE, _TALL), self.look, self._number
        self.add(layout.companions.put(Companions(self, self.core.profile.gear, ())))
        duel = self._duel_page
        shown = duel.poster() if duel else boss_poster(look, self.core, number)
        self._poster = self.add(layout.poster.put(shown))
        if duel:
            duel.add_controls()
        else:
            self._add_fight(layout)
        if not (duel and duel.is_seeking):
            self.add(paper("tape", Rect.around(*layout.pager, 200, 70), shadow=0.4))
            pages = pager(look, number - 1, self._count + 1, self.turn_page)
            self.lay_out(pages, Rect.around(*layout.pager, 378, 80))
        self.back_button(tr("Map"))
        add_guide_button(self, "online" if duel else "fights")

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._duel_page:
            self._duel_page.update()

    def leave(self) -> None:
        if self._duel_page:
            self._duel_page.leave()

    def turn_page(self, step: int) -> bool:
        if self._duel_page and self._duel_page.is_seeking:  # turning away would end the search
            return True
        self.leave()
        self._turn_to((self._number - 1 + step) % (self._count + 1) + 1)
        self.feedback.play("page")
        self.refresh()
        poster = self._poster
        x, angle = poster.x, poster.angle
        poster.x, poster.angle = x + 140 * step, 7 * step
        self.motion.to(poster, 0.3, ease=overshoot, x=x, angle=angle)
        return True

    def _turn_to(self, number: int) -> None:
        self._number, self._duel_page = number, None
        if number > self._count:
            from tasksorter.views.bosses.duel_page import DuelPage

            self._duel_page = DuelPage(self)

    def _add_fight(self, layout: _Layout) -> None:
        number = self._number
        self.lay_out(facts_note(self.look, self.core, number), layout.note)
        if self.core.profile.boss_open(number):
            fight = partial(self.nav.go, routes.FaceOff(number))
            stub = tr("BOSS {number}", number=number)
            self.add(Ticket(self.look, "fight", tr("FIGHT"), layout.fight, fight, stub=stub))
