"""Builds the packages for people who have no Python. `python3 start.py package` runs it."""

import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD, DIST = ROOT / "build", ROOT / "dist"
BUNDLE = DIST / "cardsuite"
ICON, PANEL = BUILD / "cardsuite.ico", BUILD / "panel.bmp"
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]


class BuildError(Exception):
    """The build stops, with this reason."""


def say(text: str) -> None:
    print(f"== {text}", file=sys.stderr, flush=True)


def program(name: str, source: str, places: str | None = None) -> str:
    if found := shutil.which(name) or shutil.which(name, path=places):
        return found
    raise BuildError(f"{name} is not installed; it comes with {source}")


def run(*command: str | Path, cwd: Path = ROOT, env: dict[str, str] | None = None) -> None:
    if status := subprocess.call(command, cwd=cwd, env=env):
        raise BuildError(f"{Path(command[0]).name} ended with status {status}; the reason is above")


def size_of(folder: Path) -> int:
    """In kibibytes."""
    return sum(path.lstat().st_size for path in folder.rglob("*")) // 1024
