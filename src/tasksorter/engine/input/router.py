"""Listens to the window and the controllers, and hands every input to one receiver."""

import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from pyglet.window import key, mouse

from tasksorter.engine.geometry import Point
from tasksorter.engine.input.bindings import SPEECH_BUTTONS, Bindings
from tasksorter.engine.input.controllers import Controllers
from tasksorter.engine.input.events import (
    DIRECTIONS,
    Action,
    Device,
    Dropped,
    Edit,
    Input,
    Interrupted,
    Pointer,
    Pressed,
    Touch,
    Typed,
    Wheel,
)
from tasksorter.engine.input.key_square import KeySquare

if TYPE_CHECKING:
    from tasksorter.systems.window import SystemWindow

_REPEAT_AFTER = 0.38
_REPEAT_EVERY = 0.09
_STICK_PRESS = 0.6
_STICK_RELEASE = 0.4
_MOUSE_JITTER = 3
_EDITS = {
    key.MOTION_LEFT: Edit.LEFT,
    key.MOTION_RIGHT: Edit.RIGHT,
    key.MOTION_BEGINNING_OF_LINE: Edit.START,
    key.MOTION_END_OF_LINE: Edit.END,
    key.MOTION_BEGINNING_OF_FILE: Edit.START,  # Home and End on a Mac
    key.MOTION_END_OF_FILE: Edit.END,
    key.MOTION_BACKSPACE: Edit.BACKSPACE,
    key.MOTION_DELETE: Edit.DELETE,
}
_NOT_TEXT = ("Cc", "Cs", "Co")  # controls, half characters, and what a Mac's F keys type


class Router:
    """Turns window and controller events into `Input` values, and passes each to `receive`.

    The game loop owns the one router. It applies the key bindings, repeats a held direction, and
    records the `device` last used. The `on_` methods are pyglet's window events.
    """

    def __init__(
        self,
        window: "SystemWindow",
        key_square: KeySquare,
        receive: Callable[[Input], None],
        to_stage: Callable[[float, float], Point],
        seconds: Callable[[], float],
    ) -> None:
        self.device = Device.MOUSE
        self.bindings = Bindings(key_square)
        self.controllers = Controllers(self.press_button, self._lose_controller)
        self._window, self._key_square = window, key_square
        self._keyboard = key_square.keyboard
        self._receive = receive
        self._to_stage = to_stage
        self._seconds = seconds
        self._held: tuple[object, Action] | None = None
        self._repeat_in = 0.0
        self._stick_direction: Action | None = None
        self._sticks_down: set[str] = set()  # as buttons
        self._wheel = 0.0
        window.push_handlers(self)

    def update(self, seconds: float) -> None:
        """The stick's axes arrive one at a time, so its direction is read once a frame."""
        if self._stick_direction or any(self.controllers.stick):
            self._read_stick()
        self._repeat_in -= seconds
        if self._held and self._repeat_in <= 0:
            self._repeat_in = _REPEAT_EVERY
            self._receive(Pressed((self._held[1],), repeat=True))

    def press_button(self, button: str, down: bool) -> None:
        if button in SPEECH_BUTTONS:
            (self._sticks_down.add if down else self._sticks_down.discard)(button)
        if down:
            both = self._sticks_down == {button, *SPEECH_BUTTONS}
            actions = (Action.SPEECH,) if both else self.bindings.for_button(button)
            self._press(Device.CONTROLLER, button, Pressed(actions, button=button))
        else:
            self._release(button)

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        self.controllers.enabled = True  # only a window with the focus gets keys
        symbol, position = self._keyboard.identify(symbol)
        if symbol is None:
            return
        if position is not None:
            self._key_square.learn(symbol, position)
        actions = self.bindings.for_key(symbol, modifiers)
        self._press(Device.KEYBOARD, symbol, Pressed(actions, key=symbol))
        if edit := self.bindings.edit_for_key(symbol, modifiers):
            self._receive(edit)

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        self._keyboard.released(self._window, symbol)
        self._release(symbol)

    def on_text(self, text: str) -> None:
        text = self._keyboard.whole_text(text)
        if text and not any(unicodedata.category(char) in _NOT_TEXT for char in text):
            self._receive(Typed(text))

    def on_text_motion(self, motion: int) -> None:
        if motion in _EDITS:
            self._receive(_EDITS[motion])

    def on_text_motion_select(self, motion: int) -> None:
        """The same keys with Shift down. Text is never selected here."""
        self.on_text_motion(motion)

    def on_mouse_motion(self, x: float, y: float, dx: float, dy: float) -> None:
        if self.device is Device.MOUSE or abs(dx) + abs(dy) > _MOUSE_JITTER:
            self._point(Touch.MOVE, x, y)

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button == mouse.LEFT:
            self._point(Touch.DOWN, x, y)

    def on_mouse_drag(
        self, x: float, y: float, dx: float, dy: float, buttons: int, modifiers: int
    ) -> None:
        if buttons & mouse.LEFT:
            self._point(Touch.DRAG, x, y)

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button == mouse.LEFT:
            self._point(Touch.UP, x, y)

    def on_mouse_scroll(self, x: float, y: float, across: float, up: float) -> None:
        self._wheel -= up  # touchpads send fractions of a step
        if steps := int(self._wheel):
            self._wheel -= steps
            self.device = Device.MOUSE
            self._receive(Wheel(steps))

    def on_file_drop(self, x: float, y: float, paths: list[str]) -> None:
        self._receive(Dropped(tuple(map(Path, paths))))

    def on_activate(self) -> None:
        self.controllers.enabled = True
        self._keyboard.regained(self._window)
        self._key_square.look_at(self._window)

    def on_deactivate(self) -> None:
        self.controllers.enabled = False  # controllers also report to unfocused windows
        self._interrupt()

    def _interrupt(self) -> None:
        self._held = None  # the release of a key held now will not be reported
        self._sticks_down.clear()
        self._receive(Interrupted())

    def _lose_controller(self) -> None:
        if self.device is Device.CONTROLLER:
            self._interrupt()

    def _point(self, touch: Touch, x: float, y: float) -> None:
        self.device = Device.MOUSE
        width, height = self._window.get_size()
        point = self._to_stage(x / max(width, 1), y / max(height, 1))
        self._receive(Pointer(touch, *point, self._seconds()))

    def _press(self, device: Device, source: object, pressed: Pressed) -> None:
        self.device = device
        direction = next((action for action in pressed.actions if action in DIRECTIONS), None)
        self._held = (source, direction) if direction else None
        self._repeat_in = _REPEAT_AFTER
        self._receive(pressed)

    def _release(self, source: object) -> None:
        if self._held and self._held[0] == source:
            self._held = None

    def _read_stick(self) -> None:
        x, y = self.controllers.stick
        reach = {action: x * dx + y * dy for action, (dx, dy) in DIRECTIONS.items()}
        if self._stick_direction and reach[self._stick_direction] < _STICK_RELEASE:
            self._stick_direction = None
            self._release(self.controllers)
        furthest = max(reach, key=reach.__getitem__)
        if not self._stick_direction and reach[furthest] > _STICK_PRESS:
            self._stick_direction = furthest
            self._press(Device.CONTROLLER, self.controllers, Pressed((furthest,)))
