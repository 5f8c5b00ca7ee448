"""The results of a round or a fight. They are saved before this view shows them."""

from dataclasses import replace
from functools import partial

from tasksorter.app.sorting_run import WatchedRun
from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.language import tr, tr_n
from tasksorter.rules import tuning
from tasksorter.rules.modes import outcome_of
from tasksorter.rules.outcome import misses
from tasksorter.ui import palette, routes
from tasksorter.ui.context import Context
from tasksorter.ui.dialog import Dialog
from tasksorter.ui.modes import ui_of
from tasksorter.ui.props.papers import paper
from tasksorter.ui.props.spot import Spot
from tasksorter.ui.results_view import BaseResultsView, ResultsLayout
from tasksorter.ui.widgets.widget import Command, Widget
from tasksorter.views.results.occasion import OccasionSheet
from tasksorter.views.results.report import round_report
from tasksorter.views.results.review import ReviewSheet

_WIDE = ResultsLayout(
    report=Spot(950, 556, angle=-1.5),
    wallet=(300, 170),
    companions=Spot(280, 880, 1.25),
    rewards=Rect.around(1636, 220, 400, 240),
    details=Rect.around(1634, 474, 390, 140),
    onward=Rect.around(1634, 712, 460, 166),
    others=Rect.around(1620, 900, 504, 96),
)
_TALL = ResultsLayout(
    report=Spot(540, 530, angle=-1.5),
    wallet=(250, 1090),
    companions=Spot(260, 1660, 1.05),
    rewards=Rect.around(770, 1136, 420, 230),
    details=Rect.around(770, 1342, 400, 124),
    onward=Rect.around(770, 1514, 470, 160),
    others=Rect.around(766, 1682, 530, 96),
)


class ResultsView(BaseResultsView):
    def __init__(self, context: Context, route: routes.Results) -> None:
        super().__init__(context)
        self._route = route
        self._run = route.run
        self._outcome = outcome_of(route.run.game)
        self._mode_ui = ui_of(route.run.mode, self.core)
        self._missed = misses(route.run.round.judged)
        self._milestones = route.settlement.milestones if route.settlement else ()

    def build(self) -> None:
        layout, settlement = self.stage.pick(_WIDE, _TALL), self._route.settlement
        pair, sequence = self.begin(layout, self._run.mode.gear), self.sequence
        new_best = settlement is not None and settlement.new_best
        self.add(layout.report.put(round_report(self, self._run, sequence, new_best=new_best)))
        if self._outcome.passed:
            self.celebrate(pair)
        elif not self._mode_ui.is_set_work:
            sequence.step(partial(pair.hero.hold, "sad"), gap=0.3, sound="fail")
        self.pay(settlement, layout)
        self._add_buttons(layout)
        if self._route.seen_before or not self.arriving:
            sequence.skip()
        else:
            sequence.step(self._offer_slower_pace)

    def go(self, route: routes.Route) -> None:
        """Milestones are celebrated on the way out, so that the report can be read in peace."""
        reached, self._milestones = self._milestones, ()
        if reached:
            self.sequence.skip()
            self.nav.open(OccasionSheet(self.context, reached, partial(self.nav.go, route)))
        else:
            self.nav.go(route)

    def _add_buttons(self, layout: ResultsLayout) -> None:
        run, mode_ui, go = self._run, self._mode_ui, self.go
        others: dict[str, tuple[str, Command]] = {}  # by key
        passed, counted = self._outcome.passed, self._route.settlement or mode_ui.is_set_work
        key, caption = "again", tr("AGAIN") if passed else tr("RETRY")
        stub, route = "", mode_ui.again()
        if isinstance(run, WatchedRun):
            caption, route = tr("REPLAY"), routes.Watch(run.watched)
        elif passed and counted and (onward := mode_ui.onward()):
            others["again"] = tr("Retry"), partial(go, route)
            key, caption, (stub, route) = "next", tr("NEXT"), onward
        if summary := mode_ui.summary(run):
            others["share"] = tr("Share"), partial(self._share, summary)
        name, back = mode_ui.back()
        if back not in (routes.Home(), route):
            others["back"] = name, partial(go, back)
        self.offer(layout, (key, caption, stub, route), others)
        if self._missed:
            self.sequence.reveal(self.add(self._missed_card(layout.details)))

    def _missed_card(self, area: Rect) -> Widget:
        card = Widget("missed", area, self._review, angle=-2)
        card.sound = None
        box, face = card.box, card.face
        face.add(paper("chip", box, tint=palette.YELLOW, shadow=1.2))
        face.add(Picture("icons/cross", box.left + 52, 0, size=0.9))
        words = tr_n("{count} missed", "{count} missed", sum(miss.times for miss in self._missed))
        room = area.width - 196
        face.add(Label(words, self.look.heading(40), -8, -20, width=room, height=46))
        face.add(Label(tr("See why"), self.look.hand(38), -8, 26, width=room, height=44))
        onward = face.add(Node(box.right - 56, 0, size=0.8))
        onward.add(Picture("props/disc", shadow=0.5))
        onward.add(Picture("icons/right", size=0.9))
        return card

    def _review(self) -> None:
        then = replace(self._route, seen_before=True)
        self.nav.open(ReviewSheet(self.context, self._missed, then.run.mode.pack_id, then))

    def _share(self, summary: str) -> None:
        self.display.window.write_clipboard(summary)
        self.feedback.toast(tr("Copied. Paste it to a friend."), "icons/copy")

    def _offer_slower_pace(self) -> None:
        pace = next((pace for pace in tuning.PACES if pace < self.core.settings.pace), None)
        losses = self._mode_ui.losses_running() if self._route.settlement else 0
        if pace and losses and losses % tuning.LOSSES_BEFORE_SLOWER_PACE == 0:
            text = tr("At {n}% pace you get longer to read, and you still win every prize.", n=pace)
            title, yes, no = tr("A slower pace?"), tr("Slow down"), tr("No thanks")
            slow = partial(self.context.loop.configure, pace=pace)
            offer = Dialog(self.context, title, text, yes, slow, no=no, picture="icons/snail")
            self.nav.open(offer)
