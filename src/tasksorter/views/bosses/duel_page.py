"""The stage's last page: finding another person for a duel."""

from dataclasses import dataclass
from functools import partial
from math import cos, sin

from tasksorter.app.online.lobby import LobbyState, Phase
from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Figure, Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.language import tr
from tasksorter.protocol.duel_messages import ROOM_CODE_LENGTH
from tasksorter.ui import palette, routes
from tasksorter.ui.layout import button, cell, column, headed_text, on_note, row
from tasksorter.ui.props.notes import sway
from tasksorter.ui.props.papers import fitted, paper
from tasksorter.ui.reading import spelled
from tasksorter.ui.text_entry import TextEntry
from tasksorter.ui.view import View
from tasksorter.ui.watch import Watch
from tasksorter.ui.widgets.buttons import Button, Ticket
from tasksorter.ui.wording import clock_text
from tasksorter.views.bosses.poster import PORTRAIT, blank_poster
from tasksorter.views.sheets.settings import open_account


@dataclass(frozen=True)
class _Layout:
    note: Rect
    ticket: Rect
    rooms: Rect


_WIDE = _Layout(
    note=Rect.around(1570, 330, 480, 390),
    ticket=Rect.around(1570, 690, 500, 170),
    rooms=Rect.around(1570, 876, 520, 104),
)
_TALL = _Layout(
    note=Rect.around(770, 1272, 500, 290),
    ticket=Rect.around(770, 1524, 500, 170),
    rooms=Rect.around(770, 1690, 510, 100),
)
_SEEKING = (Phase.ASKING, Phase.WAITING, Phase.MEETING, Phase.MATCHED)
_PORTRAITS = {Phase.NO_SERVER: "online/unplugged", Phase.SIGNED_OUT: "online/card"}


