"""Loads resources/sound and checks that its files agree with each other."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

from tasksorter.audio.cues import EFFECTS, TUNES
from tasksorter.audio.recipes import Data, Effect, Instrument, Partial, Tone
from tasksorter.audio.score import Arrangement, Music
from tasksorter.errors import GameError
from tasksorter.paths import RESOURCES

SOUND = RESOURCES / "sound"

Timbres = dict[str, tuple[Partial, ...]]


class _EffectsFile(Data):
    effects: dict[str, Effect]


class _InstrumentsFile(Data):
    timbres: Timbres
    instruments: dict[str, Instrument]


@dataclass(frozen=True)
class Catalogue:
    timbres: Timbres
    instruments: dict[str, Instrument]
    effects: dict[str, Effect]
    arrangements: dict[str, Arrangement]


def load_catalogue(folder: Path = SOUND) -> Catalogue:
    try:
        return _load(folder)
    except KeyError as error:
        raise GameError(f"The sound files do not define {error}.") from error
    except (OSError, ValueError) as error:
        raise GameError(f"The sound files in {folder} are missing or damaged.") from error


def _load(folder: Path) -> Catalogue:
    band = _InstrumentsFile.model_validate(_read(folder / "instruments.toml"))
    music = Music.model_validate(_read(folder / "music.toml"))
    effects: dict[str, Effect] = {}
    for path in sorted((folder / "effects").glob("*.toml")):
        effects |= _EffectsFile.model_validate({"effects": _read(path)}).effects

    # Picking out what is used raises KeyError for any name that is not defined.
    effects = {name: effects[name] for name in EFFECTS}
    arrangements = {name: music.arrange(name) for name in TUNES}
    parts = [track.part for each in arrangements.values() for track in each.tracks]
    instruments = {part.instrument: band.instruments[part.instrument] for part in parts}
    timbres = {
        layer.timbre: band.timbres[layer.timbre]
        for recipe in (*effects.values(), *instruments.values())
        for layer in recipe.layers
        if isinstance(layer, Tone)
    }
    return Catalogue(timbres, instruments, effects, arrangements)


def _read(path: Path) -> dict[str, object]:
    return tomllib.loads(path.read_text(encoding="utf-8"))
