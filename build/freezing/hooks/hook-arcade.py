"""Takes the place of Arcade's hook, which misplaces VERSION and adds fonts and FFmpeg."""

from PyInstaller.utils.hooks import collect_data_files

hiddenimports = ["arcade.gl.backends.opengl", "arcade.gl.backends.opengl.provider"]
datas = collect_data_files(
    "arcade",
    includes=["VERSION", "resources/system"],
    excludes=["resources/system/fonts", "resources/system/gui_basic_assets"],
)
