"""Every desk tool, a build to a page. Coins unlock the locked ones."""

from functools import partial

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.language import number, tr, tr_content
from tasksorter.rules.crunch.content import Tool
from tasksorter.rules.facts import ToolUnlocked
from tasksorter.rules.modes.crunch import crunch_of, has_tool
from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.dialog import Dialog
from tasksorter.ui.layout import (
    Part,
    cell,
    column,
    decorated,
    grid,
    icon_text,
    on_paper,
    picture,
    row,
    text,
    tile,
)
from tasksorter.ui.paged import Paged
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.widgets.widget import Command
from tasksorter.views.crunch.sheets import PerkSheet
from tasksorter.views.crunch.wording import BUILD_NAMES, perk_shown, perk_text


class CollectionSheet(Paged, Sheet):
    width = 1860
    first_focus = "page/next"

    def __init__(self, context: Context, on_unlock: Command) -> None:
        super().__init__(context)
        self._tools, self._on_unlock = crunch_of(self.core.catalogue).tools, on_unlock
        self._builds = list(dict.fromkeys(tool.build for tool in self._tools))
        self.pages = len(self._builds)

    def heading(self) -> str:
        return tr("Tools: {build}", build=tr(BUILD_NAMES[self._builds[self.page]]))

    def body(self) -> Part:
        look = self.look
        tiles = [self._tile(t) for t in self._tools if t.build == self._builds[self.page]]
        foot = row(
            icon_text(look, "icons/coin", number(self.core.profile.coins), 36).sized(width=210),
            text(tr("Unlocked tools turn up in the evening shop."), look.hand(30), lines=3),
            self.pager(),
        )
        shelf = grid(tiles, narrowest=400, gap=14)
        return column(shelf.sized(height=self.stage.pick(680, 1380)), foot, gap=14)

    def _tile(self, tool: Tool) -> Part:
        look, owned = self.look, has_tool(self.core.profile, tool)

        def words(area: Rect) -> Label:
            label = Label.within(area, perk_text(tool), look.hand(32), Align.LEFT)
            label.y = area.top + label.block.height / 2 + 4
            return label

        name = column(
            text(tr_content(tool.name), look.heading(32, palette.DARK_BLUE), lines=2).sized(
                height=72
            ),
            not owned and icon_text(look, "icons/coin", number(tool.unlock), 28, 44),
            gap=4,
        )
        both = column(
            row(picture(f"tools/{tool.id}", 0, 140), name, gap=12).sized(height=124),
            cell(words, 0).growing(),
            gap=4,
        )
        face = on_paper(both, "index", palette.NOTE_YELLOW if owned else palette.FADED, 22, 16)
        if not owned:
            face = decorated(
                face, lambda a: Picture("icons/lock", a.left + 20, a.top + 22, size=0.7)
            )
        return tile(f"tool/{tool.id}", face, partial(self._pick, tool), swells=False)

    def _pick(self, tool: Tool) -> None:
        short = tool.unlock - self.core.profile.coins
        if has_tool(self.core.profile, tool):
            self.nav.open(PerkSheet(self.context, perk_shown(tool)))
        elif short > 0:
            self.feedback.toast(tr("Coins still needed: {n}", n=short), "icons/coin")
        else:
            name, yes = tr_content(tool.name), tr("Unlock for {coins}", coins=tool.unlock)
            unlock, drawing = partial(self._unlock, tool), f"tools/{tool.id}"
            self.nav.open(Dialog(self.context, name, perk_text(tool), yes, unlock, picture=drawing))

    def _unlock(self, tool: Tool) -> None:
        for badge in self.core.commit(ToolUnlocked(tool.id)).badges:
            earned = tr("New badge: {name}", name=tr_content(badge.name))
            self.feedback.toast(earned, "icons/target")
            self.feedback.play("badge")
        self.feedback.play("till")
        self._on_unlock()
        self.refresh()
