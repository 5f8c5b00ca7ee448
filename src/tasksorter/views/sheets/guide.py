"""The Guide Book: the one place where the game explains itself."""

from dataclasses import replace

from tasksorter.content.guide import Entry, guide_pages
from tasksorter.engine.geometry import Rect
from tasksorter.engine.input.events import QUADRANTS, Action
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.language import tr
from tasksorter.ui import palette, routes
from tasksorter.ui.context import Context
from tasksorter.ui.paged import Paged
from tasksorter.ui.props.papers import fitted, paper
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.view import View
from tasksorter.ui.widgets.buttons import Button, Disc

_NOTE = Rect.around(0, 0, 244, 256)
_NOTE_COLOURS = (*palette.NOTE_COLOURS, palette.NOTE_GREEN)
_TILTS = (-3, 2, 2.5, -2)
_HEADING = 58


class GuideSheet(Paged, Sheet):
    colour = palette.DARK_GREEN
    wide_size = (1760, 980)
    tall_size = (1000, 1640)
    first_focus = "page/next"

    def __init__(self, context: Context, page_id: str | None = None) -> None:
        super().__init__(context)
        self._pages = guide_pages()
        self.pages = len(self._pages)
        self.page = next((n for n, page in enumerate(self._pages) if page.id == page_id), 0)

    def build(self) -> None:
        self.title = self._pages[self.page].title
        super().build()

    def fill(self, body: Rect) -> None:
        page = self._pages[self.page]
        cells = body.trimmed(bottom=100).grid(*self.stage.pick((2, 2), (1, 4)), gap=30)
        for number, entry in enumerate(page.entries):
            self._add_entry(entry, cells[number], number)
        self.add_pager_at_foot(body.right - 220 if self.stage.tall else body.x, body)
        if page.replays_lesson:
            area = Rect(body.left, body.bottom - 80, 400, 88)
            self.add(
                Button(
                    self.look, "Show me", "Show me", area, self._replay_lesson, icon="icons/play"
                )
            )

    def _add_entry(self, entry: Entry, cell: Rect, number: int) -> None:
        note = self.add(Node(cell.left + 126, cell.y, angle=_TILTS[number]))
        note.add(paper("note", _NOTE, tint=_NOTE_COLOURS[number]))
        note.add(fitted(entry.picture, _NOTE.grown(-22), shadow=0.5, largest=2.4))
        note.add(Picture("props/pin-white", 0, _NOTE.top + 4, size=0.7, shadow=0.4))
        words = cell.trimmed(left=_NOTE.width + 40)
        text = entry.text.format(**self._controls())
        body = Label.within(words.trimmed(top=_HEADING), text, self.look.hand(36), Align.LEFT)
        heading = Rect(words.left, cell.y - (body.block.height + _HEADING) / 2, words.width, 54)
        body.y = cell.y + _HEADING / 2
        self.add(Label.line(heading, entry.heading, self.look.heading(38, self.colour)))
        self.add(body)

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
