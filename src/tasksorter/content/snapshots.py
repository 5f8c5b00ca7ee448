"""A superseded version of the rules, kept as one generated file."""

from dataclasses import replace
from pathlib import Path

from tasksorter.content.files import blaming, decode, parse_json, read_bytes
from tasksorter.paths import RESOURCES
from tasksorter.rules.catalogue import Catalogue
from tasksorter.rules.relay.jobs import Job
from tasksorter.rules.relay.spec import RelayLevel
from tasksorter.validation import StrictSchema, validated

SNAPSHOTS = RESOURCES / "rulesets"


class Snapshot(StrictSchema):
    """Relay is kept apart, as pairs, because a level cannot be a key in JSON."""

    catalogue: Catalogue
    relay: tuple[tuple[RelayLevel, tuple[Job, ...]], ...]


def snapshot_path(version: int) -> Path:
    return SNAPSHOTS / f"{version}.json"


def read_snapshot(version: int) -> Catalogue:
    with blaming(path := snapshot_path(version)):
        file = validated(Snapshot, parse_json(decode(read_bytes(path))))
    return replace(file.catalogue, relay=dict(file.relay))
