"""A live round: one card on the real table, then the class's piles, then the reason."""

from functools import partial

from tasksorter.app.classroom.live import card_of
from tasksorter.engine.geometry import Rect
from tasksorter.engine.input.events import Input, Pointer
from tasksorter.language import message, tr, tr_content
from tasksorter.protocol.classroom import LivePhase, LiveRound
from tasksorter.rules.cards import HOME_CORNERS, Box, Card, Corner, Move
from tasksorter.rules.events import Dealt, Hand, Judged, Verdict
from tasksorter.rules.my_list import TRAY_NAMES
from tasksorter.rules.spec import RoundSpec
from tasksorter.ui import bursts, feel, routes
from tasksorter.ui.context import Context
from tasksorter.ui.dialog import Dialog
from tasksorter.ui.props.characters import Companions
from tasksorter.ui.props.papers import tape
from tasksorter.ui.props.spot import Spot
from tasksorter.ui.reading import sentences
from tasksorter.ui.table.card_reader import CardReader, tray_keys
from tasksorter.ui.table.layout import HOME_TRAYS
from tasksorter.ui.table.table import Table
from tasksorter.ui.view import View
from tasksorter.views.classroom.live_props import (
    ClassPiles,
    Receipt,
    card_count,
    notice,
    result,
    steps_note,
    title_note,
)
from tasksorter.views.classroom.props import chalkboard
from tasksorter.views.round.commentary import verdict_text
from tasksorter.views.round.layout import round_layout
from tasksorter.views.round.reasons import ReasonNote, TrapNote

_MIDDLE = 600, 300
_TITLE = Rect(62, 180, 320, 370), Rect(70, 190, 630, 210)
_STEPS = Rect(1540, 470, 320, 440), Rect(400, 1500, 620, 240)
_BOARD = Rect(470, 170, 1380, 820), Rect(50, 200, 980, 1230)


