"""Lays out steps and their links as a network, each step further on than those it waits for."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from graphlib import TopologicalSorter
from itertools import pairwise
from math import ceil
from statistics import fmean

from tasksorter.engine.geometry import Point, Rect, lerp
from tasksorter.engine.motion import ease_in_out

Pair = tuple[str, str]

_PASSAGE = 0.22  # the room that a link takes as it passes a rank, as a share of a card's
_COMFORT = 1.25  # cards this many times their least size give up the rest to the links
_MOST_GAP = 130
_CARD_GAP = 25  # between the cards of one rank, if they can be that small
_SWEEPS = 4
_CURVE_PIECES = 8


@dataclass(frozen=True)
class Sizes:
    """A card's least and greatest size, and the gap for links between two ranks."""

    least: Point
    most: Point
    gap: float


@dataclass(frozen=True)
class Network:
    cards: dict[str, Rect]
    paths: dict[Pair, list[Point]]


def lay_out(
    steps: Sequence[str], links: Sequence[Pair], area: Rect, sizes: Sizes, *, downward: bool
) -> Network:
    """Links run to the right, or `downward`. A network too big for that is put in a grid."""
    if not downward:
        return _across(steps, links, area, sizes)
    turned = Sizes(sizes.least[::-1], sizes.most[::-1], sizes.gap)
    made = _across(steps, links, _turned(area), turned)
    return Network(
        {step: _turned(card) for step, card in made.cards.items()},
        {link: [(y, x) for x, y in path] for link, path in made.paths.items()},
    )


def _turned(area: Rect) -> Rect:
    return Rect(area.top, area.left, area.height, area.width)


def _across(steps: Sequence[str], links: Sequence[Pair], area: Rect, sizes: Sizes) -> Network:
    rank = _ranks(steps, links, most=int(area.height // (sizes.least[1] + 10)))
    count = max(rank.values()) + 1
    tight, roomy = ((area.width - k * sizes.gap * (count - 1)) / count for k in (1, 2))
    width = min(sizes.most[0], max(roomy, min(tight, _COMFORT * sizes.least[0])))
    if width < sizes.least[0]:
        return _in_a_grid(sorted(steps, key=rank.__getitem__), links, area, sizes)
    routes: dict[Pair, list[Hashable]] = {
        (a, b): [a, *((a, b, r) for r in range(rank[a] + 1, rank[b])), b] for a, b in links
    }
    columns: list[list[Hashable]] = [[s for s in steps if rank[s] == r] for r in range(count)]
    for (before, _), route in routes.items():
        for offset, passage in enumerate(route[1:-1], 1):
            columns[rank[before] + offset].append(passage)
    share = _untangled(columns, [hop for route in routes.values() for hop in pairwise(route)])
    fullest = max(sum(map(_room, column)) for column in columns)
    height = max(sizes.least[1], min(sizes.most[1], area.height / fullest - _CARD_GAP))
    pitch = min((area.width - width) / max(1, count - 1), width + _MOST_GAP)
    boxes: dict[Hashable, Rect] = {}
    for number, column in enumerate(columns):
        x = area.x + (number - (count - 1) / 2) * pitch
        cards = sum(isinstance(item, str) for item in column)
        gap, top = (area.height - cards * height) / len(column), area.top
        for item in sorted(column, key=share.__getitem__):
            own = height if isinstance(item, str) else 0
            boxes[item] = Rect(x - width / 2, top + gap / 2, width, own)
            top += own + gap
    paths = {
        link: [(x, boxes[item].y) for item in route for x in (boxes[item].left, boxes[item].right)]
        for link, route in routes.items()
    }
    return Network({s: boxes[s] for s in steps}, {k: _curved(p[1:-1]) for k, p in paths.items()})


def _curved(path: list[Point]) -> list[Point]:
    """Each change of height becomes an S."""
    points = path[:1]
    for (x, y), (to_x, to_y) in pairwise(path):
        pieces = _CURVE_PIECES if abs(to_y - y) > 1 else 1
        for t in (piece / pieces for piece in range(1, pieces + 1)):
            points.append((lerp(x, to_x, t), lerp(y, to_y, ease_in_out(t))))
    return points


def _room(item: Hashable) -> float:
    return 1 if isinstance(item, str) else _PASSAGE


def _ranks(steps: Sequence[str], links: Sequence[Pair], most: int) -> dict[str, int]:
    """The earliest rank that has room. Steps with the longest tail of others choose first."""
    needs = {step: [a for a, b in links if b == step] for step in steps}
    order = list(TopologicalSorter(needs).static_order())
    tail: dict[str, int] = {}
    for step in reversed(order):
        tail[step] = 1 + max((tail[b] for a, b in links if a == step), default=0)
    rank: dict[str, int] = {}
    for step in sorted(steps, key=lambda step: -tail[step]):
        wanted = 1 + max((rank[before] for before in needs[step]), default=-1)
        while list(rank.values()).count(wanted) >= most:
            wanted += 1
        rank[step] = wanted
    return rank


def _untangled(
    columns: list[list[Hashable]], hops: list[tuple[Hashable, Hashable]]
) -> dict[Hashable, float]:
    """How far down its rank each item is, from 0 to 1, in the order with the fewest crossings."""
    share = {item: (i + 0.5) / len(column) for column in columns for i, item in enumerate(column)}
    rank = {item: number for number, column in enumerate(columns) for item in column}
    tried = []
    for sweep in range(2 * _SWEEPS):
        way = -1 if sweep % 2 else 1
        for column in columns[::way]:
            pulls = {
                item: [share[h[::way][0]] for h in hops if h[::way][1] == item] for item in column
            }
            column.sort(key=lambda item: fmean(pulls[item] or [share[item]]))
            share |= {item: (i + 0.5) / len(column) for i, item in enumerate(column)}
        tried.append(dict(share))

    def crossings(at: dict[Hashable, float]) -> int:
        return sum(
            rank[a] == rank[c] and at[a] < at[c] and at[b] > at[d] for a, b in hops for c, d in hops
        )

    return min(tried, key=crossings)


def _in_a_grid(steps: Sequence[str], links: Sequence[Pair], area: Rect, sizes: Sizes) -> Network:
    """In order, to and fro, so that a chain stays in one piece."""
    most = int((area.width + sizes.gap) // (sizes.least[0] + sizes.gap))
    rows = ceil(len(steps) / most)
    across = ceil(len(steps) / rows)
    cells = area.grid(across, rows)
    width = max(sizes.least[0], cells[0].width - 1.7 * sizes.gap)
    size = min(sizes.most[0], width), min(sizes.most[1], cells[0].height - 30)
    cards = {}
    for index, step in enumerate(steps):
        line, place = divmod(index, across)
        cell = cells[line * across + (across - 1 - place if line % 2 else place)]
        cards[step] = Rect.around(*cell.centre, *size)
    paths = {(a, b): [_rim(cards[a], cards[b]), _rim(cards[b], cards[a])] for a, b in links}
    return Network(cards, paths)


def _rim(card: Rect, other: Rect) -> Point:
    """Where a line from the card's centre to the other's leaves it."""
    dx, dy = other.x - card.x, other.y - card.y
    share = 0.5 / max(abs(dx) / card.width, abs(dy) / card.height)
    return card.x + dx * share, card.y + dy * share
