import pytest

from support.games import RELEASED, holding, level, of_type, plain_round, play, sort_at, times
from tasksorter.diagnostics.bots import corner_for
from tasksorter.rules.cards import CRACK, Corner, Special
from tasksorter.rules.events import Cracked, Dealt, Judged, Swapped, SwapWarned
from tasksorter.rules.gear import Perks
from tasksorter.rules.packs import Terms
from tasksorter.rules.spec import spec_from_terms


def test_a_golden_card_scores_triple():
    round_ = holding(Special.GOLDEN)
    sort_at(round_, 1900)
    assert round_.judged[-1].points == 2880


@pytest.mark.parametrize("move", [CRACK, *Corner])
def test_any_two_moves_free_a_frozen_card(move):
    round_ = holding(Special.FROZEN)
    assert round_.apply(1249, move) == []
    events = round_.apply(1250, move) + round_.apply(1251, move)
    assert [event.hand.cracks_left for event in of_type(Cracked, events)] == [1, 0]
    assert (len(round_.judged), round_.streak) == (2, 2)


def test_the_last_crack_restarts_the_timing_and_the_turn():
    round_ = holding(Special.FROZEN)
    round_.apply(5000, CRACK)
    round_.apply(9000, CRACK)
    assert sort_at(round_, 9249) == []
    sort_at(round_, 10_200)
    assert round_.judged[-1].points == 3 * 310


def test_a_strong_weapon_frees_ice_in_one():
    round_ = holding(Special.FROZEN, perks=Perks(cracks=1))
    round_.apply(2000, CRACK)
    assert times(Judged, sort_at(round_, 2250)) == [2250]


@pytest.mark.parametrize(("at_ms", "verdict"), [(4399, "right"), (4400, "burnt")])
def test_a_fuse_lasts_3400_ms(at_ms, verdict):
    round_ = holding(Special.BURNING)
    round_.apply(at_ms, corner_for(round_.hand, right=True))
    assert [record.verdict for record in round_.judged[2:]] == [verdict]


@pytest.mark.parametrize(("covers", "verdict", "streak"), [(0, "burnt", 0), (1, "covered", 2)])
def test_a_charred_card_is_a_miss_with_no_tray(covers, verdict, streak):
    judged, dealt = holding(Special.BURNING, perks=Perks(covers=covers)).advance(5000)
    assert (judged.at_ms, judged.verdict, judged.streak) == (4400, verdict, streak)
    assert judged.chosen is None
    assert dealt.at_ms == 4750


def test_a_fuse_that_ends_with_the_clock_is_not_counted():
    round_ = holding(Special.BURNING, clock_ms=4400)
    round_.advance(4400)
    assert len(round_.judged) == 2


def test_trays_rattle_from_a_second_before_their_swap():
    round_ = plain_round(swaps_ms=(18_000,))
    assert (round_.advance(16_999), round_.rattling) == ([], [])
    [warning] = round_.advance(17_000)
    assert round_.rattling == list(warning.corners)
    sort_at(round_, 18_000)
    assert round_.rattling == []


@pytest.mark.parametrize(("at_ms", "swaps"), [(17_999, []), (18_000, [18_000]), (25_000, [25_000])])
def test_a_swap_waits_for_the_first_deal_from_its_due_time(at_ms, swaps):
    round_ = plain_round(swaps_ms=(18_000,))
    home = dict(round_.trays)
    assert times(Swapped, sort_at(round_, at_ms)) == swaps
    assert round_.judged[0].hand.trays == home


def test_two_trays_trade_corners_and_stay_there():
    round_ = plain_round(swaps_ms=(2000,))
    home = dict(round_.trays)
    events = play(round_, "+" * 12)
    one, other = of_type(SwapWarned, events)[0].corners
    swapped = {**home, one: home[other], other: home[one]}
    assert swapped != home
    assert [record.hand.trays for record in round_.judged] == [home] * 2 + [swapped] * 10
    assert round_.streak == 12


def test_a_swap_due_in_the_wait_after_a_miss_comes_with_the_deal():
    round_ = plain_round(swaps_ms=(18_000,))
    sort_at(round_, 17_900, right=False)
    assert [(type(e), e.at_ms) for e in round_.advance(19_000)] == [
        (Swapped, 18_250),
        (Dealt, 18_250),
    ]


def test_a_crack_is_not_a_deal():
    round_ = holding(Special.FROZEN, swaps_ms=(3000,))
    assert not of_type(Swapped, round_.apply(4000, CRACK) + round_.apply(4100, CRACK))


def test_swaps_that_pile_up_behind_one_card_all_happen():
    round_ = level(4, catalogue=RELEASED)
    assert times(SwapWarned, round_.advance(80_000)) == [17_000, 35_000, 53_000, 71_000]
    assert times(Swapped, sort_at(round_, 80_000)) == [80_000] * 4


@pytest.mark.parametrize(("seconds", "due"), [(41, (18_000,)), (42, (18_000, 36_000))])
def test_no_swap_falls_due_in_the_last_five_seconds(seconds, due):
    assert spec_from_terms(Terms(seconds, swap_seconds=18), (), 1, Perks()).swaps_ms == due
