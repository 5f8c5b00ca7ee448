"""Replays of bots' runs, as the game would submit them."""

from dataclasses import replace

from support.games import CATALOGUE, EXPERT
from tasksorter.content.relay import level_spec
from tasksorter.diagnostics.bots import Bot
from tasksorter.diagnostics.relay_bot import RelayBot
from tasksorter.protocol.relay_replay import relay_to_json
from tasksorter.protocol.replay import replay_to_json
from tasksorter.rules.modes import material_for, outcome_of, round_of, start_game
from tasksorter.rules.recording import Recording, cards_dealt
from tasksorter.rules.relay.game import Relay
from tasksorter.rules.relay.outcome import relay_outcome
from tasksorter.rules.relay.recording import RelayRecording


def sorting_replay(mode, bot=EXPERT, material=None, catalogue=CATALOGUE):
    """The replay, and its score."""
    material = material or material_for(mode, catalogue)
    game = start_game(mode, catalogue, material)
    moves = bot.play(game, seed=1)
    dealt = replace(material, script=cards_dealt(round_of(game)))
    recording = Recording(mode, dealt, moves, catalogue=catalogue)
    return replay_to_json(recording), outcome_of(game).score


def tied_replays(mode):
    """Two runs with the same answers and score, and their own timing. Both sort 12 cards."""
    replays = [sorting_replay(mode, Bot(ms, 0, 100))[0] for ms in (3100, 3300)]
    return [{**replay, "moves": replay["moves"][:12], "cards": []} for replay in replays]


def relay_replay(level=1, mean_ms=2000, spec=None):
    relay = Relay(spec or level_spec(level, seed=1))
    moves = RelayBot(mean_ms).play(relay)
    return relay_to_json(RelayRecording(relay.spec, moves)), relay_outcome(relay).score
