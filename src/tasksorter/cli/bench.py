"""`bench`: the performance figures."""

import argparse
from dataclasses import asdict

from tasksorter.cli.output import print_json, say
from tasksorter.engine.startup import load_graphics


def run(arguments: argparse.Namespace) -> None:
    load_graphics(off_screen_if_needed=True)
    from tasksorter.diagnostics.bench.measure import MANY_PARTICLES, run_bench

    figures = run_bench(getattr(arguments, "size", (1280, 720)))
    if arguments.json:
        print_json(asdict(figures))
        return
    say("{}x{} on {}".format(*figures.size, figures.renderer))
    say(f"the game: {figures.frame_ms:.2f} ms a frame, {figures.draw_calls} draw calls")
    ratio = figures.batched_ms / figures.frame_ms
    say(f"batched Arcade: {figures.batched_ms:.2f} ms a frame ({ratio:.1f} times the cost)")
    say(
        f"plain Arcade: {figures.baseline_ms:.2f} ms a frame,"
        f" {figures.baseline_draw_calls} draw calls ({figures.times_less} times the cost)"
    )
    say(
        f"outside GL: {figures.own_ms:.2f} ms,"
        f" and {figures.own_ms_many_particles:.2f} ms with {MANY_PARTICLES:,} particles"
    )
    say(f"worst frame of a round: {figures.worst_ms:.2f} ms outside GL")
    say(f"slowest change of place: {figures.place_change_ms:.0f} ms")
    say(f"until the picture is finished: {figures.finished_frame_ms:.2f} ms by the clock")
