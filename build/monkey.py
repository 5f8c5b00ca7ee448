"""Sends seeded random input to the real game, starting from every stop of the tour.

python build/monkey.py [--events N] [--seed N] [--stops REGEX]
"""

import argparse
import gc
import os
import random
import re
import sys
import traceback
from collections import Counter
from contextlib import ExitStack
from functools import cache, lru_cache
from pathlib import Path

from tasksorter.engine.startup import load_graphics
from tooling.display import virtual_display

_EVENTS_A_VISIT = 4000
_SWEEP_STEPS = 14
_TEXTS = (*"abcdef 12.-/", "é", "ж", "語", "م", "🙂", "=1+1", "%s{}", "\u200b")
_CLIPBOARDS = ("", "milk", "one\ntwo\r\n\tthree", "x" * 3000, "שלום\x00\x1b[2J")
_SIZES = ((640, 400), (360, 600), (360, 360), (1400, 380), (380, 1100))
_BUTTONS = (
    *("a", "a", "a", "b", "x", "y", "start", "back", "leftshoulder", "rightshoulder"),
    *("lefttrigger", "righttrigger", "dpup", "dpdown", "dpleft", "dpright"),
)
_KEYS = (
    *("Q", "W", "A", "S", "P", "Z", "_1", "_2", "_3", "_4", "NUM_7", "SPACE", "ESCAPE"),
    *("UP", "DOWN", "LEFT", "RIGHT", "TAB", "TAB", "ENTER", "ENTER", "ENTER"),
    *("PAGEUP", "PAGEDOWN", "BACKSPACE", "DELETE", "F1", "F2", "F3", "F5", "LCTRL"),
)
_MOTIONS = ("LEFT", "RIGHT", "BACKSPACE", "DELETE", "PASTE", "END_OF_LINE", "BEGINNING_OF_LINE")


class Monkey:
    """It works the input router and a simulated pad, as the window and pyglet would."""

    def __init__(self, driver, pad, seed):
        self.driver, self.pad = driver, pad
        self.chance = random.Random(seed)
        self.screens = Counter()
        self._router, self._window = driver.loop.input, driver.loop.display.window
        self._weights = {
            self._key: 220,
            self._button: 160,
            self._click_control: 130,
            self._click: 40,
            self._drag: 60,
            self._hover: 150,
            self._type: 50,
            self._edit: 20,
            self._lean: 30,
            self._scroll: 20,
            self._linger: 14,
            self._lose_focus: 5,
            self._replug: 4,
            self._drop_file: 2,
            self._minimise: 2,
            self._resize: 1,
            self._sleep: 1,
        }

    def play(self, events):
        while self.screens.total() < events:
            self.chance.choices(list(self._weights), self._weights.values())[0]()
            if self.chance.random() < 0.7:  # otherwise two events share a frame
                self.driver.frame(self.chance.choice((0.004, 0.016, 0.05, 0.25)))
            if self.chance.random() < 0.1:
                self.driver.loop.display.canvas.settle()
        self.driver.loop.display.canvas.draw()
        self._window.flip()  # which is also when Arcade frees what the GPU no longer needs

    def _count(self):
        self.screens[type(self.driver.nav.top).__name__] += 1

    def _send(self, event, *arguments):
        self._count()
        getattr(self._router, f"on_{event}")(*arguments)

    def _anywhere(self):
        return [self.chance.uniform(-0.1, 1.1) * side for side in self._window.get_size()]

    def _on_a_control(self):
        widgets, stage = self.driver.nav.top.focus.widgets, self.driver.loop.display.canvas.stage
        at = self.chance.choice([stage.design.centre, *(w.bounds.centre for w in widgets)])
        return [a * b for a, b in zip(stage.to_window(*at), self._window.get_size(), strict=True)]

    def _key(self):
        from pyglet.window import key

        modifiers = self.chance.choice((0,) * 10 + (key.MOD_SHIFT, key.MOD_ACCEL))
        symbol = getattr(key, self.chance.choice(_KEYS))
        self._send("key_press", symbol, modifiers)
        self._send("key_release", symbol, modifiers)

    def _button(self):
        button = self.chance.choice(_BUTTONS)
        for down in (True, False):
            self._count()
            self.pad.hold(button, down)

    def _click_control(self):
        self._click(self._on_a_control())

    def _click(self, at=None):
        at = at or self._anywhere()
        self._send("mouse_press", *at, 1, 0)
        self._send("mouse_release", *at, 1, 0)

    def _drag(self):
        self._send("mouse_press", *self._on_a_control(), 1, 0)
        for _ in range(self.chance.randint(1, 6)):
            at = self.chance.choice((self._anywhere, self._on_a_control))()
            self._send("mouse_drag", *at, 5, 5, 1, 0)
            self.driver.frame(0.016)
        if self.chance.random() < 0.7:  # otherwise other input arrives in mid-drag
            self._send("mouse_release", *at, 1, 0)

    def _hover(self):
        """A sweep of the pointer, which crosses whatever lies on its way."""
        (x, y), (to_x, to_y) = self._anywhere(), self._on_a_control()
        for step in range(1, _SWEEP_STEPS + 1):
            share = step / _SWEEP_STEPS
            self._send("mouse_motion", x + (to_x - x) * share, y + (to_y - y) * share, 9, 9)

    def _type(self):
        self._send("text", self.chance.choice(_TEXTS))

    def _edit(self):
        from pyglet.window import key

        self._window.write_clipboard(self.chance.choice(_CLIPBOARDS))
        self._send("text_motion", getattr(key, f"MOTION_{self.chance.choice(_MOTIONS)}"))

    def _lean(self):
        self._count()
        self.pad.lean(*(self.chance.choice((0, 0, -1, 1, 0.4)) for _ in range(2)))

    def _scroll(self):
        self._send("mouse_scroll", 0, 0, 0, self.chance.choice((-3, -1, -0.4, 1)))

    def _linger(self):
        for _ in range(self.chance.randint(1, 12)):
            self.driver.frame(0.5)

    def _sleep(self):
        self.driver.frame(self.chance.choice((4, 90_000)))

    def _lose_focus(self):
        self._send("deactivate")
        self._send("activate")

    def _replug(self):
        self._count()
        self.pad.unplug()
        self.driver.frame()
        self.pad.plug_in()

    def _drop_file(self):
        from tasksorter.paths import RESOURCES

        files = [*sorted((RESOURCES / "examples").iterdir()), RESOURCES / "nowhere", Path(__file__)]
        self._send("file_drop", 0, 0, [str(self.chance.choice(files))])

    def _minimise(self):
        self._count()
        self._window.on_hide()
        self.driver.frame(0.25)
        self._window.on_show()

    def _resize(self):
        from tasksorter.diagnostics.tour.driver import resize_now

        self._count()
        self._window.set_fullscreen(False)
        resize_now(self._window, *self.chance.choice(_SIZES))


