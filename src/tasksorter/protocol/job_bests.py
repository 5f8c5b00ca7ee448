"""`job-bests.json`: the bests of a player's own jobs. Like the jobs, it is not synced."""

from pydantic import Field

from tasksorter.language import message
from tasksorter.protocol.documents import model_document
from tasksorter.rules.relay.progress import RelayProgress
from tasksorter.validation import Schema


class JobBests(Schema):
    """By a job's id. Its parts stand where Relay's levels do."""

    jobs: dict[str, RelayProgress] = Field(default_factory=dict)

    def without(self, job_id: str) -> "JobBests":
        return JobBests(jobs={key: bests for key, bests in self.jobs.items() if key != job_id})


JOB_BESTS = model_document(message("job bests"), JobBests)
