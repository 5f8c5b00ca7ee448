"""Runs pyglet's and Arcade's own code for any system, on any system, over fake system calls."""

import ast
import runpy
import sys
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

CAN_GO = "the library has changed: this fix can go"


@cache
def source_of(file):
    """`file` starts with its package, as in "pyglet/app/cocoa.py"."""
    package = Path(find_spec(file.partition("/")[0]).origin).parent
    return (package.parent / file).read_text("utf-8")


def real_class(file, name, methods, base=object, **names):
    """The class with only these methods. `names` stand in for what its module imports."""
    tree = ast.parse(source_of(file))
    found = next(n for n in tree.body if isinstance(n, ast.ClassDef) and n.name == name)
    wanted = methods.split()
    found.body = [n for n in found.body if isinstance(n, ast.FunctionDef) and n.name in wanted]
    assert {method.name for method in found.body} == set(wanted), f"{name} has lost a method"
    for method in found.body:
        plain = ("property", "staticmethod")
        method.decorator_list = [d for d in method.decorator_list if ast.unparse(d) in plain]
    found.bases, found.keywords = [ast.Name("Base", ast.Load())], []
    namespace = {"Base": base, **names}
    code = f"from __future__ import annotations\n{ast.unparse(found)}"
    exec(compile(code, file, "exec"), namespace)
    return namespace[name]


def our_module(name, modules):
    """A fresh copy of one of the game's modules, with `modules` standing in for its imports."""
    with patch.dict(sys.modules, modules):
        path = find_spec(f"tasksorter.systems.{name}").origin
        return SimpleNamespace(**runpy.run_path(path, run_name="fresh"))


def our_window(name, base, modules):
    """One system's window module, with `base` in the place of Arcade's window."""
    arcade_window = our_module("arcade_window", {"arcade": SimpleNamespace(Window=base)})
    return our_module(name, {"tasksorter.systems.arcade_window": arcade_window, **modules})


def real_base_window():
    """What pyglet's windows share, on a `screen` and with events kept in `events`."""

    class Plain:
        _fullscreen = False
        _width, _height = 640, 400
        screen = property(lambda self: self._screen)

        def __init__(self):
            self.events = []

        def dispatch_event(self, *event):
            self.events.append(event)

    methods = "fullscreen set_fullscreen _set_fullscreen_mode get_size get_requested_size"
    return real_class("pyglet/window/__init__.py", "BaseWindow", methods, Plain)
