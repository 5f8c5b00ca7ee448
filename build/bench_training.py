"""Prints how well Training finds simulated learners' weaknesses. Fails under nine in ten."""

import argparse
import sys

from tasksorter.content.catalogue import load_catalogue
from tasksorter.diagnostics.training_bot import TrainingBot
from tasksorter.rules.trainer import PackCard

BOTS = (
    TrainingBot(),
    TrainingBot(weak=25),
    TrainingBot(weak=50),
    TrainingBot(weak=40, other_traps=80, plain=90),
)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=500, help="how many of each kind")
    learners = parser.parse_args().learners
    pack = load_catalogue().main_pack
    cards = [PackCard(pack.id, card) for card in pack.cards]
    print("Right on: weak traps, others, plain | both found | right | weak cards | their siblings")
    found = {}
    for bot in BOTS:
        trials = [bot.train(cards, seed) for seed in range(learners)]
        dealt = [attempt for trial in trials for attempt in trial.attempts]
        found[bot] = sum(trial.found for trial in trials) / learners
        right = sum(attempt.chosen is attempt.right for attempt in dealt) / len(dealt)
        weak = sum(trial.weak_cards for trial in trials) / len(dealt)
        siblings = sum(trial.siblings for trial in trials) / len(dealt)
        print(
            f"{bot.weak}%, {bot.other_traps}%, {bot.plain}%"
            f" | {found[bot]:.1%} | {right:.1%} | {weak:.1%} | {siblings:.1%}"
        )
    return int(found[TrainingBot()] < 0.9)


if __name__ == "__main__":
    sys.exit(main())
