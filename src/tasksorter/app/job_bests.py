"""The best run of each part of a player's own jobs."""

from datetime import date
from pathlib import Path

from tasksorter.app.relay_run import RelayRun
from tasksorter.app.store import Store
from tasksorter.app.worker import Worker
from tasksorter.protocol.job_bests import JOB_BESTS, JobBests
from tasksorter.rules.relay.progress import RelayProgress, RelayRecord


class OwnBests:
    def __init__(self, path: Path, worker: Worker) -> None:
        self._store = Store(path, JOB_BESTS, worker)
        self.flush = self._store.flush

    def of(self, job_id: str, part: int) -> RelayRecord | None:
        return self._store.value.jobs.get(job_id, RelayProgress()).records.get(part)

    def enter(self, job_id: str, part: int, run: RelayRun, day: date) -> bool:
        """Records a finished run, and returns whether it beat an earlier score."""
        old, outcome, pace = self.of(job_id, part), run.outcome(), run.game.pace

        def entered(bests: JobBests) -> JobBests:
            job = bests.jobs.get(job_id, RelayProgress()).with_completion(part, outcome, day, pace)
            return JobBests(jobs=bests.jobs | {job_id: job})

        self._store.change(entered)
        return old is not None and outcome.score > old.score

    def forget(self, job_id: str | None = None) -> None:
        """Forgets one job's, or with no id every job's."""
        if self._store.value.jobs:
            self._store.change(lambda old: old.without(job_id) if job_id else JobBests())
