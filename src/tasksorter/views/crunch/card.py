"""A task's card: its words, who sent it, the day it is due and the hours it takes."""

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import LiveLabel
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.language import tr, tr_content
from tasksorter.rules.crunch.content import WEEK
from tasksorter.rules.crunch.notes import Helper, TaskCard
from tasksorter.rules.events import Hand
from tasksorter.ui import palette
from tasksorter.ui.layout import Part, cell, column, on_paper, picture, row, space, text
from tasksorter.ui.look import Look
from tasksorter.ui.props.papers import paper, rubber_stamp
from tasksorter.ui.table.card import CardProp
from tasksorter.ui.table.stationery import Stationery
from tasksorter.views.crunch.wording import hours_text, short_day

_DUE = Rect.around(-105, 118, 300, 76)
_STAMP = Rect.around(182, -102, 200, 62)


class TaskCardProp(CardProp):
    words_area = Rect(-246, -74, 512, 148)

    def __init__(self, look: Look, stationery: Stationery, today: int) -> None:
        super().__init__(look, stationery)
        self._week = today // WEEK
        add = self.writing.add
        style = look.hand(32, palette.SOFT_INK)
        self._sender = add(LiveLabel(Rect(-246, -134, 320, 44), style, lines=1, align=Align.LEFT))
        self._sender.may_clip = True
        add(paper("chip", _DUE, tint=palette.NOTE_BLUE, shadow=0.3))
        self._due = add(LiveLabel(_DUE.grown(-14), look.heading(46, palette.DARK_BLUE), lines=1))
        add(Picture("crunch/hourglass", 130, 118, size=0.8))
        self._hours = add(LiveLabel(Rect(162, 92, 104, 52), look.hand(44), align=Align.LEFT))
        self._loud = add(rubber_stamp(look, tr("URGENT"), _STAMP, palette.RED, 6))
        self._crisis = add(rubber_stamp(look, tr("CRISIS"), _STAMP, palette.DARK_RED, -4))

    def show(self, hand: Hand, ice_cracks: int) -> None:
        super().show(hand, ice_cracks)
        card = hand.card
        assert isinstance(card, TaskCard)
        self._sender.write(tr("From: {sender}", sender=tr_content(card.sender)))
        day = short_day(card.due)
        self._due.write(tr("NEXT {day}", day=day) if card.due // WEEK > self._week else day)
        self._hours.write(hours_text(2 * card.hours))
        self._loud.visible, self._crisis.visible = card.loud, card.crisis


def small_card(look: Look, card: TaskCard, halves: int, helper: Helper | None = None) -> Part:
    """The card in small, with `halves` as its time. A crisis is pink."""
    ink = palette.DARK_RED if card.crisis else palette.DARK_BLUE
    day = text(short_day(card.due), look.heading(24, ink), Align.CENTRE, lines=1, may_clip=True)
    foot = row(
        on_paper(day, "chip", palette.NOTE_BLUE, 12, 6).sized(width=96),
        picture("crunch/hourglass", 0, 32),
        text(hours_text(halves), look.hand(30), lines=1),
        picture(f"team/{helper.teammate.id}", 0, 50) if helper else None,
        space(width=8),
        gap=3,
    )
    words = text(tr_content(card.text), look.hand(31), lines=3, may_clip=True)
    face = column(words.sized(height=0).growing(), foot.sized(height=48), gap=2)

    def draw(area: Rect) -> Node:
        node, tint = Node(), palette.NOTE_PINK if card.crisis else palette.WHITE
        stock = node.add(Picture("card/plain", *area.centre, size=0.6, tint=tint, shadow=0.7))
        stock.stretch_x = area.width / (0.6 * stock.box.width)
        stock.stretch_y = area.height / (0.6 * stock.box.height)
        washi = "props/washi-pink" if card.crisis else "props/washi-teal"
        node.add(Picture(washi, area.x, area.top + 2, size=0.45, angle=3, shadow=0.2))
        face.draw(area.trimmed(left=34, top=18, right=16, bottom=12), node)
        return node

    return cell(draw, 190)
