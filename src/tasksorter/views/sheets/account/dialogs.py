"""The questions that the Account tab asks before it acts."""

from functools import partial
from pathlib import Path

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.dialog import Dialog
from tasksorter.ui.picture_dialog import PictureDialog
from tasksorter.ui.props.papers import paper
from tasksorter.ui.widgets.tick_box import TickBox
from tasksorter.views.sheets.account.forms import KEEP_PROGRESS


class SignOutDialog(PictureDialog):
    wide_size = tall_size = (1020, 730)
    picture = "online/computer"

    def __init__(self, context: Context) -> None:
        text = "Your account keeps your progress. This computer goes back to its own."
        super().__init__(context, "Sign out?", text, "Sign out", self._sign_out)
        self._keeping: TickBox | None = None

    @property
    def _keeps(self) -> bool:
        return self._keeping is not None and self._keeping.ticked

    def explain(self, area: Rect) -> None:
        super().explain(area.trimmed(bottom=96))
        row = area.trimmed(left=24, top=area.height - 80)
        self._keeping = self.add(
            TickBox(self.look, KEEP_PROGRESS, KEEP_PROGRESS, row, ticked=self._keeps)
        )

    def _sign_out(self) -> None:
        self.core.online.account.sign_out(keep_progress=self._keeps)


class ExportedDialog(PictureDialog):
    wide_size = tall_size = (1020, 760)
    picture = "online/box"

    def __init__(self, context: Context, path: Path) -> None:
        text = "All that the server holds about you is now in this file."
        super().__init__(context, "Exported", text, "Copy its place", self._copy, no="OK")
        self._path = str(path)

    def explain(self, area: Rect) -> None:
        super().explain(area.trimmed(bottom=130))
        slip = area.trimmed(top=area.height - 120)
        self.add(paper("chip", slip, tint=palette.PAPER, shadow=0.4))
        self.add(Label.within(slip.grown(-18), self._path, self.look.label(26))).may_clip = True

    def _copy(self) -> None:
        self.display.window.write_clipboard(self._path)
        self.feedback.toast("Copied.", "icons/copy")


def forget_server(context: Context) -> Dialog:
    text = "The game will stop calling it, and you will need its join code to come back."
    forget = context.core.online.account.forget_server
    return PictureDialog(context, "Forget the server?", text, "Forget it", forget).showing(
        "online/unplugged"
    )


def switch_list_sync(context: Context, on: bool) -> Dialog:
    switch = partial(context.core.online.account.set_list_sync, on)
    if on:
        text = "My List will follow you to other computers. Whoever runs the server can read it."
        return PictureDialog(context, "Sync My List?", text, "Sync it", switch).showing(
            "online/cloud-up"
        )
    text = "My List stays on this computer. The server's copy, and its backups, are deleted."
    return PictureDialog(context, "Stop syncing?", text, "Stop", switch).showing("online/computer")
