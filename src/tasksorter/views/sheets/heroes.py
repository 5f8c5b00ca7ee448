"""The choice of hero, and the hero's name."""

from collections.abc import Callable
from functools import partial

from tasksorter.content.heroes import hero_names
from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.pictures import Picture
from tasksorter.language import message, tr, tr_content
from tasksorter.rules import tuning
from tasksorter.rules.facts import HeroChosen, Named
from tasksorter.ui import palette, routes
from tasksorter.ui.context import Context
from tasksorter.ui.layout import Part, button, cell, column, grid, row
from tasksorter.ui.props.characters import HERO_BOX, Hero, hero_of
from tasksorter.ui.props.papers import paper
from tasksorter.ui.props.spot import Spot
from tasksorter.ui.props.standing import name_sticker
from tasksorter.ui.screen import Screen
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.text_entry import TextEntry
from tasksorter.ui.widgets.widget import Role, Widget

_TILE_HEIGHT = 290


class HeroSheet(Sheet):
    """Each hero is shown in the player's gear. `under` is rebuilt to follow the choice."""

    title = message("Choose your hero")
    width = 1300

    def __init__(self, context: Context, under: Screen) -> None:
        super().__init__(context)
        self._under = under
        self._heroes: dict[str, Hero] = {}
        self.first_focus = f"hero/{hero_of(self.core.profile)}"

    def body(self) -> Part:
        height = self.stage.pick(1, 1.35) * _TILE_HEIGHT
        tiles = [cell(partial(self._tile, who), height) for who in hero_names()]
        name = cell(lambda area: name_tag(self, Spot(*area.centre, angle=-5), rename), 150, 300)
        done = button(self.look, "done", tr("Done"), self.close, tint=palette.YELLOW, angle=-1)
        go = partial(self.nav.go, routes.Players())
        add = button(self.look, "players", tr("Add a player"), go, icon="icons/plus", angle=1)
        return column(grid(tiles, narrowest=340), row(name, add, done.sized(260), gap=30))

    def on_close(self) -> None:
        self._under.refresh()

    def _tile(self, who: str, area: Rect) -> Widget:
        profile = self.core.profile
        chosen = who == hero_of(profile)
        tile = Widget(f"hero/{who}", area, partial(self._choose, who))
        tile.role, tile.sound, tile.said = Role.CHOICE, "equip", tr("WORN") if chosen else ""
        box, face = tile.box, tile.face
        face.add(paper("chip", box, tint=palette.NOTE_GREEN if chosen else palette.NOTE_BLUE))
        size = round(min((box.height - 64) / HERO_BOX.height, box.width / HERO_BOX.width), 2)
        hero = Hero(self, profile.gear, -10, box.bottom - 62, size, ("cheer",), who=who)
        self._heroes[who] = face.add(hero)
        name, style = tr_content(hero_names()[who]), self.look.heading(30)
        face.add(Label(name, style, 0, box.bottom - 35, width=box.width - 40, height=36))
        if chosen:
            face.add(Picture("icons/tick", box.right - 34, box.top + 32))
        return tile

    def _choose(self, who: str) -> None:
        self.core.commit(HeroChosen(who))
        self.refresh()
        self._heroes[who].act("cheer", 0.9)
        self._heroes[who].jump(30)


def name_tag(screen: Screen, spot: Spot, on_press: Callable[[Screen], object]) -> Widget:
    """The name sticker, with a pencil to show that it can be pressed."""
    area, press = Rect.around(spot.x, spot.y, 232, 150), partial(on_press, screen)
    tag = Widget("name", area, press, angle=spot.angle, size=spot.size, name=tr("Name"))
    tag.said = screen.core.profile.name
    tag.face.add(name_sticker(screen.look, tag.said))
    tag.face.add(Picture("icons/pencil", 116, 56, shadow=0.4))
    return tag


def player_tag(screen: Screen, spot: Spot, name: str) -> Widget:
    """The sticker on a shared computer. It says who is playing, and leads to the others."""
    area, press = Rect.around(spot.x, spot.y, 232, 150), partial(screen.nav.go, routes.Players())
    tag = Widget("players", area, press, angle=spot.angle, size=spot.size, name=tr("Change player"))
    tag.said = name
    tag.face.add(name_sticker(screen.look, name))
    tag.face.add(Picture("props/disc", 118, 68, size=0.7, shadow=0.4))
    tag.face.add(Picture("icons/swap", 118, 68, size=0.66))
    return tag


def rename(screen: Screen) -> None:
    def done(name: str) -> None:
        screen.core.commit(Named(name))
        screen.refresh()

    title, name = tr("Your hero's name"), screen.core.profile.name
    screen.nav.open(TextEntry(screen.context, title, name, tuning.HERO_NAME_LENGTH, done))


def choose_hero(screen: Screen) -> None:
    screen.nav.open(HeroSheet(screen.context, screen))


def hero_button(screen: Screen, x: float, y: float) -> Widget:
    """Two other heroes, peeping out of a photograph. It opens the choice."""
    choose = partial(choose_hero, screen)
    tag = Widget("heroes", Rect.around(x, y, 200, 150), choose, angle=4, name=tr("Heroes"))
    tag.face.add(paper("note", tag.box, tint=palette.NOTE_BLUE))
    others = [who for who in hero_names() if who != hero_of(screen.core.profile)]
    for who, across, angle in zip(others, (-42, 42), (-8, 8), strict=False):
        for part in ("head", "face-idle"):
            tag.face.add(Picture(f"hero-{who}/{part}", across, 18, angle=angle, size=0.36))
    tag.face.add(Label(tr("Heroes"), screen.look.heading(26), -6, 46, width=160, height=32))
    return tag
