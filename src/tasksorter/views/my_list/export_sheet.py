"""Writing the list to a file, and saying where it went."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path

from tasksorter.app.background import in_background
from tasksorter.app.browsing import export_path
from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.errors import GameError
from tasksorter.exchange.lists.exports import EXPORT_FORMATS
from tasksorter.plurals import counted
from tasksorter.ui import palette
from tasksorter.ui.props.papers import paper
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.widgets.buttons import Button
from tasksorter.ui.widgets.widget import Widget
from tasksorter.views.my_list.files import file_picture


class ExportSheet(Sheet):
    title = "Export"
    colour = palette.DARK_GREEN
    wide_size = (1160, 760)
    tall_size = (1020, 780)

    work: Future[Path] | None = None
    _written: Path | None = None
    _refusal: str | None = None

    def fill(self, body: Rect) -> None:
        cells = Rect(body.left, body.top + 6, body.width, 270).grid(len(EXPORT_FORMATS), 1, 18)
        for (suffix, name), cell in zip(EXPORT_FORMATS.items(), cells, strict=True):
            tile = self.add(Widget(name, cell, partial(self._export, suffix)))
            tile.face.add(paper("chip", tile.box, tint=palette.MANILA))
            tile.face.add(Picture(file_picture(suffix), 0, -48, size=1.9, angle=-4, shadow=0.4))
            tile.face.add(Label(name, self.look.heading(30), 0, 56, width=cell.width - 28))
            tile.face.add(Label(suffix, self.look.label(24), 0, 98, height=32))
        self._add_note(body.trimmed(top=306, right=16))

    def update(self, seconds: float) -> None:
        if self.work and self.work.done():
            writing, self.work = self.work, None
            try:
                self._written, self._refusal = writing.result(), None
            except GameError as error:
                self._written, self._refusal = None, f"Not saved: {error}."
            self.feedback.play("stamp" if self._written else "refusal")
            self.refresh()
        super().update(seconds)

    def _add_note(self, area: Rect) -> None:
        tasks, path = counted(len(self.core.my_list.value.tasks), "task"), self._written
        folder = export_path(self.core.folder, "", self.core.today()).parent
        text = f"Saved as {path.name} in" if path else f"Your {tasks} will be saved in"
        tint = palette.NOTE_GREEN if path else palette.NOTE_YELLOW
        self.add(paper("note", area, tint=palette.NOTE_PINK if self._refusal else tint))
        words = area.trimmed(36, 34, 240 if path else 50, 22)
        if self._refusal:
            self.add(Label.within(words, self._refusal, self.look.hand(36))).may_clip = True
            return
        above, below = words.grid(1, 2, 4)
        self.add(Label.within(above, text, self.look.hand(38), Align.LEFT))
        style = self.look.label(28, palette.DARK_BLUE)
        self.add(Label.within(below, str(folder), style, Align.LEFT)).may_clip = True
        if path:
            button = Rect(area.right - 226, area.y - 46, 190, 92)
            self.add(Button(self.look, "Copy path", "Copy path", button, partial(self._copy, path)))

    def _copy(self, path: Path) -> None:
        self.display.window.write_clipboard(str(path))
        self.feedback.toast("Copied.", "icons/copy")

    def _export(self, suffix: str) -> None:
        planner, path = self.core.my_list, export_path(self.core.folder, suffix, self.core.today())

        def write() -> Path:
            planner.export(path)
            return path

        self.work = self.work or in_background(write)
