"""Sorting My List with the real trays. Nothing is timed, scored or wrong."""

from collections import Counter
from dataclasses import dataclass

from tasksorter.engine.geometry import Rect
from tasksorter.engine.input.events import Action, Device, Input, Pointer, Pressed
from tasksorter.language import UsersText, message, tr, tr_n
from tasksorter.rules.cards import Box, Card, Corner, Move
from tasksorter.rules.events import Dealt, Hand, Judged, Verdict
from tasksorter.rules.facts import ListSorted
from tasksorter.rules.my_list import TRAY_NAMES, Task
from tasksorter.rules.settle import Settlement
from tasksorter.ui import bursts, routes
from tasksorter.ui.context import Context
from tasksorter.ui.props.characters import Companions
from tasksorter.ui.props.papers import tape
from tasksorter.ui.props.spot import Spot
from tasksorter.ui.reading import sentences, words_of
from tasksorter.ui.rewards import RewardPile
from tasksorter.ui.sequence import Sequence
from tasksorter.ui.table.card_reader import CardReader, tray_keys
from tasksorter.ui.table.layout import HOME_TRAYS
from tasksorter.ui.table.table import Table
from tasksorter.ui.view import View
from tasksorter.ui.widgets.buttons import Ticket
from tasksorter.views.my_list.follow_ups import OFFERS, follow_up
from tasksorter.views.my_list.local_routes import SortList
from tasksorter.views.my_list.sorting_notes import KeyedButton, LastCard, TaskNote, ToGo

_RISING_NOTES = 8  # the sound of a sort rises with the streak, and then starts again


@dataclass
class _Turn:
    """`box` is None for a skipped card. `edits` is how many steps of undo it took."""

    task: Task
    box: Box | None
    edits: int = 0


