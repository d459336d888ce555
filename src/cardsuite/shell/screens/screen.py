"""What every screen can be asked."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from cardsuite.api import Game


class Shortcut(NamedTuple):
    """Something for the home screen to offer beside the games."""

    title: str
    detail: str
    icon: str
    """One of resources/icons."""
    act: Callable[[], object]
    primary: bool = False


class Screen(QObject):
    changed = Signal()
    """What the menus may offer has changed, or saving has."""

    game: Game | None = None
    """The one that is shown."""

    def begin(self) -> None:
        """Fill the window."""

    def redraw(self) -> None:
        """The window's shape or a setting has changed."""

    def uncovered(self) -> None:
        """The last sheet over it has closed."""

    def close(self) -> None:
        pass
