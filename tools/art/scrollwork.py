"""Engraver's foliage in one colour, for the aces and the backs."""

import math

from .curves import Curve, polar
from .svg import disc, flat, group, stamp

LEAF = "M0 0C4-7 14-8 24 0C14 6 5 6 0 0Z"


def volute(colour: str) -> str:
    """A leafy scroll about 110 units across that winds clockwise into a flower at the origin."""
    stem = Curve.through([polar(52 * 0.925**step, 200 + 40 * step) for step in range(14)])
    parts = [flat(stem.ribbon(lambda share: 1.5 + 3 * math.sin(math.pi * share) ** 0.7, 24), colour)]
    leaf = flat(LEAF, colour)
    for step, (x, y, turn) in enumerate(list(stem.stations(16))[:14]):
        parts.append(stamp(leaf, x, y, turn - 30, 0.82))
        if step < 8:
            parts.append(stamp(leaf, x, y, turn + 40, 0.62))
    petals = "".join(stamp(leaf, turn=60 * step, scale=0.7) for step in range(6))
    return "".join(parts) + petals


def sprig(course: str, colour: str, size: float) -> str:
    """A laurel branch, whose leaves get smaller toward the tip."""
    stem = Curve.parse(course)
    leaf = flat(LEAF, colour)
    pair = stamp(leaf, turn=-36) + stamp(leaf, turn=36)
    stations = list(stem.stations(size * 0.62))
    leaves = [
        stamp(pair, x, y, turn, size / 24 * (1 - 0.35 * step / len(stations)))
        for step, (x, y, turn) in enumerate(stations)
    ]
    return flat(stem.tapered(size / 8), colour) + "".join(leaves)


def palmette(colour: str) -> str:
    """A fan of seven petals, 50 units high, that rises from the origin."""
    petal = flat("M0-4C-3-20-8-32-6-42C-4-50 4-50 6-42C8-32 3-20 0-4Z", colour)
    return "".join(stamp(petal, turn=27 * step, scale=1 - 0.13 * abs(step)) for step in range(-3, 4))


def bead_ring(radius: float, count: int, size: float, colour: str) -> str:
    centres = (polar(radius, 360 * step / count) for step in range(count))
    return group(*(disc(at.real, at.imag, size) for at in centres), fill=colour)


def ring(radius: float, width: float, colour: str, fill: str = "none") -> str:
    return disc(0, 0, radius, fill, stroke=colour, stroke_width=width)
