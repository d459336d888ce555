"""`cardsuite install-desktop`: a menu entry, an icon and AppStream data, after the freedesktop.org rules."""

import os
import re
import sys
from argparse import Namespace
from collections.abc import Iterable, Sequence
from pathlib import Path

from cardsuite.api import Game
from cardsuite.cli.output import CommandError
from cardsuite.paths import APP_ID, RESOURCES, Folders
from cardsuite.registry import discover

SUMMARY = "Play card games against the computer or with friends"
DESCRIPTION = (
    "A suite of card games on one table, with computer players, lessons, hints, a",
    "review of each round and statistics. Friends can join from a browser. Every",
    "game is saved after each move, and more games can be added as plugins.",
)


def install(arguments: Namespace) -> int:
    if sys.platform in ("win32", "darwin"):
        raise CommandError(
            "this system has no freedesktop.org menu; make a shortcut to cardsuite-gui instead"
        )
    share = Path(os.environ.get("XDG_DATA_HOME", ""))
    share = share if share.is_absolute() else Path.home() / ".local" / "share"
    # A stranger's game may be removed again, and would leave a dead entry behind.
    games = discover(safe_mode=True).games.values()
    files = {share / name: data for name, data in desktop_files(_command(), sys.executable, games).items()}
    if arguments.remove:
        present = [path for path in files if path.exists()]
        for path in present:
            path.unlink()
        print("\n".join(f"Removed {path}" for path in present) or "There was nothing to remove.")
        return 0
    for path, content in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        print(f"Wrote {path}")
    os.utime(share / "icons/hicolor")  # Desktops look for new icons only when this folder's time changes.
    return 0


def desktop_files(command: Sequence[str], program: str, games: Iterable[Game]) -> dict[str, bytes]:
    """By their places in a data folder. The entry runs `command`, and is hidden once `program` is gone."""
    return {
        "icons/hicolor/scalable/apps/cardsuite.svg": (RESOURCES / "icon.svg").read_bytes(),
        f"metainfo/{APP_ID}.metainfo.xml": _metainfo().encode(),
        "applications/cardsuite.desktop": os.fsencode(_entry(command, program, games)),
    }


def _command() -> list[str]:
    """What starts this very install, with its portable folder if it has one, whatever the PATH is."""
    home = ["env", f"CARDSUITE_HOME={Folders.of_user().data}"] if os.environ.get("CARDSUITE_HOME") else []
    return [*home, sys.executable, *([] if getattr(sys, "frozen", False) else ["-P", "-m", "cardsuite"])]


def _entry(command: Sequence[str], program: str, games: Iterable[Game]) -> str:
    titles = {game.id: game.title for game in games}
    lines = [
        "[Desktop Entry]",
        "Type=Application",
        "Name=cardsuite",
        "GenericName=Card Games",
        f"Comment={SUMMARY}",
        "Icon=cardsuite",
        f"TryExec={_escaped(program)}",
        f"Exec={_exec_line(command)}",
        "Terminal=false",
        "StartupWMClass=cardsuite",
        "Categories=Game;CardGame;",
        f"Keywords={''.join(f'{word};' for word in ['cards', *titles])}",
        f"Actions={''.join(f'{name};' for name in titles)}",
    ]
    for name, title in titles.items():
        lines += [
            "",
            f"[Desktop Action {name}]",
            f"Name={title}",
            f"Exec={_exec_line([*command, 'play', name])}",
        ]
    return "\n".join(lines) + "\n"


def _exec_line(words: Sequence[str]) -> str:
    """An Exec key has its own quoting, inside the escaping that every value has."""
    quoted = (
        word if re.fullmatch(r"[\w/.=-]+", word) else '"' + re.sub(r'(["`$\\])', r"\\\1", word) + '"'
        for word in words
    )
    return _escaped(" ".join(quoted).replace("%", "%%"))


def _escaped(value: str) -> str:
    return value.translate({ord("\\"): r"\\", ord("\n"): r"\n", ord("\t"): r"\t", ord("\r"): r"\r"})


def _metainfo() -> str:
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>{APP_ID}</id>
  <name>cardsuite</name>
  <summary>{SUMMARY}</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>{" ".join(DESCRIPTION)}</p>
  </description>
  <launchable type="desktop-id">cardsuite.desktop</launchable>
  <categories>
    <category>Game</category>
    <category>CardGame</category>
  </categories>
  <content_rating type="oars-1.1">
    <content_attribute id="money-gambling">moderate</content_attribute>
  </content_rating>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
</component>
"""
