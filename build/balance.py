"""Plays seeded bots through fights, blind rounds, Crunch Time and every way to earn coins.

Prints the tables in docs/rules.md and docs/crunch.md, and fails if a figure misses its aim.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import product
from statistics import mean

from tasksorter.content.catalogue import load_catalogue
from tasksorter.content.relay import level_spec
from tasksorter.diagnostics.bots import Bot, corner_for
from tasksorter.diagnostics.crunch_bot import CrunchBot
from tasksorter.diagnostics.relay_bot import RelayBot
from tasksorter.rules.cards import CRACK, Corner
from tasksorter.rules.crunch.game import Crunch, crunch_in
from tasksorter.rules.facts import Fact, RelayFinished, RunFinished, SiteFinished
from tasksorter.rules.gear import Loadout
from tasksorter.rules.modes import (
    BossMode,
    CrunchMode,
    DailyMode,
    LevelMode,
    Mode,
    RushMode,
    outcome_of,
    round_of,
    start_game,
)
from tasksorter.rules.modes.crunch import crunch_of
from tasksorter.rules.outcome import Grade, Outcome
from tasksorter.rules.profile import Profile
from tasksorter.rules.relay.game import Relay
from tasksorter.rules.relay.outcome import relay_outcome
from tasksorter.rules.relay.progress import RelayProgress, RelayRecord
from tasksorter.rules.settle import settle
from tasksorter.rules.sites.game import SiteOutcome
from tasksorter.rules.sites.progress import SiteProgress, SiteRecord

CATALOGUE = load_catalogue()
TODAY = date(2027, 3, 1)

READER = Bot(mean_ms=3000, spread_ms=700, right_percent=92)
QUICK = Bot(mean_ms=1500, spread_ms=400, right_percent=92)
MASHERS = (Bot(300, 50, 25), Bot(1000, 200, 25))
NO_GEAR = Loadout()
TOP_GEAR = Loadout("phoenixling", "diamond-and-gold-shield", "winged-blade")

# For each boss in turn: the reader's gear, and the bounds on the reader's wins in percent.
FIGHTS = (
    (NO_GEAR, 90, 100),
    (Loadout(shield="silver-shield", weapon="longsword"), 90, 100),
    (Loadout(shield="gold-shield", weapon="gold-sword"), 60, 100),
    (Loadout(shield="diamond-shield", weapon="bronze-blade"), 25, 50),
)
LUCK_PERCENT = 1  # blind play must succeed less often than this
WIDEST_PAY_RATIO = 2
BETWEEN_RUNS_MS = 10_000  # the results, and the count-in to the next run
RELAY_MOVE_IN_CARDS = 1.5  # placing a step takes as long as this many cards

PLANNER = CrunchBot()
TOOLS = crunch_of(CATALOGUE).tools
ALL_TOOLS = tuple(tool.id for tool in TOOLS)
PRESSURES = (1, 5)
# For each bot: the least and most wins in percent, at each of those pressures.
CRUNCH_BOTS = {
    "Planner": (PLANNER, (60, 85), (20, 45)),
    "The same, buying at random": (CrunchBot(buys_at_random=True), (30, 60), (0, 10)),
    "The same, never working ahead": (CrunchBot(works_ahead=False), (0, 20), (0, 0)),
    "Reads the card and ignores the notes": (CrunchBot(reads_notes=False), (0, 3), (0, 0)),
}
FIRST_CRUNCH_SEED = 10_000  # tune on lower ones, so that these stay a fair check
COMMONEST_TOOL_PERCENT = 50
RUN_MINUTES = (20, 30)


@dataclass
class Table:
    heads: tuple[str, ...]
    rows: list[tuple[str, ...]] = field(default_factory=list)
    missed: list[str] = field(default_factory=list)

    def add(self, *cells: str, met: bool = True) -> None:
        self.rows.append(cells)
        if not met:
            self.missed.append(cells[0])

    def __str__(self) -> str:
        head, *rows = (f"| {' | '.join(cells)} |" for cells in (self.heads, *self.rows))
        return "\n".join([head, "|---" * len(self.heads) + "|", *rows])


def played(mode: Mode, bot: Bot, seed: int) -> tuple[Outcome, int]:
    """The outcome, and the milliseconds that it took."""
    game = start_game(mode, CATALOGUE)
    bot.play(game, seed)
    return outcome_of(game), round_of(game).now_ms


def percent(results: list[bool]) -> float:
    return 100 * sum(results) / len(results)


def wins(bot: Bot, boss: int, gear: Loadout, runs: int) -> list[bool]:
    return [played(BossMode(boss, seed, gear), bot, seed)[0].passed for seed in range(runs)]


def fights(runs: int) -> Table:
    table = Table(("Boss", "Gear", "The reader wins", "Aim"))
    for number, (gear, least, most) in enumerate(FIGHTS, 1):
        worn = [CATALOGUE.items[item].name for item in (gear.shield, gear.weapon) if item]
        won = percent(wins(READER, number, gear, runs))
        aim = f"over {least}%" if most == 100 else f"{least}–{most}%"
        name = CATALOGUE.bosses[number - 1].name
        table.add(name, ", ".join(worn) or "none", f"{won:.0f}%", aim, met=least < won <= most)
    return table


def sorts_then_waits(mode: Mode, cards: int, corner: Corner | None = None) -> Outcome:
    """Sends `cards` cards to `corner`, or with None to their right trays, and then does nothing."""
    round_ = round_of(start_game(mode, CATALOGUE))
    while len(round_.judged) < cards and not round_.finished:
        at_ms = round_.now_ms + 1200
        round_.advance(at_ms)
        if hand := round_.hand:
            aimed = corner_for(hand, right=True) if corner is None else corner
            round_.apply(at_ms, CRACK if hand.cracks_left else aimed)
    round_.advance(round_.spec.clock_ms or 0)
    return outcome_of(round_)


def blind_play(runs: int) -> Table:
    seeds, corners = range(runs), list(Corner)
    quota = round_of(start_game(LevelMode(2, 0), CATALOGUE)).spec.quota

    def one_key(cards: int) -> list[bool]:
        modes = (LevelMode(2, seed, gear=TOP_GEAR) for seed in seeds)
        return [sorts_then_waits(mode, cards, corners[mode.seed % 4]).passed for mode in modes]

    def idling(gear: Loadout) -> list[bool]:
        outcomes = (sorts_then_waits(LevelMode(2, seed, gear=gear), quota) for seed in seeds)
        return [outcome.grade in (Grade.A, Grade.S) for outcome in outcomes]

    bosses = range(1, len(FIGHTS) + 1)
    trials = {
        "One key 5 times and a wait passes Level 2, in top gear": one_key(5),
        "One key 10 times and a wait, likewise": one_key(10),
        "Mashing wins a fight, in top gear": [
            won for bot, boss in product(MASHERS, bosses) for won in wins(bot, boss, TOP_GEAR, runs)
        ],
        "Level 2's quota all right and then a wait earns an A, with no gear": idling(NO_GEAR),
        "The same in top gear": idling(TOP_GEAR),
    }
    table = Table(("Blind or idle play", "How often", "Aim"))
    for name, results in trials.items():
        often = percent(results)
        table.add(name, f"{often:.1f}%", f"under {LUCK_PERCENT}%", met=often < LUCK_PERCENT)
    return table


def crunch_run(bot: CrunchBot, mode: CrunchMode) -> Crunch:
    game = crunch_in(round_of(start_game(mode, CATALOGUE)))
    bot.play(game)
    return game


def crunch_wins(
    bot: CrunchBot, pressure: int, runs: int, unlocked: tuple[str, ...] = ALL_TOOLS
) -> list[Crunch]:
    """The runs that it won, with no pet."""
    seeds = range(FIRST_CRUNCH_SEED, FIRST_CRUNCH_SEED + runs)
    games = (crunch_run(bot, CrunchMode(seed, pressure, unlocked=unlocked)) for seed in seeds)
    return [game for game in games if game.won]


def commonest_tool(won: list[Crunch]) -> tuple[str, float]:
    """The tool that was most often on the desk at the end, and in what percent of these runs."""
    counts = Counter(held.perk.name for game in won for held in game.desk.tools)
    name, count = max(counts.items(), key=lambda item: item[1], default=("none", 0))
    return name, 100 * count / max(1, len(won))


def crunch(runs: int) -> Table:
    table = Table(("Crunch Time", "Pressure 1", "Aim", "Pressure 5", "Aim"))

    def add(name: str, *figures: tuple[str, str, bool]) -> None:
        cells = (cell for figure, aim, _ in figures for cell in (figure, aim))
        table.add(name, *cells, met=all(met for *_, met in figures))

    def share(won: list[Crunch], least: int, most: int) -> tuple[str, str, bool]:
        figure = 100 * len(won) / runs
        if least:
            return f"{figure:.1f}%", f"{least}–{most}%", least <= figure <= most
        return f"{figure:.1f}%", f"under {most}%" if most else "0%", figure < most or not won

    def commonest(won: list[Crunch]) -> tuple[str, str, bool]:
        name, figure = commonest_tool(won)
        most = COMMONEST_TOOL_PERCENT
        return f"{name}, {figure:.0f}%", f"at most {most}%", figure <= most

    def length(won: list[Crunch]) -> tuple[str, str, bool]:
        minutes, (least, most) = mean([game.now_ms for game in won] or [0]) / 60_000, RUN_MINUTES
        return f"{minutes:.0f}", f"{least}–{most}", least <= minutes <= most

    by_bot = {}
    for name, (bot, *aims) in CRUNCH_BOTS.items():
        by_bot[name] = [crunch_wins(bot, pressure, runs) for pressure in PRESSURES]
        add(name, *(share(won, *aim) for won, aim in zip(by_bot[name], aims, strict=True)))
    counts = (len(crunch_wins(PLANNER, pressure, runs, unlocked=())) for pressure in PRESSURES)
    add("The planner, with no tool unlocked", *((f"{n / runs:.1%}", "none", True) for n in counts))
    add("The commonest tool in the planner's wins", *map(commonest, by_bot["Planner"]))
    add("Minutes that the planner's wins take", *map(length, by_bot["Planner"]))
    return table


def builds(runs: int) -> Table:
    """A win counts for a build only if most of the desk at the end is of that build."""
    table = Table(("The planner, set on one build", "Wins with it at pressure 5", "Aim"))
    for build in dict.fromkeys(tool.build for tool in TOOLS if tool.build):
        own = {tool.id for tool in TOOLS if tool.build == build}
        won = crunch_wins(replace(PLANNER, build=build), PRESSURES[-1], runs)
        desks = ([held.perk.id in own for held in game.desk.tools] for game in won)
        count = sum(2 * sum(desk) > len(desk) for desk in desks)
        table.add(build.capitalize(), f"{100 * count / runs:.0f}%", "over 0%", met=count > 0)
    return table


def activities(bot: Bot, gear: Loadout, seed: int) -> Iterator[tuple[str, str, Fact, int]]:
    """One run of everything that pays: its group, its name, its fact and its milliseconds."""
    modes: list[tuple[str, str, Mode]] = [
        (pack.title, level.title, LevelMode(number, seed, pack.id, gear))
        for pack in CATALOGUE.packs.values()
        for number, level in enumerate(pack.levels, 1)
    ]
    modes += [
        ("The daily", "", DailyMode(date.fromordinal(seed + 1))),
        ("Rush", "", RushMode(seed)),
    ]
    modes += [
        ("Rematches", boss.name, BossMode(number, seed, gear))
        for number, boss in enumerate(CATALOGUE.bosses, 1)
    ]
    for group, name, mode in modes:
        outcome, ms = played(mode, bot, seed)
        yield group, name, RunFinished(mode, outcome, day=TODAY), ms
    builder = RelayBot(round(bot.mean_ms * RELAY_MOVE_IN_CARDS), bot.spread_ms, slip_percent=15)
    for level in CATALOGUE.relay_levels:
        relay = Relay(level_spec(level.number, seed))
        builder.play(relay)
        fact = RelayFinished(level.number, relay_outcome(relay), TODAY)
        yield "Relay", level.title, fact, relay.now_ms
    for number, site in CATALOGUE.sites.items():
        best = SiteFinished(number, SiteOutcome(True, site.best_days, 3), TODAY)
        yield "Sites, paid once", site.title, best, (len(site.steps) + 1) * builder.mean_ms
    if CATALOGUE.crunch:
        planner = CrunchBot(bot.mean_ms, bot.spread_ms, bot.right_percent)
        run = CrunchMode(seed, gear=gear, unlocked=ALL_TOOLS)
        game = crunch_run(planner, run)
        yield "Crunch Time", "", RunFinished(run, outcome_of(game), day=TODAY), game.now_ms


def coins_when_repeated(fact: Fact, gear: Loadout) -> int:
    """What a run pays the second time in a day, without missions. A site pays only the first."""
    done = RelayRecord(0, 0, 0, 0, 1, TODAY)
    relay = RelayProgress({level.number: done for level in CATALOGUE.relay_levels})
    no_missions = replace(CATALOGUE, tuning=replace(CATALOGUE.tuning, active_missions=0))
    sites = SiteProgress({len(CATALOGUE.sites) + 1: SiteRecord(0, 1)})  # opens them all
    first = settle(Profile(gear=gear, relay=relay, sites=sites), fact, no_missions)
    if isinstance(fact, SiteFinished):
        return first.coins
    return settle(first.profile, fact, no_missions).coins


def rates(bot: Bot, gear: Loadout, runs: int) -> dict[str, list[float]]:
    """The coins a minute of each activity, by group."""
    by_group: dict[str, list[float]] = {}
    for same in zip(*(activities(bot, gear, seed) for seed in range(runs)), strict=True):
        coins = sum(coins_when_repeated(fact, gear) for _, _, fact, _ in same)
        minutes = sum(ms + BETWEEN_RUNS_MS for *_, ms in same) / 60_000
        by_group.setdefault(same[0][0], []).append(coins / minutes)
    return by_group


def pay(runs: int) -> Table:
    players = {
        "Reader": (READER, NO_GEAR),
        "Reader, top gear": (READER, TOP_GEAR),
        "Quick": (QUICK, NO_GEAR),
        "Quick, top gear": (QUICK, TOP_GEAR),
    }
    columns = [rates(bot, gear, runs) for bot, gear in players.values()]
    table = Table(("Coins a minute", *players))
    for group in columns[0]:
        spans = (dict.fromkeys(f"{end(c[group]):.0f}" for end in (min, max)) for c in columns)
        table.add(group, *map("–".join, spans))
    ratios = [max(map(max, c.values())) / min(map(min, c.values())) for c in columns]
    name = f"Highest over lowest, at most {WIDEST_PAY_RATIO}"
    table.add(name, *(f"{ratio:.2f}" for ratio in ratios), met=max(ratios) <= WIDEST_PAY_RATIO)
    return table


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    # Each table, and by how much its slower runs divide their number.
    measures = {fights: 1, blind_play: 1, pay: 20, crunch: 4, builds: 10}
    names = [measure.__name__ for measure in measures]
    parser.add_argument("--only", nargs="+", choices=names, default=names, help="these tables")
    meaning = "for each figure; 1/4 of it for crunch, 1/10 for builds and 1/20 for pay"
    parser.add_argument("--runs", type=int, default=1000, help=meaning)
    arguments = parser.parse_args(argv)
    if arguments.runs < 1:
        parser.error("--runs must be at least 1")
    tables = [
        measure(max(1, arguments.runs // fewer))
        for measure, fewer in measures.items()
        if measure.__name__ in arguments.only
    ]
    print(*tables, sep="\n\n")
    missed = [name for table in tables for name in table.missed]
    if missed:
        print(f"Out of bounds: {'; '.join(missed)}", file=sys.stderr)
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main())