class SortListView(View):
    title = message("My List")
    shows_focus = False
    way_back = routes.MyList()

    def __init__(self, context: Context, route: SortList) -> None:
        super().__init__(context)
        self._planner, self._today = context.core.my_list, context.core.today()
        self._waiting = list(reversed(self._planner.value.to_sort(self._today)))
        self._turns: list[_Turn] = []
        self._settlement: Settlement | None = None
        self._reader = CardReader(self.feedback.speech, self.input, self._task_words)

    def build(self) -> None:
        look, stage = self.look, self.stage
        back = self.back_button(tr("My List"))
        self.add(tape(look, tr("MY LIST"), Rect(back.x + 58, back.y - 32, 230, 64), text_size=28))
        self._to_go = self.add(ToGo(look, 228, 290))
        self._note = self.add(TaskNote(self, *stage.pick((1700, 300), (850, 240))))
        self._pair = self.add(
            stage.pick(Spot(226, 936), Spot(200, 1690, 0.6)).put(
                Companions(self, self.core.profile.gear, ["cheer"])
            )
        )
        buttons = stage.pick(Rect(1540, 700, 310, 270), Rect(400, 1600, 620, 100))
        undo, skip = buttons.grid(*stage.pick((1, 2), (2, 1)), stage.pick(64, 24))
        undo_caps = (self.input.bindings.shortcut_name("Z"), "X")
        self._undo_button = self.add(
            KeyedButton(self, "undo", tr("Undo"), "icons/undo", undo, self._undo, undo_caps)
        )
        self._skip_button = self.add(
            KeyedButton(self, "skip", tr("Skip"), "icons/right", skip, self._skip, (tr("TAB"), "Y"))
        )
        offer = stage.pick(Rect(62, 420, 340, 96), Rect(384, 262, 284, 100))
        caps = tr("ENTER"), "A"
        self._offers = {
            box: self.add(
                KeyedButton(
                    self, f"offer/{box}", tr(words), "icons/pencil", offer, self._follow_up, caps
                )
            )
            for box, words in OFFERS.items()
        }
        for button in self._offers.values():
            button.shortcut.y -= 16  # clear of a caption on two lines
        self._offered = self.add(LastCard(look, Rect(offer.left, offer.bottom, offer.width, 52)))
        piles = Counter(turn.box for turn in self._turns if turn.box)
        self.table = self.add(Table(self, HOME_TRAYS, self._sort, piles))
        self.table.dealer.cover.visible = False
        self._add_ending()
        self._show(self._hand())
        if hand := self._hand():
            self.table.hold(hand)
            self._may_clip()

    def handle(self, event: Input) -> bool:
        if isinstance(event, Pressed):
            turns = len(self._turns)
            if self._waiting and self.table.controls.handle(event):
                if Action.CONFIRM in event and len(self._turns) == turns:  # the stick is at rest
                    self._follow_up()
                return True
            if Action.UNDO in event or Action.ERASE in event:
                self._undo()
            elif self._waiting and (Action.EXTRA in event or Action.NEXT in event):
                self._skip()
            return not self._waiting and self.focus.handle(event)
        by_mouse = isinstance(event, Pointer) and not self.table.controls.dragging
        return (by_mouse and self.focus.handle(event)) or self.table.controls.handle(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._reader.follow(self._hand() if self.nav.top is self and not self.nav.leaving else None)

    def leave(self) -> None:
        self._reader.follow(None)

    def introduction(self) -> list[str]:
        on_pad = self.input.device is Device.CONTROLLER
        others = tr("Y skips, and X undoes.") if on_pad else tr("Tab skips, and Backspace undoes.")
        left = tr_n("{count} card left", "{count} cards left", len(self._waiting))
        return [left, *tray_keys(self.input, HOME_TRAYS), others]

    def news(self) -> list[str]:
        return [] if self._waiting else [tr("All sorted!")]

    def status(self) -> list[str]:
        return self.introduction()

    def repeated(self) -> str:
        return self._reader.text

    def _task_words(self, hand: Hand) -> str:
        return sentences([hand.card.text, *words_of(self._note)])

    def _hand(self) -> Hand | None:
        if not self._waiting:
            return None
        task = self._waiting[-1]
        card = Card(task.id, UsersText(task.text), Box.NOW)
        return Hand(len(self._turns), card, None, HOME_TRAYS, 0, 0)

    def _sort(self, move: Move) -> None:
        hand = self._hand()
        if hand and isinstance(move, Corner):
            task, box = self._waiting.pop(), HOME_TRAYS[move]
            changed = self._planner.place(task.id, box, self._today)
            streak = len(self._turns) % _RISING_NOTES + 1
            self._turns.append(_Turn(task, box, changed))
            self.table.show(Judged(0, hand, Verdict.RIGHT, move, streak=streak))
            self._pair.cheer(20)
            self.feedback.say(sentences([tr(TRAY_NAMES[box]), self._spoken_offer(box)]))
            self._deal()

    def _spoken_offer(self, box: Box) -> str:
        button = "A" if self.input.device is Device.CONTROLLER else tr("ENTER")
        return tr("{key}: {action}", key=button, action=tr(OFFERS[box])) if box in OFFERS else ""

    def _follow_up(self) -> None:
        """For the card that was sorted last. The next one is dealt already, and need not wait."""
        turn = self._turns[-1] if self._turns else None
        task = turn and self._planner.value.by_id.get(turn.task.id)
        if turn and task and turn.box and turn.box in OFFERS:

            def count(changed: bool) -> None:
                turn.edits += changed

            follow_up(self.context, task, turn.box, count)

    def _skip(self) -> None:
        if self._waiting:
            self._turns.append(_Turn(self._waiting.pop(), None))
            self.table.dealer.drop()
            self.feedback.play("release")
            self._deal()

    def _undo(self) -> None:
        self.feedback.play("undo" if self._turns else "refusal")
        if self._turns:
            turn = self._turns.pop()
            for _ in range(turn.edits):
                self._planner.undo()
            self._waiting.append(turn.task)
            self._settlement = None
            self.refresh()

    def _deal(self) -> None:
        hand = self._hand()
        self._show(hand)
        if hand:
            self.table.show(Dealt(0, hand))
            self._may_clip()
            return
        self.table.controls.hand = None
        if any(turn.box for turn in self._turns):
            self._settlement = self.core.commit(ListSorted())
            self.feedback.play("fanfare")
            self.burst(bursts.CONFETTI, *self.table.layout.centre)
            self._pair.cheer(60)
            self._add_rewards()

    def _may_clip(self) -> None:
        if card := self.table.dealer.card:
            card.words.may_clip = True

    def _show(self, hand: Hand | None) -> None:
        self._to_go.write(len(self._waiting))
        self._note.show(self._waiting[-1] if hand else None, self._today)
        self.table.dealer.deck.visible = len(self._waiting) > 1
        for box, offer in self._offers.items():
            offer.visible = bool(self._turns) and self._turns[-1].box is box
            offer.shortcut.visible = hand is not None  # at the end, Enter leaves
        self._offered.show(
            self._turns[-1].task if any(o.visible for o in self._offers.values()) else None
        )
        self._undo_button.visible = bool(self._turns)
        self._skip_button.visible = hand is not None
        self._done.visible = self.shows_focus = hand is None
        if hand is None:
            self.motion.appear(self._done, delay=0.25)
            self.focus.move_to(self._done, quietly=True)

    def _add_ending(self) -> None:
        area = Rect.around(*self.table.layout.centre, 560, 170)
        self._done = self.add(
            Ticket(self.look, "plan", tr("MY PLAN"), area, self.nav.back, colour="green")
        )
        self._add_rewards()

    def _add_rewards(self) -> None:
        if self._settlement and self._settlement.badges:
            area = self.stage.pick(
                Rect.around(1670, 330, 400, 230), Rect.around(860, 240, 370, 230)
            )
            self.add(RewardPile(self, area, self._settlement)).deal(Sequence(self))
