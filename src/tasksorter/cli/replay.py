"""`replay`: judge a recorded game, or watch it."""

import argparse
from collections.abc import Callable
from functools import partial
from typing import Any

from tasksorter.cli.library import open_library
from tasksorter.cli.output import coins, print_json, say, stars, translated
from tasksorter.cli.window import open_window
from tasksorter.content.catalogue import load_catalogue
from tasksorter.content.files import blaming, json_from, read_bytes
from tasksorter.language import language_in_use, tr, tr_content, tr_n, use_language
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

# The screen that shows a replay, its report, and the function that prints that as text.
_Judged = tuple[routes.Route, dict[str, Any], Callable[[dict[str, Any]], None]]


def run(arguments: argparse.Namespace) -> None:
    with blaming(arguments.file):
        data = json_from(read_bytes(arguments.file))
        judge = _site if is_site_replay(data) else _relay if is_relay_replay(data) else _sorting
        route, report, describe = judge(data)
    if arguments.watch:
        language = language_in_use()
        open_window(arguments, lambda _: route)
        use_language(language)  # the window spoke the player's, and the report must not
    (print_json if arguments.json else describe)(translated(report))


def _sorting(data: object) -> _Judged:
    catalogue = open_library().catalogue
    recording = replay_from_json(data, catalogue)
    report = game_report(play_back(recording, catalogue))
    if not recording.mode.earns(catalogue):
        report["coins"] = 0
    return routes.Watch(recording), report, _describe


def _relay(data: object) -> _Judged:
    recording = relay_from_json(data)
    return routes.WatchRelay(recording), relay_report(play_back_relay(recording)), _describe_relay


def _site(data: object) -> _Judged:
    recording = site_from_json(data)
    report = play_report(play_back_site(recording), load_catalogue(recording.rules).tuning)
    return routes.WatchSite(recording), report, partial(_describe_site, site=recording.site)


def _describe_site(report: dict[str, Any], site: Site) -> None:
    for bar in report["steps"]:
        days = tr("days {first} to {end}", first=bar["start"] + 1, end=bar["end"])
        work = tr("crew {crew}  float {float}", **bar)
        say(f"{days:<15}{work:<17} {tr_content(site.step(bar['id']).title)}")
    if link := report["broken"]:
        say(tr("Impossible: {before} must come before {after}. {why}", **link))
    verdict = tr("Unfinished")
    if report["finished"]:
        verdict = tr_n("Finished in {count} day", "Finished in {count} days", report["days"])
    aims = tr("promised {promised}, best {best}", promised=site.promised_days, best=site.best_days)
    say(f"{verdict}: {aims}, {stars(report)}, {coins(report)}")


def _describe_relay(report: dict[str, Any]) -> None:
    for job in report["jobs"]:
        penalties = tr("penalties {penalties}", **job)
        say(f"{job['ms'] / 1000:>6.1f} s  {penalties}  {job['title']}")
    verdict = (
        tr("Completed with grade {grade}", **report) if report["finished"] else tr("Unfinished")
    )
    accuracy = tr("{percent} accuracy", percent=format(report["accuracy"], ".0%"))
    figures = f"{_points(report)}, {stars(report)}, {report['seconds']} s"
    say(f"{verdict}: {figures}, {accuracy}, {coins(report)}")


def _describe(report: dict[str, Any]) -> None:
    for card in report["cards"]:
        seconds = f"{card['dealt_ms'] / 1000:.1f} s"
        say(f"{seconds:>8}  {card['verdict']:<9}{card['points']:>7,}  {card['text']}")
    verdict = tr("Won") if report.get("won") else tr("Lost")
    if "hearts" in report:
        figures = tr("day {day}, {score} points", **report)
    elif "won" in report:
        figures = tr("health {health} against {boss_health}", **report)
    else:
        verdict = (
            tr("Passed with grade {grade}", **report) if report["passed"] else tr("Not passed")
        )
        figures = f"{_points(report)}, {stars(report)}"
    verdict = verdict if report["finished"] else tr("Unfinished")
    accuracy = tr("{percent} accuracy", percent=format(report["accuracy"], ".1%"))
    streak = tr("best streak {best_streak}", **report)
    say(f"{verdict}: {figures}, {accuracy}, {streak}, {coins(report)}")


def _points(report: dict[str, Any]) -> str:
    return tr_n("{count} point", "{count} points", report["score"])
