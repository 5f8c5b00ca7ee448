"""The results: it only animates what has already been saved."""

from dataclasses import replace
from functools import partial

from tasksorter.app.sorting_run import WatchedRun
from tasksorter.app.summary import daily_summary
from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.rules import tuning
from tasksorter.rules.modes import BossMode, DailyMode, LevelMode, RushMode, outcome_of
from tasksorter.rules.outcome import misses
from tasksorter.rules.packs import MAIN_PACK
from tasksorter.ui import routes
from tasksorter.ui.context import Context
from tasksorter.ui.dialog import Dialog
from tasksorter.ui.mode_names import route_back_from
from tasksorter.ui.props.characters import Companions
from tasksorter.ui.props.papers import paper
from tasksorter.ui.props.spot import Spot
from tasksorter.ui.results_view import ResultsLayout, ShowOfResults
from tasksorter.ui.sequence import Sequence
from tasksorter.ui.widgets.buttons import Button, Ticket
from tasksorter.ui.widgets.widget import Command, Widget
from tasksorter.views.results.report import ReportCard
from tasksorter.views.results.review import ReviewSheet

_WIDE = ResultsLayout(
    report=Spot(950, 556, angle=-1.5),
    wallet=(300, 170),
    companions=Spot(280, 880, 1.25),
    rewards=Rect.around(1636, 220, 400, 240),
    details=Rect.around(1634, 474, 390, 140),
    onward=Rect.around(1634, 712, 460, 166),
    others=Rect.around(1626, 900, 480, 96),
)
_TALL = ResultsLayout(
    report=Spot(540, 530, angle=-1.5),
    wallet=(250, 1090),
    companions=Spot(260, 1660, 1.05),
    rewards=Rect.around(770, 1136, 420, 230),
    details=Rect.around(770, 1342, 400, 124),
    onward=Rect.around(770, 1514, 470, 160),
    others=Rect.around(766, 1682, 500, 96),
)


class ResultsView(ShowOfResults):
    def __init__(self, context: Context, route: routes.Results) -> None:
        super().__init__(context)
        self._route = route
        self._run = route.run
        self._outcome = outcome_of(route.run.game)

    def build(self) -> None:
        layout, settlement = self.stage.pick(_WIDE, _TALL), self._route.settlement
        self.sequence = sequence = Sequence(self)
        pair = self.add(
            layout.companions.put(Companions(self.motion, self._run.mode.gear, ("cheer", "sad")))
        )
        sequence.wait(0.35)
        new_best = settlement is not None and settlement.new_best
        self.add(layout.report.put(ReportCard(self, self._run, sequence, new_best=new_best)))
        if self._outcome.passed:
            self.celebrate(pair)
        else:
            sequence.step(partial(setattr, pair.hero, "resting", "sad"), gap=0.3, sound="fail")
        self.pay(settlement, layout)
        self._add_buttons(layout)
        if self._route.seen_before or not self.arriving:
            sequence.skip()
        else:
            sequence.step(self._offer_slower_pace)

    def _add_buttons(self, layout: ResultsLayout) -> None:
        look, mode = self.look, self._run.mode
        text, stub, route = self._way_onward()
        onward = Ticket(look, text, text, layout.onward, partial(self.nav.go, route), stub=stub)
        ways: dict[str, Command] = {}
        if text == "NEXT":
            ways["Retry"] = partial(self.nav.go, self._again())
        if isinstance(mode, DailyMode):
            ways["Share"] = partial(self._share, mode)
        else:
            back = route_back_from(mode, self.core.catalogue)
            name = {routes.Bosses: "Bosses", routes.OwnPacks: "Packs"}.get(type(back), "Map")
            ways[name] = partial(self.nav.go, back)
        ways["Home"] = partial(self.nav.go, routes.Home())
        buttons: list[Node] = [onward]
        cells = layout.others.grid(len(ways), 1, 14)
        for (name, command), cell, angle in zip(ways.items(), cells, (2, -2, 1), strict=False):
            buttons.append(Button(look, name, name, cell, command, angle=angle))
        if missed := misses(self._run.round.judged):
            buttons.append(self._missed_card(layout.details, sum(miss.times for miss in missed)))
        for button in buttons:
            self.sequence.reveal(self.add(button), gap=0.06)
        self.end_on(onward)

    def _missed_card(self, area: Rect, count: int) -> Widget:
        card = Widget("Missed", area, self._review, angle=-2)
        card.sound = None
        card.face.add(paper("index", card.box, shadow=0.8)).angle = 5
        card.face.add(paper("index", card.box))
        card.face.add(Picture("icons/cross", card.box.left + 64, 0))
        card.face.add(
            Label(f"{count} missed", self.look.heading(44), 30, 0, width=area.width - 150)
        )
        card.face.add(
            Picture("props/clip", card.box.right - 40, card.box.top + 6, angle=8, shadow=0.3)
        )
        return card

    def _review(self) -> None:
        missed = misses(self._run.round.judged)
        self.nav.open(ReviewSheet(self.context, missed, replace(self._route, seen_before=True)))

    def _again(self) -> routes.Route:
        match self._run.mode:
            case _ if isinstance(self._run, WatchedRun):
                return routes.Watch(self._run.watched)
            case LevelMode(level=level, pack=pack):
                return routes.Play(self.core.level_mode(level, pack))
            case BossMode(boss=boss):
                return routes.FaceOff(boss)
            case RushMode():
                return routes.Play(self.core.rush_mode())
            case _:
                return routes.Play(DailyMode(self.core.today()))

    def _way_onward(self) -> tuple[str, str, routes.Route]:
        core, mode, catalogue = self.core, self._run.mode, self.core.catalogue
        if isinstance(self._run, WatchedRun):
            return "REPLAY", "", self._again()
        if self._outcome.passed and self._route.settlement:
            if isinstance(mode, LevelMode) and not catalogue.is_own(mode.pack):
                if mode.level < len(catalogue.packs[mode.pack].levels):
                    onward = core.level_mode(mode.level + 1, mode.pack)
                    return "NEXT", f"LEVEL {onward.level}", routes.Play(onward)
                if mode.pack == MAIN_PACK:
                    return "NEXT", catalogue.rush.title.upper(), routes.Play(core.rush_mode())
            if isinstance(mode, BossMode) and mode.boss < len(catalogue.bosses):
                return "NEXT", f"BOSS {mode.boss + 1}", routes.FaceOff(mode.boss + 1)
        return "AGAIN" if self._outcome.passed else "RETRY", "", self._again()

    def _share(self, mode: DailyMode) -> None:
        streak = self.core.profile.days_passed_up_to(mode.day)
        summary = daily_summary(
            mode.day, self._outcome, self._run.round.judged, streak, self._run.clock.pace
        )
        self.display.window.write_clipboard(summary)
        self.feedback.toast("Copied. Paste it to a friend.", "icons/copy")

    def _offer_slower_pace(self) -> None:
        mode = self._run.mode
        slower = [pace for pace in tuning.PACES if pace < self.core.settings.pace]
        if not (isinstance(mode, BossMode) and self._route.settlement and slower):
            return
        losses = self.core.profile.boss_record(mode.boss).losses_running
        if losses and losses % tuning.LOSSES_BEFORE_SLOWER_PACE == 0:
            text = f"At {slower[0]}% pace you get longer to read, and you still win every prize."
            slow_down = partial(self.context.loop.configure, pace=slower[0])
            self.nav.open(
                Dialog(
                    self.context,
                    "A slower pace?",
                    text,
                    "Slow down",
                    slow_down,
                    no="No thanks",
                    picture="icons/snail",
                )
            )
