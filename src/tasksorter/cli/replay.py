"""`replay`: judge a recorded game, or watch it."""

import argparse
from typing import Any

from tasksorter.cli.library import open_library
from tasksorter.cli.output import counted, print_json, say
from tasksorter.cli.window import open_window
from tasksorter.content.catalogue import load_catalogue
from tasksorter.content.files import blaming, decode, parse_json, read_bytes
from tasksorter.protocol.relay_replay import is_relay_replay, relay_from_json
from tasksorter.protocol.relay_report import relay_report
from tasksorter.protocol.replay import replay_from_json
from tasksorter.protocol.report import game_report
from tasksorter.protocol.site_replay import is_site_replay, site_from_json
from tasksorter.protocol.site_report import play_report
from tasksorter.rules.recording import play_back
from tasksorter.rules.relay.recording import play_back_relay
from tasksorter.rules.sites.recording import play_back_site
from tasksorter.rules.sites.site import Site
from tasksorter.ui import routes


def run(arguments: argparse.Namespace) -> None:
    with blaming(arguments.file):
        data = parse_json(decode(read_bytes(arguments.file)))
    if is_site_replay(data):
        _run_site(arguments, data)
    else:
        (_run_relay if is_relay_replay(data) else _run_sorting)(arguments, data)


def _run_sorting(arguments: argparse.Namespace, data: object) -> None:
    catalogue = open_library().catalogue
    with blaming(arguments.file):
        recording = replay_from_json(data, catalogue)
    if arguments.watch:
        open_window(arguments, lambda _: routes.Watch(recording))
    report = game_report(play_back(recording, catalogue))
    if not recording.mode.earns(catalogue):
        report["coins"] = 0
    if arguments.json:
        print_json(report)
    else:
        _describe(report)


def _run_relay(arguments: argparse.Namespace, data: object) -> None:
    with blaming(arguments.file):
        recording = relay_from_json(data)
    if arguments.watch:
        open_window(arguments, lambda _: routes.WatchRelay(recording))
    report = relay_report(play_back_relay(recording))
    if arguments.json:
        print_json(report)
    else:
        _describe_relay(report)


def _run_site(arguments: argparse.Namespace, data: object) -> None:
    with blaming(arguments.file):
        recording = site_from_json(data)
    if arguments.watch:
        open_window(arguments, lambda _: routes.WatchSite(recording))
    report = play_report(play_back_site(recording), load_catalogue(recording.rules).tuning)
    if arguments.json:
        print_json(report)
    else:
        _describe_site(report, recording.site)


def _describe_site(report: dict[str, Any], site: Site) -> None:
    for bar in report["steps"]:
        days = f"days {bar['start'] + 1} to {bar['end']}"
        say(f"{days:<15}crew {bar['crew']}  float {bar['float']:<3} {site.step(bar['id']).title}")
    if link := report["broken"]:
        say(f"Impossible: {link['before']} must come before {link['after']}. {link['why']}")
    verdict = (
        f"Finished in {counted(report['days'], 'day')}" if report["finished"] else "Unfinished"
    )
    say(
        f"{verdict}: promised {site.promised_days}, best {site.best_days},"
        f" {counted(report['stars'], 'star')}, {counted(report['coins'], 'coin')}"
    )


def _describe_relay(report: dict[str, Any]) -> None:
    for job in report["jobs"]:
        say(f"{job['ms'] / 1000:>6.1f} s  penalties {job['penalties']}  {job['title']}")
    verdict = f"Completed with grade {report['grade']}" if report["finished"] else "Unfinished"
    say(
        f"{verdict}: {report['score']:,} points, {counted(report['stars'], 'star')},"
        f" {report['seconds']} s, {report['accuracy']:.0%} accuracy,"
        f" {counted(report['coins'], 'coin')}"
    )


def _describe(report: dict[str, Any]) -> None:
    for card in report["cards"]:
        seconds = f"{card['dealt_ms'] / 1000:.1f} s"
        say(f"{seconds:>8}  {card['verdict']:<9}{card['points']:>7,}  {card['text']}")
    if "hearts" in report:
        verdict = "Won" if report["won"] else "Lost"
        figures = f"day {report['day']}, {report['score']:,} points"
    elif "won" in report:
        verdict = "Won" if report["won"] else "Lost"
        figures = f"health {report['health']} against {report['boss_health']}"
    else:
        verdict = f"Passed with grade {report['grade']}" if report["passed"] else "Not passed"
        figures = f"{report['score']:,} points, {counted(report['stars'], 'star')}"
    say(
        f"{verdict if report['finished'] else 'Unfinished'}: {figures},"
        f" {report['accuracy']:.1%} accuracy, best streak {report['best_streak']},"
        f" {counted(report['coins'], 'coin')}"
    )
