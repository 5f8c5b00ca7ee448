"""Runs and profiles, read as the figures that missions and badges count."""

from dataclasses import replace

from tasksorter.rules.catalogue import Catalogue
from tasksorter.rules.gear import Slot
from tasksorter.rules.goals import Badge, Figures, Measure, Over
from tasksorter.rules.modes import Mode
from tasksorter.rules.modes.crunch import OWNED_TOOL
from tasksorter.rules.outcome import Counts, Grade, Outcome
from tasksorter.rules.packs import MAIN_PACK
from tasksorter.rules.profile import Profile
from tasksorter.rules.profile import with_peaks as with_peaks
from tasksorter.rules.relay.outcome import RelayOutcome


def card_figures(counts: Counts, score: int) -> Figures:
    """The figures that can be watched growing during a round."""
    return {
        Measure.PERFECTS: counts.perfects,
        Measure.STREAK: counts.best_streak,
        Measure.SCORE: score,
        Measure.RIGHT: counts.right,
        Measure.LATER: counts.later,
        Measure.GOLDEN: counts.golden,
        Measure.THAWED: counts.thawed,
    }


def run_figures(mode: Mode, outcome: Outcome) -> Figures:
    if not outcome.earns:
        return {}
    grade = outcome.grade if outcome.passed else None
    return {
        **card_figures(outcome.counts, outcome.score),
        Measure.FLAWLESS: int(outcome.counts.flawless),
        Measure.GRADE_A: int(grade in (Grade.A, Grade.S)),
        Measure.GRADE_S: int(grade is Grade.S),
        **dict.fromkeys((Measure.BOSS_WIN, Measure.BOSS_HEALTH, Measure.DAILY), 0),
        **mode.figures(outcome),
    }


def relay_figures(outcome: RelayOutcome) -> Figures:
    return {Measure.RELAY_CLEAN: int(outcome.finished and not outcome.penalties)}


def standing(profile: Profile, catalogue: Catalogue) -> Figures:
    """The figures that are read from the profile, and not from a run."""
    levels = profile.levels.get(MAIN_PACK, {}).values()
    owned = [catalogue.items[item] for item in profile.owned if item in catalogue.items]
    return {
        Measure.LEVELS_PASSED: len(levels),
        Measure.LEVELS_AT_S: sum(record.grade is Grade.S for record in levels),
        Measure.BOSSES_BEATEN: sum(record.wins > 0 for record in profile.bosses.values()),
        Measure.RELAY_LEVELS: len(profile.relay.records),
        Measure.SITES_AT_BEST: sum(site.stars == 3 for site in profile.sites.records.values()),
        Measure.PETS: sum(item.slot is Slot.PET for item in owned),
        Measure.TOOLS: sum(item.startswith(OWNED_TOOL) for item in profile.owned),
        Measure.COINS: profile.coins,
    }


def with_totals(profile: Profile, figures: Figures) -> Profile:
    totals = {name.value: profile.totals.get(name, 0) + n for name, n in figures.items() if n}
    return replace(profile, totals={**profile.totals, **totals})


def badge_progress(profile: Profile, badge: Badge) -> int:
    source = profile.totals if badge.over is Over.MANY else profile.peaks
    return min(source.get(badge.measure, 0), badge.target)
