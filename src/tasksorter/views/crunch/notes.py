"""The three pinned notes. A miss lights the one that decided it."""

from collections.abc import Callable

from tasksorter.engine.geometry import Colour, Rect
from tasksorter.engine.motion import wobble
from tasksorter.engine.nodes import Node
from tasksorter.engine.typesetting import Align
from tasksorter.language import tr, tr_content
from tasksorter.rules.cards import Box
from tasksorter.rules.crunch.content import Change, Goal
from tasksorter.rules.crunch.game import Crunch
from tasksorter.rules.crunch.notes import Helper, Note, deciding_note
from tasksorter.rules.events import Event, Judged
from tasksorter.ui import palette
from tasksorter.ui.layout import (
    Part,
    cell,
    column,
    decorated,
    on_paper,
    padded,
    picture,
    row,
    space,
    text,
)
from tasksorter.ui.props.papers import fitted, paper
from tasksorter.ui.view import View
from tasksorter.views.crunch.layout import DeskLayout
from tasksorter.views.crunch.panel import Panel
from tasksorter.views.crunch.parts import pin, tilted
from tasksorter.views.crunch.wording import KINDS, short_day


class PinnedNotes(Node):
    def __init__(self, view: View, game: Crunch, layout: DeskLayout) -> None:
        super().__init__()
        self._look, self._motion = view.look, view.motion
        self._game, self._notes = game, game.desk.notes
        self.panels: dict[Note, Panel] = {}
        self._lights: dict[Note, Node] = {}
        self.lit: Note | None = None
        self.faces: dict[str, Rect] = {}  # each teammate's, on the Crew panel
        notes, trays = self._notes, game.trays.values()
        self._pin(Note.GOALS, layout.goals, palette.NOTE_YELLOW, self._goals, tuple)
        if Box.LATER in trays:
            self._pin(
                Note.TODAY, layout.today, palette.NOTE_BLUE, self._today, lambda: notes.days_stolen
            )
        if Box.GIVE in trays:
            self._pin(Note.CREW, layout.crew, palette.NOTE_GREEN, self._crew, self._crew_state)

    def show(self, event: Event) -> None:
        for panel in self.panels.values():
            panel.show(event)
        if isinstance(event, Judged):
            wrong = not event.right and event.chosen
            self.light_up(deciding_note(event.hand.right_tray, event.chosen) if wrong else None)

    def light_up(self, note: Note | None) -> None:
        self.lit = note
        for other, light in self._lights.items():
            light.visible = other is note
        if panel := note and self.panels.get(note):
            self._motion.run(0.6, lambda t: setattr(panel, "angle", 5 * wobble(t)), key=panel)

    def _pin(
        self,
        note: Note,
        area: Rect,
        tint: Colour,
        part: Callable[[], Part],
        state: Callable[[], object],
    ) -> None:
        def face() -> Part:
            if note in self._notes.covered:
                return cell(lambda area: fitted("crunch/goo", area, shadow=0.4), 0)
            return padded(part(), 24, 22)

        def on_note() -> Part:
            sheet = "index" if note is Note.CREW else "note"  # the crew need the corner too
            return tilted(decorated(on_paper(face(), sheet, tint, 0, 0), pin), [*Note].index(note))

        light = self._lights[note] = self.add(paper("note", area.grown(16), tint=palette.RED))
        light.visible = False
        panel = Panel(self._motion, area, on_note, lambda: (note in self._notes.covered, state()))
        self.panels[note] = self.add(panel)

    def _heading(self, words: str) -> Part:
        return text(words, self._look.heading(28, palette.DARK_BROWN), lines=1).sized(height=36)

    def _line(self, icon: str, words: str, ink: Colour = palette.INK) -> Part:
        name = text(words, self._look.hand(29, ink), lines=2)
        return row(picture(icon, 0, 66), name, space(width=4), gap=10).sized(height=80)

    def _goals(self) -> Part:
        def line(goal: Goal) -> Part:
            is_new = offer and offer.memo.change in arriving and goal == offer.new
            ink = palette.DARK_RED if is_new else palette.INK
            return self._line(f"goals/{goal.id}", tr_content(goal.name), ink)

        offer, arriving = self._game.memo, (Change.ADD_GOAL, Change.SWAP_GOAL)
        lines = [line(goal) for goal in self._notes.goals]
        lines.append(self._line("goals/safety", tr("Health and safety"), palette.DARK_GREEN))
        return column(self._heading(tr("Goals")), *lines, space().growing(), gap=2)

    def _today(self) -> Part:
        today, stolen = self._notes.today, self._notes.days_stolen
        days = [short_day(today + n) for n in range(stolen + 1)]
        style = self._look.heading(60, palette.DARK_RED if stolen else palette.DARK_BLUE)
        name = text(" + ".join(days), style, Align.CENTRE, lines=3)
        clear_of_corner = padded(name, 18 * bool(stolen), 0).sized(height=50).growing()
        return column(self._heading(tr("Today")).sized(height=28), clear_of_corner, gap=0)

    def _crew_state(self) -> object:
        return [(helper.kind, helper.tasks) for helper in self._notes.crew]

    def _crew(self) -> Part:
        lines = [self._helper(helper) for helper in self._notes.crew]
        nobody = text(tr("Nobody is in."), self._look.hand(36, palette.DARK_RED))
        return column(self._heading(tr("Crew")), *(lines or [nobody]), space().growing(), gap=2)

    def _helper(self, helper: Helper) -> Part:
        look, who = self._look, helper.teammate
        ink = palette.INK if helper.has_room else palette.DARK_RED

        def skill(area: Rect) -> Node:
            self.faces[who.id] = area
            return fitted(f"team/skill-{helper.kind}", Rect(area.x + 6, area.y + 2, 34, 34))

        mood = "" if helper.has_room else "-puzzled"
        face = decorated(picture(f"team/{who.id}{mood}", 0, 66), skill)
        name = tr_content(who.name)
        if helper.has_room:
            name = tr("{name}: {room} free", name=name, room=helper.room - helper.tasks)
        else:
            name = tr("{name}: FULL", name=name)
        words = column(
            text(name, look.heading(24, ink), lines=1).sized(height=32),
            text(tr(KINDS[helper.kind]), look.hand(30, ink), lines=1).sized(height=42),
            gap=0,
        )
        return row(face, words, gap=10).sized(height=96)
