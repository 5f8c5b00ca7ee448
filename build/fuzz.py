"""Feeds damaged files to every command that reads one. Only a result or a refusal will do.

python build/fuzz.py [--seconds N] [--seed N] [READER...]
"""

import argparse
import contextlib
import io
import json
import os
import random
import re
import shutil
import sys
import tempfile
import time
import traceback
import zipfile
from dataclasses import dataclass
from pathlib import Path

from tasksorter.cli.parser import build_parser
from tasksorter.errors import GameError
from tasksorter.storage.folder import DataFolder

ROOT = Path(__file__).parents[1]
_SAMPLES, _EXAMPLES = ROOT / "tests/samples", ROOT / "resources/examples"
_SLOW_SECONDS = 3
_NUMBERS = (0, -1, 1, 2, 5, 13, 99, 2**31, 10**10, 10**30, 0.5, 1e308)
_VALUES = (*_NUMBERS, None, True, "", "x", "\ud800", "\0", "0001-01-01", "9999-12-31", [], {}, [[]])
_SCRAPS = (
    *(str(number).encode() for number in _NUMBERS),
    *(bytes([byte]) for byte in b"\0\xff\n\r\t ,;\"'[]{}<>=:\\-+/#"),
    *(
        b"\xef\xbb\xbf",
        b"\xff\xfe",
        b"\\ud800",
        b"&#0;",
        "٣²語🙂".encode(),
        b"[" * 2000,
        b"9" * 5000,
    ),
    *(b"00000000", b"0001-01-01", b"9999-12-31T23:59:59Z", b"31/02/2027", b"NaN", b"../"),
    *(b"XFD1048576", b"A0", b"4294967295", b"-1e308", b"25:61", b"[h]:mm", b"PT99999999999H"),
)


@dataclass(frozen=True)
class Reader:
    """FILE in a command stands for the damaged file, which is put at `stored_as` if given."""

    samples: list[Path]
    commands: tuple[str, ...]
    stored_as: str | None = None


def _files(folder: Path, pattern: str = "*") -> list[Path]:
    unwanted = ("expected.json", "README.md", ".report.json")
    return [
        p for p in sorted(folder.rglob(pattern)) if p.is_file() and not p.name.endswith(unwanted)
    ]


READERS = {
    "saves": Reader(_files(_SAMPLES, "save*.json"), ("status --json", "status"), "save.json"),
    "replays": Reader(
        _files(ROOT / "tests", "replay*.json"), ("replay FILE --json", "replay FILE")
    ),
    "packs": Reader(
        [_EXAMPLES / "school-trip.csv", *_files(_SAMPLES / "packs")],
        ("pack check FILE", "pack add FILE", "pack list"),
    ),
    "lists": Reader(
        _files(_SAMPLES / "lists"),
        ("list import FILE --day-first", "list show", "list export OUT.ics", "list export OUT.csv"),
    ),
    "outlines": Reader(
        [
            p
            for p in _files(_SAMPLES / "lists")
            if p.suffix in (".md", ".org", ".taskpaper", ".txt")
        ],
        ("list import FILE", "list show --json"),
    ),
    "workbooks": Reader(
        [*_files(_SAMPLES, "*.xlsx"), *_files(_SAMPLES, "*.ods"), *_files(_EXAMPLES, "*.xlsx")],
        ("list import FILE --column due=B --json", "pack add FILE", "relay import FILE --dry-run"),
    ),
    "schedules": Reader(_files(_SAMPLES / "schedules"), ("relay import FILE --json",)),
}


def damaged(data: bytes, chance: random.Random) -> bytes:
    """JSON is mostly damaged value by value, since broken syntax never gets past the parser."""
    if data.startswith(b"PK") and chance.random() < 0.85:
        return _with_a_damaged_part(data, chance)
    with contextlib.suppress(ValueError):
        if chance.random() < 0.8:
            return json.dumps(_with_other_values(json.loads(data), chance)).encode()
    for _ in range(chance.randint(1, 4)):
        token = chance.choice([*re.finditer(rb"\w+|[^\n]*\n|", data)])
        start, end = token.span() if chance.random() < 0.7 else sorted(_two_places(data, chance))
        left, right = sorted(_two_places(data, chance))
        middle = chance.choice((b"", chance.choice(_SCRAPS), data[left:right][:200], token[0] * 2))
        data = data[:start] + middle + data[end:]
    return data


