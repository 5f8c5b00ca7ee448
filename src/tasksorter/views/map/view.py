"""The map: pinned discs on a red string, one trail for each pack."""

from dataclasses import dataclass
from functools import partial

from tasksorter.app.online.lobby import Phase
from tasksorter.engine.geometry import Point, Rect, lerp
from tasksorter.engine.input.events import Device, Input, Pointer
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.language import message, tr, tr_content
from tasksorter.rules.access import pack_open
from tasksorter.rules.packs import Level, Pack
from tasksorter.ui import routes
from tasksorter.ui.context import Context
from tasksorter.ui.door import Destination, Door
from tasksorter.ui.props.papers import PriceTag
from tasksorter.ui.props.spot import Spot
from tasksorter.ui.view import View
from tasksorter.ui.widgets.buttons import Chip, Ticket
from tasksorter.views.map.marker import Marker, TwistIcon, level_card
from tasksorter.views.map.scenery import scenery
from tasksorter.views.map.trail import stops_of
from tasksorter.views.map.walkers import Walkers
from tasksorter.views.sheets import trophies
from tasksorter.views.sheets.guide.sheet import add_guide_button


@dataclass(frozen=True)
class _Layout:
    trail: Rect
    drawing: Point
    tabs: Rect
    stars: Point
    card: Rect
    play: Rect
    boss: Spot


_WIDE = _Layout(
    trail=Rect(372, 310, 1348, 310),
    drawing=(961, 540),
    tabs=Rect.around(980, 100, 960, 80),
    stars=(1710, 116),
    card=Rect(420, 810, 860, 210),
    play=Rect.around(1580, 910, 470, 170),
    boss=Spot(222, 912, 0.92, -4),
)
_TALL = _Layout(
    trail=Rect(372, 450, 520, 740),
    drawing=(540, 885),
    tabs=Rect.around(540, 236, 940, 80),
    stars=(880, 112),
    card=Rect(100, 1372, 880, 210),
    play=Rect.around(540, 1680, 470, 150),
    boss=Spot(172, 1686, 0.66, -4),
)


