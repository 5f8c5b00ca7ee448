"""Feeds damaged files to everything that reads one. Only a result or a refusal will do.

python build/fuzz.py [--seconds N] [--seed N] [READER...]
"""

import argparse
import random
import sys
import tempfile
import time
import traceback
from pathlib import Path

from tooling.shell import ROOT

sys.path.append(str(ROOT / "tests"))  # the readers use the tests' server and pupils

from fuzzing.damage import damaged
from fuzzing.readers import READERS

_SLOW_SECONDS = 3


def fuzz(name: str, seconds: float, seed: int, keep: Path) -> int:
    chance, faults, tried = random.Random(f"{name}/{seed}"), set(), 0
    with tempfile.TemporaryDirectory() as scratch, READERS[name](Path(scratch)) as reader:
        ends = time.monotonic() + seconds
        while time.monotonic() < ends:
            sample, tried = chance.choice(list(reader.samples)), tried + 1
            data, began, fault = damaged(reader.samples[sample], chance), time.process_time(), None
            try:
                reader.attempt(sample, data)
            except Exception as error:
                fault = f"{type(error).__name__} at {traceback.extract_tb(error.__traceback__)[-1]}"
            if time.process_time() - began > _SLOW_SECONDS:
                fault = fault or f"slow on {sample}"
            if fault and fault not in faults:
                faults.add(fault)
                keep.mkdir(parents=True, exist_ok=True)
                (kept := keep / f"{name}-{tried}-{Path(sample).name}").write_bytes(data)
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
    names = options.readers or READERS
    if unknown := set(names) - set(READERS):
        parser.error(f"there is no reader called {', '.join(sorted(unknown))}")
    return min(1, sum(fuzz(name, options.seconds, options.seed, options.keep) for name in names))


if __name__ == "__main__":
    sys.exit(main())
