"""Reads each card aloud as it turns up, and the trays' keys."""

from collections.abc import Callable

from tasksorter.engine.input.events import Action
from tasksorter.engine.input.router import Router
from tasksorter.language import tr, tr_content
from tasksorter.rules.cards import Special, Trays
from tasksorter.rules.events import Hand
from tasksorter.rules.my_list import TRAY_NAMES
from tasksorter.speech.lines import Speech
from tasksorter.speech.voice import Line
from tasksorter.ui.key_names import key_for
from tasksorter.ui.reading import sentences
from tasksorter.ui.table.card import is_iced
from tasksorter.ui.table.layout import action_of


def tray_keys(router: Router, trays: Trays) -> list[str]:
    return [
        tr("{tray}: {key}", tray=tr(TRAY_NAMES[box]), key=key_for(router, action_of(corner)))
        for corner, box in trays.items()
    ]


def card_text(hand: Hand) -> str:
    return tr_content(hand.card.text)


class CardReader:
    """A view keeps one across its rebuilds, and calls `follow` each frame and before a verdict."""

    def __init__(
        self, speech: Speech, router: Router, words: Callable[[Hand], str] = card_text
    ) -> None:
        self._speech, self._router, self._words = speech, router, words
        self._hand: Hand | None = None
        self._line: Line | None = None
        self._heard: object = None  # the last card whose first reading is over

    @property
    def is_first_reading(self) -> bool:
        return (
            self._line is not None and not self._line.ended and self._heard != _identity(self._hand)
        )

    @property
    def text(self) -> str:
        """Of the card in hand. Ice hides its words from the ear as it does from the eye."""
        if (hand := self._hand) is None:
            return ""
        words = "" if is_iced(hand) else self._words(hand)
        return sentences([self.twist(hand), words]) if self._speech.everything else words

    def twist(self, hand: Hand) -> str:
        key = key_for(self._router, Action.CONFIRM)
        if is_iced(hand):
            return tr("Frozen. Crack it with {key}.", key=key)
        if hand.cracks_left:
            return tr("Glued. Free it with {key}.", key=key)
        if hand.burns_ms is not None:
            return tr("Burning!")
        return tr("Golden!") if hand.special is Special.GOLDEN else ""

    def follow(self, hand: Hand | None) -> None:
        """`hand` is the card that is on show."""
        hand = hand if self._speech.cards else None
        before, self._hand = _identity(self._hand), hand
        if self._line and self._line.ended:
            self._line, self._heard = None, before
        if _identity(hand) != before:
            if self._line:
                self._speech.drop(self._line)
            self._line = self._speech.say(self.text, is_card=True) if hand else None


def _identity(hand: Hand | None) -> object:
    """A card is read again only when this changes."""
    return hand and (hand.index, hand.card.id, hand.dealt_ms, is_iced(hand))
