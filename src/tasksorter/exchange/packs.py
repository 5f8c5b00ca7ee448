"""A teacher's pack, from a spreadsheet or from TOML."""

import html
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from pathlib import Path

from tasksorter.content import own, own_packs
from tasksorter.content.limits import too_many
from tasksorter.content.pack_check import LONGEST_TEXT, LONGEST_WHY, advice_on
from tasksorter.content.packs import HEAD_FILE, read_pack
from tasksorter.errors import FileError, GameError
from tasksorter.exchange import cells
from tasksorter.exchange.card_trays import TrayReader, names_a_tray, split_answer
from tasksorter.exchange.columns import Columns, Field, Guess, choose_columns
from tasksorter.exchange.source import Shape, Source
from tasksorter.exchange.tables import MOST_ROWS, Header, Row, missing_column, table_under
from tasksorter.exchange.words import quoted, tidy, tier_named, tray_named
from tasksorter.language import as_sentence, message, tr
from tasksorter.rules.cards import Box, Card, Tier
from tasksorter.rules.my_list import TRAY_NAMES
from tasksorter.rules.packs import Pack

FIELDS = (
    Field(
        "text", message("Card"), ("card", "task", "everyday_task"), cells.own_words, Guess.ALWAYS
    ),
    Field("tray", message("Tray"), ("tray", "card_tray"), cells.mostly(names_a_tray), Guess.ALONE),
    Field("why", message("Why"), ("why", "notes", "remark"), cells.sentences, Guess.ALWAYS),
    Field("tier", message("Tier"), ("tier",), cells.mostly(tier_named)),
    Field("family", message("Family"), ("family",)),
    Field("skill", message("Skill"), ("skill",)),
    Field("urgent", message("Urgent"), ("urgent",), cells.answers, strict=True),
    Field("important", message("Important"), ("important",), cells.answers, strict=True),
)
_NEEDED = (message("text"), message("tray"), message("why"))
_HTML = re.compile(r"(</?(?:br|div|p|li)\b[^<>]*>)|</?[a-z][^<>]*>")


@dataclass(frozen=True)
class FoundPack:
    format: str
    pack: Pack
    notes: tuple[str, ...] = ()  # advice on size, balance and wording


@dataclass(frozen=True)
class CardRow:
    """A row of a table of cards as it was written, which may have faults."""

    number: int
    text: str
    tray: str
    why: str
    tier: str = ""
    family: str = ""
    skill: str = ""
    faults: tuple[str, ...] = ()  # each follows "row 4"

    @property
    def box(self) -> Box | None:
        return tray_named(self.tray)

    @property
    def problem(self) -> str:
        joined = reduce(lambda one, two: tr("{one}, and {two}", one=one, two=two), self.faults)
        return tr("row {number} {faults}", number=str(self.number), faults=joined)


class BadCardsError(GameError):
    def __init__(self, problems: Sequence[str]) -> None:
        super().__init__("; ".join(problems))
        self.problems = tuple(problems)


def heads_a_pack(header: Header) -> bool:
    """Notes and a category could be a list's, so a pack needs its own headings, or trays."""
    if header.has("due", "done", "status"):
        return False
    columns = choose_columns(FIELDS, header, header.sample)
    trays = [row.cell(columns["tray"]) for row in header.sample]
    has_trays = any(trays) and all(names_a_tray(cell) and len(cell) > 1 for cell in trays)
    return not _missing(columns) and (header.mentions("tray", "why") or has_trays)


def read_cards(source: Source) -> FoundPack:
    if source.path.name == HEAD_FILE and "[[levels]]" in source.text and source.path.is_file():
        return read_pack_folder(source.path)
    if source.shape is Shape.PACK_TOML:
        return _checked(message("TOML"), own_packs.pack_from_toml(source.text, source.title))
    rows, notes = card_rows(source)
    _refuse_any([row.problem for row in rows if row.faults])
    cards = tuple(map(_card, rows, own.ids_for(row.text for row in rows)))
    pack = Pack(
        own.id_for(source.path.stem), source.title, own_packs.usual_levels(len(cards)), cards
    )
    found = _checked(
        message("workbook") if source.shape is Shape.WORKBOOK else message("CSV"), pack
    )
    return replace(found, notes=(*notes, *found.notes))


