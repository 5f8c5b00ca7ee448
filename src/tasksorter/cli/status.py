"""`status`: the player's progress."""

import argparse
from datetime import date

from tasksorter.cli.output import coins, print_json, say, stars, translated, warn
from tasksorter.content.catalogue import load_catalogue
from tasksorter.language import tr, tr_content
from tasksorter.protocol.save import SAVE
from tasksorter.protocol.status import status_report
from tasksorter.storage.connection import save_in_play
from tasksorter.storage.document_file import DocumentFile


def run(arguments: argparse.Namespace) -> None:

    folder = arguments.folder
    profile = DocumentFile(save_in_play(folder, warn), SAVE, warn).load()
    report = translated(status_report(profile, load_catalogue(), date.today()))
    report |= {"name": profile.name, "folder": str(folder.root)}
    if arguments.json:
        print_json(report)
        return
    say(f"{report['name']}, {tr_content(report['rank'])}: {stars(report)}, {coins(report)}")
    for level in report["levels"]:
        state = tr("open") if level["open"] else tr("locked")
        if level["grade"]:
            state = tr("grade {grade}, best {score}", **level)
        say(f"  {level['level']}  {level['title']:<15} {state}")
    say(tr("Gear: {ids}", ids=", ".join(filter(None, report["gear"].values())) or tr("none")))
    say(tr("Bosses beaten: {bosses_beaten}", **report))
    say(tr("Daily streak: {daily_streak}", **report))
    relay = report["relay"]
    say(
        tr(
            "Relay: {completed} of {count} levels, total {total}",
            count=len(relay["levels"]),
            **relay,
        )
    )
    say(tr("Site Manager: {passed} of {count} sites, {stars} stars", **report["sites"]))
    say(tr("Badges: {count}", count=len(report["badges"])))
    for mission in report["missions"]:
        say(tr("Mission: {text} ({progress}/{target})", **mission))
    say(tr("Data folder: {folder}", **report))
