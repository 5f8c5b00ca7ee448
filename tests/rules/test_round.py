import pytest

from support.games import POOL, begun, level, of_type, plain_round, play, sort_at, times
from tasksorter.diagnostics.bots import corner_for
from tasksorter.rules.cards import CRACK, Box, Corner
from tasksorter.rules.events import Dealt, Ended, Judged
from tasksorter.rules.gear import Perks
from tasksorter.rules.modes import start_practice
from tasksorter.rules.round import Round
from tasksorter.rules.spec import RoundSpec


def test_the_first_card_comes_at_zero_with_the_trays_at_home():
    [dealt] = Round(RoundSpec(POOL, seed=1)).advance(0)
    assert dealt.at_ms == 0
    assert dealt.hand.trays == {
        "top-left": "now",
        "top-right": "later",
        "bottom-left": "give",
        "bottom-right": "drop",
    }


def test_a_right_sort_deals_at_the_same_instant():
    judged, dealt = sort_at(plain_round(), 900)
    assert (judged.verdict, dealt.at_ms, dealt.hand.index) == ("right", 900, 1)


def test_a_miss_waits_350_ms_and_moves_in_the_gap_do_nothing():
    round_ = plain_round()
    [judged] = sort_at(round_, 900, right=False)
    assert (judged.verdict, judged.points) == ("wrong", 0)
    assert round_.apply(1249, Corner.TOP_LEFT) == []
    assert times(Dealt, round_.advance(1250)) == [1250]


def test_a_card_takes_250_ms_to_turn_over():
    round_ = plain_round()
    assert sort_at(round_, 249) == []
    assert times(Judged, sort_at(round_, 250)) == [250]
    assert sort_at(round_, 499, right=False) == []
    assert times(Judged, sort_at(round_, 500)) == [500]


def test_a_crack_at_a_plain_card_does_nothing():
    round_ = plain_round()
    assert round_.apply(1000, CRACK) == []
    assert round_.hand.timed_from_ms == 0


def test_a_move_from_the_past_does_nothing():
    round_ = plain_round()
    round_.advance(2000)
    assert round_.apply(1000, corner_for(round_.hand, right=True)) == []


def test_a_corner_without_a_tray_takes_no_card():
    round_ = plain_round(pool=POOL[:10], trays=(Box.NOW, Box.LATER))
    assert list(round_.trays) == ["top-left", "top-right"]
    assert round_.apply(1000, Corner.BOTTOM_LEFT) == []


@pytest.mark.parametrize(("at_ms", "counted"), [(59_999, 1), (60_000, 0), (60_001, 0)])
def test_the_clock_ends_before_a_move_stamped_the_same(at_ms, counted):
    round_ = plain_round(clock_ms=60_000)
    events = round_.apply(at_ms, corner_for(round_.hand, right=True)) + round_.advance(99_000)
    assert len(round_.judged) == counted
    assert times(Ended, events) == [60_000]


def test_no_card_is_dealt_at_the_final_instant():
    round_ = plain_round(clock_ms=10_000)
    sort_at(round_, 9650, right=False)
    assert round_.advance(10_000) == [Ended(10_000)]


@pytest.mark.parametrize("last", "+-")
def test_level_1_has_no_clock_and_ends_with_its_twentieth_card(last):
    round_ = level(1)
    play(round_, "+" * 19, 600_000)
    assert not round_.finished
    assert not round_.rushing
    assert isinstance(play(round_, last)[-1], Ended)
    assert round_.hand is None
    assert round_.apply(10**9, Corner.TOP_LEFT) == []


def test_a_shield_covers_the_first_misses_and_keeps_the_streak():
    round_ = plain_round(perks=Perks(covers=2))
    play(round_, "+-+--+", 3000)
    assert [(r.verdict, r.points, r.streak) for r in round_.judged] == [
        ("right", 100, 1),
        ("covered", 0, 1),
        ("right", 200, 2),
        ("covered", 0, 2),
        ("wrong", 0, 0),
        ("right", 100, 1),
    ]
    assert round_.judged[2].hand.dealt_ms == 6350


def test_the_first_round_opens_with_one_plain_card_a_tray():
    for seed in range(40):
        round_ = level(1, seed, tutorial=True, pet="phoenixling")
        hands = [record.hand for record in of_type(Judged, play(round_, "+" * 20))]
        assert {hand.card.box for hand in hands[:4]} == set(Box)
        assert [hand.special for hand in hands[:4]] == [None] * 4
        assert len({hand.card.id for hand in hands}) == 20


def test_practice_deals_the_missed_cards_once_each_without_a_clock():
    round_ = begun(start_practice(POOL[:5]))
    play(round_, "+-+-+", 100_000)
    assert round_.finished
    assert [(r.hand.card, r.hand.special) for r in round_.judged] == [(c, None) for c in POOL[:5]]