class LiveView(View):
    """It is built again for each of the teacher's steps, and animates only a step that is new."""

    title = message("Live round")
    takes_prompts = False

    def __init__(self, context: Context, route: routes.LiveRound) -> None:
        super().__init__(context)
        self._class_id = route.class_id
        self.lesson = self.core.classroom.lesson(route.class_id)
        self._shown: object = None
        self._flying = False
        self._reader = CardReader(self.feedback.speech, self.input)

    @property
    def _round(self) -> LiveRound | None:
        return self.lesson.state.round

    @property
    def _step(self) -> object:
        round_ = self._round
        return round_ and (round_.id, round_.step, self.lesson.chosen)

    @property
    def _is_over(self) -> bool:
        return self._round is not None and self._round.phase is LivePhase.ENDED

    @property
    def is_busy(self) -> bool:
        return self.table.controls.dragging or self._flying

    def build(self) -> None:
        round_, layout = self._round, round_layout(self.stage)
        card = card_of(round_) if round_ and not self._is_over else None
        is_new, self._shown, self._flying = self._shown != self._step, self._step, False
        back = self.back_button()
        self.add(tape(self.look, tr("LIVE ROUND"), Rect(back.x + 54, back.y - 32, 276, 64)))
        pair = Companions(self, self.core.profile.gear, ("cheer", "oops"))
        self._pair = self.add(layout.companions.put(pair))
        spec = RoundSpec((card,) if card else (), 0)
        self.table = self.add(Table(self, HOME_TRAYS, self._sort, spec=spec))
        self.table.spoken = ""  # the reader has the card
        self.table.rack.name_axes(self)
        self.table.dealer.deck.visible = False
        self._middle = Rect.around(*self.table.layout.centre, *_MIDDLE)
        self._receipt: Receipt | None = None
        self.shows_focus = self._is_over
        if round_ and card:
            spot = self.stage.pick(Spot(1712, 270, 1.05, 3), Spot(896, 290, 0.95, 3))
            self.add(spot.put(card_count(self.look, round_.number, round_.cards)))
            self._show_card(round_, card, is_new=is_new)
        elif self._is_over:
            self._show_ending(is_new=is_new)
        else:
            words = tr("Wait for the first card.") if round_ else tr("Joining…")
            self.add(notice(self, self._middle, "class/bell", words))
        if round_ and round_.phase not in (LivePhase.REASON, LivePhase.ENDED):
            title = tr_content(round_.title) if round_.built_in else round_.title
            self.lay_out(title_note(self.look, title), self.stage.pick(*_TITLE))
            steps = steps_note(self.look, round_.phase, has_sorted=bool(self.lesson.chosen))
            self.lay_out(steps, self.stage.pick(*_STEPS))
        away = Rect.around(*self.stage.pick((1690, 86), (760, 96)), 400, 84)
        self._away = self.add(tape(self.look, tr("Reconnecting…"), away, angle=2))
        self._away.visible = self.lesson.is_cut_off

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._away.visible = self.lesson.is_cut_off
        is_in_view = self.nav.top is self and not self.nav.leaving
        self._reader.follow(self.table.controls.hand if is_in_view else None)
        if self._receipt:
            self._receipt.follow(taken=self.lesson.is_taken)
        if self._class_id not in self.core.classroom.syncs:  # they have been signed out
            self.nav.go(routes.Classroom())
        elif self._shown != self._step and not self._flying:
            self.refresh()

    def handle(self, event: Input) -> bool:
        controls = self.table.controls
        if self._is_over or (isinstance(event, Pointer) and not controls.dragging):
            return self.focus.handle(event) or controls.handle(event)
        return controls.handle(event)

    def leave(self) -> None:
        self._reader.follow(None)

    def introduction(self) -> list[str]:
        return [*tray_keys(self.input, HOME_TRAYS), *self.news()]

    def repeated(self) -> str:
        return self._reader.text

    def go_back(self) -> None:
        if self._is_over:
            super().go_back()
            return
        title, words = tr("Leave the live round?"), tr("You can come back while it lasts.")
        leave = partial(self.nav.go, self.way_back)
        self.nav.open(Dialog(self.context, title, words, tr("Leave"), leave, no=tr("Stay")))

    def _show_card(self, round_: LiveRound, card: Card, *, is_new: bool) -> None:
        hand, chosen = Hand(round_.number, card, None, HOME_TRAYS, 0, 0), self.lesson.chosen
        is_open = round_.phase is LivePhase.SORTING
        if is_open and not chosen:
            if is_new:
                self.table.show(Dealt(0, hand))
            else:
                self.table.hold(hand)
            if held := self.table.dealer.card:
                held.words.may_clip = True
            return
        self._receipt = self.add(Receipt(self, self._middle, card, chosen, is_open=is_open))
        self._receipt.follow(taken=self.lesson.is_taken, quietly=not (is_new and is_open))
        if is_new and is_open:
            self.motion.appear(self._receipt)
        counting = is_new and round_.phase is LivePhase.PILES
        piles = self.add(ClassPiles(self, self.table, round_.piles, chosen, counting=counting))
        if round_.phase is LivePhase.REASON:
            verdict = Verdict.RIGHT if chosen is card.box else Verdict.WRONG
            self._show_reason(
                Judged(0, hand, verdict, HOME_CORNERS[chosen] if chosen else None), is_new=is_new
            )
            piles.mark_right(card.box)

    def _show_reason(self, judged: Judged, *, is_new: bool) -> None:
        layout, tray = round_layout(self.stage), self.table.rack.trays[judged.hand.right_tray]
        reason = self.add(ReasonNote(self, layout.reason))
        reason.show(judged)
        reason.allow_clipping()
        card = judged.hand.card
        answer = sentences([tr(TRAY_NAMES[card.box]), tr_content(card.why)])
        reason.spoken = (
            sentences([verdict_text(judged), tr_content(card.why)]) if judged.chosen else answer
        )
        self.table.rack.outline(judged.hand.right_tray)
        if judged.chosen and not judged.right:
            self.add(TrapNote(self, layout.trap)).show(judged)
        if not is_new:
            return
        if (speech := self.feedback.speech).cards and not speech.everything:
            speech.say(answer)
        if judged.right:
            self.feedback.play("perfect")
            self.burst(bursts.STARS, tray.x, tray.y)
            self._pair.cheer(60)
            self.feedback.rumble()
        elif judged.chosen:
            self.feedback.play("miss")
            self.table.rack.trays[judged.chosen].refuse()
            self._pair.wince()
        else:
            self.feedback.play("page")

    def _show_ending(self, *, is_new: bool) -> None:
        mark, board = self.lesson.state.mark, self.stage.pick(*_BOARD)
        self.table.visible = False
        self.add(chalkboard(board))
        self.lay_out(result(self.look, mark, self.nav.back), board.grown(-70))
        self.focus.move_to(self.focus.find("done"), quietly=True)
        if is_new and mark and mark.right:
            self.feedback.play("fanfare")
            self.burst(bursts.STARS, self._pair.x, self._pair.y - 200)
            self._pair.cheer(90)

    def _sort(self, move: Move) -> None:
        """The card is thrown with no verdict: that is the teacher's to show."""
        if not (isinstance(move, Corner) and self.table.controls.hand):
            return
        box, table = HOME_TRAYS[move], self.table
        self.lesson.sort(box)
        self._flying, table.controls.hand = True, None
        tray, to = table.rack.trays[box], table.layout.tray(move)
        table.dealer.throw(to, bounces=False, crumples=box is Box.DROP, on_arrival=tray.catch)
        self.feedback.play("place")
        self.feedback.rumble()
        self._pair.hero.jump(24)
        self.motion.after(
            feel.SLOWEST_FLIGHT + feel.BIN_HOP, partial(setattr, self, "_flying", False)
        )
