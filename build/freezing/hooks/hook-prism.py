"""Prism finds its compiled files in a folder that is no package, where PyInstaller cannot see."""

from PyInstaller.utils.hooks import collect_dynamic_libs

hiddenimports = ["_cffi_backend"]
binaries = collect_dynamic_libs("prism", search_patterns=["*.dll", "*.pyd", "*.dylib", "*.so"])