class DuelPage:
    """Draws the lobby's state on the boss stage, and starts the duel once a rival is found."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._lobby = view.core.online.lobby
        self._state = Watch(lambda: self._lobby.state)
        self._since = view.core.seconds()
        self._starting_duel = False
        self._lobby.rejoin()

    @property
    def is_seeking(self) -> bool:
        return self._state.value.phase in _SEEKING

    def poster(self) -> Node:
        state, look = self._state.value, self._view.look
        about, reward = tr("A real person, with the same cards as you"), tr("No gear, no coins")
        node = blank_poster(look, tr("Online Boss"), about, "icons/sword", reward)
        if state.room:
            node.add(fitted("online/door", PORTRAIT.trimmed(bottom=130), shadow=0.5))
            node.add(paper("chip", Rect.around(0, 66, 410, 130), tint=palette.YELLOW))
            code = node.add(Label(state.room, look.label(104), 0, 66, width=360))
            code.may_clip, code.spoken = True, tr("Room code: {code}", code=spelled(state.room))
        elif state.phase in _PORTRAITS:
            node.add(fitted(_PORTRAITS[state.phase], PORTRAIT.grown(-20), shadow=0.5, largest=1.2))
        else:
            self._add_rival(node, state.phase)
        return node

    def add_controls(self) -> None:
        view, state = self._view, self._state.value
        look, layout = view.look, view.stage.pick(_WIDE, _TALL)
        self._add_note(state, layout.note)
        lobby, ticket = self._lobby, layout.ticket
        if self.is_seeking:
            area, caption = Rect.around(*ticket.centre, 440, 110), tr("Stop waiting")
            view.add(Button(look, "stop-waiting", caption, area, lobby.leave, icon="icons/cross"))
        elif state.phase is Phase.IDLE:
            view.add(Ticket(look, "fight", tr("FIGHT"), ticket, lobby.queue, stub=tr("ANYONE")))
            row(
                button(look, "make-room", tr("Make room"), lobby.host, icon="icons/plus", angle=1),
                button(look, "join-room", tr("Join room"), self._ask_code, icon="online/icon-door"),
            ).draw(layout.rooms, view.root)
        else:
            caption = tr("CONNECT") if state.phase is Phase.NO_SERVER else tr("SIGN IN")
            account = partial(open_account, view.context)
            view.add(Ticket(look, "account", caption, ticket, account, colour="green"))

    def update(self) -> None:
        view = self._view
        if view.nav.leaving or not self._state.changed():
            return None
        before, state = self._state.before, self._state.value
        if run := self._lobby.run:
            self._starting_duel = True
            return view.nav.go(routes.PlayDuel(run))
        if before.phase not in _SEEKING:
            self._since = view.core.seconds()
        if before.phase is Phase.SIGNED_OUT:
            self._lobby.rejoin()
        if state.problem:
            view.feedback.play("refusal")
        elif state.phase in (Phase.WAITING, Phase.MEETING):
            view.feedback.play("pick" if state.phase is Phase.WAITING else "activation")
        view.refresh()
        main_buttons = map(view.focus.find, ("stop-waiting", "fight", "account"))
        return view.focus.move_to(next(filter(None, main_buttons)), quietly=True)

    def leave(self) -> None:
        if not self._starting_duel:
            self._lobby.leave()

    def _add_rival(self, poster: Node, phase: Phase) -> None:
        rival = poster.add(fitted("online/rival", PORTRAIT))
        if phase in (Phase.ASKING, Phase.WAITING):
            rival.silhouette(palette.INK)
            glass, motion = poster.add(Picture("list/glass", shadow=1.5)), self._view.motion

            def search(_: float) -> None:
                glass.move_to(110 * cos(motion.now * 2), -70 + 80 * sin(motion.now * 2))

            motion.each_frame(search)

    def _add_note(self, state: LobbyState, area: Rect) -> None:
        view, look = self._view, self._view.look
        heading, text = _heading_and_text(state)
        tint, colour = palette.NOTE_YELLOW, palette.DARK_BLUE
        if state.problem:
            heading, text = tr("No duel"), state.problem
            tint, colour = palette.NOTE_PINK, palette.DARK_RED
        words = headed_text(look, heading, text, colour, Align.CENTRE, may_clip=bool(state.problem))
        contents = column(words, state.phase is Phase.WAITING and cell(self._stopwatch, 56), gap=4)
        view.lay_out(on_note(contents, tint, 2), area)

    def _stopwatch(self, area: Rect) -> Node:
        view, node = self._view, Node(*area.centre)
        sway(view.motion, node.add(Picture("icons/clock", -70, 0, size=0.8)))
        figure = node.add(Figure("0:00", view.look.heading(38), 30, 0, width=130))
        view.motion.each_frame(
            lambda _: figure.write(clock_text(int(view.core.seconds() - self._since)))
        )
        return node

    def _ask_code(self) -> None:
        def join(code: str) -> None:
            if code.strip():
                self._lobby.join(code)

        view = self._view
        view.nav.open(TextEntry(view.context, tr("Room code"), "", 2 * ROOM_CODE_LENGTH, join))


def _heading_and_text(state: LobbyState) -> tuple[str, str]:
    if state.room:
        return tr("Your room"), tr("Tell a friend the code. They press Join room.")
    return {
        Phase.NO_SERVER: (tr("No account yet"), tr("A duel needs a server and another person.")),
        Phase.SIGNED_OUT: (tr("Not signed in"), tr("Sign in to fight another person.")),
        Phase.IDLE: (tr("Ready?"), tr("Fight whoever is waiting, or meet a friend in a room.")),
        Phase.ASKING: (tr("One moment…"), tr("Asking the server.")),
        Phase.WAITING: (tr("Looking…"), tr("Nobody else is waiting yet.")),
        Phase.MEETING: (tr("Found one!"), tr("Waiting for their game to join.")),
        Phase.MATCHED: (tr("Found one!"), tr("Here they come.")),
    }[state.phase]
