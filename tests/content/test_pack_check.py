from dataclasses import replace
from string import ascii_lowercase

import pytest

from support.games import CATALOGUE
from tasksorter.content.pack_check import check_pack, mentions_someone
from tasksorter.rules.cards import Box, Card
from tasksorter.rules.packs import Level, Pack, Terms

# Fifteen families of four. A card's id is its family's letter and its tray.
CARDS = tuple(
    Card(f"{letter}-{box}", f"{letter}x {letter}{box}", box, "Because.", place="p", family=letter)
    for letter in ascii_lowercase[:15]
    for box in Box
)
LEVEL = Level("One", "p", Terms(cards=20))


def findings(cards, levels=(LEVEL,)):
    return [(f.text, f.advisory) for f in check_pack(Pack("t", "T", levels, tuple(cards)))]


def first_changed(**changes):
    return [replace(CARDS[0], **changes), *CARDS[1:]]


def prefixed(words, **per_tray):
    chosen = {f"{letter}-{box}" for box, n in per_tray.items() for letter in ascii_lowercase[:n]}
    return [replace(c, text=f"{words} {c.text}") if c.id in chosen else c for c in CARDS]


@pytest.mark.parametrize("pack", CATALOGUE.packs.values(), ids=lambda pack: pack.id)
def test_the_built_in_packs_pass(pack):
    assert check_pack(pack) == []


def test_a_pack_right_on_every_limit_passes():
    assert findings(first_changed(text="x" * 60)) == []
    assert findings(prefixed("Mum", give=2, now=1, later=1, drop=1)) == []
    assert findings(prefixed("Eventually", later=7)) == []
    assert findings(replace(c, family=None) if n >= 30 else c for n, c in enumerate(CARDS)) == []


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"text": "x" * 61}, "card 'a-now': text has 61 characters, over 60"),
        ({"text": " "}, "card 'a-now' has no text"),
        ({"why": ""}, "card 'a-now' has no why"),
        ({"why": "x" * 161}, "card 'a-now': why has 161 characters, over 160"),
        ({"id": ""}, "card '' has no id"),
        ({"id": "b-now"}, "2 cards share the id 'b-now'"),
        ({"text": " BX  bnow"}, "2 cards share the text 'bx bnow'"),
    ],
)
def test_a_faulty_card_is_an_error(changes, problem):
    assert findings(first_changed(**changes)) == [(problem, False)]


def test_an_accent_is_the_same_letter_however_it_is_stored():
    assert findings(first_changed(text="e\u0301" * 60)) == []
    twins = [replace(CARDS[0], text="Caf\u00e9"), replace(CARDS[1], text="Cafe\u0301")]
    assert findings([*twins, *CARDS[2:]]) == [("2 cards share the text 'café'", False)]


def test_a_card_or_a_level_that_is_never_played_is_an_error():
    stray = Card("stray", "Stray", Box.NOW, "Because.", place="q")
    assert findings([*CARDS, stray]) == [
        ("card 'stray' is in no level (place 'q', tier easy)", False)
    ]
    assert findings(CARDS, (LEVEL, replace(LEVEL, place="q"))) == [("level 2 has no cards", False)]


@pytest.mark.parametrize(
    ("cards", "problem"),
    [
        (CARDS[4:], "it has 56, and 60 are advised"),
        (
            first_changed(box=Box.DROP),
            "equally between its trays (Do Now 14, Do Later 15, Give Away 15, Drop 16)",
        ),
        ([replace(c, family=c.family if c.id < "h" else None) for c in CARDS], "28 of 60"),
        ([replace(c, family=c.box) for c in CARDS], "in another tray too: 0 of 60"),
        (first_changed(why="So Do Now."), "card 'a-now' names a tray in its why"),
        (prefixed("Mum", give=3, now=2, later=2), "3 of the 7 cards that mention someone"),
        (prefixed("Eventually", later=8), "marks 8 of its 15 Do Later cards with 'eventually'"),
    ],
)
def test_size_balance_and_tells_are_advice(cards, problem):
    [(text, advisory)] = findings(cards)
    assert text.startswith("level 1 ")
    assert problem in text
    assert advisory


@pytest.mark.parametrize(
    ("text", "someone"),
    [("Dad’s keys", True), ("Ask the TEACHERS", True), ("Mumble at the chrysanthemum", False)],
)
def test_mentioning_someone(text, someone):
    assert mentions_someone(text) is someone
