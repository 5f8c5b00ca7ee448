"""Two versions of the progress, or of My List, side by side. The player picks one."""

from functools import partial

from tasksorter.app.online.sync import Pick, Status, Summary, SyncState
from tasksorter.engine.typesetting import Align
from tasksorter.language import date_text, message, tr, tr_n
from tasksorter.protocol.api import Kind
from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.layout import (
    Part,
    button,
    column,
    icon_text,
    on_note,
    padded,
    picture,
    row,
    space,
    swaying,
    text,
)
from tasksorter.ui.reading import joined
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.watch import Watch

_SIDES = {
    Pick.HERE: (message("This computer"), "online/computer", palette.NOTE_YELLOW, -1.5),
    Pick.THERE: (message("The server"), "online/server", palette.NOTE_BLUE, 1.5),
}


def facts_of(kind: Kind, summary: Summary) -> list[tuple[str, str]]:
    """Icons and words that tell one version from another."""
    day, time = date_text(summary.when, "MMMd"), f"{summary.when:%H:%M}"
    when = ("icons/clock", tr("{day}, {time}", day=day, time=time))
    if kind is Kind.LIST:
        return [("icons/tick", tr_n("{count} task", "{count} tasks", summary.tasks)), when]
    stars = ("icons/star", tr_n("{count} star", "{count} stars", summary.stars))
    return [stars, ("icons/coin", tr_n("{count} coin", "{count} coins", summary.coins)), when]


class ConflictSheet(Sheet):
    """It can open while the player is pressing things, so the focus starts on Choose later."""

    colour = palette.DARK_BROWN
    width = 1240
    first_focus = "later"

    def __init__(self, context: Context, kind: Kind) -> None:
        super().__init__(context)
        self.kind = kind
        self.title = message("Which progress?") if kind is Kind.SAVE else message("Which list?")
        self._sync = Watch(self._read)
        self._picked: Pick | None = None

    def body(self) -> Part:
        sync, look = self._sync.value, self.look
        if sync.conflict is None:
            return space()
        words, ink = tr("Keep one of these. The other becomes a backup."), palette.INK
        if sync.problem:
            words, ink = sync.problem, palette.DARK_RED
        elif sync.status is Status.WORKING:
            words = tr("Telling the server…")
        here, there = sync.conflict.here, sync.conflict.there
        return column(
            text(words, look.hand(38, ink), Align.CENTRE, may_clip=True).sized(height=90),
            row(self._side(Pick.HERE, here), self._side(Pick.THERE, there), gap=44),
            button(look, "later", tr("Choose later"), self.close, sound=None).sized(420, 84),
        )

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
            done = tr("Done. The other one is in Settings, Account, Backups.")
            self.feedback.toast(done, "icons/tick")
        return None

    def _read(self) -> SyncState:
        account = self.core.online.account.state
        return (account.save if self.kind is Kind.SAVE else account.list) or SyncState()

    def _side(self, pick: Pick, summary: Summary) -> Part:
        look, (name, drawing, tint, angle) = self.look, _SIDES[pick]
        facts = column(*(icon_text(look, *fact) for fact in facts_of(self.kind, summary)), gap=0)
        heading = text(tr(name), look.heading(38), Align.CENTRE, lines=1)
        note = on_note(
            column(heading, picture(drawing, 156), facts.sized(360), gap=10), tint, angle
        )
        sending = self._sync.value.status is Status.WORKING and pick is self._picked
        caption, press = tr("Keep this one"), partial(self._pick, pick)
        said = joined([caption, tr(name)])
        keep = button(
            look, f"keep/{pick}", caption, press, name=said, tint=palette.YELLOW, height=88
        )
        return column(swaying(note, self.motion, sending), padded(keep, 20), gap=24)

    def _pick(self, pick: Pick) -> None:
        if self._sync.value.status is not Status.WORKING:
            self._picked = pick
            self.core.online.account.pick(pick, self.kind)
