"""A round of any mode, played or watched."""

from tasksorter.app.sorting_run import ModeRun, WatchedRun
from tasksorter.content.places import world
from tasksorter.content.trays import TRAY_MEANINGS
from tasksorter.engine.input.events import Input, Pointer
from tasksorter.language import tr
from tasksorter.rules.boss_fight import BossFight
from tasksorter.rules.cards import Box
from tasksorter.rules.events import Hand
from tasksorter.rules.facts import TEAMMATES_LESSON
from tasksorter.rules.my_list import TRAY_NAMES
from tasksorter.rules.packs import Teammate
from tasksorter.rules.tuning import SPOKEN_PACE
from tasksorter.ui import feel, routes
from tasksorter.ui.context import Context
from tasksorter.ui.key_names import key_for
from tasksorter.ui.modes import ui_of
from tasksorter.ui.reading import joined, sentences
from tasksorter.ui.table.layout import action_of
from tasksorter.views.round.callouts import Callouts
from tasksorter.views.round.companions import RoundCompanions
from tasksorter.views.round.fight_stage import FightStage
from tasksorter.views.round.layout import fight_layout, round_layout, team_layout
from tasksorter.views.round.missions import RoundMission, nearest_mission
from tasksorter.views.round.scenery import Scenery
from tasksorter.views.round.scoreboard import ComboStamp, QuotaStack, QuotaTip, ScoreTape
from tasksorter.views.round.sorting_view import Presenter, SortingView
from tasksorter.views.round.streak.party import StreakParty
from tasksorter.views.round.team import Team
from tasksorter.views.round.team_lesson import TeamLesson
from tasksorter.views.round.timer import Timer
from tasksorter.views.round.tutorial import Tutorial
from tasksorter.views.round.twist_cues import TwistCues


