"""The two things that are built, and what their downloads are called."""

import platform
import runpy
import sys
import sysconfig
from dataclasses import dataclass
from pathlib import Path

from tooling.shell import ROOT

HERE = Path(__file__).resolve().parent
DIST = ROOT / "dist"
WORK = ROOT / ".pyi-work"  # PyInstaller's own choice is inside build/, which it would clear
VERSION: str = runpy.run_path(str(ROOT / "src/tasksorter/__init__.py"))["__version__"]
TEACH = "Teach a class"  # the launcher in the server's download
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)


def _processor() -> str:
    """Python's own, which under emulation is not the machine's."""
    if sys.platform == "win32":
        return sysconfig.get_platform().removeprefix("win-").replace("amd64", "x86_64")
    return platform.machine()


@dataclass(frozen=True)
class Product:
    """One download. `pins` names the files in `build/pins` that it is built from."""

    name: str
    program: str
    title: str
    windowed: bool
    pins: tuple[str, ...]

    @property
    def launcher(self) -> Path:
        return HERE / "launchers" / f"{self.name}.py"

    @property
    def download(self) -> str:
        """The name of its archive, and of the one folder inside."""
        return f"{self.program}-{VERSION}-{SYSTEM}-{_processor()}"

    @property
    def archive(self) -> Path:
        return DIST / f"{self.download}{'.tar.xz' if SYSTEM == 'linux' else '.zip'}"

    @property
    def executable(self) -> Path:
        """Relative to that folder."""
        if SYSTEM == "macos" and self.windowed:
            return Path(f"{self.title}.app/Contents/MacOS/{self.program}")
        return Path(f"{self.program}.exe" if SYSTEM == "windows" else self.program)


GAME = Product("game", "task-sorter", "Task Sorter", True, ("game",))
SERVER = Product("server", "task-sorter-server", "Task Sorter server", False, ("game", "server"))
PRODUCTS = {product.name: product for product in (GAME, SERVER)}
