"""The key or button for an action, drawn for the device last used."""

from tasksorter.engine.input.events import Action, Device
from tasksorter.engine.input.router import Router
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.ui.look import Look


def key_cap(look: Look, name: str) -> Node:
    node = Node()
    cap = node.add(Picture("hud/key", shadow=0.6))
    words = node.add(Label(name, look.label(32 if len(name) == 1 else 22), 0, -3, height=34))
    cap.stretch_x = max(1.0, words.block.width / 42)
    return node


def pad_cap(look: Look, name: str) -> Node:
    node = Node()
    cap = node.add(Picture("hud/pad-button" if len(name) == 1 else "hud/pad-shoulder", shadow=0.6))
    words = node.add(Label(name, look.label(28 if len(name) <= 2 else 22), 0, -2, height=30))
    cap.stretch_x = max(1.0, words.block.width / 62)
    return node


def dpad_cap(angle: float) -> Node:
    """One direction of the D-pad, in degrees clockwise from up."""
    node = Node()
    node.add(Picture("hud/pad-button", shadow=0.6))
    node.add(Picture("icons/up", 0, -2, angle=angle, size=0.6))
    return node


class Prompt(Node):
    """Call `follow` each frame. The mouse has no keys of its own, so it is shown the keyboard's."""

    def __init__(self, look: Look, router: Router, action: Action) -> None:
        super().__init__()
        self._router = router
        self._key = self.add(key_cap(look, router.bindings.key_name(action)))
        self._button = self.add(pad_cap(look, router.bindings.button_name(action)))
        self.follow()

    def follow(self) -> None:
        self._button.visible = self._router.device is Device.CONTROLLER
        self._key.visible = not self._button.visible
