"""The pause, with the rule and a button for each tool, pet and memo. Quitting keeps the run."""

from functools import partial

from tasksorter.language import message, tr
from tasksorter.rules.cards import Box
from tasksorter.rules.crunch.game import Crunch
from tasksorter.rules.my_list import TRAY_NAMES
from tasksorter.ui import palette, routes
from tasksorter.ui.context import Context
from tasksorter.ui.layout import Part, column, on_paper, picture, row, spoken, text, tile
from tasksorter.ui.widgets.widget import Command
from tasksorter.views.crunch.parts import tilted
from tasksorter.views.crunch.sheets import PerkSheet
from tasksorter.views.crunch.wording import PerkShown, memo_shown, perk_shown
from tasksorter.views.sheets.pause import PauseSheet

_RULE = {
    Box.DROP: (message("Not for a goal, health or safety?"), palette.NOTE_GREEN),
    Box.LATER: (message("Not due today?"), palette.NOTE_BLUE),
    Box.GIVE: (message("Work for a teammate who has room?"), palette.NOTE_YELLOW),
    Box.NOW: (message("Then it is yours."), palette.NOTE_PINK),
}


class CrunchPause(PauseSheet):
    def __init__(self, context: Context, game: Crunch, resume: Command) -> None:
        super().__init__(context, resume, None, routes.CrunchMenu())
        self._game = game

    def explain(self) -> Part:
        desk, memo = self._game.desk, self._game.memo
        perks = [
            *(perk_shown(held.perk) for held in desk.tools),
            *(
                perk_shown(held.perk, "pets")
                for held in desk.lasting
                if held.perk in desk.content.pets
            ),
            *([memo_shown(memo)] if memo else []),
        ]
        steps = [tilted(self._step(box), index) for index, box in enumerate(_RULE)]
        tiles = [self._tile(*each) for each in enumerate(perks)]
        return column(*steps, bool(tiles) and row(*tiles, gap=6), gap=14)

    def _step(self, box: Box) -> Part:
        question, tint = _RULE[box]
        face = row(
            text(tr(question), self.look.hand(36), lines=3),
            picture("hud/arrow", 44, 64),
            spoken(picture(f"trays/{box}-mini", 120, 160), tr(TRAY_NAMES[box])),
            gap=10,
        )
        return on_paper(face.sized(height=120), "chip", tint, 24, 10)

    def _tile(self, index: int, perk: PerkShown) -> Part:
        face = on_paper(picture(perk.picture, 84), "kraft", palette.WHITE, 8, 10)
        explain = partial(self._explain_perk, perk)
        return tile(f"perk/{index}", face, explain, name=perk.name, said=perk.words)

    def _explain_perk(self, perk: PerkShown) -> None:
        self.nav.open(PerkSheet(self.context, perk))
