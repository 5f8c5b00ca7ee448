"""The slots and the bank of one job."""

from collections.abc import Collection
from dataclasses import dataclass

from tasksorter.rules.draws import Stream
from tasksorter.rules.relay.jobs import Job
from tasksorter.rules.relay.orders import a_right_order, broken_links

_MOST_SHUFFLES = 40


@dataclass(frozen=True)
class Shift:
    """One tile's move between slots. None stands for the bank."""

    step: str
    source: int | None
    target: int | None


def shuffled_bank(job: Job, seed: int) -> tuple[str, ...]:
    """An order that is wrong both before and after the change order, where links allow one."""
    link_sets = [links for links in (job.links, job.final_links) if links]
    for attempt in range(_MOST_SHUFFLES):
        order = Stream(seed, f"relay/bank/{job.id}/{attempt}").shuffled(job.step_ids)
        if all(broken_links(order, links) for links in link_sets):
            return tuple(order)
    return a_right_order(job.step_ids, job.final_links)[::-1]


class Board:
    """Each tile keeps its own home in the bank, and is there whenever it is in no slot.

    A change returns the shifts that it caused, or none if it could not be made.
    """

    def __init__(self, homes: tuple[str, ...]) -> None:
        self.homes = homes
        self.slots: tuple[str | None, ...] = (None,) * len(homes)

    @property
    def bank(self) -> tuple[str | None, ...]:
        return tuple(None if step in self.slots else step for step in self.homes)

    @property
    def order(self) -> tuple[str, ...]:
        """The tiles in the slots, from the left."""
        return tuple(step for step in self.slots if step is not None)

    @property
    def full(self) -> bool:
        return None not in self.slots

    @property
    def first_free(self) -> int | None:
        return None if self.full else self.slots.index(None)

    def slot_of(self, step: str) -> int | None:
        return self.slots.index(step) if step in self.slots else None

    def place(self, step: str, slot: int | None) -> list[Shift]:
        slot = self.first_free if slot is None else slot
        if slot is None or not self._has(slot) or step not in self.homes:
            return []
        return self._send({self.slots[slot]: None} | {step: slot})

    def swap(self, one: int, other: int) -> list[Shift]:
        if not (self._has(one) and self._has(other)):
            return []
        return self._send({self.slots[one]: other, self.slots[other]: one})

    def send_home(self, steps: Collection[str]) -> list[Shift]:
        return self._send({step: None for step in self.order if step in steps})

    def _has(self, slot: int) -> bool:
        return 0 <= slot < len(self.slots)

    def _send(self, targets: dict[str | None, int | None]) -> list[Shift]:
        """`targets` maps each tile to its new slot. The key None is an empty slot, not a tile."""
        shifts = [
            Shift(step, self.slot_of(step), target)
            for step, target in targets.items()
            if step is not None and self.slot_of(step) != target
        ]
        slots = [None if step in targets else step for step in self.slots]
        for step, target in targets.items():
            if target is not None:
                slots[target] = step
        self.slots = tuple(slots)
        return shifts
