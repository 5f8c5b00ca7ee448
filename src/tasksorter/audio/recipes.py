"""What a sound is made of, as written in resources/sound."""

from typing import Annotated, Literal, NamedTuple

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    NonNegativeFloat,
    PositiveFloat,
    PositiveInt,
    model_validator,
)

from tasksorter.audio.pitch import note_number


def _note_numbers(names: object) -> list[int]:
    return [note_number(name) for name in str(names).split()]


Notes = Annotated[tuple[int, ...], BeforeValidator(_note_numbers)]
Pan = Annotated[float, Field(ge=-1, le=1)]
Fraction = Annotated[float, Field(ge=0, le=1)]


class Data(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Partial(NamedTuple):
    ratio: PositiveFloat  # of the fundamental's frequency
    level: PositiveFloat
    life: Annotated[float, Field(gt=0, le=1)]  # of the layer's decay


class Layer(Data):
    """One component of a sound. Times are in seconds."""

    db: float = 0  # its peak, against the other layers
    pan: Pan = 0
    at: NonNegativeFloat = 0
    attack: PositiveFloat = 0.001
    hold: NonNegativeFloat = 0
    decay: PositiveFloat  # the time to fall by 60 dB
    notes: Notes = ()  # struck in turn; they follow the step or the melody
    hz: PositiveFloat | None = None  # a fixed frequency instead
    repeat: PositiveInt = 1
    every: NonNegativeFloat = 0  # from one strike to the next
    swell: float = 0  # dB added at each strike
    scatter: Fraction = 0  # how uneven the strikes are in time, level and place

    @model_validator(mode="after")
    def _has_one_pitch(self) -> "Layer":
        if bool(self.notes) == (self.hz is not None):
            raise ValueError("a layer needs either notes or hz")
        return self

    @property
    def seconds(self) -> float:
        return self.attack + self.hold + self.decay


class Pluck(Layer):
    kind: Literal["pluck"]
    bright: PositiveFloat = 2500  # the low-pass cut-off of the pluck, in Hz


class Tone(Layer):
    kind: Literal["tone"]
    timbre: str
    bend: float = 0  # semitones away from the pitch at which it starts
    settle: PositiveFloat = 0.03  # the bend's time constant
    vibrato: NonNegativeFloat = 0  # semitones
    vibrato_hz: PositiveFloat = 5.5


class Noise(Layer):
    kind: Literal["noise"]
    width: PositiveFloat = 1.5  # octaves
    sweep: float = 0  # octaves travelled from start to end
    grain: NonNegativeFloat = 0  # crackles a second


class Recipe(Data):
    layers: tuple[Annotated[Pluck | Tone | Noise, Field(discriminator="kind")], ...] = Field(
        min_length=1
    )
    loudness: float = Field(le=0)  # dB; see `studio.loudness`
    room: Fraction = 0.1


class Effect(Recipe):
    steps: PositiveInt = 1  # rungs of the pentatonic it can climb
    takes: PositiveInt = 1  # versions played in turn, so that repeats do not sound mechanical


class Instrument(Recipe):
    """Written at middle C and transposed to each note."""

    release: PositiveFloat = 0.25  # the fade after a note's written end
