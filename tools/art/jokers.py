"""Two jesters at full length: the big joker dances with his bauble, the little one juggles on a ball."""

from collections.abc import Sequence

from . import attributes, heads
from .curves import Curve, star
from .hats import Livery, gilt
from .ornament import Stripe, band, brocade, dot, lozenge, pearl, striped, strung
from .pips import pip
from .svg import (
    BLACK,
    BLUE,
    GOLD,
    NAVY,
    PAPER,
    RED,
    disc,
    flat,
    gradient,
    inked,
    line,
    oval,
    place,
    shape,
    stamp,
)

_HORNS = (
    ("M-22-36C-38-92-92-104-108-46", 50),
    ("M32-36C50-92 104-100 116-42", 50),
    ("M4-40C-4-90 10-140 56-126", 46),
)


def _bell(x: float, y: float, size: float = 1) -> str:
    return stamp(disc(0, 0, 10, gilt(), stroke_width=2) + line("M-10-1H10M0 4V10", 1.5), x, y, scale=size)


def _limb(course: str, widths: Sequence[float], colour: str, stripe: str | None = None) -> str:
    """`widths` are evenly spaced along the limb."""
    curve = Curve.parse(course)

    def width(share: float) -> float:
        index, part = divmod(min(share, 0.999) * (len(widths) - 1), 1)
        return widths[int(index)] * (1 - part) + widths[int(index) + 1] * part

    outline = curve.ribbon(width, 12)
    stripes = flat(curve.ribbon(lambda share: width(share) / 3.5, 12), stripe) if stripe else ""
    return flat(outline, colour) + stripes + line(outline)


def _head(colours: Sequence[str], iris: str) -> str:
    """In a hood with a horn of each colour."""
    horns = ""
    for (course, width), colour in reversed(list(zip(_HORNS, colours, strict=False))):
        tip = Curve.parse(course).at(1)
        horns += _limb(course, (width, width * 0.85, width * 0.5, 4), colour) + _bell(tip.real, tip.imag + 7)
    hood = shape("M-48-36C-60 10-50 50-26 72Q0 88 30 70C62 50 70 10 58-36Z", colours[1])
    return hood + heads.grin(iris) + horns + band("M-51-34C-22-46 28-47 61-33", 18, GOLD, lozenge(colours[0]))


def _collar(one: str, other: str) -> str:
    points = ""
    for step in (-2, 2, -1, 1, 0):
        point = shape("M0-6L-21 30Q-6 46 0 70Q6 46 21 30Z", other if step % 2 else one) + _bell(0, 74, 0.7)
        points += stamp(point, turn=36 * step)
    return points


def _coat(livery: Livery) -> str:
    """From the shoulders at y = -96 to the points of the skirt at y = 100."""
    skirt = ""
    for step in (-2, 2, -1, 1, 0):
        point = shape(
            "M-10 40L-21 108Q-6 118 0 138Q6 118 21 108L10 40Z", GOLD if step % 2 else livery.deep
        ) + _bell(0, 143, 0.7)
        skirt += stamp(point, 6 * -step, -40, 15 * step)
    left = brocade(
        Curve.parse("M0-104L-56-90C-64-56-46-20-40 16L0 20Z"),
        livery.main,
        place(lozenge(GOLD), turn=90, scale=1.3),
        16,
    )
    right = striped(
        Curve.parse("M0-104C0-60 0-20 0 20"),
        Curve.parse("M56-90C64-56 46-20 40 16"),
        *[Stripe(1, livery.accent), Stripe(1, PAPER)] * 2,
        Stripe(1, livery.accent),
    )
    belt = band("M-44 12Q0 24 44 12", 17, livery.deep, dot(GOLD))
    return skirt + left + right + strung("M0-40V10", pearl(GOLD), 16) + belt + disc(0, 18, 11, gilt())


def _shoe(x: float, y: float, turn: float, colour: str, mirror: bool = False) -> str:
    """The ankle is at (x, y), and the toe curls to the left."""
    upper = shape(
        "M-11-4C-12 10-26 18-42 16C-52 14-56 6-52-4C-68 6-62 32-36 33L10 32C18 28 14 10 11-4Z", colour
    )
    cuff = shape("M-12-12H12L20 6L7 1L0 12L-7 1L-20 6Z", GOLD, stroke_width=1.8)
    return place(upper, cuff, _bell(-50, -8, 0.65), x=x, y=y, turn=turn, mirror=mirror)


