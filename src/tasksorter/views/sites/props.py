"""Things that several of Site Manager's screens and parts show."""

from colorsys import hsv_to_rgb

from tasksorter.engine.geometry import Colour, blend
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.rules.sites.site import MishapKind, Site, SiteStep
from tasksorter.ui import palette
from tasksorter.ui.props.jobs import sprite_or

CREW_COLOURS = (palette.YELLOW, palette.TEAL, palette.PINK, (255, 138, 42))
MISHAP_SPRITES = {
    MishapKind.RAIN: "sites/rain",
    MishapKind.DELIVERY: "sites/truck",
    MishapKind.INSPECTION: "steps/inspect",
}

_FACES = ("ana", "dad", "mia", "leo")
_GOLDEN_TURN = 0.382
_WARMTH = (255, 238, 200)


def trade_sprite(trade: str) -> str:
    return sprite_or(f"trades/{trade}", "icons/star")


def step_colour(site: Site, step: SiteStep) -> Colour:
    """A pastel that its card and its bar share, unlike those of the steps next to it."""
    hue = (0.13 + _GOLDEN_TURN * site.steps.index(step)) % 1
    red, green, blue = (round(255 * part) for part in hsv_to_rgb(hue, 0.36, 0.98))
    return blend((red, green, blue), _WARMTH, 0.36)


class CrewFace(Node):
    """A crew's leader in a hard hat of the crew's colour, with its trade if it is a specialist."""

    def __init__(self, site: Site, crew: int, x: float, y: float, size: float) -> None:
        super().__init__(x, y, size=size)
        self._name = name = f"cast/{_FACES[crew % len(_FACES)]}"
        self.body = self.add(Node())
        moods = f"{name}-glad", f"{name}-dismayed"
        self._face = self.body.add(Picture(name, shadow=0.4, also=moods))
        tint = CREW_COLOURS[crew % len(CREW_COLOURS)]
        self.body.add(Picture("sites/hat", 0, -38, angle=-5, tint=tint))
        if trade := site.crews[crew].specialty:
            self.body.add(Picture(trade_sprite(trade), 42, 32, size=1.1))

    def show_mood(self, mood: str = "") -> None:
        """`mood` is "glad", "dismayed" or nothing."""
        self._face.show(f"{self._name}-{mood}" if mood else self._name)
