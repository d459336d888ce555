"""Bézier paths that can be measured, so that ornaments can follow a hem or fill a panel."""

import cmath
import math
import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Self

from .svg import number

Point = complex  # x + yj, so that points can be added, scaled and turned
_STEPS_PER_SEGMENT = 16


def polar(radius: float, degrees: float) -> Point:
    """Measured clockwise from straight up."""
    return cmath.rect(radius, math.radians(degrees - 90))


def _text(point: Point) -> str:
    return f"{number(point.real)} {number(point.imag)}"


def polygon(points: Sequence[Point]) -> str:
    return "M" + "L".join(map(_text, points)) + "Z"


def spiral(radius: float, turns: float) -> "Curve":
    """From straight above the origin, clockwise and inwards."""
    steps = round(turns * 8)
    return Curve.through([polar(radius * (1 - 0.88 * step / steps), 45 * step) for step in range(steps + 1)])


def star(points: int, outer: float, inner: float) -> str:
    return polygon([polar(inner if step % 2 else outer, 180 * step / points) for step in range(2 * points)])


@dataclass(frozen=True)
class Curve:
    """Absolute M, L, C, Q and Z commands. Measuring assumes a single subpath."""

    commands: tuple[tuple[str, tuple[Point, ...]], ...]

    @classmethod
    def parse(cls, text: str) -> Self:
        commands: list[tuple[str, tuple[Point, ...]]] = []
        for letter, arguments in re.findall(r"([MLHVCQZ])([^A-Z]*)", text):
            values = [float(value) for value in re.findall(r"-?[\d.]+", arguments)]
            if letter in "HV":
                last = commands[-1][1][-1]
                letter, values = "L", [values[0], last.imag] if letter == "H" else [last.real, values[0]]
            commands.append((letter, tuple(map(complex, values[::2], values[1::2]))))
        return cls(tuple(commands))

    @classmethod
    def through(cls, points: Sequence[Point]) -> Self:
        """A smooth curve through the points (a Catmull-Rom spline)."""
        padded = [points[0], *points, points[-1]]
        spans = zip(padded, padded[1:], padded[2:], padded[3:], strict=False)
        cubics = (("C", (b + (c - a) / 6, c - (d - b) / 6, c)) for a, b, c, d in spans)
        return cls((("M", (points[0],)), *cubics))

    def __str__(self) -> str:
        return "".join(letter + " ".join(map(_text, points)) for letter, points in self.commands)

    def mapped(self, move: Callable[[Point], Point]) -> Self:
        return type(self)(tuple((letter, tuple(map(move, points))) for letter, points in self.commands))

    def scaled(self, across: float, down: float) -> Self:
        return self.mapped(lambda point: complex(point.real * across, point.imag * down))

    def toward(self, other: Self, share: float) -> Self:
        """The curve part of the way to another that has the same commands."""
        return type(self)(
            tuple(
                (letter, tuple(a + (b - a) * share for a, b in zip(mine, theirs, strict=True)))
                for (letter, mine), (_, theirs) in zip(self.commands, other.commands, strict=True)
            )
        )

    def reversed(self) -> Self:
        points = [point for _, arguments in self.commands for point in arguments][::-1]
        commands, used = [("M", (points[0],))], 1
        for letter, arguments in self.commands[:0:-1]:
            commands.append((letter, tuple(points[used : used + len(arguments)])))
            used += len(arguments)
        return type(self)(tuple(commands))

    def closed_by(self, other: Self) -> str:
        """The outline of the area between two curves that run the same way."""
        return f"{self}L{str(other.reversed())[1:]}Z"

    def tapered(self, width: float) -> str:
        """The outline of a brush stroke: thick in the middle and pointed at both ends."""
        return self.ribbon(lambda share: width * (0.12 + 0.88 * math.sin(math.pi * share) ** 0.8), knots=6)

    @cached_property
    def _samples(self) -> list[Point]:
        samples: list[Point] = []
        for letter, points in self.commands:
            if letter == "M":
                samples.append(points[0])
            elif letter != "Z":
                controls = [samples[-1], *points]
                samples += [
                    _bezier(controls, (step + 1) / _STEPS_PER_SEGMENT) for step in range(_STEPS_PER_SEGMENT)
                ]
        return samples

    @cached_property
    def _distances(self) -> list[float]:
        return [0, *accumulate(abs(b - a) for a, b in pairwise(self._samples))]

    @property
    def length(self) -> float:
        return self._distances[-1]

    def at(self, share: float) -> Point:
        """The point at this share of the curve's length."""
        distance = min(max(share, 0), 1) * self.length
        index = min(bisect_right(self._distances, distance), len(self._samples) - 1)
        start, end = self._distances[index - 1 : index + 1]
        a, b = self._samples[index - 1 : index + 1]
        return a + (b - a) * (distance - start) / (end - start)

    def heading(self, share: float) -> Point:
        step = self.at(share + 0.01) - self.at(share - 0.01)
        return step / abs(step)

    def stations(self, spacing: float) -> Iterator[tuple[float, float, float]]:
        """Evenly spaced (x, y, heading in degrees), half a space in from each end."""
        count = max(1, round(self.length / spacing))
        for step in range(count):
            share = (step + 0.5) / count
            point = self.at(share)
            yield point.real, point.imag, math.degrees(cmath.phase(self.heading(share)))

    def beside(self, offset: Callable[[float], float], knots: int = 8) -> list[Point]:
        """Points to the right of the direction of travel, by `offset(share)`."""
        shares = [step / knots for step in range(knots + 1)]
        return [self.at(share) + 1j * self.heading(share) * offset(share) for share in shares]

    def ribbon(self, width: Callable[[float], float], knots: int = 8) -> str:
        """The outline of a stroke whose width varies along its length."""
        right = Curve.through(self.beside(lambda share: width(share) / 2, knots))
        left = Curve.through(self.beside(lambda share: -width(share) / 2, knots)[::-1])
        return f"{right}L{str(left)[1:]}Z"

    def contains(self, point: Point) -> bool:
        return any(start.real <= point.real <= end.real for start, end in self.chords(point, 1))

    def chords(self, origin: Point, direction: Point) -> Iterator[tuple[Point, Point]]:
        """The stretches of a straight line that lie inside the outline."""
        turned = [(point - origin) / direction for point in (*self._samples, self._samples[0])]
        crossings = sorted(
            a.real - (b.real - a.real) * a.imag / (b.imag - a.imag)
            for a, b in pairwise(turned)
            if (a.imag > 0) != (b.imag > 0)
        )
        for start, end in zip(crossings[::2], crossings[1::2], strict=True):
            yield origin + start * direction, origin + end * direction

    def lattice(self, spacing: float, margin: float) -> Iterator[Point]:
        """The points of a diagonal grid that lie inside the outline by at least `margin`."""
        xs, ys = [p.real for p in self._samples], [p.imag for p in self._samples]
        half = spacing / 2
        for row in range(math.floor(min(ys) / half), math.ceil(max(ys) / half)):
            for column in range(math.floor(min(xs) / half), math.ceil(max(xs) / half)):
                point = complex(column, row) * half
                if (row + column) % 2 == 0 and all(self.contains(point + margin * 1j**k) for k in range(4)):
                    yield point


def _bezier(controls: Sequence[Point], t: float) -> Point:
    while len(controls) > 1:
        controls = [a + (b - a) * t for a, b in pairwise(controls)]
    return controls[0]
