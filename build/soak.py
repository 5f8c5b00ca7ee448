"""The figures that take minutes or a desktop: memory, a minimised window, and frame pacing.

python build/soak.py memory|minimised|pacing      (Linux only)
"""

import argparse
import gc
import itertools
import os
import sys
import tempfile
import time
from pathlib import Path

from tasksorter.engine.startup import load_graphics
from tooling.display import virtual_display
from tooling.shell import ROOT, cpu_seconds

_CHANGES_A_ROUND = 10
_MINIMISED_SECONDS = 20
_REFRESH_RATES = (60, 144)
_PACED_SECONDS = 5


def memory(rounds):
    """Every screen of the tour, then rounds played by keys, each with ten changes of place."""
    from tasksorter.diagnostics.tour.career import become_master
    from tasksorter.diagnostics.tour.driver import driving
    from tasksorter.diagnostics.tour.rounds import enter, sort_one
    from tasksorter.diagnostics.tour.runner import all_stops, visit
    from tasksorter.engine.window import open_window
    from tasksorter.ui import routes

    places = itertools.cycle(
        (routes.Home(), routes.Map(), routes.Gear(), routes.Bosses(), routes.Title(),
         routes.MyList(), routes.RelayMenu(), routes.Map("office"), routes.FaceOff(1))
    )  # fmt: skip
    with driving(open_window("Task Sorter soak", (1280, 800), None)) as driver:
        core, canvas = driver.core, driver.loop.display.canvas
        gc.freeze()
        for stop in all_stops():
            visit(driver, stop)
            canvas.draw()
            driver.loop.display.window.flip()
        print(f"every screen: {_memory()}", flush=True)
        driver.new_game()
        become_master(core)
        driver.loop.feedback.speaker.start()
        for number in range(1, rounds + 1):
            level = 3 if number % 10 == 0 else 1
            mode = core.boss_mode(1) if number % 2 else core.level_mode(level)
            round_ = enter(driver, mode)
            while not round_.finished:
                sort_one(
                    driver,
                    round_,
                    right=len(round_.judged) % 9 != 8,
                    seconds=1.1 if level > 1 else 0.3,
                )
                canvas.settle()
            canvas.draw()
            driver.wait_for(lambda: isinstance(driver.nav.route, routes.Results), "the results")
            for route in itertools.islice(places, _CHANGES_A_ROUND - 2):
                driver.show(route, 0.1)
                driver.loop.display.window.flip()
            canvas.draw()
            driver.loop.display.window.flip()
            if number % 20 == 0:
                print(f"{number} rounds: {_memory()}", flush=True)


def _memory():
    status = dict(line.split(":") for line in Path("/proc/self/status").read_text().splitlines())
    now, peak = (int(status[name].split()[0]) * 1024 / 1e6 for name in ("VmRSS", "VmHWM"))
    return f"{now:.0f} MB, and {peak:.0f} MB at most"


def minimised():
    sys.path.append(str(ROOT / "tests"))
    from support.desktops import desktop

    with (
        tempfile.TemporaryDirectory() as scratch,
        desktop() as desk,
        desk.game(Path(scratch), "play", "--level", "2") as game,
    ):
        game.when(lambda seen: seen["card"], "a card")
        desk.xdo("windowminimize", game.window)
        time.sleep(3)
        before = cpu_seconds(game.process.pid)
        time.sleep(_MINIMISED_SECONDS)
        print(f"{(cpu_seconds(game.process.pid) - before) / _MINIMISED_SECONDS:.1%} of a core")


def pacing():
    """The real event loop, with a flip that waits as vsync would, and nothing rasterised."""
    import arcade
    import pyglet

    from tasksorter.diagnostics.bench.scene import enter_busy_level
    from tasksorter.diagnostics.tour.driver import driving
    from tasksorter.engine.window import open_window

    window = open_window("Task Sorter soak", (640, 400), None)
    with driving(window) as driver:
        enter_busy_level(driver)
        driver.loop.display.canvas.draw = driver.loop.display.canvas.settle
        for rate in _REFRESH_RATES:
            flips = []

            def flip(rate=rate, flips=flips):
                now = time.perf_counter()
                flips.append(int(now * rate) + 1)
                time.sleep(flips[-1] / rate - now)

            window.flip = flip
            pyglet.clock.schedule_once(lambda _: pyglet.app.exit(), _PACED_SECONDS)
            arcade.run()
            print(f"{rate} Hz: a new frame at {len(flips)} of {flips[-1] - flips[0] + 1} refreshes")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    figures = {"memory": lambda: memory(asked.rounds), "minimised": minimised, "pacing": pacing}
    parser.add_argument("figure", choices=figures)
    parser.add_argument("--rounds", type=int, default=200, help="for memory")
    asked = parser.parse_args()
    with virtual_display("1920x1200") as display:
        os.environ["DISPLAY"] = display
        load_graphics()
        figures[asked.figure]()


if __name__ == "__main__":
    main()
