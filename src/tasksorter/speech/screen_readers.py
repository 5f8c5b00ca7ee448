"""Windows and macOS: a running screen reader, or else the system's voice, through Prism."""

from contextlib import suppress

import prism


class Prism:
    def __init__(self) -> None:
        self._context = prism.Context()
        self._backend = self._context.create_best()
        self._can = self._backend.features
        self._language = ""

    def speak(self, text: str, language: str) -> None:
        if language != self._language:
            self._language = language
            with suppress(prism.PrismError):  # a screen reader keeps its own voice
                self._choose_voice(language[:2])
        if self._can.supports_output:  # to a braille display too
            self._backend.output(text)
        else:
            self._backend.speak(text)

    def stop(self) -> None:
        with suppress(prism.PrismError):  # some refuse when they have nothing to stop
            self._backend.stop()

    def is_speaking(self) -> bool | None:
        with suppress(prism.PrismError):
            return bool(self._backend.speaking) if self._can.supports_is_speaking else None
        return None

    def close(self) -> None:
        del self._backend  # before the context that it belongs to

    def _choose_voice(self, language: str) -> None:
        """The player's own voice stays if it has this language, or if no other has."""
        backend = self._backend
        voices = list(range(backend.voices_count))
        with suppress(prism.PrismError):
            voices.insert(0, backend.voice)
        for voice in voices:
            if backend.get_voice_language(voice).lower().startswith(language):
                backend.voice = voice
                return
