"""The notices that a bundle must carry, a file for each part of it that others made."""

import json
import platform
import shutil
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from importlib.metadata import distribution
from pathlib import Path

from cardsuite.registry import licences

from . import BuildError, contents

_QT = """\
Qt {version} and Qt for Python (PySide6 and Shiboken6)
Copyright (C) The Qt Company Ltd. and other contributors

They are used unchanged, under the GNU Lesser General Public License, version 3, which follows. They are
separate libraries in the folders PySide6 and shiboken6 of this program, and you may replace them with
your own builds.

Their source:
https://download.qt.io/archive/qt/{series}/{version}/
https://code.qt.io/cgit/pyside/pyside-setup.git/

Qt holds code by others, which is listed with its licences at
https://doc.qt.io/qt-{series}/licenses-used-in-qt.html
This software is based in part on the work of the FreeType Team and of the Independent JPEG Group."""


def write(folder: Path, binaries: Sequence[Path]) -> list[Path]:
    """`binaries` are the sources of the bundle's compiled files."""
    notices = dict([_qt(binaries), _python(), *_conda_packages(binaries)])
    # PyInstaller's own start-up code is in every bundle.
    for package in [*licences.required(contents.distributions()), distribution("pyinstaller")]:
        if package.name.lower().startswith(("pyside6", "shiboken6")):
            continue  # Their wheels hold no licence text.
        if not licences.texts(package):
            raise BuildError(f"the package {package.name} holds no licence text to ship")
        notices[licences.title(package)] = licences.notice(package)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for title, text in notices.items():
        (folder / f"{title}.txt").write_text(text, encoding="utf-8")
    return sorted(folder.iterdir())


def _qt(binaries: Sequence[Path]) -> tuple[str, str]:
    import spdx
    from PySide6.QtCore import qVersion

    version = qVersion()
    names = ["LGPL-3.0", "GPL-3.0", "FTL", "IJG"] + ["ICU"] * any("libicu" in path.name for path in binaries)
    known = {record["id"]: spdx.License(record) for record in spdx.licenses()}
    texts = [f"==== {known[name].name} ====\n\n{known[name].template}" for name in names]
    head = _QT.format(version=version, series=version.rpartition(".")[0])
    return f"Qt {version}", "\n\n".join([head, *texts])


def _python() -> tuple[str, str]:
    """On Windows, python.org's file covers the libraries that come with Python too."""
    for folder in (sys.base_prefix, sysconfig.get_path("stdlib")):
        for path in Path(folder).glob("LICENSE*.txt"):
            return f"Python {platform.python_version()}", path.read_text(encoding="utf-8")
    raise BuildError(f"the Python in {sys.base_prefix} has no LICENSE.txt to ship")


def _conda_packages(binaries: Sequence[Path]) -> Iterator[tuple[str, str]]:
    """A Python from conda has SQLite, OpenSSL and the like as packages of their own."""
    for path in Path(sys.base_prefix, "conda-meta").glob("*.json"):
        record = json.loads(path.read_bytes())
        files = {Path(sys.base_prefix, name) for name in record["files"]}
        if record["name"] != "python" and not files.isdisjoint(binaries):
            title = f"{record['name']} {record['version']}"
            # Under Wine, a conda that ran on Linux has recorded a place on what is now drive Z.
            cache = Path("Z:" if sys.platform == "win32" else "", record["extracted_package_dir"])
            texts = [
                each.read_text("utf-8", "replace")
                for each in sorted(cache.glob("info/licenses/**/*"))
                if each.is_file() and each.suffix.lower() not in (".docx", ".rtf")
            ]
            if not texts and record["license"] != "blessing":  # SQLite's, which asks for nothing.
                raise BuildError(f"conda's package cache no longer holds the licence of {title}")
            yield title, "\n\n".join([f"{title}\nLicence: {record['license']}", *texts])
