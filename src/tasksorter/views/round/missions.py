"""The active missions, at the side of the table, counting up during the round."""

from collections.abc import Sequence

from tasksorter.engine.geometry import Rect
from tasksorter.engine.nodes import Node
from tasksorter.rules.events import Event, Judged
from tasksorter.rules.figures import card_figures
from tasksorter.rules.missions import progressed
from tasksorter.rules.outcome import Counts
from tasksorter.rules.round import Round
from tasksorter.ui.props.mission_note import MissionNote
from tasksorter.ui.props.spot import Spot
from tasksorter.ui.view import View
from tasksorter.ui.wording import mission_words

_PALE_TINTS = ((240, 214, 160), (236, 222, 190), (238, 204, 166))

_AFTER_A_SORT = 0.05  # the frame of a sort is a round's busiest


class MissionNotes(Node):
    """The one nearest to done comes first."""

    def __init__(self, view: View, round_: Round, spots: Sequence[Spot]) -> None:
        super().__init__()
        self._view, self._round = view, round_
        self._catalogue = catalogue = view.core.catalogue
        missions = sorted(view.core.profile.missions, key=lambda m: -m.progress / m.target)
        self._notes = []
        self._done: tuple[MissionNote, ...] = ()
        for mission, spot, tint in zip(missions, spots, _PALE_TINTS, strict=False):
            area = Rect.around(spot.x, spot.y, 304, 162)
            note = MissionNote(
                view.look, mission, mission_words(mission, catalogue), area, tint, angle=spot.angle
            )
            self._notes.append((mission, self.add(note)))
        if not round_.finished:  # once it is, the profile has counted it already
            self._count()

    def show(self, event: Event) -> None:
        if isinstance(event, Judged):
            self._view.motion.after(_AFTER_A_SORT, self._tick_off)

    def _tick_off(self) -> None:
        before = self._done
        self._count()
        for note in self._done[len(before) :]:
            self._view.feedback.play("tick-off")
            self._view.motion.pop(note, 0.12)

    def _count(self) -> None:
        figures = card_figures(Counts.of(self._round.judged, self._round.tuning), self._round.score)
        for mission, note in self._notes:
            now = progressed(mission, self._catalogue.missions[mission.kind], figures)
            note.show(now)
            if now.done and note not in self._done:
                self._done = (*self._done, note)
