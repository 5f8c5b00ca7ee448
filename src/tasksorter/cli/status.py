"""`status`: the player's progress."""

import argparse
from datetime import date

from tasksorter.cli.output import counted, print_json, say, warn
from tasksorter.content.catalogue import load_catalogue
from tasksorter.protocol.save import SAVE
from tasksorter.protocol.status import status_report
from tasksorter.storage.connection import save_in_play
from tasksorter.storage.document_file import DocumentFile


def run(arguments: argparse.Namespace) -> None:

    folder = arguments.folder
    profile = DocumentFile(save_in_play(folder, warn), SAVE, warn).load()
    report = status_report(profile, load_catalogue(), date.today())
    if arguments.json:
        print_json({**report, "folder": str(folder.root)})
        return
    holdings = f"{counted(report['stars'], 'star')}, {counted(report['coins'], 'coin')}"
    say(f"{report['name']}, {report['rank']}: {holdings}")
    for level in report["levels"]:
        state = "open" if level["open"] else "locked"
        if level["grade"]:
            state = f"grade {level['grade']}, best {level['score']:,}"
        say(f"  {level['level']}  {level['title']:<16}{state}")
    say(f"Gear: {', '.join(filter(None, report['gear'].values())) or 'none'}")
    say(f"Bosses beaten: {report['bosses_beaten']}")
    say(f"Daily streak: {report['daily_streak']}")
    relay = report["relay"]
    say(f"Relay: {relay['completed']} of {len(relay['levels'])} levels, total {relay['total']:,}")
    sites = report["sites"]
    say(f"Site Manager: {sites['passed']} of {sites['count']} sites, {sites['stars']} stars")
    say(f"Badges: {len(report['badges'])}")
    for mission in report["missions"]:
        say(f"Mission: {mission['text']} ({mission['progress']:,}/{mission['target']:,})")
    say(f"Data folder: {folder.root}")