def _open_hand(x: float, y: float, turn: float, mirror: bool = False) -> str:
    """Palm up from a wrist at (x, y), with the fingers to the left."""
    outline = (
        "M6-8C2-14-2-22-8-26C-13-28-15-24-12-20L-10-12C-20-12-28-16-36-20C-42-21-43-16-39-13"
        "C-46-14-47-8-42-6C-46-4-44 1-39 1C-28 8-12 14 6 10Z"
    )
    hand = shape(outline, heads.SKIN, stroke_width=2) + line("M-39-13L-24-6M-42-6L-26 0", 1.3)
    return place(hand, strung("M6-15V17", pearl(), 15, 0.55), x=x, y=y, turn=turn, mirror=mirror)


def _bauble(livery: Livery) -> str:
    streamers = "".join(
        shape(Curve.parse(course).tapered(9), colour, stroke_width=1.4)
        for course, colour in (
            ("M0-70C26-66 14-36 40-26", livery.accent),
            ("M0-70C-28-66-14-44-36-30", livery.main),
        )
    )
    stick = shape("M-4-76H4V50H-4Z", GOLD, stroke_width=1.8) + disc(0, 52, 7, livery.main)
    puppet = place(_collar(GOLD, livery.accent), y=74, scale=0.9) + _head(
        (livery.accent, livery.main), "#4a86cf"
    )
    return streamers + stick + place(puppet, y=-112, scale=0.4)


def _backdrop(colour: str) -> str:
    return place(
        flat(star(28, 196, 150), colour), disc(0, 0, 158, gradient(PAPER, colour, radial=True)), y=-10
    )


def big_joker() -> str:
    livery = Livery(RED, NAVY, BLUE)
    return _backdrop("#fbe3a4") + inked(
        oval(14, 290, 110, 11, "#e9dfc4", stroke="none"),
        _limb("M22 50C34 110 32 150 28 176C26 200 24 230 22 256", (52, 46, 31, 35, 23, 19), RED),
        _shoe(22, 256, 0, NAVY, mirror=True),
        _limb("M-16 56C-50 76-92 92-108 112C-116 130-84 170-66 200", (52, 46, 34, 34, 25, 19), BLUE, PAPER),
        _shoe(-64, 202, -38, RED),
        _limb("M-44-76C-70-56-92-30-108-32C-122-36-128-52-134-66", (36, 44, 34, 28, 21), BLUE, PAPER),
        _open_hand(-136, -70, 42),
        _limb("M44-76C66-56 78-20 94-14C108-12 114-24 116-40", (36, 44, 34, 28, 22), RED, GOLD),
        place(_bauble(livery), place(attributes.fist(), mirror=True, scale=0.8), x=140, y=-56, turn=14),
        _coat(livery),
        place(_collar(GOLD, RED), y=-110, scale=1.12),
        place(_head((RED, BLUE, GOLD), "#4c9468"), x=-2, y=-170, turn=-7, scale=0.95),
    )


def little_joker() -> str:
    slate, silver = "#5b6683", "#c9d1e0"
    livery = Livery(BLACK, slate, slate)
    ball = disc(0, 0, 58, NAVY) + shape(star(5, 44, 19), silver, stroke_width=1.6)
    signs = [("S", -170, -88, -25), ("C", -96, -298, -16), ("S", 92, -300, 16), ("C", 176, -122, 28)]
    figure = (
        _limb("M-20 50C-44 100-52 130-46 160C-40 190-26 210-20 236", (52, 46, 31, 35, 23, 19), BLACK),
        _shoe(-20, 236, -16, slate),
        _limb("M20 50C44 100 52 130 46 160C40 190 26 210 20 236", (52, 46, 31, 35, 23, 19), slate, PAPER),
        _shoe(20, 236, 16, BLACK, mirror=True),
        _limb("M-44-76C-66-56-80-20-98-12C-112-8-128-14-144-22", (36, 44, 34, 28, 21), slate, PAPER),
        _open_hand(-148, -24, 14),
        _limb("M44-76C66-56 84-30 102-28C118-28 134-40 146-52", (36, 44, 34, 28, 21), BLACK, silver),
        _open_hand(150, -55, -26, mirror=True),
        _coat(livery),
        place(_collar(silver, GOLD), y=-110, scale=1.12),
        place(_head((slate, BLACK), "#4a86cf"), x=2, y=-170, turn=6, scale=0.95, mirror=True),
        *(pip(suit, BLACK, x, y, 52, turn) for suit, x, y, turn in signs),
    )
    return _backdrop("#dfe6f2") + inked(place(ball, y=252), place(*figure, y=-36, scale=0.88))
