"""Runs the input code of pyglet's Cocoa and Win32 back ends anywhere, over a stand-in system."""

import ast
import ctypes
import runpy
import sys
import unicodedata
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import pyglet

pyglet.options.shadow_window = False  # so that importing the key names opens no display

from pyglet.window import key  # noqa: E402

from tasksorter.engine.input.key_square import KeySquare  # noqa: E402
from tasksorter.engine.input.router import Router  # noqa: E402

PYGLET = Path(pyglet.__file__).parent


def lift(path, names, **scope):
    """The named functions, methods, classes and tables of one of pyglet's files, undecorated."""
    body = ast.parse("from __future__ import annotations").body
    for node in ast.walk(ast.parse((PYGLET / path).read_text("utf-8"))):
        target = getattr(node, "target", None) or getattr(node, "targets", [None])[0]
        if (getattr(node, "name", None) or getattr(target, "id", None)) in names.split():
            if hasattr(node, "decorator_list"):
                node.decorator_list = []
            body.append(node)
    module = type(sys)(path)
    vars(module).update(scope)
    exec(compile(ast.Module(body, []), path, "exec"), vars(module))
    return module


class Machine:
    """`sent` is what pyglet told the window, and `got` is what the router made of it."""

    def __init__(self, platform):
        self.sent, self.got = [], []
        self.key_square = KeySquare(platform)
        self.router = Router(
            self, self.key_square, self.got.append, lambda x, y: (x, y), lambda: 0.0
        )

    def push_handlers(self, router):
        pass

    def dispatch_event(self, name, *arguments):
        self.sent.append((name, *arguments))
        if handler := getattr(self.router, name, None):
            handler(*arguments)

    @property
    def actions(self):
        return [action for event in self.got for action in getattr(event, "actions", ())]


class Mac(Machine):
    SHIFT, CONTROL, OPTION, COMMAND = (1 << bit for bit in (17, 18, 19, 20))

    def __init__(self, monkeypatch):
        super().__init__("darwin")
        self._window, self._event = self, None
        application = SimpleNamespace(currentEvent=lambda: self._event)
        cocoapy = lift(
            "libs/darwin/cocoapy/cocoalibs.py",
            "NSAlphaShiftKeyMask NSShiftKeyMask NSControlKeyMask NSAlternateKeyMask "
            "NSCommandKeyMask NSFunctionKeyMask",
            cfstring_to_string=str,
            ObjCClass=lambda name: SimpleNamespace(sharedApplication=lambda: application),
        )
        monkeypatch.setitem(sys.modules, "pyglet.libs.darwin.cocoapy", cocoapy)
        tables = runpy.run_path(str(PYGLET / "libs/darwin/quartzkey.py"))
        self._view = lift(
            "window/cocoa/pyglet_view.py",
            "getSymbol getModifiers keyDown_ keyUp_",
            key=key,
            cocoapy=cocoapy,
            keymap=tables["keymap"],
            charmap=tables["charmap"],
        )

    def press(self, position, characters, flags=0):
        """Cocoa sends no release while Cmd is down."""
        self._happen(10, position, characters, flags, self._view.keyDown_)
        if not flags & self.COMMAND:
            self._happen(11, position, characters, flags, self._view.keyUp_)

    def command(self, selector):
        """What Cocoa's text system calls for an editing key."""
        getattr(lift("window/cocoa/pyglet_textview.py", selector, key=key), selector)(self, None)

    def _happen(self, kind, position, characters, flags, handler):
        self._event = SimpleNamespace(
            type=lambda: kind,
            keyCode=lambda: position,
            charactersIgnoringModifiers=lambda: characters,
            modifierFlags=lambda: flags,
            isARepeat=lambda: False,
        )
        handler(self, self._event)


class Windows(Machine):
    """`layout` gives the virtual key at each scan code."""

    def __init__(self, monkeypatch, layout=()):
        super().__init__("win32")
        self._exclusive_keyboard, self._ctrl = False, False
        with patch.object(sys, "getwindowsversion", lambda: (10, 0, 19045), create=True):
            self._constants = runpy.run_path(str(PYGLET / "libs/win32/constants.py"))
        constants = SimpleNamespace(**self._constants)
        user32 = SimpleNamespace(
            MapVirtualKeyW=lambda code, kind: dict(layout).get(code, 0) if kind == 1 else 0,
            GetKeyState=lambda code: -128 * (code == constants.VK_CONTROL and self._ctrl),
        )
        tables = lift("libs/win32/winkey.py", "keymap chmap", key=key, **self._constants)
        monkeypatch.setitem(sys.modules, "pyglet.libs.win32.winkey", tables)
        monkeypatch.setattr(ctypes, "windll", SimpleNamespace(user32=user32), raising=False)
        self._code = lift(
            "window/win32/__init__.py",
            "_motion_map _get_modifiers _event_key _event_char",
            key=key,
            constants=constants,
            keymap=tables.keymap,
            chmap=tables.chmap,
            unicodedata=unicodedata,
            _user32=user32,
        )

    def press(self, virtual_key, *, ctrl=False, alt=False, shift=False):
        self._ctrl, self._keyboard_state = ctrl, {0x2A: shift, 0x36: False}
        for message, was_down in (("WM_KEYDOWN", 0), ("WM_KEYUP", 1)):
            details = 1 | alt << 29 | was_down << 30
            self._code._event_key(self, self._constants[message], virtual_key, details)

    def type(self, text):
        for unit in memoryview(text.encode("utf-16-le", "surrogatepass")).cast("H"):
            self._code._event_char(self, self._constants["WM_CHAR"], unit, 1)

    def _get_modifiers(self, details):
        return self._code._get_modifiers(self, details)
