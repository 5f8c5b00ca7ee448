"""A boss's WANTED poster, and the note of facts beside it."""

from functools import partial

from tasksorter.app.core import Core
from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.language import tr, tr_content
from tasksorter.rules.boss_fight import boss_coins
from tasksorter.rules.modes import BossMode
from tasksorter.ui import palette
from tasksorter.ui.layout import Part, column, icon_text, on_note, picture, row, spoken
from tasksorter.ui.look import Look
from tasksorter.ui.props.boss_figure import boss_sprite
from tasksorter.ui.props.characters import item_sprite
from tasksorter.ui.props.papers import fitted, paper, rubber_stamp
from tasksorter.ui.reading import joined

PORTRAIT = Rect(-215, -262, 430, 392)


def blank_poster(
    look: Look, name: str, about: str, icon: str, reward: str, said: str | None = None
) -> Node:
    """A poster with its words, and the `PORTRAIT` area left empty. `said` is the spoken reward."""
    node = Node()
    node.add(Picture("bosses/poster", shadow=1.2))
    node.add(Label(name, look.heading(60), 0, 192, width=520))
    node.add(Label.within(Rect.around(0, 272, 500, 90), about, look.hand(34)))
    sign = node.add(Picture(icon, 0, 352, size=0.8))
    words = node.add(Label(reward, look.heading(34), 31, 352, width=420))
    sign.x, words.spoken = -words.block.width / 2 - 5, said
    return node


def boss_poster(look: Look, core: Core, number: int) -> Node:
    boss, profile = core.catalogue.bosses[number - 1], core.profile
    is_open, name, about = profile.boss_open(number), "? ? ?", ""
    if is_open:
        name, about = tr_content(boss.name), tr_content(boss.wanted_for)
    elif profile.boss_open(number - 1):
        about = tr("Beat {boss} first", boss=tr_content(core.catalogue.bosses[number - 2].name))
    coins = boss_coins(number, core.catalogue.perks(profile.gear), core.catalogue.tuning)
    reward = tr("{coins}, once a day", coins=coins)
    said = tr("Coins: {figure}", figure=reward)
    if BossMode(number, seed=0).prize_paid(profile, core.today()):
        reward = said = tr("Prize paid today")
    node = blank_poster(look, name, about, "icons/coin", reward, said)
    figure = node.add(fitted(boss_sprite(boss), PORTRAIT))
    if not is_open:
        figure.silhouette(palette.INK)
    if profile.boss_record(number).wins:
        stamp, area = node.add(Node(110, 70, angle=-14)), Rect.around(0, 0, 272, 84)
        stamp.add(paper("chip", Rect.around(0, 0, 300, 104), tint=palette.PAPER))
        stamp.add(rubber_stamp(look, tr("Beaten"), area, palette.DARK_GREEN, 0))
    return node


def facts_note(look: Look, core: Core, number: int) -> Part:
    boss, record = core.catalogue.bosses[number - 1], core.profile.boss_record(number)
    known, fact = core.profile.boss_open(number), partial(icon_text, look, size=32, height=70)
    items = [item for item in core.catalogue.items.values() if item.gate.boss == number]
    prizes = [picture(item_sprite(item.slot, item.id), 80, 74) for item in items]
    # Translators: a verb, followed by pictures of the gear that beating this boss unlocks.
    guards = row(fact("icons/lock", tr("Guards")), *prizes, gap=2)
    guards = spoken(
        guards, tr("Guards: {gear}", gear=joined(tr_content(item.name) for item in items))
    )
    facts = column(
        fact("icons/heart", tr("Health {health}", health=boss.health if known else "?")),
        fact("icons/warning", tr_content(boss.trick_name) if known else tr("Trick ?")),
        fact("icons/trophy", tr("Wins {wins}", wins=record.wins)),
        guards if prizes else None,
        gap=6,
    )
    return on_note(facts, palette.NOTE_YELLOW, 2)
