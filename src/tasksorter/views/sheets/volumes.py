"""The volume sliders, which Settings and the pause share."""

from tasksorter.engine.geometry import Rect
from tasksorter.ui.context import Context
from tasksorter.ui.widgets.slider import Slider

VOLUMES = {"Music": "music", "Effects": "effects"}  # each one's name, and its setting


def volume_slider(context: Context, name: str, area: Rect) -> Slider:
    def change(value: int) -> None:
        context.loop.configure(**{VOLUMES[name]: value})
        context.feedback.play("count", step=value // 20)

    return Slider(
        context.display.look,
        VOLUMES[name],
        name,
        area,
        getattr(context.core.settings, VOLUMES[name]),
        change,
    )
