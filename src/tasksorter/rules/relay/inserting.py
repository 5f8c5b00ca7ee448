"""Inserts a tile between two others, using ordinary moves. Gap `n` lies before slot `n`."""

from collections.abc import Sequence

from tasksorter.rules.relay.moves import Put, Swap


def is_gap(slots: Sequence[str | None], gap: int) -> bool:
    """Whether it has a tile, or an end of the path, on both sides."""
    return None not in slots[max(gap - 1, 0) : gap + 1]


def insertion(slots: Sequence[str | None], step: str, gap: int) -> list[Put | Swap]:
    """The moves that put `step` in the gap. There are none if it is no gap, or `step` is at it.

    Tiles shift towards the slot that `step` leaves. For a tile from the bank they shift right
    if there is room. Only the last move can fill a slot, so no change order comes part way.
    """
    if not is_gap(slots, gap) or step in slots[max(gap - 1, 0) : gap + 1]:
        return []
    free = [index for index, held in enumerate(slots) if held in (None, step)]
    later = [index for index in free if index > gap]
    if later and step not in slots[:gap]:
        hole, target = later[0], gap
        shifts = [Swap(index, index - 1) for index in range(hole, target, -1)]
    else:
        hole, target = max(index for index in free if index < gap), gap - 1
        shifts = [Swap(index, index + 1) for index in range(hole, target)]
    return [*shifts] if slots[hole] == step else [*shifts, Put(step, target)]
