"""`settings.json`: a player's preferences. They are never synced."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from tasksorter.language import message
from tasksorter.protocol.documents import model_document
from tasksorter.validation import Schema

Pace = Literal[100, 75, 50]
TextSize = Literal[100, 125, 150]
TEXT_SIZES: tuple[int, ...] = get_args(TextSize)
# Every player on a computer has the same, and they are kept in the first player's file.
COMPUTER_SETTINGS = frozenset(
    {"window", "fullscreen", "music", "effects", "muted", "crackle_guard", "speech_offered"}
)

_Percent = Annotated[int, Field(ge=0, le=100)]
_Pixels = Annotated[int, Field(ge=1, le=16384)]


class Settings(Schema):
    background: Literal["cork", "wood", "mat", "chalk"] = "cork"
    music: _Percent = 60
    effects: _Percent = 80
    muted: bool = False
    crackle_guard: bool = False
    vibration: bool = True
    fullscreen: bool = False
    window: tuple[_Pixels, _Pixels] | None = None
    pace: Pace = 100
    text_size: TextSize = 100
    plain_font: bool = False
    read_cards: bool = False
    speak_everything: bool = False  # the cards too, whatever `read_cards` says
    speech_offered: bool = False  # aloud, at the first launch
    language: str | None = None  # None follows the system
    calm: bool | None = None  # None follows the system's wish for reduced motion
    keys: dict[str, int] = Field(default_factory=dict)  # rebound actions only
    buttons: dict[str, str] = Field(default_factory=dict)


SETTINGS = model_document(message("settings"), Settings)
