"""Works a score out from a replay's moves, with this server's own cards, terms and jobs."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cached_property

from tasksorter.content.lookup import find_level
from tasksorter.content.relay import level_spec
from tasksorter.errors import GameError
from tasksorter.protocol.documents import Json
from tasksorter.protocol.editions import relay_edition, sorting_edition
from tasksorter.protocol.relay_replay import is_relay_replay, relay_from_json
from tasksorter.protocol.replay import replay_from_json
from tasksorter.rules.access import board_of, relay_board
from tasksorter.rules.cards import Card
from tasksorter.rules.catalogue import Catalogue
from tasksorter.rules.gear import Loadout
from tasksorter.rules.modes import MODES, outcome_of, round_of
from tasksorter.rules.packs import pool_hash
from tasksorter.rules.recording import cards_dealt, play_back
from tasksorter.rules.relay.jobs import Job
from tasksorter.rules.relay.outcome import relay_outcome
from tasksorter.rules.relay.recording import play_back_relay
from tasksorter.rules.tuning import FULL_PACE
from tasksorter.server.policy import Policy
from tasksorter.server.refusals import RefusedError, other_content
from tasksorter.server.rhythm import Rhythm, relay_rhythm, sorting_rhythm

# What is stored of a replay: enough to judge it again, with its mode's own fields.
_KEPT = ("format", "mode", "rules", "level", "seed", "gear", "moves")


@dataclass(frozen=True)
class Ruling:
    """A run that may be listed, with its true score.

    An edition names the rules and content of a board. Each edition has its own scores.
    """

    board: str
    edition: str
    score: int
    gear: Loadout | None
    replay: Json
    rhythm: Rhythm


class Referee:
    """Judges the runs of one rules version, and refuses those of any other.

    It deals its own cards from the seed. The cards that a replay lists are only compared with them.
    """

    def __init__(self, catalogue: Catalogue, policy: Policy) -> None:
        self._catalogue = catalogue
        self._policy = policy

    @cached_property
    def relay_editions(self) -> dict[str, str]:
        return {
            relay_board(level.number): relay_edition(level_spec(level.number, 0, self._catalogue))
            for level in self._catalogue.relay_levels
        }

    def edition_of(self, board: str) -> str:
        kind, _, detail = board.partition("/")
        with suppress(KeyError, ValueError, GameError):  # no such mode, detail or level
            mode = MODES[kind].on_board(detail)
            if level := mode.pack_level:
                find_level(self._catalogue, level.pack, level.level)
            if board_of(mode, self._catalogue) == board:
                return sorting_edition(mode, self._catalogue)
        if edition := self.relay_editions.get(board):
            return edition
        raise RefusedError("not-found", "This server has no such board.")

    def judges(self, replay: Json) -> bool:
        return bool(replay.get("rules", 1) == self._catalogue.version)

    def judge(self, replay: Json) -> Ruling:
        moves, most = replay.get("moves"), self._policy.most_replay_moves
        if isinstance(moves, list) and len(moves) > most:
            raise unlisted(f"it has more than the limit of {most:,} moves")
        if not self.judges(replay):
            raise other_content("That run was played by other rules than this server's.")
        play = self._relay if is_relay_replay(replay) else self._sorting
        try:
            board, score, gear, rhythm = play(replay)
        except RefusedError:
            raise
        except GameError as error:
            raise unlisted(f"its replay is unsound ({error})") from None
        if rhythm.is_too_quick(self._policy):
            raise unlisted("its moves come faster than anyone can read")
        own = MODES[replay["mode"]].replay_fields() if replay["mode"] in MODES else ()
        kept = {name: replay[name] for name in (*_KEPT, *own) if name in replay}
        return Ruling(board, self.edition_of(board), score, gear, kept, rhythm)

    def _sorting(self, replay: Json) -> tuple[str, int, Loadout | None, Rhythm]:
        claimed = replay_from_json({**replay, "pool": None}, self._catalogue)
        mode = claimed.mode
        board = board_of(mode, self._catalogue)
        if board is None:
            raise unlisted("that way of playing has no board")
        self.edition_of(board)
        today = datetime.fromtimestamp(self._policy.wall(), UTC).date()
        if why := mode.why_unlisted(today, self._policy.daily_open_days):
            raise unlisted(why)
        own = mode.material(self._catalogue)
        same_pool = replay.get("pool") in (None, pool_hash(own.pool))
        if not same_pool or replace(claimed.material, script=()) != own:
            raise other_content("That run was played with other cards or terms than this server's.")
        game = play_back(replace(claimed, material=own), self._catalogue)
        script = claimed.material.script
        if script and _judged(script) != _judged(cards_dealt(round_of(game))):
            raise _edited("cards")
        outcome = outcome_of(game)
        if claimed.spoken:
            raise unlisted("its clock waited for the cards to be read aloud")
        _check_run(claimed.pace, outcome.passed)
        gear = mode.gear if mode.takes_gear else None
        return board, outcome.score, gear, sorting_rhythm(round_of(game))

    def _relay(self, replay: Json) -> tuple[str, int, None, Rhythm]:
        claimed = relay_from_json({**replay, "pool": None})
        if claimed.spec.level is None:
            raise unlisted("a job of your own has no board")
        own = level_spec(claimed.spec.level, claimed.spec.seed, self._catalogue)
        if replay.get("pool") not in (None, own.pool_hash):
            raise other_content("That run was played with other jobs than this server's.")
        if [*map(_shape, claimed.spec.jobs)] != [*map(_shape, own.jobs)]:
            raise _edited("jobs")
        recording = replace(claimed, spec=own)
        outcome = relay_outcome(play_back_relay(recording))
        _check_run(claimed.pace, outcome.finished)
        return relay_board(claimed.spec.level), outcome.score, None, relay_rhythm(recording)


def _judged(cards: tuple[Card, ...]) -> list[object]:
    return [(card.id, card.box) for card in cards]


def _shape(job: Job) -> object:
    return job.id, set(job.step_ids), {(link.before, link.after) for link in job.final_links}


def _check_run(pace: int, passed: bool) -> None:
    if pace != FULL_PACE:
        raise unlisted("it was played at a slower pace")
    if not passed:
        raise unlisted("its moves do not pass")


def _edited(what: str) -> RefusedError:
    return unlisted(f"its {what} are not those that its seed and moves deal")


def unlisted(why: str) -> RefusedError:
    return RefusedError("not-listed", f"That run cannot be listed: {why}.")
