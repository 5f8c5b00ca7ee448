"""The morning and the sorting."""

from collections.abc import Iterable
from functools import partial

from tasksorter.engine.input.events import Action, Input, means
from tasksorter.engine.nodes import Node
from tasksorter.language import tr
from tasksorter.rules.crunch import moves
from tasksorter.rules.crunch.content import Stat
from tasksorter.rules.crunch.events import BossAttacked, Phase, PhaseBegan, SetAside
from tasksorter.rules.crunch.game import crunch_in
from tasksorter.rules.crunch.notes import TaskCard
from tasksorter.rules.events import Event, Hand
from tasksorter.ui import feel, routes
from tasksorter.ui.context import Context
from tasksorter.ui.layout import animated, column
from tasksorter.ui.reading import words_of
from tasksorter.ui.table.table import Table
from tasksorter.ui.view import View
from tasksorter.views.crunch.beside_card import BesideCard
from tasksorter.views.crunch.boss import FridayBoss
from tasksorter.views.crunch.card import TaskCardProp
from tasksorter.views.crunch.consequences import Consequences
from tasksorter.views.crunch.layout import desk_layout
from tasksorter.views.crunch.memo import morning_memo
from tasksorter.views.crunch.parts import onward_ticket
from tasksorter.views.crunch.pause import CrunchPause
from tasksorter.views.crunch.reason import ReasonStrip
from tasksorter.views.crunch.spoken import DeskCommentary, notes_said, task_said
from tasksorter.views.crunch.surroundings import Surroundings
from tasksorter.views.crunch.wording import day_name, day_title
from tasksorter.views.round.sorting_view import Presenter, SortingView
from tasksorter.views.round.streak.party import StreakParty


class CrunchSortingView(SortingView):
    first_focus = "start"

    def __init__(self, context: Context, route: routes.Crunch) -> None:
        self._route, self.game = route, crunch_in(route.run.round)
        out = routes.CrunchMenu()
        super().__init__(context, route.run, day_title(self.game.day), again=route, out=out)
        self.tune = "friday" if self.game.desk.day.has_boss else "crunch"
        self._lingering = feel.ENDING

    def make_table(self) -> Table:
        game, layout = self.game, desk_layout(self.stage)
        area = layout.friday_table if game.desk.day.has_boss else layout.table
        card = partial(TaskCardProp, today=game.day)
        table = Table.of_round(self, game, self.move, area, card, game.first_cards[-1])
        table.fuse_ms = game.desk.stats[Stat.FUSE_MS]
        table.rack.strings.visible = not game.desk.day.has_boss
        return table

    def build_surroundings(self) -> list[Presenter]:
        self.desk = Surroundings(self, self.game, self._route.run.mode.gear.pet)
        party = self.beneath.add(StreakParty(self, self.table, self.game.streak, None))
        self._boss = None
        if self.game.desk.day.has_boss:
            self._boss = self.add(FridayBoss(self, self.game, self.desk))
        return [party]

    def build_overlays(self) -> list[Presenter]:
        self.add(self.desk)
        self.beside_card = self.add(BesideCard(self, self.game, self.table, self.move))
        self._memo = self.add(Node())
        self._show_phase()
        if self.game.phase is Phase.MORNING:
            self._lay_memo()
        if self._boss:
            self.add(self._boss.front)
        trail = self.add(Consequences(self, self.game.desk, self.table.layout, self.desk))
        self.reason = self.add(ReasonStrip(self, self.game.desk))
        return [self.beside_card, trail, self.reason, *([self._boss] if self._boss else [])]

    def make_pause(self) -> CrunchPause:
        return CrunchPause(self.context, self.game, self._resume)

    def make_commentary(self) -> DeskCommentary:
        return DeskCommentary(self.context, self.run, self.reader)

    def card_words(self, hand: Hand) -> str:
        assert isinstance(hand.card, TaskCard)
        return task_said(hand.card, self.game.day)

    def spoken_title(self) -> str:
        return day_title(self.game.day, "EEEE")

    def introduction(self) -> list[str]:
        if self.game.phase is Phase.MORNING:
            today = [day_name(self.game.day).casefold()]  # as the title has just said
            return [*words_of(self._memo, but=today), *notes_said(self.game)]
        return super().introduction()

    def status(self) -> list[str]:
        return [*words_of(self._memo, controls=True), *super().status()]

    def remember(self) -> None:
        self.core.remember_run(self._route.run)

    def present(self, events: Iterable[Event]) -> None:
        events = list(events)
        attacked = any(isinstance(event, BossAttacked) for event in events)
        for event in events:
            if isinstance(event, SetAside):
                self.table.put_back()
            elif isinstance(event, PhaseBegan):
                self._show_phase()
            super().present([event])
            # The boss has the notes drawn again when the attack lands.
            (self.desk.scoreboard if attacked else self.desk).show(event)

    def on_end(self) -> None:
        """`update` leaves for the next phase, whichever it is."""

    def handle(self, event: Input) -> bool:
        if self.game.phase is Phase.MORNING:
            return self.focus.handle(event)
        if means(event, Action.FIRST):
            self.move(moves.ASIDE)
            return True
        return super().handle(event)

    def update(self, seconds: float) -> None:
        is_sorted = self.game.phase not in (Phase.MORNING, Phase.SORTING)
        if not is_sorted and not self._route.run.exhausted:
            super().update(seconds)
            return
        self.run.clock.pause()
        View.update(self, seconds)
        if not (self.desk.scoreboard.is_counting or self.nav.sheets):
            self._lingering -= seconds
            if self._lingering <= 0:
                self.nav.go(self._route if is_sorted else routes.CrunchMenu())

    def _show_phase(self) -> None:
        is_morning = self.game.phase is Phase.MORNING
        self._memo.visible = self.shows_focus = is_morning
        self.table.visible = self.beside_card.visible = not is_morning
        if self._boss:
            self._boss.visible = not is_morning

    def _lay_memo(self) -> None:
        middle = desk_layout(self.stage).middle.trimmed(left=40, right=40)
        go = partial(self.move, moves.PROCEED)
        start = onward_ticket(self.look, self.run, "start", tr("Start"), go, 136)
        memo = morning_memo(self, self.game, start)
        if self.arriving:
            memo = animated(memo, self.motion.appear)
            self.feedback.play("dawn")
            for n, panel in enumerate(self.desk.notes.panels.values()):
                self.motion.appear(panel, delay=0.4 + 0.2 * n)
                self.motion.after(0.4 + 0.2 * n, lambda: self.feedback.play("memo"))
        column(memo).draw(middle, self._memo)