class MapView(View):
    title = message("Map")

    def __init__(self, context: Context, route: routes.Map) -> None:
        super().__init__(context)
        catalogue = self.core.catalogue
        self._packs = [pack for pack in catalogue.packs.values() if not catalogue.is_own(pack.id)]
        wanted = (pack for pack in self._unlocked_packs() if pack.id == route.pack)
        self._open_pack(next(wanted, catalogue.main_pack), route.level)

    def _unlocked_packs(self) -> list[Pack]:
        return [pack for pack in self._packs if pack_open(pack, self.core.profile)]

    def _open_pack(self, pack: Pack, level: int | None = None) -> None:
        self._pack, self._stops = pack, stops_of(pack, self.core)
        reachable = [index for index, stop in enumerate(self._stops) if stop.is_open]
        self.chosen = level - 1 if level and level - 1 in reachable else reachable[-1]
        self.first_focus = self._stops[self.chosen].key
        self._walkers: Walkers | None = None

    def leads_to(self) -> list[routes.Route]:
        return [routes.Play(self._stops[self.chosen].mode)]

    def build(self) -> None:
        self._layout = layout = self.stage.pick(_WIDE, _TALL)
        path = [self._position(stop.level) for stop in self._stops]
        drawing = f"map/{self._pack.id}-{self.stage.pick('wide', 'tall')}"
        self.add(scenery(drawing, layout.drawing, path))
        for index, (stop, at) in enumerate(zip(self._stops, path, strict=True)):
            marker = self.add(Marker(self.look, stop, at, partial(self._press, index)))
            marker.on_focus = partial(self._look_at, index)
            marker.on_refusal = partial(self._refuse, stop.needs)
        # The hero walks from the stop before to a level that has not been passed.
        fresh = self._stops[self.chosen].record is None
        along = self._walkers.along if self._walkers else max(0, self.chosen - fresh)
        self._walkers = self.add(Walkers(self, path, along, self.chosen))
        self._add_tabs(layout.tabs)
        stars = f"{self.core.profile.stars(self._pack.id)}/{3 * len(self._pack.levels)}"
        self.add(PriceTag(self.look, "icons/star", stars, *layout.stars, angle=-3))
        self._card = self.add(Node())
        self._describe()
        self.add(Ticket(self.look, "play", tr("PLAY"), layout.play, self._enter))
        self._add_boss_door(layout.boss)
        self.back_button()
        add_guide_button(self)
        self.corner_button(
            "leaderboard", trophies.ICON, self._open_board, 2, name=tr("Leaderboard")
        )

    def handle(self, event: Input) -> bool:
        focused = self.focus.current
        pointed_away = (
            isinstance(event, Pointer) and focused and not focused.contains(event.x, event.y)
        )
        if pointed_away and isinstance(focused, TwistIcon):
            self.focus.move_to(self.focus.find("play"), quietly=True)
        used = super().handle(event)
        for icon in self._card.walk():
            if isinstance(icon, TwistIcon):
                icon.tip.visible = icon is self.focus.current
        return used

    def follow_progress(self) -> None:
        still_open = self._pack in self._unlocked_packs()
        self._open_pack(
            self._pack if still_open else self.core.catalogue.main_pack, self.chosen + 1
        )
        self.focus.move_to(None)

    def turn_page(self, step: int) -> bool:
        packs = self._unlocked_packs()
        if len(packs) > 1:
            self.feedback.play("page")
            self._turn_to(packs[(packs.index(self._pack) + step) % len(packs)])
        return True

    def _turn_to(self, pack: Pack) -> None:
        if pack is not self._pack:
            self._open_pack(pack)
            self.focus.move_to(None)
            self.refresh()

    def _add_tabs(self, area: Rect) -> None:
        *cells, last = area.grid(len(self._packs) + 1, 1, 18)
        for pack, cell in zip(self._packs, cells, strict=True):
            key, title, turn = (
                f"pack/{pack.id}",
                tr_content(pack.title),
                partial(self._turn_to, pack),
            )
            tab = self.add(Chip(self.look, key, title, cell, turn, chosen=pack is self._pack))
            if pack.opens_after and pack not in self._unlocked_packs():
                tab.enabled, tab.on_refusal = False, partial(self._refuse, pack.opens_after.level)
                tab.face.add(Picture("icons/lock", tab.box.right - 14, tab.box.top + 12, size=0.7))
        own = partial(self.nav.go, routes.OwnPacks())
        self.add(Chip(self.look, "own-packs", tr("Your packs"), last, own, chosen=False))

    def _add_boss_door(self, spot: Spot) -> None:
        """Online duels are behind it, so connecting to a server also opens it."""
        if self.core.has_begun or self.core.online.lobby.state.phase is not Phase.NO_SERVER:
            bosses = Destination("boss", tr("Boss"), partial(self.nav.go, routes.Bosses()))
            self.add(Door(self, bosses, spot))

    def _position(self, level: Level) -> Point:
        trail = self._layout.trail
        along, across = (share / 100 for share in level.marker)
        x, y = (across, along) if self.stage.tall else (along, across)
        return lerp(trail.left, trail.right, x), lerp(trail.top, trail.bottom, y)

    def _refuse(self, level: int) -> None:
        self.feedback.toast(tr("Pass Level {n} first.", n=level), "icons/lock")

    def _look_at(self, index: int) -> None:
        """The mouse chooses by clicking, so that the hero does not chase it."""
        if self.input.device is not Device.MOUSE and self._stops[index].is_open:
            self._choose(index)

    def _press(self, index: int) -> None:
        self.feedback.play("press")
        if index == self.chosen:
            self._enter()
        else:
            self._choose(index)

    def _choose(self, index: int) -> None:
        if self._walkers and index != self.chosen:
            self.chosen = self._walkers.goal = index
            self.motion.pop(self._describe(), 0.05)

    def _describe(self) -> Node:
        stop = self._stops[self.chosen]
        perks = self.core.catalogue.perks(stop.mode.gear)
        self._card.clear()
        return self._card.add(level_card(self.look, self._layout.card, stop, perks))

    def _open_board(self) -> None:
        """Offers every open level: moving the focus to this button changes the chosen one."""
        modes = [stop.mode for stop in self._stops if stop.is_open]
        trophies.open_boards(self.context, modes, modes.index(self._stops[self.chosen].mode))

    def _enter(self) -> None:
        self.nav.go(routes.Play(self._stops[self.chosen].mode))
