"""Writes the current ruleset to resources/rulesets/. Run it just before making a new version."""

import argparse
from dataclasses import replace
from pathlib import Path

from tasksorter.content.catalogue import SNAPSHOTS, Snapshot, load_catalogue
from tasksorter.rules.catalogue import Catalogue


def write_snapshot(catalogue: Catalogue, folder: Path = SNAPSHOTS) -> Path:
    snapshot = Snapshot(catalogue=replace(catalogue, relay_jobs=dict(catalogue.relay_jobs)))
    path = folder / f"{catalogue.version}.json"
    folder.mkdir(exist_ok=True)
    path.write_bytes(snapshot.model_dump_json().encode() + b"\n")
    return path


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    print(write_snapshot(load_catalogue()))