def visit_with_monkey(window, stop, seed, events):
    """Returns how many events each screen took. The same stop and seed repeat a run."""
    from support.pads import Pad
    from tasksorter.diagnostics.tour.driver import driving, resize_now
    from tasksorter.diagnostics.tour.runner import visit

    resize_now(window, *_SIZES[0])
    with driving(window) as driver:
        visit(driver, stop)
        monkey = Monkey(driver, Pad(driver).plug_in(), f"{stop.name}/{seed}")
        try:
            monkey.play(events)
        finally:
            window.set_fullscreen(False)
    return monkey.screens


def spend_memory_on_speed():
    """Most of a long run would go on making the same images again after each resize."""
    from tasksorter.engine import captions, glyphs

    captions.lettered = lru_cache(12_000)(captions.lettered)
    glyphs._glyph = cache(glyphs._glyph.__wrapped__)
    gc.collect = lambda: 0


def main(stack):
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--events", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--stops", default="", metavar="REGEX")
    parser.add_argument("--events-a-visit", type=int, default=_EVENTS_A_VISIT)
    arguments = parser.parse_args()
    sys.path.append(str(Path(__file__).parents[1] / "tests"))
    if sys.platform == "linux":
        os.environ["DISPLAY"] = stack.enter_context(virtual_display("1400x1100"))
    load_graphics()
    from tasksorter.diagnostics.tour.runner import all_stops
    from tasksorter.engine.window import open_window

    window = open_window("Task Sorter monkey", _SIZES[0], None)
    spend_memory_on_speed()
    stops = [stop for stop in all_stops() if re.search(arguments.stops, stop.name)]
    screens, faults = Counter(), 0
    for number in range(-(-arguments.events // arguments.events_a_visit)):
        stop, seed = stops[number % len(stops)], arguments.seed + number // len(stops)
        try:
            screens += visit_with_monkey(window, stop, seed, arguments.events_a_visit)
            if number == 0:
                gc.freeze()  # as the game does, once most of it has been imported
        except Exception:
            faults += 1
            print(
                f"FAULT --stops '^{stop.name}$' --seed {seed}", traceback.format_exc(), flush=True
            )
        if number % 20 == 19:
            print(f"{screens.total():,} events so far", flush=True)
    print(f"{screens.total():,} events on {len(screens)} screens, {faults} faults")
    print(", ".join(f"{name} {count:,}" for name, count in screens.most_common()))
    return min(faults, 1)


if __name__ == "__main__":
    with ExitStack() as until_exit:
        sys.exit(main(until_exit))
