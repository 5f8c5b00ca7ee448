"""Waits for a quiet moment, and then brings what needs the player's eye."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tasksorter.app.online.sides import Summary
    from tasksorter.protocol.api import Kind
    from tasksorter.ui.desk import Desk


class SyncPrompts:
    """Its sheets are imported when they are wanted, so a game with no server never loads them."""

    def __init__(self, desk: "Desk") -> None:
        self._desk = desk
        self._swaps = desk.core.online.saves.swaps
        self._offered: dict[Kind, Summary] = {}

    def arrived(self) -> None:
        """A place that has just been made already shows the progress in play."""
        self._swaps = self._desk.core.online.saves.swaps

    def update(self) -> None:
        nav = self._desk.nav
        if nav.view.is_at_rest and not nav.leaving:
            self._follow_progress()
            self._show_recovery_code()
            self._offer_conflict()

    def _follow_progress(self) -> None:
        nav, saves = self._desk.nav, self._desk.core.online.saves
        if self._swaps == saves.swaps:
            return
        self._swaps = saves.swaps
        nav.view.follow_progress()
        for screen in (nav.view, *nav.sheets):
            screen.refresh()
        if saves.account and not nav.sheets:
            self._desk.toast("Your progress now matches your account.", "online/icon-server")

    def _show_recovery_code(self) -> None:
        if code := self._desk.core.online.recovery_code:
            from tasksorter.views.sync_prompts.recovery_code import (
                RecoveryCodeSheet,
                WrittenDownDialog,
            )

            nav, kinds = self._desk.nav, (RecoveryCodeSheet, WrittenDownDialog)
            if not any(isinstance(sheet, kinds) for sheet in nav.sheets):
                nav.open(RecoveryCodeSheet(self._desk, code))

    def _offer_conflict(self) -> None:
        """Once, unless the server's version changes. After that it waits in Settings."""
        conflicts, nav = self._desk.core.online.conflicts, self._desk.nav
        self._offered = {kind: shown for kind, shown in self._offered.items() if kind in conflicts}
        for kind, conflict in conflicts.items():
            if self._offered.get(kind) == conflict.there:
                continue
            from tasksorter.views.sync_prompts.conflict import ConflictSheet

            if not nav.sheets:
                nav.open(ConflictSheet(self._desk, kind))
            if isinstance(nav.top, ConflictSheet) and nav.top.kind is kind:
                self._offered[kind] = conflict.there
