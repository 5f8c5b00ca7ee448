"""Shows replaced progress, a new recovery code or a sync conflict, once the view is at rest."""

from typing import TYPE_CHECKING

from tasksorter.language import tr
from tasksorter.ui.context import Context
from tasksorter.ui.navigator import Navigator

if TYPE_CHECKING:
    from tasksorter.app.online.sync import Summary
    from tasksorter.protocol.api import Kind


class SyncPrompts:
    """Its sheets are imported when they are wanted, so a game with no server never loads them."""

    def __init__(self, context: Context, nav: Navigator) -> None:
        self._context, self._nav = context, nav
        self._swaps = context.core.player.progress.swaps
        self._offered: dict[Kind, Summary] = {}

    def arrived(self) -> None:
        """Called for each new view, which already shows the current progress."""
        self._swaps = self._context.core.player.progress.swaps

    def update(self) -> None:
        nav = self._nav
        if nav.view.is_at_rest and not nav.leaving:
            self._follow_progress()
            self._show_recovery_code()
            self._offer_conflict()

    def _follow_progress(self) -> None:
        nav, progress = self._nav, self._context.core.player.progress
        if self._swaps == progress.swaps:
            return
        self._swaps = progress.swaps
        nav.view.follow_progress()
        for screen in (nav.view, *nav.sheets):
            nav.refresh(screen)
        if progress.account and not nav.sheets:
            words = tr("Your progress now matches your account.")
            self._context.feedback.toast(words, "online/icon-server")

    def _show_recovery_code(self) -> None:
        if code := self._context.core.online.recovery_code:
            from tasksorter.views.sync_prompts import recovery_code as sheets

            nav, kinds = self._nav, (sheets.RecoveryCodeSheet, sheets.WrittenDownDialog)
            if not any(isinstance(sheet, kinds) for sheet in nav.sheets):
                nav.open(sheets.RecoveryCodeSheet(self._context, code))

    def _offer_conflict(self) -> None:
        """Opens each conflict once, or again if the server's version changes."""
        conflicts, nav = self._context.core.online.conflicts, self._nav
        self._offered = {kind: shown for kind, shown in self._offered.items() if kind in conflicts}
        for kind, conflict in conflicts.items():
            if self._offered.get(kind) == conflict.there:
                continue
            from tasksorter.views.sync_prompts.conflict import ConflictSheet

            if not nav.sheets:
                nav.open(ConflictSheet(self._context, kind))
            if isinstance(nav.top, ConflictSheet) and nav.top.kind is kind:
                self._offered[kind] = conflict.there
