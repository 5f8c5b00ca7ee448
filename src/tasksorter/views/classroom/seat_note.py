"""The note that says how a pupil stands with a class, and what they can do about it."""

from functools import partial

from tasksorter.app.classroom.homework import HAS_LEFT
from tasksorter.errors import GameError
from tasksorter.language import message, tr
from tasksorter.storage.classes import Enrolment, Seat
from tasksorter.ui import palette, routes
from tasksorter.ui.dialog import Dialog
from tasksorter.ui.layout import Part, button, column, on_note, picture, row, text
from tasksorter.ui.text_entry import TextEntry
from tasksorter.ui.view import View
from tasksorter.ui.widgets.widget import Command
from tasksorter.views.classroom.pin_sheet import LONGEST_HOME_CODE
from tasksorter.views.classroom.signing_in import sign_in

_TROUBLES = {
    Enrolment.NEW_PIN: message("Your teacher has given you a new PIN. Type it to hand in work."),
    Enrolment.REMOVED: HAS_LEFT,
    Enrolment.CLOSED: message("This class has closed, or has a new code. You keep your player."),
}


def seat_note(view: View, seat: Seat) -> Part:
    look, sync = view.look, view.core.classroom.syncs.get(seat.class_id)
    action: tuple[str, str, Command] | None = None
    drawing, tint = "online/cloud-worried", palette.NOTE_PINK
    if seat.has_left:
        words = tr(_TROUBLES[seat.enrolment])
        action = "leave", tr("Put it away"), partial(ask_to_leave, view, seat)
    elif seat.enrolment is Enrolment.NEW_PIN and seat.pupil:
        words, drawing = tr(_TROUBLES[seat.enrolment]), "online/padlock"
        ask = partial(
            sign_in, view.context, seat.class_id, seat.pupil, seat.name, routes.Classroom()
        )
        action = "new-pin", tr("Type my PIN"), ask
    elif sync is None:
        words = tr("Work comes as a file, and your result goes back as one.")
        drawing, tint = "online/box", palette.NOTE_BLUE
        change = partial(ask_home_code, view, seat.class_id, seat.class_name, view.refresh)
        action = None if seat.token else ("home-code", tr("New home code"), change)
    elif sync.problem:
        words = tr("The class's server is away. You can still do your work.")
        drawing, tint = "online/server-asleep", palette.NOTE_YELLOW
    else:
        words = tr("Your work is handed in as you go.")
        drawing, tint = "online/cloud", palette.NOTE_GREEN
    side, style = (120, look.hand(36)) if action else (160, look.hand(48))
    said = row(picture(drawing, side, side, largest=1.6), text(words, style), gap=16)
    act = action and button(look, *action, tint=palette.YELLOW, height=80)
    return on_note(column(said.sized(height=0).growing(), act, gap=10), tint, -1)


def ask_home_code(
    view: View, class_id: str, class_name: str, then: Command, typed: str = ""
) -> None:
    """A mistyped code is refused with a reason, and offered again to be corrected."""

    def take(code: str) -> None:
        try:
            view.core.classroom.take_home_code(class_id, class_name, code)
        except GameError as error:
            view.feedback.toast(str(error))
            ask_home_code(view, class_id, class_name, then, code)
        else:
            then()

    title = tr("The home code on your card")
    view.nav.open(TextEntry(view.context, title, typed, LONGEST_HOME_CODE, take))


def ask_to_leave(view: View, seat: Seat) -> None:
    classroom = view.core.classroom

    def leave() -> None:
        classroom.leave(seat.class_id)
        if not classroom.seats:
            view.nav.go(routes.Home())

    words = tr("You keep your player, with all your stars and coins.")
    held = classroom.files.record.tries.values()
    if any(each.unsent and not each.filed for each in held if each.class_id == seat.class_id):
        words = tr(
            "Some of your work has not been handed in. It waits here until you sign in again."
        )
    if seat.has_pin:
        no_pin = tr("Your player will have no PIN. At the end of a lesson, use Sign out instead.")
        words = f"{words} {no_pin}"
    title, yes = tr("Leave this class?"), tr("Leave")
    view.nav.open(
        Dialog(view.context, title, words, yes, leave, picture="online/icon-door", dangerous=True)
    )
