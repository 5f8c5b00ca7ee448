"""Two versions of the progress, or of My List, side by side. The player picks one."""

from functools import partial

from tasksorter.app.online.sync import Pick, Status, Summary, SyncState
from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.plurals import counted
from tasksorter.protocol.api import Kind
from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.props.notes import pinned_note, sway
from tasksorter.ui.props.papers import fitted, with_icon
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.watch import Watch
from tasksorter.ui.widgets.buttons import Button

_SIDES = {
    Pick.HERE: ("This computer", "online/computer", palette.NOTE_YELLOW, -1.5),
    Pick.THERE: ("The server", "online/server", palette.NOTE_BLUE, 1.5),
}


def facts_of(kind: Kind, summary: Summary) -> list[tuple[str, str]]:
    """Icons and words that tell one version from another."""
    when = ("icons/clock", f"{summary.when.day} {summary.when:%b, %H:%M}")
    if kind is Kind.LIST:
        return [("icons/tick", counted(summary.tasks, "task")), when]
    stars, coins = counted(summary.stars, "star"), counted(summary.coins, "coin")
    return [("icons/star", stars), ("icons/coin", coins), when]


class ConflictSheet(Sheet):
    """It may open under a hurrying thumb, so the focus starts on the choice that does nothing."""

    colour = palette.DARK_BROWN
    wide_size = (1240, 1000)
    tall_size = (1020, 1000)
    first_focus = "Choose later"

    def __init__(self, context: Context, kind: Kind) -> None:
        super().__init__(context)
        self.kind = kind
        self.title = "Which progress?" if kind is Kind.SAVE else "Which list?"
        self._sync = Watch(self._read)
        self._picked: Pick | None = None

    def fill(self, body: Rect) -> None:
        sync = self._sync.value
        if sync.conflict is None:
            return
        text, ink = (
            "Keep one of these. The other becomes a backup.",
            palette.INK,
        )
        if sync.problem:
            text, ink = sync.problem, palette.DARK_RED
        elif sync.status is Status.WORKING:
            text = "Telling the server…"
        words = Label.within(body.trimmed(bottom=body.height - 96), text, self.look.hand(38, ink))
        self.add(words).may_clip = True
        here, there = body.trimmed(10, 116, 10, 112).grid(2, 1, 44)
        self._add_side(Pick.HERE, sync.conflict.here, here)
        self._add_side(Pick.THERE, sync.conflict.there, there)
        later = Rect.around(body.x, body.bottom - 36, 420, 84)
        self.add(Button(self.look, "Choose later", "Choose later", later, self.close)).sound = None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self._sync.changed():
            return None
        sync = self._sync.value
        if sync.conflict:
            if sync.problem and self._sync.before.status is Status.WORKING:
                self.feedback.play("refusal")
            return self.refresh()
        self.close()
        if self._picked and not sync.problem:
            self.feedback.play("stamp")
            self.feedback.toast(
                "Done. The other one is in Settings, Account, Backups.", "icons/tick"
            )
        return None

    def _read(self) -> SyncState:
        account = self.core.online.account.state
        return (account.save if self.kind is Kind.SAVE else account.list) or SyncState()

    def _add_side(self, pick: Pick, summary: Summary, area: Rect) -> None:
        name, picture, tint, angle = _SIDES[pick]
        card = area.trimmed(bottom=112)
        note, box = self.add(pinned_note(card, tint, angle)), Rect.around(0, 0, *card[2:])
        note.add(Label(name, self.look.heading(38), 0, box.top + 58, width=box.width - 60))
        note.add(fitted(picture, Rect.around(0, box.top + 168, 300, 156), shadow=0.5))
        rows = Rect.around(0, box.bottom - 104, 350, 168).grid(1, 3, 6)
        for (icon, text), row in zip(facts_of(self.kind, summary), rows, strict=False):
            note.add(with_icon(self.look, icon, text, row))
        if self._sync.value.status is Status.WORKING and pick is self._picked:
            sway(self.motion, note)
        below, keep = area.trimmed(20, area.height - 88, 20), partial(self._pick, pick)
        self.add(
            Button(self.look, f"Keep {pick}", "Keep this one", below, keep, tint=palette.YELLOW)
        )

    def _pick(self, pick: Pick) -> None:
        if self._sync.value.status is not Status.WORKING:
            self._picked = pick
            self.core.online.account.pick(pick, self.kind)
