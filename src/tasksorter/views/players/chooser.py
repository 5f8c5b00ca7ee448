"""The board of name badges, where a player says who they are."""

from collections.abc import Callable
from functools import partial
from math import ceil, sin

from tasksorter.engine.geometry import Rect
from tasksorter.engine.input.events import Dropped, Input
from tasksorter.engine.labels import Label
from tasksorter.engine.pictures import Picture
from tasksorter.errors import GameError
from tasksorter.language import cause_of, tr
from tasksorter.protocol.player_card import sorting_key
from tasksorter.storage.lock import file_version
from tasksorter.storage.players import LocalPlayer
from tasksorter.ui import bursts, palette, routes
from tasksorter.ui.context import Context
from tasksorter.ui.layout import Part, button, column, row, space
from tasksorter.ui.paged import Paged
from tasksorter.ui.props.papers import paper, tape
from tasksorter.ui.view import View
from tasksorter.ui.widgets.widget import Command, Widget
from tasksorter.views.players.badge import BADGE, Badge
from tasksorter.views.players.sheets import NameEntry, PlayerSheet, restore_dialog
from tasksorter.views.redirects import joins_a_class
from tasksorter.views.sheets.quit import quit_dialog

A_PAGE = 12
_LARGEST_BADGE = 1.75
_BADGE_GAP = 34
_TILTS = (-4, 3, -2, 4, -3)
# The heading, the badges and the buttons.
_WIDE = Rect.around(960, 122, 1100, 130), Rect(90, 206, 1740, 680), Rect(110, 900, 1700, 120)
_TALL = Rect.around(606, 112, 820, 124), Rect(70, 204, 940, 1250), Rect(80, 1470, 920, 270)


