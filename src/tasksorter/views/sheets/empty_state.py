"""What a sheet shows in place of a list: a picture, what is so, and what can be done about it."""

from tasksorter.engine.geometry import Rect
from tasksorter.engine.nodes import Node
from tasksorter.engine.typesetting import Align
from tasksorter.ui import palette
from tasksorter.ui.props.notes import headed_text
from tasksorter.ui.props.papers import fitted
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.widgets.buttons import Button
from tasksorter.ui.widgets.widget import Command


def add_empty_state(
    sheet: Sheet,
    area: Rect,
    picture: str,
    heading: str,
    text: str,
    way_on: tuple[str, Command] | None = None,
) -> Node:
    """Returns the picture."""
    area = Rect.around(area.x, area.y, min(area.width, 860), 660 if way_on else 550)
    drawing = sheet.add(Node(area.x, area.top + 150))
    drawing.add(fitted(picture, Rect.around(0, 0, 420, 300), shadow=0.6, largest=1.2))
    words = Rect(area.left, area.top + 320, area.width, 220)
    sheet.add(headed_text(sheet.look, heading, text, words, sheet.colour, Align.CENTRE))
    if way_on:
        name, command = way_on
        button = Rect.around(area.x, area.bottom - 50, 420, 96)
        sheet.add(Button(sheet.look, name, name, button, command, tint=palette.YELLOW, angle=-1))
    return drawing
