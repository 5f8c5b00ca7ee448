"""The volume sliders, which Settings and the pause share."""

from tasksorter.engine.geometry import Rect
from tasksorter.ui.desk import Desk
from tasksorter.ui.widgets.slider import Slider

VOLUMES = {"Music": "music", "Effects": "effects"}  # each one's name, and its setting


def volume_slider(desk: Desk, name: str, area: Rect) -> Slider:
    def change(value: int) -> None:
        desk.configure(**{VOLUMES[name]: value})
        desk.play("count", step=value // 20)

    return Slider(desk.look, name, area, getattr(desk.core.settings, VOLUMES[name]), change)
