"""The teammates who wait by the envelope, and the letter that hovers until one is picked."""

from collections.abc import Callable, Sequence
from math import sin

from tasksorter.engine import art
from tasksorter.engine.geometry import Point, Rect, lerp
from tasksorter.engine.input.events import (
    PICKS,
    Input,
    Pressed,
    is_click,
)
from tasksorter.engine.labels import Figure, Label, LiveLabel
from tasksorter.engine.motion import arc, ease_in, ease_out
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Effect, Picture
from tasksorter.language import tr_content
from tasksorter.rules.cards import Box, HandOver, Move
from tasksorter.rules.events import Ended, Event, HandedOver, LetterLapsed, LetterRaised
from tasksorter.rules.packs import Teammate
from tasksorter.rules.round import Round
from tasksorter.ui import bursts, palette
from tasksorter.ui.props.characters import Character
from tasksorter.ui.props.papers import paper
from tasksorter.ui.props.prompts import dpad_cap, key_cap, prompt
from tasksorter.ui.props.spot import Spot
from tasksorter.ui.table.table import Table
from tasksorter.ui.view import View
from tasksorter.views.round.layout import TeamLayout

_STAND_IN = "team/tess"
_REACH = Rect(-84, -170, 168, 220)
_DPAD_ANGLES = (270, 0, 180, 90)
_MOOD_SECONDS = 1.1
_FLIGHT_SECONDS = 0.22


class Seat(Character):
    def __init__(self, view: View, teammate: Teammate, number: int, at: Point) -> None:
        super().__init__(view.motion, *at, size=1, breath=0.015)
        look = view.look
        self._name = teammate.picture if art.exists(teammate.picture) else _STAND_IN
        moods = [name for mood in ("glad", "puzzled") if art.exists(name := f"{self._name}-{mood}")]
        self._figure = self.body.add(Picture(self._name, shadow=0.7, also=moods))
        self.add(paper("tape", Rect.around(0, 26, 176, 72), shadow=0.4))
        who = Label(tr_content(teammate.name), look.label(24), 22, 11, width=96, height=28)
        style = look.label(22, palette.DARK_BLUE)
        work = Label(tr_content(teammate.skill).upper(), style, 0, 40, width=164, height=28)
        self.add(who).may_clip = self.add(work).may_clip = True
        caps = key_cap(look, str(number + 1)), dpad_cap(_DPAD_ANGLES[number])
        self.prompt = self.add(Spot(-58, -4, 0.82, -6).put(prompt(view.motion, view.input, *caps)))
        self._animate(0)

    def contains(self, x: float, y: float) -> bool:
        return _REACH.contains(*self.pose.local(x, y))

    def react(self, *, glad: bool) -> None:
        mood = f"{self._name}-{'glad' if glad else 'puzzled'}"
        if art.exists(mood):
            self._figure.show(mood)
        self.jump(36 if glad else 10)
        self._motion.after(_MOOD_SECONDS, lambda: self._figure.show(self._name), key=self)


class Team(Node):
    """`letters` is drawn above the table, so the view adds it separately."""

    def __init__(
        self,
        view: View,
        round_: Round,
        teammates: Sequence[Teammate],
        layout: TeamLayout,
        table: Table,
        on_move: Callable[[Move], object],
    ) -> None:
        super().__init__()
        self._view, self._round, self._layout = view, round_, layout
        self._envelope = table.rack.trays[Box.GIVE]
        self._on_move = on_move
        self.seats = [
            self.add(Seat(view, teammate, number, at))
            for number, (teammate, at) in enumerate(zip(teammates, layout.seats, strict=False))
        ]
        self.letters = Node()
        self.letter = self.letters.add(Node(*layout.letter))
        self.letter.add(paper("index", layout.task, shadow=0.8))
        room = layout.task.trimmed(left=76, right=14, top=8, bottom=8)
        self.task = self.letter.add(LiveLabel(room, view.look.hand(34)))
        self.task.write(tr_content(round_.letter.card.text) if round_.letter else "")
        self.task.may_clip = True
        self.seal = self.letter.add(Node(*layout.seal, size=0.62))
        self._time_left = self.seal.add(Picture("hud/dial", tint=palette.YELLOW))
        self._time_left.effect = Effect.PIE
        self.seal.add(Picture("team/letter", shadow=0.6, angle=-8))
        self.letter.visible = round_.letter is not None and not round_.finished
        self._points = self.letters.add(Figure("", view.look.loud(48, palette.YELLOW), longest=4))
        view.motion.each_frame(self._hover)

    def handle(self, event: Input) -> bool:
        seat: int | None = None
        if isinstance(event, Pressed):
            seat = next((n for n, pick in enumerate(PICKS) if pick in event), None)
        elif is_click(event):
            seat = next((n for n, s in enumerate(self.seats) if s.contains(event.x, event.y)), None)
        if seat is not None and self._round.letter:
            self._on_move(list(HandOver)[seat])
        return seat is not None

    def show(self, event: Event) -> None:
        match event:
            case LetterRaised(letter=letter):
                self.task.write(tr_content(letter.card.text))
                self._view.feedback.play("pick")
                self._fly((self._envelope.x, self._envelope.y - 80), self._layout.letter, 0.5, 1)
            case LetterLapsed() | Ended() if self.letter.visible:
                self._view.feedback.play("place", gain=0.5)
                at = self.letter.x, self.letter.y
                self._fly(at, (self._envelope.x, self._envelope.y - 60), 1, 0)
            case HandedOver():
                self._hand_over(event)

    def _hand_over(self, handed: HandedOver) -> None:
        view, seat = self._view, self.seats[handed.seat]
        x, y = seat.x, seat.y - 70
        self._fly((self.letter.x, self.letter.y), (x, y), 1, 0)
        seat.react(glad=handed.points > 0)
        view.feedback.play("coin" if handed.points else "release")
        if not handed.points:
            return
        view.burst(bursts.SPARKS, x, y)
        self._points.write(f"+{handed.points}")

        def rise(t: float) -> None:
            self._points.move_to(x, y - 70 - 50 * ease_out(t))
            self._points.alpha = min(1.0, (1 - t) * 4)

        view.motion.run(0.9, rise, key=self._points)

    def _fly(self, start: Point, end: Point, from_scale: float, to_scale: float) -> None:
        def step(t: float) -> None:
            along = ease_out(t)
            y = lerp(start[1], end[1], along) - 40 * arc(along)
            self.letter.move_to(lerp(start[0], end[0], along), y)
            self.letter.scale = lerp(from_scale, to_scale, ease_in(t))
            self.letter.visible = self.letter.scale > 0

        self._view.motion.run(_FLIGHT_SECONDS, step, key=self.letter)

    def _hover(self, seconds: float) -> None:
        letter = None if self._round.finished else self._round.letter
        for seat in self.seats:
            seat.prompt.scale = 1.25 if letter else 1.0
        if letter:
            left_ms = letter.lapses_ms - self._round.now_ms
            self._time_left.amount = left_ms / self._round.tuning.letter_ms
            self.seal.angle = 4 * sin(self._view.motion.now * 9)
