"""`stats`: how the player sorts, from their history."""

import argparse

from tasksorter.cli.output import print_json, say, warn
from tasksorter.language import message, tr, tr_n
from tasksorter.protocol.history import stats_report
from tasksorter.rules.cards import Box
from tasksorter.rules.my_list import TRAY_NAMES
from tasksorter.storage.connection import folder_in_play
from tasksorter.storage.history_file import HistoryFile

_TRENDS = {
    1: message("{right} of {cards} right, getting better"),
    0: message("{right} of {cards} right"),
    -1: message("{right} of {cards} right, getting worse"),
}


def run(arguments: argparse.Namespace) -> None:
    learner = HistoryFile(folder_in_play(arguments.folder, warn), warn).learner()
    if arguments.json:
        print_json(stats_report(learner))
        return
    say(tr_n("{count} card judged", "{count} cards judged", learner.attempts))
    say(tr("Belongs in / put in").ljust(20) + "".join(f"{tr(TRAY_NAMES[box]):>11}" for box in Box))
    for right in Box:
        counts = "".join(f"{learner.matrix[right][chosen]:>11,}" for chosen in Box)
        say(f"  {tr(TRAY_NAMES[right]):<18}{counts}")
    say(tr("Traps"))
    for trap, record in learner.traps.items():
        score = tr(_TRENDS[record.trend], right=record.rights, cards=record.attempts)
        say(f"  {trap:<18}" + (score if record.attempts else tr("not met yet")))
