"""Finished runs made to order, and profiles that have been through them."""

from support.games import CATALOGUE
from tasksorter.rules.crunch.outcome import CrunchOutcome
from tasksorter.rules.facts import RunFinished
from tasksorter.rules.modes import BossMode, CrunchMode, DailyMode, LevelMode
from tasksorter.rules.outcome import Counts, Grade, Outcome
from tasksorter.rules.profile import Profile
from tasksorter.rules.settle import settle

_QUIET_RUN = {
    "right": 1,
    "covered": 0,
    "wrong": 0,
    "best_streak": 1,
    "perfects": 0,
    "later": 0,
    "golden": 0,
    "thawed": 0,
}


def outcome(passed=True, coins=0, score=0, grade=None, health=0, **counts):
    """Unless told otherwise, a run too small to finish any mission."""
    counts = Counts(**{**_QUIET_RUN, **counts})
    credited = counts.right + counts.covered
    grade = grade and Grade(grade)
    return Outcome(True, counts, credited, counts.cards, passed, coins, score, grade, health)


def level_run(number=1, grade="C", pace=100, **how):
    return RunFinished(LevelMode(number, seed=1), outcome(grade=grade, **how), pace)


def daily_run(day, **how):
    return RunFinished(DailyMode(day), outcome(grade="C", **how))


def boss_run(number=1, **how):
    return RunFinished(BossMode(number, seed=1), outcome(**how))


def crunch_run(pressure=1, days=1, done_early=0, **how):
    ended = CrunchOutcome(**vars(outcome(grade="C", **how)), days=days, done_early=done_early)
    return RunFinished(CrunchMode(1, pressure), ended)


def settled(profile, fact):
    return settle(profile, fact, CATALOGUE)


def after(*facts, start=None):
    profile = start or Profile()
    for fact in facts:
        profile = settled(profile, fact).profile
    return profile
