"""Takes the place of Babel's hook, which adds all of its thousand locales."""

from PyInstaller.utils.hooks import collect_data_files

from freezing.contents import babel_files

# The locale files are pickles that name these modules.
hiddenimports = ["babel.dates", "babel.localedata", "babel.numbers", "babel.plural"]
datas = collect_data_files("babel", includes=babel_files())
