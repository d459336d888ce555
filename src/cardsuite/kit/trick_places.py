"""Where things lie on a `TrickTable`, for two to six seats, in a window or on a phone held either way."""

from dataclasses import replace
from functools import lru_cache
from math import copysign
from typing import Literal, NamedTuple

from cardsuite.api import CARD_HEIGHT, Area, Point
from cardsuite.api.frozen import Frozen

MARGIN = 0.12
_PLATE, _WIDEST_PLATE = 1.95, 2.2
_OPEN_SCALE = 0.5
"""Of the others' cards, where a phone shows a review."""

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
    rows: Literal["one", "halves", "suits"] = "halves"
    """How a long hand is laid out face up."""


class Places(Frozen):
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
    last_trick: Strip | None
    side_panel: Strip
    """Its y is the panel's lower edge."""
    aside: Strip
    tallies: list[Strip]
    scoreboard: Area
    notes: Area | None = None
    upright: bool = False

    def spot(self, place: int) -> Point:
        """Where a seat's card lies in the trick."""
        across, down = _FROM_MIDDLE[len(self.plates)][place]
        return self.trick[0] + across * self.trick_scale, self.trick[1] + down * self.trick_scale


@lru_cache(64)
def places_for(seats: int, aspect: float, small: bool, review: bool = False) -> Places:
    if seats not in _FROM_MIDDLE:
        raise ValueError(f"a TrickTable has two to six seats, not {seats}")
    if aspect < 1:
        return _upright(seats, aspect, review and seats <= 4)
    if review and seats <= 4 and not small:
        return _all_open(seats, max(1.2, aspect))
    return _sideways(seats, aspect, review) if small else _wide(seats, max(1.2, aspect))


def _along_the_top(seats: int) -> list[float]:
    """How many plates from the middle each of the seats opposite is."""
    count = 1 if seats == 2 else seats - 3
    return [at - (count - 1) / 2 for at in range(count)]


def _wide(seats: int, aspect: float) -> Places:
    """The side seats head a column each. The left one goes on to the hints, and the right to the buttons."""
    lower = 1.0 if seats > 4 else 0.0  # The seats along the top then have their cards below their plates.
    height = 6.2 + lower
    width = height * aspect
    middle = width / 2
    plate = _PLATE if lower else min(_WIDEST_PLATE, max(_PLATE, 0.22 * width))
    flank = plate + 2 * MARGIN
    # In a very wide window the side seats stay within reach of the trick.
    left = max(flank / 2 + 0.03 * (not lower), middle - 4.4 - lower / 2)
    right, edge = width - left, left - plate / 2
    clearing = right - left - flank
    board = plate + 0.1 if lower else min(2.9, width - 2 * edge - 5.0)

    def column(x: float, plate_y: float, hand_y: float) -> tuple[Strip, HandPlace]:
        hand = HandPlace(Strip(x, hand_y, 1.6), Strip(x, hand_y - 0.07, plate + 0.04), 0.54)
        return Strip(x, plate_y, plate), hand

    last = Strip(right, 3.99 + lower, plate)
    if lower:
        steps = _along_the_top(seats)
        centre = max(middle, left + flank / 2 + 1.07 * len(steps))
        others = [column(centre + 2.14 * step, 0.52, 1.62) for step in steps]
    else:
        # Along the top: the scoreboard, the cards and plate of the seat opposite, and the last trick.
        start, end = edge + board + 0.1, width - edge
        plate_left = max(middle - 0.4, min(start + 1.85, end - plate - 1.5))
        room = min(plate, end - plate_left - plate - 0.14)
        last = Strip(end - room / 2, 0.46, room)
        room = plate_left - 0.14 - start
        face_down = Strip(plate_left - 0.2 - min(1.6, room - 0.2) / 2, 0.5, min(1.6, room - 0.2))
        face_up = Strip(plate_left - 0.14 - min(2.3, room) / 2, 0.61, min(2.3, room))
        opposite = Strip(plate_left + plate / 2, 0.54, plate), HandPlace(face_down, face_up, 0.54)
        others = [] if seats == 3 else [opposite]
    if seats > 2:
        others = [column(left, 3.04 + lower, 2.1 + lower), *others, column(right, 3.04 + lower, 2.1 + lower)]
    # The outer cards of a fan lean beyond its ends.
    start, end = left + flank / 2 + 0.1, width - MARGIN - 0.1
    asides = left if lower else right
    return Places(
        width,
        height,
        plates=[Strip(left, 5.6 + lower, plate), *(plate for plate, _hand in others)],
        own_hand=Strip((start + end) / 2, 5.33 + lower, end - start),
        other_hands=[hand for _plate, hand in others],
        trick=(middle, 2.62 + lower),
        trick_scale=1.0,
        question=Strip(middle, 2.62 + lower, clearing),
        status=Strip(middle, 4.28 + lower, clearing + 0.2),
        last_trick=last,
        side_panel=Strip(asides, 4.56 + lower, plate + 0.22),
        aside=Strip(asides, 3.8 + lower, plate),
        tallies=[Strip(left, 0.26 + 0.3 * line, plate) for line in range(4)],
        scoreboard=Area(edge + board / 2, 0.77 + lower / 4, board, 1.3 + lower / 2),
        notes=None if lower else Area(left, 4.38, plate, 1.46),
    )


