"""A step's card on the blueprint: its picture, name and days, and a badge for each of its needs."""

from collections.abc import Iterator

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Figure, Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.rules.sites.site import MishapKind, Site, SiteStep
from tasksorter.ui import palette
from tasksorter.ui.look import Look
from tasksorter.ui.props.papers import fitted, paper
from tasksorter.ui.widgets.widget import Widget
from tasksorter.views.relay.wording import job_text
from tasksorter.views.sites import props

_PLACED = (62, 118, 178)
_BADGE = 31


class StepWidget(Widget):
    """A card or a bar. Either picks its step up."""

    def __init__(self, kind: str, step: SiteStep, area: Rect) -> None:
        super().__init__(f"{kind}/{step.id}", area, name=job_text(step.title))
        self.step, self.sound, self.swells = step, None, False


def badges(site: Site, step: SiteStep) -> Iterator[str]:
    if step.specialist:
        yield props.trade_sprite(step.trade)
    if step.uses_kit and site.kit:
        yield props.sprite_or(f"sites/{site.kit.picture}", "sites/crane")
    if step.not_before:
        yield "sites/truck"
    if mishap := site.mishap:
        rained_on = mishap.kind is MishapKind.RAIN and step.outdoors
        if rained_on or mishap.step == step.id:
            yield "sites/umbrella" if rained_on else "icons/warning"
    if step.shortcut:
        yield "icons/coin"


def _divided(box: Rect) -> tuple[Rect, Rect, Align]:
    """Room for the picture and the title. They are side by side unless the card is narrow."""
    if box.width < 210 and box.height > 96:
        inside = box.trimmed(left=8, top=7, right=8, bottom=5)
        return inside.trimmed(bottom=56), inside.trimmed(top=inside.height - 56), Align.CENTRE
    side = min(box.height - 14, box.width * 0.29, max(30, box.width - 150))
    drawing = Rect.around(box.left + 8 + side / 2, 3, side, side)
    return drawing, box.trimmed(left=side + 14, top=7, right=9, bottom=3), Align.LEFT


class StepCard(StepWidget):
    """It stays in its place when its step is on a lane, and turns the blueprint's colour."""

    def __init__(self, look: Look, site: Site, step: SiteStep, area: Rect) -> None:
        super().__init__("step", step, area)
        box, face = self.box, self.face
        self._colour = props.step_colour(site, step)
        self._rim = face.add(paper("chip", box.grown(11), shadow=None).silhouette(palette.YELLOW))
        self._paper = face.add(paper("chip", box.grown(4), shadow=0.4))
        drawing, words, align = _divided(box)
        face.add(fitted(props.step_sprite(step), drawing))
        if any(badges(site, step)) and align is Align.LEFT:
            words = words.trimmed(top=7)
        style = look.hand(30, palette.WHITE)
        self.title = face.add(Label.within(words, self.name, style, align))
        self.title.may_clip = True  # the note has it in full
        corner = face.add(Node(box.left + 6, box.top + 8))
        corner.add(Picture("relay/number-lit", size=0.7, shadow=0.2))
        self._days = corner.add(Figure("", look.heading(26), width=30, longest=4))
        for place, name in enumerate(badges(site, step)):
            x, y = box.right - 10 - (_BADGE + 5) * place, box.top - 7
            face.add(Picture("relay/number", x, y, size=0.7, shadow=0.2))
            face.add(fitted(name, Rect.around(x, y, _BADGE, _BADGE)))
        self._pin = face.add(Picture("props/pin-red", box.right - 4, box.y - 14, size=1.3))

    def show(self, days: int, *, placed: bool, pinned: bool) -> None:
        self._days.write(str(days))
        self._paper.tint = _PLACED if placed else self._colour
        self._paper.shadow = None if placed else 0.4
        self.title.tint = palette.WHITE if placed else palette.INK
        self._pin.visible = pinned

    def outline(self, *, lit: bool, at_fault: bool) -> None:
        self._rim.visible = lit or at_fault
        self._rim.tint = palette.RED if at_fault else palette.YELLOW
