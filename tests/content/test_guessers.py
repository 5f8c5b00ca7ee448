"""The guessers, and the parts of the cards' standard that a program can check."""

import random
from dataclasses import replace
from statistics import mean

import pytest

from support.commands import run
from tasksorter.content.catalogue import load_catalogue
from tasksorter.content.guessers import (
    four_line_rule,
    guess_all,
    names_far_off_time,
    wording_advice,
)
from tasksorter.language import tr_content, use_language
from tasksorter.rules.cards import Box, Card, Tier, Trap

PACKS = load_catalogue().packs
LEVELS = [(pack, level) for pack in PACKS.values() for level in pack.levels]
each_level = pytest.mark.parametrize(
    ("pack", "level"), LEVELS, ids=[one.place for _, one in LEVELS]
)


def noise(families=30, trays=tuple(Box)):
    chance, words = random.Random(1), ["red", "sock", "the", "bus", "of", "lamp", "and", "tin", "a"]
    return [
        Card(f"{n}-{i}", " ".join(chance.sample(words, 4)), box, family=str(n))
        for n in range(families)
        for i, box in enumerate(trays)
    ]


def over(cards):
    return [guess.guesser for guess in guess_all(cards) if guess.too_good]


@pytest.mark.parametrize("pack", PACKS)
def test_the_cards_defeat_every_guesser_and_version_1s_did_not(pack):
    assert [guess.limit for guess in guess_all(PACKS[pack].cards)] == [50, 45, 45, 65]
    assert over(PACKS[pack].cards) == []
    assert len(over(load_catalogue(1).packs[pack].cards)) == 4


@pytest.mark.parametrize("pack", PACKS)
def test_the_spanish_cards_are_distinct_and_defeat_every_guesser(pack):
    in_english = guess_all(PACKS[pack].cards)
    use_language("es")
    cards = PACKS[pack].cards
    assert len({tr_content(card.text) for card in cards} - {c.text for c in cards}) == len(cards)
    assert [guess.percent for guess in guess_all(cards)] != [guess.percent for guess in in_english]
    assert over(cards) == []


@each_level
def test_a_level_meets_the_standard(pack, level):
    pool = pack.pool(level)
    assert mean(four_line_rule(card.text) is card.box for card in pool) < 0.45
    assert mean(len(card.text.split()) for card in pool) <= 8
    assert all((card.trap is None) == (card.tier is Tier.EASY) for card in pool)
    for box in Box:
        far_off = mean(names_far_off_time(card.text) for card in pool if card.box is box)
        assert far_off <= 0.6 if box is Box.LATER else far_off >= 0.2


@pytest.mark.parametrize("pack", PACKS)
def test_every_trap_has_enough_cards_to_train_on(pack):
    assert min(sum(card.trap is trap for card in PACKS[pack].cards) for trap in Trap) >= 12


@pytest.mark.parametrize("trays", [tuple(Box), (Box.NOW, Box.DROP), (Box.NOW,) * 3 + (Box.DROP,)])
def test_words_that_say_nothing_pass_however_the_trays_are_split(trays):
    assert len(guess_all(noise(60, trays))) == 4
    assert over(noise(60, trays)) == []


def test_a_planted_tell_is_named_in_plain_words():
    marks = {Box.NOW: "!", Box.DROP: "?"}
    cards = [replace(c, text=c.text + marks.get(c.box, "")) for c in noise()]
    assert over(cards) == ["a short rule", "their form alone"]
    [advice] = wording_advice(cards)
    assert "Cards with a question mark tend to be Drop" in advice


def test_a_tell_that_stays_inside_one_family_is_held_out():
    assert over([replace(c, text=f"w{c.id.replace('-', 'x')} " * 2) for c in noise()]) == []


def test_a_small_pack_is_not_measured_and_a_huge_one_is_sampled():
    assert guess_all(noise(9)) == []
    assert len(guess_all(noise(1250))) == 4


def test_pack_check_prints_the_four_figures():
    assert run("pack", "check", "day-to-day").out.count("% (at most") == 4
