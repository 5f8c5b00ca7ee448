"""Writing the list to a file, and saying where it went."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path

from tasksorter.app.browsing import export_path
from tasksorter.app.list_export import export_list
from tasksorter.app.worker import in_background
from tasksorter.engine.typesetting import Align
from tasksorter.errors import GameError
from tasksorter.exchange.lists.exports import EXPORT_FORMATS
from tasksorter.language import message, tr, tr_n
from tasksorter.ui import palette
from tasksorter.ui.layout import Part, column, grid, on_paper, picture, text, tile
from tasksorter.ui.sheet import Sheet
from tasksorter.views.my_list.file_icons import file_icon
from tasksorter.views.saved_note import saved_note


class ExportSheet(Sheet):
    title = message("Export")
    colour = palette.DARK_GREEN
    width = 1320

    work: Future[Path] | None = None
    _outcome: Path | GameError | None = None

    def body(self) -> Part:
        formats = grid(
            [*map(self._format_tile, EXPORT_FORMATS)], narrowest=self.stage.pick(240, 400), gap=18
        )
        return column(formats, self._note().sized(height=236), gap=30)

    def update(self, seconds: float) -> None:
        if self.work and self.work.done():
            writing, self.work = self.work, None
            try:
                self._outcome = writing.result()
            except GameError as error:
                self._outcome = error
            self.feedback.play("stamp" if isinstance(self._outcome, Path) else "refusal")
            self.refresh()
        super().update(seconds)

    def _format_tile(self, suffix: str) -> Part:
        name = text(tr(EXPORT_FORMATS[suffix]), self.look.heading(30), Align.CENTRE)
        ending = text(suffix, self.look.label(24), Align.CENTRE, lines=1)
        face = column(
            picture(file_icon(suffix), 140, largest=1.9), name.sized(height=52), ending, gap=0
        )
        face = on_paper(face, "chip", palette.MANILA, across=10)
        return tile(f"format/{suffix[1:]}", face, partial(self._export, suffix))

    def _note(self) -> Part:
        look, outcome = self.look, self._outcome
        if isinstance(outcome, GameError):
            refusal = text(tr("Not saved: {reason}.", reason=outcome), look.hand(36), may_clip=True)
            return on_paper(refusal, "note", palette.NOTE_PINK, across=40)
        if outcome:
            return saved_note(self, tr("{name} is in this folder:", name=outcome.name), outcome)
        count = len(self.core.my_list.value.tasks)
        said = tr_n(
            "Your {count} task will go to this folder:",
            "Your {count} tasks will go to this folder:",
            count,
        )
        path = export_path(self.core.folder, "", self.core.today())
        return saved_note(self, said, path, is_saved=False)

    def _export(self, suffix: str) -> None:
        path = export_path(self.core.folder, suffix, self.core.today())
        tasks, folder = self.core.my_list.value.tasks, self.core.folder
        self.work = self.work or in_background(export_list, tasks, path, folder)
