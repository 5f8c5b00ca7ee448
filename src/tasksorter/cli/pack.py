"""`pack`: list, show, check, add and remove card packs."""

import argparse
import os
from dataclasses import asdict
from pathlib import Path

from tasksorter.cli.importing import read_with, reading_report, say_dry_run
from tasksorter.cli.library import add_to_shelf, open_library, say_removed
from tasksorter.cli.output import complain, print_json, say, translated, warn
from tasksorter.content.catalogue import load_catalogue
from tasksorter.content.files import blaming, decode, read_bytes
from tasksorter.content.lookup import find_pack
from tasksorter.content.own_packs import pack_from_toml
from tasksorter.content.pack_check import advice_on, check_pack
from tasksorter.content.packs import HEAD_FILE, read_pack
from tasksorter.errors import GameError
from tasksorter.exchange.choices import Reading
from tasksorter.exchange.packs import FoundPack, is_pack_folder, read_cards, read_pack_folder
from tasksorter.language import message, tr, tr_content, tr_n
from tasksorter.rules.packs import Pack


def show_all(arguments: argparse.Namespace) -> None:
    packs = open_library().catalogue.packs.values()
    rows = [
        {"id": pack.id, "title": pack.title, "levels": len(pack.levels), "cards": len(pack.cards)}
        for pack in packs
    ]
    if arguments.json:
        print_json({"packs": translated(rows)})
        return
    for pack in packs:
        levels = tr_n("{count} level", "{count} levels", len(pack.levels))
        say(f"{pack.id:<20} {tr_content(pack.title)}: {levels}, {_cards(pack)}")


def _cards(pack: Pack) -> str:
    return tr_n("{count} card", "{count} cards", len(pack.cards))


def show(arguments: argparse.Namespace) -> None:
    pack = find_pack(open_library().catalogue, arguments.id)
    if arguments.json:
        levels = [
            {"level": n, "title": level.title, "place": level.place, "tiers": level.tiers}
            | asdict(level.terms)
            for n, level in enumerate(pack.levels, 1)
        ]
        cards = [asdict(card) for card in pack.cards]
        print_json(
            translated({"id": pack.id, "title": pack.title, "levels": levels, "cards": cards})
        )
        return
    for number, level in enumerate(pack.levels, 1):
        say(tr("Level {number}: {title}", number=number, title=tr_content(level.title)))
        for card in pack.pool(level):
            say(f"  {card.box:<6}{card.tier:<7}{tr_content(card.text)}")


def check(arguments: argparse.Namespace) -> int:
    library = open_library()
    catalogue, target = library.catalogue, arguments.target
    shelved = library.pack_shelf.files()
    if target is None:
        packs = [catalogue.packs[pack_id] for pack_id in sorted(catalogue.built_in_packs)]
        sound = [_passes(pack, built_in=True) for pack in packs]
        return int(not all(sound + [_file_passes(path, arguments) for path in shelved.values()]))
    if target in shelved:
        return int(not _file_passes(shelved[target], arguments))
    if catalogue.is_own(target) and (os.path.lexists(target) or Path(target).suffix):
        return int(not _file_passes(Path(target), arguments))
    return int(not _passes(find_pack(catalogue, target), built_in=True))


def _file_passes(path: Path, arguments: argparse.Namespace) -> bool:
    try:
        if path.is_dir() or path.name == HEAD_FILE:
            pack = read_pack(path)
        elif path.suffix.lower() == ".toml":
            with blaming(path):
                pack = pack_from_toml(decode(read_bytes(path), arguments.encoding), path.stem)
        else:
            pack = _read(path, arguments)[0].pack
    except GameError as error:
        complain(str(error))
        return False
    return _passes(pack, built_in=load_catalogue().packs.get(pack.id) == pack)


def _passes(pack: Pack, built_in: bool) -> bool:
    from tasksorter.content.guessers import guess_all  # it needs numpy, which is slow to load

    errors = [finding.text for finding in check_pack(pack) if built_in or not finding.advisory]
    guesses = guess_all(pack.cards)
    tells = [guess.advice for guess in guesses if guess.too_good]
    errors += tells if built_in else []
    for error in errors:
        complain(f"{pack.id}: {error}")
    for advice in () if built_in else [*advice_on(pack), *tells]:
        warn(f"{pack.id}: {advice}")
    if not errors:
        verdict = message("{id}: ok, {cards} cards in {levels} levels")
        say(tr(verdict, id=pack.id, cards=str(len(pack.cards)), levels=len(pack.levels)))
    for guess in guesses:
        say("  " + tr("sorted by {guesser}: {percent}% (at most {limit}%)", **vars(guess)))
    return not errors


def _read(path: Path, arguments: argparse.Namespace) -> tuple[FoundPack, Reading]:
    if is_pack_folder(path):
        return read_pack_folder(path), Reading()
    return read_with(read_cards, path, arguments)


def add(arguments: argparse.Namespace) -> None:
    found, reading = _read(arguments.file, arguments)
    pack = add_to_shelf(open_library().pack_shelf, found.pack, found.notes, arguments.dry_run)
    named = {"id": pack.id, "title": pack.title, "cards": _cards(pack)}
    if arguments.json:
        cards, how = [asdict(card) for card in pack.cards], reading_report(reading)
        print_json({"id": pack.id, "title": pack.title, "cards": cards, "reading": how})
    elif arguments.dry_run:
        lines = (f"{card.box:<6}{card.text}" for card in pack.cards)
        say_dry_run(reading, lines, tr("Would add {id}: {title}, {cards}.", **named))
    else:
        say(tr("Added {id}: {title}, {cards}.", **named))


def remove(arguments: argparse.Namespace) -> None:
    say_removed(arguments.id, open_library().pack_shelf.remove(arguments.id))
