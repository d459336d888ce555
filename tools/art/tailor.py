"""Cutting cloth for the court figures, whose necks are at y = -135 and waists at y = 0."""

from collections.abc import Callable
from dataclasses import dataclass

from . import ornament as o
from .curves import Curve
from .hats import Livery
from .ornament import Stripe, brocade, jewel, striped, strung
from .svg import GOLD, disc

_SHOULDER_HEIGHT = 150


@dataclass(frozen=True)
class Tailor:
    """Cuts curves to sloping shoulders and a slanting waist, which falls by `slope` for each unit across."""

    slope: float
    side: int = 1

    def cut(self, text: str) -> Curve:
        def drape(point: complex) -> complex:
            reach = min(1, abs(point.real) / 200)
            x = point.real * self.side * (1 + 0.05 * reach**2)
            shoulder_drop = 0.13 * reach * -point.imag
            waist_drop = self.slope * x * max(0, 1 + point.imag / _SHOULDER_HEIGHT)
            return complex(x, point.imag + shoulder_drop + waist_drop)

        return Curve.parse(text).mapped(drape)

    def stripes(self, first: str, last: str, *stripes: Stripe) -> str:
        return striped(self.cut(first), self.cut(last), *stripes)

    def cloth(self, outline: str, colour: str, motif: str, size: float, trellis: str | None = None) -> str:
        return brocade(self.cut(outline), colour, motif, size, trellis)

    def both_sides(self, sew: "Callable[[Tailor], str]") -> str:
        return sew(Tailor(self.slope, -1)) + sew(self)


def trimmed(colour: str, motif: str, trim: str = GOLD) -> tuple[Stripe, ...]:
    return Stripe(1, trim), Stripe(4, colour, motif), Stripe(1, trim)


def chain(course: str, livery: Livery, pendant_at: float) -> str:
    link = o.rosette(6, 11, GOLD, stroke_width=1.3) + disc(0, 0, 3.8, livery.deep, stroke="none")
    return strung(course, link, 16, 0.95) + jewel(0, pendant_at, 16, livery.accent, GOLD)
