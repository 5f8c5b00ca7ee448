"""The questions that the Account tab asks before it acts."""

from functools import partial
from pathlib import Path

from tasksorter.language import tr
from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.dialog import Dialog
from tasksorter.ui.layout import Part, on_paper, text, tick_box
from tasksorter.views.sheets.account.forms import KEEP_PROGRESS


class SignOutDialog(Dialog):
    def __init__(self, context: Context) -> None:
        title, yes = tr("Sign out?"), tr("Sign out")
        words = tr("Your account keeps your progress. This computer goes back to its own.")
        super().__init__(context, title, words, yes, self._sign_out, picture="online/computer")
        self._keeps = False

    def details(self) -> Part:
        keep = partial(setattr, self, "_keeps")
        return tick_box(self.look, "keep", tr(KEEP_PROGRESS), self._keeps, keep)

    def _sign_out(self) -> None:
        self.core.online.account.sign_out(keep_progress=self._keeps)


class ExportedDialog(Dialog):
    def __init__(self, context: Context, path: Path) -> None:
        self._path, title, yes = str(path), tr("Exported"), tr("Copy its place")
        words = tr("All that the server holds about you is now in this file.")
        super().__init__(context, title, words, yes, self._copy, no=tr("OK"), picture="online/box")

    def details(self) -> Part:
        path = text(self._path, self.look.label(26), lines=3, may_clip=True)
        return on_paper(path, "chip", palette.PAPER)

    def _copy(self) -> None:
        self.display.window.write_clipboard(self._path)
        self.feedback.toast(tr("Copied."), "icons/copy")


def forget_server(context: Context) -> Dialog:
    title, forget = tr("Forget the server?"), context.core.online.account.forget_server
    words = tr("To use an account, you will have to connect again. You stay in any class.")
    return Dialog(context, title, words, tr("Forget it"), forget, picture="online/unplugged")


def switch_list_sync(context: Context, on: bool) -> Dialog:
    if on:
        title, yes, picture = tr("Sync My List?"), tr("Sync it"), "online/cloud-up"
        why = tr("My List will follow you to other computers. Whoever runs the server can read it.")
    else:
        title, yes, picture = tr("Stop syncing?"), tr("Stop"), "online/computer"
        why = tr("My List stays on this computer. The server's copy, and its backups, are deleted.")
    switch = partial(context.core.online.account.set_list_sync, on)
    return Dialog(context, title, why, yes, switch, picture=picture)
