"""The player's settings. See docs/settings.md."""

from cardsuite.storage.settings.values import Settings

__all__ = ["Settings"]
