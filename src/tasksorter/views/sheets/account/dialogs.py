"""The questions that the Account tab asks before it acts."""

from functools import partial
from pathlib import Path

from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.dialog import Dialog
from tasksorter.ui.layout import Part, on_paper, text, tick_box
from tasksorter.views.sheets.account.forms import KEEP_PROGRESS


class SignOutDialog(Dialog):
    def __init__(self, context: Context) -> None:
        text = "Your account keeps your progress. This computer goes back to its own."
        super().__init__(
            context, "Sign out?", text, "Sign out", self._sign_out, picture="online/computer"
        )
        self._keeps = False

    def details(self) -> Part:
        keep = partial(setattr, self, "_keeps")
        return tick_box(self.look, "keep-progress", KEEP_PROGRESS, self._keeps, keep)

    def _sign_out(self) -> None:
        self.core.online.account.sign_out(keep_progress=self._keeps)


class ExportedDialog(Dialog):
    def __init__(self, context: Context, path: Path) -> None:
        text = "All that the server holds about you is now in this file."
        super().__init__(
            context, "Exported", text, "Copy its place", self._copy, no="OK", picture="online/box"
        )
        self._path = str(path)

    def details(self) -> Part:
        path = text(self._path, self.look.label(26), lines=3, may_clip=True)
        return on_paper(path, "chip", palette.PAPER)

    def _copy(self) -> None:
        self.display.window.write_clipboard(self._path)
        self.feedback.toast("Copied.", "icons/copy")


def forget_server(context: Context) -> Dialog:
    text = "The game will stop calling it, and you will need its join code to come back."
    forget = context.core.online.account.forget_server
    return Dialog(
        context, "Forget the server?", text, "Forget it", forget, picture="online/unplugged"
    )


def switch_list_sync(context: Context, on: bool) -> Dialog:
    switch = partial(context.core.online.account.set_list_sync, on)
    if on:
        text = "My List will follow you to other computers. Whoever runs the server can read it."
        return Dialog(context, "Sync My List?", text, "Sync it", switch, picture="online/cloud-up")
    text = "My List stays on this computer. The server's copy, and its backups, are deleted."
    return Dialog(context, "Stop syncing?", text, "Stop", switch, picture="online/computer")
