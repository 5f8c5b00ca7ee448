"""The way in to Crunch Time."""

from functools import partial
from math import sin

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.pictures import Picture
from tasksorter.language import tr
from tasksorter.ui import routes
from tasksorter.ui.view import View
from tasksorter.ui.widgets.buttons import Ticket


class CrunchTicket(Ticket):
    def __init__(self, view: View, area: Rect) -> None:
        core, look, go = view.core, view.look, partial(view.nav.go, routes.CrunchMenu())
        is_waiting = core.kept_runs.is_waiting
        stub = tr("RESUME") if is_waiting else tr("2 WEEKS")
        super().__init__(look, "crunch", "", area, go, stub=stub, colour="orange", angle=2)
        self.name, box, face = tr("Crunch Time"), self.box, self.face
        size = area.width / 700
        words = box.trimmed(left=170 * size, right=area.height * 0.66, top=22, bottom=22)
        face.add(Label.within(words, tr("CRUNCH TIME"), look.loud(74), lines=2))
        emblem = face.add(Picture("crunch/emblem", box.left + 44 * size, -6, size=size, shadow=1))
        if is_waiting:
            self.said = tr("Your run is waiting.")
            face.add(Picture("icons/bang", box.right - 30, box.top + 2, size=1.2, shadow=0.5))
        view.motion.each_frame(lambda _: setattr(emblem, "angle", 4 * sin(view.motion.now * 3)))
