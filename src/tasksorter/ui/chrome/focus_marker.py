"""Four corners that glide to the control with the focus, unless the mouse is in use."""

from math import exp, sin

from tasksorter.engine.geometry import Rect, lerp
from tasksorter.engine.input.events import Device
from tasksorter.engine.input.router import Router
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.ui.navigation import Navigation

_SPEED = 26


class FocusMarker:
    def __init__(self, nav: Navigation, router: Router) -> None:
        self._nav, self._router = nav, router
        self._now = 0.0

    def mount(self, parent: Node) -> None:
        self._marker = parent.add(Node())
        self._corners = [
            self._marker.add(Picture("props/focus-corner", angle=90 * turn)) for turn in range(4)
        ]
        self._marked: Rect | None = None
        self._marker.visible = False

    def update(self, seconds: float) -> None:
        self._now += seconds
        top = self._nav.top
        widget = top.focus.current if top.shows_focus else None
        shown = widget is not None and widget.pose.alpha > 0
        self._marker.visible = shown and self._router.device is not Device.MOUSE
        if widget is None or not self._marker.visible:
            self._marked = None
            return
        goal, share = widget.bounds.grown(widget.overhang), 1 - exp(-_SPEED * seconds)
        self._marked = Rect(
            *(lerp(a, b, share) for a, b in zip(self._marked or goal, goal, strict=True))
        )
        area = self._marked.grown(7 + 2 * sin(self._now * 6))
        xs = area.left, area.right, area.right, area.left
        ys = area.top, area.top, area.bottom, area.bottom
        for corner, x, y in zip(self._corners, xs, ys, strict=True):
            corner.move_to(x, y)
