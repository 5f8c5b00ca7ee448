"""Four programs that sort cards without understanding them. A fair pack defeats them all.

Each learns from nine tenths of the families and is tested on the rest, ten times over.
"""

import re
import tomllib
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tasksorter.content.packs import BUILT_IN_PACKS
from tasksorter.language import ENGLISH, language_in_use, message, tr, tr_content
from tasksorter.rules.arithmetic import divide_up
from tasksorter.rules.cards import Box, Card
from tasksorter.rules.my_list import TRAY_NAMES

FEWEST_CARDS = 40  # with fewer, the figures are mostly luck
_MOST_CARDS = 800  # a bigger pack is measured on a sample of its families
_FOLDS = 10
_QUESTIONS = 3
_RIDGE = 4.0

_Matrix = NDArray[np.float64]
_Learner = Callable[[_Matrix, _Matrix, _Matrix], NDArray[np.intp]]

_FORMS = {
    message("a name"): r"[a-z,] [A-Z][a-z]|^[A-Z][a-z]+'s",
    message("a word in capitals"): r"\b[A-Z]{3,}",
    message("a figure"): r"\d",
    message("an exclamation mark"): "!",
    message("a question mark"): r"\?",
    message("a colon"): ":",
    message("a comma"): "[,;]",
    message("a full stop"): r"\.",
    message("an apostrophe"): "'",
    message("quotation marks"): '["“”]',
}
_FAR_OFF = message("a far-off time")
_SOON = message("a near time")


@dataclass(frozen=True)
class Guess:
    """How one guesser did. `clue` is what points most strongly to one tray, `clue_tray`."""

    guesser: str
    percent: int
    limit: int
    clue: str
    clue_tray: Box

    @property
    def too_good(self) -> bool:
        return self.percent > self.limit

    @property
    def advice(self) -> str:
        text = message(
            "{percent}% of the cards can be sorted by {guesser}, without judging them;"
            " aim for {limit}% or less. Cards with {clue} tend to be {tray}, so put that on"
            " the other trays too"
        )
        return tr(text, tray=tr(TRAY_NAMES[self.clue_tray]), **vars(self))


def guess_all(cards: Sequence[Card]) -> list[Guess]:
    """Empty for a pack that is too small to measure."""
    cards = _sample(cards)
    if len(cards) < FEWEST_CARDS or len({card.subject for card in cards}) < _FOLDS:
        return []
    texts = [tr_content(card.text).replace("’", "'") for card in cards]
    form = [_form(text) for text in texts]
    words = [{f"“{word}”" for word in _words(text)} for text in texts]
    function_words = {f"“{word}”" for word in _listed("function_words")}
    anything = [f | w | _times(text) for f, w, text in zip(form, words, texts, strict=True)]
    by_rule = sum(four_line_rule(text) is card.box for text, card in zip(texts, cards, strict=True))
    return [
        _guess(tr("a short rule"), 50, cards, anything, _decision_list, at_least=by_rule),
        _guess(tr("their form alone"), 45, cards, form, _ridge),
        _guess(
            tr("their small words alone"), 45, cards, [w & function_words for w in words], _ridge
        ),
        _guess(tr("counting words"), 65, cards, words, _ridge),
    ]


def wording_advice(cards: Sequence[Card]) -> list[str]:
    """One piece of advice, on the guesser that is furthest over its limit."""
    over = [guess for guess in guess_all(cards) if guess.too_good]
    return [max(over, key=lambda guess: guess.percent - guess.limit).advice] if over else []


def four_line_rule(text: str) -> Box:
    """The rule that a player picks up from cards that were written by habit."""
    if names_far_off_time(text):
        return Box.LATER
    if _has_word(text, "you"):
        return Box.NOW
    return Box.DROP if _opens_with_verb(text) else Box.GIVE


def names_far_off_time(text: str) -> bool:
    return _has_word(text, "far_off")


