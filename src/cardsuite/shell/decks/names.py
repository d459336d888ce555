"""The names of a deck's pictures, and its one error."""

RANKS = "A23456789TJQK"
SUITS = "SHDC"
FACES = tuple(rank + suit for suit in SUITS for rank in RANKS)
JOKERS = ("BJ", "LJ")
BACK = "back"


class DeckError(Exception):
    """Why a deck cannot be used, as a sentence for the player."""
