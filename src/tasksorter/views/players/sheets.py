"""Naming, renaming, removing and bringing back a player."""

from collections.abc import Callable

from tasksorter.engine.geometry import Rect
from tasksorter.engine.nodes import Node
from tasksorter.engine.typesetting import Align
from tasksorter.errors import GameError
from tasksorter.language import cause_of, message, tr, tr_n
from tasksorter.protocol.player_card import LONGEST_PLAYER_NAME
from tasksorter.rules.facts import Named
from tasksorter.storage.players import DAYS_KEPT, LocalPlayer, hero_name
from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.dialog import Dialog
from tasksorter.ui.layout import Part, button, cell, column, row, text
from tasksorter.ui.screen import Screen
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.text_entry import TextEntry
from tasksorter.ui.widgets.widget import Command
from tasksorter.views.players.badge import BADGE, Badge
from tasksorter.views.sheets.heroes import choose_hero


class NameEntry(TextEntry):
    """It stays open, and says why, if `use` refuses the name. Otherwise `then` gets the player."""

    def __init__(
        self,
        context: Context,
        title: str,
        name: str,
        use: Callable[[str], LocalPlayer],
        then: Callable[[LocalPlayer], object],
    ) -> None:
        super().__init__(context, title, name, LONGEST_PLAYER_NAME, use)
        self._use, self._then = use, then
        self.refusal = ""

    def body(self) -> Part:
        limit = tr("Up to {most} characters, in any alphabet.", most=LONGEST_PLAYER_NAME)
        style = self.look.hand(34, palette.DARK_RED if self.refusal else palette.SOFT_INK)
        words = text(self.refusal or limit, style, Align.CENTRE, lines=2, may_clip=True)
        return column(words, super().body(), gap=8)

    def done(self) -> None:
        try:
            player = self._use(self._text)
        except GameError as error:
            self.refusal = cause_of(error)
            self.feedback.play("refusal")
            self.refresh()
        else:
            self.close()
            self._then(player)


class PlayerSheet(Sheet):
    """What can be done to one player. `changed` is given them afterwards."""

    title = message("Change a player")
    width = 1020

    def __init__(
        self,
        under: Screen,
        player: LocalPlayer,
        changed: Callable[[LocalPlayer], object],
        remove: Command,
        *,
        playing: bool,
    ) -> None:
        super().__init__(under.context)
        self._under, self._playing = under, playing
        self._player, self._changed, self._remove = player, changed, remove

    def body(self) -> Part:
        look, pink = self.look, palette.NOTE_PINK
        stays = tr("The first player cannot be removed, only renamed or reset.")
        actions = column(
            button(look, "rename", tr("Rename"), self._ask_name, icon="icons/pencil"),
            self._playing
            and button(look, "hero", tr("Choose a hero"), self._choose_hero, icon="icons/star"),
            text(stays, look.hand(36))
            if self._player.is_first
            else button(look, "remove", tr("Remove…"), self._ask, icon="icons/bin", tint=pink),
        )
        return row(badge_part(self, self._player), actions, gap=50)

    def _ask_name(self) -> None:
        self.close()
        title, name = tr("A new name"), self._player.name
        self.nav.open(NameEntry(self.context, title, name, self._rename, self._changed))

    def _choose_hero(self) -> None:
        self.close()
        choose_hero(self._under)

    def _rename(self, name: str) -> LocalPlayer:
        """A hero who was named after the player who is playing is renamed too."""
        core, was = self.core, self._player
        now = core.players.rename(was, name)
        if was.folder == core.folder and core.profile.name == hero_name(was.name):
            core.commit(Named(hero_name(now.name)))
        return now

    def _ask(self) -> None:
        self.close()
        question = tr_n(
            "You can bring them back for {count} day. Then all that is theirs is deleted.",
            "You can bring them back for {count} days. Then all that is theirs is deleted.",
            DAYS_KEPT,
        )
        title, yes, badge = tr("Remove this player?"), tr("Remove"), badge_part(self, self._player)
        self.nav.open(
            Dialog(self.context, title, question, yes, self._remove, picture=badge, dangerous=True)
        )


def restore_dialog(screen: Screen, player: LocalPlayer, restore: Command) -> Dialog:
    title, yes = tr("Bring this player back?"), tr("Bring back")
    question = tr("Their progress and My List are as they left them.")
    return Dialog(screen.context, title, question, yes, restore, picture=badge_part(screen, player))


def badge_part(screen: Screen, player: LocalPlayer) -> Part:
    def make(area: Rect) -> Node:
        node = Node(*area.centre, angle=-4, size=min(1.15, area.height / BADGE.height))
        node.add(Badge(screen, player))
        return node

    return cell(make, 310, 290)
