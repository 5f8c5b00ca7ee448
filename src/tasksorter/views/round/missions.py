"""One mission, at the side of the table, counting up during the round."""

from tasksorter.engine.geometry import Rect
from tasksorter.engine.nodes import Node
from tasksorter.rules.events import Event, Judged
from tasksorter.rules.figures import card_figures
from tasksorter.rules.goals import Figures, Mission
from tasksorter.rules.missions import progressed
from tasksorter.rules.outcome import Counts
from tasksorter.rules.round import Round
from tasksorter.ui import palette
from tasksorter.ui.props.mission_note import MissionNote
from tasksorter.ui.view import View
from tasksorter.ui.wording import mission_words

_AFTER_A_SORT = 0.05  # the frame of a sort is a round's busiest


def nearest_mission(view: View, round_: Round) -> Mission | None:
    """The one nearest to done, of those that count up card by card."""
    kinds, figures = view.core.catalogue.missions, _figures(round_)
    counting = (m for m in view.core.profile.missions if kinds[m.kind].measure in figures)
    return max(counting, key=lambda mission: mission.progress / mission.target, default=None)


class RoundMission(Node):
    def __init__(self, view: View, round_: Round, mission: Mission) -> None:
        super().__init__()
        self._view, self._round, self._mission = view, round_, mission
        area, words = Rect.around(0, 0, 296, 180), mission_words(mission, view.core.catalogue)
        note = MissionNote(view.look, mission, words, area, palette.NOTE_YELLOW, angle=0)
        self._note, self._done = self.add(note), False
        if not round_.finished:  # once it is, the profile has counted it already
            self._count()

    def show(self, event: Event) -> None:
        if isinstance(event, Judged):
            self._view.motion.after(_AFTER_A_SORT, self._tick_off)

    def _tick_off(self) -> None:
        was_done = self._done
        self._count()
        if self._done and not was_done:
            self._view.feedback.play("tick-off")
            self._view.motion.pop(self._note, 0.12)

    def _count(self) -> None:
        kind = self._view.core.catalogue.missions[self._mission.kind]
        now = progressed(self._mission, kind, _figures(self._round))
        self._note.show(now)
        self._done = now.done


def _figures(round_: Round) -> Figures:
    return card_figures(Counts.of(round_.judged, round_.tuning), round_.score)
