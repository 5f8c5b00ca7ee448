"""Tickets, kraft card, discs and chips."""

from tasksorter.engine.geometry import Colour, Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.pictures import Picture
from tasksorter.language import tr
from tasksorter.ui import palette
from tasksorter.ui.look import Look
from tasksorter.ui.widgets.widget import Command, Role, Widget

DISC_WIDTH = 92
_TICKET_HEIGHT = 174
_TICKET_STUB = 104


class Ticket(Widget):
    """The one big way onward. `colour` is red, orange or green."""

    def __init__(
        self,
        look: Look,
        key: str,
        text: str,
        area: Rect,
        on_press: Command,
        *,
        stub: str = "",
        colour: str = "red",
        angle: float = -3,
    ) -> None:
        super().__init__(key, area, on_press, angle=angle)
        zoom = area.height / _TICKET_HEIGHT
        paper = (area.width / zoom, _TICKET_HEIGHT)
        self.face.add(Picture(f"paper/ticket-{colour}", size=zoom, shadow=1.3, stretch_to=paper))
        words = self.box.trimmed(left=56 * zoom, right=(_TICKET_STUB + 26) * zoom)
        self.face.add(Label(text, look.loud(98 * zoom), words.x, -2, width=words.width))
        if stub:
            style = look.label(
                max(22, 22 * zoom), palette.INK if colour == "orange" else palette.WHITE
            )
            x = self.box.right - 52 * zoom
            self.face.add(
                Label.within(Rect.around(x, 0, area.height * 0.74, 49), stub, style)
            ).angle = -90


class Button(Widget):
    """Kraft card, or a coloured chip if it is given a tint."""

    def __init__(
        self,
        look: Look,
        key: str,
        text: str,
        area: Rect,
        on_press: Command,
        *,
        icon: str | None = None,
        tint: Colour | None = None,
        ink: Colour = palette.INK,
        angle: float = 0,
    ) -> None:
        super().__init__(key, area, on_press, angle=angle)
        paper = "paper/chip" if tint else "paper/kraft"
        size = area.width, area.height
        self.face.add(Picture(paper, shadow=0.6, stretch_to=size, tint=tint or palette.WHITE))
        words = self.box.trimmed(left=18, right=18, top=12, bottom=12)
        style, zoom = look.heading(area.height * 0.38, ink), min(1.0, area.height / 100)
        label = Label.within(words.trimmed(left=64 * zoom) if icon else words, text, style)
        if icon and text and label.block.breaks_a_word:  # a whole word matters more than the icon
            label = Label.within(words, text, style)
        elif icon:
            self.face.add(Picture(icon, words.left + 26 * zoom if text else 0, 0, size=zoom))
        if text:
            self.face.add(label)


class Choice(Widget):
    """One of several options, which can say whether it is the chosen one."""

    role = Role.CHOICE
    chosen = False

    @property
    def spoken_value(self) -> str:
        return tr("chosen") if self.chosen else ""


class Chip(Button, Choice):
    """One of a row of choices. The chosen one is yellow and ticked."""

    def __init__(
        self,
        look: Look,
        key: str,
        text: str,
        area: Rect,
        on_press: Command,
        *,
        chosen: bool,
    ) -> None:
        tint = palette.YELLOW if chosen else palette.PAPER
        super().__init__(look, key, text, area, on_press, tint=tint)
        self.sound, self.chosen = "toggle", chosen
        if chosen:
            self.face.add(Picture("icons/tick", self.box.right - 10, self.box.top + 8, size=0.62))


class Disc(Widget):
    """A round button with an icon. `name` says what it does."""

    def __init__(
        self,
        key: str,
        name: str,
        icon: str,
        x: float,
        y: float,
        on_press: Command,
        *,
        size: float = 1,
    ) -> None:
        super().__init__(
            key, Rect.around(x, y, DISC_WIDTH, DISC_WIDTH), on_press, size=size, name=name
        )
        self.face.add(Picture("props/disc", shadow=0.7))
        self.face.add(Picture(icon, size=0.9))
