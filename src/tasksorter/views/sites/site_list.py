"""The sites, eight to a page. A building is blue until it is built."""

from functools import partial

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.pictures import Fill, Picture
from tasksorter.language import tr
from tasksorter.rules.sites.site import Site
from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.layout import on_paper
from tasksorter.ui.paged import Paged
from tasksorter.ui.props.building import Building
from tasksorter.ui.props.papers import PriceTag, paper, star_row, stars_text, tape
from tasksorter.ui.reading import joined
from tasksorter.ui.routes import PlaySite, RelayMenu, Sites
from tasksorter.ui.view import View
from tasksorter.ui.widgets.widget import Widget
from tasksorter.ui.wording import job_text
from tasksorter.views.sheets.guide.sheet import add_guide_button
from tasksorter.views.sites.routes import GUIDE_PAGE

_TILTS = (-1.2, 0.8, -0.5, 1.3, -0.9)
_A_PAGE = 8
_PLOT = Rect.around(0, 0, 484, 324)  # inside a building's border


class SiteListView(Paged, View):
    way_back = RelayMenu()

    def __init__(self, context: Context, route: Sites) -> None:
        super().__init__(context)
        records = self.core.profile.sites.records
        waiting = (number for number in self.core.catalogue.sites if number not in records)
        chosen = route.number or next(waiting, 1)
        self.page, self.first_focus = (chosen - 1) // _A_PAGE, f"site/{chosen}"

    def build(self) -> None:
        look, stage, sites = self.look, self.stage, self.core.catalogue.sites
        area = stage.pick(Rect(84, 190, 1752, 730), Rect(76, 200, 928, 1430))
        cells = area.grid(*stage.pick((4, 2), (2, 4)), 30)
        for index, (number, site) in enumerate(self.paginate([*sites.items()], _A_PAGE)):
            card = self.add(self._card(number, site, cells[index]))
            if self.arriving:
                self.motion.appear(card, delay=0.03 * index, seconds=0.22)
        if pager := self.pager():
            foot = Rect.around(area.x, area.bottom + 70, 420, 96)
            self.lay_out(on_paper(pager, "tape", palette.WHITE, 20, 0), foot)
        heading = Rect.around(stage.pick(960, 500), 100, stage.pick(520, 420), 84)
        self.add(tape(look, tr("SITE MANAGER"), heading, text_size=44))
        stars = f"{self.core.profile.sites.stars}/{3 * len(sites)}"
        self.add(PriceTag(look, "icons/star", stars, stage.design.right - 190, 108, angle=-3))
        self.back_button(tr("Menu"))
        add_guide_button(self, GUIDE_PAGE)

    def _card(self, number: int, site: Site, area: Rect) -> Widget:
        look, progress = self.look, self.core.profile.sites
        play = partial(self.nav.go, PlaySite(number))
        card = Widget(f"site/{number}", area, play, angle=_TILTS[number % len(_TILTS)])
        card.enabled, stars = progress.is_open(number), progress.stars_on(number)
        hint = tr("Finish Site {number} on time first.", number=max(1, number - 2))
        card.on_refusal = partial(self.feedback.toast, hint, "icons/lock")
        card.name = joined([tr("Site {number}", number=number), job_text(site.title)])
        card.said = stars_text(stars) if stars else ""
        box, face, card.overhang = card.box, card.face, 18
        if card.enabled:
            face.add(paper("index", box))
        else:
            face.add(Picture("sites/blueprint", stretch_to=box[2:], shadow=0.6))
        plot = box.trimmed(left=20, top=20, right=20, bottom=76)
        building = face.add(Building(self, site.building, plot, site.steps))
        building.stand(finished=True)
        if not stars:
            building.add(Fill(_PLOT, palette.BLUE, 0.35 if card.enabled else 0.6))
            icon = "icons/play" if card.enabled else "icons/lock"
            face.add(Picture(icon, plot.x, plot.y, size=1.3, shadow=0.4))
        else:
            face.add(star_row(stars, plot.right - 80, plot.bottom - 18, 0.46))
        caption = box.trimmed(left=22, top=box.height - 72, right=22, bottom=18)
        style = look.hand(40, palette.INK if card.enabled else palette.PAPER)
        face.add(Label.within(caption, job_text(site.title), style))
        face.add(Picture("relay/number-lit", box.left + 20, box.top + 20, size=1.1, shadow=0.3))
        face.add(Label(str(number), look.heading(32), box.left + 20, box.top + 20, width=50))
        return card
