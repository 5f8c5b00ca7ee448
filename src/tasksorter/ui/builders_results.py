"""What the results of Relay and of Site Manager share."""

from functools import partial

from tasksorter.engine.geometry import Rect
from tasksorter.language import tr
from tasksorter.ui.props.spot import Spot
from tasksorter.ui.results_view import BaseResultsView, ResultsLayout
from tasksorter.ui.routes import Route
from tasksorter.ui.widgets.widget import Command

BUILDERS_WIDE = ResultsLayout(
    report=Spot(880, 556, angle=-1.5),
    wallet=(240, 124),
    companions=Spot(250, 930, 1.05),
    rewards=Rect.around(256, 386, 390, 230),
    details=Rect(1320, 110, 540, 500),
    onward=Rect.around(1590, 750, 490, 170),
    others=Rect.around(1590, 930, 550, 96),
)
BUILDERS_TALL = ResultsLayout(
    report=Spot(540, 514, angle=-1.5),
    wallet=(230, 1046),
    companions=Spot(240, 1706, 0.72),
    rewards=Rect.around(256, 1286, 390, 220),
    details=Rect(486, 1006, 540, 420),
    onward=Rect.around(760, 1534, 470, 156),
    others=Rect.around(756, 1692, 550, 92),
)


class BuildersResultsView(BaseResultsView):
    def add_buttons(
        self,
        layout: ResultsLayout,
        following: tuple[str, Route] | None,
        again: tuple[str, str, Route],
        back: tuple[str, Route],
    ) -> None:
        """The ticket leads to what is `following`, or else plays `again`.

        `again` has a caption for the ticket, one for a button, and its route.
        """
        on_ticket, on_button, replay = again
        onward = ("next", tr("NEXT"), *following) if following else ("again", on_ticket, "", replay)
        others: dict[str, tuple[str, Command]] = {}
        if following:
            others["again"] = on_button, partial(self.go, replay)
        if back[1] != onward[3]:
            others["back"] = back[0], partial(self.go, back[1])
        self.offer(layout, onward, others)
