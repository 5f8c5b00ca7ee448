"""A boss's WANTED poster, and the note of particulars beside it."""

from tasksorter.app.core import Core
from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.rules.duel import boss_coins
from tasksorter.ui import palette
from tasksorter.ui.look import Look
from tasksorter.ui.props.boss_figure import boss_sprite
from tasksorter.ui.props.characters import item_sprite
from tasksorter.ui.props.papers import fitted, paper, rubber_stamp, with_icon

PORTRAIT = Rect(-215, -262, 430, 392)


def poster(look: Look, core: Core, number: int) -> Node:
    boss, profile = core.catalogue.bosses[number - 1], core.profile
    is_open, node = profile.boss_open(number), Node()
    node.add(Picture("bosses/poster", shadow=1.2))
    figure = node.add(fitted(boss_sprite(boss), PORTRAIT))
    if not is_open:
        figure.silhouette(palette.INK)
    node.add(Label(boss.name if is_open else "? ? ?", look.heading(60), 0, 192, width=520))
    text = boss.wanted_for if is_open else f"Beat {core.catalogue.bosses[number - 2].name} first"
    if is_open or profile.boss_open(number - 1):
        node.add(Label.within(Rect.around(0, 272, 500, 90), text, look.hand(34)))
    reward = boss_coins(number, core.catalogue.perks(profile.gear))
    node.add(with_icon(look, "icons/coin", f"Reward {reward}", Rect.around(10, 352, 330, 52), 36))
    if profile.boss_record(number).wins:
        stamp = node.add(Node(110, 70, angle=-14))
        stamp.add(paper("chip", Rect.around(0, 0, 300, 104), tint=palette.PAPER))
        stamp.add(rubber_stamp(look, "Beaten", Rect.around(0, 0, 272, 84), palette.DARK_GREEN, 0))
    return node


def particulars(look: Look, core: Core, number: int, area: Rect) -> Node:
    boss, record = core.catalogue.bosses[number - 1], core.profile.boss_record(number)
    node, box = Node(area.x, area.y, angle=2), Rect.around(0, 0, area.width, area.height)
    node.add(paper("note", box, tint=palette.NOTE_YELLOW, shadow=0.9))
    node.add(Picture("props/pin-red", 0, box.top + 8, shadow=0.5))
    known = core.profile.boss_open(number)
    facts = (
        ("icons/heart", f"Health {boss.health if known else '?'}"),
        ("icons/warning", boss.trick_name if known else "Trick ?"),
        ("icons/trophy", f"Wins {record.wins}"),
    )
    *rows, prizes = box.trimmed(left=34, top=36, right=34, bottom=24).grid(1, 4, 6)
    for (icon, text), row in zip(facts, rows, strict=True):
        node.add(with_icon(look, icon, text, row, 32))
    items = [item for item in core.catalogue.items.values() if item.gate.boss == number]
    if items:
        node.add(with_icon(look, "icons/lock", "Guards", prizes.trimmed(right=150), 32))
    for place, item in enumerate(items):
        cell = Rect(prizes.right - 156 + 76 * place, prizes.top - 10, 74, prizes.height + 10)
        node.add(fitted(item_sprite(item.slot, item.id), cell))
    return node
