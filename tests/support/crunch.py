"""Runs of Crunch Time to test on, and short ways to play them."""

from dataclasses import replace

from support.games import CATALOGUE
from tasksorter.rules.cards import CRACK, Box, Choice
from tasksorter.rules.crunch import moves
from tasksorter.rules.crunch.content import Kind, Perk, Stat
from tasksorter.rules.crunch.desk import Held
from tasksorter.rules.crunch.events import Phase
from tasksorter.rules.crunch.notes import TaskCard
from tasksorter.rules.gear import Loadout
from tasksorter.rules.modes import CrunchMode, start_game

CONTENT = CATALOGUE.crunch
STATS = CONTENT.stats
TOOLS = {tool.id: tool for tool in CONTENT.tools}
MEMOS = {memo.id: memo for memo in CONTENT.memos}
BLANK_MEMO = replace(CONTENT.memos[0], id="blank", pay=0, stats={}, rules=(), change=None)
QUICK_MS, SLOW_MS = 1000, STATS[Stat.QUICK_MS] + 500


def new_run(*tools, seed=1, pet=None, boss=None, **choices):
    """On its first morning, with these tools, and with this boss on every Friday."""
    content = replace(CONTENT, bosses=((boss,),)) if boss else CONTENT
    mode = CrunchMode(seed, gear=Loadout(pet=pet), **choices)
    game = start_game(mode, replace(CATALOGUE, crunch=content))
    game.desk.tools += [Held(TOOLS.get(tool) if isinstance(tool, str) else tool) for tool in tools]
    game.desk.add_up_stats()
    return game


def hardy(game):
    """Gives it so many hearts that it cannot end, with a few of them missing."""
    game.desk.lasting.append(Held(Perk("hardy", "", "", {Stat.HEARTS: 100})))
    game.desk.add_up_stats()
    game.desk.hearts = 100
    return game


def task(game, tray, **changes):
    """A card that today's notes send to this tray."""
    notes = game.desk.notes
    card = TaskCard(
        id=f"task-{tray}",
        text="A task",
        box=Box.NOW,
        kind=notes.crew[0].kind if tray is Box.GIVE else Kind.YOURS,
        hours=2,
        sender="Kai",
        goal=None if tray is Box.DROP else notes.goals[0].name,
        due=notes.today + (tray is Box.LATER),
    )
    return replace(card, **changes)


def deal(game, *cards):
    """Starts the day's sorting with these cards in place of its own. A tray stands for its task."""
    cards = [task(game, card) if isinstance(card, Box) else card for card in cards]
    game.pile.cards[len(game.judged) :] = cards
    game.desk.calendar = [card for card in cards if card.returned]
    do(game, moves.PROCEED)
    return game


def do(game, *names):
    return [event for name in names for event in game.apply(game.now_ms, Choice(name))]


def wait_for_card(game):
    events = []
    while game.phase is Phase.SORTING and game.hand is None:
        events += game.advance(game.next_deadline_ms)
    return events


def sort(game, tray=None, ms=SLOW_MS):
    """Sends the next card to this tray, or else to its right one."""
    events = wait_for_card(game)
    while game.hand.cracks_left:
        game.apply(game.now_ms + 300, CRACK)
    corners = {box: corner for corner, box in game.hand.trays.items()}
    return events + game.apply(game.now_ms + ms, corners[tray or game.hand.right_tray])


def sort_the_rest(game):
    events = []
    while game.phase is Phase.SORTING:
        events += sort(game)
    return events


def skip_to(game, day, phase=Phase.MORNING):
    """Plays faultlessly, with no memos, an empty calendar and every target met."""
    while (game.day, game.phase) != (day, phase):
        assert not game.finished
        sort_the_rest(game)
        if (game.day, game.phase) == (day, phase):
            break
        if game.phase is Phase.AFTERNOON:
            game.desk.calendar, game.desk.day.used, game.desk.day.target = [], 0, 0
        if game.phase is Phase.EVENING:
            choose(game, BLANK_MEMO)
        do(game, moves.GO_ON if game.phase is Phase.ENDING else moves.PROCEED)
    return game


def choose(game, memo):
    """Makes it tomorrow's, whether or not it is on offer this evening."""
    game.memo = replace(game.memos[0], memo=memo, pay=0)
