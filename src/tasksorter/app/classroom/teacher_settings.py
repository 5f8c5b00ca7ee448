"""The settings that a teacher gives one pupil."""

from tasksorter.app.classroom.pupil_files import PupilFiles
from tasksorter.protocol.settings import Settings
from tasksorter.storage.classes import Helped

_SETTINGS = {"pace": "pace", "text_size": "text_size", "read_aloud": "read_cards"}


def take_teacher_settings(files: PupilFiles, settings: Settings) -> dict[str, int]:
    """The settings to change now. Each is given once, so the pupil may still change it.

    When the teacher takes one back, the pupil's own returns, unless they have chosen another.
    """
    wanted = {
        setting: value
        for seat in files.seats.values()
        for name, setting in _SETTINGS.items()
        if (value := getattr(seat.help, name)) is not None
    }
    before, helped, changes = files.record.helped, {}, {}
    for setting in _SETTINGS.values():
        old, now = before.get(setting), getattr(settings, setting)
        own = old.own if old and now == old.given else now
        if setting in wanted and old and old.given == wanted[setting]:
            helped[setting] = old
        elif setting in wanted:
            helped[setting] = Helped(given=wanted[setting], own=own)
            changes[setting] = wanted[setting]
        elif old:
            changes[setting] = own
    files.change(helped=helped)
    return {name: value for name, value in changes.items() if value != getattr(settings, name)}
