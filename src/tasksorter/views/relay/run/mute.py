"""The board's mute button."""

from tasksorter.engine.pictures import Picture
from tasksorter.ui.place import Place


def add_mute_button(place: Place, slot: int) -> None:
    desk = place.desk

    def toggle() -> None:
        desk.configure(muted=not desk.muted)
        desk.play("toggle")
        follow()

    def follow() -> None:
        sounding.visible, muted.visible = not desk.muted, desk.muted

    disc = place.corner_button("Mute", "icons/sound", toggle, slot)
    disc.sound = None
    sounding = disc.face.children[-1]
    muted = disc.face.add(Picture("icons/mute", size=sounding.size))
    follow()
