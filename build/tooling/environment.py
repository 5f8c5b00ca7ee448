"""A virtual environment that holds the pinned packages, made again only when it is out of date."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tooling.shell import BUILD, ROOT, BuildError, note, run

_WINDOWS = sys.platform == "win32"
# A pip that is told which glibc to assume (PEP 600) picks wheels that run on it.
_GLIBC_CAP = "def manylinux_compatible(major, minor, arch):\n    return (major, minor) <= {}\n"
_LAUNCHER = (
    ("task-sorter.cmd", '@"%~dp0python.exe" -m tasksorter %*\n')
    if _WINDOWS
    else ("task-sorter", '#!/bin/sh\nexec "$(dirname "$0")/python" -m tasksorter "$@"\n')
)


@dataclass(frozen=True)
class Environment:
    folder: Path
    pins: Path = BUILD / "pins"
    base_python: Path = Path(getattr(sys, "_base_executable", sys.executable))
    newest_glibc: tuple[int, int] | None = None

    @property
    def python(self) -> Path:
        return self.folder / ("Scripts/python.exe" if _WINDOWS else "bin/python")

    @property
    def _receipt(self) -> Path:
        """Lists the sets of pins installed. It is absent while anything is half done."""
        return self.folder / "installed.json"

    def provide(self, *sets: str) -> Path:
        """Installs those of these sets of pins that are missing, and returns the interpreter."""
        installed = self._installed()
        missing = [name for name in sets if name not in installed]
        if missing:
            self._receipt.unlink(missing_ok=True)
            note(f"Installing packages ({', '.join(missing)}) into {self.folder}, this once...")
            if not installed:
                self._create()
            self._install(missing, afresh=not installed)
            self._compile()
            digests = {name: self._digest(name) for name in [*installed, *missing]}
            self._receipt.write_text(json.dumps({"at": str(self.folder), "pins": digests}))
        return self.python

    def _installed(self) -> list[str]:
        """Nothing counts if the pins have changed, the folder has moved or Python has gone."""
        try:
            receipt = json.loads(self._receipt.read_bytes())
            subprocess.run([self.python, "-S", "-c", ""], check=True, capture_output=True)
            current = {name: self._digest(name) for name in receipt["pins"]}
        except (OSError, ValueError, LookupError, TypeError, subprocess.CalledProcessError):
            return []
        return list(current) if receipt == {"at": str(self.folder), "pins": current} else []

    def _digest(self, name: str) -> str:
        return hashlib.sha256((self.pins / f"{name}.txt").read_bytes()).hexdigest()

    def _create(self) -> None:
        if Path(sys.prefix).resolve() == self.folder.resolve():  # it is running this very script
            run("add pip to the environment", self.python, "-m", "ensurepip")
        else:
            self._remove()
            run("make a virtual environment", self.base_python, "-m", "venv", self.folder)
        site = self._site_packages()
        # Relative, because Python 3.11 misreads a .pth file that has accents in it on Windows.
        (site / "task-sorter.pth").write_text(os.path.relpath(ROOT / "src", site) + "\n")
        launcher = self.python.with_name(_LAUNCHER[0])
        launcher.write_text(_LAUNCHER[1])
        launcher.chmod(0o755)
        if self.newest_glibc:
            (site / "_manylinux.py").write_text(_GLIBC_CAP.format(self.newest_glibc))

    def _remove(self) -> None:
        try:
            if self.folder.is_symlink():
                self.folder.unlink()
            elif self.folder.exists():
                shutil.rmtree(self.folder)
        except OSError as error:
            raise BuildError(f"could not replace {self.folder}; is it in use? ({error})") from None

    def _install(self, sets: Sequence[str], *, afresh: bool) -> None:
        options = ["--no-deps", "--no-compile", "--prefer-binary", "--disable-pip-version-check"]
        options += ["--force-reinstall"] if afresh else []
        options += [f"--requirement={self.pins / name}.txt" for name in sets]
        run("install the pinned packages", self.python, "-m", "pip", "install", *options)

    def _compile(self) -> None:
        """On every core, which pip does not do. Without bytecode, each start is slow."""
        # A few packages ship samples that are not valid Python, so the status says nothing.
        folders = (self._site_packages(), ROOT / "src")
        subprocess.run([self.python, "-m", "compileall", "-qq", "-j0", *folders], check=False)

    def _site_packages(self) -> Path:
        return next(self.folder.glob("Lib/site-packages" if _WINDOWS else "lib/*/site-packages"))
