"""Crunch Time runs that are kept as the game keeps them."""

from support.progress import level_run
from tasksorter.diagnostics.crunch_bot import CrunchBot
from tasksorter.rules.crunch import moves

WINNER = CrunchBot(mean_ms=2000, right_percent=100)


def open_crunch(core):
    for level in (1, 2):
        core.commit(level_run(level))


def play_until(run, is_there, bot=WINNER):
    steps = bot.steps(run.game)
    while not is_there(run.game):
        run.moves.append(next(steps))
    run.keep()
    return run


def make(run, *made):
    for move in made:
        run.moves.append((run.game.now_ms + 1000, move))
        run.game.apply(*run.moves[-1])
    return run


def won(core, mode):
    """A run that is won and finished, and has not been handed in."""
    return make(play_until(core.kept_runs.begin(mode), lambda game: game.won), moves.PROCEED)
