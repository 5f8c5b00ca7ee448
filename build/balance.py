"""Prints how often seeded bots beat each boss, and fails if a figure is out of bounds."""

import argparse
import sys

from tasksorter.content.catalogue import load_catalogue
from tasksorter.diagnostics.bots import Bot
from tasksorter.rules.gear import Loadout
from tasksorter.rules.modes import BossMode, outcome_of, start_game

READER = Bot(mean_ms=2200, spread_ms=500, right_percent=90)
MASHER = Bot(mean_ms=300, spread_ms=50, right_percent=25)
MASHER_MOST_PERCENT = 20

# For each boss in turn: what the bots wear, and the bounds on the reader's wins in percent.
TRIALS = (
    (Loadout(), 90, 100),
    (Loadout(shield="silver-shield", weapon="longsword"), 90, 100),
    (Loadout(shield="gold-shield", weapon="gold-sword"), 60, 100),
    (Loadout(shield="diamond-shield", weapon="bronze-blade"), 10, 50),
)


def win_percent(bot: Bot, boss: int, fights: int) -> float:
    gear = TRIALS[boss - 1][0]
    wins = 0
    for seed in range(fights):
        game = start_game(BossMode(boss, seed, gear), load_catalogue())
        bot.play(game, seed)
        wins += outcome_of(game).passed
    return 100 * wins / fights


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fights", type=int, default=1000, help="for each bot and boss")
    fights = parser.parse_args(argv).fights
    if fights < 1:
        parser.error("--fights must be at least 1")
    catalogue = load_catalogue()
    print("| Boss | Gear | Reader wins | Aim | Masher wins |\n|---|---|---|---|---|")
    missed = []
    for number, (gear, least, most) in enumerate(TRIALS, 1):
        name = catalogue.bosses[number - 1].name
        worn = [catalogue.items[item].name for item in (gear.shield, gear.weapon) if item]
        reader, masher = (win_percent(bot, number, fights) for bot in (READER, MASHER))
        aim = f"over {least}%" if most == 100 else f"{least}–{most}%"
        print(f"| {name} | {', '.join(worn) or 'none'} | {reader:.1f}% | {aim} | {masher:.1f}% |")
        if not least < reader <= most or masher > MASHER_MOST_PERCENT:
            missed.append(name)
    if missed:
        print(f"Out of bounds: {', '.join(missed)}", file=sys.stderr)
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main())
