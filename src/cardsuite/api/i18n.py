"""Translation through gettext catalogues, shared by the suite and every plugin."""

import gettext
import struct
from collections.abc import Sequence
from pathlib import Path

_catalogue = gettext.NullTranslations()


def _(text: str) -> str:
    """`text` in the player's language."""
    return _catalogue.gettext(text)


def ngettext(one: str, several: str, count: int) -> str:
    """The form that suits `count`, in the player's language."""
    return _catalogue.ngettext(one, several, count)


def install(folders: Sequence[Path], languages: Sequence[str]) -> list[Path]:
    """Use every `FOLDER/LANGUAGE/*.mo`, earlier ones first, and return those that are damaged."""
    global _catalogue
    _catalogue, damaged = gettext.NullTranslations(), []
    for path in (
        mo for language in languages for at in folders for mo in sorted(at.glob(f"{language}/*.mo"))
    ):
        try:
            with path.open("rb") as file:
                _catalogue.add_fallback(gettext.GNUTranslations(file))
        except (OSError, ValueError, LookupError, struct.error):
            damaged.append(path)
    return damaged
