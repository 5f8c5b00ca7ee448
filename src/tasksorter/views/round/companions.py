"""The hero and pet, reacting to the round, with the shield's remaining cover under them."""

from collections.abc import Sequence

from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.rules.events import Event, Judged, Verdict
from tasksorter.rules.gear import Loadout
from tasksorter.rules.round import Round
from tasksorter.ui import bursts
from tasksorter.ui.props.characters import Companions
from tasksorter.ui.view import View


class RoundCompanions(Node):
    def __init__(
        self,
        view: View,
        round_: Round,
        gear: Loadout,
        extra_poses: Sequence[str] = (),
        covers_y: float = 28,
    ) -> None:
        super().__init__()
        self._view = view
        self._round = round_
        covers = round_.spec.perks.covers
        poses = ["cheer", "oops", *(["guard"] if covers else []), *extra_poses]
        self.pair = self.add(Companions(view, gear, poses))
        xs = (44 * (n - (covers - 1) / 2) for n in range(covers))
        self._covers = [
            self.add(Picture("icons/shield", x, covers_y, size=0.66, shadow=0.3)) for x in xs
        ]
        self._count_covers()

    def show(self, event: Event) -> None:
        if not isinstance(event, Judged):
            return
        if event.right:
            self.pair.cheer(44 if event.perfect else 20)
        elif event.verdict is Verdict.COVERED:
            self.pair.hero.act("guard", 0.8)
            self._view.burst(bursts.SPARKS, *self.pair.hero.pose.point(90, -90))
            self._count_covers()
        else:
            self.pair.wince()

    def _count_covers(self) -> None:
        for index, cover in enumerate(self._covers):
            cover.visible = index < self._round.covers_left
