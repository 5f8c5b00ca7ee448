"""Writes the current ruleset to resources/rulesets/. Run it just before making a new version."""

import argparse
from dataclasses import replace
from pathlib import Path

from tasksorter.content.catalogue import SNAPSHOTS, Snapshot, load_catalogue
from tasksorter.rules.catalogue import Catalogue


def read_whole(catalogue: Catalogue) -> Catalogue:
    """With the parts that are read later turned into plain dictionaries."""
    crunch = catalogue.crunch and replace(catalogue.crunch, goals=dict(catalogue.crunch.goals))
    jobs, sites = dict(catalogue.relay_jobs), dict(catalogue.sites)
    return replace(catalogue, relay_jobs=jobs, sites=sites, crunch=crunch)


def write_snapshot(catalogue: Catalogue, folder: Path = SNAPSHOTS) -> Path:
    snapshot = Snapshot(catalogue=read_whole(catalogue))
    path = folder / f"{catalogue.version}.json"
    folder.mkdir(exist_ok=True)
    path.write_bytes(snapshot.model_dump_json().encode() + b"\n")
    return path


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    print(write_snapshot(load_catalogue()))
