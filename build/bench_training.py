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
    print("Right on: weak traps, others, plain | both found | right | weak cards | their siblings")
    found = {}
    for pupil in PUPILS:
        trials = [pupil.train(cards, seed) for seed in range(learners)]
        dealt = [attempt for trial in trials for attempt in trial.attempts]
        found[pupil] = sum(trial.found for trial in trials) / learners
        right = sum(attempt.chosen is attempt.right for attempt in dealt) / len(dealt)
        weak = sum(trial.weak_cards for trial in trials) / len(dealt)
        siblings = sum(trial.siblings for trial in trials) / len(dealt)
        print(
            f"{pupil.weak}%, {pupil.other_traps}%, {pupil.plain}%"
            f" | {found[pupil]:.1%} | {right:.1%} | {weak:.1%} | {siblings:.1%}"
        )
    return int(found[Pupil()] < 0.9)


if __name__ == "__main__":
    sys.exit(main())
