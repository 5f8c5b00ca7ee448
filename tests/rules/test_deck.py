from collections import Counter
from dataclasses import replace
from itertools import groupby, pairwise

import pytest

from support.games import POOL, level, of_type, play
from tasksorter.rules.cards import Box, Card
from tasksorter.rules.deck import Deck
from tasksorter.rules.draws import Stream
from tasksorter.rules.events import SwapWarned
from tasksorter.rules.spec import RoundSpec


def pool_of(*per_tray, families=0):
    boxes = [box for box, count in zip(Box, per_tray, strict=False) for _ in range(count)]
    return tuple(
        Card(f"c{n}", "Task", box, family=f"f{n % families}" if families else None)
        for n, box in enumerate(boxes)
    )


def dealt(spec, passes=4):
    """The cards of several passes, each checked to hold the whole pool once."""
    deck, size = Deck(spec), len(spec.pool)
    cards = [deck.card(n) for n in range(size * passes)]
    for start in range(0, len(cards), size):
        assert set(cards[start : start + size]) == set(spec.pool)
    return cards


def longest_tray_run(cards):
    return max(len(list(run)) for _, run in groupby(card.box for card in cards))


def families_touch(cards):
    return any((a.family or a.id) == (b.family or b.id) for a, b in pairwise(cards))


@pytest.mark.parametrize(
    ("number", "tutorial"), [(1, True), (1, False), (2, False), (3, False), (4, False)]
)
def test_every_level_is_spaced_within_and_across_passes(number, tutorial):
    spec = level(number, tutorial=tutorial).spec
    for seed in range(40):
        cards = dealt(replace(spec, seed=seed))
        assert longest_tray_run(cards) <= 3
        assert not families_touch(cards)


@pytest.mark.parametrize(
    "pool",
    [
        pool_of(1, 1),
        pool_of(3, 1),
        pool_of(15, 5),
        pool_of(30, 4, 3, 3),
        pool_of(2, 2, families=2),
        pool_of(12, 4, families=4),
        pool_of(5, 5, 5, 5, families=2),
    ],
    ids=len,
)
def test_a_pool_that_can_only_just_be_spaced_is(pool):
    for seed in range(25):
        cards = dealt(RoundSpec(pool, seed))
        assert longest_tray_run(cards) <= 3
        assert not families_touch(cards)


@pytest.mark.parametrize("pool", [pool_of(2), pool_of(6), pool_of(12, families=3)], ids=len)
def test_a_pool_for_one_tray_still_parts_its_families(pool):
    assert not any(families_touch(dealt(RoundSpec(pool, seed))) for seed in range(25))


def test_a_pool_of_one_family_still_parts_its_trays_and_repeats():
    for seed in range(25):
        cards = dealt(RoundSpec(pool_of(3, 3, 3, 3, families=1), seed))
        assert longest_tray_run(cards) <= 3
        assert all(a != b for a, b in pairwise(cards))


@pytest.mark.parametrize("pool", [pool_of(1), pool_of(2000), pool_of(1800, 200)], ids=len)
def test_a_pool_that_cannot_be_spaced_is_still_dealt_whole(pool):
    assert len(dealt(RoundSpec(pool, 1), passes=2)) == 2 * len(pool)


def test_passes_and_seeds_differ_but_the_order_of_the_file_does_not_matter():
    cards = dealt(RoundSpec(POOL, 1), passes=2)
    assert cards[:20] != cards[20:]
    assert cards != dealt(RoundSpec(POOL, 2), passes=2)
    assert cards == dealt(RoundSpec(POOL[::-1], 1), passes=2)


def test_the_first_two_cards_are_never_special():
    spec = level(4, pet="phoenixling").spec
    decks = [Deck(replace(spec, seed=seed)) for seed in range(100)]
    assert {deck.special(n) for deck in decks for n in (0, 1)} == {None}
    assert len({deck.special(2) for deck in decks}) == 4


def test_specials_come_at_their_chances_and_at_half_right_after_one():
    deck = level(3).deck
    following = {False: Counter(), True: Counter()}
    for earlier, later in pairwise(deck.special(n) for n in range(1, 40_000)):
        following[bool(earlier)][later] += 1
    for special, chance in (("golden", 0.07), ("frozen", 0.08), ("burning", 0.20)):
        for halved, seen in following.items():
            expected = chance / 2 if halved else chance
            assert seen[special] / seen.total() == pytest.approx(expected, abs=0.008)


def test_swaps_use_every_pair_of_the_trays_in_play():
    deck = Deck(RoundSpec(POOL, 1))
    assert Counter(map(len, {frozenset(deck.swap(n)) for n in range(100)})) == {2: 6}
    two_trays = Deck(RoundSpec(POOL, 1, trays=(Box.NOW, Box.DROP)))
    assert {corner for n in range(20) for corner in two_trays.swap(n)} == {
        "top-left",
        "bottom-right",
    }


@pytest.mark.parametrize("seed", range(5))
def test_cards_specials_and_swaps_do_not_depend_on_the_play(seed):
    def met(marks, each_ms):
        round_ = level(4, seed)
        events = play(round_, marks, each_ms) + round_.advance(90_000)
        hands = [(record.hand.card, record.hand.special) for record in round_.judged[:25]]
        return hands, of_type(SwapWarned, events)

    assert met("+" * 25, 300) == met("-+-" * 9, 2000)


# Recordings written by hand rely on the draws below. They change only with RULES_VERSION.


def test_a_draw_is_the_start_of_a_sha_256():
    digests = [0xC805D0C728B771A7, 0xB3ACAEF08440561A, 0xD820F577381178EC]  # of "7/deck/0" to 2
    assert [Stream(7, "deck").below(2**64, n) for n in range(3)] == digests
    assert Stream(7, "deck").shuffled(range(8)) == [1, 3, 4, 7, 6, 5, 0, 2]


def test_the_deal_for_a_seed_is_pinned():
    deck = Deck(RoundSpec(POOL, 7, chances=level(4).spec.chances))
    assert " ".join(deck.card(n).id for n in range(24)) == (
        "later-2 drop-2 later-3 give-1 drop-0 now-4 later-4 give-4 later-0 give-2 now-0 give-0"
        " later-1 now-1 give-3 drop-4 now-2 now-3 drop-3 drop-1 give-3 now-0 drop-0 later-4"
    )
    specials = {n: deck.special(n) for n in range(30) if deck.special(n)}
    assert specials == {8: "golden", 10: "golden", 12: "golden", 14: "burning", 17: "burning"}
    assert [deck.swap(n) for n in range(3)] == [
        ("top-right", "bottom-right"),
        ("top-right", "bottom-left"),
        ("bottom-left", "top-left"),
    ]
