"""Counts draw calls, and times the driver, by wrapping every GL function."""

import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from types import ModuleType
from typing import Any

_GL_FUNCTION = re.compile(r"gl[A-Z]")
_DRAWS = re.compile(r"gl(Multi)?Draw(Arrays|Elements)|glBlitFramebuffer")


@dataclass
class GlTally:
    draw_calls: int = 0
    seconds: float = 0.0  # the calling thread's CPU time inside GL


@contextmanager
def probing_gl() -> Iterator[GlTally]:
    tally = GlTally()
    found = [
        (vars(module), name, function)
        for module_name, module in list(sys.modules.items())
        if isinstance(module, ModuleType) and module_name.startswith(("pyglet", "arcade"))
        for name, function in vars(module).items()
        if _GL_FUNCTION.match(name) and callable(function)
    ]
    for namespace, name, function in found:
        namespace[name] = _watched(function, tally, draws=bool(_DRAWS.match(name)))
    try:
        yield tally
    finally:
        for namespace, name, function in found:
            namespace[name] = function


def _watched(function: Callable[..., Any], tally: GlTally, *, draws: bool) -> Callable[..., Any]:
    def call(*arguments: Any) -> Any:
        began = time.thread_time()
        result = function(*arguments)
        tally.seconds += time.thread_time() - began
        tally.draw_calls += draws
        return result

    return call
