"""The page of sites, each with its stars and its building, which is blue until it is built."""

from functools import partial

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.pictures import Fill, Picture
from tasksorter.language import tr
from tasksorter.rules.sites.site import Site
from tasksorter.ui import palette
from tasksorter.ui.context import Context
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
_CAPTION = 56
_PLOT = Rect.around(0, 0, 484, 324)  # inside a building's border


class SiteListView(View):
    way_back = RelayMenu()

    def __init__(self, context: Context, route: Sites) -> None:
        super().__init__(context)
        records = self.core.profile.sites.records
        waiting = (number for number in self.core.catalogue.sites if number not in records)
        self.first_focus = f"site/{route.number or next(waiting, 1)}"

    def build(self) -> None:
        look, stage, sites = self.look, self.stage, self.core.catalogue.sites
        across = stage.pick(6, 4)
        area = stage.pick(Rect(76, 178, 1768, 850), Rect(62, 190, 956, 1550))
        cells = area.grid(across, max(24, len(sites)) // across, 20)
        for (number, site), cell in zip(sites.items(), cells, strict=False):
            card = self.add(self._card(number, site, cell))
            if self.arriving:
                self.motion.appear(card, delay=0.012 * number, seconds=0.22)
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
        box, face = card.box, card.face
        face.add(paper("chip", box.grown(3), tint=palette.PAPER if card.enabled else palette.FADED))
        body = box.trimmed(left=10, top=10, right=10, bottom=_CAPTION + 4)
        tall = self.stage.tall
        plot = body.trimmed(bottom=44) if tall else body.trimmed(right=52)
        building = face.add(Building(self, site.building, plot, site.steps))
        building.stand(finished=True)
        if not stars:
            building.add(
                Fill(_PLOT, *((palette.BLUE, 0.55) if card.enabled else (palette.FADED, 0.72)))
            )
        if not card.enabled:
            face.add(Picture("icons/lock", plot.x, plot.y, shadow=0.4))
        row = (
            star_row(stars, body.x, body.bottom - 22, 0.34)
            if tall
            else star_row(stars, body.right - 23, body.y, 0.34)
        )
        if not tall:
            for star in row.children:
                star.move_to(0, star.x)
        face.add(row)
        caption = box.trimmed(left=10, top=box.height - _CAPTION - 4, right=10, bottom=6)
        face.add(Label.within(caption, job_text(site.title), look.hand(32)))
        face.add(Picture("relay/number-lit", box.left + 16, box.top + 16, size=0.9, shadow=0.3))
        face.add(Label(str(number), look.heading(26), box.left + 16, box.top + 16, width=42))
        return card
