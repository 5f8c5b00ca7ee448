from itertools import pairwise

from tasksorter.engine.governor import ResolutionGovernor


def run(governor, frame_at, seconds, pixels_per_unit=2.0):
    """The resolutions chosen, where `frame_at` gives a frame's seconds at a resolution."""
    chosen = [1.0]
    while seconds > 0:
        frame = frame_at(chosen[-1])
        chosen.append(governor.resolution(frame, pixels_per_unit))
        seconds -= frame
    return chosen


def test_it_steps_down_until_smooth_and_up_again_when_it_can():
    governor = ResolutionGovernor()
    assert run(governor, lambda share: 0.08 * share**2, 20)[-1] == 0.5
    assert run(governor, lambda _: 1 / 60, 120)[-1] == 1.0


def test_it_never_makes_text_unreadable():
    assert (
        min(run(ResolutionGovernor(), lambda share: 0.2 * share**2, 30, pixels_per_unit=1.0))
        == 0.67
    )


def test_it_gives_the_pixels_back_when_they_were_not_the_cost():
    chosen = run(ResolutionGovernor(), lambda _: 1 / 30, 120)
    assert chosen.count(1.0) > 0.75 * len(chosen)


def test_it_does_not_flicker_on_a_machine_at_the_edge():
    chosen = run(ResolutionGovernor(), lambda share: 1 / 30 if share == 1 else 1 / 60, 300)
    assert sum(a != b for a, b in pairwise(chosen)) <= 12
