"""The player's hero as a part."""

from tasksorter.engine.geometry import Rect
from tasksorter.ui.layout.arranging import Part
from tasksorter.ui.layout.parts import cell
from tasksorter.ui.props.characters import HERO_BOX, Hero, Host


def hero_part(screen: Host, pose: str, height: float, width: float | None = None) -> Part:
    """Holding one pose."""

    def make(area: Rect) -> Hero:
        size = round(min(area.height / HERO_BOX.height, area.width / HERO_BOX.width), 2)
        x, y = area.x - HERO_BOX.x * size, area.y - HERO_BOX.y * size
        hero = Hero(screen, screen.core.profile.gear, x, y, size, (pose,))
        hero.hold(pose)
        return hero

    return cell(make, height, width)
