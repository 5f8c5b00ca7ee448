"""`dev.py package`: freezes each product, adds its readme and licences, and packs it into dist."""

import argparse
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from freezing import glibc
from freezing.archives import pack
from freezing.interpreter import freezing_environment
from freezing.products import HERE, PRODUCTS, SYSTEM, TEACH, VERSION, WORK, Product
from tooling import system
from tooling.shell import BUILD, note, run

SPEC = BUILD / "task-sorter.spec"


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="dev.py package", description="Build the downloads.")
    parser.add_argument("--only", choices=PRODUCTS, help="default: both")
    only = parser.parse_args(argv).only
    products = [PRODUCTS[only]] if only else list(PRODUCTS.values())

    system.require(system.VENV + system.PACKAGING)
    pins = dict.fromkeys(name for product in products for name in product.pins)
    python = freezing_environment().provide(*pins, "freeze")
    note(f"Freezing the {' and the '.join(product.name for product in products)}...")
    with ThreadPoolExecutor() as pool:
        for report in pool.map(lambda product: _build(product, python), products):
            print(report)
    return 0


def freeze(python: Path, scratch: Path, *arguments: str | Path) -> Path:
    """Runs PyInstaller from nothing, and returns the folder that it wrote into."""
    if scratch.exists():
        shutil.rmtree(scratch)
    settings = {
        "PYINSTALLER_CONFIG_DIR": str(scratch / "cache"),
        "PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR": "1",
        "PYTHONHASHSEED": "1",
    }
    places = ["--workpath", str(scratch / "work"), "--distpath", str(scratch / "frozen")]
    command = [python, "-m", "PyInstaller", "--log-level=WARN", *places, *arguments]
    run("freeze the program", *command, env={**os.environ, **settings})
    return scratch / "frozen"


def add_launcher(folder: Path, system_name: str) -> None:
    """What a teacher double-clicks. The Finder runs a script only if it is called `.command`."""
    suffix = {"windows": ".cmd", "macos": ".command"}.get(system_name, ".sh")
    source = HERE / "launchers" / ("teach.cmd" if system_name == "windows" else "teach.sh")
    launcher = folder / f"{TEACH}{suffix}"
    ending = "\r\n" if system_name == "windows" else "\n"
    launcher.write_text(source.read_text("utf-8"), "utf-8", newline=ending)
    launcher.chmod(0o755)


def strip(folder: Path) -> None:
    """Removes debugging symbols, but not from wheels' libraries: that breaks NumPy's OpenBLAS."""
    inner = folder / "_internal"
    files = [
        *inner.glob("lib*.so*"),
        *inner.glob("python3*/lib-dynload/*"),
        *inner.glob("*.abi3.so"),
        *inner.glob("pymunk/*.so"),
    ]
    run("strip the binaries", "strip", *(file for file in files if not file.is_symlink()))


def _build(product: Product, python: Path) -> str:
    product.archive.unlink(missing_ok=True)  # a failed build must not leave an older one to test
    scratch = WORK / product.name
    frozen = freeze(python, scratch, SPEC, "--", product.name)
    folder = scratch / product.download
    if SYSTEM == "macos" and product.windowed:
        folder.mkdir()
        shutil.move(frozen / f"{product.title}.app", folder)
    else:
        shutil.move(frozen / product.program, folder)
    shutil.move(frozen / "licences", folder)
    welcome = (HERE / "readmes" / f"{product.name}.txt").read_text(encoding="utf-8")
    (folder / "README.txt").write_text(welcome.format(version=VERSION), encoding="utf-8")
    if not product.windowed:
        add_launcher(folder, SYSTEM)
    verdict = _finish_for_linux(product, scratch, folder) if SYSTEM == "linux" else ""
    pack(folder, product.archive)
    return f"{product.archive}: {product.archive.stat().st_size / 1e6:.1f} MB{verdict}"


def _finish_for_linux(product: Product, scratch: Path, folder: Path) -> str:
    strip(folder)
    if product.windowed:
        shutil.copytree(HERE / "linux", folder, dirs_exist_ok=True)
        (folder / "add-to-menu.sh").chmod(0o755)
        shutil.copy(scratch / "work" / SPEC.stem / "task-sorter.png", folder)
    oldest = ".".join(map(str, glibc.OLDEST_GLIBC))
    too_new = glibc.too_new(folder)
    if not too_new:
        return f", for glibc {oldest} and later"
    name, versions = next(iter(too_new.items()))
    return (
        f"\nIt will NOT run on glibc {oldest}: {len(too_new)} binaries need a newer system, such as"
        f" {name} ({versions[0]}). With micromamba on the PATH, the build uses a Python that does."
    )
