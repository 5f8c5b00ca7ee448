"""A level's disc on the map, and the card that says what the level is."""

from tasksorter.engine.geometry import Point, Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.language import number, tr, tr_content, tr_n
from tasksorter.rules.gear import Perks
from tasksorter.rules.packs import Terms
from tasksorter.rules.tuning import FULL_PACE
from tasksorter.ui import palette
from tasksorter.ui.look import Look
from tasksorter.ui.props.papers import fitted, paper, star_row, stars_text, tape, with_icon
from tasksorter.ui.props.tip import Tip
from tasksorter.ui.reading import joined
from tasksorter.ui.widgets.widget import Command, Widget
from tasksorter.ui.wording import clock_text
from tasksorter.views.map.trail import MapLevel

_PLAQUE = Rect.around(0, 128, 196, 66)
_TWIST_WIDTH = 96


class Marker(Widget):
    def __init__(self, look: Look, stop: MapLevel, at: Point, on_press: Command) -> None:
        super().__init__(stop.key, Rect.around(*at, 256, 256), on_press)
        name = tr("Level {n}", n=stop.number) if stop.number else tr_content(stop.level.title)
        self.enabled, self.sound, self.name = stop.is_open, None, name
        record, face = stop.record, self.face
        if record:
            self.said = joined(
                [tr("Grade {grade}", grade=record.grade), stars_text(record.grade.stars)]
            )
        face.add(Picture(stop.level.picture if stop.is_open else "map/disc-locked", shadow=1))
        if not stop.number:
            face.add(tape(look, name.upper(), _PLAQUE, angle=0, text_size=32))
        else:
            face.add(Label(stop.number, look.loud(64, palette.YELLOW), -100, -84, angle=-8))
            if stop.is_open:
                face.add(paper("tape", _PLAQUE, shadow=0.4))
                face.add(star_row(record.grade.stars if record else 0, *_PLAQUE.centre, 0.4))
        if record:
            face.add(Picture("relay/number", 104, -80, size=1.75, shadow=0.5))
            face.add(Picture(f"props/grade-{record.grade.lower()}", 104, -80, size=0.32, angle=10))


class TwistIcon(Widget):
    """Does nothing but take the focus, so that its tip shows."""

    def __init__(self, key: str, area: Rect, picture: str, words: str, tip: Tip) -> None:
        super().__init__(f"twist/{key}", area, name=words)
        self.sound, self.tip = None, tip
        self.face.add(fitted(picture, self.box, shadow=0.3))


def _twists(terms: Terms) -> list[tuple[str, str, str]]:
    """The key, picture and meaning of each that a level has."""
    every = (
        (terms.golden, "golden", "card/gold", tr("Golden cards pay extra. Sort them right.")),
        (terms.frozen, "frozen", "card/ice-1", tr("Frozen cards. Tap to crack the ice.")),
        (terms.burning, "burning", "card/flame-1", tr("Burning cards. Sort before the fuse ends.")),
        (terms.swap_seconds, "swap", "hud/swap", tr("Trays swap places. Look before you sort.")),
    )
    return [(key, picture, words) for present, key, picture, words in every if present]


def level_card(look: Look, area: Rect, stop: MapLevel, perks: Perks) -> Node:
    """Its name, how it ends, its pass mark, the best score and its twists."""
    node, terms, record = Node(area.x, area.y, angle=-1), stop.level.terms, stop.record
    box = Rect.around(0, 0, area.width, area.height)
    inside = box.trimmed(left=36, top=24, right=30, bottom=24)
    node.add(paper("index", box, shadow=1))
    node.add(Picture("props/washi-teal", 0, box.top, size=0.7, angle=2, shadow=0.25))
    twists = _twists(terms)
    left = inside.right - _TWIST_WIDTH * len(twists)
    name = Rect(inside.left, inside.top, left - inside.left - 10, 92)
    node.add(Label.line(name, tr_content(stop.level.title), look.hand(66)))
    for index, (key, picture, words) in enumerate(twists):
        cell = Rect(left + 6 + _TWIST_WIDTH * index, inside.top + 12, 86, 70)
        tip = node.add(Tip(look, Rect(box.left, box.top - 128, 590, 116), picture, words))
        tip.spoken = ""
        node.add(TwistIcon(key, cell, picture, words, tip))
    seconds = terms.seconds and perks.clock_seconds(terms.seconds)
    cards = tr_n("{count} card", "{count} cards", terms.cards or 0)
    length = clock_text(seconds) if seconds else cards
    facts = [("icons/clock", length), ("icons/tick", tr("Pass {n}%", n=terms.pass_percent))]
    if record:
        icon = "icons/trophy" if record.pace == FULL_PACE else "icons/snail"
        facts.append((icon, number(record.score)))
    cells = inside.trimmed(top=inside.height - 58).grid(3, 1, 14)
    for (icon, text), cell in zip(facts, cells, strict=False):
        node.add(with_icon(look, icon, text, cell, 32))
    return node
