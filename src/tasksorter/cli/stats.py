"""`stats`: how the player sorts, from their history."""

import argparse

from tasksorter.cli.output import counted, print_json, say, warn
from tasksorter.protocol.history import stats_report
from tasksorter.rules.cards import Box
from tasksorter.rules.my_list import TRAY_NAMES
from tasksorter.storage.connection import folder_in_play
from tasksorter.storage.history_file import HistoryFile

_TRENDS = {1: ", getting better", 0: "", -1: ", getting worse"}


def run(arguments: argparse.Namespace) -> None:
    learner = HistoryFile(folder_in_play(arguments.folder, warn), warn).learner()
    if arguments.json:
        print_json(stats_report(learner))
        return
    say(f"{counted(learner.attempts, 'card')} judged")
    say(f"{'Belongs in / put in':<20}" + "".join(f"{TRAY_NAMES[box]:>11}" for box in Box))
    for right in Box:
        counts = "".join(f"{learner.matrix[right][chosen]:>11,}" for chosen in Box)
        say(f"  {TRAY_NAMES[right]:<18}{counts}")
    say("Traps")
    for trap, record in learner.traps.items():
        score = f"{record.rights:,} of {record.attempts:,} right{_TRENDS[record.trend]}"
        say(f"  {trap:<18}{score if record.attempts else 'not met yet'}")
