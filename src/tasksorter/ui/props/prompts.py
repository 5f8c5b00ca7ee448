"""The key or button for an action, drawn for the device last used."""

from tasksorter.engine.input.events import Device
from tasksorter.engine.input.router import Router
from tasksorter.engine.labels import Label
from tasksorter.engine.motion import Motion
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.ui.look import Look


def key_cap(look: Look, name: str) -> Node:
    words = Label(name, look.label(32 if len(name) == 1 else 22), 0, -3, height=34)
    return _cap("hud/key", words, room=42)


def pad_cap(look: Look, name: str) -> Node:
    words = Label(name, look.label(28 if len(name) <= 2 else 22), 0, -2, height=30)
    return _cap("hud/pad-button" if len(name) == 1 else "hud/pad-shoulder", words, room=62)


def _cap(drawing: str, words: Label, room: float) -> Node:
    """The drawing is stretched if the words are wider than its `room`."""
    node = Node()
    node.spoken = ""
    node.add(Picture(drawing, shadow=0.6)).stretch_x = max(1.0, words.block.width / room)
    node.add(words)
    return node


def dpad_cap(angle: float) -> Node:
    """One direction of the D-pad, in degrees clockwise from up."""
    node = Node()
    node.add(Picture("hud/pad-button", shadow=0.6))
    node.add(Picture("icons/up", 0, -2, angle=angle, size=0.6))
    return node


def prompt(motion: Motion, router: Router, key: Node, button: Node) -> Node:
    """Shows `button` while a controller is in use, and otherwise `key`."""
    node = Node()
    node.add(key)
    node.add(button).visible = False

    def follow(_: float) -> None:
        if button.visible != (router.device is Device.CONTROLLER):
            key.visible, button.visible = button.visible, key.visible

    follow(0)
    motion.each_frame(follow)
    return node