class PlayersView(Paged, View):
    """While `editing`, a badge opens its player's sheet, and removed players are shown too."""

    takes_prompts = False  # they would be the last player's

    def __init__(self, context: Context, route: routes.Players) -> None:
        super().__init__(context)
        is_locked = self.core.has_classroom and self.core.classroom.is_locked
        self._must_choose, self._then = route.must_choose or is_locked, route.then
        self.tune = "title" if route.must_choose else self.tune
        self.editing = False
        self._read()
        playing = next((p for p in self._players if self._is_playing(p)), None)
        if len(self._players) == 1 and not self._must_choose:
            self.first_focus = "add"
        elif playing:
            self.first_focus = self._turn_to(playing)

    def choose(self, player: LocalPlayer) -> None:
        """A badge has been pressed."""
        if self._asks_for_pin(player, self._then):
            return
        if player.folder == self.core.folder:
            self.nav.go(self._then)
        elif any(each.folder == player.folder for each in self.core.players.all()):
            self.nav.go(self._then, partial(self.context.loop.switch_player, player))
        else:
            self.feedback.toast(tr("{name} is no longer on this computer.", name=player.name))
            self._show(player)

    def go_back(self) -> None:
        if self.editing:
            self._toggle_editing()
        elif self._must_choose:
            self.nav.open(quit_dialog(self))
        else:
            super().go_back()

    def handle(self, event: Input) -> bool:
        if isinstance(event, Dropped) and event.paths and self._must_choose:
            if joins_a_class(event.paths):
                return False
            self._then = routes.Bring(event.paths)
            self.feedback.toast(tr("Choose who this file is for."), "icons/folder")
            return True
        return super().handle(event)

    def build(self) -> None:
        heading, board, buttons = self.stage.pick(_WIDE, _TALL)
        self._add_heading(heading)
        self._add_badges(board)
        self.lay_out(self._buttons(), buttons)
        if self._must_choose and not self.editing:
            self.corner_button("quit", "icons/close", self.nav.back, name=tr("Quit"))
        else:
            self.back_button(tr("Done") if self.editing else "")

    def _asks_for_pin(self, player: LocalPlayer, then: routes.Route | Command) -> bool:
        if not file_version(player.folder.pupil):
            return False
        from tasksorter.views.classroom.signing_in import asks_for_pin

        return not self._is_playing(player) and asks_for_pin(self.context, player, then)

    def _buttons(self) -> Part:
        look = self.look
        caption, icon = (tr("Done"), "tick") if self.editing else (tr("Rename or remove"), "pencil")
        roll = partial(self.nav.go, routes.Roll(back=routes.Players(self._must_choose, self._then)))
        actions = row(
            button(look, "class", tr("I'm in a class"), roll, tint=palette.NOTE_GREEN, angle=1),
            button(look, "add", tr("New player"), self._ask_name, icon="icons/plus", angle=-1),
            button(look, "edit", caption, self._toggle_editing, icon=f"icons/{icon}", angle=1),
            gap=30,
        )
        pages = self.pager_on_tape()
        if self.stage.tall:
            return column(pages and row(space(), pages, space()), actions)
        return row(space(), actions.sized(1180), pages, space(), gap=30)

    def _add_heading(self, area: Rect) -> None:
        words = tr("Change which player?") if self.editing else tr("Who is playing?")
        colour = palette.DARK_RED if self.editing else palette.DARK_BLUE
        self.add(paper("chip", area, tint=colour, shadow=1))
        room = area.trimmed(left=60, right=60, top=14, bottom=14)
        self.add(Label.within(room, words, self.look.heading(68, palette.PAPER)))
        for x, pin in ((area.left + 30, "yellow"), (area.right - 30, "red")):
            self.add(Picture(f"props/pin-{pin}", x, area.top + 26, shadow=0.4))

    def _add_badges(self, board: Rect) -> None:
        """As large as a full page allows, in rows that are centred."""
        page, most = self.paginate(self._players, A_PAGE), min(len(self._players), A_PAGE)
        width, height = BADGE.width + _BADGE_GAP, BADGE.height + _BADGE_GAP

        def size_for(across: int) -> float:
            fits = board.width / across / width, board.height / ceil(most / across) / height
            return round(min(_LARGEST_BADGE, *fits), 2)

        across = max(range(1, most + 1), key=size_for)
        size, rows = size_for(across), [page[n : n + across] for n in range(0, len(page), across)]
        for down, players in enumerate(rows):
            y = board.y + (down - (len(rows) - 1) / 2) * height * size
            for place, player in enumerate(players):
                x = board.x + (place - (len(players) - 1) / 2) * width * size
                tile = self.add(self._tile(player, x, y, size))
                if self.arriving and not self.look.calm:
                    self.motion.appear(tile.face, delay=0.03 * (down * across + place))

    def _tile(self, player: LocalPlayer, x: float, y: float, size: float) -> Widget:
        press = partial(self._edit if self.editing else self.choose, player)
        area, tilt = (
            Rect.around(x, y, BADGE.width, BADGE.height),
            _TILTS[player.number % len(_TILTS)],
        )
        tile = Widget(_key(player), area, press, angle=tilt, size=size, name=player.name)
        badge = tile.face.add(Badge(self, player))
        mark = "pencil" if self.editing else None
        if player.removed_on:
            tile.said, mark = tr("Removed"), None
            tile.face.add(tape(self.look, tile.said.upper(), Rect.around(0, 17, 236, 64), angle=-1))
        elif self._is_playing(player):
            tile.said, mark = tr("playing now"), mark or "tick"
        if mark:
            tile.face.add(Picture(f"icons/{mark}", 100, -12, size=0.8, shadow=0.4))

        def bob(_: float) -> None:
            lively = self.focus.current is tile and not self.look.calm
            badge.head.y = -6 - 4 * sin(self.motion.now * 7) if lively else 0

        self.motion.each_frame(bob)
        return tile

    def _is_playing(self, player: LocalPlayer) -> bool:
        return player.folder == self.core.folder and not self._must_choose

    def _read(self) -> None:
        present, removed = self.core.players.all(), self.core.players.removed()
        self._players = sorted(
            present + removed if self.editing else present,
            key=lambda each: (bool(each.removed_on), sorting_key(each.name)),
        )

    def _turn_to(self, player: LocalPlayer) -> str:
        """Returns the key of their badge."""
        keys = [_key(each) for each in self._players]
        self.page = keys.index(_key(player)) // A_PAGE if _key(player) in keys else self.page
        return _key(player)

    def _show(self, player: LocalPlayer) -> None:
        """Reads the players again, and puts the focus on this one."""
        self._read()
        key = self._turn_to(player)
        self.refresh()
        if tile := self.focus.find(key):
            self.focus.move_to(tile, quietly=True)

    def _toggle_editing(self) -> None:
        self.editing = not self.editing
        self._read()
        self.refresh()

    def _ask_name(self) -> None:
        add = self.core.players.add
        self.nav.open(NameEntry(self.context, tr("New player's name"), "", add, self._welcome))

    def _welcome(self, player: LocalPlayer) -> None:
        self.editing = False
        self._show(player)
        self.feedback.play("badge")
        if (tile := self.focus.find(_key(player))) and not self.look.calm:
            self.burst(bursts.STARS, tile.x, tile.y)

    def _edit(self, player: LocalPlayer) -> None:
        if player.removed_on:
            restore = partial(self._try, self._restore, player)
            self.nav.open(restore_dialog(self, player, restore))
        elif not self._asks_for_pin(player, partial(self._open_sheet, player)):
            self._open_sheet(player)

    def _open_sheet(self, player: LocalPlayer) -> None:
        remove, playing = partial(self._try, self._remove, player), self._is_playing(player)
        self.nav.open(PlayerSheet(self, player, self._show, remove, playing=playing))

    def _try(self, change: Callable[[LocalPlayer], None], player: LocalPlayer) -> None:
        try:
            change(player)
        except GameError as error:
            self.feedback.toast(cause_of(error))
            self._show(player)

    def _restore(self, player: LocalPlayer) -> None:
        self._welcome(self.core.players.restore(player))

    def _remove(self, player: LocalPlayer) -> None:
        self.core.players.remove(player)
        self._show(player)
        if player.folder == self.core.folder:
            first = partial(self.context.loop.switch_player, self.core.players.all()[0])
            self.nav.go(routes.Players(must_choose=True), first)


def _key(player: LocalPlayer) -> str:
    return f"player/{player.number}"
