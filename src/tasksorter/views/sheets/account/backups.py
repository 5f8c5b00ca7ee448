"""The server's backups of the progress and My List, and restoring one."""

from functools import partial

from tasksorter.app.online.account_state import Action, KeptBackup
from tasksorter.language import message, tr
from tasksorter.protocol.api import Kind
from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.dialog import Dialog
from tasksorter.ui.layout import (
    Part,
    button,
    choices,
    column,
    icon_text,
    on_paper,
    picture,
    row,
    spoken,
    text,
)
from tasksorter.ui.paged import Paged
from tasksorter.ui.reading import joined
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.watch import Watch
from tasksorter.views.sheets.empty_state import empty_state
from tasksorter.views.sync_prompts.conflict import facts_of

_ROWS = 3
_HEIGHT = 620  # fixed, so that the tabs keep still while it loads


class BackupsSheet(Paged, Sheet):
    title = message("Backups")
    colour = palette.DARK_BROWN
    width = 1360

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._account = self.core.online.account
        self._kind = Kind.SAVE
        self._stale = True  # the list is asked for as soon as the account is free
        self._state = Watch(lambda: (self._stale, self._account.state))

    def body(self) -> Part:
        syncs_list = self._account.state.list is not None
        kinds = {Kind.SAVE: tr("Progress"), Kind.LIST: tr("My List")}
        tabs = choices(self.look, "kind", kinds, self._kind, self._load)
        return column(syncs_list and tabs, self._contents().sized(height=_HEIGHT))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        state = self._account.state
        if not state.busy and (self._stale or state.done is Action.RESTORE):
            if not self._stale:
                self.feedback.play("stamp")
                self.feedback.toast(
                    tr("It is back. What it replaced is now a backup."), "icons/undo"
                )
            self._stale, self.page = False, 0
            self._account.list_backups(self._kind)
        if self._state.changed():
            self.refresh()

    def on_close(self) -> None:
        self._account.dismiss()

    def _contents(self) -> Part:
        state, self.pages = self._account.state, 1
        if state.busy or self._stale or state.done is Action.RESTORE:
            words = tr("Asking the server.")
            return empty_state(self, "online/server", tr("One moment…"), words, waiting=True)
        if state.problem:
            retry = ("retry", tr("Try again"), partial(self._load, self._kind))
            return empty_state(self, "online/server-asleep", tr("No luck"), state.problem, retry)
        if not state.backups:
            words = tr("When one version takes the place of another, the old one is kept here.")
            return empty_state(self, "online/box", tr("No backups"), words)
        words = tr("These were set aside. Bring one back, and it swaps with what you have now.")
        shown = self.paginate(list(enumerate(state.backups, 1)), _ROWS)
        rows = [self._row(*numbered) for numbered in shown]
        box = picture("online/box", 0, 300, largest=2)
        intro = row(box, text(words, self.look.hand(40))).sized(height=130).growing()
        return column(intro, *rows, self.pager(), gap=14)

    def _row(self, position: int, backup: KeptBackup) -> Part:
        facts, ask = facts_of(backup.kind, backup.summary), partial(self._confirm, backup)
        *amounts, when = (icon_text(self.look, icon, words, 30, 52) for icon, words in facts)
        summary = row(when, row(*amounts, gap=8).weighted(1.6), gap=4, fold_below=800)
        name = joined([tr("Bring back"), *(words for _, words in facts)])
        restore = button(
            self.look, f"restore/{position}", tr("Bring back"), ask, name=name, height=80
        )
        return on_paper(
            row(spoken(summary, ""), restore.sized(width=260)), "chip", palette.NOTE_YELLOW, 22, 12
        )

    def _load(self, kind: Kind) -> None:
        self._kind, self._stale = kind, True

    def _confirm(self, backup: KeptBackup) -> None:
        facts = ", ".join(words for _, words in facts_of(backup.kind, backup.summary))
        words = tr("{facts}.\nWhat you have now becomes a backup.", facts=facts)
        title, restore = tr("Bring it back?"), partial(self._account.restore, backup)
        self.nav.open(Dialog(self.context, title, words, tr("Swap"), restore, picture="online/box"))
