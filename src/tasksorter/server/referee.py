"""Works a score out from a replay's moves, with this server's own cards, terms and jobs."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta
from functools import cached_property
from http import HTTPStatus

from tasksorter.content.relay import level_spec, relay_levels
from tasksorter.errors import GameError
from tasksorter.protocol.documents import Json
from tasksorter.protocol.editions import relay_edition, sorting_edition
from tasksorter.protocol.relay_replay import is_relay_replay, relay_from_json
from tasksorter.protocol.replay import replay_from_json
from tasksorter.rules.access import board_of, relay_board
from tasksorter.rules.cards import Card
from tasksorter.rules.catalogue import Catalogue
from tasksorter.rules.gear import Loadout
from tasksorter.rules.modes import (
    DailyMode,
    LevelMode,
    Mode,
    RushMode,
    material_for,
    outcome_of,
    round_of,
)
from tasksorter.rules.packs import MAIN_PACK, pool_hash
from tasksorter.rules.recording import cards_dealt, play_back
from tasksorter.rules.relay.jobs import Job
from tasksorter.rules.relay.outcome import relay_outcome
from tasksorter.rules.relay.recording import play_back_relay
from tasksorter.rules.tuning import FULL_PACE, RULES_VERSION
from tasksorter.server.policy import Policy
from tasksorter.server.refusals import RefusedError, other_content
from tasksorter.server.rhythm import Rhythm, relay_rhythm, sorting_rhythm

_FIRST = (MAIN_PACK, 1)
_DAILY = "daily/"
# What is stored of a replay: enough to judge it again.
_KEPT = ("format", "mode", "rules", "pack", "level", "tutorial", "date", "seed", "gear", "moves")


@dataclass(frozen=True)
class Ruling:
    board: str
    edition: str
    score: int
    gear: Loadout | None
    replay: Json
    rhythm: Rhythm


class Referee:
    """What a replay says it was dealt is only ever compared with the truth, and never played."""

    def __init__(self, catalogue: Catalogue, policy: Policy) -> None:
        self._catalogue = catalogue
        self._policy = policy

    @cached_property
    def relay_editions(self) -> dict[str, str]:
        levels = (level.number for level in relay_levels())
        return {relay_board(number): relay_edition(level_spec(number, 0)) for number in levels}

    def edition_of(self, board: str) -> str:
        if board.startswith(_DAILY):
            with suppress(ValueError):
                mode = DailyMode(date.fromisoformat(board.removeprefix(_DAILY)))
                if board_of(mode, self._catalogue) == board:
                    return sorting_edition(mode, self._catalogue)
        if edition := self._sorting_editions.get(board) or self.relay_editions.get(board):
            return edition
        raise RefusedError(HTTPStatus.NOT_FOUND, "not-found", "This server has no such board.")

    def judge(self, replay: Json) -> Ruling:
        moves, most = replay.get("moves"), self._policy.most_replay_moves
        if isinstance(moves, list) and len(moves) > most:
            raise unlisted(f"it has more than the limit of {most:,} moves")
        if replay.get("rules", RULES_VERSION) != RULES_VERSION:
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
        kept = {name: replay[name] for name in _KEPT if name in replay}
        return Ruling(board, self.edition_of(board), score, gear, kept, rhythm)

    @cached_property
    def _sorting_editions(self) -> dict[str, str]:
        catalogue = self._catalogue
        modes: list[Mode] = [RushMode(0)]
        for pack in catalogue.packs.values():
            modes += [LevelMode(number + 1, 0, pack.id) for number in range(len(pack.levels))]
        boards = ((board_of(mode, catalogue), mode) for mode in modes)
        return {board: sorting_edition(mode, catalogue) for board, mode in boards if board}

    def _sorting(self, replay: Json) -> tuple[str, int, Loadout | None, Rhythm]:
        claimed = replay_from_json({**replay, "pool": None}, self._catalogue)
        mode = claimed.mode
        board = board_of(mode, self._catalogue)
        if board is None:
            raise unlisted("that way of playing has no board")
        self.edition_of(board)
        self._check_mode(mode)
        own = material_for(mode, self._catalogue)
        same_pool = replay.get("pool") in (None, pool_hash(own.pool))
        if not same_pool or replace(claimed.material, script=()) != own:
            raise other_content("That run was played with other cards or terms than this server's.")
        game = play_back(replace(claimed, material=own), self._catalogue)
        script = claimed.material.script
        if script and _judged(script) != _judged(cards_dealt(round_of(game))):
            raise _edited("cards")
        outcome = outcome_of(game)
        _check_run(claimed.pace, outcome.passed)
        gear = mode.gear if isinstance(mode, LevelMode) else None
        return board, outcome.score, gear, sorting_rhythm(round_of(game))

    def _check_mode(self, mode: Mode) -> None:
        if isinstance(mode, DailyMode):
            today = datetime.fromtimestamp(self._policy.wall(), UTC).date()
            days = self._policy.daily_open_days
            # Somewhere it is tomorrow already.
            if not today - timedelta(days) <= mode.day <= today + timedelta(1):
                raise unlisted(f"its day is still to come, or more than {days} days ago")
        if isinstance(mode, LevelMode) and mode.tutorial and (mode.pack, mode.level) != _FIRST:
            raise unlisted("only the first level has a tutorial")

    def _relay(self, replay: Json) -> tuple[str, int, None, Rhythm]:
        claimed = relay_from_json({**replay, "pool": None})
        if claimed.spec.level is None:
            raise unlisted("a job of your own has no board")
        own = level_spec(claimed.spec.level, claimed.spec.seed)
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
    message = f"That run cannot be listed: {why}."
    return RefusedError(HTTPStatus.UNPROCESSABLE_ENTITY, "not-listed", message)
