"""Numbers as people type them. No character is ever dropped, since that could change a number's size."""

from __future__ import annotations

import re
import unicodedata


def read_count(text: str) -> float | None:
    """A small signed number such as "+2", "2.0" or "-1,5", or None."""
    text = re.sub("[\N{MINUS SIGN}\N{EN DASH}]", "-", unicodedata.normalize("NFKC", text).strip())
    found = re.fullmatch(r"[+-]?(\d{1,3}([.,]\d{0,2})?|[.,]\d{1,2})", text)
    return float(text.replace(",", ".")) if found else None
