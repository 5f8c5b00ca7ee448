"""Chooses the Python that is frozen into the downloads."""

import platform
import re
import shutil
import sys
from dataclasses import replace
from pathlib import Path

from freezing.glibc import OLDEST_GLIBC
from freezing.products import WORK
from tooling.environment import Environment
from tooling.shell import note, run

_CONDA_PYTHON = "python=3.12"


def freezing_environment() -> Environment:
    """Apart from .venv, so that no development tool can stray into a build."""
    if sys.platform != "linux":
        return Environment(WORK / "venv")
    environment = Environment(WORK / "venv", newest_glibc=OLDEST_GLIBC)
    if _is_portable() or not shutil.which("micromamba"):
        return environment
    return replace(environment, folder=WORK / "conda-venv", base_python=_fetch_conda_python())


def _is_portable() -> bool:
    """Any other Python was linked against this system's libraries, which are too new."""
    glibc = tuple(map(int, re.findall(r"\d+", platform.libc_ver()[1])))
    return Path(sys.base_prefix, "conda-meta").is_dir() or glibc <= OLDEST_GLIBC


def _fetch_conda_python() -> Path:
    prefix = WORK / "python"
    receipt = prefix / "complete"
    if not receipt.is_file() or receipt.read_text("utf-8") != f"{_CONDA_PYTHON} {prefix}":
        note("Fetching conda-forge's Python, which runs on older Linux than this one does...")
        shutil.rmtree(prefix, ignore_errors=True)
        options = ["--yes", "--override-channels", "--channel=conda-forge", f"--prefix={prefix}"]
        run("fetch conda-forge's Python", "micromamba", "create", *options, _CONDA_PYTHON)
        receipt.write_text(f"{_CONDA_PYTHON} {prefix}", "utf-8")
    return prefix / "bin/python"
