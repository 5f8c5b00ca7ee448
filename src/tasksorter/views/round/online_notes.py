"""What lies over a duel with a person: the face-off, and news of either player's line."""

from math import ceil

from tasksorter.app.online.run import OnlineRun, Result
from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Figure, Label, Slate
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import SHADOW_COLOUR, Fill, Picture
from tasksorter.rules.gear import Loadout
from tasksorter.ui import feel, palette
from tasksorter.ui.place import Place
from tasksorter.ui.props.notes import pinned_note, sway
from tasksorter.ui.props.papers import fitted
from tasksorter.ui.props.versus import VersusCards
from tasksorter.ui.table.table import Table
from tasksorter.ui.watch import Watch
from tasksorter.views.round.layout import duel_layout
from tasksorter.views.round.rival import RivalStage

_SHORTEST_FACE_OFF_MS = 800
_USUAL_WAIT = 0.8  # for the server's decision, which is not worth a note until then


class Countdown(Node):
    """The face-off lies over the table, so that nothing is left to load when it lifts."""

    def __init__(self, place: Place, run: OnlineRun, name: str) -> None:
        super().__init__()
        self._place, self._run = place, run
        self.add(Fill(place.stage.visible.grown(60), SHADOW_COLOUR, 0.8))
        self.add(VersusCards(place, name, Loadout(), run.game.boss))
        self._dial = self.add(Node(*place.stage.pick((960, 900), (880, 960))))
        self._dial.add(Picture("hud/burst", tint=palette.YELLOW, size=0.6, shadow=1))
        self._seconds = Watch(lambda: ceil(-run.clock.now_ms() / 1000))
        self._figure = self._dial.add(Figure(str(self._seconds.value), place.look.loud(96)))
        self._lifting = False
        place.motion.each_frame(self._count)

    @staticmethod
    def is_due(run: OnlineRun) -> bool:
        return run.clock.now_ms() < -feel.LEAD_IN_MS - _SHORTEST_FACE_OFF_MS

    def _count(self, _: float) -> None:
        motion = self._place.motion
        if self._lifting:
            return
        if self._run.result or self._run.clock.now_ms() >= -feel.LEAD_IN_MS:
            self._lifting = True
            motion.to(self, 0.2, alpha=0.0, then=self.remove)
        elif self._seconds.changed():
            self._figure.write(str(self._seconds.value))
            self._place.desk.play("countdown")
            motion.pop(self._dial)


class LineNotes(Node):
    """One note by the rival, and one over the card while this player's own line is down."""

    def __init__(self, place: Place, run: OnlineRun, stage: RivalStage, table: Table) -> None:
        super().__init__()
        self._place, self._run, self._stage, self._table = place, run, stage, table
        self._lobby = place.core.online.lobby
        self._undecided_for = 0.0
        look, area = place.look, duel_layout(place.stage).bubble
        self._aside = self.add(pinned_note(area, palette.NOTE_YELLOW, 2))
        room = Rect.around(0, 8, area.width - 44, area.height - 44)
        self._words = self._aside.add(Slate(room, look.hand(32)))
        self._words.may_clip = True
        self._cover = self.add(
            pinned_note(Rect.around(*table.layout.centre, 680, 400), palette.NOTE_PINK)
        )
        plug = self._cover.add(Node(0, -70))
        plug.add(fitted("online/unplugged", Rect.around(0, 0, 260, 180), shadow=0.5))
        sway(place.motion, plug)
        self._cover.add(Label("The line has dropped", look.heading(42), 0, 66, width=600))
        self._cover.add(Label("Calling the server again…", look.hand(38), 0, 132, width=600))
        self._down = Watch(lambda: not (run.connected or run.result))
        self._news = Watch(self._read_news)
        self._show()
        place.motion.each_frame(self._look)

    def _read_news(self) -> str:
        run = self._run
        if run.result:
            left = run.result is Result.WON and self._lobby.state.rival_presence == "gone"
            return f"{run.rival} has left." if left else ""
        if self._undecided_for > _USUAL_WAIT and run.connected:
            return "Waiting for the result…"
        if self._lobby.state.rival_presence == "away" and run.connected:
            return f"{run.rival} has dropped out. Keep sorting!"
        return ""

    def _look(self, seconds: float) -> None:
        self._undecided_for = self._undecided_for + seconds if self._run.game.stopped else 0.0
        for watch, note in ((self._down, self._cover), (self._news, self._aside)):
            if watch.changed():
                self._show()
                self._place.motion.appear(note, seconds=0.2)
                if not self._run.result:
                    self._place.desk.play("rattle" if watch.value else "activation")

    def _show(self) -> None:
        self._cover.visible, self._aside.visible = self._down.value, bool(self._news.value)
        self._table.dealer.visible = not self._down.value
        self._words.write(self._news.value)
        self._stage.fade_rival(self._lobby.state.rival_presence != "here" and self._aside.visible)
