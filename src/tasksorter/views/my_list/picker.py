"""The file picker: an open folder, the usual places, and the examples that come with the game."""

import os
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from tasksorter.app.background import in_background
from tasksorter.app.browsing import Item, Listing, list_folder, usual_folders
from tasksorter.app.imports import EXAMPLE_LIST, EXAMPLE_PACK, EXAMPLE_SCHEDULE
from tasksorter.engine.geometry import Rect
from tasksorter.engine.input.events import Action, Dropped, Edit, Input, Pressed, Typed
from tasksorter.engine.labels import Label
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.ui import palette, routes
from tasksorter.ui.context import Context
from tasksorter.ui.paged import Paged
from tasksorter.ui.props.papers import fitted, paper, tape
from tasksorter.ui.widgets.buttons import Button, Chip, Disc
from tasksorter.ui.widgets.widget import Widget
from tasksorter.views.my_list.files import file_picture, shortened
from tasksorter.views.my_list.headed import HeadedView
from tasksorter.views.my_list.own_routes import Browse, Picked

_EXAMPLES = (
    ("A list", EXAMPLE_LIST, "home/peek-list"),
    ("A card pack", EXAMPLE_PACK, "list/deck"),
    ("A schedule", EXAMPLE_SCHEDULE, "home/peek-relay"),
)


