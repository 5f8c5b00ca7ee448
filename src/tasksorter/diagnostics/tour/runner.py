"""Takes the tour through the real renderer, and writes a picture of each stop."""

import gc
from collections.abc import Iterator
from pathlib import Path

from tasksorter.diagnostics.gl_probe import probing_gl
from tasksorter.diagnostics.selfcheck import expect
from tasksorter.diagnostics.tour import (
    classroom,
    connected,
    crunch,
    my_list,
    players,
    relay,
    rounds,
    sites,
    training,
    world,
)
from tasksorter.diagnostics.tour.audit import layout_faults
from tasksorter.diagnostics.tour.driver import Driver, driving
from tasksorter.diagnostics.tour.stop import Stop
from tasksorter.diagnostics.tour.wording_audit import wording_faults
from tasksorter.engine.input.events import Action, Pressed
from tasksorter.engine.window import open_window
from tasksorter.language import in_pseudo
from tasksorter.storage.atomic import writing
from tasksorter.views.launch import TITLE

MOST_DRAW_CALLS = 8
_FEWEST_COLOURS = 200


def all_stops() -> list[Stop]:
    return [
        *world.stops(),
        *players.stops(),
        *rounds.stops(),
        *training.stops(),
        *crunch.stops(),
        *relay.stops(),
        *sites.stops(),
        *my_list.stops(),
        *connected.stops(),
        *classroom.stops(),
    ]


def visit(driver: Driver, stop: Stop) -> None:
    driver.new_game()
    stop.reach(driver)
    driver.wait_for_sheet()
    driver.loop.display.canvas.settle()


def run_tour(
    size: tuple[int, int], text_size: int, shots: Path | None, speech: Path | None = None
) -> Iterator[str]:
    window = open_window(TITLE, size, None)
    stops, spoken = all_stops(), list[str]()
    try:
        with driving(window) as driver:
            driver.configure(text_size=text_size, calm=False, speak_everything=bool(speech))
            gc.freeze()  # as the game does, or every change of place would walk all its modules
            for number, stop in enumerate(stops, 1):
                visit(driver, stop)
                _inspect(driver, stop.name, shots and shots / f"{number:02}-{stop.name}.png")
                if speech:
                    spoken += [f"# {stop.name}", *heard_at(driver)]
    finally:
        window.close()
    if speech:
        with writing(speech):
            speech.parent.mkdir(parents=True, exist_ok=True)
            speech.write_text("".join(f"{line}\n" for line in spoken), encoding="utf-8")
        yield f"speech: {len(spoken) - len(stops)} lines"
    yield f"screens: {len(stops)} drawn by {window.ctx.info.RENDERER}"


def heard_at(driver: Driver) -> list[str]:
    """All that was said on the way to a stop, and then its whole screen, read on request."""
    driver.frame()
    driver.loop.handle(Pressed((Action.READ_SCREEN,)))
    driver.frame()
    return driver.voice.take()


def _inspect(driver: Driver, name: str, shot: Path | None) -> None:
    canvas = driver.loop.display.canvas
    driver.loop.display.window.dispatch_events()
    with probing_gl() as tally:
        picture = canvas.screenshot()
    driver.loop.display.window.flip()
    if shot:
        with writing(shot):
            shot.parent.mkdir(parents=True, exist_ok=True)
            picture.save(shot, compress_level=2)
    expect(picture.getcolors(_FEWEST_COLOURS) is None, f"{name} came out blank")
    expect(tally.draw_calls <= MOST_DRAW_CALLS, f"{name} took {tally.draw_calls} draw calls")
    faults = layout_faults(driver.nav.top)
    if in_pseudo():
        faults += wording_faults(driver)
    expect(not faults, f"{name}: {'; '.join(faults)}")
