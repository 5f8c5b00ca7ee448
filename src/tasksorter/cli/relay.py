"""`relay`: show and check Relay's jobs."""

import argparse

from tasksorter.cli.options import Commands, add_json
from tasksorter.cli.output import complain, print_json, say


def add_to(commands: Commands) -> None:
    actions = commands.add_parser("relay", help="Relay's jobs").add_subparsers(
        metavar="ACTION", required=True
    )
    parser = actions.add_parser("show", help="show the levels and their jobs")
    add_json(parser)
    parser.set_defaults(run=_show)
    parser = actions.add_parser("check", help="check every level and job")
    parser.set_defaults(run=_check)


def _show(arguments: argparse.Namespace) -> None:
    from tasksorter.content.relay import all_pools
    from tasksorter.protocol.relay_report import levels_report

    if arguments.json:
        print_json(levels_report(all_pools()))
        return
    for level, pool in all_pools().items():
        say(
            f"Level {level.number}: {level.title}"
            f" ({level.tier}, {level.steps} steps a job, par {level.par_seconds} s)"
        )
        for job in pool:
            say(f"  {job.title:<26}{job.brief}{' (change order)' if job.change_order else ''}")


def _check(arguments: argparse.Namespace) -> int:
    from tasksorter.content.relay import all_pools
    from tasksorter.content.relay_check import check_relay

    pools = all_pools()
    findings = check_relay(pools)
    for finding in findings:
        complain(f"relay: {finding}")
    if not findings:
        say(f"relay: ok, {sum(map(len, pools.values()))} jobs in {len(pools)} levels")
    return int(bool(findings))
