"""A change order as TOML has it: the links that it adds and removes."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import WrapValidator

from tasksorter.content.files import blaming
from tasksorter.errors import GameError
from tasksorter.language import message, tr
from tasksorter.rules.relay.jobs import ChangeOrder, Job, Link
from tasksorter.validation import StrictSchema, validated


class ChangeFile(StrictSchema):
    """`links`, if given, stands in for the job's own. `affected` defaults to who newly waits."""

    description: str
    affected: tuple[str, ...] | None = None
    links: tuple[Link, ...] | None = None
    remove: tuple[Link, ...] = ()
    add: tuple[Link, ...] = ()

    def applied_to(self, own: Sequence[Link]) -> ChangeOrder:
        links = own if self.links is None else self.links
        pairs = {link.pair for link in links}
        for link in self.remove:
            if link.pair not in pairs:
                refusal = message("change order removes {one!r} before {two!r}, which is no link")
                raise GameError(tr(refusal, one=link.before, two=link.after))
        gone = {link.pair for link in (*self.remove, *self.add)}
        kept = (link for link in links if link.pair not in gone)
        waiting = [link.after for link in self.add or self.remove]
        affected = tuple(dict.fromkeys(waiting)) if self.affected is None else self.affected
        return ChangeOrder(self.description, affected, (*kept, *self.add))


def difference(old: Sequence[Link], new: Sequence[Link]) -> tuple[list[Link], list[Link]]:
    """What to remove from `old`, and what to add. A link added replaces those of its two steps."""
    changed, staying = {link.pair for link in set(old) ^ set(new)}, {link.pair for link in new}
    removed = dict.fromkeys(link.pair for link in old if link.pair not in staying)
    return [Link(*pair) for pair in removed], [link for link in new if link.pair in changed]


def _with_change_order(data: object, read: Callable[[object], Job]) -> Job:
    if not isinstance(data, dict) or "change_order" not in data:
        return read(data)
    job = read(data | {"change_order": None})
    with blaming(job.id):
        change = validated(ChangeFile, data["change_order"]).applied_to(job.links)
    return replace(job, change_order=change)


WrittenJob = Annotated[Job, WrapValidator(_with_change_order)]
