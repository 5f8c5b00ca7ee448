import pytest

from support.relay import played, playing
from tasksorter.rules.relay.outcome import relay_outcome
from tasksorter.rules.relay.scoring import Breakdown, grade_for


def outcome(*arguments, **fields):
    return relay_outcome(played(*arguments, **fields))


@pytest.mark.parametrize(
    ("seconds", "penalties", "lines", "result"),
    [
        (80, (0, 0, 0), (9200, 0, 500, 4850), (14_550, "S+", 100, 72)),
        (108, (0, 0, 1), (8920, 350, 0, 2143), (10_713, "A", 80, 53)),
        (300, (1, 1, 1), (7000, 1050, 0, 0), (5950, "B", 40, 29)),
        (80.999, (0, 1, 0), (9200, 350, 0, 0), (8850, "A", 80, 44)),
        (2000, (0, 0, 0), (0, 0, 500, 250), (750, "D", 100, 3)),
        (2000, (0, 0, 6), (0, 2100, 0, 0), (0, "D", 0, 0)),
    ],
)
def test_worked_scores(seconds, penalties, lines, result):
    got = outcome(seconds, penalties)
    assert got.breakdown == Breakdown(*lines)
    assert (got.score, got.grade, got.accuracy_percent, got.coins) == result


@pytest.mark.parametrize(
    ("seconds", "penalties", "stars"),
    [(89.999, 0, 3), (90, 0, 2), (50, 1, 2), (134.999, 1, 2), (135, 0, 1)],
)
def test_stars(seconds, penalties, stars):
    assert outcome(seconds, (penalties, 0, 0)).stars == stars


@pytest.mark.parametrize(
    ("score", "accuracy", "grade", "a_point_less"),
    [
        (8500, 100, "S+", "S"),
        (6500, 100, "S", "A"),
        (4500, 80, "A", "B"),
        (2500, 40, "B", "C"),
        (1000, 0, "C", "D"),
        (9000, 60, "B", "B"),
        (9000, 20, "C", "C"),
    ],
)
def test_grades(score, accuracy, grade, a_point_less):
    assert (grade_for(score, accuracy), grade_for(score - 1, accuracy)) == (grade, a_point_less)


def test_each_job_has_a_line_and_the_times_add_up():
    lines = [(j.ms, j.penalty_ms, j.multiplier_percent) for j in outcome(108, (0, 0, 1)).jobs]
    assert lines == [(100_000, 0, 100), (0, 0, 125), (8000, 8000, 100)]


def test_an_unfinished_run_scores_nothing():
    got = relay_outcome(playing())
    assert (got.finished, got.score, got.grade, got.stars, got.coins) == (False, 0, None, 0, 0)


def test_a_run_of_no_level_has_any_jobs_its_own_par_and_no_coins():
    got = outcome(200, (0,) * 5, level=None, par_seconds=250)
    assert (len(got.jobs), got.score, got.stars, got.coins) == (5, 12_750, 3, 0)
