"""The board's mute button."""

from tasksorter.engine.pictures import Picture
from tasksorter.ui.view import View


def add_mute_button(view: View, slot: int) -> None:
    desk = view.desk

    def toggle() -> None:
        desk.configure(muted=not desk.muted)
        desk.play("toggle")
        follow()

    def follow() -> None:
        sounding.visible, muted.visible = not desk.muted, desk.muted

    disc = view.corner_button("Mute", "icons/sound", toggle, slot)
    disc.sound = None
    sounding = disc.face.children[-1]
    muted = disc.face.add(Picture("icons/mute", size=sounding.size))
    follow()
