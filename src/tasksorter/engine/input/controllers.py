"""Game controllers, plugged in and out at any time."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from tasksorter.engine.geometry import Point
from tasksorter.systems.pads import fix_pads, trigger_pull

# A trigger must come most of the way back up before it can be pulled again.
_TRIGGER_DOWN = 0.55
_TRIGGER_UP = 0.3
_DEAD_ZONE = 0.22
_CENTRE = (0.0, 0.0)


def system_manager() -> Any:
    """pyglet's controller manager, or None on a machine that has no input devices to list."""
    with suppress(OSError, AttributeError, ImportError):
        from pyglet.input import ControllerManager

        fix_pads()
        return ControllerManager()  # type: ignore[abstract,unused-ignore]
    return None


@dataclass
class _Pad:
    down: set[str] = field(default_factory=set)
    stick: Point = _CENTRE


class Controllers:
    """Reports triggers and the D-pad as buttons. No press is reported unless `enabled`."""

    def __init__(self, on_button: Callable[[str, bool], None], on_lost: Callable[[], None]) -> None:
        self.enabled = True
        self._on_button = on_button
        self._on_lost = on_lost
        self._manager: Any = None
        self._in_use: Any = None
        self._pads: dict[Any, _Pad] = {}

    @property
    def stick(self) -> Point:
        """The left stick of the pad last used, with y down like the stage."""
        return self._pads[self._in_use].stick if self._in_use and self.enabled else _CENTRE

    def watch(self, manager: Any) -> None:
        if manager is not None:
            self._manager = manager  # keeps it from being garbage collected
            manager.push_handlers(on_connect=self.on_connect, on_disconnect=self.on_disconnect)
            for controller in manager.get_controllers():
                self.on_connect(controller)

    def rumble(self, strength: float, seconds: float) -> None:
        # A pad that has just been unplugged can raise any kind of error.
        with suppress(Exception):
            if self._in_use and self.enabled:
                self._in_use.rumble_play_strong(strength, seconds)

    def on_connect(self, controller: Any) -> None:
        with suppress(Exception):  # one that cannot be opened is ignored
            if controller not in self._pads:
                controller.open()
                controller.push_handlers(
                    on_button_press=lambda pad, name: self._set(pad, name, down=True),
                    on_button_release=lambda pad, name: self._set(pad, name, down=False),
                    on_trigger_motion=self._on_trigger,
                    on_dpad_motion=self._on_dpad,
                    on_stick_motion=self._on_stick,
                )
                self._pads[controller] = _Pad()

    def on_disconnect(self, controller: Any) -> None:
        if controller in self._pads:
            for button in tuple(self._pads[controller].down):
                self._set(controller, button, down=False)
            del self._pads[controller]
            controller.pop_handlers()
            with suppress(Exception):
                controller.close()
        if controller is self._in_use:
            self._in_use = None
            self._on_lost()

    def _set(self, controller: Any, button: str, *, down: bool) -> None:
        held = self._pads[controller].down
        if down and button not in held:
            held.add(button)
            if self.enabled:
                self._in_use = controller
                self._on_button(button, True)
        elif not down and button in held:
            held.remove(button)
            if not any(button in pad.down for pad in self._pads.values()):
                self._on_button(button, False)

    def _on_trigger(self, controller: Any, name: str, value: float) -> None:
        pull = trigger_pull(controller, name, value)
        if not _TRIGGER_UP < pull < _TRIGGER_DOWN:
            self._set(controller, name, down=pull >= _TRIGGER_DOWN)

    def _on_dpad(self, controller: Any, vector: Any) -> None:
        for name, reach in (
            ("dpup", vector.y),
            ("dpdown", -vector.y),
            ("dpleft", -vector.x),
            ("dpright", vector.x),
        ):
            self._set(controller, name, down=reach > 0.5)

    def _on_stick(self, controller: Any, name: str, vector: Any) -> None:
        if name != "leftstick":
            return
        leaning = vector.length() > _DEAD_ZONE
        self._pads[controller].stick = (vector.x, -vector.y) if leaning else _CENTRE
        if leaning and self.enabled:
            self._in_use = controller
