import pytest

from support.games import CATALOGUE, POOL, holding, level, plain_round, play
from tasksorter.rules.cards import Special
from tasksorter.rules.gear import Loadout, Perks
from tasksorter.rules.outcome import Grade, grade_for, misses, round_coins, round_outcome


def result(marks, each_ms=3000, **spec):
    round_ = plain_round(card_limit=len(marks), **spec)
    play(round_, marks, each_ms)
    return round_outcome(round_)


@pytest.mark.parametrize(
    ("right", "streak", "grade"),
    [
        (9500, 12, "S"),
        (9499, 12, "A"),
        (10_000, 11, "A"),
        (8500, 1, "A"),
        (8499, 50, "B"),
        (7000, 1, "B"),
        (6999, 50, "C"),
        (0, 0, "C"),
    ],
)
def test_grades(right, streak, grade):
    assert grade_for(right, 10_000, streak) == grade


@pytest.mark.parametrize(
    ("right", "grade", "passed", "stars"),
    [(19, "S", True, 3), (17, "A", True, 2), (14, "B", True, 1), (12, "C", True, 1)],
)
def test_passing_level_1(right, grade, passed, stars):
    round_ = level(1)
    play(round_, ("+" * right).ljust(20, "-"))
    outcome = round_outcome(round_)
    assert (outcome.grade, outcome.passed, outcome.stars) == (grade, passed, stars)


def test_the_bar_is_compared_unrounded():
    outcome = result("+" * 11 + "-" * 6, pass_percent=65)  # 64.7%
    assert (outcome.passed, outcome.stars, outcome.accuracy_percent) == (False, 0, 64)


def test_a_good_grade_under_the_bar_earns_no_star():
    outcome = result("+" * 7 + "-" * 3, pass_percent=75)
    assert (outcome.grade, outcome.stars) == ("B", 0)


@pytest.mark.parametrize(("marks", "accuracy"), [("", 0), ("+", 0.1), ("+" * 9 + "---", 9 / 16)])
def test_the_quota_stops_a_long_wait_from_scoring_full_marks(marks, accuracy):
    round_ = level(2)
    play(round_, marks)
    round_.advance(60_000)
    assert round_outcome(round_).accuracy == accuracy


def test_nothing_out_of_nothing_is_zero():
    outcome = round_outcome(level(1))
    assert (outcome.accuracy, outcome.accuracy_percent, outcome.grade) == (0, 0, "C")


def test_a_covered_miss_counts_as_right():
    assert result("+--+", perks=Perks(covers=1)).accuracy == 0.75


def test_an_unfinished_round_neither_passes_nor_pays():
    round_ = level(1)
    play(round_, "+" * 19)
    outcome = round_outcome(round_)
    assert (outcome.finished, outcome.passed, outcome.coins) == (False, False, 0)


@pytest.mark.parametrize(
    ("marks", "flawless"), [("+" * 10, True), ("+" * 9, False), ("+" * 15 + "-", False)]
)
def test_flawless_needs_ten_cards_and_not_even_a_covered_miss(marks, flawless):
    assert result(marks, perks=Perks(covers=5)).counts.flawless is flawless


def test_worked_coins():
    full_set = CATALOGUE.perks(Loadout("duck", "wood-shield", "dagger"))
    assert full_set.coin_bonus_percent == 33
    assert round_coins(12_345, Grade.A, Perks()) == 59
    assert round_coins(49_999, Grade.S, full_set) == 198


def test_grade_bonuses():
    assert [round_coins(499, Grade(letter), Perks()) for letter in "SABC"] == [50, 35, 20, 8]


def test_the_set_bonus_needs_all_three_slots():
    assert CATALOGUE.perks(Loadout("duck", "wood-shield")).coin_bonus_percent == 8
    assert CATALOGUE.perks(Loadout(None, "wood-shield", "dagger")).coin_bonus_percent == 0


def test_a_golden_card_sorted_right_pays_five_without_the_bonus():
    round_ = holding(Special.GOLDEN, card_limit=4, perks=Perks(pet_coin_percent=60))
    play(round_, "+-", 3000)
    assert round_.score == 333 + 666 + 900
    assert round_outcome(round_).coins == 37 + 5  # R((3 + 20) * 1.6)


def test_a_failed_round_pays_from_half_accuracy():
    assert result("+-" * 5, pass_percent=60).coins == 1 + 8
    assert result("+-" * 5 + "-", pass_percent=60).coins == 0


def test_golden_cards_pay_nothing_under_half_accuracy():
    round_ = holding(Special.GOLDEN, card_limit=7)
    play(round_, "+----")
    assert round_outcome(round_).coins == 0


def test_the_review_has_one_row_a_missed_card_covered_or_not():
    one, two, three = POOL[:3]
    round_ = plain_round(script=(one, two, three, one), perks=Perks(covers=2))
    play(round_, "--+-")
    rows = [(miss.card, miss.chosen, miss.times) for miss in misses(round_.judged)]
    assert rows == [(one, "later", 2), (two, "later", 1)]


def test_a_burnt_card_is_reviewed_with_no_tray():
    round_ = holding(Special.BURNING)
    round_.advance(4400)
    assert [miss.chosen for miss in misses(round_.judged)] == [None]