def _all_open(seats: int, aspect: float) -> Places:
    """The side seats have a row for each suit. The trick, the hints and the last trick give up room."""
    usual = _wide(seats, aspect)
    middle, (left, _y, plate), board = usual.width / 2, usual.plates[0], usual.scoreboard
    start, end = board.x + board.width / 2 + 0.1, usual.width - left + plate / 2
    room = min(end - start, 5.6)
    row = Strip(max(middle, start + room / 2), 0.62, room)
    others = [] if seats == 3 else [(Strip(middle, 1.58, plate), HandPlace(row, row, 0.7, "one"))]
    if seats > 2:
        columns = [Strip(x, 2.9, plate + 0.1) for x in (left, usual.width - left)]
        sides = [(Strip(each.x, 1.9, plate), HandPlace(each, each, 0.7, "suits")) for each in columns]
        others = [sides[0], *others, sides[1]]
    return replace(
        usual,
        plates=[usual.plates[0], *(plate for plate, _hand in others)],
        other_hands=[hand for _plate, hand in others],
        trick=(middle, 3.1),
        trick_scale=0.68,
        status=usual.status._replace(y=4.33),
        last_trick=None,
        side_panel=Strip(end - 0.35, 1.15, 0.7),
        aside=Strip(left, 4.95, plate),
        notes=None,
    )


def _sideways(seats: int, aspect: float, review: bool) -> Places:
    """A phone has no height to spare, so the hand has the foot to itself and all else keeps to the edges."""
    width = max(8.8, 5.3 * aspect)
    height = width / min(aspect, width / 5.3)
    middle, level, crowded = width / 2, (height - 5.3) / 2, seats > 4
    left = max(0.1 + _PLATE / 2, middle - 4.2)
    right = width - left
    all_open = review and not crowded and width > 10.5

    def column(x: float, y: float) -> tuple[Strip, HandPlace]:
        if all_open:
            hand = Strip(x + copysign(_PLATE - 0.05, middle - x), y + 0.25, 1.7)
            return Strip(x, y, _PLATE), HandPlace(hand, hand, _OPEN_SCALE)
        return Strip(x, y, _PLATE), HandPlace(Strip(x, y + 0.77, 1.05), Strip(x, y + 0.76, _PLATE), 0.32)

    if crowded:
        steps = _along_the_top(seats)
        centre = max(middle, left + 1.1 + 1.03 * len(steps))
        others = [column(centre + 2.06 * step, 0.46) for step in steps]
    else:
        hand = HandPlace(Strip(middle - 0.85, 0.46, 1.05), Strip(middle - 0.9, 0.46, 1.2), 0.32)
        if all_open:
            hand = hand._replace(face_up=Strip(middle - 1.12, 0.58, 1.7), scale=_OPEN_SCALE)
        others = [] if seats == 3 else [(Strip(middle + 0.8, 0.46, _PLATE), hand)]
    if seats > 2:
        sides = 1.87 + level + 0.1 * crowded
        others = [column(left, 1.87 + level), *others, column(right, sides)]
    top, status = 1.62 if crowded else 1.1, height - 1.82
    scale = min(1.0, (status - 0.2 - top) / (CARD_HEIGHT + 1.44))
    board = _PLATE + (0.2 if crowded else 0.8)
    clearing, beside_hand = right - left - _PLATE - 0.1, _PLATE * crowded
    return Places(
        width,
        height,
        plates=[Strip(left, height - 1.92, _PLATE), *(plate for plate, _hand in others)],
        own_hand=Strip(middle - beside_hand / 2, height - 0.75, width - 0.4 - beside_hand),
        other_hands=[hand for _plate, hand in others],
        trick=(middle, (top + status - 0.2) / 2),
        trick_scale=scale,
        question=Strip(middle, (top + status - 0.2) / 2, clearing),
        status=Strip(middle, status, clearing),
        last_trick=Strip(right, height - 1.86 if crowded else 0.52, _PLATE),
        side_panel=Strip(right, height - (0.05 if crowded else 1.54), _PLATE),
        aside=Strip(right, 1.3, _PLATE),
        tallies=[Strip(left, 0.24 + 0.33 * line, _PLATE) for line in range(4)],
        scoreboard=Area(left - _PLATE / 2 + board / 2, 0.72, board, 1.34),
    )


def _upright(seats: int, aspect: float, all_open: bool) -> Places:
    """The others sit in an arch at the top, and the hand takes two rows within reach of the thumb."""
    lower = 0.95 if seats > 4 else 0.0
    least = 8.6 + lower
    width = max(5.0, least * aspect)
    height = max(least, width / aspect)
    middle, spare = width / 2, height - least
    plate = min(_PLATE, (width - 0.26) / 3)
    left, right = 0.07 + plate / 2, width - 0.07 - plate / 2
    top = 1.4 + 0.12 * spare

    def column(x: float, y: float) -> tuple[Strip, HandPlace]:
        if all_open:
            hand = Strip(x, y + 1.14, plate)
            return Strip(x, y, plate), HandPlace(hand, hand, _OPEN_SCALE)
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
    start, end = top + (1.74 if all_open else 1.26) + lower + 0.1 * spare, status - 0.2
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
            for across, down in ((0, 0), (-1, 1), (1, 1), (0, 2))
        ],
        scoreboard=Area(middle, 0.46, width - 0.14, 0.8),
        upright=True,
    )
