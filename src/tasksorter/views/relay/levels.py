"""The level list: twelve cards by tier, and the total of the best scores."""

from functools import partial
from itertools import groupby

from tasksorter.content.relay import relay_levels
from tasksorter.engine.geometry import Rect
from tasksorter.language import number, tr, tr_content, tr_n
from tasksorter.rules.relay.spec import RelayLevel
from tasksorter.ui.context import Context
from tasksorter.ui.props.papers import PriceTag, tape
from tasksorter.ui.routes import RelayMenu
from tasksorter.ui.view import View
from tasksorter.views.relay import routes
from tasksorter.views.relay.level_card import LevelCard
from tasksorter.views.relay.menu import GUIDE_PAGE
from tasksorter.views.sheets import trophies
from tasksorter.views.sheets.guide.sheet import add_guide_button

_TIER_HEADING = 66


class LevelsView(View):
    way_back = RelayMenu()

    def __init__(self, context: Context, route: routes.Levels) -> None:
        super().__init__(context)
        progress, last = self.core.profile.relay, len(relay_levels())
        chosen = progress.last_level or 1
        if chosen in progress.records and chosen + 1 not in progress.records:
            chosen += 1
        self.first_focus = f"level/{min(chosen, last)}"

    def build(self) -> None:
        stage, progress = self.stage, self.core.profile.relay
        tiers = [list(group) for _, group in groupby(relay_levels(), lambda level: level.tier)]
        areas = stage.pick(
            Rect(74, 176, 1772, 850).grid(len(tiers), 1, 30),
            Rect(56, 190, 968, 1550).grid(1, len(tiers), 22),
        )
        for levels, area in zip(tiers, areas, strict=True):
            self._add_tier(levels, area)
        if not stage.tall:
            self.add(tape(self.look, tr("RELAY"), Rect.around(960, 96, 340, 84), text_size=44))
        right, stars = stage.design.right, f"{progress.stars}/{3 * len(relay_levels())}"
        self.add(PriceTag(self.look, "icons/star", stars, right - 490, 108, angle=2))
        total = number(progress.total)
        self.add(PriceTag(self.look, "icons/trophy", total, right - 190, 108, angle=-3))
        self.back_button(tr("Menu"))
        add_guide_button(self, GUIDE_PAGE)
        board = partial(trophies.open_relay_boards, self.context)
        self.corner_button("leaderboard", trophies.ICON, board, 2, name=tr("Leaderboard"))

    def _add_tier(self, levels: list[RelayLevel], area: Rect) -> None:
        progress, count = self.core.profile.relay, len(levels)
        tier, steps = tr_content(levels[0].tier), levels[0].steps
        text = tr_n("{tier} · {count} step", "{tier} · {count} steps", steps, tier=tier).upper()
        heading = Rect.around(area.x, area.top + 28, 400, 56)
        self.add(tape(self.look, text, heading, text_size=26, angle=-1))
        cells = area.trimmed(top=_TIER_HEADING).grid(*self.stage.pick((1, count), (count, 1)), 20)
        for level, cell in zip(levels, cells, strict=True):
            play = partial(self.nav.go, routes.PlayLevel(level.number))
            tuning = self.core.catalogue.tuning.relay
            card = self.add(LevelCard(self.look, level, cell, progress, tuning, play))
            hint = tr("Complete Level {number} first.", number=level.number - 1)
            card.on_refusal = partial(self.feedback.toast, hint, "icons/lock")
            if self.arriving:
                self.motion.appear(card, delay=0.02 * level.number, seconds=0.22)
