"""The player's own packs, as decks in rubber bands."""

from functools import partial
from pathlib import Path

from tasksorter.app.imports import EXAMPLE_PACK
from tasksorter.content.own import usual_levels
from tasksorter.engine.geometry import Rect
from tasksorter.engine.input.events import Dropped, Input
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.errors import GameError
from tasksorter.plurals import counted
from tasksorter.rules.packs import Pack
from tasksorter.ui import palette, routes
from tasksorter.ui.context import Context
from tasksorter.ui.dialog import Dialog
from tasksorter.ui.paged import Paged
from tasksorter.ui.props.characters import Companions
from tasksorter.ui.props.papers import with_icon
from tasksorter.ui.props.sample_table import sample_table
from tasksorter.ui.widgets.buttons import Button, Disc
from tasksorter.ui.widgets.widget import Widget
from tasksorter.views.my_list.files import shortened
from tasksorter.views.my_list.headed import HeadedView
from tasksorter.views.my_list.own_routes import OwnPack
from tasksorter.views.my_list.pack_levels import PackLevelsSheet

_A_PAGE = 4
_TILTS = (-2, 1.5, 2, -1)
_DECK = Rect.around(0, 0, 424, 260)
_UNTIMED, _TIMED = 1, 2
_SAMPLE = (
    ("Text", "Tray", "Why"),
    ("Trip form due by noon", "Do Now", "No form, no trip."),
    ("Save up for June's trip", "Do Later", "There are months to go."),
    ("Doodle on the form", "Drop", "Nothing comes of it."),
)


class OwnPacksView(Paged, HeadedView):
    way_back = routes.Map()

    def __init__(self, context: Context, route: routes.OwnPacks) -> None:
        super().__init__(context)
        self._library = context.core.library
        self._library.refresh()
        ids = list(self._library.packs)
        wanted = route.pack if isinstance(route, OwnPack) and route.pack in ids else None
        self.page = ids.index(wanted) // _A_PAGE if wanted else 0
        self.first_focus = f"{wanted or ids[0]}: play" if ids else "Add a pack"

    def build(self) -> None:
        pick = self.stage.pick
        self.add_heading("YOUR PACKS", "own-packs")
        self._add_space("Add a pack", "icons/plus", *pick((330, 360), (790, 1560)), ())
        self.add(Node(*pick((330, 950), (250, 1660)), size=pick(1, 0.85))).add(
            Companions(self.motion, self.core.profile.gear, [])
        )
        packs = self.paginate(list(self._library.packs.values()), _A_PAGE)
        area = pick(Rect(680, 70, 1160, 880), Rect(50, 210, 980, 1060))
        cells = area.grid(2, 2)
        for pack, cell, angle in zip(packs, cells, _TILTS, strict=False):
            self._add_deck(pack, cell, angle)
        spare = cells[len(packs) :]
        if spare and EXAMPLE_PACK.stem not in self._library.packs:
            cell = spare.pop(0)
            self._add_space(
                "Try the example", "list/file-table", cell.x, cell.y - 50, (EXAMPLE_PACK,)
            )
        if len(spare) >= 2:
            spare, below = spare[:-2], spare[-1]
            self.add(
                sample_table(
                    self.look, Rect.around(area.x, below.y - 20, area.width - 90, 380), _SAMPLE
                )
            )
        for cell in spare:
            self.add(Picture("list/space", cell.x, cell.y - 50)).alpha = 0.35
        self.add_pager(area.x, area.bottom + 40)

    def handle(self, event: Input) -> bool:
        if isinstance(event, Dropped):
            self.nav.go(routes.Bring(event.paths, routes.OwnPacks()))
            return True
        return super().handle(event)

    def _add_space(self, text: str, icon: str, x: float, y: float, paths: tuple[Path, ...]) -> None:
        bring = partial(self.nav.go, routes.Bring(paths, routes.OwnPacks()))
        space = self.add(Widget(text, Rect.around(x, y, _DECK.width, _DECK.height), bring))
        space.face.add(Picture("list/space"))
        space.face.add(Picture("props/disc", 0, -36, size=1.3, shadow=0.6))
        space.face.add(Picture(icon, 0, -36, size=1.1))
        space.face.add(Label(text, self.look.loud(38), 0, 74, width=370))

    def _add_deck(self, pack: Pack, cell: Rect, angle: float) -> None:
        look, deck = self.look, self.add(Node(cell.x, cell.y - 50, angle=angle))
        deck.add(Picture("list/deck", shadow=1))
        words = _DECK.trimmed(64, 58, 20, 58)
        deck.add(Label.within(words, shortened(pack.title, 80), look.hand(52))).may_clip = True
        count = Rect(words.left, _DECK.top + 12, 260, 36)
        deck.add(
            Label.line(
                count, counted(len(pack.cards), "card").upper(), look.label(26, palette.DARK_BLUE)
            )
        )
        records = self.core.profile.levels.get(pack.id, {}).values()
        if best := max((record.score for record in records), default=0):
            deck.add(
                with_icon(look, "icons/trophy", f"{best:,}", Rect(words.left, 80, 300, 40), 28)
            )
        remove = partial(self._ask_to_remove, pack)
        deck.add(
            Disc(
                f"{pack.id}: remove",
                f"{pack.id}: remove",
                "icons/bin",
                _DECK.right - 22,
                _DECK.top + 10,
                remove,
                size=0.78,
            )
        )
        row = Rect.around(cell.x, cell.y + 152, 450, 84)
        if pack.levels != usual_levels(len(pack.cards), pack.levels[0].place):
            choose, key = partial(self._choose_level, pack), f"{pack.id}: play"
            self.add(Button(look, key, "Levels", row, choose, tint=palette.YELLOW))
            return
        timed, untimed = row.grid(2, 1, 14)
        for text, icon, area, level, tint, key in (
            ("1:00", "icons/clock", timed, _TIMED, palette.YELLOW, "play"),
            ("No clock", "icons/snail", untimed, _UNTIMED, None, "untimed"),
        ):
            play = partial(self._play, pack, level)
            self.add(Button(look, f"{pack.id}: {key}", text, area, play, icon=icon, tint=tint))

    def _choose_level(self, pack: Pack) -> None:
        self.nav.open(PackLevelsSheet(self.context, pack))

    def _play(self, pack: Pack, level: int) -> None:
        self.nav.go(routes.Play(self.core.level_mode(level, pack.id)))

    def _ask_to_remove(self, pack: Pack) -> None:
        text = f"{shortened(pack.title, 60)} will leave the game. Your own file is not touched."
        remove = partial(self._remove, pack)
        self.nav.open(
            Dialog(
                self.context,
                "Remove the pack?",
                text,
                "Remove",
                remove,
                dangerous=True,
                may_clip=True,
                picture="list/deck",
            )
        )

    def _remove(self, pack: Pack) -> None:
        try:
            self._library.remove_pack(pack.id)
        except GameError as error:
            self.feedback.toast(f"Not removed: {error}.")
            self._library.refresh()
        self.feedback.play("delete")
        self.refresh()
