import pytest

from support.games import holding, of_type, plain_round, play, sort_at
from tasksorter.rules.arithmetic import half_up
from tasksorter.rules.cards import Special
from tasksorter.rules.events import Judged, RushBegan
from tasksorter.rules.gear import Perks
from tasksorter.rules.scoring import points


@pytest.mark.parametrize(
    ("taken_ms", "streak", "extras", "expected"),
    [
        (3500, 1, {}, 100),
        (1200, 1, {}, 310),
        (1201, 1, {}, 160),
        (600, 5, {}, 1650),
        (2000, 12, {}, 1064),
        (900, 3, {"golden": True}, 2880),
        (2400, 4, {"rush": 2}, 960),
        (2700, 1, {"weapon": 135}, 149),
        (300, 8, {"rush": 2, "golden": True, "weapon": 175}, 28_560),
    ],
)
def test_worked_scores(taken_ms, streak, extras, expected):
    assert points(taken_ms, streak, **extras) == expected


def test_every_millisecond_scores_by_the_formula():
    for t in range(3600):
        assert points(t, 1) == 100 + (3015 - min(t, 3000)) // 30 + (150 if t <= 1200 else 0)


def test_halves_round_up():
    assert [half_up(n, 2) for n in (1, 3, 5)] == [1, 2, 3]
    assert [half_up(n, 100) for n in (249, 250)] == [2, 3]


def test_the_multiplier_follows_the_streak_to_eight_and_a_miss_resets_it():
    round_ = plain_round()
    play(round_, "+" * 10 + "-+", 3000)
    expected = [100, 200, 300, 400, 500, 600, 700, 800, 800, 800, 0, 100]
    assert [record.points for record in round_.judged] == expected
    assert round_.score == sum(expected)


@pytest.mark.parametrize(("at_ms", "perfect", "score"), [(1200, True, 310), (1201, False, 160)])
def test_a_perfect_ends_at_1200_ms(at_ms, perfect, score):
    [record] = of_type(Judged, sort_at(plain_round(), at_ms))
    assert (record.perfect, record.points) == (perfect, score)


def test_a_round_brings_rush_gold_and_weapon_together():
    round_ = holding(Special.GOLDEN, rush_from_ms=0, perks=Perks(points_percent=175))
    play(round_, "+" * 6, 300)
    assert round_.judged[-1].points == 28_560


@pytest.mark.parametrize(("at_ms", "score"), [(44_999, 100), (45_000, 200)])
def test_the_rush_includes_its_first_millisecond(at_ms, score):
    round_ = plain_round(clock_ms=60_000, rush_from_ms=45_000)
    sort_at(round_, at_ms)
    assert round_.score == score


def test_the_rush_is_announced_once():
    round_ = plain_round(clock_ms=60_000, rush_from_ms=45_000)
    assert of_type(RushBegan, round_.advance(50_000) + round_.advance(60_000)) == [
        RushBegan(45_000)
    ]
