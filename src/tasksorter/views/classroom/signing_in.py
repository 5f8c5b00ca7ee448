"""From a pupil's name to their own player: the PIN, and then which player is theirs."""

from functools import partial

from tasksorter.app.classroom.pin_check import Admission, seats_of
from tasksorter.app.pupils_player import likely_player, unused_player
from tasksorter.errors import GameError
from tasksorter.language import cause_of, message, tr
from tasksorter.protocol.player_card import free_name
from tasksorter.rules.facts import Named
from tasksorter.storage.classes import Seat
from tasksorter.storage.players import LocalPlayer, hero_name
from tasksorter.ui import palette, routes
from tasksorter.ui.context import Context
from tasksorter.ui.layout import Part, button, column, pinned, row, text
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.widgets.widget import Command
from tasksorter.views.classroom.pin_sheet import PinSheet


def sign_in(context: Context, class_id: str, pupil: str, name: str, then: routes.Route) -> None:
    context.nav.open(PinSheet(context, class_id, pupil, name, partial(_admit, context, then)))


def asks_for_pin(context: Context, player: LocalPlayer, then: routes.Route | Command) -> bool:
    """Opens the number pad if this player is a pupil's. Returns whether it did.

    The right PIN goes to a route as that player, or runs a command as whoever is playing.
    """

    def admitted(given: Admission) -> None:
        if isinstance(then, routes.Route):
            _enter(context, then, given.seat, player)
        else:
            then()

    seat = next((each for each in seats_of(player) if each.has_pin), None)
    if seat and seat.pupil:
        context.nav.open(PinSheet(context, seat.class_id, seat.pupil, seat.name, admitted))
    return seat is not None


def _admit(context: Context, then: routes.Route, admission: Admission) -> None:
    core, seat = context.core, admission.seat
    if admission.player:
        _enter(context, then, seat, admission.player)
    elif unused := unused_player(core):
        core.commit(Named(hero_name(free_name(seat.name, ()))))
        _enter(context, then, seat, unused, rename=True)
    elif likely := likely_player(core, seat):
        context.nav.open(WhosePlayerSheet(context, seat, likely, then))
    else:
        _enter(context, then, seat, None)


def _enter(
    context: Context,
    then: routes.Route,
    seat: Seat,
    player: LocalPlayer | None,
    *,
    rename: bool = False,
) -> None:
    """With no `player`, a new one is made."""
    core, players = context.core, context.core.players
    try:
        chosen = player or players.add(seat.name, or_numbered=True)
        if chosen.removed_on:
            chosen = players.restore(chosen)
        elif rename:
            chosen = players.rename(chosen, free_name(seat.name, ()))
    except GameError as error:
        context.feedback.toast(cause_of(error))
        return

    def take_seat() -> None:
        if chosen.folder != core.folder:
            context.loop.switch_player(chosen)
        core.classroom.admit(seat)

    context.nav.go(then, take_seat)


class WhosePlayerSheet(Sheet):
    title = message("Have you played here before?")
    width = 1240
    first_focus = "new"

    def __init__(
        self, context: Context, seat: Seat, player: LocalPlayer, then: routes.Route
    ) -> None:
        super().__init__(context)
        self._player, self._enter = player, partial(_enter, context, then, seat)

    def body(self) -> Part:
        look = self.look
        words = tr(
            "This computer has a player called {name}. If that is you, keep your stars and coins.",
            name=self._player.name,
        )
        new, keep = partial(self._enter, None), partial(self._enter, self._player)
        return column(
            row(pinned("online/card"), text(words, look.hand(42), may_clip=True), gap=40),
            row(
                button(look, "keep", tr("That is me"), keep, angle=-1),
                button(look, "new", tr("Start a new player"), new, tint=palette.YELLOW, angle=1),
                gap=40,
            ),
            gap=36,
        )