class PickerView(Paged, HeadedView):
    """A typed letter turns to the first name that starts with it, and a pasted path is opened."""

    def __init__(self, context: Context, route: routes.Bring) -> None:
        super().__init__(context)
        self.way_back, self._usual = route.then, usual_folders()
        self._every_file = False
        self._listing: Listing | None = None
        given = route.folder if isinstance(route, Browse) else None
        self.folder = given or next(iter(self._usual.values()))
        self.work: Future[Listing] | None = None
        self._look_in(self.folder)

    def build(self) -> None:
        pick = self.stage.pick
        self.add_heading("IMPORT", "bring")
        self._add_folder(pick(Rect(520, 130, 1340, 900), Rect(50, 270, 980, 1100)))
        self._add_examples(pick(Rect(70, 230, 410, 790), Rect(60, 1400, 960, 340)))

    def update(self, seconds: float) -> None:
        if self.work and self.work.done():
            self._listing, self.work, self.page = self.work.result(), None, 0
            self.refresh()
            self.focus.move_to(self.focus.find("Item 1") or self.focus.find("Up"), quietly=True)
        super().update(seconds)

    def handle(self, event: Input) -> bool:
        if isinstance(event, Dropped):
            self.nav.go(Picked(event.paths, self.way_back, self.folder))
        elif isinstance(event, Typed):
            self._turn_to(event.text.casefold())
        elif event is Edit.PASTE:
            text = self.display.window.read_clipboard().strip().strip('"')
            path = Path(os.path.expanduser(text))  # noqa: PTH111  (Path's version can raise)
            if text and os.path.lexists(path):
                self._choose(Item(path.name, path.absolute(), os.path.isdir(path)))  # noqa: PTH112
        elif isinstance(event, Pressed) and Action.ERASE in event:
            self._look_in(self.folder.parent)
        else:
            return super().handle(event)
        return True

    @property
    def _items(self) -> tuple[Item, ...]:
        return self._listing.items if self._listing else ()

    @property
    def _grid(self) -> tuple[int, int]:
        return self.stage.pick((3, 6), (2, 8))

    def _add_folder(self, area: Rect) -> None:
        look = self.look
        tabs = Rect(area.left + 30, area.top - 66, min(area.width - 60, 250 * len(self._usual)), 84)
        for (name, path), cell in zip(
            self._usual.items(), tabs.grid(len(self._usual), 1, 8), strict=True
        ):
            tint = palette.YELLOW if path == self.folder else palette.MANILA
            self.add(Button(look, name, name, cell, partial(self._look_in, path), tint=tint))
        self.add(paper("folder", area, shadow=1.3))
        inside = area.trimmed(56, 30, 40, 28)
        up = partial(self._look_in, self.folder.parent)
        self.add(Disc("Up", "Up", "icons/up", inside.left + 40, inside.top + 44, up, size=0.85))
        strip = Rect(inside.left + 100, inside.top + 8, inside.width - 100, 72)
        where = shortened(str(self.folder), int(strip.width / 15.5))
        self.add(tape(look, where, strip, angle=-0.4, text_size=28, may_clip=True))
        self._add_items(inside.trimmed(top=104, bottom=104))
        y = inside.bottom - 44
        every = Rect(inside.left, y - 36, 230, 72)
        self.add(
            Chip(look, "All files", "All files", every, self._show_all, chosen=self._every_file)
        )
        self.add_pager(inside.right - 210, y)

    def _add_items(self, area: Rect) -> None:
        cells = area.grid(*self._grid, 12)
        items = self.paginate(self._items, len(cells))
        for number, (item, cell) in enumerate(zip(items, cells, strict=False), 1):
            tile = self.add(Widget(f"Item {number}", cell, partial(self._choose, item)))
            tile.angle, tile.sound = (0.5, -0.4, 0.2, -0.6, 0.1)[number % 5], None
            tile.face.add(paper("kraft" if item.is_folder else "index", tile.box, shadow=0.35))
            icon = "icons/folder" if item.is_folder else file_picture(item.path.suffix)
            tile.face.add(Picture(icon, tile.box.left + 52, 0, size=0.9))
            words, name = tile.box.trimmed(94, 14, 18, 14), shortened(item.name, 40)
            tile.face.add(Label.within(words, name, self.look.hand(30), Align.LEFT)).may_clip = True
        if self._listing and not items:
            self.add(Picture("list/glass", area.x, area.y - 80, shadow=0.8))
            text = self._listing.refusal or "No lists, packs or schedules here."
            self.add(Label(text, self.look.hand(42), area.x, area.y + 100, width=800, lines=2))

    def _add_examples(self, area: Rect) -> None:
        heading = Rect.around(area.x, area.top + 24, 280, 64)
        self.add(tape(self.look, "EXAMPLES", heading, angle=1.5, text_size=30))
        cells = area.trimmed(top=80).grid(*self.stage.pick((1, 3), (3, 1)), 22)
        for (name, path, picture), cell, tint, angle in zip(
            _EXAMPLES, cells, palette.NOTE_COLOURS, (-2, 1.5, -1), strict=True
        ):
            choose = partial(self._choose, Item(name, path, is_folder=False))
            note = self.add(Widget(name, cell, choose, angle=angle))
            note.face.add(paper("note", note.box, tint=tint))
            note.face.add(
                Picture("props/pin-red", note.box.left + 34, note.box.top + 14, shadow=0.5)
            )
            note.face.add(fitted(picture, note.box.trimmed(50, 30, 50, 66), shadow=0.4))
            words = note.box.trimmed(24, cell.height - 66, 44, 16)
            note.face.add(Label.within(words, name, self.look.hand(36)))

    def _look_in(self, folder: Path) -> None:
        if not self.arriving:
            self.feedback.play("page")
        self.folder = folder
        self.work = in_background(partial(list_folder, folder, self._every_file))

    def _show_all(self) -> None:
        self._every_file = not self._every_file
        self._look_in(self.folder)

    def _choose(self, item: Item) -> None:
        if item.is_folder:
            self._look_in(item.path)
        else:
            self.nav.go(Picked((item.path,), self.way_back, self.folder))

    def _turn_to(self, letter: str) -> None:
        names = (item.name.casefold() for item in self._items)
        index = next((n for n, name in enumerate(names) if name.startswith(letter)), None)
        if index is not None:
            columns, rows = self._grid
            self.page, place = divmod(index, columns * rows)
            self.refresh()
            self.focus.move_to(self.focus.find(f"Item {place + 1}"))
