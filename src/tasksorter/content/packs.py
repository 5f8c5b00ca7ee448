"""Reads a pack: one TOML file, or a folder with `pack.toml` and files of cards beside it."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from pydantic import Field

from tasksorter.content.files import read_toml
from tasksorter.language import message
from tasksorter.paths import RESOURCES
from tasksorter.rules.cards import Card, HandOver
from tasksorter.rules.packs import MAIN_PACK, Level, LevelRef, Pack, Teammate
from tasksorter.validation import StrictSchema, matching

BUILT_IN_PACKS = RESOURCES / "packs"
HEAD_FILE = "pack.toml"
_ID_FORM = message("should be made of a to z, 0 to 9 and -")


class _CardsFile(StrictSchema):
    place: str = ""
    cards: tuple[Card, ...] = ()

    def placed_cards(self) -> list[Card]:
        return [card if card.place else replace(card, place=self.place) for card in self.cards]


class _PackFile(_CardsFile):
    id: Annotated[str, matching(r"[a-z0-9][a-z0-9-]*", _ID_FORM)]
    title: str = Field(min_length=1)
    levels: tuple[Level, ...] = Field(min_length=1)
    teammates: tuple[Teammate, ...] = Field((), max_length=len(HandOver))
    opens_after: LevelRef | None = None


def read_pack(path: Path) -> Pack:
    head_path = path / HEAD_FILE if path.is_dir() else path
    head = read_toml(head_path, _PackFile)
    cards = head.placed_cards()
    if head_path.name == HEAD_FILE:
        for other in sorted(head_path.parent.glob("*.toml")):
            if other.name != HEAD_FILE:
                cards += read_toml(other, _CardsFile).placed_cards()
    return Pack(head.id, head.title, head.levels, tuple(cards), head.teammates, head.opens_after)


def built_in_packs() -> dict[str, Pack]:
    packs = (read_pack(head) for head in sorted(BUILT_IN_PACKS.glob(f"*/{HEAD_FILE}")))
    return {pack.id: pack for pack in sorted(packs, key=lambda pack: pack.id != MAIN_PACK)}
