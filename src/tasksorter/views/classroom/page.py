"""The pupil's class page: what is due, late, waiting to be handed in and done."""

from concurrent.futures import Future
from functools import partial
from math import inf

from tasksorter.app.classroom.homework import Piece, Status
from tasksorter.app.classroom.pupil_files import open_class_file
from tasksorter.engine.geometry import Colour, Rect
from tasksorter.engine.nodes import Node
from tasksorter.engine.typesetting import Align
from tasksorter.errors import GameError
from tasksorter.language import cause_of, message, tr
from tasksorter.protocol.classroom import Work
from tasksorter.protocol.classroom_files import JoinFile, ResultFile, WorkFile
from tasksorter.storage.classes import Enrolment, Seat
from tasksorter.ui import palette, routes
from tasksorter.ui.context import Context
from tasksorter.ui.layout import (
    Part,
    button,
    cell,
    column,
    disc,
    grid,
    on_paper,
    picture,
    row,
    space,
    text,
    ticket,
    tile,
)
from tasksorter.ui.paged import Paged
from tasksorter.ui.props.characters import Companions
from tasksorter.ui.props.papers import rubber_stamp, tape
from tasksorter.ui.props.spot import Spot
from tasksorter.ui.view import View
from tasksorter.ui.watch import Watch
from tasksorter.views.classroom.props import WORK_PICTURES, chalkboard, due_text
from tasksorter.views.classroom.seat_note import ask_home_code, ask_to_leave, seat_note
from tasksorter.views.classroom.work_sheet import WorkSheet

_STAMPS: dict[Status, tuple[str, Colour, Colour]] = {  # words, ink and paper
    Status.LATE: (message("LATE"), palette.DARK_RED, palette.NOTE_PINK),
    Status.DUE: (message("TO DO"), palette.DARK_BLUE, palette.NOTE_YELLOW),
    Status.WAITING: (message("TO HAND IN"), palette.DARK_BROWN, palette.NOTE_BLUE),
    Status.FILED: (message("IN A FILE"), palette.DARK_GREEN, palette.PAPER),
    Status.DONE: (message("DONE"), palette.DARK_GREEN, palette.PAPER),
}
_TILTS = (-0.4, 0.3, -0.2, 0.4)
_BOARD = Rect(640, 50, 1230, 980), Rect(50, 170, 980, 1130)
_NOTE = Rect(70, 180, 540, 330), Rect(400, 1320, 620, 310)
_BUTTONS = Rect(70, 536, 540, 84), Rect(400, 1644, 620, 92)
_HERO = Spot(340, 966, 0.8), Spot(210, 1680, 0.8)


