"""`relay`: show, check, import and remove Relay's jobs."""

import argparse

from tasksorter.cli.importing import read_with, reading_report, say_dry_run
from tasksorter.cli.library import add_to_shelf, open_library, say_removed
from tasksorter.cli.output import complain, print_json, say, translated, warn
from tasksorter.content.catalogue import load_catalogue
from tasksorter.content.relay import all_pools
from tasksorter.content.relay_check import check_relay
from tasksorter.content.site_check import check_sites
from tasksorter.exchange.schedules.formats import read_schedule
from tasksorter.language import message, tr, tr_content, tr_n
from tasksorter.protocol.relay_report import levels_report, own_job_report
from tasksorter.protocol.site_report import site_report
from tasksorter.rules.relay.jobs import Job
from tasksorter.storage.job_bests import forget_everyones_bests


def show(arguments: argparse.Namespace) -> None:
    imported = open_library().jobs.values()
    sites = load_catalogue().sites.values()
    if arguments.json:
        more = {"sites": [*map(site_report, sites)], "imported": [*map(own_job_report, imported)]}
        print_json(translated(levels_report(all_pools()) | more))
        return
    for level, pool in all_pools().items():
        line = message("Level {number}: {title} ({tier}, {steps} steps a job, par {par} s)")
        words = {"title": tr_content(level.title), "tier": tr_content(level.tier)}
        say(tr(line, number=level.number, steps=level.steps, par=level.par_seconds, **words))
        for job in pool:
            brief = tr_content(job.brief)
            brief = tr("{brief} (change order)", brief=brief) if job.change_order else brief
            say(f"  {tr_content(job.title):<25} {brief}")
    say(tr("Site Manager"))
    for site in sites:
        line = message("{lesson} (best {days} days)")
        lesson = tr(line, lesson=tr_content(site.lesson), days=site.best_days)
        say(f"  {site.number:>2} {tr_content(site.title):<22} {lesson}")
    if imported:
        say(tr("Imported"))
    for job in imported:
        say(f"  {job.id:<25} {job.title}: {_steps(job)}")


def _steps(job: Job) -> str:
    return tr_n("{count} step", "{count} steps", len(job.steps))


def check(arguments: argparse.Namespace) -> int:
    pools = all_pools()
    sites = list(load_catalogue().sites.values())
    findings = check_relay(pools) + check_sites(sites)
    open_library().job_shelf.load_all(findings.append)
    for finding in findings:
        complain(f"relay: {finding}")
    if not findings:
        jobs = sum(map(len, pools.values()))
        say(tr("relay: ok, {jobs} jobs in {levels} levels", jobs=jobs, levels=len(pools)))
        say(tr("sites: ok, {sites} with their best finishes proved", sites=len(sites)))
    return int(bool(findings))


def import_file(arguments: argparse.Namespace) -> None:
    found, reading = read_with(read_schedule, arguments.file, arguments)
    shelf = open_library().job_shelf
    job = add_to_shelf(shelf, found.job, found.notes, arguments.dry_run)
    if arguments.json:
        print_json(own_job_report(job) | {"reading": reading_report(reading)})
        return
    links = tr_n("{count} link", "{count} links", len(job.links))
    named = {"id": job.id, "title": job.title, "steps": _steps(job), "links": links}
    if arguments.dry_run:
        steps = (
            tr("{title} ({days} d)", title=step.title, days=format(step.days, "g"))
            for step in job.steps
        )
        say_dry_run(reading, steps, tr("Would add {id}: {title}, {steps} and {links}.", **named))
        return
    added = message("Added {id}: {title}, {steps} and {links}. To change it, edit {file}.")
    say(tr(added, file=shelf.path_for(job.id), **named))


def remove(arguments: argparse.Namespace) -> None:
    kept = open_library().job_shelf.remove(arguments.id)
    forget_everyones_bests(arguments.folder, arguments.id, warn)
    say_removed(arguments.id, kept)
