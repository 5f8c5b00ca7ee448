"""The Guide Book: the one place where the game explains itself."""

from dataclasses import replace

from tasksorter.content.guide import Entry, guide_pages
from tasksorter.engine.geometry import Rect
from tasksorter.engine.input.events import QUADRANTS, Action
from tasksorter.engine.labels import Label
from tasksorter.engine.typesetting import Align
from tasksorter.ui import palette, routes
from tasksorter.ui.desk import Desk
from tasksorter.ui.paged_sheet import PagedSheet
from tasksorter.ui.props.papers import fitted
from tasksorter.ui.widgets.buttons import Button


class GuideSheet(PagedSheet):
    colour = palette.DARK_GREEN
    wide_size = (1640, 980)
    tall_size = (1000, 1640)
    first_focus = "Next page"

    def __init__(self, desk: Desk, page_id: str | None = None) -> None:
        super().__init__(desk)
        self._pages = guide_pages()
        self.page = next((n for n, page in enumerate(self._pages) if page.id == page_id), 0)

    @property
    def pages(self) -> int:
        return len(self._pages)

    def build(self) -> None:
        self.title = self._pages[self.page].title
        super().build()

    def fill(self, body: Rect) -> None:
        page = self._pages[self.page]
        cells = body.trimmed(bottom=100).grid(*self.stage.pick((2, 2), (1, 4)), gap=30)
        for entry, cell in zip(page.entries, cells, strict=False):
            self._add_entry(entry, cell)
        self.add_pager(body.right - 220 if self.stage.tall else body.x, body)
        if page.replays_lesson:
            area = Rect(body.left, body.bottom - 80, 400, 88)
            self.add(Button(self.look, "Show me", area, self._replay_lesson, icon="icons/play"))

    def _add_entry(self, entry: Entry, cell: Rect) -> None:
        self.add(
            fitted(
                entry.picture,
                Rect(cell.left, cell.top + 14, 240, cell.height - 28),
                shadow=0.5,
                largest=1.8,
            )
        )
        words = cell.trimmed(left=266)
        style = self.look.heading(36, self.colour)
        self.add(
            Label(
                entry.heading,
                style,
                words.left,
                words.top + 34,
                width=words.width,
                align=Align.LEFT,
            )
        )
        text = Label.within(
            words.trimmed(top=72),
            entry.text.format(**self._controls()),
            self.look.hand(34),
            Align.LEFT,
        )
        text.y = words.top + 72 + text.block.height / 2
        self.add(text)

    def _controls(self) -> dict[str, str]:
        bindings = self.desk.input.bindings
        return {
            "keys": " ".join(map(bindings.key_name, QUADRANTS)),
            "buttons": " ".join(map(bindings.button_name, QUADRANTS)),
            "pause_key": bindings.key_name(Action.PAUSE),
            "pause_button": bindings.button_name(Action.PAUSE),
        }

    def _replay_lesson(self) -> None:
        self.nav.go(routes.Play(replace(self.core.level_mode(1), tutorial=True)))
