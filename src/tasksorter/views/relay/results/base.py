"""What the results of Relay and of Site Manager share."""

from functools import partial

from tasksorter.language import tr
from tasksorter.ui.results_view import BaseResultsView, ResultsLayout
from tasksorter.ui.routes import Route
from tasksorter.ui.widgets.widget import Command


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
