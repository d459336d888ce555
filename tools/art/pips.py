"""The four suit signs, each about 100 units high and centred, and where they stand on a card."""

from .svg import shape, stamp

OUTLINES = {
    "S": "M0-53C9-35 24-24 35-12C42-4 45 3 45 12C45 26 35 34 24 34C15 34 7 29 3.5 21C4 35 9 45 18 51H-18"
    "C-9 45-4 35-3.5 21C-7 29-15 34-24 34C-35 34-45 26-45 12C-45 3-42-4-35-12C-24-24-9-35 0-53Z",
    "H": "M0 51C7 36 20 23 31 10C40-1 47-11 47-24C47-39 37-48 24-48C12-48 3-40 0-27"
    "C-3-40-12-48-24-48C-37-48-47-39-47-24C-47-11-40-1-31 10C-20 23-7 36 0 51Z",
    "D": "M0-55Q18-25 42 0Q18 25 0 55Q-18 25-42 0Q-18-25 0-55Z",
    "C": "M0-51C13-51 22.5-41 22.5-29C22.5-20 17-13 10-6C16-10 21-12 27-12C40-12 49-2 49 11C49 24 39 34 27 34"
    "C16 34 8 28 3.5 18C4 34 9 45 18 51H-18C-9 45-4 34-3.5 18C-8 28-16 34-27 34C-39 34-49 24-49 11"
    "C-49-2-40-12-27-12C-21-12-16-10-10-6C-17-13-22.5-20-22.5-29C-22.5-41-13-51 0-51Z",
}

# Columns are -1, 0 and 1, and rows run from -1 (top) to 1. Pips below the middle are upside down.
_CORNERS = [(column, row) for column in (-1, 1) for row in (-1, 1)]
_SIX = [*_CORNERS, (-1, 0), (1, 0)]
_EIGHT = [*_CORNERS, *((column, row / 3) for column, row in _CORNERS)]
LAYOUTS: dict[str, list[tuple[float, float]]] = {
    "2": [(0, -1), (0, 1)],
    "3": [(0, -1), (0, 0), (0, 1)],
    "4": [*_CORNERS],
    "5": [*_CORNERS, (0, 0)],
    "6": [*_SIX],
    "7": [*_SIX, (0, -1 / 2)],
    "8": [*_SIX, (0, -1 / 2), (0, 1 / 2)],
    "9": [*_EIGHT, (0, 0)],
    "T": [*_EIGHT, (0, -2 / 3), (0, 2 / 3)],
}


def pip(suit: str, colour: str, x: float = 0, y: float = 0, height: float = 100, turn: float = 0) -> str:
    return stamp(shape(OUTLINES[suit], colour, stroke="none"), x, y, turn, height / 100)
