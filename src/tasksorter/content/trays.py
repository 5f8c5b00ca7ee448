"""What belongs in each tray, in plain words."""

from typing import Final

from tasksorter.language import message
from tasksorter.rules.cards import Box

TRAY_MEANINGS: Final = {
    Box.NOW: message("Matters, and cannot wait"),
    Box.LATER: message("Matters, and can wait"),
    Box.GIVE: message("Cannot wait, but is someone else's job"),
    Box.DROP: message("Does not matter, and is not pressing"),
}
