"""Judging a deck that is not ours: is it complete, does Qt draw it well, and can it be read in a fan?"""

from dataclasses import dataclass
from itertools import combinations
from statistics import median

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QImage

from cardsuite.api import _
from cardsuite.shell.decks.drawing import blank_image, painting
from cardsuite.shell.decks.names import BACK, FACES, JOKERS, DeckError
from cardsuite.shell.decks.sources import Source

# Where Qt ignores a clipping path, the hidden parts spill out and the cards' outlines stop agreeing.
_SHAPE_TOLERANCE = 0.02
_SAMPLE = QSize(100, 140)
_INDEX_CORNER = QRect(3, 3, 15, 27)
_VISIBLE_CHANGE = 60
_MIN_CHANGED_PIXELS = 6


@dataclass(frozen=True)
class Traits:
    """What must be known of a sound deck to draw it without opening it again."""

    aspect: float
    extras: tuple[str, ...]
    hides_ranks: bool


def inspect(source: Source) -> Traits:
    """Raises DeckError for a deck that cannot be played with."""
    missing = [card.replace("T", "10") for card in FACES if card not in source.names]
    if len(missing) == len(FACES):
        raise DeckError(_("It has no cards under the names that decks use, such as queen_spade."))
    if missing:
        shown = ", ".join(missing[:4]) + ("…" if len(missing) > 4 else "")
        raise DeckError(
            _("It lacks {count} of the 52 cards: {cards}").format(count=len(missing), cards=shown)
        )
    aspects = [_aspect(source, card) for card in FACES]
    if max(aspects) - min(aspects) > _SHAPE_TOLERANCE or not 0.25 < aspects[0] < 4:
        raise DeckError(_("Qt draws it wrongly: the cards come out in different shapes."))
    aspect = median(aspects)
    extras = tuple(
        name
        for name in (BACK, *JOKERS)
        if name in source.names and abs(_aspect(source, name) - aspect) <= 2 * _SHAPE_TOLERANCE
    )
    return Traits(aspect, extras, hides_ranks=aspect > 1 or _hides_ranks(source))


def _aspect(source: Source, name: str) -> float:
    shape = source.shape(name)
    return 0 if shape.isEmpty() else shape.width() / shape.height()


def _hides_ranks(source: Source) -> bool:
    """These ranks all have a pip in the same place, so only an index tells their top left corners apart."""
    corners = [_corner(source, rank + "S") for rank in "4567"]
    return any(
        sum(abs(a - b) > _VISIBLE_CHANGE for a, b in zip(first, second, strict=True)) < _MIN_CHANGED_PIXELS
        for first, second in combinations(corners, 2)
    )


def _corner(source: Source, card: str) -> list[int]:
    paper = blank_image(_SAMPLE)
    paper.fill(Qt.GlobalColor.white)
    with painting(paper) as painter:
        painter.drawImage(0, 0, source.draw(card, _SAMPLE))
    grey = paper.copy(_INDEX_CORNER).convertToFormat(QImage.Format.Format_Grayscale8)
    return [grey.pixel(x, y) & 0xFF for y in range(grey.height()) for x in range(grey.width())]
