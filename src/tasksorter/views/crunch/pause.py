"""The pause, which shows the rule and what each tool does. Quitting keeps the run."""

from tasksorter.language import message, tr
from tasksorter.rules.cards import Box
from tasksorter.rules.crunch.game import Crunch
from tasksorter.rules.my_list import TRAY_NAMES
from tasksorter.ui import routes
from tasksorter.ui.context import Context
from tasksorter.ui.layout import Part, column, picture, row, ruled, spoken, text
from tasksorter.ui.widgets.widget import Command
from tasksorter.views.crunch.wording import memo_text, perk_text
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
            row(
                text(tr(words), look.hand(32), lines=2),
                spoken(picture(f"trays/{box}-mini", 74, 120), tr(TRAY_NAMES[box])),
            )
            for box, words in _RULE.items()
        ]
        desk, memo = self._game.desk, self._game.memo
        pets = [held.perk for held in desk.lasting if held.perk in desk.content.pets]
        in_play = [
            *((f"tools/{held.perk.id}", perk_text(held.perk)) for held in desk.tools),
            *((f"pets/{pet.id}", perk_text(pet)) for pet in pets),
            *([(memo.memo.picture, memo_text(memo))] if memo else []),
        ]
        lines = [
            row(picture(name, 60, 64), text(words, look.hand(26), lines=3).sized(height=64), gap=12)
            for name, words in in_play
        ]
        return column(*steps, bool(lines) and ruled(column(*lines, gap=2)), gap=2)
