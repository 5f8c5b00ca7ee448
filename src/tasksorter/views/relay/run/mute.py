"""The board's mute button."""

from tasksorter.engine.pictures import Picture
from tasksorter.language import tr
from tasksorter.ui.view import View


def add_mute_button(view: View, slot: int) -> None:
    context = view.context

    def toggle() -> None:
        context.loop.configure(muted=not context.feedback.muted)
        context.feedback.play("toggle")
        follow()

    def follow() -> None:
        sounding.visible, muted.visible = not context.feedback.muted, context.feedback.muted

    disc = view.corner_button("mute", "icons/sound", toggle, slot, name=tr("Mute"))
    disc.sound = None
    sounding = disc.face.children[-1]
    muted = disc.face.add(Picture("icons/mute", size=sounding.size))
    follow()
