"""The aces: a wreathed sign for three suits, and the maker's showpiece for spades."""

from .curves import Curve, star
from .hats import Livery, fleury_crown
from .pips import pip
from .scrollwork import bead_ring, palmette, ring, sprig, volute
from .svg import GOLD, NAVY, PAPER, RED, around, disc, flat, inked, line, mirrored, place, stamp

_GILDING = "#c9982f"


def plain_ace(suit: str, colour: str) -> str:
    crests = around(4, stamp(palmette(_GILDING), y=-130, scale=0.62))
    rings = ring(131, 2.5, _GILDING) + bead_ring(121, 60, 2.3, _GILDING)
    return crests + rings + pip(suit, colour, y={"H": 8, "D": 0, "C": -6}[suit], height=170)


def ace_of_spades(colour: str) -> str:
    blade = Curve.parse(
        "M0-46C9-30 22-20 31.5-9.5C38-2 40.5 4 40.5 12C40.5 23 33 29.5 24 29.5C14 29.5 6 24 0 11"
    ).scaled(3.3, 3.3)
    scroll = volute(PAPER)
    tracery = mirrored(
        line(blade, 3, GOLD, stroke_linecap="round"),
        stamp(scroll, 79, 38, 130, 0.8),
        stamp(scroll, 42, -30, 300, 0.5, mirror=True),
        sprig("M6 30C14 44 24 56 34 62", PAPER, 13),
    )
    heart = place(flat(star(4, 26, 8), GOLD), disc(0, 0, 5, RED), y=6)
    crest = stamp(palmette(PAPER), y=-64, scale=0.95) + flat("M0-62L6-40L0-24L-6-40Z", GOLD)
    foot = stamp(palmette(GOLD), y=163, scale=0.62)
    laurel = mirrored(sprig("M8 200C80 200 160 150 178 66C186 24 180-14 160-50", _GILDING, 36))
    knot = place(stamp(palmette(_GILDING), turn=180, scale=0.9), disc(0, 0, 9, colour), y=200)
    crown = place(inked(fleury_crown(Livery(RED, RED, NAVY))), x=-5, y=-142)
    spade = pip("S", colour, height=330) + tracery + heart + crest + foot
    return place(laurel, knot, spade, crown, scale=0.92)
