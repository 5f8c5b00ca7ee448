"""The missed cards again, with no clock or score, and each reason shown at once."""

from tasksorter.app.run import Run
from tasksorter.engine.geometry import Rect
from tasksorter.engine.input.events import Input
from tasksorter.engine.labels import Slate
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.rules.events import Event, Judged
from tasksorter.rules.modes import start_practice
from tasksorter.ui import palette, routes
from tasksorter.ui.desk import Desk
from tasksorter.ui.place import Place
from tasksorter.ui.props.papers import paper
from tasksorter.ui.table.layout import TRAY_NAMES
from tasksorter.ui.widgets.buttons import Ticket
from tasksorter.views.round.companions import Cheerleaders
from tasksorter.views.round.layout import round_layout
from tasksorter.views.round.sorting_place import Presenter, SortingPlace
from tasksorter.views.round.timer import Timer

_LEAD_IN_MS = 400


class PracticePlace(SortingPlace):
    tune = "menu"

    def __init__(self, desk: Desk, route: routes.Practice) -> None:
        run = Run(start_practice(route.cards), desk.core.clock(_LEAD_IN_MS))
        super().__init__(desk, run, "PRACTICE", again=route, out=route.then)
        self.way_back = route.then

    def build_surroundings(self) -> list[Presenter]:
        layout, round_ = round_layout(self.stage), self.run.round
        note = self.add(ReasonNote(self, layout.reason))
        if round_.judged:
            note.show(round_.judged[-1])
        return [
            note,
            self.add(layout.timer.put(Timer(self, round_))),
            self.add(layout.companions.put(Cheerleaders(self, round_, self.core.profile.gear))),
        ]

    def build_overlays(self) -> list[Presenter]:
        area = Rect.around(*self.table.layout.centre, 480, 170)
        self._done = self.add(
            Ticket(self.look, "DONE", area, lambda: self.nav.go(self.way_back), colour="green")
        )
        self._done.visible = False
        if self.run.round.finished:
            self.on_end()
        return []

    def on_end(self) -> None:
        self._done.visible = self.shows_focus = True
        self.table.dealer.deck.visible = self.stop_disc.visible = False
        self.motion.appear(self._done, delay=0.3)
        self.focus.move_to(self._done, quietly=True)

    def handle(self, event: Input) -> bool:
        return self.focus.handle(event) if self.run.round.finished else super().handle(event)


class ReasonNote(Node):
    """The card just sorted, its tray, and why."""

    def __init__(self, place: Place, area: Rect) -> None:
        super().__init__(area.x, area.y, angle=1.5)
        self._motion = place.motion
        look, box = place.look, Rect.around(0, 0, area.width, area.height)
        inside = box.trimmed(left=30, top=30, right=36, bottom=24)
        self._paper = self.add(paper("note", box, shadow=0.9))
        self.add(Picture("props/pin-red", 0, box.top + 8, shadow=0.5))
        self._mark = self.add(
            Picture(
                "icons/tick", inside.left + 24, inside.top + 24, size=0.8, also=("icons/cross",)
            )
        )
        heading = Rect(inside.left + 62, inside.top, inside.width - 62, 48)
        self._tray = self.add(Slate(heading, look.heading(36), align=Align.LEFT))
        words = inside.trimmed(top=56)
        split = words.height * 0.36
        card, why = words.trimmed(bottom=words.height - split), words.trimmed(top=split + 6)
        self._card = self.add(Slate(card, look.hand(30, palette.DARK_BLUE), align=Align.LEFT))
        self._why = self.add(Slate(why, look.hand(34), align=Align.LEFT))
        self.visible = False

    def show(self, event: Event) -> None:
        if isinstance(event, Judged):
            card = event.hand.card
            self._paper.tint = palette.NOTE_GREEN if event.right else palette.NOTE_YELLOW
            self._mark.show("icons/tick" if event.right else "icons/cross")
            self._tray.write(
                TRAY_NAMES[card.box] if event.right else f"It's {TRAY_NAMES[card.box]}"
            )
            self._card.write(card.text)
            self._why.write(card.why)
            self.visible = True
            self._motion.appear(self)
