"""What a sheet shows where a list is empty."""

from tasksorter.engine.typesetting import Align
from tasksorter.ui import palette
from tasksorter.ui.layout import Part, button, column, headed_text, picture, swaying
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.widgets.widget import Command


def empty_state(
    sheet: Sheet,
    drawing: str,
    heading: str,
    words: str,
    action: tuple[str, str, Command] | None = None,
    *,
    waiting: bool = False,
) -> Part:
    """`words` may be a server's. `action` is a button's key, caption and command."""
    said = headed_text(sheet.look, heading, words, sheet.colour, Align.CENTRE, may_clip=True)
    return column(
        swaying(picture(drawing, 300, 420), sheet.motion, waiting),
        said.sized(width=860),
        action and button(sheet.look, *action, tint=palette.YELLOW, angle=-1).sized(width=420),
        gap=40,
    ).growing()
