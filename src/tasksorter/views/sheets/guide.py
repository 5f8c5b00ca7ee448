"""The Guide Book, which explains the game page by page."""

from dataclasses import replace
from itertools import starmap

from tasksorter.content.guide import Entry, guide_pages
from tasksorter.engine.input.events import QUADRANTS, Action
from tasksorter.language import tr, tr_content
from tasksorter.ui import palette, routes
from tasksorter.ui.context import Context
from tasksorter.ui.layout import Part, button, column, grid, pinned, row, space, text
from tasksorter.ui.paged import Paged
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.view import View
from tasksorter.ui.widgets.buttons import Disc

_NOTE_COLOURS = (*palette.NOTE_COLOURS, palette.NOTE_GREEN)
_TILTS = (-3, 2, 2.5, -2)
_ENTRY_HEIGHT = 330  # fixed, so that the sheet keeps its size from page to page


class GuideSheet(Paged, Sheet):
    colour = palette.DARK_GREEN
    width = 1760
    first_focus = "page/next"

    def __init__(self, context: Context, page_id: str | None = None) -> None:
        super().__init__(context)
        self._pages = guide_pages()
        self.pages = len(self._pages)
        self.page = next((n for n, page in enumerate(self._pages) if page.id == page_id), 0)

    def heading(self) -> str:
        return tr_content(self._pages[self.page].title)

    def body(self) -> Part:
        page = self._pages[self.page]
        entries = grid(list(starmap(self._entry, enumerate(page.entries))), narrowest=700, gap=30)
        lesson = button(self.look, "lesson", tr("Show me"), self._replay_lesson, icon="icons/play")
        left = row(page.replays_lesson and lesson.sized(400), space(), gap=0).sized(height=88)
        return column(entries, row(left, self.pager(), self.stage.pick(space(), None)))

    def _entry(self, number: int, entry: Entry) -> Part:
        words = column(
            text(tr_content(entry.heading), self.look.heading(38, self.colour), lines=1),
            text(tr_content(entry.text, **self._controls()), self.look.hand(36)),
            gap=6,
        )
        note = pinned(entry.picture, _NOTE_COLOURS[number], angle=_TILTS[number])
        return row(note, words, gap=30).sized(height=_ENTRY_HEIGHT)

    def _controls(self) -> dict[str, str]:
        bindings = self.input.bindings
        return {
            "keys": " ".join(map(bindings.key_name, QUADRANTS)),
            "buttons": " ".join(map(bindings.button_name, QUADRANTS)),
            "pause_key": bindings.key_name(Action.PAUSE),
            "pause_button": bindings.button_name(Action.PAUSE),
        }

    def _replay_lesson(self) -> None:
        self.nav.go(routes.Play(replace(self.core.level_mode(1), tutorial=True)))


def add_guide_button(view: View, page_id: str | None = None) -> Disc:
    def open_guide() -> None:
        view.nav.open(GuideSheet(view.context, page_id))

    return view.corner_button("guide", "icons/question", open_guide, 1, name=tr("Guide"))