class RoundView(SortingView):
    run: ModeRun

    def __init__(
        self, context: Context, route: routes.Play | routes.PlayWork | routes.Watch
    ) -> None:
        core = context.core
        if isinstance(route, routes.Watch):
            clock = core.clock(feel.LEAD_IN_MS, route.recording.pace)
            run: ModeRun = WatchedRun(route.recording, core.catalogue, clock)
        elif isinstance(route, routes.PlayWork):
            run = core.classroom.homework.start_cards(route.work_id, core.clock(feel.LEAD_IN_MS))
        else:
            run = core.start(route.mode, feel.LEAD_IN_MS)
        mode, mode_ui = run.mode, ui_of(run.mode, core)
        super().__init__(context, run, mode_ui.title().upper(), again=route, out=mode_ui.back()[1])
        self._heading = mode_ui.heading()
        self._place = world().places.get(run.round.spec.pool[0].place) if mode.pack_level else None
        self.tune = self._place.tune if self._place else mode_ui.tune
        self.team: Team | None = None
        self._quota_tip: QuotaTip | None = None
        self._settles, self._shown_pace = isinstance(route, routes.Play), mode_ui.shown_pace
        earns = self._settles and mode.earns(core.catalogue) and core.is_open(mode)
        self._shows_mission = earns and not run.round.spec.tutorial
        self._results: routes.Results | None = None
        self._results_in = feel.ENDING  # seconds, counted once the round has ended
        self.commentary.teammates = self._teammates()

    @property
    def _expected_pace(self) -> int:
        speech = self.feedback.speech
        will_wait = speech.cards and speech.has_voice and not isinstance(self.run, WatchedRun)
        return self._shown_pace(min(self.run.pace, SPOKEN_PACE) if will_wait else self.run.pace)

    def spoken_title(self) -> str:
        return joined(self._heading)

    def card_words(self, hand: Hand) -> str:
        """The tutorial's lit tray is named."""
        words = super().card_words(hand)
        if not (self.feedback.speech.everything and self.table.controls.suggestion):
            return words
        tray, key = hand.right_tray, key_for(self.input, action_of(self.table.controls.suggestion))
        lesson = tr("That is {tray}. Press {key}.", tray=tr(TRAY_NAMES[tray]), key=key)
        return sentences([words, tr(TRAY_MEANINGS[tray]), lesson])

    def build_surroundings(self) -> list[Presenter]:
        run, layout = self.run, round_layout(self.stage)
        teammates, team = self._teammates(), team_layout(self.stage)
        spots = team if teammates else layout
        scenery = Scenery(self._place, self.stage, spots.props) if self._place else None
        party = self.party = StreakParty(self, self.table, run.round.streak, scenery)
        self.beneath.add(party)
        if isinstance(run.game, BossFight):
            fight, gear = fight_layout(self.stage), run.mode.gear
            self._fight_stage = self.add(FightStage(self, run.game, gear, fight, self.table))
            return [self.add(fight.timer.put(Timer(self, run.round))), self._fight_stage, party]
        presenters: list[Presenter] = [
            party,
            self.add(layout.score.put(ScoreTape(self, run.round, self._expected_pace))),
            self.add(spots.combo.put(ComboStamp(self, run.round))),
            self.add(layout.timer.put(Timer(self, run.round))),
            self.add(layout.quota.put(QuotaStack(self, run.round))),
            self.add(spots.companions.put(RoundCompanions(self, run.round, run.mode.gear))),
        ]
        if teammates:
            self.team = self.add(Team(self, run.round, teammates, team, self.table, self.move))
            presenters.append(self.team)
        elif self._shows_mission and (mission := nearest_mission(self, run.round)):
            presenters.append(self.add(layout.mission.put(RoundMission(self, run.round, mission))))
        return presenters

    def build_overlays(self) -> list[Presenter]:
        presenters: list[Presenter] = [self.add(Callouts(self, self.run, self.table))]
        teaches = not isinstance(self.run, WatchedRun)
        if teaches and self.run.round.spec.tutorial:
            presenters.append(self.add(Tutorial(self, self.run.round, self.table)))
        if teaches:
            presenters.append(self.add(TwistCues(self)))
        if isinstance(self.run.game, BossFight):
            self.add(self._fight_stage.blows)
        elif self.run.round.spec.quota:
            unasked = self.run.mode.best(self.core.profile) is None
            self._quota_tip = self.add(QuotaTip(self, self.run.round, unasked=unasked))
        if self.team:
            self.add(self.team.letters)
            if teaches and TEAMMATES_LESSON not in self.core.profile.seen:
                presenters.append(self.add(TeamLesson(self, self.team)))
        return presenters

    def again(self) -> routes.Route:
        return routes.Play(self.core.afresh(self.run.mode)) if self._settles else super().again()

    def handle(self, event: Input) -> bool:
        if self._quota_tip and isinstance(event, Pointer):
            self._quota_tip.point(event)
        return bool(self.team and self.team.handle(event)) or super().handle(event)

    def _teammates(self) -> list[Teammate]:
        """If a replay's pack is gone, its teammates are named after their skills."""
        level = self.run.mode.pack_level
        pack = self.core.catalogue.packs.get(level.pack) if level else None
        known = {teammate.skill: teammate for teammate in (pack.teammates if pack else ())}
        spec = self.run.round.spec
        skills = spec.skills if Box.GIVE in spec.trays else ()
        return [known.get(skill, Teammate(skill, skill, "")) for skill in skills]

    def remember(self) -> None:
        self.core.remember_run(self.run)

    def leads_to(self) -> list[routes.Route]:
        return [self._results] if self._results else []

    def on_end(self) -> None:
        run = self.run
        settlement = self.core.finish(run) if self._settles else None
        self._results = self.way_back = routes.Results(run, settlement)
        if isinstance(run.game, BossFight):
            self._results_in = feel.KNOCKOUT_ENDING
        self.feedback.speaker.set_tune(None)
        self.jolts.slow_motion(self._results_in * 0.6)
        self.jolts.wash(0)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._results is None and isinstance(self.run, WatchedRun) and self.run.exhausted:
            self._results = routes.Results(self.run, None)
        if self._results and not self.nav.sheets:
            self._results_in -= seconds
            if self._results_in <= 0:
                self.nav.go(self._results)
