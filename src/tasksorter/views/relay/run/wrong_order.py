"""The last wrong order, and which of its broken links the player has since put right."""

from tasksorter.rules.relay.events import Rejected
from tasksorter.rules.relay.jobs import Link
from tasksorter.rules.relay.orders import broken_links


class WrongOrder:
    """The view owns it, so that it outlives a rebuild of the table."""

    def __init__(self) -> None:
        self.slots: tuple[str | None, ...] = ()
        self._kept: dict[Link, bool] = {}

    def record(self, rejected: Rejected, links: tuple[Link, ...]) -> None:
        """Not from the board, which in a replay can have moved on within the frame."""
        self.slots = rejected.order
        self._kept = dict.fromkeys(broken_links(rejected.order, links), False)

    def still_broken(self, order: tuple[str, ...]) -> list[Link]:
        """A link with a step in the bank stays as it was when both were last laid."""
        for link in self._kept:
            if link.before in order and link.after in order:
                self._kept[link] = order.index(link.before) < order.index(link.after)
        return [link for link, kept in self._kept.items() if not kept]
