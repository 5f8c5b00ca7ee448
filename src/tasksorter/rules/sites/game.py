"""One play of a site: plan it, run it, and plan again if something goes wrong."""

from dataclasses import dataclass, replace
from enum import StrEnum

from tasksorter.rules.sites.chart import Chart, Past, chart_of
from tasksorter.rules.sites.events import (
    Answered,
    DayWorked,
    HandedOver,
    Marked,
    MishapStruck,
    Planned,
    Refusal,
    Refused,
    SiteEvent,
)
from tasksorter.rules.sites.moves import (
    Answer,
    Assign,
    Clear,
    Mark,
    Shorten,
    SiteMove,
    Start,
    Unassign,
)
from tasksorter.rules.sites.plan import Plan
from tasksorter.rules.sites.site import Mishap, MishapKind, Site


class Phase(StrEnum):
    QUESTION = "question"
    PLANNING = "planning"
    REPLANNING = "replanning"
    FINISHED = "finished"


@dataclass(frozen=True)
class SiteOutcome:
    """Until it is finished, `days` and `stars` are 0. A late finish has no stars."""

    finished: bool = False
    days: int = 0
    stars: int = 0
    spent: int = 0

    @property
    def passed(self) -> bool:
        return self.stars > 0


class SiteGame:
    """Judges moves. Time plays no part, and a refused move changes nothing."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self.phase = Phase.QUESTION if site.critical else Phase.PLANNING
        self.plan = Plan.empty(site)
        self.past = Past()
        self.chart = chart_of(site, self.plan)
        self.mishap_day: int | None = None
        self.marked: frozenset[str] = frozenset()
        self.answered: Answered | None = None

    @property
    def finished(self) -> bool:
        return self.phase is Phase.FINISHED

    @property
    def unplaced(self) -> tuple[str, ...]:
        return tuple(step for step in self.site.step_ids if step not in self.chart.bars)

    @property
    def money_left(self) -> int:
        return self.site.budget - self.plan.cost(self.site)

    def has_started(self, step: str) -> bool:
        return step in self.past.starts

    def first_free_index(self, crew: int) -> int:
        """How many of the lane's steps have started. Nothing can go before them."""
        return sum(map(self.has_started, self.plan.lanes[crew]))

    def outcome(self) -> SiteOutcome:
        if not self.finished:
            return SiteOutcome()
        days = self.chart.days
        return SiteOutcome(True, days, self.site.stars_for(days), self.plan.cost(self.site))

    def refusal(self, move: SiteMove) -> Refused | None:
        """Why the move cannot be made. A step may be put where it makes the plan impossible."""
        if self.finished or isinstance(move, Mark | Answer) != (self.phase is Phase.QUESTION):
            return Refused(Refusal.NOT_NOW)
        if isinstance(move, Start):
            if broken := self.chart.broken:
                return Refused(Refusal.IMPOSSIBLE, broken.after, broken)
            return Refused(Refusal.UNPLACED, self.unplaced[0]) if self.unplaced else None
        if isinstance(move, Clear | Answer):
            return None
        why = self._step_refusal(move) if move.step in self.site.step_ids else Refusal.NOT_NOW
        return Refused(why, move.step) if why else None

    def preview(self, move: SiteMove) -> Chart:
        """The chart as it would be after a change to the plan, for a step that is being dragged."""
        if self.refusal(move):
            return self.chart
        return chart_of(self.site, self._plan_after(move), self.past)

    def apply(self, move: SiteMove) -> list[SiteEvent]:
        if refused := self.refusal(move):
            return [refused]
        match move:
            case Start():
                return self._run()
            case Mark(step):
                self.marked ^= {step}
                return [Marked(step, step in self.marked)]
            case Answer():
                return [self._answer()]
        self.plan = self._plan_after(move)
        self.chart = chart_of(self.site, self.plan, self.past)
        return [Planned(self.chart)]

    def _step_refusal(self, move: Assign | Unassign | Shorten | Mark) -> Refusal | None:
        step = self.site.step(move.step)
        match move:
            case _ if self.has_started(step.id):
                return Refusal.STARTED
            case Assign(crew=crew) if crew not in range(len(self.site.crews)):
                return Refusal.NOT_NOW
            case Assign(crew=crew) if not step.suits(self.site.crews[crew]):
                return Refusal.SPECIALIST
            case Assign(crew=crew, index=int(index)) if index < self.first_free_index(crew):
                return Refusal.STARTED
            case Shorten() if not step.shortcut:
                return Refusal.NOT_NOW
        return Refusal.BUDGET if self._plan_after(move).cost(self.site) > self.site.budget else None

    def _plan_after(self, move: SiteMove) -> Plan:
        plan = self.plan
        match move:
            case Assign(step, crew, index):
                return plan.with_step(step, crew, index)
            case Unassign(step):
                return plan.without(step)
            case Shorten(step):
                return replace(plan, shortened=plan.shortened ^ {step})
            case Clear():
                lanes = tuple(tuple(filter(self.has_started, lane)) for lane in plan.lanes)
                return Plan(lanes, plan.shortened.intersection(self.past.starts))
        return plan

    def _answer(self) -> Answered:
        critical, steps = set(self.site.critical), self.site.step_ids
        self.phase = Phase.PLANNING
        self.answered = Answered(
            missed=tuple(step for step in steps if step in critical - self.marked),
            extra=tuple(step for step in steps if step in self.marked - critical),
        )
        return self.answered

    def _run(self) -> list[SiteEvent]:
        first, before = self.past.today, self.chart
        mishap = None if self.past.mishap else self.site.mishap
        last = min(self._day_of(mishap), before.days) if mishap else before.days
        starts = {step: bar.start for step, bar in before.bars.items() if bar.start < last}
        if mishap and (last < before.days or mishap.kind is MishapKind.INSPECTION):
            self.past, self.phase = Past(last, mishap, starts), Phase.REPLANNING
            self.mishap_day = last
            self.chart = chart_of(self.site, self.plan, self.past)
            ending: SiteEvent = MishapStruck(mishap, last, before, self.chart)
        else:
            self.past, self.phase = replace(self.past, today=last, starts=starts), Phase.FINISHED
            ending = HandedOver(last, self.site.stars_for(last))
        return [*map(self._day_worked, range(first, last)), ending]

    def _day_of(self, mishap: Mishap) -> int:
        match mishap.kind:
            case MishapKind.DELIVERY:
                return self.site.step(mishap.step).not_before
            case MishapKind.INSPECTION:
                return self.chart.bars[mishap.step].end
        return mishap.day

    def _day_worked(self, day: int) -> DayWorked:
        mishap = self.past.mishap
        raining = bool(
            mishap and mishap.kind is MishapKind.RAIN and 0 <= day - mishap.day < mishap.days
        )
        bars = [
            bar
            for bar in self.chart.bars.values()
            if bar.start <= day < bar.end and not (raining and bar.step.outdoors)
        ]
        return DayWorked(
            day,
            working=tuple(bar.step.id for bar in bars),
            finished=tuple(bar.step.id for bar in bars if bar.end == day + 1),
            raining=raining,
        )
