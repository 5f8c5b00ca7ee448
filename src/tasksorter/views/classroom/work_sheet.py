"""One piece of set work: what it is, how it went, and the ways to play it or take it away."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path

from tasksorter.app.classroom.homework import HAS_LEFT, Piece, Status
from tasksorter.errors import GameError
from tasksorter.language import cause_of, message, tr
from tasksorter.protocol.classroom import Mark, WorkKind
from tasksorter.ui import palette, routes
from tasksorter.ui.context import Context
from tasksorter.ui.layout import (
    Part,
    button,
    column,
    icon_text,
    on_paper,
    pinned,
    row,
    text,
    ticket,
)
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.watch import Watch
from tasksorter.views.classroom.props import WORK_PICTURES, due_text
from tasksorter.views.saved_note import saved_note

_NOTES = {
    Status.WAITING: message("Finished! It will be handed in when the class's server is back."),
    Status.FILED: message("Give the file that you saved to your teacher."),
    Status.DONE: message("Your teacher has it. You can play it again to do better."),
}


class WorkSheet(Sheet):
    title = message("Set work")
    colour = palette.DARK_GREEN
    width = 1240
    first_focus = "play"

    def __init__(self, context: Context, piece: Piece) -> None:
        super().__init__(context)
        self._homework, self._id = self.core.classroom.homework, piece.id
        self._piece = piece
        self._record = Watch(lambda: self.core.classroom.files.record)
        self._saving: Future[Path] | None = None
        self.saved: Path | GameError | None = None

    def body(self) -> Part:
        look, piece = self.look, self._piece
        label, standing = piece.standing.work, piece.standing
        is_timed = label.timed or label.kind is WorkKind.RELAY
        facts = column(
            text(label.shown_title, look.heading(48, self.colour), lines=2, may_clip=True),
            icon_text(look, "icons/calendar", due_text(label.due, self.core.today())),
            icon_text(look, "icons/clock", tr("Timed") if is_timed else tr("No clock")),
            self._mark("icons/pencil", message("First try: {n} of {total}"), standing.first),
            self._mark("icons/star", message("Best: {n} of {total}"), standing.best),
            gap=8,
        )
        caption = tr("AGAIN") if piece.next_try > 1 else tr("PLAY")
        play = partial(self.nav.go, routes.PlayWork(piece.id))
        can_play = piece.is_here and not piece.seat.has_left
        ways = row(
            bool(piece.tries.unsent)
            and button(look, "save", tr("Save as a file"), self._save, icon="list/out"),
            can_play and ticket(look, "play", caption, play, colour="green", width=440),
            gap=40,
        )
        return column(
            row(pinned(WORK_PICTURES[label.kind]), facts, gap=44), self._note(), ways, gap=26
        )

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._saving and self._saving.done():
            saving, self._saving = self._saving, None
            try:
                self.saved = saving.result()
            except GameError as error:
                self.saved = error
            self.feedback.play("stamp" if isinstance(self.saved, Path) else "refusal")
            self.refresh()
        if self._record.changed() or not self._piece.is_here:
            piece = next((each for each in self._homework.pieces() if each.id == self._id), None)
            if piece is None:
                self.close()
            elif piece != self._piece:
                self._piece = piece
                self.refresh()

    def _mark(self, icon: str, words: str, mark: Mark | None) -> Part | None:
        return (
            icon_text(self.look, icon, tr(words, n=mark.right, total=mark.out_of)) if mark else None
        )

    def _note(self) -> Part:
        look, piece, saved = self.look, self._piece, self.saved
        if isinstance(saved, Path):
            words = tr("Give {name} to your teacher. It is in this folder:", name=saved.name)
            return saved_note(self, words, saved)
        if saved:
            words = cause_of(saved)
        elif not piece.is_here:
            words = tr("It has not reached this computer yet.")
        elif piece.status is Status.DONE and piece.seat.has_left:
            words = tr(HAS_LEFT)
        elif piece.status is Status.WAITING and not piece.seat.is_signed_in:
            words = tr("To hand it in, save it as a file and give that to your teacher.")
        else:
            first = message("Your first answers count, even if you quit. Take care over them.")
            words = tr(_NOTES.get(piece.status, first))
        tint = palette.NOTE_PINK if saved else palette.NOTE_YELLOW
        return on_paper(text(words, look.hand(38), may_clip=bool(saved)), "note", tint, 40, 30)

    def _save(self) -> None:
        self._saving = self._saving or self.core.classroom.ask(self._homework.save_result(self._id))
