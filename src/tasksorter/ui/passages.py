"""Which wipe leads from one view to the next."""

from tasksorter.engine.geometry import Rect
from tasksorter.engine.wipes import Passage, Wipe
from tasksorter.ui import routes
from tasksorter.ui.screen import Screen
from tasksorter.ui.view import View

_DOOR_SIZE = (280, 200)


class Passages:
    """Remembers the door by which the player left home, and leads back through it."""

    def __init__(self) -> None:
        self._door: str | None = None  # its widget's key

    def leaving(self, top: Screen, here: routes.Route, there: routes.Route) -> Passage:
        """What covers the view. It starts from the control that has the focus."""
        pressed = top.focus.current
        spot = pressed.bounds if pressed and top.shows_focus else _middle(top)
        at_home = isinstance(here, routes.Home)
        if at_home or isinstance(here, routes.Title):
            self._door = pressed.key if pressed and at_home and isinstance(top, View) else None
        if top.look.calm:
            wipe = Wipe.FADE
        elif self._door and (at_home or isinstance(there, routes.Home)):
            wipe = Wipe.FOLDER_OPENS if at_home else Wipe.FOLDER_SHUTS
        elif isinstance(there, routes.FaceOff | routes.PlayDuel):
            wipe = Wipe.JAWS
        elif isinstance(there, routes.Play | routes.PlayWork | routes.Training | routes.Practice):
            wipe = Wipe.RINGS
        else:
            wipe = Wipe.PAGE
        return Passage(wipe, spot)

    def arriving(self, passage: Passage, view: View, route: routes.Route) -> Passage:
        """The same wipe, ending in the middle, or at Home's door, which takes the focus again."""
        door = view.focus.find(self._door) if isinstance(route, routes.Home) else None
        if door:
            view.focus.move_to(door, quietly=True)
        return Passage(passage.wipe, door.bounds if door else _middle(view))


def _middle(screen: Screen) -> Rect:
    return Rect.around(*screen.stage.design.centre, *_DOOR_SIZE)
