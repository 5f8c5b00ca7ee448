"""The Linux packages that a command needs. Root installs them; others are told the command."""

import ctypes
import os
import shutil
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from tooling.shell import BuildError, note, run

_INSTALL = {
    "apt-get": "apt-get install -y --no-install-recommends",
    "dnf": "dnf install -y",
    "pacman": "pacman -S --needed --noconfirm",
}


@dataclass(frozen=True)
class Need:
    """How to tell that it is there, and its packages for each of the managers above."""

    is_met: Callable[[], object]
    apt: str
    dnf: str
    pacman: str

    def packages(self, manager: str) -> list[str]:
        return dict(zip(_INSTALL, (self.apt, self.dnf, self.pacman), strict=True))[manager].split()


def _library(*names: str) -> Callable[[], bool]:
    """Any one of these will do."""

    def loads(name: str) -> bool:
        try:
            ctypes.CDLL(name)
        except OSError:
            return False
        return True

    return lambda: any(map(loads, names))


def _program(name: str) -> Callable[[], object]:
    return lambda: shutil.which(name)


def _file(*patterns: str) -> Callable[[], bool]:
    return lambda: any(any(Path("/usr").glob(pattern)) for pattern in patterns)


_GL_DRIVER = _library("libGLX_mesa.so.0", "libGLX_nvidia.so.0")
_SOFTWARE_GL = _file("lib*/dri/swrast_dri.so", "lib/*/dri/swrast_dri.so", "lib*/libgallium*.so")
_NOTO = _file("share/fonts/**/NotoSansHebrew*")

VENV = [Need(lambda: find_spec("ensurepip"), "python3-venv", "python3-pip", "python")]
WINDOW = [
    Need(_library("libGL.so.1"), "libgl1", "libglvnd-glx", "libglvnd"),
    Need(_GL_DRIVER, "libglx-mesa0 libgl1-mesa-dri", "mesa-libGL mesa-dri-drivers", "mesa"),
    Need(_library("libX11.so.6"), "libx11-6", "libX11", "libx11"),
    Need(_library("libXrender.so.1"), "libxrender1", "libXrender", "libxrender"),
    Need(_library("libfontconfig.so.1"), "libfontconfig1", "fontconfig", "fontconfig"),
]
OFF_SCREEN = [Need(_library("libEGL.so.1"), "libegl1", "mesa-libEGL", "libglvnd")]
VIRTUAL_DISPLAY = [
    *WINDOW,
    Need(_SOFTWARE_GL, "libgl1-mesa-dri", "mesa-dri-drivers", "mesa"),
    Need(_program("Xvfb"), "xvfb", "xorg-x11-server-Xvfb", "xorg-server-xvfb"),
]
WINDOW_TESTS = [
    *VIRTUAL_DISPLAY,
    *OFF_SCREEN,
    Need(_program("openbox"), "openbox", "openbox", "openbox"),
    Need(_program("xdotool"), "xdotool", "xdotool", "xdotool"),
    Need(_program("xclip"), "xclip", "xclip", "xclip"),
    Need(_program("xprop"), "x11-utils", "xprop", "xorg-xprop"),
    Need(_library("libgtk-3.so.0"), "libgtk-3-0", "gtk3", "gtk3"),
    Need(_program("setxkbmap"), "x11-xkb-utils", "setxkbmap", "xorg-setxkbmap"),
    Need(_program("glslangValidator"), "glslang-tools", "glslang", "glslang"),
    Need(_program("pulseaudio"), "pulseaudio", "pulseaudio", "pulseaudio"),
    Need(_program("chromium"), "chromium", "chromium", "chromium"),
    Need(_NOTO, "fonts-noto-core", "google-noto-sans-hebrew-fonts", "noto-fonts"),
]
PACKAGING = [
    Need(_program("objdump"), "binutils", "binutils", "binutils"),
    Need(_program("xz"), "xz-utils", "xz", "xz"),
]


def require(needs: Sequence[Need]) -> None:
    missing = [need for need in needs if not need.is_met()] if sys.platform == "linux" else []
    if not missing:
        return
    manager = next(filter(shutil.which, _INSTALL), None)
    packages = list(
        dict.fromkeys(p for need in missing for p in need.packages(manager or "apt-get"))
    )
    if manager is None:  # such a system may keep them where we did not look, so carry on
        note(f"This may need what Debian calls: {' '.join(packages)}")
        return
    command = [*_INSTALL[manager].split(), *packages]
    if not _is_root():
        raise BuildError(f"some system packages are missing; run: sudo {' '.join(command)}")
    note(f"Installing system packages: {' '.join(packages)}")
    quietly = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    if manager == "apt-get":
        with suppress(BuildError):  # one stale source need not stop the others
            run("update the list of packages", "apt-get", "update", env=quietly)
    run("install the system packages", *command, env=quietly)


def _is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0
