# The one PyInstaller spec. `python build/dev.py package` runs it, once for each product.
# ruff: noqa: F821
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)
from freezing import branding, contents
from freezing.licences import write_licences
from freezing.products import PRODUCTS, VERSION

product = PRODUCTS[sys.argv[1]]
scratch = Path(workpath)

analysis = Analysis(
    [str(product.launcher)],
    pathex=[str(contents.SOURCE)],
    datas=contents.data(product),
    hiddenimports=contents.modules(product),
    excludes=contents.unwanted_modules(product),
    hookspath=[str(contents.HOOKS)],
)
binaries = contents.without_system_libraries(analysis.binaries)
icon = branding.write_icon(scratch)

program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name=product.program,
    console=not product.windowed,
    icon=None if sys.platform == "linux" else str(icon),
    version=branding.windows_version(product),
    upx=False,
)
folder = COLLECT(program, binaries, analysis.datas, name=product.program, upx=False)

if sys.platform == "darwin" and product.windowed:
    BUNDLE(
        folder,
        name=f"{product.title}.app",
        icon=str(icon),
        bundle_identifier=branding.BUNDLE_ID,
        version=VERSION,
        info_plist=branding.MAC_PROPERTIES,
    )

sources = [source for _, source, _ in [*analysis.scripts, *analysis.pure, *binaries] if source]
write_licences(Path(DISTPATH) / "licences", sources)
