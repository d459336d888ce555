"""Where things lie on a `TrickTable`, for two to six seats, in a wide window or on an upright phone."""

from dataclasses import dataclass
from typing import NamedTuple

from cardsuite.api import CARD_HEIGHT, Point

MARGIN = 0.12
_PLATE = 1.95
_FLANK = _PLATE + 2 * MARGIN
"""The width of a wide table's columns at the left and right, which hold the side seats."""

_FROM_MIDDLE = {
    2: ((0.0, 0.72), (0.0, -0.72)),
    3: ((0.0, 0.72), (-1.08, -0.2), (1.08, -0.2)),
    4: ((0.0, 0.72), (-1.08, 0.0), (0.0, -0.72), (1.08, 0.0)),
    5: ((0.0, 0.72), (-1.08, 0.72), (-0.54, -0.72), (0.54, -0.72), (1.08, 0.72)),
    6: ((0.0, 0.72), (-1.08, 0.72), (-1.08, -0.72), (0.0, -0.72), (1.08, -0.72), (1.08, 0.72)),
}
"""Where each seat's card lies in the trick."""


class Strip(NamedTuple):
    """The middle of something that spreads sideways, and the width that it may take."""

    x: float
    y: float
    width: float


class HandPlace(NamedTuple):
    face_down: Strip
    face_up: Strip
    scale: float
    rows: int = 2
    """How many rows it may take when face up."""


@dataclass(frozen=True)
class Places:
    """Lists go clockwise from the seat at the bottom."""

    width: float
    height: float
    plates: list[Strip]
    own_hand: Strip
    """Of the lower row, where there are two."""
    other_hands: list[HandPlace]
    trick: Point
    trick_scale: float
    question: Strip
    status: Strip
    last_trick: Strip
    side_panel: Strip
    """Its y is the panel's lower edge."""
    aside: Strip
    tallies: list[Strip]
    upright: bool = False

    def spot(self, place: int) -> Point:
        """Where a seat's card lies in the trick."""
        across, down = _FROM_MIDDLE[len(self.plates)][place]
        return self.trick[0] + across * self.trick_scale, self.trick[1] + down * self.trick_scale


def places_for(seats: int, aspect: float) -> Places:
    if seats not in _FROM_MIDDLE:
        raise ValueError(f"a TrickTable has two to six seats, not {seats}")
    return _upright(seats, aspect) if aspect < 1 else _wide(seats, max(1.2, aspect))


def _along_the_top(seats: int) -> list[float]:
    """How many plates from the middle each of the seats opposite is."""
    count = 1 if seats == 2 else seats - 3
    return [at - (count - 1) / 2 for at in range(count)]


def _wide(seats: int, aspect: float) -> Places:
    lower = 1.0 if seats > 4 else 0.0  # The seats along the top then have their cards below their plates.
    height = 6.2 + lower
    width = height * aspect
    middle = width / 2
    # In a very wide window the side seats stay within reach of the trick.
    left = max(_FLANK / 2, middle - 4.1 - lower / 2)
    right = width - left
    clearing = right - left - _FLANK

    def column(x: float, plate_y: float, hand_y: float) -> tuple[Strip, HandPlace]:
        hand = HandPlace(Strip(x, hand_y, 1.6), Strip(x, hand_y - 0.06, _PLATE + 0.1), 0.58)
        return Strip(x, plate_y, _PLATE), hand

    if lower:
        steps = _along_the_top(seats)
        centre = max(middle, left + _FLANK / 2 + 1.07 * len(steps))
        others = [column(centre + 2.14 * step, 0.52, 1.62) for step in steps]
    elif seats == 3:
        others = []
    else:
        plate = Strip(min(middle + 2.45, width - _FLANK / 2), 0.54, _PLATE)
        start, end = left + _FLANK / 2, plate.x - _PLATE / 2 - 0.08
        face_up = Strip((start + end) / 2, 0.6, end - start)
        others = [(plate, HandPlace(Strip(middle, 0.5, 2.08), face_up, 0.58, rows=1))]
    if seats > 2:
        others = [column(left, 3 + lower, 2.04 + lower), *others, column(right, 3 + lower, 2.04 + lower)]
    # The outer cards of a fan lean beyond its ends.
    start, end = left + _FLANK / 2 + 0.1, width - MARGIN - 0.1
    return Places(
        width,
        height,
        plates=[Strip(left, 5.55 + lower, _PLATE), *(plate for plate, _hand in others)],
        own_hand=Strip((start + end) / 2, 5.33 + lower, end - start),
        other_hands=[hand for _plate, hand in others],
        trick=(middle, 2.62 + lower),
        trick_scale=1.0,
        question=Strip(middle, 2.62 + lower, clearing),
        status=Strip(middle, 4.3 + lower, clearing + 0.2),
        last_trick=Strip(right, 3.99 + lower, _PLATE),
        side_panel=Strip(left, 4.95 + lower, _PLATE),
        aside=Strip(left, 3.95 + lower, _PLATE),
        tallies=[Strip(left, 0.26 + 0.3 * line, _FLANK - 0.1) for line in range(4)],
    )


def _upright(seats: int, aspect: float) -> Places:
    """The others sit in an arch at the top, and the hand takes two rows within reach of the thumb."""
    lower = 0.95 if seats > 4 else 0.0
    least = 8.4 + lower
    width = max(5.0, least * aspect)
    height = max(least, width / aspect)
    middle, spare = width / 2, height - least
    plate = min(_PLATE, (width - 0.26) / 3)
    left, right = 0.07 + plate / 2, width - 0.07 - plate / 2
    top = 1.2 + 0.12 * spare

    def column(x: float, y: float) -> tuple[Strip, HandPlace]:
        return Strip(x, y, plate), HandPlace(Strip(x, y + 0.87, 1.05), Strip(x, y + 0.85, plate), 0.34)

    def beside(x: float, inward: int) -> tuple[Strip, HandPlace]:
        room = middle - plate - 0.17
        hand = Strip(middle - inward * (room / 2 + 0.04), top + 1.7, room)
        return Strip(x, top + 1.7, plate), HandPlace(hand, hand, 0.34)

    others = [column(middle + (plate + 0.06) * step, top) for step in _along_the_top(seats)]
    if lower:
        others = [beside(left, 1), *others, beside(right, -1)]
    elif seats > 2:
        sides = top + 0.22 + 0.2 * spare
        others = [column(left, sides), *others, column(right, sides)]
    own_row = height - 2.78 - 0.12 * spare
    status = own_row - 0.64 - 0.08 * spare
    start, end = top + 1.26 + lower + 0.1 * spare, status - 0.2
    scale = min(1.0, (end - start) / (CARD_HEIGHT + 1.44))
    between = width - 2 * plate - 0.3
    return Places(
        width,
        height,
        plates=[Strip(left, own_row, plate), *(plate for plate, _hand in others)],
        own_hand=Strip(middle, height - 0.84 - 0.06 * spare, width - 2 * MARGIN),
        other_hands=[hand for _plate, hand in others],
        trick=(middle, (start + end) / 2),
        trick_scale=scale,
        question=Strip(middle, end - 1.07 - 0.15 * spare, width - 0.2),
        status=Strip(middle, status, width - 0.2),
        last_trick=Strip(right, own_row - 0.1, plate),
        side_panel=Strip(middle, own_row + 0.5, between),
        aside=Strip(0.62, end - 0.15, 1.1),
        tallies=[
            Strip(middle + across * width / 4, 0.2 + 0.3 * down, middle - 0.1)
            for across, down in ((-1, 0), (-1, 1), (1, 1), (1, 0))
        ],
        upright=True,
    )
