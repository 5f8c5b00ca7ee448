"""Rounds and fights to test on, and short ways to play them."""

from dataclasses import replace

from tasksorter.content.catalogue import load_catalogue
from tasksorter.diagnostics.bots import Bot, corner_for
from tasksorter.rules.boss_fight import BossFight
from tasksorter.rules.cards import CRACK, Box, Card
from tasksorter.rules.gear import Loadout
from tasksorter.rules.modes import LevelMode, round_of, start_game
from tasksorter.rules.round import Round
from tasksorter.rules.spec import RoundSpec

CATALOGUE = load_catalogue()
RELEASED = load_catalogue(1)
POOL = tuple(Card(f"{box}-{n}", f"Task {box} {n}", box) for box in Box for n in range(5))
EXPERT = Bot(mean_ms=1100, spread_ms=300, right_percent=100)


def begun(game):
    game.advance(0)
    return game


def plain_round(**spec):
    return begun(Round(RoundSpec(**{"pool": POOL, "seed": 1, **spec})))


def level(number, seed=1, tutorial=False, catalogue=CATALOGUE, **gear):
    mode = LevelMode(number, seed, gear=Loadout(**gear), tutorial=tutorial)
    return begun(start_game(mode, catalogue))


def always(special):
    """Chances that are certain even when halved, so every card from the third is special."""
    return ((special, 20_000),)


def holding(special, **spec):
    """A round whose third card, dealt at 1,000 ms on a streak of 2, has this special."""
    round_ = plain_round(chances=always(special), **spec)
    play(round_, "++", 500)
    return round_


def boss_fight(number, spec=None, **boss):
    """A fight without golden cards, against a boss with some of its figures changed."""
    spec = RoundSpec(**{"pool": POOL, "seed": 1, "clock_ms": 60_000, **(spec or {})})
    return begun(BossFight(spec, replace(CATALOGUE.bosses[number - 1], **boss), number))


def sort_at(game, at_ms, right=True):
    """Send the card then in hand to a right or a wrong tray. Returns the move's own events."""
    game.advance(at_ms)
    return game.apply(at_ms, corner_for(round_of(game).hand, right=right))


def play(game, marks, each_ms=1000):
    """Sort a card right for each `+` and wrong for each `-`, cracking ice on the way."""
    round_ = round_of(game)
    events = []
    for mark in marks:
        if round_.hand is None:
            events += game.advance(round_.judged[-1].at_ms + 350)
        while round_.hand.cracks_left:
            events += game.apply(max(round_.now_ms, round_.hand.timed_from_ms + 250), CRACK)
        at_ms = round_.hand.timed_from_ms + each_ms
        events += game.advance(at_ms) + sort_at(game, at_ms, mark == "+")
    return events


def of_type(kind, events):
    return [event for event in events if isinstance(event, kind)]


def times(kind, events):
    return [event.at_ms for event in of_type(kind, events)]
