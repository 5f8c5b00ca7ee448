"""The pause, which shows the rule and what each tool does. Quitting keeps the run."""

from tasksorter.language import message, tr
from tasksorter.rules.cards import Box
from tasksorter.rules.crunch.game import Crunch
from tasksorter.ui import routes
from tasksorter.ui.context import Context
from tasksorter.ui.layout import Part, column, picture, row, ruled, text
from tasksorter.ui.widgets.widget import Command
from tasksorter.views.crunch.wording import perk_text
from tasksorter.views.sheets.pause import PauseSheet

_RULE = {
    Box.DROP: message("Not for a goal, health or safety?"),
    Box.LATER: message("Not due today?"),
    Box.GIVE: message("Work for a teammate who has room?"),
    Box.NOW: message("Then it is yours."),
}


class CrunchPause(PauseSheet):
    def __init__(self, context: Context, game: Crunch, resume: Command) -> None:
        super().__init__(context, resume, None, routes.CrunchMenu())
        self._game = game

    def explain(self) -> Part:
        look = self.look
        steps = [
            row(text(tr(words), look.hand(32), lines=2), picture(f"trays/{box}-mini", 84, 120))
            for box, words in _RULE.items()
        ]
        tools = [
            row(
                picture(f"tools/{held.perk.id}", 64, 64),
                text(perk_text(held.perk), look.hand(26), lines=3).sized(height=66),
                gap=12,
            )
            for held in self._game.desk.tools
        ]
        return column(*steps, bool(tools) and ruled(column(*tools, gap=4)), gap=6)
