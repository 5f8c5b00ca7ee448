"""Speaks the top screen when it arrives, and afterwards whatever changes on it."""

from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from tasksorter.engine.input.events import Input, Interrupted, Pointer
from tasksorter.engine.input.router import Router
from tasksorter.language import tr
from tasksorter.speech.lines import Speech
from tasksorter.ui.key_names import speech_help
from tasksorter.ui.navigator import Navigator
from tasksorter.ui.reading import sentences
from tasksorter.ui.screen import Screen
from tasksorter.ui.typing_echo import Written, echo
from tasksorter.ui.widgets.text_field import TextField

_LOOK_EVERY = 0.12  # seconds. A text is news once it has been there for two looks.


@dataclass
class _Told:
    """What the player has been told of one screen."""

    texts: set[str]
    last_look: list[str]
    focus: tuple[str, str, str] | None = None  # its key, name and value
    fields: dict[str, Written] = field(default_factory=dict)


class Narrator:
    """The game loop owns the only one. While speech is off it does nothing."""

    def __init__(self, nav: Navigator, router: Router, speech: Speech) -> None:
        self._nav, self._router, self._speech = nav, router, speech
        self._told: WeakKeyDictionary[Screen, _Told] = WeakKeyDictionary()
        self._screen: Screen | None = None
        self._look_in = 0.0
        self._pressed = False

    def switch(self, *, cards: bool, everything: bool, aloud: bool) -> None:
        """Follows the settings. If `aloud`, it says that they have changed."""
        speech, was = self._speech, (self._speech.cards, self._speech.everything)
        speech.cards, speech.everything = cards or everything, everything
        if aloud and was != (speech.cards, everything):
            speech.hush()
            speech.look_again()
            self._told.clear()
            self._screen = None
            if everything:
                speech.say(speech_help(self._router))
            elif was[1]:
                speech.say(tr("Speech is off. F1, or both sticks, turns it on."))
            elif cards:
                speech.say(tr("The cards will be read aloud."))

    def notice(self, event: Input) -> None:
        """Call this before the screen gets the event."""
        if self._speech.cards and not isinstance(event, Interrupted):
            self._speech.pressed()
            self._pressed = self._pressed or not isinstance(event, Pointer)

    def repeat(self) -> None:
        if self._speech.cards:
            self._answer(self._nav.top.repeated() or sentences(self._speech.last))

    def read_screen(self) -> None:
        """Under a sheet, a game in progress gives its status too."""
        nav = self._nav
        if self._speech.cards:
            under = nav.view.status() if nav.sheets and nav.view.can_pause else []
            self._speech.say(sentences([nav.top.spoken_title(), *nav.top.status(), *under]))

    def update(self, seconds: float) -> None:
        if not self._speech.everything:
            return
        pressed, self._pressed = self._pressed, False
        top = self._nav.top
        if self._nav.leaving:
            if pressed:
                self._speech.hush()
            return
        said = []
        if top is not self._screen:
            self._screen = top
            said.append(top.spoken_title())
            if told := self._told.get(top):
                told.focus = None
        if top.is_settled:
            if top not in self._told:
                news = _watched(top)
                self._told[top] = _Told(set(news), news)
                said += top.introduction()
            self._look_in -= seconds
            if said or pressed or self._look_in <= 0:
                self._look_in = _LOOK_EVERY
                told = self._told[top]
                said += [*_typing(top, told), _focus(top, told), *_news(top, told)]
        # A lone letter is left without a stop, which some voices would name.
        said = [text for text in said if text]
        self._speech.say(said[0] if len(said) == 1 else sentences(said))

    def _answer(self, text: str) -> None:
        self._speech.hush()
        self._speech.say(text)


def _typing(screen: Screen, told: _Told) -> list[str]:
    fields = [widget for widget in screen.focus.widgets if isinstance(widget, TextField)]
    before, told.fields = told.fields, {each.key: Written(each.text, each.caret) for each in fields}
    return [echo(each, before[each.key]) for each in fields if each.key in before]


def _focus(screen: Screen, told: _Told) -> str:
    widget, before = screen.spoken_focus, told.focus
    if widget is None:
        told.focus = None
        return ""
    told.focus = widget.key, widget.spoken_name, widget.spoken_value
    if before is None or before[:2] != told.focus[:2]:
        return widget.described()
    changed = before != told.focus and not isinstance(widget, TextField)
    return (widget.spoken_value or widget.described()) if changed else ""


def _watched(screen: Screen) -> list[str]:
    return [screen.spoken_title(), *screen.news()]


def _news(screen: Screen, told: _Told) -> list[str]:
    """Nothing is said while any text is still changing, so that a page is read in one piece."""
    texts, last_look = _watched(screen), told.last_look
    told.last_look = texts
    if texts != last_look:
        return []
    heard, told.texts = told.texts, set(texts)
    return [text for text in texts if text not in heard]
