"""Chooses the player's language. A catalogue is `locale/LANGUAGE/*.mo` in the user's folder or resources."""

import logging
import os
from pathlib import Path

from PySide6.QtCore import QLocale

from cardsuite.api import i18n
from cardsuite.paths import RESOURCES, Folders


def catalogues(folders: Folders) -> tuple[list[Path], list[str]]:
    """Where to look, and for which languages, best first."""
    wanted = os.environ.get("LANGUAGE", "").split(":") + QLocale.system().uiLanguages()
    languages: list[str] = []
    for name in (name.replace("-", "_") for name in wanted if name.replace("-", "_").isidentifier()):
        languages += [name, name.partition("_")[0]]
        if languages[-1] == "en":  # The source language needs no catalogue, and outranks those after it.
            break
    return [folders.data / "locale", RESOURCES / "locale"], list(dict.fromkeys(languages))


def install_language(folders: Folders) -> None:
    """Call before loading plugins, whose titles are translated as they load."""
    for path in i18n.install(*catalogues(folders)):
        logging.getLogger(__name__).warning("%s is not a gettext catalogue, and is not used", path)
