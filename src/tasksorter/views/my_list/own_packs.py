"""The packs that the player has imported, each drawn as a deck of cards."""

from functools import partial
from pathlib import Path

from tasksorter.content.examples import EXAMPLE_PACK, in_language
from tasksorter.content.own_packs import usual_levels
from tasksorter.engine.geometry import Point, Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.language import message, number, tr, tr_n
from tasksorter.rules.packs import Pack
from tasksorter.ui import palette, routes
from tasksorter.ui.context import Context
from tasksorter.ui.layout import Part, button, column, icon_text, row, space, text
from tasksorter.ui.look import Look
from tasksorter.ui.props.characters import Companions
from tasksorter.ui.props.sample_table import sample_table
from tasksorter.ui.props.spot import Spot
from tasksorter.ui.shelf import A_PAGE, ShelfView
from tasksorter.ui.widgets.widget import Widget
from tasksorter.ui.wording import shortened
from tasksorter.views.my_list.local_routes import OwnPack
from tasksorter.views.my_list.pack_levels_sheet import PackLevelsSheet
from tasksorter.views.titled_view import TitledView

_TILTS = (-2, 1.5, 2, -1)
_DECK = Rect.around(0, 0, 424, 260)
_UNTIMED, _TIMED = 1, 2  # the numbers of the usual levels


def sample_pack(look: Look, area: Rect) -> Node:
    table = (
        (tr("Text"), tr("Tray"), tr("Why")),
        (tr("Trip form due by noon"), tr("Do Now"), tr("No form, no trip.")),
        (tr("Save up for June's trip"), tr("Do Later"), tr("There are months to go.")),
        (tr("Doodle on the form"), tr("Drop"), tr("Nothing comes of it.")),
    )
    return sample_table(look, area, table)


class OwnPacksView(ShelfView[Pack], TitledView):
    way_back = routes.Map()
    here = routes.OwnPacks()
    removal = (
        message("Remove the pack?"),
        message("{name} will leave the game. Your own file is not touched."),
        "list/deck",
    )

    def __init__(self, context: Context, route: routes.OwnPacks) -> None:
        wanted = route.pack if isinstance(route, OwnPack) else None
        super().__init__(context, wanted, context.core.library.pack_shelf.remove)

    def items(self) -> list[Pack]:
        return list(self.core.library.packs.values())

    def build(self) -> None:
        pick = self.stage.pick
        self.add_title(tr("YOUR PACKS"), "bring")
        area = pick(Rect(680, 90, 1160, 880), Rect(50, 230, 980, 1060))
        free = [(cell.x, cell.y - 50) for cell in area.grid(2, 2)]
        add_at: Point = pick((330, 360), (790, 1560))
        hero = pick(Spot(330, 950), Spot(250, 1660, 0.85))
        if not self.items():
            add_at, hero = free.pop(0), pick(Spot(350, 900, 1.5), Spot(540, 1680, 0.95))
        self._add_slot("add", tr("Add a pack"), "icons/plus", add_at)
        self.add(hero.put(Companions(self, self.core.profile.gear, [])))
        for pack, angle in zip(self.paginate(self.items(), A_PAGE), _TILTS, strict=False):
            deck = self._add_deck(pack, Node(*free.pop(0), angle=angle))
            self.lay_out(self._play_buttons(pack), Rect.around(deck.x, deck.y + 202, 450, 84))
        example = in_language(EXAMPLE_PACK)
        if free and example.stem not in self.core.library.packs:
            caption = tr("Try the example")
            self._add_slot("example", caption, "list/file-table", free.pop(0), example)
        if len(free) >= 2 and self.pages == 1:
            y = free[-1][1] + (110 if self.items() else 30)
            self.add(sample_pack(self.look, Rect.around(area.x, y, area.width - 50, 370)))
            del free[-2:]
        for centre in free:
            self.add(Picture("list/space", *centre)).alpha = 0.35
        self.lay_out(self.pager(), Rect.around(area.x, area.bottom + 30, 378, 80))

    def _add_slot(self, key: str, caption: str, icon: str, centre: Point, *paths: Path) -> None:
        area = Rect.around(*centre, _DECK.width, _DECK.height)
        face = self.add(Widget(key, area, partial(self.bring, *paths))).face
        face.add(Picture("list/space"))
        face.add(Picture("props/disc", 0, -36, size=1.3, shadow=0.6))
        face.add(Picture(icon, 0, -36, size=1.1))
        face.add(Label(caption, self.look.loud(38), 0, 74, width=370))

    def _add_deck(self, pack: Pack, deck: Node) -> Node:
        look, records = self.look, self.core.profile.levels.get(pack.id, {}).values()
        best = max((record.score for record in records), default=0)
        size = tr_n("{count} CARD", "{count} CARDS", len(pack.cards))
        title = text(shortened(pack.title, 80), look.hand(52), Align.CENTRE, may_clip=True)
        deck.add(Picture("list/deck", shadow=1))
        column(
            text(size, look.label(26, palette.DARK_BLUE), lines=1).sized(height=36),
            title.sized(height=144),
            icon_text(look, "icons/trophy", number(best), 28, 40) if best else space(40),
            gap=8,
        ).draw(_DECK.trimmed(64, 12, 20, 12), deck)
        self.remove_button(pack).draw(Rect.around(_DECK.right - 22, _DECK.top + 10, 80, 80), deck)
        return self.add(deck)

    def _play_buttons(self, pack: Pack) -> Part:
        look, key, yellow = self.look, f"play/{pack.id}", palette.YELLOW
        if pack.levels != usual_levels(len(pack.cards), pack.levels[0].place):
            choose, name = (
                partial(self._choose_level, pack),
                tr("Levels of {name}", name=pack.title),
            )
            return button(look, key, tr("Levels"), choose, name=name, tint=yellow)
        name, slowly = (
            tr("Play {name}", name=pack.title),
            tr("Play {name} with no clock", name=pack.title),
        )
        timed, untimed = partial(self._play, pack, _TIMED), partial(self._play, pack, _UNTIMED)
        return row(
            button(look, key, "1:00", timed, name=name, icon="icons/clock", tint=yellow),
            button(
                look, f"untimed/{pack.id}", tr("No clock"), untimed, name=slowly, icon="icons/snail"
            ),
            gap=14,
        )

    def _choose_level(self, pack: Pack) -> None:
        self.nav.open(PackLevelsSheet(self.context, pack))

    def _play(self, pack: Pack, level: int) -> None:
        self.nav.go(routes.Play(self.core.level_mode(level, pack.id)))
