"""Plays the real game by script, on a clock of its own and in a scratch data folder."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from itertools import count
from math import inf
from pathlib import Path
from tempfile import TemporaryDirectory

from tasksorter.app.core import Core
from tasksorter.audio.speaker import Speaker
from tasksorter.diagnostics.scripted_server import ScriptedTransport
from tasksorter.diagnostics.selfcheck import expect
from tasksorter.diagnostics.transcript import Transcript
from tasksorter.engine.input.events import Action, Device, Pointer, Pressed, Touch
from tasksorter.engine.window import GameWindow
from tasksorter.language import language_in_use
from tasksorter.rules.facts import GUIDE_OFFER, ProgressReset, Seen
from tasksorter.storage.folder import DataFolder
from tasksorter.ui.routes import Route, Title
from tasksorter.ui.widgets.widget import Widget
from tasksorter.views.game_loop import GameLoop
from tasksorter.views.routing import VIEWS

_FRAME = 1 / 30
_NOON = datetime(2027, 3, 18, 12).timestamp()


class Driver:
    """Works the game as a player would, one frame at a time.

    `seconds` is the game's clock, and only `frame` moves it. The network is `script` and the
    speech goes to `voice`, so it never contacts a server or speaks aloud.
    """

    def __init__(self, window: GameWindow, folder: Path, **settings: object) -> None:
        self.seconds = 0.0
        self.users_text: set[str] = set()  # what a stop has brought in that is not the game's own
        self._seeds = count(1)
        self.script = ScriptedTransport(lambda: self.seconds)
        self.core = Core(
            DataFolder(folder),
            lambda: self.seconds,
            lambda: _NOON + self.seconds,
            lambda: next(self._seeds),
            self.script,
        )
        self.core.configure(**settings)
        self.voice = Transcript(self.core.seconds)
        self.loop = GameLoop(
            self.core, window, Speaker(), self.voice, VIEWS, language=language_in_use()
        )
        self.loop.governor = self.loop.look_ahead = None
        self.nav, self.context = self.loop.nav, self.loop.context
        self.nav.loading_seconds = inf  # so that a change of view takes the same frames each time
        self.nav.show(Title())

    def configure(self, **changes: object) -> None:
        self.nav.show(Title())
        self.loop.configure(**changes)

    def new_game(self) -> None:
        self._forget_other_players()
        self.users_text.clear()
        self._seeds = count(1)
        self.script = ScriptedTransport(self.core.seconds)
        self.core.online.use_transport(self.script)
        self.core.commit(ProgressReset())
        self.core.commit(Seen(GUIDE_OFFER))
        self.loop.input.device = Device.MOUSE
        self.loop.notices.clear()
        self.context.doors_shown.clear()

    def _forget_other_players(self) -> None:
        """Leaves only the first player, with no name and no class."""
        first = self.core.players.all()[0]
        if self.core.has_classroom:
            self.loop.switch_player(first)  # which saves the class's files for the last time
            shutil.rmtree(first.folder.classes.parent, ignore_errors=True)
        if self.core.folder != first.folder or self.core.has_classroom:
            self.loop.switch_player(first)
            self.nav.show(Title())
        shutil.rmtree(first.folder.players, ignore_errors=True)
        for path in first.folder.root.glob(f"{first.folder.card.name}*"):
            path.unlink()

    def show(self, route: Route, seconds: float = 0.6) -> None:
        self.nav.show(route)
        self.wait(seconds)

    def frame(self, seconds: float = _FRAME) -> None:
        self.seconds += seconds
        self.voice.update()
        self.loop.update(seconds)

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / _FRAME)):
            self.frame()

    def wait_for(self, condition: Callable[[], object], what: str, seconds: float = 120) -> None:
        deadline = self.seconds + seconds
        while not condition():
            expect(self.seconds < deadline, f"the tour timed out waiting for {what}")
            self.frame()

    def wait_for_sheet(self) -> None:
        """A sheet that opens by itself ignores presses at first. This waits until it takes them."""
        sheets = self.nav.sheets
        self.wait_for(lambda: not (sheets and sheets[-1].is_waiting), "a sheet to take presses")

    def resize(self, width: int, height: int) -> None:
        window = self.loop.display.window
        window.remove_handlers(self.loop.input)  # a change of size can move the real focus
        resize_now(window, width, height)
        window.push_handlers(self.loop.input)
        self.wait(0.3)

    def key(self, symbol: int, modifiers: int = 0) -> None:
        self.loop.input.on_key_press(symbol, modifiers)
        self.loop.input.on_key_release(symbol, modifiers)

    def type(self, text: str) -> None:
        self.users_text.add(text)
        for char in text:
            self.loop.input.on_text(char)

    def act(self, action: Action) -> None:
        self.loop.input.device = Device.KEYBOARD
        self.loop.handle(Pressed((action,)))

    def point(self, touch: Touch, x: float, y: float) -> None:
        self.loop.input.device = Device.MOUSE
        self.loop.handle(Pointer(touch, x, y, self.seconds))

    def widget(self, key: str) -> Widget:
        """By its key, or else by what it says, as tests in English like to."""
        focus = self.nav.top.focus
        found = focus.find(key) or next((w for w in focus.widgets if w.spoken_name == key), None)
        return expect(found, f"{type(self.nav.top).__name__} has no {key!r}")

    def click(self, key: str, then_wait: float = 0.7) -> None:
        self.wait_for_sheet()
        x, y = self.widget(key).bounds.centre
        self.point(Touch.DOWN, x, y)
        self.point(Touch.UP, x, y)
        self.wait(then_wait)


def resize_now(window: GameWindow, width: int, height: int) -> None:
    window.set_size(width, height)
    window.get_location()  # waits for the X server, so that its resize event has arrived
    window.dispatch_events()


@contextmanager
def driving(window: GameWindow, **settings: object) -> Iterator[Driver]:
    with TemporaryDirectory() as scratch:
        driver = Driver(window, Path(scratch), **settings)
        try:
            yield driver
        finally:
            window.hide_view()
            window.remove_handlers(driver.loop.input)
            driver.loop.feedback.speaker.close()
            driver.core.close()
