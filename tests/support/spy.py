"""Runs the game's own command line, and writes what is on screen to a file. It changes nothing."""

import json
import sys
from itertools import count
from pathlib import Path

from tasksorter.cli import main
from tasksorter.engine.startup import load_graphics

_LOOK_EVERY = 0.05
_LOOK_WHILE_HIDDEN = 5
_SETTLED_SECONDS = 0.35


def describe(window):
    loop = window.current_view.context.loop
    nav, stage = loop.nav, loop.display.canvas.stage

    def pixel(point):
        across, up = stage.to_window(*point)
        return across * window.width, (1 - up) * window.height

    seen = {
        "window": window._window,
        "top": type(nav.top).__name__,
        "still": not (nav.leaving or loop.display.canvas.wipe)
        and not any(sheet.is_waiting for sheet in nav.sheets)
        and nav.top.motion.now > _SETTLED_SECONDS,
        "controls": {
            name: pixel(widget.bounds.centre)
            for widget in nav.top.focus.widgets
            for name in (widget.spoken_name, widget.key)
        },
        "keys": list(window.key_square.letters.values())[:4],
        "text": getattr(getattr(nav.top, "field", None), "text", None),
        "notices": loop.notices.texts,
        "size": loop.display.canvas.pixels,
        "hidden": window.hidden,
        "fullscreen": window.fullscreen,
        "brought": [str(path) for path in getattr(nav.route, "paths", ())],
        "sorted": None,
        "card": None,
    }
    if table := getattr(nav.view, "table", None):
        round_ = nav.view.run.round
        seen["sorted"] = [record.corner for record in round_.judged]
        if (hand := round_.hand) and round_.now_ms - hand.timed_from_ms > 260:
            corner = next(corner for corner, box in hand.trays.items() if box is hand.card.box)
            spots = {"at": pixel(table.layout.centre), "tray": pixel(table.layout.tray(corner))}
            seen["card"] = {"number": hand.index, "corner": corner, **spots}
    return seen


def watch():
    """Takes the first argument as the file to write."""
    load_graphics()
    import arcade
    import pyglet

    report = Path(sys.argv.pop(1))
    looks = count()

    def look(_):
        seen = {**describe(arcade.get_window()), "look": next(looks)}
        report.with_suffix(".new").write_text(json.dumps(seen))
        report.with_suffix(".new").replace(report)
        pyglet.clock.schedule_once(look, _LOOK_WHILE_HIDDEN if seen["hidden"] else _LOOK_EVERY)

    pyglet.clock.schedule_once(look, _LOOK_EVERY)


if __name__ == "__main__":
    watch()
    sys.exit(main())