def card_rows(
    source: Source, most: int = own_packs.MOST_CARDS
) -> tuple[list[CardRow], tuple[str, ...]]:
    """Every row of a table, good or bad, and the notes on how the table was read."""
    source.prefer_sheet(heads_a_pack)
    if not (header := source.header):
        raise FileError(tr("has no header row with columns named Text, Tray and Why"))
    refusal = message("has more than the limit of {rows} rows, and a pack holds {cards} cards")
    table = table_under(header, FileError(tr(refusal, rows=MOST_ROWS, cards=most)))
    columns = source.choose(FIELDS, table)
    if missing := _missing(columns):
        raise missing_column(header, *(name.title() for name in missing))
    rows = [row for row in table.rows if any(row.cell(columns[name]) for name in _NEEDED)]
    if len(rows) > most:
        raise too_many("cards", most)
    if not rows:
        raise FileError(tr("has no cards under the header in {row}", row=header.row.name))
    trays, is_html = TrayReader(columns), "#html:true" in source.text[:200]
    written = [_written(row, columns, trays, is_html) for row in rows]
    return _with_faults(written), (*table.notes, *trays.notes(), *columns.notes())


def _with_faults(rows: Sequence[CardRow]) -> list[CardRow]:
    """The same rows, each with what is wrong with it."""
    first_with: dict[str, int] = {}
    checked = []
    for row in rows:
        faults = list(_faults(row))
        first = first_with.setdefault(" ".join(row.text.casefold().split()), row.number)
        if row.text and first != row.number:
            faults.append(tr("repeats the text of row {number}", number=str(first)))
        checked.append(replace(row, faults=tuple(faults)))
    return checked


def is_pack_folder(path: Path) -> bool:
    try:
        return (path / HEAD_FILE).is_file()
    except OSError:
        return False


def read_pack_folder(path: Path) -> FoundPack:
    """A pack laid out like the game's own."""
    return _checked(message("TOML"), read_pack(path))


def _checked(format_name: str, pack: Pack) -> FoundPack:
    from tasksorter.content.guessers import wording_advice  # it needs numpy, which is slow to load

    _refuse_any(own_packs.pack_problems(pack))
    advice = [*advice_on(pack), *wording_advice(pack.cards)]
    return FoundPack(format_name, pack, tuple(map(as_sentence, advice)))


def _refuse_any(problems: Sequence[str]) -> None:
    if problems:
        raise BadCardsError(problems)


def _missing(columns: Columns) -> list[str]:
    has = {name for name, column in columns.taken.items() if column is not None}
    if {"urgent", "important"} <= has:
        has.add("tray")
    if any(split_answer(row.cell(columns["tray"]))[1] for row in columns.rows[:20]):
        has.add("why")
    return [name for name in _NEEDED if name not in has]


def _written(row: Row, columns: Columns, trays: TrayReader, is_html: bool) -> CardRow:
    if is_html:
        plain = (_HTML.sub(lambda tag: "\n" if tag[1] else "", cell) for cell in row.cells)
        row = replace(row, cells=[*map(html.unescape, plain)])
    text, why, tier, family, skill = (
        tidy(row.cell(columns[name])) for name in ("text", "why", "tier", "family", "skill")
    )
    tray, reason = trays.read(row)
    return CardRow(row.number, text, tidy(tray), why or tidy(reason), tier, family, skill)


def _card(row: CardRow, card_id: str) -> Card:
    return Card(
        id=card_id,
        text=row.text,
        box=Box(row.box or ""),
        why=row.why,
        tier=tier_named(row.tier) or Tier.EASY,
        family=row.family.casefold() or None,
        skill=row.skill or None,
    )


def _faults(row: CardRow) -> Iterator[str]:
    yield from (tr("has no {field}", field=tr(name)) for name in _NEEDED if not getattr(row, name))
    for name, text, most in (("text", row.text, LONGEST_TEXT), ("why", row.why, LONGEST_WHY)):
        if len(text) > most:
            fault = message("has a {field} of {length} characters, over the limit of {most}")
            yield tr(fault, field=tr(name), length=len(text), most=most)
    if row.tray and not row.box:
        trays = ", ".join(map(tr, TRAY_NAMES.values()))
        yield tr("has the tray {tray} (use {trays})", tray=quoted(row.tray), trays=trays)
    if row.tier and not tier_named(row.tier):
        tiers = ", ".join(Tier)
        yield tr("has the tier {tier} (use {tiers})", tier=quoted(row.tier), tiers=tiers)
