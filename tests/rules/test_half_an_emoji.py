"""JSON can hold half of an emoji, which UTF-8 cannot encode. Every hash reads it as "?"."""

from dataclasses import replace

import pytest

from tasksorter.content.catalogue import load_catalogue
from tasksorter.rules.draws import Stream
from tasksorter.rules.my_list import Entry, fingerprint
from tasksorter.rules.packs import pool_hash

CARD = load_catalogue().main_pack.cards[0]
HASHES = {
    "draw": lambda text: Stream(1, text).below(10**9, 0),
    "task": lambda text: fingerprint(Entry(text)),
    "pool": lambda text: pool_hash((replace(CARD, id=text),)),
}


@pytest.mark.parametrize("kind", HASHES)
def test_it_is_hashed_as_a_question_mark(kind):
    hashed = HASHES[kind]
    assert hashed("a\ud800") == hashed("a?") != hashed("a")
