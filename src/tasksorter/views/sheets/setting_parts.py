"""The volume sliders and the choice of background."""

from functools import partial

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.pictures import Picture
from tasksorter.language import message, tr
from tasksorter.ui.layout import Part, control, row, slider
from tasksorter.ui.look import Look
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.widgets.buttons import Choice
from tasksorter.ui.widgets.widget import Command

BACKGROUNDS = {
    "cork": message("Cork Board"),
    "wood": message("Wood Desk"),
    "mat": message("Cutting Mat"),
    "chalk": message("Chalkboard"),
}


def volume_sliders(sheet: Sheet) -> dict[str, Part]:
    """Each slider, by its caption."""

    def change(field: str, value: int) -> None:
        sheet.context.loop.configure(**{field: value})
        sheet.feedback.play("count", step=value // 20)

    return {
        name: slider(
            sheet.look, field, name, getattr(sheet.core.settings, field), partial(change, field)
        )
        for field, name in (("music", tr("Music")), ("effects", tr("Effects")))
    }


def background_picker(sheet: Sheet) -> Part:
    def choose(name: str) -> None:
        sheet.context.loop.configure(background=name)
        sheet.refresh()

    chosen = sheet.core.settings.background
    swatches = (
        control(partial(_swatch, sheet.look, name, name == chosen, partial(choose, name)), 180)
        for name in BACKGROUNDS
    )
    return row(*swatches, gap=10)


def _swatch(look: Look, name: str, chosen: bool, on_press: Command, area: Rect) -> Choice:
    swatch = Choice(f"background/{name}", area, on_press)
    swatch.sound, swatch.chosen = "toggle", chosen
    zoom = min(area.width / 175, (area.height - 56) / 120)
    y, caption = swatch.box.top + 60 * zoom, swatch.box.trimmed(top=120 * zoom)
    swatch.face.add(Picture(f"backgrounds/{name}-swatch", 0, y, size=zoom, shadow=0.5))
    swatch.face.add(Label.within(caption, tr(BACKGROUNDS[name]), look.hand(26)))
    if chosen:
        swatch.face.add(Picture("icons/tick", 66 * zoom, y - 44 * zoom, size=0.9))
    return swatch
