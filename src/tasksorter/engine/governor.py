"""Steps the render resolution down when the frame rate will not hold, and back up when it can."""

from statistics import median

_STEPS = (1.0, 0.83, 0.67, 0.5, 0.33)
_FEWEST_PIXELS_PER_UNIT = 0.66  # below this, small text stops being easy to read
_SAMPLE_SECONDS = 1.5
_TOO_SLOW = 1 / 40
_SMOOTH = 1 / 55
_WORTHWHILE = 0.92
_FIRST_WAIT_SECONDS = 6.0


class ResolutionGovernor:
    """Judges the median frame of each sample, and then may change step."""

    def __init__(self) -> None:
        self._step = 0
        self._frames: list[float] = []
        self._sampled = 0.0
        self._before_step_down: float | None = None  # the frame time then, to compare with
        self._wait = _FIRST_WAIT_SECONDS  # doubles with each step up, to prevent flicker
        self._waited = 0.0
        self._resting = False  # fewer pixels did not help, so wait before trying them again

    def resolution(self, frame_seconds: float, pixels_per_unit: float) -> float:
        """Call it each frame. Returns the share of the window's width and height to draw."""
        lowest = sum(step * pixels_per_unit >= _FEWEST_PIXELS_PER_UNIT for step in _STEPS[1:])
        self._frames.append(frame_seconds)
        self._sampled += frame_seconds
        self._waited += frame_seconds
        if self._sampled >= _SAMPLE_SECONDS and len(self._frames) >= 5:
            self._judge(median(self._frames), lowest)
            self._frames, self._sampled = [], 0.0
        self._step = min(self._step, lowest)
        return _STEPS[self._step]

    def _judge(self, frame: float, lowest: int) -> None:
        rested = self._waited >= self._wait
        if frame > _TOO_SLOW and self._step < lowest and (rested or not self._resting):
            self._before_step_down = self._before_step_down or frame
            self._step, self._waited, self._resting = self._step + 1, 0.0, False
        elif self._before_step_down and frame > self._before_step_down * _WORTHWHILE:
            self._go_up(to=0, resting=True)  # fewer pixels did not help, so restore them
        elif frame < _SMOOTH and self._step and rested:
            self._go_up(to=self._step - 1, resting=False)
        else:
            self._before_step_down = None

    def _go_up(self, to: int, *, resting: bool) -> None:
        self._step, self._resting, self._before_step_down = to, resting, None
        self._waited = 0.0
        self._wait *= 2
