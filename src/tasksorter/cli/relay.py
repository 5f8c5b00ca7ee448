"""`relay`: show, check, import and remove Relay's jobs."""

import argparse

from tasksorter.cli.importing import read_with, reading_report, say_dry_run
from tasksorter.cli.library import add_to_shelf, open_library
from tasksorter.cli.output import complain, counted, print_json, say, warn
from tasksorter.content.catalogue import load_catalogue
from tasksorter.content.relay import all_pools
from tasksorter.content.relay_check import check_relay
from tasksorter.content.site_check import check_sites
from tasksorter.exchange.schedules.formats import read_schedule
from tasksorter.protocol.relay_report import levels_report, own_job_report
from tasksorter.protocol.site_report import site_report
from tasksorter.storage.job_bests import forget_everyones_bests


def show(arguments: argparse.Namespace) -> None:
    imported = open_library().jobs.values()
    sites = load_catalogue().sites.values()
    if arguments.json:
        more = {"sites": [*map(site_report, sites)], "imported": [*map(own_job_report, imported)]}
        print_json(levels_report(all_pools()) | more)
        return
    for level, pool in all_pools().items():
        say(
            f"Level {level.number}: {level.title}"
            f" ({level.tier}, {level.steps} steps a job, par {level.par_seconds} s)"
        )
        for job in pool:
            say(f"  {job.title:<26}{job.brief}{' (change order)' if job.change_order else ''}")
    say("Site Manager")
    for site in sites:
        say(f"  {site.number:>2} {site.title:<23}{site.lesson} (best {site.best_days} days)")
    if imported:
        say("Imported")
    for job in imported:
        say(f"  {job.id:<25} {job.title}: {counted(len(job.steps), 'step')}")


def check(arguments: argparse.Namespace) -> int:
    pools = all_pools()
    sites = list(load_catalogue().sites.values())
    findings = check_relay(pools) + check_sites(sites)
    open_library().job_shelf.load_all(findings.append)
    for finding in findings:
        complain(f"relay: {finding}")
    if not findings:
        say(f"relay: ok, {sum(map(len, pools.values()))} jobs in {len(pools)} levels")
        say(f"sites: ok, {len(sites)} with their best finishes proved")
    return int(bool(findings))


def import_file(arguments: argparse.Namespace) -> None:
    found, reading = read_with(read_schedule, arguments.file, arguments)
    shelf = open_library().job_shelf
    job = add_to_shelf(shelf, found.job, found.notes, arguments.dry_run)
    if arguments.json:
        print_json(own_job_report(job) | {"reading": reading_report(reading)})
        return
    size = f"{counted(len(job.steps), 'step')} and {counted(len(job.links), 'link')}"
    if arguments.dry_run:
        steps = (f"{step.title} ({step.days:g} d)" for step in job.steps)
        say_dry_run(reading, steps, f"Would add {job.id}: {job.title}, {size}.")
        return
    say(f"Added {job.id}: {job.title}, {size}. To change it, edit {shelf.path_for(job.id)}.")


def remove(arguments: argparse.Namespace) -> None:
    kept = open_library().job_shelf.remove(arguments.id)
    forget_everyones_bests(arguments.folder, arguments.id, warn)
    say(f"Removed {arguments.id}. Its file is kept as {kept}.")
