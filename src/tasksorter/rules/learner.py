"""What a player's history says about how they sort."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import permutations
from typing import Final

from tasksorter.rules.cards import TRAP_TRAYS, Box, Trap
from tasksorter.rules.history import Attempt

PRACTICE: Final = "practice"
RETURN_DAYS: Final = (1, 3, 7)
RECENT: Final = 16

# Elo's curve: right answers in a thousand, at ratings from 600 to 1600 in steps of 50.
_CURVE: Final = (
    *(91, 118, 151, 192, 240, 297, 360, 429, 500, 571, 640),
    *(703, 760, 808, 849, 882, 909, 930, 947, 960, 969),
)
_LOWEST, _HIGHEST, _STEP = 600, 1600, 50
FIRST_RATING: Final = 1200
# The most that one answer moves a rating. It shrinks with each answer, so a rating settles.
_FIRST_STAKE, _LAST_STAKE = 240, 48


def chance(rating: int) -> int:
    """How many cards in a thousand a player with this rating should get right."""
    step, past = divmod(min(max(rating, _LOWEST), _HIGHEST - 1) - _LOWEST, _STEP)
    return _CURVE[step] + (_CURVE[step + 1] - _CURVE[step]) * past // _STEP


@dataclass(frozen=True)
class TrapRecord:
    attempts: int = 0
    rights: int = 0
    rating: int = FIRST_RATING
    recent: tuple[bool, ...] = ()  # whether each of the last rated answers was right, oldest first

    @property
    def trend(self) -> int:
        """1 if the newer half of the recent answers is clearly better, -1 if worse, else 0."""
        half = len(self.recent) // 2
        gain = sum(self.recent[len(self.recent) - half :]) - sum(self.recent[:half])
        return (gain >= 2) - (gain <= -2)


@dataclass(frozen=True)
class Return:
    """A missed card's family, waiting to come back."""

    card: str  # the id of the one that was missed, or that last came back
    day: date
    passed: int = 0  # how many returns have been got right


@dataclass(frozen=True)
class Learner:
    """A summary of one player's history. It is immutable, and `learn` makes each new one."""

    attempts: int = 0
    # Right tray, then chosen tray. A card that reached no tray is not here.
    matrix: dict[Box, dict[Box, int]] = field(
        default_factory=lambda: {right: dict.fromkeys(Box, 0) for right in Box}
    )
    traps: dict[Trap, TrapRecord] = field(default_factory=lambda: dict.fromkeys(Trap, TrapRecord()))
    returns: dict[str, Return] = field(default_factory=dict)  # by `family_key`

    def due(self, today: date) -> dict[str, Return]:
        return {key: back for key, back in self.returns.items() if back.day <= today}

    @property
    def commonest_mistake(self) -> tuple[Box, Box] | None:
        """The right tray, and the one that was chosen."""
        right, chosen = max(permutations(Box, 2), key=lambda pair: self.matrix[pair[0]][pair[1]])
        return (right, chosen) if self.matrix[right][chosen] else None

    def weakest_trap(self, tray: Box) -> Trap:
        traps = (trap for trap in Trap if TRAP_TRAYS[trap] is tray)
        return min(traps, key=lambda trap: self.traps[trap].rating)


def family_key(pack: str, card: str, family: str | None) -> str:
    """Names a family among all packs. A card with no family is one by itself."""
    return f"{pack}/family:{family}" if family else f"{pack}/card:{card}"


def learn(learner: Learner, attempts: Iterable[Attempt]) -> Learner:
    """The learner after these attempts, which come oldest first.

    Every attempt is counted. Practice, whose answers have just been shown, and cards that reached
    no tray say nothing of judgement, so they move no rating and no return.
    """
    count = learner.attempts
    matrix = {right: dict(row) for right, row in learner.matrix.items()}
    traps, returns = dict(learner.traps), dict(learner.returns)
    for attempt in attempts:
        count += 1
        right = attempt.chosen is attempt.right
        rated = attempt.chosen is not None and attempt.mode != PRACTICE
        if attempt.chosen is not None:
            matrix[attempt.right][attempt.chosen] += 1
        if attempt.trap is not None:
            traps[attempt.trap] = _record(traps[attempt.trap], right=right, rated=rated)
        if rated:
            _schedule(returns, attempt, right=right)
    return Learner(count, matrix, traps, returns)


def _record(record: TrapRecord, *, right: bool, rated: bool) -> TrapRecord:
    rating, recent = record.rating, record.recent
    if rated:
        stake = max(_LAST_STAKE, _FIRST_STAKE * 3 // (3 + len(recent)))
        rating += stake * (1000 * right - chance(rating)) // 1000
        rating = min(max(rating, _LOWEST), _HIGHEST)
        recent = (*recent, right)[-RECENT:]
    return TrapRecord(record.attempts + 1, record.rights + right, rating, recent)


def _schedule(returns: dict[str, Return], attempt: Attempt, *, right: bool) -> None:
    key = family_key(attempt.pack, attempt.card, attempt.family)
    back = returns.get(key)
    if not right:
        returns[key] = Return(attempt.card, _after(attempt.day, 0))
    elif back is None or attempt.day < back.day:
        return
    elif (passed := back.passed + 1) < len(RETURN_DAYS):
        returns[key] = Return(attempt.card, _after(attempt.day, passed), passed)
    else:
        del returns[key]


def _after(day: date, passed: int) -> date:
    return day + min(timedelta(RETURN_DAYS[passed]), date.max - day)
