"""The day's points against its target, and each score being added up, one tool at a time."""

from collections import deque
from collections.abc import Callable
from functools import partial

from tasksorter.engine.geometry import Colour, Rect, lerp
from tasksorter.engine.labels import Figure, Label, LiveLabel
from tasksorter.engine.motion import ease_out
from tasksorter.engine.nodes import Node
from tasksorter.language import number, tr
from tasksorter.rules.crunch.content import Stat
from tasksorter.rules.crunch.events import Phase, Scored
from tasksorter.rules.crunch.game import Crunch
from tasksorter.rules.crunch.scoring import Tally
from tasksorter.rules.crunch.sorting import streak_mult
from tasksorter.rules.events import Event
from tasksorter.ui import bursts, feel, palette
from tasksorter.ui.props.gauge import Gauge
from tasksorter.ui.props.papers import paper
from tasksorter.ui.view import View
from tasksorter.views.crunch.layout import DeskLayout
from tasksorter.views.crunch.parts import pin
from tasksorter.views.crunch.tools import ToolRack
from tasksorter.views.crunch.wording import times_text


class Scoreboard(Node):
    def __init__(self, view: View, game: Crunch, layout: DeskLayout, rack: ToolRack) -> None:
        super().__init__()
        self._view, self._game, self._rack = view, game, rack
        self._day = day = game.desk.day
        self._shown = day.points
        self._steps: deque[Callable[[], object]] = deque()
        look, area = view.look, layout.score
        self.add(paper("tape", area))
        self._score = self.add(
            Figure(
                "",
                look.heading(round(area.height * 0.42)),
                area.x,
                area.top + area.height * 0.31,
                width=300,
            )
        )
        self._gauge = self.add(Gauge(area.x, area.bottom - 36, area.width - 36, palette.YELLOW))
        inside = Rect.around(0, 0, area.width - 70, 32)
        self._aim = self._gauge.add(LiveLabel(inside, look.label(24), lines=1))
        self.add(paper("index", layout.tally))
        left, right = layout.tally.trimmed(left=18, top=14, right=18, bottom=14).grid(2, 1, 36)
        self._points, self._points_name = self._add_stamp(left, palette.DARK_BLUE, -3)
        self._mult, self._mult_name = self._add_stamp(right, palette.DARK_RED, 3)
        self.add(Label("×", look.heading(40), *layout.tally.centre))
        self.add(pin(layout.tally, "yellow"))
        self._write(day.points)
        self._show_next_start()

    @property
    def is_counting(self) -> bool:
        return bool(self._steps)

    def show(self, event: Event) -> None:
        if not isinstance(event, Scored):
            return
        tally = event.tally
        self._show_next_start()
        if tally.total:
            is_quick = self._game.judged[-1].at_ms == event.at_ms and self._day.sorted[-1].quick
            self._points_name.write(tr("quick!") if is_quick else tr("points"))
        self._view.motion.cancel(self._score)
        self._write(self._day.points - tally.total)  # an earlier count may not have finished
        self._steps = deque(partial(self._step, tally, n) for n in range(len(tally.firings) + 1))
        self._steps.append(partial(self._land, tally))
        self._next()

    def _next(self) -> None:
        self._steps.popleft()()
        if self._steps:
            self._view.motion.after(feel.TOOL_STEP, self._next, key=self)

    def _step(self, tally: Tally, steps: int) -> None:
        points, hundredths = tally.after(steps)
        for figure, words in ((self._points, number(points)), (self._mult, times_text(hundredths))):
            if tally.total and figure.text != words:
                figure.write(words)
                self._view.motion.pop(figure, 0.4)
        if steps:
            firing = tally.firings[steps - 1]
            self._rack.fire(firing)
            self._view.feedback.play("tool", step=steps - 1)
            if firing.percent:
                self._view.feedback.play("times")

    def _land(self, tally: Tally) -> None:
        view, day, start = self._view, self._day, self._shown
        view.motion.after(feel.TALLY_STAYS if tally.total else 0, self._show_next_start, key=self)
        if not tally.total:
            return
        view.feedback.play("total")
        view.motion.pop(self._score, min(0.5, 0.1 + tally.total / max(1, day.target)))
        end = day.points
        view.motion.run(
            0.35, lambda t: self._write(round(lerp(start, end, ease_out(t)))), key=self._score
        )
        if tally.total * 100 >= day.target * feel.BIG_SCORE_PERCENT:
            view.jolts.shake(min(1.0, tally.total / day.target))
            view.burst(bursts.STARS, *self._mult.pose.point(0, 0))
        if start < day.stretch(start)[1] <= end:
            view.feedback.play("target")
            view.burst(bursts.CONFETTI, self._score.x, self._score.y)

    def _show_next_start(self) -> None:
        """Between scores, the tally shows what the next one will start from, and why."""
        game, stats = self._game, self._game.desk.stats
        early = game.phase is Phase.AFTERNOON and game.desk.calendar
        mult = stats[Stat.EARLY_MULT] if early else streak_mult(game.desk, game.streak + 1)
        self._points.write(str(stats[Stat.EARLY_POINTS if early else Stat.CARD_POINTS]))
        self._points_name.write(tr("an hour") if early else tr("points"))
        self._mult.write(str(mult))
        streak = tr("streak {cards}", cards=game.streak) if game.streak else tr("mult")
        self._mult_name.write(tr("early") if early else streak)

    def _write(self, points: int) -> None:
        self._shown = points
        self._score.write(number(points))
        start, end = self._day.stretch(points)
        self._gauge.share = min(1.0, (points - start) / (end - start))
        self._gauge.crayon.tint = palette.NOTE_GREEN if start else palette.YELLOW
        aim = tr("Bonus at {points}", points=end) if start else tr("Target {points}", points=end)
        self._aim.write(aim if points < end else tr("Every bonus won!"))

    def _add_stamp(self, area: Rect, ink: Colour, angle: float) -> tuple[Figure, LiveLabel]:
        look, stamp = self._view.look, self.add(Node(*area.centre, angle=angle))
        box = Rect.around(0, 0, area.width, area.height)
        stamp.add(paper("stamp-frame", box.grown(4), tint=ink, shadow=None))
        line = Rect.around(0, box.bottom - 22, box.width - 20, 26)
        name = LiveLabel(line, look.label(22, ink), lines=1)
        name.may_clip = True
        figure = Figure("", look.heading(box.height * 0.54, ink), 0, -12, width=box.width - 34)
        return stamp.add(figure), stamp.add(name)
