"""Sound effects, rumble, notices and speech."""

from collections.abc import Callable

from tasksorter.audio.speaker import Speaker
from tasksorter.engine.input.events import Device
from tasksorter.engine.input.router import Router
from tasksorter.engine.motion import Motion
from tasksorter.speech.lines import Speech
from tasksorter.ui import feel


class Feedback:
    """The game loop keeps `muted` and `vibration` in line with the settings, and runs `motion`."""

    def __init__(
        self, speaker: Speaker, speech: Speech, router: Router, post: Callable[[str, str], None]
    ) -> None:
        self.speech = speech
        self.speaker, self.play = speaker, speaker.play
        self.muted = self.vibration = False
        self.motion = Motion()
        self._router, self._post = router, post

    def toast(self, text: str, icon: str = "icons/warning") -> None:
        self._post(text, icon)
        self.say(text)

    def say(self, text: str) -> None:
        """For a player who has everything spoken. New words on the screen need no call."""
        if self.speech.everything:
            self.speech.say(text)

    def rumble(self, pulses: int = 1) -> None:
        if self.vibration and self._router.device is Device.CONTROLLER:
            self._router.controllers.rumble(*feel.RUMBLE)
            if pulses > 1:
                self.motion.after(feel.RUMBLE_GAP, lambda: self.rumble(pulses - 1))
