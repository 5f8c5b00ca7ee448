"""Small Relay jobs, and short ways to play them."""

from dataclasses import replace

from tasksorter.rules.relay.game import Phase, Relay
from tasksorter.rules.relay.jobs import ChangeOrder, Job, Link, Step
from tasksorter.rules.relay.moves import Activate, Proceed, Put, Reset
from tasksorter.rules.relay.orders import a_right_order
from tasksorter.rules.relay.spec import RelaySpec


def links(pairs):
    """`"ab bc"` is a before b, and b before c."""
    return tuple(Link(one, other, f"{other} needs {one}.") for one, other in pairs.split())


def job(name, pairs, change=None, steps="abcde"):
    made = tuple(Step(step, f"{name} {step}", "Do it.", "office") for step in steps)
    return Job(name, name.title(), made, links(pairs), change, "Build it.")


PLAIN = job("plain", "ab bc cd ce")
CHANGED = job("changed", "ab bc cd ce", ChangeOrder("E first.", ("b", "e"), links("ab be ec cd")))


def spec(*jobs, **fields):
    return replace(RelaySpec(jobs or (PLAIN,) * 3, par_seconds=90, seed=1, level=1), **fields)


def do(relay, *moves, after_ms=0):
    at_ms = relay.now_ms + after_ms
    return [event for move in moves for event in relay.apply(at_ms, move)]


def wait(relay):
    events = []
    while relay.next_deadline_ms is not None:
        events += relay.advance(relay.next_deadline_ms)
    return events


def open_board(relay):
    wait(relay)
    do(relay, Proceed())
    wait(relay)
    return relay


def playing(*jobs):
    return open_board(Relay(spec(*jobs)))


def lay(relay, order):
    """Fill the slots afresh in this order, reading any notice on the way."""
    do(relay, Reset())
    while relay.board.order != tuple(order):
        for slot, step in enumerate(order):
            do(relay, Put(step, slot))
            if relay.phase is Phase.NOTICE:
                do(relay, Proceed())


def played(seconds, penalties=(0, 0, 0), **fields):
    """A finished run with these penalties in each job, whose stopwatch shows `seconds`."""
    relay = Relay(spec(*(PLAIN,) * len(penalties), **fields))
    spare_ms = round(seconds * 1000) - 8000 * sum(penalties)
    for count in penalties:
        open_board(relay)
        right = a_right_order(relay.job.step_ids, relay.links)
        lay(relay, right[::-1])
        do(relay, *[Activate()] * count)
        lay(relay, right)
        do(relay, Activate(), after_ms=spare_ms)
        spare_ms = 0
    wait(relay)
    return relay