def _guess(
    name: str,
    limit: int,
    cards: Sequence[Card],
    clues: Sequence[set[str]],
    learn: _Learner,
    at_least: int = 0,
) -> Guess:
    uses = Counter(clue for of_card in clues for clue in of_card)
    known = sorted(clue for clue, count in uses.items() if count > 1) or [""]
    has = np.array([[clue in of_card for clue in known] for of_card in clues], float)
    trays = np.array([[card.box is box for box in Box] for card in cards], float)
    families = {subject: n for n, subject in enumerate(sorted({card.subject for card in cards}))}
    folds = np.array([families[card.subject] % _FOLDS for card in cards])
    right = sum(
        int((learn(has[~held], trays[~held], has[held]) == trays[held].argmax(1)).sum())
        for held in (folds == fold for fold in range(_FOLDS))
    )
    # The limits are for four equal trays. Where one tray is commoner, so is a lucky guess.
    chance = trays.mean(0).max()
    limit = round(100 - (100 - limit) * (1 - chance) / 0.75)
    expected = np.outer(has.sum(0), trays.mean(0))
    surprise = (has.T @ trays - expected) / np.sqrt(expected + 1)
    clue, tray = divmod(int(surprise.argmax()), len(Box))
    percent = round(100 * max(right, at_least) / len(cards))
    return Guess(name, percent, limit, known[clue], list(Box)[tray])


def _ridge(has: _Matrix, trays: _Matrix, unseen: _Matrix) -> NDArray[np.intp]:
    """A linear classifier, by ridge regression on each tray."""
    middle, shares = has.mean(0), trays.mean(0)
    has = has - middle
    weights = has.T @ np.linalg.solve(has @ has.T + _RIDGE * np.eye(len(has)), trays - shares)
    return np.asarray(((unseen - middle) @ weights + shares).argmax(1))


def _decision_list(has: _Matrix, trays: _Matrix, unseen: _Matrix) -> NDArray[np.intp]:
    """Three lines of "if it has this, that tray", each the best for the cards left, and an else."""
    guesses = np.full(len(unseen), -1)
    for _ in range(_QUESTIONS):
        caught = has.T @ trays
        clue = (caught.max(1) + (trays.sum(0) - caught).max(1)).argmax()
        guesses[(guesses < 0) & (unseen[:, clue] > 0)] = caught[clue].argmax()
        has, trays = has[has[:, clue] == 0], trays[has[:, clue] == 0]
    return np.where(guesses < 0, trays.sum(0).argmax(), guesses)


def _sample(cards: Sequence[Card]) -> list[Card]:
    every = divide_up(len(cards), _MOST_CARDS) or 1
    kept = set(sorted({card.subject for card in cards})[::every])
    return [card for card in cards if card.subject in kept][:_MOST_CARDS]


def _form(text: str) -> set[str]:
    found = {name: bool(re.search(pattern, text)) for name, pattern in _FORMS.items()} | {
        message("“you” or “your”"): _has_word(text, "you"),
        message("a short text"): len(text) <= _wording()["short"],
        message("a long text"): len(text) >= _wording()["long"],
        message("an opening verb"): _opens_with_verb(text),
    }
    return {tr(name) for name, has in found.items() if has}


def _times(text: str) -> set[str]:
    soon = not _listed("soon").isdisjoint(_words(text))
    return {tr(name) for name, has in ((_FAR_OFF, names_far_off_time(text)), (_SOON, soon)) if has}


def _opens_with_verb(text: str) -> bool:
    return not _listed("verbs").isdisjoint(_words(text)[:1])


def _words(text: str) -> list[str]:
    return re.findall(r"\w+(?:'\w+)?", text.casefold())


def _has_word(text: str, kind: str) -> bool:
    return any(map(re.compile(_wording()[kind]).match, _words(text)))


def _listed(name: str) -> frozenset[str]:
    return frozenset(_wording()[name].split())


def _wording() -> Any:
    return _wordings().get(language_in_use(), _wordings()[ENGLISH])


@cache
def _wordings() -> dict[str, Any]:
    return tomllib.loads((BUILT_IN_PACKS / "wording.toml").read_text("utf-8"))
