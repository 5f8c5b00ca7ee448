"""chardet reads its models from files, and its compiled modules import each other unseen."""

from importlib.metadata import files

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

# mypyc puts the code in one library beside the package, under a name that changes with each build.
compiled = [file.name.partition(".")[0] for file in files("chardet") if "__mypyc" in file.name]
hiddenimports = [*collect_submodules("chardet"), *compiled]
datas = collect_data_files("chardet", includes=["models/*.bin"])
