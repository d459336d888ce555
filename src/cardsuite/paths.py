"""Where the suite finds its own resources, and where it keeps the user's files."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Self

APP_ID = "local.cardsuite.cardsuite"
"""By which desktops know the suite: its AppStream id, AppUserModelID and macOS bundle identifier."""
_PACKAGE = Path(__file__).parent
# A wheel carries the resources inside the package; a checkout has them at its top level.
RESOURCES = _PACKAGE / "resources" if (_PACKAGE / "resources").is_dir() else _PACKAGE.parents[1] / "resources"


@dataclass(frozen=True)
class Folders:
    """The user's folders. None is created until something is written to it."""

    config: Path
    data: Path
    cache: Path
    logs: Path

    @classmethod
    def under(cls, home: Path) -> Self:
        return cls(home, home, home / "cache", home / "logs")

    @classmethod
    def of_user(cls) -> Self:
        """The platform's folders, or everything under `CARDSUITE_HOME` for a portable install."""
        if home := os.environ.get("CARDSUITE_HOME"):
            return cls.under(Path(home).expanduser().absolute())
        from platformdirs import PlatformDirs

        dirs = PlatformDirs("cardsuite", appauthor=False)
        return cls(dirs.user_config_path, dirs.user_data_path, dirs.user_cache_path, dirs.user_log_path)

    @property
    def decks(self) -> Path:
        return self.data / "decks"

    @property
    def plugins(self) -> Path:
        return self.data / "plugins"
