"""The slate on a pupil's home, which leads to their class. Other players have none."""

from functools import partial
from math import sin

from tasksorter.app.core import Core
from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.pictures import Picture
from tasksorter.language import tr, tr_n
from tasksorter.ui import palette, routes
from tasksorter.ui.props.spot import Spot
from tasksorter.ui.view import View
from tasksorter.ui.widgets.widget import Widget


def slate_news(core: Core) -> tuple[str, str | None] | None:
    """Its words, and the badge that calls for attention. None for a player with no class."""
    if not (core.has_classroom and core.classroom.seats):
        return None
    classroom = core.classroom
    if classroom.open_rounds:
        return tr("Live now!"), "class/bell"
    if any(seat.token and not seat.is_signed_in for seat in classroom.seats.values()):
        return tr("News for you"), "icons/bang-red"
    from tasksorter.app.classroom.homework import Status

    counts = classroom.homework.counts()
    late, waiting = counts[Status.LATE], counts[Status.WAITING]
    if to_do := late + counts[Status.DUE]:
        badge = "icons/bang-red" if late else "icons/bang"
        return tr_n("{count} to do", "{count} to do", to_do), badge
    if waiting:
        return tr_n("{count} to hand in", "{count} to hand in", waiting), None
    return tr("Nothing to do"), None


class ClassSlate(Widget):
    def __init__(self, view: View, spot: Spot, words: str, badge: str | None) -> None:
        go, area = partial(view.nav.go, routes.Classroom()), Rect.around(spot.x, spot.y, 272, 190)
        super().__init__("class", area, go, angle=spot.angle, size=spot.size)
        look, face = view.look, self.face
        face.add(Picture("class/slate", shadow=1))
        face.add(Label(tr("CLASS"), look.heading(44, palette.YELLOW), 0, -42, width=210, height=50))
        face.add(Label.within(Rect(-110, -14, 220, 82), words, look.hand(40, palette.PAPER)))
        if badge:
            size = 0.42 if badge == "class/bell" else 1.1
            mark = face.add(Picture(badge, 122, -90, size=size, shadow=0.5))
            if not look.calm:
                motion = view.motion
                motion.each_frame(lambda _: setattr(mark, "angle", 12 * sin(motion.now * 5)))
