"""What a live round puts on the table while no card is in hand."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from tasksorter.engine.geometry import Rect, lerp
from tasksorter.engine.labels import Figure, Label
from tasksorter.engine.motion import arc, ease_out
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.language import message, number, tr, tr_content
from tasksorter.protocol.classroom import LivePhase, Mark
from tasksorter.rules.cards import HOME_CORNERS, Box, Card
from tasksorter.rules.my_list import TRAY_NAMES
from tasksorter.ui import feel, palette
from tasksorter.ui.layout import Part, column, on_note, picture, row, space, spoken, text, ticket
from tasksorter.ui.look import Look
from tasksorter.ui.props.notes import pinned_note, sway
from tasksorter.ui.props.papers import fitted, paper, rubber_stamp, tape
from tasksorter.ui.table.table import Table
from tasksorter.ui.view import View
from tasksorter.ui.widgets.widget import Command

_TAG = Rect.around(0, 0, 132, 104)
_TAG_FROM_MIDDLE = 466, 262
_MOST_THROWN = 12  # into one tray; each then stands for several pupils
_CARD = Rect.around(0, 0, 110, 70)
_STEPS = {
    LivePhase.SORTING: message("Sort the card"),
    LivePhase.PILES: message("See what the class chose"),
    LivePhase.REASON: message("Find out why"),
}


def card_count(look: Look, at: int, cards: int) -> Node:
    slate = Node()
    slate.spoken = tr("Card {n} of {total}", n=at, total=cards)
    slate.add(Picture("class/slate", shadow=1))
    slate.add(Label(tr("CARD"), look.heading(34, palette.YELLOW), 0, -44, width=210, height=44))
    slate.add(Label(f"{at}/{cards}", look.heading(72, palette.PAPER), 0, 22, width=210))
    return slate


def title_note(look: Look, title: str) -> Part:
    words = text(title, look.hand(48), Align.CENTRE, lines=3, may_clip=True)
    face = row(picture("class/apple", 190, 150), words, gap=10, fold_below=400)
    return on_note(face, palette.NOTE_BLUE)


def steps_note(look: Look, phase: LivePhase, *, has_sorted: bool) -> Part:
    """What happens to each card, with the step that the class is on marked."""

    look = replace(look, text_scale=1)  # the note has no room for bigger text

    def line(step: LivePhase, words: str) -> Part:
        style = look.hand(38, palette.INK if step is phase else palette.SOFT_INK)
        is_past = [*LivePhase].index(step) < [*LivePhase].index(phase)
        is_done = has_sorted if step is LivePhase.SORTING else is_past
        mark = picture(f"icons/{'tick' if is_done else 'play' if step is phase else 'box'}", 50, 50)
        return row(mark, text(tr(words), style), gap=14).sized(height=0).growing()

    lines = column(*(line(step, words) for step, words in _STEPS.items()), gap=4)
    return spoken(on_note(lines, palette.PAPER, 1.5), "")


def result(look: Look, mark: Mark | None, done: Command) -> Part:
    """For the chalkboard, once the round is over."""
    lines = [text(tr("The round is over."), look.hand(64, palette.PAPER), Align.CENTRE)]
    if mark and mark.out_of:
        words = tr("You got {n} of {total} right.", n=mark.right, total=mark.out_of)
        figures = text(
            f"{mark.right}/{mark.out_of}", look.heading(200, palette.YELLOW), Align.CENTRE, lines=1
        )
        lines = [spoken(figures, ""), text(words, look.hand(64, palette.PAPER), Align.CENTRE)]
    leave = ticket(look, "done", tr("DONE"), done, colour="green", width=460)
    said = column(*lines, space(20), leave)
    return row(picture("class/apple", 400, 420, largest=1.6), said, gap=40, fold_below=1000)


def notice(view: View, area: Rect, drawing: str, words: str) -> Node:
    note = pinned_note(area, palette.NOTE_YELLOW, -1.5)
    holder = note.add(Node(110 - area.width / 2, 8))
    holder.add(fitted(drawing, Rect.around(0, 0, 170, 220), shadow=0.5))
    room = Rect.around(84, 6, area.width - 250, area.height - 70)
    note.add(Label.within(room, words, view.look.hand(50)))
    if not view.look.calm:
        sway(view.motion, holder)
    return note


class Receipt(Node):
    """A copy of the card, with where the pupil put it and whether the teacher has that."""

    def __init__(
        self, view: View, area: Rect, card: Card, chosen: Box | None, *, is_open: bool
    ) -> None:
        super().__init__(*area.centre, angle=-1)
        look, box = view.look, Rect.around(0, 0, area.width, area.height)
        self._view, self._is_taken = view, False
        self.add(paper("index", box, shadow=1))
        room = box.trimmed(left=36, top=26, right=36, bottom=104)
        self.add(Label.within(room, tr_content(card.text), look.hand(44))).may_clip = True
        said = tr("You: {tray}", tray=tr(TRAY_NAMES[chosen])) if chosen else tr("Not sorted")
        foot = Rect(box.left + 30, box.bottom - 96, box.width - (320 if chosen else 60), 76)
        self.add(Label.within(foot, said, look.hand(34, palette.DARK_BLUE)))
        corner = Rect.around(box.right - 154, foot.y, 270, 76)
        waiting = (
            (tr("SENDING"), palette.DARK_BROWN) if is_open else (tr("TOO LATE"), palette.DARK_RED)
        )
        self._unsent = self.add(rubber_stamp(look, waiting[0], corner, waiting[1], 3))
        self._taken = self.add(rubber_stamp(look, tr("HANDED IN"), corner, palette.DARK_GREEN, -5))
        self._unsent.visible, self._taken.visible = chosen is not None, False

    def follow(self, *, taken: bool, quietly: bool = False) -> None:
        if taken and not self._is_taken:
            self._is_taken = self._taken.visible = True
            self._unsent.visible = False
            if not quietly:
                self._view.feedback.play("stamp")
                self._view.motion.pop(self._taken, 0.6)


class ClassPiles(Node):
    """How many of the class chose each tray, and a flag on the pupil's own."""

    def __init__(
        self,
        view: View,
        table: Table,
        piles: Mapping[Box, int] | None,
        chosen: Box | None,
        *,
        counting: bool,
    ) -> None:
        super().__init__()
        self._view, self._table = view, table
        self._tags: dict[Box, Node] = {}
        for box, corner in HOME_CORNERS.items():
            x, y = table.layout.toward(corner, *_TAG_FROM_MIDDLE)
            if piles is not None:
                self._add_pile(box, piles.get(box, 0), x, y, counting=counting)
            elif box is chosen:
                table.rack.trays[box].fill(1)
            if box is chosen:
                flag = Rect.around(x, y + (-78 if y > table.layout.y else 78), 132, 52)
                self.add(tape(view.look, tr("YOU"), flag, angle=4, text_size=26)).spoken = ""

    def mark_right(self, box: Box) -> None:
        if tag := self._tags.get(box):
            tag.add(Picture("icons/tick", _TAG.right - 4, _TAG.top, shadow=0.4))

    def _add_pile(self, box: Box, count: int, x: float, y: float, *, counting: bool) -> None:
        view, tray = self._view, self._table.rack.trays[box]
        tag = self._tags[box] = self.add(Node(x, y, angle=-4))
        tag.spoken = tr("{tray}: {n}", tray=tr(TRAY_NAMES[box]), n=count)
        tag.add(paper("chip", _TAG, tint=palette.YELLOW if count else palette.FADED))
        figure = tag.add(Figure(number(count), view.look.heading(62), 0, 0, width=_TAG.width - 24))
        thrown = min(count, _MOST_THROWN)
        if not counting or view.look.calm:
            tray.fill(count)
            return

        def land(turn: int, card: Node) -> None:
            card.remove()
            tray.catch()
            figure.write(number(count * turn // thrown))
            view.motion.pop(tag)
            view.feedback.play("count", step=turn)

        figure.write(number(0))
        for turn in range(1, thrown + 1):
            card = self.add(paper("index", _CARD, shadow=0.5))
            card.visible = False
            fly, arrive = partial(self._fly, card, tray), partial(land, turn, card)
            view.motion.run(feel.PILE_FLIGHT, fly, delay=feel.PILE_EVERY * turn, then=arrive)

    def _fly(self, card: Node, tray: Node, t: float) -> None:
        (x, y), way = self._table.layout.centre, ease_out(t)
        card.move_to(lerp(x, tray.x, way), lerp(y, tray.y - 40, way) - 90 * arc(t))
        card.visible, card.angle = True, (tray.x - x) * 0.8 * t
