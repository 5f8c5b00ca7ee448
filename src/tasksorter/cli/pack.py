"""`pack`: list, show and check card packs."""

import argparse
from dataclasses import asdict
from pathlib import Path

from tasksorter.cli.options import Commands, add_json
from tasksorter.cli.output import complain, print_json, say, warn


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


def _list(arguments: argparse.Namespace) -> None:
    from tasksorter.content.catalogue import load_catalogue

    rows = [
        {"id": pack.id, "title": pack.title, "levels": len(pack.levels), "cards": len(pack.cards)}
        for pack in load_catalogue().packs.values()
    ]
    if arguments.json:
        print_json({"packs": rows})
        return
    for row in rows:
        say(f"{row['id']:<20} {row['title']}: {row['levels']} levels, {row['cards']} cards")


def _show(arguments: argparse.Namespace) -> None:
    from tasksorter.content.catalogue import load_catalogue
    from tasksorter.content.lookup import find_pack

    pack = find_pack(load_catalogue(), arguments.id)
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
    from tasksorter.content.catalogue import load_catalogue
    from tasksorter.content.lookup import find_pack
    from tasksorter.content.pack_check import check_pack
    from tasksorter.content.packs import read_pack

    catalogue = load_catalogue()
    target = arguments.target
    if target is None:
        packs = list(catalogue.packs.values())
    elif target not in catalogue.packs and (Path(target).exists() or Path(target).suffix):
        packs = [read_pack(Path(target))]
    else:
        packs = [find_pack(catalogue, target)]
    failed = False
    for pack in packs:
        built_in = catalogue.packs.get(pack.id) == pack
        errors = 0
        for finding in check_pack(pack):
            is_error = built_in or not finding.advisory
            errors += is_error
            (complain if is_error else warn)(f"{pack.id}: {finding.text}")
        if not errors:
            say(f"{pack.id}: ok, {len(pack.cards)} cards in {len(pack.levels)} levels")
        failed = failed or errors > 0
    return int(failed)
