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
    """A layer that no step puts up stands from the start, unless it would hide work. Then it
    comes with the first thing that is built over it, or at the finish."""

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
        self._waiting: list[str] = []
        for index, name in enumerate(self.layers):
            under = (low for low in self.layers[:index] if low in worked or low in self._waiting)
            if name not in worked and any(_touch(low, name) for low in under):
                self._waiting.append(name)

    def standing(self, done: Collection[str], *, finished: bool = False) -> set[str]:
        if finished:
            return {name for name in self.layers if self._all[name].stays}
        up = {self.raises[step] for step in done if step in self.raises}
        lasting = [name for name in up if self._all[name].essential]
        for index in reversed(range(len(self.layers))):
            name, over = self.layers[index], self.layers[index + 1 :]
            if name in self._waiting:
                if any(high in over and _touch(name, high) for high in lasting):
                    lasting.append(name)
            elif name not in self.raises.values():
                up.add(name)
        return {*up, *lasting} - {self.removes.get(step) for step in done}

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
