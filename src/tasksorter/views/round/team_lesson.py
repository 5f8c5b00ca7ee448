"""Teaches the hand-over without words: a hand shows the move, and an untimed round waits once."""

from tasksorter.engine import art
from tasksorter.engine.input.events import Device
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.rules.events import Event, HandedOver, LetterRaised
from tasksorter.rules.facts import TEAMMATES_LESSON, Seen
from tasksorter.ui import feel
from tasksorter.views.round.sorting_view import SortingView
from tasksorter.views.round.team import Team

_PRESS_EVERY = 0.6


class TeamLesson(Node):
    """Marks a letter and its teammate with the same icon, until the first right hand-over."""

    def __init__(self, view: SortingView, team: Team) -> None:
        super().__init__()
        self._view, self._team, self._round = view, team, view.run.round
        self._learnt = False
        self._may_hold = view.arriving and not self._round.spec.clock_ms
        self._tokens = {
            skill: [self.add(Picture(name, size=size, shadow=0.6)) for size in (0.7, 1)]
            for skill in self._round.spec.skills
            if art.exists(name := f"team/skill-{skill}")
        }
        self._hand = self.add(Picture("hud/hand", size=0.7, shadow=1.6, also=("hud/hand-press",)))
        self.visible = False
        view.motion.each_frame(self._point)

    def show(self, event: Event) -> None:
        if isinstance(event, LetterRaised) and self._may_hold:
            self._may_hold = False
            self._view.motion.after(feel.LESSON_HOLD_AFTER, self._hold)
        elif isinstance(event, HandedOver) and event.points and not self._learnt:
            self._learnt = True
            self._view.core.commit(Seen(TEAMMATES_LESSON))

    def _hold(self) -> None:
        if self._round.letter:
            self._view.hold_clock(feel.LESSON_HOLD)

    def _point(self, seconds: float) -> None:
        letter = self._round.letter
        self.visible = letter is not None and not (self._learnt or self._round.finished)
        if letter is None or not self.visible:
            return
        seat = self._team.seats[self._round.spec.skills.index(letter.card.skill)]
        for skill, (on_letter, on_teammate) in self._tokens.items():
            on_letter.visible = on_teammate.visible = skill == letter.card.skill
            on_letter.move_to(*self._team.seal.pose[:2])
            on_teammate.move_to(seat.x - 62, seat.y - 140)
        pressing = self._view.motion.now % _PRESS_EVERY > _PRESS_EVERY / 2
        by_mouse = self._view.input.device is Device.MOUSE
        # A key is pressed from above, which leaves the name beside it clear.
        x, y = (seat.x + 44, seat.y - 84) if by_mouse else seat.prompt.pose.point(0, -20)
        self._hand.angle, (dx, dy) = (0, (12, 8)) if by_mouse else (-150, (0, -12))
        self._hand.move_to(*((x, y) if pressing else (x + dx, y + dy)))
        self._hand.show("hud/hand-press" if pressing else "hud/hand")
