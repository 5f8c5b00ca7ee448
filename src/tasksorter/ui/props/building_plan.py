"""Which layers of a building each step puts up or takes away."""

from collections.abc import Collection, Sequence
from typing import Protocol

from tasksorter.content.buildings import buildings, longest_match
from tasksorter.engine import art


class Work(Protocol):
    """A step of a job or of a site."""

    @property
    def id(self) -> str: ...
    @property
    def title(self) -> str: ...
    @property
    def trade(self) -> str: ...


def sprite(name: str) -> str:
    return f"buildings/{name}"


def _touch(one: str, other: str) -> bool:
    a, b = art.drawing(sprite(one)).box, art.drawing(sprite(other)).box
    return a.left < b.right and b.left < a.right and a.top < b.bottom and b.top < a.bottom


class BuildingPlan:
    """A layer that no step puts up stands from the start. If it would hide the work or rest on
    it, it comes at the finish instead."""

    def __init__(self, kind: str, steps: Sequence[Work]) -> None:
        data = buildings()
        found = data.kinds.get(kind) or data.kinds[data.general]
        self.backdrop = found.backdrop
        self._all = {name: data.layers[name] for name in found.layers.split()}
        self.removes: dict[str, str] = {}  # step to layer
        self.raises: dict[str, str] = {}
        for step in steps:
            self._match_words(step)
        for step in steps:
            if step.id not in self.raises and step.id not in self.removes:
                self._match_trade(step)
        worked = {*self.raises.values(), *self.removes.values()}
        self.layers = [  # from back to front
            name for name, layer in self._all.items() if name in worked or layer.essential
        ]
        changing = set(worked)
        for index, name in enumerate(self.layers):
            on = self._all[name].on.split()
            under = on or (low for low in self.layers[:index] if _touch(low, name))
            if changing.intersection(under):
                changing.add(name)
        self._waiting = changing - worked

    def standing(self, done: Collection[str], *, finished: bool = False) -> set[str]:
        if finished:
            return {name for name in self.layers if self._all[name].stays}
        to_come = {*self.raises.values()} - {self.raises.get(step) for step in done}
        gone = {self.removes.get(step) for step in done}
        return {
            name
            for name in {*self.layers} - self._waiting - to_come - gone
            if to_come.isdisjoint(self._all[name].on.split())
        }

    def _match_words(self, step: Work) -> None:
        """The longest match wins. Of equal ones, a layer that no step has yet."""
        taken = {*self.raises.values(), *self.removes.values()}
        matches = [
            (length, name not in taken, name, table)
            for name, layer in self._all.items()
            for words, table in ((layer.until, self.removes), (layer.words, self.raises))
            if (length := longest_match(words, step.title))
        ]
        if matches:
            *_, name, table = max(matches, key=lambda match: match[:2])
            table[step.id] = name

    def _match_trade(self, step: Work) -> None:
        """A step with no trade takes the next layer, so that any job builds something."""
        for name, layer in self._all.items():
            plain = layer.essential and not step.trade
            if (plain or step.trade in layer.trades.split()) and name not in self.raises.values():
                self.raises[step.id] = name
                return
