"""The names of a deck's pictures and files, and its one error."""

RANKS = "A23456789TJQK"
COURTS = "JQK"
SUITS = "SHDC"
FACES = tuple(rank + suit for suit in SUITS for rank in RANKS)
JOKERS = ("BJ", "LJ")
BACK = "back"

SHEET_SUFFIXES = (".svg", ".svgz")
ARCHIVE_SUFFIXES = (".zip", ".tar", ".gz", ".tgz", ".xz", ".bz2", ".7z")


class DeckError(Exception):
    """Why a deck cannot be used, as a sentence for the player."""
