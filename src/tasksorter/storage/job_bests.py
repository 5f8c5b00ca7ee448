"""Clears a job's bests for every player, since they all share the job."""

from collections.abc import Callable

from tasksorter.protocol.job_bests import JOB_BESTS
from tasksorter.storage.document_file import DocumentFile
from tasksorter.storage.folder import DataFolder
from tasksorter.storage.lock import file_version


def forget_everyones_bests(folder: DataFolder, job_id: str, warn: Callable[[str], None]) -> None:
    for each in folder.player_folders():
        if file_version(each.job_bests):
            DocumentFile(each.job_bests, JOB_BESTS, warn).update(lambda old: old.without(job_id))
