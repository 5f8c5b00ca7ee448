"""The way in to Gear: a price tag with the player's coins."""

from functools import partial

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.pictures import Picture
from tasksorter.language import number, tr
from tasksorter.ui import palette, routes
from tasksorter.ui.props.papers import counted
from tasksorter.ui.props.spot import Spot
from tasksorter.ui.view import View
from tasksorter.ui.widgets.widget import Widget


class GearTag(Widget):
    """It is gold while the player can afford something."""

    def __init__(self, view: View, spot: Spot) -> None:
        go, area = partial(view.nav.go, routes.Gear()), Rect.around(spot.x, spot.y, 340, 140)
        super().__init__("gear", area, go, angle=spot.angle, size=spot.size, name=tr("Gear"))
        look, face, profile = view.look, self.face, view.core.profile
        self.said = counted("icons/coin", number(profile.coins))
        tag = face.add(Picture("paper/tag", size=1.45, stretch_to=(234, 96), shadow=0.7))
        if any(map(profile.can_buy, view.core.catalogue.items.values())):
            tag.tint = palette.NOTE_YELLOW
        face.add(Picture("props/tag-string", -132, 0, size=1.45))
        face.add(Label(self.name, look.heading(48), 34, -26, width=210, height=56))
        coins = face.add(
            Label(number(profile.coins), look.heading(38), 62, 28, width=160, height=46)
        )
        face.add(Picture("icons/coin", 32 - coins.block.width / 2, 27, size=0.7))
