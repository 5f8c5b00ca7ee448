"""A Change order column: a cell that says `after` or `before` another step moves its own there."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from tasksorter.exchange.schedules.network import reached
from tasksorter.exchange.schedules.references import key_of
from tasksorter.exchange.schedules.rows import Activity
from tasksorter.exchange.words import quoted
from tasksorter.language import message, tr
from tasksorter.rules.relay.jobs import ChangeOrder, Link, LinkKind

_MOST_CHANGES = 20
_LEAST_STEM = 4
_MOVE = re.compile(r".*\b(after|before)\s+(?:the\s+)?(?:(?:step|task|row)\s+)?(.+?)[.!]*", re.I)
_CLAUSE_END = re.compile(r"[:;,.–—]| - |\b(?:so|and|but|until)\b", re.I)
_NOT = re.compile(r"\b(?:not|never|cannot)\b|n['’]t\b|\bno\b", re.I)
_OTHER_SIDE = {"after": "before", "before": "after"}
_UNREAD = message(
    "The change order in {row} is not used, as it does not end with 'after' or 'before' and"
    " one other step's name or ID."
)
_MOVED = {
    "after": message("The change order moves {step} after {other}."),
    "before": message("The change order moves {step} before {other}."),
}


def change_order(
    steps: Mapping[str, Activity], links: Sequence[Link]
) -> tuple[ChangeOrder | None, list[str]]:
    """One change order from all the cells, and a note on what became of each."""
    asking = [step for step, row in steps.items() if row.change]
    notes, moved = [], []
    for step in asking[:_MOST_CHANGES]:
        row, move = steps[step], _MOVE.fullmatch(steps[step].change)
        other = move and _named(move[2], steps)
        if not move or not other or other == step:
            notes.append(tr(_UNREAD, row=row.described))
            continue
        if (side := _side(move)) == "after":
            links = _moved_after(step, other, links, row.change)
        else:
            links = _reversed(_moved_after(step, other, _reversed(links), row.change))
        moved.append(step)
        notes.append(tr(_MOVED[side], step=quoted(row.name), other=quoted(steps[other].name)))
    if len(asking) > _MOST_CHANGES:
        notes.append(tr("Only the first {most} change orders are read.", most=_MOST_CHANGES))
    description = " ".join(dict.fromkeys(steps[step].change for step in moved))
    return ChangeOrder(description, tuple(moved), tuple(links)) if moved else None, notes


def _side(move: re.Match[str]) -> str:
    """`Do not fit before plastering` means after it."""
    side, clause = move[1].lower(), _CLAUSE_END.split(move.string[: move.start(1)])[-1]
    return _OTHER_SIDE[side] if _NOT.search(clause) else side


def _named(words: str, steps: Mapping[str, Activity]) -> str | None:
    """The one step with that ID or name, or else with all those words: `plastering` for Plaster."""
    key = key_of(words)
    found = [step for step, row in steps.items() if key in (row.key, key_of(row.name))]
    if not found and (wanted := _stems(words)):
        found = [step for step, row in steps.items() if wanted <= _stems(row.name)]
    return found[0] if len(found) == 1 else None


def _stems(text: str) -> set[str]:
    ending = rf"(?<=\w{{{_LEAST_STEM - 1}}})(?:ings?|ed|es?|s)$"
    return {re.sub(ending, "", word) for word in re.findall(r"\w+", text.casefold())}


def _moved_after(step: str, other: str, links: Sequence[Link], why: str) -> list[Link]:
    """The links, changed so that `step` comes after `other`.

    The steps that it passes on the way no longer wait for it. Every other order and lag is kept.
    """
    back = _reversed(links)
    passed = _reached(step, links) & (_reached(other, back) | {other})
    freed = [link.after for link in links if link.before == step and link.after in passed]
    old = [link for link in links if link.pair == (other, step) and link.kind is LinkKind.FS]
    new = Link(other, step, why, lag=max([0, *(link.lag for link in old)]))
    gone = {(step, later) for later in freed}
    kept = [link for link in links if link.pair not in gone and link not in old]
    return [*kept, new, *_bridges(step, passed, freed, kept, why)]


def _bridges(
    step: str, passed: set[str], freed: Sequence[str], links: Sequence[Link], why: str
) -> Iterator[Link]:
    """New links for the orders that the removed links implied.

    What followed a passed step still follows `step`, and each freed step, which had a link from
    `step`, still follows what `step` needed.
    """
    following = _reached(step, links) | passed
    beyond = (link.after for link in links if link.before in passed)
    yield from (Link(step, later, why) for later in dict.fromkeys(beyond) if later not in following)
    back = _reversed(links)
    needs = dict.fromkeys(link.before for link in links if link.after == step)
    for later in freed:
        earlier = _reached(later, back)
        yield from (Link(need, later, why) for need in needs if need not in earlier)


def _reached(step: str, links: Sequence[Link]) -> set[str]:
    """Every step that comes after this one."""
    followers = defaultdict(list)
    for link in links:
        followers[link.before].append(link.after)
    return reached(step, followers)


def _reversed(links: Sequence[Link]) -> list[Link]:
    """With these, moving a step before another is the same as moving it after."""
    return [replace(link, before=link.after, after=link.before) for link in links]
