"""The score on its tape, the combo stamp, and the stack of cards still needed for the quota."""

from tasksorter.app.summary import pace_text
from tasksorter.engine.geometry import Rect, blend, lerp
from tasksorter.engine.input.events import Pointer, Touch
from tasksorter.engine.labels import Figure, Label
from tasksorter.engine.motion import arc, ease_out
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.language import number, tr, tr_n
from tasksorter.rules import scoring
from tasksorter.rules.events import Event, HandedOver, Judged, RushBegan
from tasksorter.rules.round import Round
from tasksorter.rules.tuning import FULL_PACE
from tasksorter.ui import palette
from tasksorter.ui.props.tip import Tip
from tasksorter.ui.view import View
from tasksorter.views.round.layout import round_layout

_PALEST_STAMP = (205, 62, 48)
_DEEPEST_STAMP = (140, 10, 14)
_STAMPER_REST = (156, 72)
_MOST_CARDS_DRAWN = 15


class ScoreTape(Node):
    def __init__(self, view: View, round_: Round, pace: int) -> None:
        super().__init__()
        self._view = view
        self._round = round_
        self._shown = round_.score
        look = view.look
        self.add(Picture("paper/tape", stretch_to=(336, 128), shadow=0.6))
        name = tr("SCORE") if pace == FULL_PACE else pace_text(pace).upper()
        self.add(Label(name, look.label(22), -148, -36, width=128, height=28, align=Align.LEFT))
        rush = tr("RUSH ×{factor}", factor=round_.spec.rush_factor)
        style = look.heading(26)
        self._rush = self.add(Label(rush, style, 148, -36, width=164, height=30, align=Align.RIGHT))
        self._rush.visible = round_.rushing
        self._figure = self.add(Figure(number(self._shown), look.heading(66), 0, 16, width=284))

    def show(self, event: Event) -> None:
        motion = self._view.motion
        if isinstance(event, RushBegan):
            self._rush.visible = True
            motion.appear(self._rush)
        elif isinstance(event, Judged | HandedOver) and event.points:
            start, end = self._shown, self._round.score
            motion.run(0.3, lambda t: self._write(round(lerp(start, end, ease_out(t)))), key=self)
            motion.pop(self._figure, 0.14)

    def _write(self, score: int) -> None:
        self._shown = score
        self._figure.write(number(score))


class ComboStamp(Node):
    """Its red deepens with the streak."""

    def __init__(self, view: View, round_: Round) -> None:
        super().__init__()
        self._tuning = round_.tuning
        self._motion = view.motion
        self.add(Picture("hud/combo-paper", shadow=1))
        self._ink = self.add(Node(-4, 2, angle=-5))
        self._frame = self._ink.add(Picture("hud/combo-stamp"))
        self._figure = self._ink.add(
            Figure("", view.look.heading(74, palette.WHITE), 0, 16, longest=2)
        )
        self._stamper = self.add(
            Picture("hud/stamper", *_STAMPER_REST, angle=14, size=0.8, shadow=1.2)
        )
        self._print(round_.streak)

    def show(self, event: Event) -> None:
        if isinstance(event, Judged):
            self._print(event.streak)
            if event.right:
                self._motion.pop(self._ink, 0.3)
                self._motion.run(0.22, self._thump, key=self)

    def _thump(self, t: float) -> None:
        reach = arc(t)
        self._stamper.move_to(lerp(_STAMPER_REST[0], 70, reach), lerp(_STAMPER_REST[1], 30, reach))
        self._stamper.angle = 14 - 18 * reach

    def _print(self, streak: int) -> None:
        multiplier = scoring.multiplier(streak, self._tuning)
        colour = blend(_PALEST_STAMP, _DEEPEST_STAMP, multiplier / self._tuning.top_multiplier)
        self._figure.write(f"×{multiplier}")
        for part in (self._frame, *self._figure.glyphs):
            part.tint = colour if streak else palette.SOFT_INK


class QuotaStack(Node):
    """The cards still to sort. After the last, a tick shows for a moment."""

    def __init__(self, view: View, round_: Round) -> None:
        super().__init__()
        self._motion = view.motion
        self._round = round_
        drawn = min(round_.spec.quota, _MOST_CARDS_DRAWN)
        self._cards = [
            self.add(
                Picture("hud/quota-card", 9 * (n - drawn / 2), angle=n * 7 % 9 - 4, shadow=0.25)
            )
            for n in range(drawn)
        ]
        self._figure = self.add(Figure("", view.look.heading(32), width=70, longest=3))
        self._tick = self.add(Picture("icons/tick", shadow=0.4))
        self.visible = round_.owed > 0
        self._count()

    def show(self, event: Event) -> None:
        if isinstance(event, Judged) and self._figure.visible:
            self._count()
            self._motion.pop(self._figure if self._figure.visible else self._tick, 0.4)
            if self._tick.visible:
                self._motion.to(self, 0.3, delay=1.0, alpha=0.0)

    def _count(self) -> None:
        owed = self._round.owed
        for index, card in enumerate(self._cards):
            card.visible = index < owed
        self._figure.visible, self._tick.visible = owed > 0, owed == 0
        if showing := self._cards[:owed]:
            self._figure.move_to(showing[-1].x, 6)
            self._figure.write(str(owed))


class QuotaTip(Tip):
    """Shown while the stack is pointed at, and if `unasked`, until the first card is sorted."""

    def __init__(self, view: View, round_: Round, *, unasked: bool) -> None:
        layout = round_layout(view.stage)
        words = tr_n(
            "Sort at least {count} card. Each one short is a miss.",
            "Sort at least {count} cards. Each one short is a miss.",
            round_.spec.quota,
        )
        super().__init__(view.look, layout.tip, "hud/quota-card", words)
        self._stack = Rect.around(layout.quota.x, layout.quota.y, 250, 100)
        self._round, self._unasked, self._pointed_at = round_, unasked, False
        view.motion.each_frame(self._follow)

    def point(self, pointer: Pointer) -> None:
        self._pointed_at = pointer.touch is Touch.MOVE and self._stack.contains(
            pointer.x, pointer.y
        )

    def _follow(self, _: float) -> None:
        hand = self._round.hand
        opening = not (self._round.judged or (hand and hand.special))  # a twist's cue goes here too
        self.visible = self._round.owed > 0 and (self._pointed_at or (self._unasked and opening))
