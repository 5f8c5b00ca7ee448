"""From links between rows, which may be summaries or inactive, to links between steps."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, partial, reduce
from graphlib import CycleError, TopologicalSorter
from typing import TypeVar

from tasksorter.content.limits import too_many
from tasksorter.content.own_jobs import MOST_LINKS
from tasksorter.errors import FileError
from tasksorter.exchange.schedules.durations import rounded_days
from tasksorter.exchange.schedules.rows import Activity, BadRowsError, Fault, Need
from tasksorter.exchange.words import quoted
from tasksorter.language import message, tr
from tasksorter.rules.relay.jobs import Days, LinkKind

_LOOP_STEPS_NAMED = 8

T = TypeVar("T")

Ties = dict[tuple[int, LinkKind], Days]  # the lag from each earlier step, by each kind of link


class Network:
    """Works out the links between a schedule's steps. Rows are named by their positions.

    A leaf is a row that is no summary. `leaves[row]` are those under a row, or the row itself.
    `ties[leaf]` are its links from earlier steps, once every link to or from a summary has been
    moved to that summary's steps, and every blank or inactive row has passed its links on.

    A start-to-finish link that is part of a loop is left out, and counted in `looping`.
    """

    def __init__(self, rows: Sequence[Activity]) -> None:
        self._rows = rows
        self.leaves = _leaves(rows)
        self.looping = 0
        self._needs: dict[int, list[Need]] = {}
        self.ties: dict[int, Ties] = {}
        self._start: dict[int, Days] = {}
        self._finish: dict[int, Days] = {}
        self._last: dict[int, int] = {}  # the step that each summary ends with
        self._place_all()
        # A link to a summary's finish holds its last step, which is known only from these dates.
        for index, (row, under) in enumerate(zip(rows, self.leaves, strict=True)):
            if len(under) > 1 and any(need.to_finish for need in row.needs):
                self._last[index] = max(reversed(self._in_use(under)), key=self._finish.__getitem__)
        if self._last:
            self._place_all()

    def _in_use(self, leaves: list[int]) -> list[int]:
        """Those that are neither blank nor inactive, or all of them if none is."""
        return [leaf for leaf in leaves if self._rows[leaf].in_use] or leaves

    def _place_all(self) -> None:
        self._needs, self.looping = self._needs_of_leaves(), 0
        made = 0
        for index in self._order():
            self._place(index)
            if (made := made + len(self.ties[index])) > MOST_LINKS:
                raise too_many("links", MOST_LINKS)

    def _needs_of_leaves(self) -> dict[int, list[Need]]:
        """Each leaf's own needs, and those of the summaries over it."""
        needs: dict[int, list[Need]] = {leaf: [] for under in self.leaves for leaf in under}
        made = 0
        for index, (row, under) in enumerate(zip(self._rows, self.leaves, strict=True)):
            own = dict.fromkeys(row.needs)
            made += sum(len(self.leaves[need.row]) for need in own) * len(under)
            if made > MOST_LINKS:
                refusal = message("{cause}, counting a summary's for each of its steps")
                raise FileError(tr(refusal, cause=too_many("links", MOST_LINKS)))
            for leaf in under:
                is_last = len(under) == 1 or self._last.get(index) == leaf
                needs[leaf] += (need for need in own if is_last or not need.to_finish)
        return needs

    def _order(self) -> list[int]:
        """The leaves, each after all that it needs. A loop that cannot be broken is refused."""
        earlier = {
            index: [leaf for need in needs for leaf in self.leaves[need.row]]
            for index, needs in self._needs.items()
        }
        try:
            return list(TopologicalSorter(earlier).static_order())
        except CycleError as error:
            if not self._drop_looping(earlier):
                raise _loop([self._rows[index] for index in error.args[1]]) from None
        return self._order()

    def _drop_looping(self, earlier: Mapping[int, Sequence[int]]) -> bool:
        """Returns whether there was a start-to-finish link in a loop."""
        before, was = cache(partial(reached, onward=earlier)), self.looping
        for index, needs in self._needs.items():
            kept = [
                need
                for need in needs
                if need.kind is not LinkKind.SF
                or all(index not in before(leaf) for leaf in self.leaves[need.row])
            ]
            self.looping += len(needs) - len(kept)
            needs[:] = kept
        return self.looping > was

    def _place(self, index: int) -> None:
        """Ties the row to earlier steps, and finds its dates, on which later ties can depend."""
        ties = self.ties[index] = {}
        for need in self._needs[index]:
            for tie, lag in self._ties_for(need):
                ties[tie] = max(lag, ties.get(tie, lag))
        days = self._rows[index].length if self._rows[index].in_use else 0
        start: Days = 0
        for (step, kind), lag in ties.items():
            held = (self._finish if kind[0] == "F" else self._start)[step] + lag
            start = max(start, held - days if kind[1] == "F" else held)
        self._start[index], self._finish[index] = start, start + days

    def _ties_for(self, need: Need) -> Iterator[tuple[tuple[int, LinkKind], Days]]:
        """A summary starts with its first step. A blank or inactive row passes its links on."""
        under, lag = self.leaves[need.row], need.lag
        if need.share or not need.from_finish:
            working = self._in_use(under)
            first = min(working, key=self._start.__getitem__)
            length = max(self._finish[leaf] for leaf in working) - self._start[first]
            lag = rounded_days(lag + need.share * length)
            under = under if need.from_finish else [first]
        for leaf in under:
            if self._rows[leaf].in_use:
                yield (leaf, need.kind), lag
            else:
                for (step, kind), passed in self.ties[leaf].items():
                    yield (step, LinkKind(kind[0] + need.kind[1])), rounded_days(passed + lag)


def reached(start: T, onward: Mapping[T, Iterable[T]]) -> set[T]:
    """Everything that a chain of one or more links leads to."""
    found: set[T] = set()
    waiting = [start]
    while waiting:
        new = set(onward.get(waiting.pop(), ())) - found
        found |= new
        waiting += new
    return found


def _leaves(rows: Sequence[Activity]) -> list[list[int]]:
    parents = {row.parent for row in rows}
    leaves: list[list[int]] = [[] for _ in rows]
    for index in range(len(rows)):
        holder = None if index in parents else index
        while holder is not None:
            leaves[holder].append(index)
            holder = rows[holder].parent
    return leaves


def _loop(rows: Sequence[Activity]) -> BadRowsError:
    named = [f"{quoted(row.name)} ({row.where})" for row in rows[:-1]]
    if len(named) > _LOOP_STEPS_NAMED:
        named[_LOOP_STEPS_NAMED:] = [tr("{steps} more", steps=len(named) - _LOOP_STEPS_NAMED)]
    steps = reduce(lambda one, two: tr("{one} before {two}", one=one, two=two), named)
    refusal = message("has a loop: {steps} before {first} again")
    text = tr(refusal, steps=steps, first=quoted(rows[-1].name))
    return BadRowsError([Fault(tuple(row.number for row in rows[:-1]), text, lacks_subject=True)])
