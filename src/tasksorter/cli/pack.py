"""`pack`: list, show, check, add and remove card packs."""

import argparse
import os
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from tasksorter.cli.library import open_library, warn_of_replacing
from tasksorter.cli.options import Commands, add_json
from tasksorter.cli.output import complain, print_json, say, warn
from tasksorter.errors import GameError
from tasksorter.plurals import counted

if TYPE_CHECKING:
    from tasksorter.exchange.packs import FoundPack
    from tasksorter.rules.packs import Pack


def add_to(commands: Commands) -> None:
    actions = commands.add_parser("pack", help="card packs").add_subparsers(
        metavar="ACTION", required=True
    )
    parser = actions.add_parser("list", help="list the packs")
    add_json(parser)
    parser.set_defaults(run=_list)
    parser = actions.add_parser("show", help="show a pack's levels and cards")
    parser.add_argument("id", metavar="ID")
    add_json(parser)
    parser.set_defaults(run=_show)
    parser = actions.add_parser("check", help="check a pack, or every pack")
    parser.add_argument("target", nargs="?", metavar="ID or FILE")
    parser.set_defaults(run=_check)
    parser = actions.add_parser("add", help="add a pack of your own, from CSV or TOML")
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.set_defaults(run=_add)
    parser = actions.add_parser("remove", help="remove a pack of your own")
    parser.add_argument("id", metavar="ID")
    parser.set_defaults(run=_remove)


def _list(arguments: argparse.Namespace) -> None:
    catalogue = open_library().catalogue
    rows = [
        {"id": pack.id, "title": pack.title, "levels": len(pack.levels), "cards": len(pack.cards)}
        for pack in catalogue.packs.values()
    ]
    if arguments.json:
        print_json({"packs": rows})
        return
    for pack in catalogue.packs.values():
        size = f"{counted(len(pack.levels), 'level')}, {counted(len(pack.cards), 'card')}"
        say(f"{pack.id:<20} {pack.title}: {size}")


def _show(arguments: argparse.Namespace) -> None:
    from tasksorter.content.lookup import find_pack

    pack = find_pack(open_library().catalogue, arguments.id)
    if arguments.json:
        levels = [
            {"level": n, "title": level.title, "place": level.place, "tiers": level.tiers}
            | asdict(level.terms)
            for n, level in enumerate(pack.levels, 1)
        ]
        cards = [asdict(card) for card in pack.cards]
        print_json({"id": pack.id, "title": pack.title, "levels": levels, "cards": cards})
        return
    for number, level in enumerate(pack.levels, 1):
        say(f"Level {number}: {level.title}")
        for card in pack.pool(level):
            say(f"  {card.box:<6}{card.tier:<7}{card.text}")


def _check(arguments: argparse.Namespace) -> int:
    from tasksorter.content.lookup import find_pack

    library = open_library()
    catalogue, target = library.catalogue, arguments.target
    shelved = library.pack_shelf.files()
    if target is None:
        packs = [catalogue.packs[pack_id] for pack_id in sorted(catalogue.built_in_packs)]
        sound = [_passes(pack, built_in=True) for pack in packs]
        return int(not all(sound + [_file_passes(path) for path in shelved.values()]))
    if target in shelved:
        return int(not _file_passes(shelved[target]))
    if catalogue.is_own(target) and (os.path.lexists(target) or Path(target).suffix):
        return int(not _file_passes(Path(target)))
    return int(not _passes(find_pack(catalogue, target), built_in=True))


def _file_passes(path: Path) -> bool:
    from tasksorter.content.catalogue import load_catalogue
    from tasksorter.content.files import blaming, decode, read_bytes
    from tasksorter.content.own import pack_from_toml
    from tasksorter.content.packs import read_pack

    try:
        if path.is_dir() or path.name == "pack.toml":
            pack = read_pack(path)
        elif path.suffix.lower() == ".toml":
            with blaming(path):
                pack = pack_from_toml(decode(read_bytes(path)), path.stem)
        else:
            pack = _read(path).pack
    except GameError as error:
        complain(str(error))
        return False
    return _passes(pack, built_in=load_catalogue().packs.get(pack.id) == pack)


def _passes(pack: "Pack", built_in: bool) -> bool:
    from tasksorter.content.pack_check import advice_on, check_pack

    errors = [finding.text for finding in check_pack(pack) if built_in or not finding.advisory]
    for error in errors:
        complain(f"{pack.id}: {error}")
    for advice in () if built_in else advice_on(pack):
        warn(f"{pack.id}: {advice}")
    if not errors:
        say(f"{pack.id}: ok, {len(pack.cards)} cards in {len(pack.levels)} levels")
    return not errors


def _read(path: Path) -> "FoundPack":
    from tasksorter.content.files import blaming
    from tasksorter.exchange.packs import is_pack_folder, read_cards, read_pack_folder
    from tasksorter.exchange.source import open_source

    if is_pack_folder(path):
        return read_pack_folder(path)
    with blaming(path):
        return read_cards(open_source(path))


def _add(arguments: argparse.Namespace) -> None:
    found = _read(arguments.file)
    shelf = open_library().pack_shelf
    pack = shelf.named(found.pack)
    warn_of_replacing(pack.id, shelf.add(pack))
    for note in found.notes:
        warn(note)
    say(f"Added {pack.id}: {pack.title}, {counted(len(pack.cards), 'card')}.")


def _remove(arguments: argparse.Namespace) -> None:
    kept = open_library().pack_shelf.remove(arguments.id)
    say(f"Removed {arguments.id}. Its file is kept as {kept}.")