def _with_a_damaged_part(data: bytes, chance: random.Random) -> bytes:
    """A workbook that is still a sound archive, and mostly sound XML with other values in it."""
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(out, "w") as new:
        names = old.namelist()
        target = chance.choices(
            names, [9 if re.search("sheet|content.xml", n) else 1 for n in names]
        )
        for name in names:
            part = old.read(name)
            for _ in range(chance.randint(1, 3) if [name] == target else 0):
                values = [*re.finditer(rb'(?<==")[^"]*|(?<=>)[^<]+', part)]
                if values and chance.random() < 0.85:
                    start, end = chance.choice(values).span()
                    other = chance.choice((chance.choice(_SCRAPS), chance.choice(values)[0]))
                    part = part[:start] + other + part[end:]
                else:
                    part = damaged(part, chance)
            new.writestr(zipfile.ZipInfo(name), part)
    return out.getvalue()


def _two_places(data: bytes, chance: random.Random) -> tuple[int, int]:
    first = chance.randint(0, len(data))
    return first, min(len(data), first + int(chance.expovariate(0.05)))


def _with_other_values(value: object, chance: random.Random) -> object:
    for _ in range(chance.randint(1, 3)):
        holder = value
        while isinstance(holder, dict | list) and holder:
            key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            if isinstance(holder[key], dict | list) and chance.random() < 0.85:
                holder = holder[key]
                continue
            roll, other = chance.random(), json.loads(json.dumps(chance.choice(_VALUES)))
            if roll < 0.7:
                holder[key] = other
            elif roll < 0.85 and isinstance(holder, dict):
                holder[str(other)] = holder.pop(key)
            else:
                del holder[key]
            break
    return value


def try_file(reader: Reader, name: str, data: bytes, scratch: Path) -> None:
    """Raises whatever a command raises, apart from a refusal."""
    home = scratch / "home"
    shutil.rmtree(home, ignore_errors=True)
    home.mkdir()
    os.environ["TASK_SORTER_HOME"] = str(home)
    path = home / (reader.stored_as or f"brought{Path(name).suffix}")
    path.write_bytes(data)
    for command in reader.commands:
        words = [
            w.replace("FILE", str(path)).replace("OUT", str(home / "out")) for w in command.split()
        ]
        with (
            contextlib.redirect_stdout(io.StringIO()),
            contextlib.redirect_stderr(io.StringIO()),
            contextlib.suppress(GameError),
        ):
            arguments = _PARSER.parse_args(words)
            arguments.folder = DataFolder(home)
            arguments.run(arguments)


_PARSER = build_parser()


def fuzz(name: str, seconds: float, seed: int, keep: Path) -> int:
    reader, chance = READERS[name], random.Random(f"{name}/{seed}")
    faults, tried, ends = set(), 0, time.monotonic() + seconds
    with tempfile.TemporaryDirectory() as scratch:
        while time.monotonic() < ends:
            sample, tried = chance.choice(reader.samples), tried + 1
            data, began, fault = damaged(sample.read_bytes(), chance), time.process_time(), None
            try:
                try_file(reader, sample.name, data, Path(scratch))
            except Exception as error:
                fault = f"{type(error).__name__} at {traceback.extract_tb(error.__traceback__)[-1]}"
            if time.process_time() - began > _SLOW_SECONDS:
                fault = fault or f"slow on {sample.name}"
            if fault and fault not in faults:
                faults.add(fault)
                keep.mkdir(exist_ok=True)
                (kept := keep / f"{name}-{tried}{sample.suffix}").write_bytes(data)
                print(f"FAULT {kept}: {fault}", flush=True)
    print(f"{name}: {tried:,} files, {len(faults)} faults", flush=True)
    return len(faults)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("readers", nargs="*", metavar="READER", help=", ".join(READERS))
    parser.add_argument("--seconds", type=float, default=120, help="for each reader")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, default=ROOT / "dist/fuzz", help="for bad files")
    options = parser.parse_args()
    options.keep.parent.mkdir(exist_ok=True)
    names = options.readers or READERS
    return min(1, sum(fuzz(name, options.seconds, options.seed, options.keep) for name in names))


if __name__ == "__main__":
    sys.exit(main())
