"""One site, played or watched: the question if it has one, the plan, and the days of work."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from tasksorter.app.core import Core
from tasksorter.app.site_run import SiteRun, WatchedSite
from tasksorter.engine.input.events import Action, Device, Input, Pointer, is_click, means
from tasksorter.engine.nodes import Node
from tasksorter.language import tr
from tasksorter.rules.sites import events, moves
from tasksorter.rules.sites.game import Phase
from tasksorter.rules.sites.recording import moves_for
from tasksorter.ui.context import Context
from tasksorter.ui.dialog import Dialog
from tasksorter.ui.layout import disc, row
from tasksorter.ui.routes import PlaySite, WatchSite
from tasksorter.ui.view import View
from tasksorter.ui.widgets.buttons import Ticket
from tasksorter.views.sheets.guide.sheet import add_guide_button
from tasksorter.views.sites import feel
from tasksorter.views.sites.blueprint import Blueprint
from tasksorter.views.sites.cards import StepCard, StepWidget
from tasksorter.views.sites.chart import Planner
from tasksorter.views.sites.controls import PlanControls
from tasksorter.views.sites.header import Header
from tasksorter.views.sites.layout import SiteLayout, site_layout
from tasksorter.views.sites.lesson import Lesson
from tasksorter.views.sites.note import Note
from tasksorter.views.sites.offers import Offer, Offers
from tasksorter.views.sites.routes import GUIDE_PAGE, SiteResults, SiteRoute, list_of
from tasksorter.views.sites.sheets import AnswerSheet, MishapSheet
from tasksorter.views.sites.undo import undoing
from tasksorter.views.sites.wording import refusal_text, site_kind
from tasksorter.views.sites.workdays import Workdays
from tasksorter.views.sites.works import Works


def _start(core: Core, route: SiteRoute) -> SiteRun:
    if isinstance(route, WatchSite):
        return WatchedSite(route.recording, core.clock())
    if isinstance(route, PlaySite):
        site = core.catalogue.sites[route.number]
    else:
        site = core.own_site(route.job_id, route.part, route.crews)
    if not route.plan:
        return core.start_site(site)
    run = core.start_site(replace(site, critical=()))
    for move in moves_for(route.plan):
        run.move(move)
    return run


class SiteView(View):
    """Input becomes moves. The rules answer a `Start` at once, and `workdays` then shows it."""

    tune = "projects"
    takes_prompts = False

    def __init__(self, context: Context, route: SiteRoute) -> None:
        super().__init__(context)
        self._again, self.way_back = route, list_of(route)
        self.run = _start(self.core, route)
        self.game = self.run.game
        self.workdays: Workdays | None = None
        self._watched = self.run if isinstance(self.run, WatchedSite) else None
        self._undos: list[list[moves.SiteMove]] = []
        self._results: SiteResults | None = None
        self._pointing = False  # whether the player has turned to the control with the focus
        self._has_run = False
        self._waited = 0.0  # since a replay's last move

    def build(self) -> None:
        look, game, asking = self.look, self.game, self.game.phase is Phase.QUESTION
        layout = site_layout(self.stage, game.site, asking=asking)
        site, kind = game.site, tr("Replay") if self._watched else site_kind(game.site)
        self._header = self.add(Header(self, site, layout, kind, asking=asking))
        self._works = self.add(Works(self, site, layout.scene))
        self._plans = self.add(Node())
        self.blueprint = self._plans.add(Blueprint(look, game, layout, tall=self.stage.tall))
        self._offers = None
        if any(step.shortcut for step in site.steps):
            self._offers = self._plans.add(Offers(look, game, layout.offers, self._move))
        self.note = self.add(Note(look, site, layout.note))
        self._add_buttons(layout)
        chart = self.workdays.chart if self.workdays else game.chart
        self.planner = self.add(Planner(self, site, layout.chart, chart))
        self.planner.visible = not asking
        self.controls = PlanControls(self, game, self.planner, self._place)
        for widget in (*self.blueprint.cards.values(), *self.planner.bars.values()):
            widget.on_press = partial(self._press, widget)
        self.first_focus = next(iter(self.blueprint.cards.values())).key
        if site.number == 1 and not (self._watched or self.core.profile.sites.records):
            parts = self.blueprint, self.planner, layout.ticket.centre
            self.add(Lesson(self, game, parts, lambda: self.controls.carry or self.workdays))
        self._shown: object = None
        self._set_scene()
        self._sync()
        self._describe()

    def _add_buttons(self, layout: SiteLayout) -> None:
        self._buttons = self.add(Node())
        self._buttons.visible = not self._watched
        asking = self.game.phase is Phase.QUESTION
        caption, move = (tr("CHECK"), moves.Answer()) if asking else (tr("BUILD"), moves.Start())
        press = partial(self._move, move)
        self._ticket = Ticket(self.look, "start", caption, layout.ticket, press, colour="green")
        self._ticket.sound = None
        self._buttons.add(self._ticket)
        clear = partial(self._move, moves.Clear())
        row(
            not asking and disc("undo", tr("Undo"), "icons/undo", self._undo, size=1, silent=True),
            not asking
            and disc("clear", tr("Clear the plan"), "icons/bin", clear, size=1, silent=True),
            gap=14,
        ).draw(layout.discs, self._buttons)
        self.back_button(tr("Back"))
        add_guide_button(self, GUIDE_PAGE)

    @property
    def is_busy(self) -> bool:
        return not (self._watched or self._results) and bool(self._undos or self._has_run)

    def go_back(self) -> None:
        leave = partial(self.nav.go, self._results or self.way_back)
        if self.is_busy:
            title, question = tr("Leave the site?"), tr("This plan will not be kept.")
            self.nav.open(
                Dialog(self.context, title, question, tr("Leave"), leave, picture="steps/plans")
            )
        else:
            leave()

    def handle(self, event: Input) -> bool:
        used = False
        if self.workdays and (is_click(event) or means(event, Action.CONFIRM)):
            self.workdays.hurry()
            used = not isinstance(event, Pointer)
        elif not (self.workdays or self._watched or self.game.phase is Phase.QUESTION):
            used = self.controls.handle(event)
            if not used and means(event, Action.UNDO):
                self._undo()
                used = True
        used = used or super().handle(event)
        held = self.focus.current
        self._pointing = not isinstance(event, Pointer) or bool(
            held and held.contains(event.x, event.y)
        )
        return used

    def update(self, seconds: float) -> None:
        if not self.nav.leaving:
            if self.workdays and not self.nav.sheets:
                self._work(self.workdays, seconds)
            elif self._watched and not self.workdays:
                self._watch(self._watched, seconds)
        self._describe()
        super().update(seconds)

    def _press(self, widget: StepWidget) -> None:
        if self.game.phase is Phase.QUESTION:
            self._move(moves.Mark(widget.step.id))
        elif not (self.workdays or self._watched):
            self.controls.pick_up(widget)

    def _place(self, move: moves.SiteMove) -> None:
        """After a step from the blueprint is placed, the focus goes on to the next one."""
        held = self.focus.current
        self._move(move)
        cards, unplaced = self.blueprint.cards, self.game.unplaced
        if isinstance(held, StepCard) and isinstance(move, moves.Assign):
            waiting = (card for step, card in cards.items() if step in unplaced)
            if self.input.device is not Device.MOUSE and move.step not in unplaced:
                self.focus.move_to(next(waiting, self._ticket), quietly=True)

    def _move(self, move: moves.SiteMove) -> None:
        if self.workdays or self._watched:
            return
        plan, undo = self.game.plan, undoing(self.game, move)
        self._present(partial(self.run.move, move))
        if self.game.plan != plan:
            self._undos.append(undo)

    def _undo(self) -> None:
        if not self._undos:
            self.feedback.play("refusal")
            return
        for move in self._undos.pop():
            self.run.move(move)
        self.feedback.play("undo")
        self._sync()

    def _present(self, make_move: Callable[[], Sequence[events.SiteEvent]]) -> None:
        game = self.game
        chart, plan, today = game.chart, game.plan, game.past.today
        happened = make_move()
        match happened[-1] if happened else None:
            case events.Refused() as refused:
                self.feedback.play("wrong-order" if refused.link else "refusal")
                if words := refusal_text(game.site, refused):
                    self.feedback.toast(words)
            case events.Planned() if game.chart.broken and game.chart.broken != chart.broken:
                self.feedback.play("wrong-order")
                self.feedback.rumble()
            case events.Planned() if game.plan.shortened != plan.shortened:
                self.feedback.play("till")
            case events.Planned():
                self.feedback.play("release" if len(game.chart.bars) < len(chart.bars) else "place")
            case events.Marked():
                self.feedback.play("toggle")
            case events.Answered() as answered:
                self.feedback.play("activation" if answered.right else "wrong-order")
                self.refresh()
                self.focus.move_to(self.focus.find(self.first_focus), quietly=True)
                self.nav.open(AnswerSheet(self.context, game.site, answered))
            case events.MishapStruck() | events.HandedOver():
                self._begin_work(Workdays(chart, happened, today))
        self._sync()

    def _begin_work(self, days: Workdays) -> None:
        if not (isinstance(self._again, WatchSite) or self._has_run):
            self._again = replace(self._again, plan=self.game.plan)
        self._has_run, self.workdays = True, days
        self._undos.clear()
        if self.game.finished:
            settlement = None if self._watched else self.core.finish_site(self.run)
            self._results = SiteResults(self._again, self.run, settlement)
        self.feedback.play("whistle")
        self._set_scene()
        self.motion.appear(self._works.building, seconds=feel.SCENE_CHANGE)

    def _work(self, days: Workdays, seconds: float) -> None:
        for day in days.advance(seconds):
            self._works.end_day(days, day)
        self.planner.today = days.today
        if not days.over:
            return
        if isinstance(days.ending, events.MishapStruck):
            self.workdays = None
            self._set_scene()
            self._sync()
            self.feedback.play("change-order")
            self.feedback.rumble(2)
            with self.nav.unasked():
                self.nav.open(MishapSheet(self.context, self.game.site, days.ending))
        elif self._results:
            self.nav.go(self._results)

    def _watch(self, run: WatchedSite, seconds: float) -> None:
        """A sheet that the replay opened closes by itself. The viewer's own holds it up."""
        self._waited += seconds
        top = self.nav.top
        if isinstance(top, MishapSheet | AnswerSheet) and self._waited > feel.REPLAY_SHEET:
            top.close()
            self._waited = 0
        elif top is self and self._waited > feel.REPLAY_MOVE:
            self._waited = 0
            if run.exhausted:
                self.nav.go(SiteResults(self._again, run, None))
            else:
                self._present(run.next_move)

    def _set_scene(self) -> None:
        """The building takes the blueprint's place while the site runs."""
        days = self.workdays
        self._works.visible, self._plans.visible = days is not None, days is None
        self.planner.today = days.today if days else self.game.past.today
        if days:
            self._works.begin(days)

    def _sync(self) -> None:
        """Makes the screen match the game's state."""
        game, held = self.game, self.focus.current
        self.planner.show(self.workdays.chart if self.workdays else game.chart)
        self.blueprint.follow()
        if self._offers:
            self._offers.follow()
        ready = game.phase is Phase.QUESTION or not (game.refusal(moves.Start()) or self.workdays)
        self._ticket.said = "" if ready else tr("unavailable")
        self._ticket.face.light = 1.0 if ready else 0.62
        if isinstance(held, StepWidget) and not held.visible:
            self.focus.move_to(self.blueprint.cards[held.step.id], quietly=True)

    def _describe(self) -> None:
        """Lights and describes the step in hand or with the focus, when that has changed."""
        carry, chart, device = self.controls.carry, self.planner.chart, self.input.device
        held = carry.source if carry else self.focus.current if self._pointing else None
        held = held if isinstance(held, StepWidget | Offer) and not self.workdays else None
        self.shows_focus = not (carry or self.workdays)
        state = held, chart, device, bool(carry), self.workdays
        if state == self._shown:
            return
        self._shown, step = state, held.step.id if held else None
        self.blueprint.pick_out(step, chart.broken)
        self.planner.pick_out(step)
        coming = self.workdays and isinstance(self.workdays.ending, events.MishapStruck)
        unplayed = self.game.site.mishap and self.game.phase is Phase.PLANNING
        self._header.follow(chart, at_risk=bool(coming or unplayed))
        if chart.broken:
            self.note.explain(chart.broken)
        elif isinstance(held, Offer):
            self.note.quote(held)
        elif held:
            self.note.describe(held.step, chart, device if carry else None)
        elif self.workdays:
            self.note.at_work()
        else:
            self.note.advise(self.game, None if self._watched else device)
