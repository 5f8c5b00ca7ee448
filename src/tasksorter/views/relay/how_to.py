"""How to play, in three numbered notes."""

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.language import tr
from tasksorter.rules.tuning import RelayTuning
from tasksorter.ui import palette
from tasksorter.ui.layout import Part, cell, column, headed_text, on_paper, picture, row
from tasksorter.ui.look import Look
from tasksorter.views.relay.wording import multiplier_text


def how_to_notes(look: Look, tuning: RelayTuning) -> Part:
    def note(index: int, drawing: str, heading: str, words: str) -> Part:
        def make(area: Rect) -> Node:
            node = Node(area.x, area.y, angle=(-1.5, 1, -1)[index])
            box = Rect.around(0, 0, area.width, area.height)
            contents = row(picture(drawing, 0, 160, largest=2), headed_text(look, heading, words))
            on_paper(contents, "note", palette.NOTE_COLOURS[index], 36, 22).draw(box, node)
            node.add(Picture("relay/number-lit", box.left + 12, box.top + 12, shadow=0.4))
            node.add(
                Label(str(index + 1), look.heading(32), box.left + 12, box.top + 12, height=36)
            ).spoken = ""
            return node

        return cell(make, 210).growing()

    seconds, most = tuning.penalty_ms // 1000, multiplier_text(tuning.chain_percents[-1])
    order = tr("Put each job's steps in an order that works, then activate it.")
    clock = tr("Three jobs, one stopwatch. A wrong order adds {seconds} seconds.", seconds=seconds)
    chain = tr("Clean jobs in a row raise your score, up to {multiplier}.", multiplier=most)
    return column(
        note(0, "steps/plans", tr("The order"), order),
        note(1, "relay/stopwatch", tr("The clock"), clock),
        note(2, "icons/flame", tr("The chain"), chain),
        gap=26,
    )
