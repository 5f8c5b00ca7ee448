"""A Relay run's result, worked out from its activated jobs."""

from dataclasses import dataclass, field, replace

from tasksorter.rules.relay import scoring
from tasksorter.rules.relay.events import Activated
from tasksorter.rules.relay.game import Relay
from tasksorter.rules.relay.scoring import Breakdown, RelayGrade
from tasksorter.rules.tuning import RELAY_1, RelayTuning


@dataclass(frozen=True)
class RelayOutcome:
    """`finished` from the moment that the last job is activated. Until then nothing is scored."""

    ms: int
    penalties: int
    best_chain: int
    jobs: tuple[Activated, ...] = ()
    finished: bool = False
    breakdown: Breakdown = field(default_factory=Breakdown)
    grade: RelayGrade | None = None
    stars: int = 0
    coins: int = 0
    tuning: RelayTuning = field(default=RELAY_1, repr=False)

    @property
    def seconds(self) -> int:
        return self.ms // 1000

    @property
    def score(self) -> int:
        return self.breakdown.total

    @property
    def accuracy_percent(self) -> int:
        return scoring.accuracy_percent(self.penalties, self.tuning)

    @property
    def multiplier_percent(self) -> int:
        return scoring.chain_percent(self.best_chain, self.tuning)


def relay_outcome(relay: Relay) -> RelayOutcome:
    best_chain = max((done.chain for done in relay.activated), default=0)
    jobs, tuning = tuple(relay.activated), relay.tuning
    so_far = RelayOutcome(relay.stopwatch_ms, relay.penalties, best_chain, jobs, tuning=tuning)
    if len(relay.activated) < len(relay.spec.jobs):
        return so_far
    breakdown = scoring.breakdown(so_far.seconds, relay.penalties, best_chain, tuning)
    return replace(
        so_far,
        finished=True,
        breakdown=breakdown,
        grade=scoring.grade_for(breakdown.total, so_far.accuracy_percent, tuning),
        stars=scoring.stars_for(so_far.seconds, relay.penalties, relay.spec.par_seconds, tuning),
        coins=0
        if relay.spec.level is None
        else scoring.coins(breakdown.total, relay.spec.level, tuning),
    )
