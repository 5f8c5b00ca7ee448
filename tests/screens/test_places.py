"""Each place's card stock, cast and tune."""

import random
import re
from collections import Counter, defaultdict
from dataclasses import replace
from statistics import mean

import pytest
from PIL import Image

from tasksorter.audio.cues import TUNES
from tasksorter.content.catalogue import load_catalogue
from tasksorter.content.places import world
from tasksorter.engine import art
from tasksorter.paths import RESOURCES
from tasksorter.rules.cards import Box, Card
from tasksorter.ui import palette
from tasksorter.ui.table.card import CardProp
from tasksorter.ui.table.stationery import PLAIN_STOCK, Stationery

PACKS = load_catalogue().packs.values()
POOLS = {level.place: pack.pool(level) for pack in PACKS for level in pack.levels}
PLACES = world().places
each_place = pytest.mark.parametrize("place", POOLS)


def looks(stationery, card):
    face = stationery.face(card)
    return stationery.stock(card), stationery.fastener(card), face, stationery.only_sends(card)


def learnt(pictures, boxes):
    """How many are sorted right by giving each picture its commonest tray."""
    trays = defaultdict(Counter)
    for picture, box in zip(pictures, boxes, strict=True):
        trays[picture][box] += 1
    return sum(max(counts.values()) for counts in trays.values())


def contrast(paper):
    def luminance(colour):
        red, green, blue = (((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour[:3])
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    return luminance(paper) / luminance(palette.INK)


def contrasts_under_the_words(stock):
    box, area = art.drawing(stock).box, CardProp.words_area.trimmed(top=16, bottom=16)
    corners = area.left - box.left, area.top - box.top, area.right - box.left, area.bottom - box.top
    with Image.open(RESOURCES / "sprites" / f"{stock}.webp") as image:
        under = image.convert("RGB").crop([2 * edge for edge in corners]).reduce(8)
    return sorted(contrast(colour) for n, colour in under.getcolors(9999) for _ in range(n))


def test_no_two_places_share_a_drawing_or_a_tune_and_all_of_them_exist():
    drawings = [n for p in PLACES.values() for n in (p.stock, p.fastener, p.frieze, *p.props)]
    moods = ("", "-glad", "-dismayed")
    faces = [f"cast/{who}{mood}" for who in world().names for mood in moods]
    assert set(PLACES) == set(POOLS)
    assert len(set(drawings)) == len(drawings)
    assert [name for name in drawings + faces if not art.exists(name)] == []
    assert len({place.tune for place in PLACES.values()} & set(TUNES)) == len(PLACES)


@each_place
def test_a_cards_picture_does_not_predict_its_tray(place):
    """Learning the pictures by heart pays no more than if they had been handed out at random."""
    pool, chance = POOLS[place], random.Random(1)
    stationery, boxes = Stationery(pool), [card.box for card in pool]
    pictures = [looks(stationery, card) for card in pool]
    at_random = mean(learnt(chance.sample(pictures, len(pool)), boxes) for _ in range(100))
    assert len(set(pictures)) >= 4
    assert learnt(pictures, boxes) <= at_random < learnt(boxes, boxes) / 2


@each_place
def test_a_card_that_names_people_shows_one_of_them_or_nobody(place):
    people = set((RESOURCES / "packs" / "people.txt").read_text().split("\n")) | {"kai", "mo", "bo"}
    texts = " ".join(card.text for pack in PACKS for card in pack.cards)
    proper = (
        people
        - set(re.findall(r"\b[a-z]+", texts))
        - {"payroll", "facilities", "finance", "someone"}
    )
    proper &= {word.lower() for word in re.findall(r"(?<=[a-z,] )[A-Z][a-z]+", texts)}
    stationery = Stationery(POOLS[place])
    for card in POOLS[place]:
        words, face = set(re.findall(r"\w+", card.text.lower())), stationery.face(card)
        if face and words & proper:
            assert words & set(world().names[face.removeprefix("cast/")]), card.text


def test_a_family_shares_a_face_unless_one_of_it_names_a_stranger():
    plain = Card("a", "Feed the cat", Box.NOW, place="house", family="cat")
    by_gran = replace(plain, id="b", text="Gran says Dad fed the cat")
    by_sofia = replace(plain, id="c", text="Sofia fed the cat")
    assert Stationery([plain, by_gran]).face(plain) == "cast/gran"
    assert list(map(Stationery([plain, by_gran]).only_sends, (plain, by_gran))) == [True, False]
    assert Stationery([plain, by_gran, by_sofia]).face(plain) is None


@pytest.mark.parametrize("pack", [pack for pack in PACKS if pack.teammates], ids=lambda p: p.id)
def test_a_face_never_points_at_the_wrong_teammate(pack):
    stationery = Stationery(pack.cards)
    skills = {f"cast/{mate.name.lower()}": mate.skill for mate in pack.teammates}
    shown = [(card, skills.get(stationery.face(card))) for card in pack.cards if card.skill]
    assert any(skill for _, skill in shown)
    assert [card.text for card, skill in shown if skill not in (None, card.skill)] == []


def test_a_card_from_an_unknown_place_is_plain():
    card = Card("a", "Call Mum", Box.NOW, place="moon")
    assert looks(Stationery([card]), card) == (PLAIN_STOCK, "card/tape", None, False)


@each_place
def test_words_stand_out_on_a_places_stock_as_on_the_plain_card(place):
    plain, ours = map(contrasts_under_the_words, (PLAIN_STOCK, PLACES[place].stock))
    assert ours[len(ours) // 2] >= plain[len(plain) // 2] * 0.97
    assert ours[0] >= plain[0]
