# The PyInstaller recipe behind `python3 start.py bundle`. It takes in every plugin that is installed.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from cardsuite.registry.plugin import installed_plugins

root = Path(SPECPATH).parent
plugins = installed_plugins()
packages = {plugin.target.partition(":")[0].partition(".")[0] for plugin in plugins}

# Plugins, commands and bots are imported by name, which PyInstaller cannot follow.
modules = [module for package in packages for module in collect_submodules(package)]
files = [(str(root / "resources"), "cardsuite/resources")]
files += [each for package in {*packages, "font_lato"} for each in collect_data_files(package)]
# With that of their requirements, against which a wheel that is added later is checked.
files += [each for name in {plugin.package for plugin in plugins} for each in copy_metadata(name, recursive=True)]
# Such a wheel may use parts of the standard library that the suite does not.
modules += [
    "array", "base64", "bisect", "cmath", "collections.abc", "colorsys", "concurrent.futures", "copy", "csv",
    "datetime", "decimal", "fractions", "graphlib", "gzip", "hashlib", "heapq", "importlib.resources", "pprint",
    "secrets", "statistics", "string", "textwrap", "tomllib", "uuid", "xml.etree.ElementTree",
]

analysis = Analysis(
    [str(root / "src" / "cardsuite" / "__main__.py")],
    datas=files,
    hiddenimports=[*modules, "miniaudio", "_cffi_backend"],  # miniaudio is loaded by name, and imports cffi.
    excludes=["hypothesis", "mypy", "psutil", "pytest", "setuptools", "tkinter"],
)
archive = PYZ(analysis.pure)
programs = {"cardsuite": True} | ({"cardsuite-gui": False} if sys.platform == "win32" else {})
COLLECT(
    *(
        EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console)
        for name, console in programs.items()
    ),
    analysis.binaries,
    analysis.datas,
    name="cardsuite",
)
