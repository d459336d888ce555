"""Times every deck on this machine: opening it and drawing a hand, with an empty cache and a full one.

python benchmarks/decks.py
"""

import os
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QGuiApplication

from cardsuite.paths import Folders
from cardsuite.shell.decks.library import OWN_BACK, DeckLibrary

HAND = (None, "AS", "QS", "9S", "6S", "KH", "TH", "5H", "JC", "8C", "3C", "7D", "4D", "2D")
BOX = QSize(160, 224)


def measure(folders: Folders, deck_id: str) -> tuple[float, float, str]:
    """CPU milliseconds to open the deck and to draw the hand, and the notice if it fell back on ours."""
    start = time.process_time()
    art = DeckLibrary(folders).open(deck_id, OWN_BACK)
    opened = time.process_time()
    for card in HAND:
        art.image(card, BOX)
    return 1000 * (opened - start), 1000 * (time.process_time() - opened), art.notice or ""


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    QGuiApplication([])
    print(f"{'CPU ms':40}{'first open':>12}{'first hand':>12}{'open':>8}{'hand':>8}")
    with tempfile.TemporaryDirectory() as home:
        folders = Folders.under(Path(home))
        for entry in DeckLibrary(folders).entries():
            first_open, first_hand, notice = measure(folders, entry.id)
            later_open, later_hand, _ = measure(folders, entry.id)
            times = f"{first_open:12.1f}{first_hand:12.0f}{later_open:8.1f}{later_hand:8.0f}"
            print(f"{entry.id:40}{times}  {notice}")


if __name__ == "__main__":
    main()
