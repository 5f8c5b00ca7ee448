"""The stage's last page: finding another person to fight."""

from dataclasses import dataclass
from math import cos, sin

from tasksorter.app.online.lobby import LobbyState, Phase
from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Figure, Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.protocol.duel_messages import ROOM_CODE_LENGTH
from tasksorter.ui import palette, routes
from tasksorter.ui.props.notes import headed_text, pinned_note, sway
from tasksorter.ui.props.papers import fitted, paper, with_icon
from tasksorter.ui.text_entry import TextEntry
from tasksorter.ui.view import View
from tasksorter.ui.watch import Watch
from tasksorter.ui.widgets.buttons import Button, Ticket
from tasksorter.ui.wording import clock_text
from tasksorter.views.bosses.poster import PORTRAIT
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
    ticket=Rect.around(770, 1522, 480, 150),
    rooms=Rect.around(770, 1682, 510, 100),
)
_SEEKING = (Phase.ASKING, Phase.WAITING, Phase.MEETING, Phase.MATCHED)
_WORDS = {
    Phase.NO_SERVER: ("No server yet", "A duel needs a server and another person."),
    Phase.SIGNED_OUT: ("Who are you?", "Sign in to fight another person."),
    Phase.IDLE: ("Ready?", "Fight whoever is waiting, or meet a friend in a room."),
    Phase.ASKING: ("One moment…", "Asking the server."),
    Phase.WAITING: ("Looking…", "Nobody else is waiting yet."),
    Phase.MEETING: ("Found one!", "Waiting for their game to join."),
    Phase.MATCHED: ("Found one!", "Here they come."),
}
_IN_A_ROOM = ("Your room", "Tell a friend the code. They press Join room.")
_PORTRAITS = {Phase.NO_SERVER: "online/unplugged", Phase.SIGNED_OUT: "online/card"}


class DuelPage:
    def __init__(self, view: View) -> None:
        self._view, self._context = view, view.context
        self._lobby = view.core.online.lobby
        self._state = Watch(lambda: self._lobby.state)
        self._since = view.core.seconds()
        self._fighting = False
        self._lobby.rejoin()

    @property
    def is_seeking(self) -> bool:
        return self._state.value.phase in _SEEKING

    def poster(self) -> Node:
        state, look, node = self._state.value, self._view.look, Node()
        node.add(Picture("bosses/poster", shadow=1.2))
        if state.room:
            node.add(fitted("online/door", PORTRAIT.trimmed(bottom=130), shadow=0.5))
            node.add(paper("chip", Rect.around(0, 66, 410, 130), tint=palette.YELLOW))
            node.add(Label(state.room, look.label(104), 0, 66, width=360)).may_clip = True
        elif state.phase in _PORTRAITS:
            node.add(fitted(_PORTRAITS[state.phase], PORTRAIT.grown(-20), shadow=0.5, largest=1.2))
        else:
            self._add_rival(node, state.phase)
        node.add(Label("Online Boss", look.heading(60), 0, 192, width=520))
        text = "A real person, with the same cards as you"
        node.add(Label.within(Rect.around(0, 272, 500, 90), text, look.hand(34)))
        node.add(with_icon(look, "icons/sword", "No gear, no coins", Rect.around(0, 352, 420, 52)))
        return node

    def add_controls(self) -> None:
        view, state = self._view, self._state.value
        look, layout = view.look, view.stage.pick(_WIDE, _TALL)
        self._add_note(state, layout.note)
        if self.is_seeking:
            stop = Rect.around(*layout.ticket.centre, 440, 110)
            view.add(
                Button(
                    look,
                    "Stop waiting",
                    "Stop waiting",
                    stop,
                    self._lobby.leave,
                    icon="icons/cross",
                )
            )
        elif state.phase is Phase.IDLE:
            view.add(
                Ticket(look, "FIGHT", "FIGHT", layout.ticket, self._lobby.queue, stub="ANYONE")
            )
            host, join = layout.rooms.grid(2, 1, 20)
            view.add(
                Button(
                    look,
                    "Make room",
                    "Make room",
                    host,
                    self._lobby.host,
                    icon="icons/plus",
                    angle=1,
                )
            )
            view.add(
                Button(
                    look, "Join room", "Join room", join, self._ask_code, icon="online/icon-door"
                )
            )
        else:
            name = "CONNECT" if state.phase is Phase.NO_SERVER else "SIGN IN"
            view.add(
                Ticket(
                    look,
                    name,
                    name,
                    layout.ticket,
                    lambda: open_account(self._context),
                    colour="green",
                )
            )

    def update(self) -> None:
        view = self._view
        if view.nav.leaving or not self._state.changed():
            return None
        before, state = self._state.before, self._state.value
        if run := self._lobby.run:
            self._fighting = True
            return view.nav.go(routes.PlayDuel(run))
        if before.phase not in _SEEKING:
            self._since = view.core.seconds()
        if before.phase is Phase.SIGNED_OUT:
            self._lobby.rejoin()
        if state.problem:
            self._context.feedback.play("refusal")
        elif state.phase in (Phase.WAITING, Phase.MEETING):
            self._context.feedback.play("pick" if state.phase is Phase.WAITING else "activation")
        view.refresh()
        ways_on = map(view.focus.find, ("Stop waiting", "FIGHT", "SIGN IN", "CONNECT"))
        return view.focus.move_to(next(filter(None, ways_on)), quietly=True)

    def leave(self) -> None:
        if not self._fighting:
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
        heading, text = _IN_A_ROOM if state.room else _WORDS[state.phase]
        tint, colour = palette.NOTE_YELLOW, palette.DARK_BLUE
        if state.problem:
            heading, text = "No duel", state.problem
            tint, colour = palette.NOTE_PINK, palette.DARK_RED
        note = view.add(pinned_note(area, tint, 2))
        box = Rect.around(0, 6, area.width - 64, area.height - 64)
        if state.phase is Phase.WAITING:
            self._add_stopwatch(note, box.bottom - 28)
            box = box.trimmed(bottom=60)
        note.add(headed_text(look, heading, text, box, colour, Align.CENTRE))

    def _add_stopwatch(self, note: Node, y: float) -> None:
        view = self._view
        sway(view.motion, note.add(Picture("icons/clock", -70, y, size=0.8)))
        figure = note.add(Figure("0:00", view.look.heading(38), 30, y, width=130))
        view.motion.each_frame(
            lambda _: figure.write(clock_text(int(view.core.seconds() - self._since)))
        )

    def _ask_code(self) -> None:
        def join(code: str) -> None:
            if code.strip():
                self._lobby.join(code)

        self._context.nav.open(
            TextEntry(self._context, "Room code", "", 2 * ROOM_CODE_LENGTH, join)
        )
