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
from tasksorter.ui.props.jobs import sprite_or, step_sprite
from tasksorter.ui.props.papers import fitted, paper
from tasksorter.ui.reading import sentences
from tasksorter.ui.widgets.widget import Widget
from tasksorter.ui.wording import job_text
from tasksorter.views.sites import props
from tasksorter.views.sites.wording import step_facts

_PLACED = (62, 118, 178)
_BADGE = 31
_LEAST_PICTURE = 20


class StepWidget(Widget):
    """A card or a bar. Either picks its step up."""

    def __init__(self, kind: str, step: SiteStep, area: Rect) -> None:
        super().__init__(f"{kind}/{step.id}", area, name=job_text(step.title))
        self.step, self.sound, self.swells = step, None, False


def badges(site: Site, step: SiteStep) -> Iterator[str]:
    if step.specialist:
        yield props.trade_sprite(step.trade)
    if step.uses_kit and site.kit:
        yield sprite_or(f"sites/{site.kit.picture}", "sites/crane")
    if step.not_before:
        yield "sites/truck"
    if mishap := site.mishap:
        rained_on = mishap.kind is MishapKind.RAIN and step.outdoors
        if rained_on or mishap.step == step.id:
            yield "sites/umbrella" if rained_on else "icons/warning"
    if step.shortcut:
        yield "icons/coin"


def _divisions(box: Rect, top: float) -> Iterator[tuple[Rect, Rect, Align]]:
    """Ways to share a card between its picture and its title, the biggest picture first."""
    if box.height > 96 and box.width < 1.9 * box.height:
        rim, words = box.height / 16, max(56, box.height * 0.4)
        inside = box.trimmed(left=rim + 1, top=rim, right=rim + 1, bottom=rim - 2)
        yield inside.trimmed(bottom=words), inside.trimmed(top=inside.height - words), Align.CENTRE
    foot = 7 if box.height > 76 else 2
    for side in range(round(min(box.height - 14, box.width * 0.29)), _LEAST_PICTURE, -6):
        drawing = Rect.around(box.left + 8 + side / 2, 3, side, side)
        yield drawing, box.trimmed(left=side + 13, top=top, right=8, bottom=foot), Align.LEFT


def _front(look: Look, step: SiteStep, box: Rect, top: float) -> tuple[Picture, Label]:
    """The picture shrinks for a long title. One too long for any card is whole in the note."""
    style = look.hand(30, palette.WHITE)
    for drawing, words, align in _divisions(box, top):  # noqa: B007
        title = Label.within(words, job_text(step.title), style, align)
        if not (title.block.clipped or title.block.breaks_a_word):
            break
    title.may_clip = True
    return fitted(step_sprite(step), drawing), title


class StepCard(StepWidget):
    """It stays in its place when its step is on a lane, and turns the blueprint's colour."""

    def __init__(self, look: Look, site: Site, step: SiteStep, area: Rect) -> None:
        super().__init__("step", step, area)
        self.name = sentences([self.name, *step_facts(site, step)])
        box, face, self.overhang = self.box, self.face, 22
        self._colour = props.step_colour(site, step)
        self._rim = face.add(paper("chip", box.grown(11), shadow=None).silhouette(palette.YELLOW))
        self._paper = face.add(paper("chip", box.grown(4), shadow=0.4))
        needs = list(badges(site, step))
        drawing, self.title = _front(look, step, box, top=13 if needs else 7)
        face.add(drawing)
        face.add(self.title)
        corner = face.add(Node(box.left + 6, box.top + 8))
        corner.add(Picture("relay/number-lit", size=0.7, shadow=0.2))
        self._days = corner.add(Figure("", look.heading(26), width=30, longest=4))
        for place, name in enumerate(needs):
            x, y = box.right - 10 - (_BADGE + 5) * place, box.top - 7
            face.add(Picture("relay/number", x, y, size=0.7, shadow=0.2))
            face.add(fitted(name, Rect.around(x, y, _BADGE, _BADGE)))
        x = box.right - 10 - (_BADGE + 10) * len(needs)
        self._pin = face.add(Picture("props/pin-red", x, box.top - 2, size=1.3))

    def show(self, days: int, *, placed: bool, pinned: bool) -> None:
        self._days.write(str(days))
        self._paper.tint = _PLACED if placed else self._colour
        self._paper.shadow = None if placed else 0.4
        self.title.tint = palette.WHITE if placed else palette.INK
        self._pin.visible = pinned

    def outline(self, *, lit: bool, at_fault: bool) -> None:
        self._rim.visible = lit or at_fault
        self._rim.tint = palette.RED if at_fault else palette.YELLOW
