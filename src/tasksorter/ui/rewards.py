"""The rewards of a finished run, as a pile of cards."""

from functools import partial

from tasksorter.engine.geometry import Colour, Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.language import tr, tr_content, tr_n
from tasksorter.rules.settle import Settlement
from tasksorter.ui import bursts, palette
from tasksorter.ui.layout import cell, column, icon_text, picture, row, text
from tasksorter.ui.props.characters import item_sprite
from tasksorter.ui.props.papers import paper, rubber_stamp
from tasksorter.ui.reading import joined, sentences, words_of
from tasksorter.ui.sequence import Sequence
from tasksorter.ui.view import View
from tasksorter.ui.widgets.widget import Widget
from tasksorter.ui.wording import mission_words

_CARD_SECONDS = 1.1
_TILTS = (3, -2, 1.5, -3)


class RewardPile(Widget):
    """Missions, badges and newly unlocked gear. Pressing the pile turns to the next card."""

    def __init__(self, view: View, area: Rect, settlement: Settlement) -> None:
        super().__init__("rewards", area, self._turn, name=tr("Rewards"))
        self.sound = "page"
        self._view = view
        self._cards: list[tuple[Node, str]] = []
        if settlement.daily_bonus:
            streak = settlement.profile.daily_streak(view.core.today())
            self._paid(tr("Daily bonus, day {day}", day=max(1, streak)), settlement.daily_bonus)
        if settlement.rematch:
            again = tr("Full prize again tomorrow")
            self._pictured(tr("REMATCH PAY"), again, "props/coin", palette.NOTE_GREEN, "coin")
        for mission in settlement.missions:
            self._paid(mission_words(mission, view.core.catalogue), mission.coins)
        for badge in settlement.badges:
            self._pictured(
                tr("NEW BADGE"), tr_content(badge.name), f"badges/{badge.id}", palette.NOTE_BLUE
            )
        if items := settlement.unlocked:
            names = tr_n("{count} new thing", "{count} new things", len(items))
            names = names if items[1:] else tr_content(items[0].name)
            drawing = item_sprite(items[0].slot, items[0].id)
            self._pictured(tr("IN THE SHOP"), names, drawing, palette.NOTE_PINK)
        for pressure in settlement.pressures:
            name = tr_content(pressure.name)
            self._pictured(tr("NEW PRESSURE"), name, "crunch/emblem", palette.NOTE_PINK)
        self._number_cards()
        self.visible = False

    @property
    def spoken_value(self) -> str:
        """Every card, though only the top one can be seen."""
        writing = (card.children[-1].children for card, _ in self._cards)
        return sentences(joined(w for node in nodes for w in words_of(node)) for nodes in writing)

    def deal(self, sequence: Sequence) -> None:
        """The sequence waits for the first card only. The rest land while the buttons work."""
        for card, _ in self._cards:
            sequence.step(partial(self._bring_up, card))
        if self._cards:
            sequence.effect(self._land_in_turn, gap=_CARD_SECONDS)

    def _land_in_turn(self) -> None:
        for number, (card, sound) in enumerate(self._cards):
            card.visible = False
            self._view.motion.after(number * _CARD_SECONDS, partial(self._land, card, sound))

    def _bring_up(self, card: Node) -> None:
        self.visible = True
        card.visible = True
        card.raise_to_top()
        for other, _ in self._cards:
            other.children[-1].visible = other is card

    def _land(self, card: Node, sound: str) -> None:
        self._bring_up(card)
        self._view.feedback.play(sound)
        self._view.motion.appear(card)
        self._view.burst(bursts.STARS, self.x, self.y)

    def _turn(self) -> None:
        self._bring_up(self.face.children[0])

    def _card(self, colour: Colour, sound: str) -> Node:
        """Returns the card's writing, which is hidden while another card lies on it."""
        card = self.face.add(Node(angle=_TILTS[len(self._cards) % len(_TILTS)]))
        card.visible = False
        card.add(paper("note", self.box, tint=colour))
        card.add(Picture("props/pin-red", 0, self.box.top + 8, shadow=0.5))
        self._cards.append((card, sound))
        return card.add(Node())

    def _paid(self, words: str, coins: int) -> None:
        look = self._view.look
        stamp = partial(rubber_stamp, look, tr("DONE"), colour=palette.DARK_GREEN)
        foot = row(icon_text(look, "icons/coin", f"+{coins}"), cell(stamp, 70, 164), gap=0)
        both = column(text(words, look.hand(40)).sized(height=0).growing(), foot, gap=4)
        both.draw(self.box.trimmed(30, 40, 50, 28), self._card(palette.NOTE_YELLOW, "mission"))

    def _pictured(
        self, heading: str, name: str, drawing: str, colour: Colour, sound: str = "badge"
    ) -> None:
        look = self._view.look
        above = text(heading, look.label(24, palette.DARK_RED)).sized(height=52)
        words = column(above, text(name, look.hand(42)).sized(height=0).growing(), gap=0)
        both = row(picture(drawing, 140, 132, largest=1), words, gap=14)
        both.draw(self.box.trimmed(28, 40, 28, 36), self._card(colour, sound))

    def _number_cards(self) -> None:
        if len(self._cards) > 1:
            for number, (card, _) in enumerate(self._cards, 1):
                place, style = f"{number}/{len(self._cards)}", self._view.look.label(22)
                card.children[-1].add(
                    Label(place, style, self.box.right - 50, self.box.top + 24, width=60, height=24)
                ).spoken = ""
