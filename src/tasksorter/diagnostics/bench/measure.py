"""Takes the figures. Times are the main thread's CPU time unless they say otherwise."""

import gc
import time
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from statistics import fmean

from tasksorter.diagnostics.bench.baseline import BatchedScene, Film, PlainScene
from tasksorter.diagnostics.bench.places import place_changes_ms
from tasksorter.diagnostics.bench.scene import BUSY_PARTICLES, BusyScene, enter_busy_level
from tasksorter.diagnostics.bots import corner_for
from tasksorter.diagnostics.gl_probe import GlTally, probing_gl
from tasksorter.diagnostics.tour.driver import Driver, driving
from tasksorter.engine.window import open_window
from tasksorter.ui.table.layout import action_of
from tasksorter.views.launch import TITLE

MANY_PARTICLES = 12_000

_WARM_UP_FRAMES = 10
_FRAMES = 144  # a whole number of showers
_ROUND_FRAME = 1 / 60
_FRAMES_A_CARD = 50
_MISS_EVERY = 13
_DRAWN_AFTER_A_MOVE = 2
_DRAWN_EVERY = 20


@dataclass(frozen=True)
class Figures:
    """The names are those of `bench --json`. "Own" is outside GL calls."""

    frame_ms: float
    baseline_ms: float
    times_less: float
    batched_ms: float
    draw_calls: int
    baseline_draw_calls: int
    own_ms: float
    own_ms_many_particles: float
    worst_ms: float
    place_change_ms: float  # of every thread, for the slowest place
    finished_frame_ms: float  # by the wall clock, until the GPU has finished too
    size: tuple[int, int]
    renderer: str


@dataclass(frozen=True)
class _Cost:
    cpu_ms: float
    own_ms: float
    wall_ms: float
    draw_calls: int


def run_bench(size: tuple[int, int]) -> Figures:
    window = open_window(TITLE, size, None)
    try:
        with driving(window) as driver:
            driver.configure(calm=False)
            driver.loop.feedback.speaker.start()
            gc.freeze()  # as at the game's own start
            return _measure(driver, size)
    finally:
        window.close()


def _measure(driver: Driver, size: tuple[int, int]) -> Figures:
    display = driver.loop.display
    with probing_gl() as tally:
        worst_ms = _worst_frame(driver, tally)  # first, so that every effect is new
        few, many = (_busy_cost(driver, n, tally) for n in (BUSY_PARTICLES, MANY_PARTICLES))
    place_change_ms = max(place_changes_ms(driver).values())
    game = _busy_cost(driver, BUSY_PARTICLES, GlTally())
    film = _film(driver)
    batched = _mean_cost(driver, BatchedScene(display.window, film).frame, GlTally())
    plain = PlainScene(display.window, film)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Arcade itself warns that draw_text is slow
        baseline = _mean_cost(driver, plain.frame, GlTally())
        with probing_gl() as tally:
            baseline_draw_calls = _cost(driver, plain.frame, tally).draw_calls
    return Figures(
        frame_ms=round(game.cpu_ms, 3),
        baseline_ms=round(baseline.cpu_ms, 3),
        times_less=round(baseline.cpu_ms / game.cpu_ms, 1),
        batched_ms=round(batched.cpu_ms, 3),
        draw_calls=few.draw_calls,
        baseline_draw_calls=baseline_draw_calls,
        own_ms=round(few.own_ms, 3),
        own_ms_many_particles=round(many.own_ms, 3),
        worst_ms=round(worst_ms, 3),
        place_change_ms=round(place_change_ms, 3),
        finished_frame_ms=round(game.wall_ms, 3),
        size=size,
        renderer=display.window.ctx.info.RENDERER,
    )


def _busy_cost(driver: Driver, particles: int, tally: GlTally) -> _Cost:
    scene = BusyScene(driver)

    def frame() -> None:
        scene.step(particles)
        driver.loop.display.canvas.draw()

    cost = _mean_cost(driver, frame, tally)
    scene.confirm()
    return cost


def _film(driver: Driver) -> Film:
    """The frames that `_busy_cost` times."""
    scene, film = BusyScene(driver), Film(driver.loop.display.canvas)
    for _ in range(_WARM_UP_FRAMES + _FRAMES):
        scene.step()
        film.canvas.settle()
        film.shoot()
    return film


def _worst_frame(driver: Driver, tally: GlTally) -> float:
    """A whole round with Perfects, misses and every twist. Quiet frames are not all drawn."""
    round_, canvas = enter_busy_level(driver), driver.loop.display.canvas
    canvas.draw()
    frames = 0

    def frame() -> None:
        hand, phase = round_.hand, frames % _FRAMES_A_CARD
        if hand and phase == 0:
            driver.act(action_of(corner_for(hand, right=(hand.index + 1) % _MISS_EVERY > 0)))
        driver.frame(_ROUND_FRAME)
        drawn = phase < _DRAWN_AFTER_A_MOVE or phase % _DRAWN_EVERY == 0 or round_.finished
        (canvas.draw if drawn else canvas.settle)()

    worst = 0.0
    while not round_.finished:
        frames += 1
        worst = max(worst, _cost(driver, frame, tally).own_ms)
    return worst


def _mean_cost(driver: Driver, frame: Callable[[], None], tally: GlTally) -> _Cost:
    costs = [_cost(driver, frame, tally) for _ in range(_WARM_UP_FRAMES + _FRAMES)][-_FRAMES:]
    return _Cost(
        fmean(cost.cpu_ms for cost in costs),
        fmean(cost.own_ms for cost in costs),
        fmean(cost.wall_ms for cost in costs),
        max(cost.draw_calls for cost in costs),
    )


def _cost(driver: Driver, frame: Callable[[], None], tally: GlTally) -> _Cost:
    tally.draw_calls, tally.seconds = 0, 0.0
    began, cpu_began = time.perf_counter(), time.thread_time()
    frame()
    cpu, in_gl = time.thread_time() - cpu_began, tally.seconds
    driver.loop.display.window.ctx.finish()
    wall = time.perf_counter() - began
    return _Cost(cpu * 1000, (cpu - in_gl) * 1000, wall * 1000, tally.draw_calls)
