"""Loads the images of the views that the player may go to next."""

from collections import deque
from collections.abc import Callable

from tasksorter.engine.nodes import Node
from tasksorter.ui.display import Display
from tasksorter.ui.navigator import Navigator
from tasksorter.ui.routes import Route
from tasksorter.ui.view import View

_PAUSE = 0.3  # before each view is built, so that no two slow frames are close together
_LOADING_A_FRAME = 0.002
_REMEMBERED = 16


class LookAhead:
    """Builds each view in `View.leads_to` without showing it, and keeps only its images."""

    def __init__(
        self, nav: Navigator, display: Display, make_view: Callable[[Route], View]
    ) -> None:
        self._nav, self._canvas, self._make_view = nav, display.canvas, make_view
        self._display = display
        self._prepared = deque[Route](maxlen=_REMEMBERED)
        self._prepared_with: object = None  # if any of this changes, they are prepared again
        self._idle = 0.0

    def update(self, seconds: float) -> None:
        view, atlas = self._nav.view, self._canvas.atlas
        if self._canvas.wipe or view.can_pause or not atlas.upload_ahead(_LOADING_A_FRAME):
            self._idle = 0.0
            return
        self._idle += seconds
        if self._idle < _PAUSE:
            return
        self._idle = 0.0
        if self._prepared_with != (
            now := (atlas, atlas.repacks, self._display.look, view.core.folder)
        ):
            self._prepared_with = now
            self._prepared.clear()
        if route := next((r for r in view.leads_to() if r not in self._prepared), None):
            self._prepared.append(route)
            self.prepare(route)

    def prepare(self, route: Route) -> None:
        view = self._make_view(route)
        view.mount(Node())
        with self._canvas.atlas.looking_ahead() as atlas:
            for node in view.root.walk():
                node.load(atlas)