class ClassView(Paged, View):
    """Shows one of the player's classes at a time, and takes in any work files of its route."""

    title = message("My class")

    def __init__(self, context: Context, route: routes.Classroom) -> None:
        super().__init__(context)
        self._classroom, self._files = self.core.classroom, list(route.files)
        self._reading: Future[JoinFile | WorkFile | ResultFile] | None = None
        self._class_id = self._most_pressing()
        self._begun = False
        self._showing = Watch(self._state)
        self._waiting = Watch(lambda: self._classroom.homework.counts()[Status.WAITING])

    @property
    def _seat(self) -> Seat | None:
        seats = self._classroom.seats
        return seats.get(self._class_id or "") or next(iter(seats.values()), None)

    def build(self) -> None:
        pick, seat, board = self.stage.pick, self._seat, self.stage.pick(*_BOARD)
        self.add(chalkboard(board))
        self.lay_out(self._work_list(seat), board.trimmed(60, 50, 60, 56))
        self.lay_out(seat_note(self, seat) if seat else None, pick(*_NOTE))
        ways = (each.key for each in self.focus.widgets if each.key.startswith(("live", "work/")))
        self.first_focus = next(ways, "file")
        self.lay_out(self._buttons(seat), pick(*_BUTTONS))
        pair = Companions(self, self.core.profile.gear, ("cheer",))
        self._pair = self.add(pick(*_HERO).put(pair))
        back = self.back_button()
        if seat and seat.name:
            name = Rect(back.x + 62, back.y - 36, 440, 72)
            self.add(tape(self.look, seat.name, name, text_size=32, may_clip=True))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self._begun:
            self._begun = True
            self._classroom.hurry()
        if self._reading and self._reading.done():
            reading, self._reading = self._reading, None
            self._take(reading)
        elif self._files and not (self._reading or self.nav.sheets):
            self._reading = self.core.worker.ask(partial(open_class_file, self._files.pop(0)))
        if self._showing.changed():
            self.refresh()
        if self._waiting.changed() and self._waiting.value < self._waiting.before:
            self.feedback.play("stamp")
            self._pair.cheer()

    def _state(self) -> tuple[object, ...]:
        classroom = self._classroom
        reached = [sync.problem is None for sync in classroom.syncs.values()]
        held = len(classroom.files.held)
        return classroom.files.record, reached, held, classroom.open_rounds, self.core.today()

    def _most_pressing(self) -> str | None:
        classroom = self._classroom
        new_pins = (key for key, s in classroom.seats.items() if s.enrolment is Enrolment.NEW_PIN)
        by_work = (piece.seat.class_id for piece in classroom.homework.pieces())
        return next(iter((*classroom.open_rounds, *new_pins, *by_work)), None)

    def _work_list(self, seat: Seat | None) -> Part:
        look, pieces = self.look, self._classroom.homework.pieces()
        pieces = [each for each in pieces if seat and each.seat.class_id == seat.class_id]
        is_live = seat is not None and seat.class_id in self._classroom.open_rounds
        a_page = self.stage.pick(5, 6) - is_live
        rows = [self._row(n, piece) for n, piece in enumerate(self.paginate(pieces, a_page))]
        room = a_page - (self.pages == 1)  # a short list has taller rows
        listed = grid(rows + [space()] * (room - len(rows)), narrowest=inf, gap=14)
        apple = picture("class/apple", 330, largest=1.3)
        if not rows:
            words = text(tr("No work has been set."), look.hand(52, palette.PAPER), Align.CENTRE)
            listed = column(apple, words, gap=30)
        elif len(pieces) <= room - 2:
            listed = column(*(each.sized(height=170) for each in rows), apple.growing())
        name = seat.class_name if seat else tr("Set work")
        heading = text(name, look.heading(56, palette.YELLOW), lines=1, may_clip=True)
        return column(
            row(heading, self.pager_on_tape(), *self._discs(seat), gap=12).sized(height=88),
            seat is not None and is_live and self._live_row(seat),
            listed.sized(height=0).growing(),
            gap=16,
        )

    def _live_row(self, seat: Seat) -> Part:
        join = partial(self.nav.go, routes.LiveRound(seat.class_id))
        caption = tr("JOIN THE LIVE ROUND")
        way = ticket(self.look, "live", caption, join, width=700, height=130)
        return row(picture("class/bell", 140, 120), way)

    def _row(self, number: int, piece: Piece) -> Part:
        look, label, best = self.look, piece.standing.work, piece.standing.best
        stamp, ink, tint = _STAMPS[piece.status]
        detail = due_text(label.due, self.core.today())
        if best and piece.status is Status.DONE:
            detail = tr("Best: {n} of {total}", n=best.right, total=best.out_of)
        words = column(
            text(label.shown_title, look.heading(38), lines=1, may_clip=True).sized(height=52),
            text(detail, look.hand(34, ink), lines=1).sized(height=46),
            gap=0,
        )

        def stamped(area: Rect) -> Node:
            return rubber_stamp(look, tr(stamp), Rect.around(*area.centre, 250, 88), ink, -4)

        face = row(picture(WORK_PICTURES[label.kind], 100, 120), words, cell(stamped, 88, 260))
        press = partial(self._open, piece.id)
        face = on_paper(face, "chip", tint, 26, 14)
        return tile(f"work/{piece.id}", face, press, angle=_TILTS[number % 4], swells=False)

    def _buttons(self, seat: Seat | None) -> Part:
        small = partial(button, self.look, height=84)
        browse = partial(self.nav.go, routes.Bring((), routes.Classroom()))
        sign_out = partial(self.nav.go, routes.Players(must_choose=True), self._classroom.lock)
        return row(
            small("file", tr("Open a file"), browse),
            bool(seat and seat.has_pin) and small("sign-out", tr("Sign out"), sign_out),
            gap=14,
        )

    def _discs(self, seat: Seat | None) -> list[Part]:
        discs = []
        if len(self._classroom.seats) > 1:
            discs.append(disc("next-class", tr("Another class"), "icons/retry", self._next_class))
        if seat and not seat.has_left:
            leave = partial(ask_to_leave, self, seat)
            discs.append(disc("leave", tr("Leave this class"), "online/icon-door", leave))
        return discs

    def _next_class(self) -> None:
        classes, seat = list(self._classroom.seats), self._seat
        self._class_id = (
            classes[(classes.index(seat.class_id) + 1) % len(classes)] if seat else None
        )
        self.page = 0
        self.refresh()

    def _open(self, work_id: str) -> None:
        self.nav.open(WorkSheet(self.context, self._classroom.homework.piece(work_id)))

    def _take(self, reading: Future[JoinFile | WorkFile | ResultFile]) -> None:
        try:
            file = reading.result()
            if not isinstance(file, WorkFile):
                raise GameError(tr("That file is not set work. A result is for your teacher."))
        except GameError as error:
            self.feedback.toast(cause_of(error))
            return
        work = file.work
        if work.class_id in self._classroom.seats:
            self._add(work)
        else:
            ask_home_code(self, work.class_id, work.class_name, partial(self._add, work))

    def _add(self, work: Work) -> None:
        self._classroom.files.take_file(work)
        self._class_id, self.page = work.class_id, 0
        self.feedback.play("deal")
        self.refresh()
        if not self._files:
            self._open(work.id)
