"""The Guide Book: a contents page, and then each chapter's pages."""

from dataclasses import replace
from functools import partial

from tasksorter.content.guide import Chapter, Entry, Page, Scene, guide_chapters
from tasksorter.engine.typesetting import Align
from tasksorter.language import tr, tr_content
from tasksorter.ui import palette, routes
from tasksorter.ui.context import Context
from tasksorter.ui.layout import (
    Part,
    button,
    cell,
    column,
    grid,
    on_paper,
    padded,
    picture,
    row,
    space,
    steady,
    text,
    tile,
)
from tasksorter.ui.paged import Paged
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.view import View
from tasksorter.ui.widgets.buttons import Disc
from tasksorter.views.sheets.guide.scenes import draw_scene
from tasksorter.views.sheets.guide.wording import guide_text

_TALLEST_CAPTION = 260
# A chapter's ink, and the paper behind its pictures.
_COLOURS = {
    "blue": (palette.DARK_BLUE, palette.NOTE_BLUE),
    "red": (palette.DARK_RED, palette.NOTE_PINK),
    "green": (palette.DARK_GREEN, palette.NOTE_GREEN),
    "brown": (palette.DARK_BROWN, palette.MANILA),
}


class GuideSheet(Paged, Sheet):
    """Page 0 is the contents. The sheet is as tall as the stage allows, on every page."""

    width = 1760

    def __init__(self, context: Context, page_id: str | None = None) -> None:
        super().__init__(context)
        self._pages = [(chapter, page) for chapter in guide_chapters() for page in chapter.pages]
        self._numbers = {page.id: n for n, (_, page) in enumerate(self._pages, 1)}
        self.pages = len(self._pages) + 1
        self.page = self._numbers[page_id] if page_id else 0
        self.first_focus = "page/next" if page_id else None

    def heading(self) -> str:
        return tr_content(self._pages[self.page - 1][1].title) if self.page else tr("Guide Book")

    def body(self) -> Part:
        if self.page:
            chapter, page = self._pages[self.page - 1]
            self.colour, self._backing = _COLOURS[chapter.colour]
            shown, lesson = self._page(page), page.replays_lesson
        else:
            self.colour, lesson = palette.DARK_GREEN, False
            tiles = [self._chapter(chapter) for chapter in guide_chapters()]
            shown = grid(tiles, narrowest=380)
        look, contents = self.look, partial(self._open, 0, "")
        foot = row(
            button(look, "contents", tr("Contents"), contents, sound=None)
            if self.page
            else space(),
            self.pager(),
            button(look, "lesson", tr("Show me"), self._replay_lesson) if lesson else space(),
            gap=self.stage.pick(260, 20),
        )
        filled = column(shown.sized(height=0).growing(), foot.sized(height=88))
        return filled.sized(height=self.stage.design.height)

    def _chapter(self, chapter: Chapter) -> Part:
        ink, backing = _COLOURS[chapter.colour]
        first = chapter.pages[0].id
        words = column(
            text(tr_content(chapter.title), self.look.heading(34, ink), lines=2),
            text(tr("Page {n}", n=self._numbers[first] + 1), self.look.label(24), lines=1),
            gap=4,
        )
        face = row(picture(chapter.picture, 0, 130, largest=2), words, gap=14)
        press = partial(self._open, self._numbers[first], "page/next")
        return tile(f"chapter/{first}", on_paper(face, "chip", backing, 18, 22), press, sound=None)

    def _open(self, page: int, focus: str) -> None:
        """The contents open with the focus on the chapter that was being read."""
        key = focus or f"chapter/{self._pages[self.page - 1][0].pages[0].id}"
        self.turn_page(page - self.page)
        self.focus.move_to(self.focus.find(key), quietly=True)

    def _page(self, page: Page) -> Part:
        pick, entries = self.stage.pick, page.entries
        if page.layout == "feature":
            size = 42 if len(entries) > 3 else 46
            notes = column(*(self._note(entry, size).growing() for entry in entries), gap=16)
            big = self._panel(page.scene).sized(height=640)
            return pick(
                row(big, notes.weighted(1.15), gap=44),
                column(big.growing(), notes.growing(), gap=30),
            )
        if page.layout == "strip" and (pick(True, False) or len(entries) % 2 == 0):
            captions = [padded(self._words(entry, Align.CENTRE), 12) for entry in entries]
            frames = [
                column(self._panel(entry.scene).growing(), _at_top(caption, captions), gap=14)
                for entry, caption in zip(entries, captions, strict=True)
            ]
            return pick(row(*frames, gap=26), grid(frames, narrowest=400, gap=26))
        lines = [row(self._panel(e.scene).weighted(1.9), self._words(e, size=36)) for e in entries]
        return grid(lines, narrowest=700, gap=26)

    def _note(self, entry: Entry, size: float) -> Part:
        words = self._words(entry, size=size)
        return row(bool(entry.scene) and self._scene(entry.scene, 100, 120), words)

    def _panel(self, scene: Scene) -> Part:
        return on_paper(self._scene(scene), "chip", self._backing, 16, 22)

    def _scene(self, scene: Scene, height: float = 0, width: float | None = None) -> Part:
        return cell(partial(draw_scene, self, scene), height, width)

    def _words(self, entry: Entry, align: Align = Align.LEFT, size: float = 40) -> Part:
        return column(
            text(
                tr_content(entry.heading),
                self.look.heading(max(36, size - 4), self.colour),
                align,
                lines=2,
            ),
            text(guide_text(self, entry.text), self.look.hand(size), align),
            gap=4,
        )

    def _replay_lesson(self) -> None:
        self.nav.go(routes.Play(replace(self.core.level_mode(1), tutorial=True)))


def _at_top(caption: Part, captions: list[Part]) -> Part:
    """As high as the longest caption, so that the pictures above them are the same size."""
    part = steady(column(caption, space().growing(), gap=0), captions)
    return replace(part, height_at=lambda width: min(_TALLEST_CAPTION, part.height_at(width)))


def add_guide_button(view: View, page_id: str | None = None) -> Disc:
    def open_guide() -> None:
        view.nav.open(GuideSheet(view.context, page_id))

    return view.corner_button("guide", "icons/question", open_guide, 1, name=tr("Guide"))
