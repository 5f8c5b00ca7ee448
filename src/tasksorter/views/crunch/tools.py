"""The desk's slots, and what a tool shows as it fires."""

from collections.abc import Callable
from functools import partial
from math import ceil

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Figure
from tasksorter.engine.motion import ease_out, overshoot, wobble
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.language import number, tr_content
from tasksorter.rules.crunch.content import Stat
from tasksorter.rules.crunch.desk import Desk
from tasksorter.rules.crunch.scoring import Firing
from tasksorter.ui import palette
from tasksorter.ui.props.papers import fitted
from tasksorter.ui.view import View
from tasksorter.ui.widgets.widget import Widget
from tasksorter.views.crunch.layout import DeskLayout
from tasksorter.views.crunch.wording import perk_text, times_text

_PLACES = 6
_ICONS = ("crunch/money", "crunch/hourglass", "icons/heart", "icons/shield")


class ToolRack(Node):
    """With `on_press`, each tool is a control, and is passed to it by its slot."""

    def __init__(
        self,
        view: View,
        desk: Desk,
        layout: DeskLayout,
        pet: str | None,
        on_press: Callable[[int], object] | None = None,
    ) -> None:
        super().__init__()
        self._view, self._desk = view, desk
        columns = layout.tool_columns
        cells = layout.tools.grid(columns, ceil(_PLACES / columns), 4)
        self._things: dict[str, Node] = {}
        self._charges: dict[str, Figure] = {}
        for slot, area in enumerate(cells[: desk.stats[Stat.SLOTS]]):
            self.add(fitted("crunch/slot", area))
            if slot < len(desk.tools):
                self._add_tool(slot, area, on_press)
        if pet and desk.stats[Stat.SLOTS] < _PLACES:
            self._things[pet] = self.add(Node(*cells[-1].centre))
            self._things[pet].add(fitted(f"pets/{pet}", _at_origin(cells[-1]), shadow=0.6))
        self._elsewhere = layout.tally.centre  # for a memo or a golden card
        self._tags = {source: self.add(_Tag(view)) for source in (*self._things, "")}

    def fire(self, firing: Firing) -> None:
        motion, thing = self._view.motion, self._things.get(firing.source)
        if thing:
            motion.pop(thing, 0.35)
            motion.run(0.4, lambda t: setattr(thing, "angle", 12 * wobble(t, 2)), key=thing)
        self._count_charges()
        x, y = (thing.x, thing.y) if thing else self._elsewhere
        self._tags[firing.source if thing else ""].show(firing, x, y - 4)

    def _add_tool(self, slot: int, area: Rect, on_press: Callable[[int], object] | None) -> None:
        tool = self._desk.tools[slot].perk
        thing = face = Node(*area.centre)
        if on_press:
            thing = Widget(
                f"tool/{slot}", area, partial(on_press, slot), name=tr_content(tool.name)
            )
            thing.said, face = perk_text(tool), thing.face
        face.add(fitted(f"tools/{tool.id}", _at_origin(area), shadow=0.7))
        self._things[tool.id] = self.add(thing)
        if any(rule.charge for rule in tool.rules):
            style = self._view.look.loud(30, palette.YELLOW)
            self._charges[tool.id] = face.add(Figure("", style, 34, 42, width=64, longest=3))
            self._count_charges()

    def _count_charges(self) -> None:
        for held in self._desk.tools:
            if figure := self._charges.get(held.perk.id):
                figure.write(str(held.charge))


class _Tag(Node):
    """Rises from a tool with the first thing that it gave: blue for points, red for mult."""

    def __init__(self, view: View) -> None:
        super().__init__(angle=-6)
        self._motion, self.alpha = view.motion, 0
        self._chip = self.add(Picture("paper/chip", stretch_to=(150, 72), shadow=1))
        self._icon = self.add(Picture(_ICONS[0], -66, -20, size=0.7, also=_ICONS))
        self._figure = self.add(Figure("", view.look.loud(42), width=120, longest=6))

    def show(self, firing: Firing, x: float, y: float) -> None:
        gifts = (
            (firing.percent, f"×{times_text(100 + firing.percent)}", palette.DARK_RED, None),
            (firing.mult, f"+{number(firing.mult)}", palette.RED, None),
            (firing.points, f"+{number(firing.points)}", palette.BLUE, None),
            (firing.money, f"+{firing.money}", palette.GREEN, _ICONS[0]),
            (firing.halves, f"{firing.halves / 2:+g}", palette.TEAL, _ICONS[1]),
            (firing.hearts, f"+{firing.hearts}", palette.PINK, _ICONS[2]),
            (firing.covers, "", palette.STEEL, _ICONS[3]),
        )
        if not (gift := next((gift for gift in gifts if gift[0]), None)):
            return
        _, words, self._chip.tint, icon = gift
        self._figure.write(words)
        self._icon.visible = icon is not None
        self._icon.show(icon or _ICONS[0])

        def rise(t: float) -> None:
            self.move_to(x, y - 36 * ease_out(t))
            self.scale, self.alpha = overshoot(min(1.0, t * 5)), min(1.0, (1 - t) * 4)

        self._motion.run(0.9, rise, key=self)


def _at_origin(area: Rect) -> Rect:
    return Rect.around(0, 0, area.width - 10, area.height - 10)
