"""The note that says where a file was saved."""

from pathlib import Path

from tasksorter.language import tr
from tasksorter.ui import palette
from tasksorter.ui.layout import Part, button, column, on_paper, row, text
from tasksorter.ui.screen import Screen


def saved_note(screen: Screen, words: str, path: Path, *, is_saved: bool = True) -> Part:
    """`words` lead up to the folder's name. Once the file is there, its path can be copied."""
    look = screen.look

    def copy() -> None:
        screen.display.window.write_clipboard(str(path))
        screen.feedback.toast(tr("Copied."), "icons/copy")

    folder = text(str(path.parent), look.label(28, palette.DARK_BLUE), may_clip=True)
    said = column(text(words, look.hand(40), may_clip=True), folder, gap=10)
    inside = row(said, is_saved and button(look, "copy", tr("Copy path"), copy).sized(width=200))
    return on_paper(inside, "note", palette.NOTE_GREEN if is_saved else palette.NOTE_YELLOW, 40)
