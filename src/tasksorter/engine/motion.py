"""Tweens, timers and per-frame callbacks."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from itertools import islice
from math import pi, sin

from tasksorter.engine.geometry import lerp
from tasksorter.engine.nodes import Node

Ease = Callable[[float], float]


def linear(t: float) -> float:
    return t


def ease_in(t: float) -> float:
    return t * t


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def ease_in_out(t: float) -> float:
    return t * t * (3 - 2 * t)


def overshoot(t: float) -> float:
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def arc(t: float) -> float:
    """Up to 1 and back to 0."""
    return 4 * t * (1 - t)


def wobble(t: float, swings: int = 3) -> float:
    """Swings either side of 0, dying away."""
    return sin(t * swings * 2 * pi) * (1 - t)


@dataclass
class _Tween:
    step: Callable[[float], object]
    seconds: float
    elapsed: float
    then: Callable[[], object] | None


class Motion:
    """Runs animations. Time passes only when its owner, usually a screen, calls `update`."""

    def __init__(self) -> None:
        self.now = 0.0
        self._tweens: dict[Hashable, _Tween] = {}
        self._loops: list[Callable[[float], object]] = []

    def run(
        self,
        seconds: float,
        step: Callable[[float], object],
        *,
        key: Hashable = None,
        delay: float = 0,
        then: Callable[[], object] | None = None,
    ) -> None:
        """Call `step` with a share from 0 to 1. A later tween with the same key replaces this."""
        self._tweens[key or object()] = _Tween(step, seconds, -delay, then)
        if not delay and seconds:
            step(0.0)

    def to(
        self,
        target: object,
        seconds: float,
        *,
        ease: Ease = ease_out,
        delay: float = 0,
        then: Callable[[], object] | None = None,
        **values: float,
    ) -> None:
        """Move attributes from where they are now."""
        for name, end in values.items():
            start: float = getattr(target, name)

            def step(t: float, name: str = name, start: float = start, end: float = end) -> None:
                setattr(target, name, lerp(start, end, ease(t)))

            last = name == next(reversed(values))
            key = id(target), name
            self.run(seconds, step, key=key, delay=delay, then=then if last else None)

    def after(self, seconds: float, then: Callable[[], object], *, key: Hashable = None) -> None:
        self.run(0, linear, key=key, delay=seconds, then=then)

    def spread(self, steps: Iterator[None], *, key: Hashable = None, delay: float = 0) -> None:
        """Takes one step a frame, so that slow work does not all fall in one."""

        def step() -> None:
            for _ in islice(steps, 1):
                self.spread(steps, key=key)

        self.after(delay, step, key=key)

    def each_frame(self, loop: Callable[[float], object]) -> None:
        """Call `loop` with the frame's seconds for as long as this motion lasts."""
        self._loops.append(loop)

    def pop(self, node: Node, by: float = 0.2, seconds: float = 0.25) -> None:
        node.scale = 1 + by
        self.to(node, seconds, scale=1.0)

    def appear(self, node: Node, delay: float = 0, seconds: float = 0.28) -> None:
        node.scale = 0.0
        self.to(node, seconds, ease=overshoot, delay=delay, scale=1.0)

    def cancel(self, key: Hashable) -> None:
        self._tweens.pop(key, None)

    def halt(self, target: object) -> None:
        """Stop every `to` on the target where it stands."""
        for key in [k for k in self._tweens if isinstance(k, tuple) and k[0] == id(target)]:
            del self._tweens[key]

    def update(self, seconds: float) -> None:
        self.now += seconds
        for loop in self._loops:
            loop(seconds)
        for key, tween in list(self._tweens.items()):
            tween.elapsed += seconds
            if tween.elapsed < 0 or self._tweens.get(key) is not tween:
                continue
            done = tween.elapsed >= tween.seconds
            tween.step(1.0 if done else tween.elapsed / tween.seconds)
            if done:
                del self._tweens[key]
                if tween.then:
                    tween.then()
