"""Games as files: the save of each kind, and the archive of those that were replaced."""

from cardsuite.storage.games.kinds import Kind

__all__ = ["Kind"]
