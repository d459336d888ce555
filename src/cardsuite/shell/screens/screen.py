"""What every screen can be asked."""

from PySide6.QtCore import QObject, Signal

from cardsuite.api import Game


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
