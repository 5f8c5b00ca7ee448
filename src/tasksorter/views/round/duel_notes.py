"""Notes about either player's connection during a duel."""

from tasksorter.app.online.duel_run import DuelRun, Result
from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label, LiveLabel
from tasksorter.engine.nodes import Node
from tasksorter.language import tr
from tasksorter.ui import palette
from tasksorter.ui.props.notes import pinned_note, sway
from tasksorter.ui.props.papers import fitted
from tasksorter.ui.table.table import Table
from tasksorter.ui.view import View
from tasksorter.ui.watch import Watch
from tasksorter.views.round.layout import fight_layout
from tasksorter.views.round.rival import RivalStage

_USUAL_WAIT = 0.8  # seconds to wait for the server's decision before saying so


class ConnectionNotes(Node):
    """One note by the rival, and one over the card while this player is disconnected."""

    def __init__(self, view: View, run: DuelRun, stage: RivalStage, table: Table) -> None:
        super().__init__()
        self._view, self._run, self._stage, self._table = view, run, stage, table
        self._lobby = view.core.online.lobby
        self._undecided_for = 0.0
        look, area = view.look, fight_layout(view.stage).bubble
        self._aside = self.add(pinned_note(area, palette.NOTE_YELLOW, 2))
        room = Rect.around(0, 8, area.width - 44, area.height - 44)
        self._words = self._aside.add(LiveLabel(room, look.hand(32)))
        self._words.may_clip = True
        self._cover = self.add(
            pinned_note(Rect.around(*table.layout.centre, 680, 400), palette.NOTE_PINK)
        )
        plug = self._cover.add(Node(0, -70))
        plug.add(fitted("online/unplugged", Rect.around(0, 0, 260, 180), shadow=0.5))
        sway(view.motion, plug)
        self._cover.add(Label(tr("The line has dropped"), look.heading(42), 0, 66, width=600))
        self._cover.add(Label(tr("Calling the server again…"), look.hand(38), 0, 132, width=600))
        self._offline = Watch(lambda: not (run.connected or run.result))
        self._news = Watch(self._read_news)
        self._show()
        view.motion.each_frame(self._update)

    def _read_news(self) -> str:
        run = self._run
        if run.result:
            left = run.result is Result.WON and self._lobby.state.rival_presence == "gone"
            return tr("{rival} has left.", rival=run.rival) if left else ""
        if self._undecided_for > _USUAL_WAIT and run.connected:
            return tr("Waiting for the result…")
        if self._lobby.state.rival_presence == "away" and run.connected:
            return tr("{rival} has dropped out. Keep sorting!", rival=run.rival)
        return ""

    def _update(self, seconds: float) -> None:
        self._undecided_for = self._undecided_for + seconds if self._run.game.stopped else 0.0
        for watch, note in ((self._offline, self._cover), (self._news, self._aside)):
            if watch.changed():
                self._show()
                self._view.motion.appear(note, seconds=0.2)
                if not self._run.result:
                    self._view.feedback.play("rattle" if watch.value else "activation")

    def _show(self) -> None:
        self._cover.visible, self._aside.visible = self._offline.value, bool(self._news.value)
        self._table.dealer.visible = not self._offline.value
        self._words.write(self._news.value)
        self._stage.fade_rival(self._lobby.state.rival_presence != "here" and self._aside.visible)
