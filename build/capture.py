"""Makes the README's pictures from the real game, played by a script: `python build/capture.py`."""

from pathlib import Path

import numpy as np
from PIL import Image

from tasksorter.engine.startup import load_graphics

PICTURES = Path(__file__).parents[1] / "docs/pictures"
_SIZE = (800, 450)
_FPS = 20
_CARDS = 5
_UNNOTICED = 28  # of 255: a smaller change waits until the pixel comes to rest
_GALLERY = ("crunch-sorting", "crunch-evening", "home", "fight-carla", "site-working", "list")


def film_round(driver):
    """Drags with the mouse, and cracks any ice."""
    from tasksorter.diagnostics.bots import corner_for
    from tasksorter.diagnostics.tour.career import become_veteran
    from tasksorter.diagnostics.tour.rounds import enter, sort_until
    from tasksorter.engine.geometry import lerp
    from tasksorter.engine.input.events import Touch
    from tasksorter.engine.motion import ease_in_out

    frames = []

    def roll(seconds, each=lambda share: None):
        count = round(seconds * _FPS)
        for number in range(1, count + 1):
            each(number / count)
            driver.frame(1 / _FPS)
            frames.append(driver.loop.display.canvas.screenshot())

    def drag_to(x, y):
        driver.point(Touch.DOWN, *layout.centre)

        def pull(share):
            along = 0.55 * ease_in_out(share)
            driver.point(Touch.DRAG, lerp(layout.x, x, along), lerp(layout.y, y, along))

        roll(0.28, pull)
        driver.point(Touch.UP, x, y)

    become_veteran(driver.core)
    round_ = enter(driver, driver.core.level_mode(3, seed=7))
    layout = driver.nav.view.table.layout
    sort_until(driver, round_, lambda: len(round_.judged) == 2)
    driver.wait(0.5)
    for number in range(_CARDS):
        if round_.hand.cracks_left:
            roll(0.6)
            driver.point(Touch.DOWN, *layout.centre)
        roll(0.85 if number % 3 == 2 else 1.4)
        drag_to(*layout.tray(corner_for(round_.hand, right=True)))
    roll(1.2)
    return frames


def steadied(frames):
    """Holds back small changes of a pixel, which would make the GIF larger."""
    shown = before = np.asarray(frames[0], "int16")
    for frame in frames:
        pixels = np.asarray(frame, "int16")
        moved = np.abs(pixels - shown).max(axis=2, keepdims=True) > _UNNOTICED
        at_rest = (pixels == before).all(axis=2, keepdims=True)
        shown, before = np.where(moved | at_rest, pixels, shown), pixels
        yield Image.fromarray(shown.astype("uint8"))


def save_film(frames, path):
    """One palette and no dither, so that each frame stores only what has moved."""
    samples = frames[:: len(frames) // 8]
    strip = Image.new("RGB", (_SIZE[0], _SIZE[1] * len(samples)))
    for number, frame in enumerate(samples):
        strip.paste(frame, (0, number * _SIZE[1]))
    palette = strip.quantize(255, Image.Quantize.FASTOCTREE, kmeans=2)
    first, *rest = (f.quantize(palette=palette, dither=Image.Dither.NONE) for f in steadied(frames))
    first.save(path, save_all=True, append_images=rest, duration=1000 // _FPS, loop=0)


def gallery(driver):
    from tasksorter.diagnostics.tour.runner import all_stops, visit

    stops = {stop.name: stop for stop in all_stops()}
    width, height = _SIZE
    sheet = Image.new("RGB", (2 * width, len(_GALLERY) // 2 * height))
    for number, name in enumerate(_GALLERY):
        visit(driver, stops[name])
        sheet.paste(
            driver.loop.display.canvas.screenshot(), (number % 2 * width, number // 2 * height)
        )
    return sheet


def main():
    load_graphics(off_screen_if_needed=True)
    from tasksorter.diagnostics.tour.driver import driving
    from tasksorter.engine.window import open_window

    PICTURES.mkdir(exist_ok=True)
    with driving(open_window("Task Sorter", _SIZE, None)) as driver:
        driver.configure(calm=False)
        save_film(film_round(driver), PICTURES / "round.gif")
        gallery(driver).save(PICTURES / "places.webp", quality=70)


if __name__ == "__main__":
    main()
