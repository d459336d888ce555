"""Letter keys that work under any keyboard layout."""

import sys
import unicodedata

from PySide6.QtGui import QKeyEvent

_ROWS = {16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM"}
_BY_SCAN_CODE = {first + at: letter for first, row in _ROWS.items() for at, letter in enumerate(row)}
_BY_MAC_KEY = dict(enumerate("ASDFHGZXCV BQWERYT" + " " * 13 + "OU IP LJ K    NM"))
_BY_CYRILLIC = dict(zip("ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬ", "".join(_ROWS.values()), strict=True))
"""For keyboards on the screen, whose keys have no place."""


def is_key(event: QKeyEvent, letter: str) -> bool:
    """Whether a fresh press is of `letter`: as typed or, in another script, by the key's place."""
    typed = event.text().upper()
    if event.isAutoRepeat() or len(typed) != 1 or not letter:
        return False
    if typed == letter.upper():
        return True
    if not typed.isalpha() or unicodedata.name(typed, "").startswith("LATIN"):
        return False
    if sys.platform == "darwin":
        placed = _BY_MAC_KEY.get(event.nativeVirtualKey())
    else:  # X11 and Wayland add 8 to the keyboard's own codes.
        placed = _BY_SCAN_CODE.get(event.nativeScanCode() - (0 if sys.platform == "win32" else 8))
    return (placed or _BY_CYRILLIC.get(typed)) == letter.upper()
