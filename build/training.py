"""Prints how well Training finds simulated learners' weaknesses. Fails under nine in ten."""

import argparse
import sys

from tasksorter.content.catalogue import load_catalogue
from tasksorter.diagnostics.pupil import Pupil
from tasksorter.rules.trainer import PackCard

PUPILS = (Pupil(), Pupil(weak=25), Pupil(weak=50), Pupil(weak=40, other_traps=80, plain=90))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=500, help="how many of each kind")
    learners = parser.parse_args().learners
    pack = load_catalogue().main_pack
    cards = [PackCard(pack.id, card) for card in pack.cards]
    print("Right on: weak traps, other traps, plain | both found | dealt cards right | weak cards")
    found = {}
    for pupil in PUPILS:
        trials = [pupil.train(cards, seed) for seed in range(learners)]
        dealt = [(attempt, trial) for trial in trials for attempt in trial.attempts]
        found[pupil] = sum(trial.found for trial in trials) / learners
        right = sum(attempt.chosen is attempt.right for attempt, _ in dealt) / len(dealt)
        weak = sum(attempt.trap in trial.planted for attempt, trial in dealt) / len(dealt)
        print(
            f"{pupil.weak}%, {pupil.other_traps}%, {pupil.plain}%"
            f" | {found[pupil]:.1%} | {right:.1%} | {weak:.1%}"
        )
    return int(found[Pupil()] < 0.9)


if __name__ == "__main__":
    sys.exit(main())
