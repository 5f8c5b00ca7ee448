"""The file picker: a folder's files, tabs for the usual folders, and the example files."""

import os
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from tasksorter.app.browsing import Item, Listing, list_folder, usual_folders
from tasksorter.app.worker import in_background
from tasksorter.content.examples import EXAMPLE_LIST, EXAMPLE_PACK, EXAMPLE_SCHEDULE, in_language
from tasksorter.engine.geometry import Rect
from tasksorter.engine.input.events import (
    Action,
    Dropped,
    Edit,
    Input,
    Typed,
    means,
)
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.language import message, tr
from tasksorter.ui import palette, routes
from tasksorter.ui.context import Context
from tasksorter.ui.layout import (
    Part,
    button,
    cell,
    column,
    control,
    decorated,
    disc,
    grid,
    on_paper,
    picture,
    row,
    space,
    text,
    tile,
)
from tasksorter.ui.paged import Paged
from tasksorter.ui.props.papers import paper, tape
from tasksorter.ui.widgets.buttons import Chip
from tasksorter.ui.wording import shortened
from tasksorter.views.my_list.file_icons import file_icon
from tasksorter.views.my_list.local_routes import Browse, Picked
from tasksorter.views.titled_view import TitledView

_EXAMPLES = (
    (message("A list"), EXAMPLE_LIST, "home/peek-list", -2),
    (message("A card pack"), EXAMPLE_PACK, "list/deck", 1.5),
    (message("A schedule"), EXAMPLE_SCHEDULE, "home/peek-relay", -1),
)
_TILTS = (0.5, -0.4, 0.2, -0.6, 0.1)


class PickerView(Paged, TitledView):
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
        self.add_title(tr("IMPORT"), "bring")
        self._add_folder(pick(Rect(520, 130, 1340, 900), Rect(50, 270, 980, 1100)))
        self._add_examples(pick(Rect(70, 230, 410, 790), Rect(60, 1400, 960, 340)))

    def update(self, seconds: float) -> None:
        if self.work and self.work.done():
            self._listing, self.work, self.page = self.work.result(), None, 0
            self.refresh()
            self.focus.move_to(self.focus.find("item/1") or self.focus.find("up"), quietly=True)
        super().update(seconds)

    def handle(self, event: Input) -> bool:
        if isinstance(event, Dropped):
            self.nav.go(Picked(event.paths, self.way_back, self.folder))
        elif isinstance(event, Typed):
            self._turn_to(event.text.casefold())
        elif event is Edit.PASTE:
            pasted = self.display.window.read_clipboard().strip().strip('"')
            path = Path(os.path.expanduser(pasted))  # noqa: PTH111  (Path's version can raise)
            if pasted and os.path.lexists(path):
                self._choose(Item(path.name, path.absolute(), os.path.isdir(path)))  # noqa: PTH112
        elif means(event, Action.ERASE):
            self._look_in(self.folder.parent)
        else:
            return super().handle(event)
        return True

    @property
    def _a_page(self) -> int:
        return self.stage.pick(3 * 5, 2 * 7)

    def _add_folder(self, area: Rect) -> None:
        look, tabs = self.look, []
        for name, path in self._usual.items():
            tint = palette.YELLOW if path == self.folder else palette.MANILA
            tabs.append(
                button(
                    look,
                    name.lower().replace(" ", "-"),
                    tr(name),
                    partial(self._look_in, path),
                    tint=tint,
                )
            )
        width = min(area.width - 60, 250 * len(tabs))
        self.lay_out(row(*tabs, gap=8), Rect(area.left + 30, area.top - 66, width, 84))
        self.add(paper("folder", area, shadow=1.3))
        up = disc("up", tr("Up"), "icons/up", partial(self._look_in, self.folder.parent))
        items = self._items()
        footer = row(control(self._all_files_chip, 72, 260), space(), self.pager())
        inside = column(row(up, cell(self._path_tape, 72)), items.growing(), footer)
        self.lay_out(inside, area.trimmed(56, 34, 40, 32))

    def _path_tape(self, area: Rect) -> Node:
        where = shortened(str(self.folder), int(area.width / 15.5))
        return tape(self.look, where, area, angle=-0.4, text_size=28, may_clip=True)

    def _all_files_chip(self, area: Rect) -> Chip:
        return Chip(
            self.look, "all", tr("All files"), area, self._show_all, chosen=self._every_file
        )

    def _items(self) -> Part:
        items = self.paginate(self._listing.items if self._listing else (), self._a_page)
        if self._listing and not items:
            words = self._listing.refusal or tr("No lists, packs or schedules here.")
            why = text(words, self.look.hand(42), Align.CENTRE)
            return column(picture("list/glass", 240, largest=1), why)
        tiles = [self._item(number, item).sized(height=0) for number, item in enumerate(items, 1)]
        return grid(tiles + [space()] * (self._a_page - len(tiles)), narrowest=380, gap=12)

    def _item(self, number: int, item: Item) -> Part:
        icon = "icons/folder" if item.is_folder else file_icon(item.path.suffix)
        name = text(shortened(item.name, 40), self.look.hand(34), may_clip=True)
        face = row(picture(icon, 80, 76, largest=1.1), name, gap=8)
        face = on_paper(face, "kraft" if item.is_folder else "index", palette.WHITE, 18, 14)
        choose = partial(self._choose, item)
        return tile(f"item/{number}", face, choose, angle=_TILTS[number % len(_TILTS)], sound=None)

    def _add_examples(self, area: Rect) -> None:
        heading = Rect.around(area.x, area.top + 24, 280, 64)
        self.add(tape(self.look, tr("EXAMPLES"), heading, angle=1.5, text_size=30))
        notes = []
        for (name, path, drawing, angle), tint in zip(_EXAMPLES, palette.NOTE_COLOURS, strict=True):
            caption = text(tr(name), self.look.hand(36), Align.CENTRE, lines=1).sized(height=48)
            face = column(picture(drawing, 120, largest=1).growing(), caption, gap=0)
            face = decorated(on_paper(face, "note", tint, 36, 22), _corner_pin)
            choose = partial(self._choose, Item(name, in_language(path), is_folder=False))
            notes.append(tile(f"example/{path.stem}", face, choose, angle=angle).growing())
        self.lay_out(row(*notes, gap=22, fold_below=600), area.trimmed(top=80))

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
        for index, item in enumerate(self._listing.items if self._listing else ()):
            if item.name.casefold().startswith(letter):
                self.page, on_page = divmod(index, self._a_page)
                self.refresh()
                self.focus.move_to(self.focus.find(f"item/{on_page + 1}"))
                return


def _corner_pin(note: Rect) -> Picture:
    return Picture("props/pin-red", note.left + 34, note.top + 14, shadow=0.5)
