"""The versions that were set aside, and bringing one back."""

from functools import partial

from tasksorter.app.online.account_state import Action, KeptBackup
from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.protocol.api import Kind
from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.dialog import Dialog
from tasksorter.ui.paged import Paged
from tasksorter.ui.props.notes import sway
from tasksorter.ui.props.papers import fitted, paper, with_icon
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.watch import Watch
from tasksorter.ui.widgets.buttons import Button
from tasksorter.ui.widgets.rows import choices
from tasksorter.views.sheets.empty_state import add_empty_state
from tasksorter.views.sync_prompts.conflict import facts_of

_KINDS = {Kind.SAVE: "Progress", Kind.LIST: "My List"}
_PAGE = 5


class BackupsSheet(Paged, Sheet):
    title = "Backups"
    colour = palette.DARK_BROWN
    wide_size = (1360, 1020)
    tall_size = (1020, 1300)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._account = self.core.online.account
        self._kind = Kind.SAVE
        self._stale = True  # the list is asked for as soon as the account is free
        self._state = Watch(lambda: (self._stale, self._account.state))

    def fill(self, body: Rect) -> None:
        state, self.pages = self._account.state, 1
        if state.list:
            tabs = body.trimmed(bottom=body.height - 76)
            self.add(choices(self.look, "Of", tabs, _KINDS, self._kind, self._ask))
            body = body.trimmed(top=96)
        if state.busy or self._stale or state.done is Action.RESTORE:
            text = "Asking the server."
            sway(self.motion, add_empty_state(self, body, "online/server", "One moment…", text))
        elif state.problem:
            again = ("Try again", partial(self._ask, self._kind))
            add_empty_state(self, body, "online/server-asleep", "No luck", state.problem, again)
        elif not state.backups:
            text = "When one version takes the place of another, the old one is kept here."
            add_empty_state(self, body, "online/box", "No backups", text)
        else:
            self._add_list(state.backups, body)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        state = self._account.state
        if not state.busy and (self._stale or state.done is Action.RESTORE):
            if not self._stale:
                self.feedback.play("stamp")
                self.feedback.toast("It is back. What it replaced is now a backup.", "icons/undo")
            self._stale, self.page = False, 0
            self._account.list_backups(self._kind)
        if self._state.changed():
            self.refresh()

    def on_close(self) -> None:
        self._account.dismiss()

    def _add_list(self, backups: tuple[KeptBackup, ...], body: Rect) -> None:
        self.add(fitted("online/box", Rect(body.left + 10, body.top, 150, 130), shadow=0.5))
        text = "These were set aside. Bring one back, and it swaps with what you have now."
        words = Rect(body.left + 190, body.top, body.width - 190, 130)
        self.add(Label.within(words, text, self.look.hand(36)))
        body = body.trimmed(top=150)
        self.paginate(backups, _PAGE)
        if self.pages > 1:
            self.add_pager_at_foot(body.x, body)
            body = body.trimmed(bottom=90)
        for number, row in enumerate(body.grid(1, _PAGE, 12), self.page * _PAGE):
            if number < len(backups):
                self._add_row(number + 1, backups[number], row)
            else:
                self.add(paper("chip", row, tint=palette.PAPER, shadow=None)).alpha = 0.25

    def _add_row(self, number: int, backup: KeptBackup, row: Rect) -> None:
        self.add(paper("chip", row, tint=palette.NOTE_YELLOW, shadow=0.4))
        *amounts, when = facts_of(backup.kind, backup.summary)
        room = row.trimmed(24, 14, 290, 14)
        first, rest = self.stage.pick(
            (room.trimmed(right=room.width - 350), room.trimmed(left=370)), room.grid(1, 2, 6)
        )
        cells = [first, *rest.grid(2, 1, 10)]
        for (icon, text), cell in zip((when, *amounts), cells, strict=False):
            self.add(with_icon(self.look, icon, text, cell, 28))
        area, ask = Rect.around(row.right - 150, row.y, 260, 68), partial(self._confirm, backup)
        self.add(Button(self.look, f"Bring back {number}", "Bring back", area, ask))

    def _ask(self, kind: Kind) -> None:
        self._kind, self._stale = kind, True

    def _confirm(self, backup: KeptBackup) -> None:
        facts = ", ".join(text for _, text in facts_of(backup.kind, backup.summary))
        text, restore = f"{facts}.\nWhat you have now becomes a backup.", self._account.restore
        dialog = Dialog(
            self.context,
            "Bring it back?",
            text,
            "Swap",
            partial(restore, backup),
            picture="online/box",
        )
        self.nav.open(dialog)
