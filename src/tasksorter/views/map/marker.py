"""A level's disc on the map, and the card that says what the level is."""

from tasksorter.app.core import FULL_PACE
from tasksorter.engine.geometry import Point, Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.rules.gear import Perks
from tasksorter.rules.packs import Level
from tasksorter.rules.profile import LevelRecord
from tasksorter.ui import palette
from tasksorter.ui.look import Look
from tasksorter.ui.props.papers import fitted, paper, star_row, with_icon
from tasksorter.ui.widgets.widget import Command, Widget


class Marker(Widget):
    def __init__(
        self,
        look: Look,
        number: int,
        level: Level,
        at: Point,
        record: LevelRecord | None,
        on_press: Command,
        *,
        is_open: bool,
    ) -> None:
        super().__init__(f"Level {number}", Rect.around(*at, 256, 256), on_press)
        self.enabled, self.sound = is_open, None
        self.face.add(Picture(level.picture if is_open else "map/disc-locked", shadow=1))
        self.face.add(Label(str(number), look.loud(64, palette.YELLOW), -100, -84, angle=-8))
        if is_open:
            self.face.add(paper("tape", Rect.around(0, 128, 196, 66), shadow=0.4))
            self.face.add(star_row(record.grade.stars if record else 0, 0, 128, 0.4))
        if record:
            self.face.add(Picture("relay/number", 104, -80, size=1.75, shadow=0.5))
            self.face.add(
                Picture(f"props/grade-{record.grade.lower()}", 104, -80, size=0.32, angle=10)
            )


def level_card(
    look: Look, area: Rect, level: Level, record: LevelRecord | None, perks: Perks
) -> Node:
    """Its name, how it ends, its pass mark, the best score and its twists."""
    node, terms = Node(area.x, area.y, angle=-1), level.terms
    box = Rect.around(0, 0, area.width, area.height)
    inside = box.trimmed(left=36, top=24, right=30, bottom=24)
    node.add(paper("index", box, shadow=1))
    node.add(Picture("props/washi-teal", 0, box.top, size=0.7, angle=2, shadow=0.25))
    twists = [
        picture
        for picture, present in (
            ("card/gold", terms.golden),
            ("card/ice-1", terms.frozen),
            ("card/flame-1", terms.burning),
            ("hud/arrow", terms.swap_seconds),
        )
        if present
    ]
    room = inside.width - 96 * len(twists) - 10
    node.add(
        Label(
            level.title, look.hand(66), inside.left, inside.top + 46, width=room, align=Align.LEFT
        )
    ).may_clip = True
    for number, picture in enumerate(reversed(twists)):
        node.add(
            fitted(
                picture, Rect(inside.right - 90 - 96 * number, inside.top + 12, 86, 70), shadow=0.3
            )
        )
    length = f"{perks.clock_seconds(terms.seconds)} s" if terms.seconds else f"{terms.cards} cards"
    facts = [("icons/clock", length), ("icons/tick", f"Pass {terms.pass_percent}%")]
    if record:
        facts.append(
            ("icons/trophy" if record.pace == FULL_PACE else "icons/snail", f"{record.score:,}")
        )
    for (icon, text), cell in zip(
        facts, inside.trimmed(top=inside.height - 58).grid(3, 1, 14), strict=False
    ):
        node.add(with_icon(look, icon, text, cell, 32))
    return node
