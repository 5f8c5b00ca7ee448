"""The way from Relay's menu into Site Manager: a blueprint with a small chart on it."""

from functools import partial

from tasksorter.engine.geometry import Rect
from tasksorter.engine.pictures import Picture
from tasksorter.language import tr
from tasksorter.ui import palette
from tasksorter.ui.layout import column, picture, row, spoken, text
from tasksorter.ui.props.papers import counted
from tasksorter.ui.routes import Sites
from tasksorter.ui.view import View
from tasksorter.ui.widgets.widget import Widget


class SiteDoor(Widget):
    def __init__(self, view: View, area: Rect) -> None:
        super().__init__("sites", area, partial(view.nav.go, Sites()), angle=-1)
        look, core, box = view.look, view.core, self.box
        self.face.add(Picture("sites/blueprint", stretch_to=box[2:], shadow=1.2))
        stars = f"{core.profile.sites.stars}/{3 * len(core.catalogue.sites)}"
        tally = row(
            picture("icons/star", 40, 40),
            text(stars, look.label(28, palette.PAPER), lines=1),
            gap=6,
        )
        tally = spoken(tally, counted("icons/star", stars))
        name = text(tr("SITE MANAGER"), look.loud(60, palette.YELLOW), lines=2).growing()
        words = column(name.sized(height=60), tally.sized(height=40), gap=0)
        chart = picture("sites/emblem", 0, min(230, box.width * 0.3))
        row(chart, words, gap=20).draw(box.trimmed(34, 26, 34, 26), self.face)
