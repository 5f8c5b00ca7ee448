"""The budget, and a button for each step that money can shorten."""

from collections.abc import Callable
from functools import partial

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label, LiveLabel
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.language import tr
from tasksorter.rules.sites.game import SiteGame
from tasksorter.rules.sites.moves import Shorten
from tasksorter.rules.sites.site import Shortcut, SiteStep
from tasksorter.ui import palette
from tasksorter.ui.look import Look
from tasksorter.ui.props.jobs import step_sprite
from tasksorter.ui.props.papers import fitted, paper
from tasksorter.ui.widgets.buttons import Choice
from tasksorter.ui.wording import days_text, job_text
from tasksorter.views.sites.wording import money_text

_TALLEST = 92


class Offer(Choice):
    def __init__(self, look: Look, step: SiteStep, shortcut: Shortcut, area: Rect) -> None:
        name = tr("Shorten “{title}”", title=job_text(step.title))
        super().__init__(f"shorten/{step.id}", area, name=name)
        self.step, self.shortcut, self.sound = step, shortcut, None
        box, side = self.box, min(area.height - 20, area.width * 0.27)
        self.paper = self.face.add(paper("chip", box.grown(3), shadow=0.5))
        self.face.add(
            fitted(step_sprite(step), Rect.around(box.left + 8 + side / 2, 0, side, side))
        )
        saves, costs = box.trimmed(left=side + 14, top=6, right=6, bottom=6).grid(1, 2)
        self.face.add(
            Label.line(saves, "−" + days_text(shortcut.saves), look.hand(28))
        ).may_clip = True
        style = look.label(24, palette.DARK_GREEN)
        self.face.add(Label.line(costs, money_text(shortcut.cost), style))
        self.tick = self.face.add(Picture("icons/tick", box.right - 14, box.top + 12, size=0.6))


class Offers(Node):
    def __init__(
        self, look: Look, game: SiteGame, area: Rect, buy: Callable[[Shorten], object]
    ) -> None:
        super().__init__()
        self._game = game
        wanted = [(step, step.shortcut) for step in game.site.steps if step.shortcut]
        count = len(wanted) + 1
        if area.width > area.height:
            purse, *cells = area.grid(count, 1, 8)
        else:
            area = area._replace(height=min(area.height, count * _TALLEST))
            purse, *cells = area.grid(1, count, 8)
        self.add(paper("kraft", purse, shadow=0.5))
        self.add(Picture("icons/coin", purse.left + 34, purse.y, size=0.62))
        room = purse.trimmed(left=60, right=10, top=10, bottom=10)
        self._left = self.add(LiveLabel(room, look.heading(32), lines=1, align=Align.LEFT))
        self._offers = [
            self.add(Offer(look, *offer, cell)) for offer, cell in zip(wanted, cells, strict=True)
        ]
        for offer in self._offers:
            offer.on_press = partial(buy, Shorten(offer.step.id))

    def follow(self) -> None:
        game = self._game
        self._left.write(money_text(game.money_left))
        self._left.spoken = tr("Budget left: {money}", money=self._left.text)
        for offer in self._offers:
            offer.chosen = offer.tick.visible = offer.step.id in game.plan.shortened
            refused = game.refusal(Shorten(offer.step.id))
            rest = palette.FADED if refused else palette.PAPER
            offer.paper.tint = palette.YELLOW if offer.chosen else rest
