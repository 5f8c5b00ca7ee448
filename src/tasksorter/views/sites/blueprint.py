"""The steps as cards on a blueprint, with an arrow for each link."""

from itertools import pairwise

from tasksorter.engine.geometry import Colour, Point, Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Fill, Picture
from tasksorter.language import tr
from tasksorter.rules.sites.game import Phase, SiteGame
from tasksorter.rules.sites.site import SiteLink
from tasksorter.rules.sites.timing import timing_of
from tasksorter.ui import palette
from tasksorter.ui.look import Look
from tasksorter.ui.props.jobs import span
from tasksorter.ui.props.papers import paper
from tasksorter.ui.reading import joined
from tasksorter.ui.wording import days_text
from tasksorter.views.sites.cards import StepCard
from tasksorter.views.sites.layout import SiteLayout
from tasksorter.views.sites.network import lay_out

_CHALK = (190, 222, 248)
_BROKEN = (255, 110, 96)
_SQUARE = 44
_LINE_LENGTH = 100  # of `sites/line`


class _Arrow(Node):
    def __init__(self, path: list[Point]) -> None:
        super().__init__()
        self._pieces = [self.add(Picture("sites/line")) for _ in path[1:]]
        for piece, (start, end) in zip(self._pieces, pairwise(path), strict=True):
            span(piece, start, end, _LINE_LENGTH - 4)
        self._head = self.add(Picture("sites/arrowhead", *path[-1], angle=self._pieces[-1].angle))

    def paint(self, colour: Colour, *, bold: bool) -> None:
        for piece in (*self._pieces, self._head):
            piece.tint = colour
            piece.stretch_y = 1.5 if bold else 0.9
        if bold:
            self.raise_to_top()


class Blueprint(Node):
    def __init__(self, look: Look, game: SiteGame, layout: SiteLayout, *, tall: bool) -> None:
        super().__init__()
        self._game, site, area = game, game.site, layout.blueprint
        self._add_paper(area)
        pairs = [(link.before, link.after) for link in site.links]
        room = area.trimmed(left=34, top=30 if tall else 18, right=30, bottom=22 if tall else 10)
        network = lay_out(site.step_ids, pairs, room, layout.cards, downward=tall)
        lines = self.add(Node())
        paths = {link: network.paths[link.before, link.after] for link in site.links}
        self._arrows = {link: lines.add(_Arrow(path)) for link, path in paths.items()}
        order = sorted(network.cards, key=lambda s: network.cards[s].centre[:: -1 if tall else 1])
        self.cards = {
            step: self.add(StepCard(look, site, site.step(step), network.cards[step]))
            for step in order
        }
        waits: list[Rect] = []
        for link, path in paths.items():
            if link.lag:
                waits.append(self._add_wait(look, link, path, waits))

    def follow(self) -> None:
        game = self._game
        pinned = game.marked if game.phase is Phase.QUESTION else game.site.critical
        for step, card in self.cards.items():
            days = timing_of(card.step, step in game.plan.shortened, game.past.mishap).days
            card.show(days, placed=step in game.chart.bars, pinned=step in pinned)
            card.said = joined(
                [
                    days_text(days),
                    tr("placed") if step in game.chart.bars else "",
                    tr("pinned") if step in pinned else "",
                ]
            )

    def pick_out(self, step: str | None, broken: SiteLink | None) -> None:
        """Picks out one step with its links, and the link that the plan breaks."""
        at_fault = (broken.before, broken.after) if broken else ()
        for each, card in self.cards.items():
            card.outline(lit=each == step, at_fault=each in at_fault)
        for link, arrow in self._arrows.items():
            lit = step in (link.before, link.after)
            colour = _BROKEN if link == broken else palette.YELLOW if lit else _CHALK
            arrow.paint(colour, bold=lit or link == broken)

    def _add_paper(self, area: Rect) -> None:
        self.add(Picture("sites/blueprint", *area.centre, stretch_to=area.grown(6)[2:], shadow=0.8))
        inside = area.grown(-14)
        for x in range(round(inside.left) + _SQUARE, round(inside.right), _SQUARE):
            self.add(Fill(Rect(x, inside.top, 2, inside.height), _CHALK, 0.1))
        for y in range(round(inside.top) + _SQUARE, round(inside.bottom), _SQUARE):
            self.add(Fill(Rect(inside.left, y, inside.width, 2), _CHALK, 0.1))

    def _add_wait(self, look: Look, link: SiteLink, path: list[Point], others: list[Rect]) -> Rect:
        """A tag for the link's lag, as far from the cards and the other tags as its path allows.

        In a narrow gap it stands upright, with the hourglass over the figure.
        """
        taken = [card.bounds for card in self.cards.values()] + others

        def clearance(tag: Rect) -> float:
            return min(
                max(
                    abs(tag.x - box.x) - (tag.width + box.width) / 2,
                    abs(tag.y - box.y) - (tag.height + box.height) / 2,
                )
                for box in taken
            )

        middles = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in pairwise(path)]
        glass = 26 if link.lag > 0 else 0  # an overlap is no wait
        width = 18 + 16 * len(str(link.lag))
        flat, upright = (
            max((Rect.around(*at, *size) for at in middles), key=clearance)
            for size in ((width + glass, 40), (width, 44 + glass))
        )
        area = flat if clearance(flat) >= min(0, clearance(upright)) else upright
        tint = palette.PAPER if glass else palette.NOTE_GREEN
        self.add(paper("chip", area.grown(3), tint=tint, shadow=0.3))
        figure = area.trimmed(left=glass) if area is flat else area.trimmed(top=glass + 4)
        if glass:
            x = area.left + 17 if area is flat else area.x
            self.add(Picture("sites/wait", x, area.top + 20, size=0.52))
        self.add(Label(str(link.lag), look.heading(24), *figure.centre, height=26)).spoken = ""
        return area
