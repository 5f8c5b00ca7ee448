"""The traps in plain words. Each has a drawing, `traps/<id>`."""

from typing import Final

from tasksorter.language import message
from tasksorter.rules.cards import Trap

TRAP_NAMES: Final = {
    Trap.FALSE_ALARM: message("False alarm"),
    Trap.POLISHING: message("Over-polishing"),
    Trap.BAIT: message("Just bait"),
    Trap.QUIET_DEADLINE: message("Hidden deadline"),
    Trap.FALLS_TO_YOU: message("Now it's yours"),
    Trap.BORROWED_HURRY: message("Not your hurry"),
    Trap.NO_DEADLINE: message("No deadline"),
    Trap.NOT_YOURS: message("Not your job"),
}
TRAP_HINTS: Final = {
    Trap.FALSE_ALARM: message("It shouts, but nothing is lost if you skip it."),
    Trap.POLISHING: message("It is done already. More polish adds nothing."),
    Trap.BAIT: message("It wants you to react. You don't have to."),
    Trap.QUIET_DEADLINE: message("It looks far off, but one part is due now."),
    Trap.FALLS_TO_YOU: message("Someone else would do it, but can't today."),
    Trap.BORROWED_HURRY: message("There is a rush, but your part can wait."),
    Trap.NO_DEADLINE: message("Nobody is chasing you, but it still matters."),
    Trap.NOT_YOURS: message("It needs doing soon, but by someone else."),
}
