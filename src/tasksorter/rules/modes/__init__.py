"""The ways to play a sorting round. To add one, subclass `Mode` and list it in `MODES`."""

from tasksorter.rules.boss_fight import BossFight
from tasksorter.rules.cards import Card
from tasksorter.rules.catalogue import Catalogue
from tasksorter.rules.crunch.game import Crunch
from tasksorter.rules.crunch.outcome import crunch_outcome
from tasksorter.rules.modes.base import Game as Game
from tasksorter.rules.modes.base import Material as Material
from tasksorter.rules.modes.base import Mode as Mode
from tasksorter.rules.modes.boss import BossMode as BossMode
from tasksorter.rules.modes.crunch import CrunchMode as CrunchMode
from tasksorter.rules.modes.daily import DailyMode as DailyMode
from tasksorter.rules.modes.level import LevelMode as LevelMode
from tasksorter.rules.modes.rush import RushMode as RushMode
from tasksorter.rules.outcome import Outcome, round_outcome
from tasksorter.rules.round import Round
from tasksorter.rules.spec import RoundSpec
from tasksorter.rules.tuning import VERSION_1, Tuning

MODES = {kind.id: kind for kind in (LevelMode, DailyMode, BossMode, RushMode, CrunchMode)}


def material_for(mode: Mode, catalogue: Catalogue) -> Material:
    return mode.material(catalogue)


def start_game(mode: Mode, catalogue: Catalogue, material: Material | None = None) -> Game:
    return mode.start(material or mode.material(catalogue), catalogue)


def start_practice(cards: tuple[Card, ...], tuning: Tuning = VERSION_1) -> Round:
    """Released, and replaced in the game by `drills.Practice`. It deals the cards once each."""
    return Round(RoundSpec(pool=cards, seed=0, card_limit=len(cards), script=cards, tuning=tuning))


def round_of(game: Game) -> Round:
    return game.round if isinstance(game, BossFight) else game


def outcome_of(game: Game) -> Outcome:
    if isinstance(game, Crunch):
        return crunch_outcome(game)
    return game.outcome() if isinstance(game, BossFight) else round_outcome(game)
