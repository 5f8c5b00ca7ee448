"""Whatever is held and whatever is pressed, a run ends, and replays to the same result."""

import json
from itertools import islice
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from support.crunch import CONTENT, TOOLS, choose, do, hardy, new_run
from support.games import CATALOGUE
from tasksorter.diagnostics.crunch_bot import CrunchBot
from tasksorter.protocol.replay import replay_from_json, replay_to_json
from tasksorter.protocol.report import game_report
from tasksorter.rules.cards import MOVES
from tasksorter.rules.crunch.content import Stat
from tasksorter.rules.crunch.events import Phase
from tasksorter.rules.crunch.moves import CRUNCH_MOVES
from tasksorter.rules.gear import Loadout
from tasksorter.rules.modes import CrunchMode, outcome_of, start_game
from tasksorter.rules.recording import Recording, play_back

MOST_MOVES = 1500  # a run takes about 300
JUNK = [move for name, move in CRUNCH_MOVES.items() if name != "resign" and not name[-2:].isdigit()]

seeds = st.integers(0, 2**32)
pets = st.sampled_from([None, *(pet.id for pet in CONTENT.pets)])
bots = st.builds(
    CrunchBot,
    mean_ms=st.sampled_from([1500, 3500, 7500]),
    right_percent=st.sampled_from([95, 80, 25]),
    works_ahead=st.booleans(),
    buys_at_random=st.booleans(),
    takes_hard_memos=st.sampled_from([None, True]),
)
modes = st.builds(
    CrunchMode,
    seed=seeds,
    pressure=st.integers(1, 5),
    gear=st.builds(Loadout, pet=pets),
    unlocked=st.sampled_from([(), tuple(TOOLS)]),
    guided=st.booleans(),
)


def state(game):
    desk = game.desk
    held = (desk.in_play, desk.money, desk.calendar, desk.notes, desk.day)
    return game_report(game), outcome_of(game), game.days, game.shop.offers, game.memos, held


@settings(max_examples=20)
@given(mode=modes, bot=bots, junk_share=st.sampled_from([0, 0.1, 0.5, 1]))
def test_any_run_replays_to_the_same_result_from_its_file(mode, bot, junk_share):
    game, luck, log = start_game(mode, CATALOGUE), Random(mode.seed), []
    while len(log) < MOST_MOVES // 3 and not game.finished:
        if luck.random() < junk_share or (game.phase is Phase.SORTING and not game.hand):
            wait_ms, move = luck.choice([0, 100, 400, 2000, 9000]), luck.choice(JUNK)
        else:
            wait_ms, move = bot.next_move(game, len(log))
        at_ms = game.now_ms + wait_ms
        game.advance(at_ms - luck.randint(0, wait_ms))  # a frame, which a replay does not have
        game.apply(at_ms, move)
        log.append((at_ms, move))
    recording = Recording(mode, mode.material(CATALOGUE), tuple(log))
    read = replay_from_json(json.loads(json.dumps(replay_to_json(recording))), CATALOGUE)
    assert read == recording
    assert state(play_back(read, CATALOGUE)) == state(game)


def play_out(game, bot, luck):
    """Plays twelve days, with any memo on any of them, and checks the desk after each move."""
    desk = game.desk
    for _ in islice(bot.steps(game), MOST_MOVES):
        assert 0 <= desk.hearts <= desk.stats[Stat.HEARTS]
        assert min(desk.money, desk.day.points) >= 0
        assert all(helper.tasks <= helper.room for helper in desk.notes.crew)
        if game.phase is Phase.AFTERNOON:
            assert all(not desk.notes.is_due(card) or card.crisis for card in desk.calendar)
        if game.phase is Phase.ENDING:
            do(game, "go-on")
        if game.phase is Phase.EVENING:
            choose(game, luck.choice([m for m in CONTENT.memos if not m.change] + on_offer(game)))
            do(game, "proceed")
        if game.day == 12:
            break
    assert game.day == 12 or game.finished
    assert game.score == sum(day.points for day in game.days)


def on_offer(game):
    return [offer.memo for offer in game.memos] * 8


@settings(max_examples=20)
@given(
    tools=st.lists(st.sampled_from(list(TOOLS)), min_size=5, max_size=6, unique=True),
    seed=seeds,
    pet=pets,
    bot=bots,
    pressure=st.integers(1, 5),
)
def test_no_mix_of_tools_crashes_or_loops(tools, seed, pet, bot, pressure):
    play_out(hardy(new_run(*tools, seed=seed, pet=pet, pressure=pressure)), bot, Random(seed))


def test_nor_do_all_the_tools_at_once():
    play_out(hardy(new_run(*TOOLS)), CrunchBot(mean_ms=2500), Random(1))


def test_pressing_one_key_loses_in_the_first_week_and_earns_nothing():
    for corner in (name for name in MOVES if name.startswith(("top", "bottom"))):
        game = new_run()
        while not game.finished:
            do(game, "rest", "proceed")
            game.apply(game.now_ms + 500, MOVES[corner])
        assert (game.day < 5, outcome_of(game).coins) == (True, 0)
