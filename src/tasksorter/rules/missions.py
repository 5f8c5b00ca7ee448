"""Drawing, advancing and paying missions."""

from collections.abc import Collection
from dataclasses import replace
from datetime import date

from tasksorter.rules.arithmetic import half_up, percent_of
from tasksorter.rules.catalogue import Catalogue
from tasksorter.rules.draws import Stream
from tasksorter.rules.goals import Figures, Measure, Mission, MissionKind, Over
from tasksorter.rules.profile import Profile

_DRAWS = Stream(0, "missions")


def mission_text(mission: Mission, catalogue: Catalogue) -> str:
    return catalogue.missions[mission.kind].text.format(n=f"{mission.target:,}")


def progressed(mission: Mission, kind: MissionKind, figures: Figures) -> Mission:
    figure = figures.get(kind.measure, 0)
    total = mission.progress + figure if kind.over is Over.MANY else max(mission.progress, figure)
    return replace(mission, progress=min(total, mission.target))


def advance_missions(
    profile: Profile, figures: Figures, catalogue: Catalogue, today: date | None = None
) -> tuple[Profile, tuple[Mission, ...]]:
    """Count a run towards each mission. Finished ones are paid, replaced and returned."""
    missions = [progressed(m, catalogue.missions[m.kind], figures) for m in profile.missions]
    finished = tuple(mission for mission in missions if mission.done)
    profile = replace(
        profile,
        missions=tuple(missions),
        coins=profile.coins + sum(mission.coins for mission in finished),
        missions_finished=profile.missions_finished + len(finished),
    )
    avoid = [*(mission.kind for mission in finished), *spent_kinds(profile, catalogue, today)]
    for mission in finished:
        profile = replace_mission(profile, mission.kind, catalogue, avoid)
    return profile, finished


def spent_kinds(profile: Profile, catalogue: Catalogue, today: date | None) -> list[str]:
    """The missions that ask for something that has already been done today."""
    if today not in profile.dailies:
        return []
    return [kind.id for kind in catalogue.missions.values() if kind.measure is Measure.DAILY]


def replace_mission(
    profile: Profile, kind: str, catalogue: Catalogue, avoid: Collection[str] = ()
) -> Profile:
    fresh = _draw(profile, catalogue, avoid)
    missions = tuple(fresh if mission.kind == kind else mission for mission in profile.missions)
    return replace(profile, missions=missions, missions_drawn=profile.missions_drawn + 1)


def fill_missions(profile: Profile, catalogue: Catalogue) -> Profile:
    """Drop missions that the game no longer has, and draw new ones until there are enough."""
    known = tuple(mission for mission in profile.missions if mission.kind in catalogue.missions)
    profile = replace(profile, missions=known)
    while len(profile.missions) < catalogue.tuning.active_missions:
        missions = (*profile.missions, _draw(profile, catalogue))
        profile = replace(profile, missions=missions, missions_drawn=profile.missions_drawn + 1)
    return profile


def _draw(profile: Profile, catalogue: Catalogue, avoid: Collection[str] = ()) -> Mission:
    taken = [*avoid, *(mission.kind for mission in profile.missions)]
    options = [
        kind
        for kind in catalogue.missions.values()
        if kind.id not in taken and profile.through(kind.gate)
    ]
    # A new player gets the first missions listed, which the first level can finish.
    first_set = profile.missions_drawn < catalogue.tuning.active_missions
    kind = options[0] if first_set else _DRAWS.pick(options, profile.missions_drawn)
    step = profile.missions_finished // catalogue.tuning.missions_per_step
    return _at_step(kind, step, catalogue.tuning.mission_growth_percent)


def _at_step(kind: MissionKind, step: int, growth_percent: int) -> Mission:
    """Beyond the listed steps, the target and its coins grow together. A lone target stays."""
    listed = min(step, len(kind.targets) - 1)
    target, coins = kind.targets[listed], kind.coins[listed]
    grown = percent_of(target, 100 + growth_percent * (step - listed)) if listed else target
    grown = min(grown, kind.highest or grown)
    return Mission(kind.id, grown, half_up(coins * grown, target))
