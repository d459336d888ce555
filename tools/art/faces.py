"""The faces of the three decks, and the index badges for other people's decks."""

from collections.abc import Iterator

from .aces import ace_of_spades, plain_ace
from .courts import portrait, two_headed
from .curves import star
from .glyphs import glyph
from .hats import Livery
from .jokers import big_joker, little_joker
from .pips import LAYOUTS, pip
from .svg import (
    BLACK,
    BLUE,
    EDGE,
    GOLD,
    GREEN,
    INK,
    NAVY,
    PAPER,
    RADIUS,
    RED,
    WINE,
    disc,
    document,
    flat,
    group,
    line,
    panel,
    place,
    stock,
    tag,
    two_way,
    within,
)

CARDS = [rank + suit for suit in "SHDC" for rank in "A23456789TJQK"]

# For each suit: the colour of its signs, and of its court's robes.
Scheme = dict[str, tuple[str, Livery]]
TWO_COLOURS: Scheme = {
    "S": (BLACK, Livery(BLUE, NAVY, RED)),
    "H": (RED, Livery(RED, WINE, BLUE)),
    "D": (RED, Livery("#d93c22", NAVY, "#16808f")),
    "C": (BLACK, Livery(GREEN, "#123c36", RED)),
}
FOUR_COLOURS: Scheme = {
    "S": (BLACK, Livery("#41455c", "#20222f", "#7a4aa3")),
    "H": (RED, Livery(RED, WINE, NAVY)),
    "D": ("#1560c4", Livery("#2468c4", NAVY, "#e2762a")),
    "C": ("#0f7d3a", Livery("#1f8a4c", "#123c36", WINE)),
}

_PARCHMENT = "#fbf3dc"
# The picture's frame steps round the two indices.
_COURT_WINDOW = (
    "M-134-324H196Q208-324 208-312V130Q208 142 196 142H160Q146 142 146 156V312Q146 324 134 324"
    "H-196Q-208 324-208 312V-130Q-208-142-196-142H-160Q-146-142-146-156V-312Q-146-324-134-324Z"
)


def _framed(picture: str) -> str:
    """The margin is painted over the picture: QtSvg has no clipping, and its masks are slow."""
    margin = flat(f"M-238-330H238V330H-238Z{_COURT_WINDOW}", PAPER, fill_rule="evenodd")
    return flat(_COURT_WINDOW, _PARCHMENT) + picture + margin + line(_COURT_WINDOW, 3, INK)


def standard_face(card: str, scheme: Scheme) -> str:
    rank, suit = card
    colour, livery = scheme[suit]
    if rank in LAYOUTS:
        height = 124 if rank in "23456" else 116 if rank in "78" else 106
        body = "".join(pip(suit, colour, 94 * x, 218 * y, height, 180 * (y > 0)) for x, y in LAYOUTS[rank])
    elif rank == "A":
        body = ace_of_spades(colour) if suit == "S" else plain_ace(suit, colour)
        body += two_way(pip(suit, colour, 186, -282, 76))  # In a column only the top edge shows.
    else:
        body = _framed(two_headed(card, livery)) + two_way(pip(suit, colour, -112, -286, 52))
    index = glyph(rank, colour, -195, -280, 88) + pip(suit, colour, -196, -188, 66)
    return document(stock(), body, two_way(index))


def large_index_face(card: str) -> str:
    """One way up, with the suit both under the rank (for a fan) and beside it (for a column)."""
    rank, suit = card
    colour, livery = TWO_COLOURS[suit]
    if rank in "JQK":
        halo = disc(66, 76, 164, _PARCHMENT, stroke=GOLD, stroke_width=4)
        body = within(
            panel(3, RADIUS - 3, "#fff"), halo, place(portrait(card, livery), x=64, y=356, scale=1.5)
        )
    elif card == "AS":
        body = place(ace_of_spades(colour), x=42, y=112, scale=0.95)
    else:
        body = pip(suit, colour, 48, 146, 310)
    index = glyph(rank, colour, -156, -246, 160) + pip(suit, colour, -156, -82, 128)
    return document(stock(), body, index, pip(suit, colour, 156, -258, 128))


def joker_face(card: str, *, large: bool = False) -> str:
    colour, jester = (RED, big_joker()) if card == "BJ" else (BLACK, little_joker())

    def down(word: str, x: float, y: float, height: float) -> str:
        return "".join(glyph(each, colour, x, y + 1.15 * height * at, height) for at, each in enumerate(word))

    # In a hand only the left edge shows, and that must tell the two apart.
    if large:
        badge = place(flat(star(5, 50, 21), colour), x=-184, y=-282)
        edge = down("BIG", -180, -262, 116) if card == "BJ" else badge + down("JOKER", -190, -176, 90)
        return document(stock(), place(jester, x=42, y=10, scale=0.86), edge)
    edge = down("JOKER", -212, -304, 40)
    if card == "BJ":
        edge = down("BIG", -204, -288, 68) + down("JOKER", -212, -44, 40)
    return document(stock(), jester, two_way(edge))


def badges() -> str:
    plate = tag("rect", x=-50, y=-90, width=100, height=180, rx=18, fill=PAPER, stroke=EDGE, stroke_width=3)

    def badge(card: str) -> str:
        rank, suit = card
        colour, _livery = TWO_COLOURS[suit]
        return group(plate, glyph(rank, colour, 0, -38, 80), pip(suit, colour, 0, 47, 68), id=f"index-{card}")

    return document(*map(badge, CARDS), width=104, height=184)


def files() -> Iterator[tuple[str, str]]:
    for card in CARDS:
        yield f"traditional/{card}.svg", standard_face(card, TWO_COLOURS)
        yield f"four-colour/{card}.svg", standard_face(card, FOUR_COLOURS)
        yield f"large-index/{card}.svg", large_index_face(card)
    for joker in ("BJ", "LJ"):
        yield f"traditional/{joker}.svg", joker_face(joker)
        yield f"four-colour/{joker}.svg", joker_face(joker)
        yield f"large-index/{joker}.svg", joker_face(joker, large=True)
    yield "indices.svg", badges()
