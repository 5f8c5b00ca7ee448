"""Keeps a folder of baked sprites, and its index.json, in step with its drawings."""

import hashlib
import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from inker.raster import WEBP_QUALITY, encode
from inker.sprites import HALO_SUFFIX, Sprite, make_sprites, sprite_names
from inker.style import INK_VERSION
from inker.svg import ArtError

Index = dict[str, dict[str, Any]]

_QUALITIES = {"steps": 75}  # there are hundreds, and none is shown large


@dataclass
class BakeReport:
    baked: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    failed: dict[str, str] = field(default_factory=dict)


def source_hash(text: str) -> str:
    normalised = text.replace("\r\n", "\n").replace("\r", "\n")
    return hashlib.sha256(f"{INK_VERSION}\n{normalised}".encode()).hexdigest()[:16]


def folder_names(art: Path, sprites: Path) -> list[str]:
    """Every folder on either side, so that one whose drawings have gone is still cleared."""
    return sorted({path.name for root in (art, sprites) for path in root.glob("*/")})


@dataclass(frozen=True)
class Folder:
    art: Path
    sprites: Path

    def read_index(self) -> Index:
        """A missing or mangled index reads as empty, which makes every drawing stale."""
        try:
            index: Index = json.loads(self._index_path.read_text(encoding="utf-8"))
        except (FileNotFoundError, json.JSONDecodeError):
            return {}
        return index

    def image_path(self, sprite: str) -> Path:
        return self.sprites / f"{sprite}.webp"

    def stale(self) -> list[str]:
        """Drawings that are new or changed, or have lost a baked file."""
        index = self.read_index()
        return [
            name for name, text in self._drawings().items() if not self._is_baked(name, text, index)
        ]

    def orphans(self) -> list[str]:
        """Baked files and index entries that no drawing makes."""
        drawings = self._drawings()
        present = {*self.read_index(), *(path.stem for path in self.sprites.glob("*.webp"))}
        return sorted(sprite for sprite in present if not _is_made(sprite, drawings))

    def bake(self) -> BakeReport:
        """Bake what is stale and delete the orphans. One bad drawing does not stop the rest."""
        report = BakeReport(removed=self.orphans())
        drawings = self._drawings()
        index = self.read_index()
        for name in self.stale():
            try:
                index |= self._bake_drawing(name, drawings[name])
            except ArtError as error:
                report.failed[name] = str(error)
            else:
                report.baked.append(name)
        for orphan in report.removed:
            index.pop(orphan, None)
            self.image_path(orphan).unlink(missing_ok=True)
        self._write_index(index)
        return report

    @property
    def _index_path(self) -> Path:
        return self.sprites / "index.json"

    def _drawings(self) -> dict[str, str]:
        return {p.stem: p.read_text(encoding="utf-8") for p in sorted(self.art.glob("*.svg"))}

    def _is_baked(self, name: str, text: str, index: Index) -> bool:
        source = source_hash(text)

        def is_current(sprite: str) -> bool:
            recorded = index.get(sprite, {}).get("source")
            return recorded == source and self.image_path(sprite).is_file()

        # The first test spares a changed drawing, which may be malformed, from being parsed.
        return is_current(name) and all(map(is_current, sprite_names(name, text)))

    def _bake_drawing(self, name: str, text: str) -> Index:
        made = make_sprites(name, text)
        self.sprites.mkdir(parents=True, exist_ok=True)
        quality = _QUALITIES.get(self.art.name, WEBP_QUALITY)
        for sprite_name, sprite in made.items():
            self.image_path(sprite_name).write_bytes(encode(sprite.picture.image, quality))
        return {key: _entry(sprite, source_hash(text)) for key, sprite in made.items()}

    def _write_index(self, index: Index) -> None:
        if index:
            # One sprite a line keeps diffs and merges small.
            lines = (f"  {json.dumps(name)}: {json.dumps(index[name])}" for name in sorted(index))
            text = "{\n" + ",\n".join(lines) + "\n}\n"
            self._index_path.write_text(text, encoding="utf-8", newline="\n")
        elif self.sprites.is_dir():
            self._index_path.unlink(missing_ok=True)
            if not any(self.sprites.iterdir()):
                self.sprites.rmdir()


def _is_made(sprite: str, drawings: dict[str, str]) -> bool:
    name = sprite.removesuffix(HALO_SUFFIX)
    if name not in drawings:
        return False
    try:
        return sprite == name or sprite in sprite_names(name, drawings[name])
    except ArtError:
        return True  # a broken drawing keeps its last good sprites until it is mended


def _entry(sprite: Sprite, source: str) -> dict[str, Any]:
    entry: dict[str, Any] = {"box": list(sprite.picture.box)}
    if sprite.margins:
        entry["slice"] = sprite.margins
    if sprite.anchors:
        entry["anchors"] = dict(sorted(sprite.anchors.items()))
    return entry | {"source": source}
