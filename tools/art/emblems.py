"""The pictures of a game's moments, and the badges of cards that count as another suit."""

from collections.abc import Iterator

from . import hats
from . import ornament as o
from .curves import Curve, star
from .hats import Livery
from .pips import OUTLINES, pip
from .svg import (
    BLACK,
    BLUE,
    CREAM,
    GOLD,
    GREEN,
    INK,
    NAVY,
    OCHRE,
    PAPER,
    RED,
    STEEL,
    WINE,
    disc,
    document,
    inked,
    line,
    mirrored,
    place,
    shape,
    stamp,
)

SIDE = 200
_SHIELD = "M0-70C20-58 42-54 58-56C62 10 42 52 0 76C-42 52-62 10-58-56C-42-54-20-58 0-70Z"


def _laurel() -> str:
    leaf = shape("M0 0C6-12 20-14 30-10C24 2 12 6 0 0Z", "#5cb878", stroke_width=1.8)
    bough = Curve.parse("M4 84C60 78 88 24 68-44")
    leaves = (stamp(leaf, x, y, turn + side, 0.82) for x, y, turn in bough.stations(19) for side in (-18, 56))
    return mirrored(line(bough, 3, OCHRE), *leaves)


def made() -> str:
    shield = shape(_SHIELD, hats.gilt()) + place(shape(_SHIELD, GREEN), scale=0.82)
    return _laurel() + place(shield, shape(star(5, 38, 16), CREAM), y=-8, scale=0.88)


def broken() -> str:
    crack = "L10 30L-12 8L12-16L-8-38L0-70Z"
    left = shape(f"M0-70C-20-58-42-54-58-56C-62 10-42 52 0 76{crack}", STEEL)
    right = shape(f"M0-70C20-58 42-54 58-56C62 10 42 52 0 76{crack}", RED)
    return place(left, x=-14, turn=-11, scale=1.08) + place(right, x=14, y=6, turn=12, scale=1.08)


def fallen() -> str:
    """A house of cards that has come down."""

    def card(suit: str, colour: str) -> str:
        face = shape("M-30-50H30Q36-50 36-44V44Q36 50 30 50H-30Q-36 50-36 44V-44Q-36-50-30-50Z", PAPER)
        return face + pip(suit, colour, height=42)

    arrow = shape("M-15-92H15V-58H34L0-20L-34-58H-15Z", RED)
    return (
        place(card("C", BLACK), x=-38, y=38, turn=-66) + place(card("S", BLACK), x=34, y=34, turn=58) + arrow
    )


def penalty() -> str:
    sack = "M-20-42C-62-14-80 34-66 62C-54 84 54 84 66 62C80 34 62-14 20-42Z"
    mouth = "M-20-42L-38-76Q-22-86-12-74Q0-90 12-74Q24-86 38-76L20-42Z"
    folds = line("M-14-36Q-30-16-34 0M14-36Q30-16 34 0M-8-46L-12-72M8-46L12-72", 1.6)
    cord = o.band("M-26-42Q0-34 26-42", 11, RED, o.dot(GOLD))
    return shape(sack, "#d9ae6c") + shape(mouth, "#e8c68c") + folds + cord + shape("M-30 20H30V38H-30Z", WINE)


def jackpot() -> str:
    coin = (
        disc(0, 0, 30, hats.gilt())
        + disc(0, 0, 22, "none", stroke=OCHRE)
        + shape(star(5, 15, 6.5), CREAM, stroke_width=1.2)
    )
    burst = shape(star(16, 96, 66), GOLD) + disc(0, 0, 60, CREAM)
    return (
        burst
        + pip("S", BLACK, y=-4, height=84)
        + stamp(coin, -58, 60, scale=0.9)
        + stamp(coin, 58, 60, scale=0.9)
    )


def won() -> str:
    return _laurel() + place(hats.arched_crown(Livery(RED, NAVY, BLUE)), x=-5, y=82, scale=1.16)


def lost() -> str:
    crown = place(hats.pointed_crown(Livery(NAVY, NAVY, WINE)), x=-5, y=70)
    return place(crown, turn=-24, scale=1.15)


def files() -> Iterator[tuple[str, str]]:
    pictures = {
        "made": made,
        "broken": broken,
        "set": fallen,
        "penalty": penalty,
        "jackpot": jackpot,
        "won": won,
        "lost": lost,
    }
    for name, picture in pictures.items():
        yield f"{name}.svg", document(inked(picture()), width=SIDE, height=SIDE)
    for suit in OUTLINES:
        badge = disc(0, 0, 92, GOLD, stroke=INK, stroke_width=10) + pip(
            suit, RED if suit in "HD" else BLACK, height=124
        )
        yield f"trump-{suit}.svg", document(badge, width=SIDE, height=SIDE)
