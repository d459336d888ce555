"""The licences of the packages that the suite runs on, from their own metadata."""

import re
from collections.abc import Iterable
from contextlib import suppress
from importlib.metadata import Distribution, PackageNotFoundError, distribution

from packaging.requirements import Requirement

from cardsuite.paths import RESOURCES
from cardsuite.registry.plugin import package_name

_LICENCE_FILE = re.compile(r"(^|[_-])(LICEN[CS]E|COPYING|NOTICE|OFL)(?!Ref)(?!.*\.pyc?$)")


def notices() -> dict[str, str]:
    """Each text by its title. A bundle has them ready, with those of Python and Qt."""
    found = {path.stem: path.read_text(encoding="utf-8") for path in RESOURCES.glob("licences/*.txt")}
    found = found or {title(package): notice(package) for package in required(["cardsuite"])}
    return {name: found[name] for name in sorted(found, key=str.casefold)}


def required(names: Iterable[str]) -> list[Distribution]:
    """The installed packages that these need, however indirectly."""
    found: dict[str, Distribution] = {}
    waiting = list(roots := [package_name(name) for name in names])
    while waiting:
        if (name := waiting.pop()) not in found:
            with suppress(PackageNotFoundError):
                found[name] = distribution(name)
                needs = map(Requirement, found[name].requires or [])
                waiting += [
                    package_name(need.name)
                    for need in needs
                    if not need.marker or need.marker.evaluate({"extra": ""})
                ]
    return [package for name, package in found.items() if name not in roots]


def title(package: Distribution) -> str:
    return f"{package.name} {package.version}"


def texts(package: Distribution) -> dict[str, str]:
    """Its licence files by their paths, the outermost first."""
    files = [file for file in package.files or [] if _LICENCE_FILE.search(file.name)]
    # NumPy has some both among its modules and in its metadata.
    files = [file for file in files if file.parts[0].endswith(".dist-info")] or files
    return {
        str(file): file.read_binary().decode(errors="replace").replace("\r\n", "\n")
        for file in sorted(files, key=lambda file: len(file.parts))
    }


def notice(package: Distribution) -> str:
    def first(*keys: str) -> str:
        values = [value for key in keys for value in package.metadata.get_all(key) or [] if value]
        return str(values[0]).partition("\n")[0] if values else ""

    facts = [
        title(package),
        first("Author", "Author-email"),
        first("License-Expression", "License"),
        first("Home-page", "Project-URL").rpartition(", ")[2],
    ]
    files = [f"==== {path.partition('/')[2]} ====\n\n{text}" for path, text in texts(package).items()]
    return "\n\n".join(["\n".join(filter(None, facts)), *files])
