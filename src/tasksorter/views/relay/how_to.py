"""How to play, in three notes."""

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.rules.relay import tuning
from tasksorter.ui import palette
from tasksorter.ui.look import Look
from tasksorter.ui.props.papers import fitted, paper
from tasksorter.views.relay.wording import times

_STEPS = (
    ("The order", "steps/plans", "Put each job's steps in an order that works, then activate it."),
    (
        "The clock",
        "relay/stopwatch",
        f"Three jobs, one stopwatch. A wrong order adds {tuning.PENALTY_MS // 1000} seconds.",
    ),
    (
        "The chain",
        "icons/flame",
        f"Clean jobs in a row raise your score, up to {times(tuning.CHAIN_PERCENTS[-1])}.",
    ),
)
_TILTS = (-1.5, 1, -1)


def how_to_notes(look: Look, area: Rect) -> list[Node]:
    notes = []
    for index, cell in enumerate(area.grid(1, len(_STEPS), 26)):
        heading, picture, text = _STEPS[index]
        note = Node(cell.x, cell.y, angle=_TILTS[index])
        box = Rect.around(0, 0, cell.width, cell.height)
        inside = box.trimmed(left=34, top=24, right=40, bottom=22)
        note.add(paper("note", box, tint=palette.NOTE_COLOURS[index]))
        side = min(inside.height, inside.width * 0.25)
        note.add(fitted(picture, inside.trimmed(right=inside.width - side), largest=2, shadow=0.4))
        words = inside.trimmed(left=side + 26)
        title = words.trimmed(bottom=words.height - 48)
        note.add(Label.line(title, heading, look.heading(side * 0.24, palette.DARK_BLUE)))
        note.add(Label.within(words.trimmed(top=50), text, look.hand(38), Align.LEFT))
        pin = note.add(Node(box.left + 12, box.top + 12))
        pin.add(Picture("relay/number-lit", shadow=0.4))
        pin.add(Label(str(index + 1), look.heading(32), height=36))
        notes.append(note)
    return notes
