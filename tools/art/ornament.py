"""Embroidery: small motifs, and the bands and cloths that repeat them.

A motif is 20 units across, centred, and repeats along x.
"""

import cmath
import math
from dataclasses import dataclass

from .curves import Curve, polar, star
from .pips import OUTLINES
from .svg import INK, PAPER, disc, flat, group, line, oval, place, shape, stamp

FINE = 1.3


def pearl(colour: str = PAPER) -> str:
    return disc(0, 0, 6.5, colour, stroke_width=FINE)


def dot(colour: str) -> str:
    return disc(0, 0, 4, colour, stroke="none")


def lozenge(colour: str) -> str:
    return shape("M-10 0L0-7L10 0L0 7Z", colour, stroke_width=1) + disc(0, 0, 1.8, PAPER, stroke="none")


def gems(colour: str, other: str) -> str:
    beads = disc(10, -3.6, 1.9, other, stroke="none") + disc(10, 3.6, 1.9, other, stroke="none")
    return (
        oval(0, 0, 6.5, 5, colour, stroke_width=1) + oval(-1.8, -1.5, 2, 1.2, "#fff", stroke="none") + beads
    )


def teeth(colour: str) -> str:
    return flat("M-10 9L0-8L10 9Z", colour)


def chevron(colour: str) -> str:
    return flat("M-9-9H-1L9 0L-1 9H-9L1 0Z", colour)


def vine(colour: str) -> str:
    leaf = "M-6-3C-4-9 2-9 4-7C2-3-2-2-6-3ZM4 3C6 9 12 9 14 7C12 3 8 2 4 3Z"
    return line("M-10 0C-5-5-3-2 0 0C3 2 5 5 10 0", 1.3, colour) + flat(leaf, colour)


def scroll(colour: str) -> str:
    return line("M-10 6C-3 6-6-6 2-6C8-6 8 2 3 2C0 2 0-2 3-2M-2 2Q1 6 10 6", 1.9, colour)


def plait(colour: str) -> str:
    return line("M-10 0Q0-12 10 0Q0 12-10 0", 1.8, colour) + disc(0, 0, 2.3, colour, stroke="none")


def ermine() -> str:
    tail = "M-2 0Q3-1 8-4L6.5 0L8 4Q3 1-2 0Z"
    spots = "".join(disc(x, y, 1.1) for x, y in ((-5.5, 0), (-3.2, -2.2), (-3.2, 2.2)))
    return group(shape(tail), spots, fill=INK, stroke="none")


def quatrefoil(colour: str, heart: str) -> str:
    petals = (
        "M0 0C-6-4-4-8 0-10C4-8 6-4 0 0C4-6 8-4 10 0C8 4 4 6 0 0"
        "C6 4 4 8 0 10C-4 8-6 4 0 0C-4 6-8 4-10 0C-8-4-4-6 0 0Z"
    )
    return flat(petals, colour) + disc(0, 0, 2.2, heart, stroke="none")


FLEUR = (
    "M0-11C4-7 4-3 1.5 2C3-3 10-5 10 0C10 3 7 4 6 2.5C5 1 3 2 3 4H4V6H1.5L3 9L0 11L-3 9L-1.5 6H-4V4H-3"
    "C-3 2-5 1-6 2.5C-7 4-10 3-10 0C-10-5-3-3-1.5 2C-4-3-4-7 0-11Z"
)


def fleur(colour: str) -> str:
    return flat(FLEUR, colour)


def sparkle(colour: str) -> str:
    return flat(star(8, 9, 4), colour)


def suit_sign(suit: str, colour: str) -> str:
    return place(flat(OUTLINES[suit], colour), scale=0.16)


def rosette(petals: int, radius: float, colour: str, **attributes: object) -> str:
    tips = [polar(radius * 0.78, 360 * (step + 0.5) / petals) for step in range(petals + 1)]
    bulge = abs(tips[1] - tips[0]) * 0.54
    arcs = "".join(f"A{bulge:.1f} {bulge:.1f} 0 0 1 {tip.real:.1f} {tip.imag:.1f}" for tip in tips[1:])
    return shape(f"M{tips[0].real:.1f} {tips[0].imag:.1f}{arcs}Z", colour, **attributes)


def jewel(x: float, y: float, radius: float, colour: str, setting: str) -> str:
    stone = disc(0, 0, 6, colour, stroke_width=1) + oval(-2, -2, 1.8, 1.3, "#fff", stroke="none")
    return stamp(rosette(8, 11, setting, stroke_width=FINE) + stone, x, y, scale=radius / 10)


def strung(course: Curve | str, motif: str, size: float, spacing: float = 1) -> str:
    curve = Curve.parse(course) if isinstance(course, str) else course
    return "".join(stamp(motif, x, y, turn, size / 20) for x, y, turn in curve.stations(size * spacing))


def band(course: Curve | str, width: float, colour: str, motif: str = "", edging: str | None = None) -> str:
    """A braid of even width, with piping along both edges if `edging` gives its colour."""
    layers = [(width + 2.2, INK), (width - 2.2, edging or colour)]
    inner = width - 2.2
    if edging:
        inner = width - 12.6
        layers += [(width - 10, INK), (inner, colour)]
    strokes = "".join(line(course, breadth, paint, stroke_linecap="butt") for breadth, paint in layers)
    return strokes + (strung(course, motif, inner) if motif else "")


@dataclass(frozen=True)
class Stripe:
    weight: float
    colour: str
    motif: str = ""


def striped(first: Curve, last: Curve, *stripes: Stripe) -> str:
    """Cloth between two curves. Its motifs grow and shrink with their stripes."""
    total = sum(stripe.weight for stripe in stripes)
    parts, done = [], 0.0
    for stripe in stripes:
        near, far = first.toward(last, done / total), first.toward(last, (done + stripe.weight) / total)
        done += stripe.weight
        parts.append(shape(near.closed_by(far), stripe.colour, stroke_width=FINE))
        if stripe.motif:
            parts.append(_run_of(stripe.motif, near, far))
    return "".join(parts) + line(first.closed_by(last))


def _run_of(motif: str, near: Curve, far: Curve) -> str:
    middle = near.toward(far, 0.5)

    def width(share: float) -> float:
        return abs(((far.at(share) - near.at(share)) / middle.heading(share)).imag)

    stamps, covered = [], 0.0
    while covered < middle.length:
        size = max(5, width(covered / middle.length))
        share = (covered + size / 2) / middle.length
        if share > 1 - 0.3 * size / middle.length:
            break
        point, turn = middle.at(share), math.degrees(cmath.phase(middle.heading(share)))
        stamps.append(stamp(motif, point.real, point.imag, round(turn), round(width(share) / 20, 2)))
        covered += size
    return "".join(stamps)


def brocade(outline: Curve, colour: str, motif: str, size: float = 18, trellis: str | None = None) -> str:
    """Cloth strewn with a motif, inside a diagonal trellis if that has a colour."""
    spacing = size * (2.1 if trellis else 1.9)
    parts = [flat(outline, colour)]
    if trellis:
        parts.append(line(_trellis(outline, spacing), 1.3, trellis, stroke_linecap="butt"))
    parts += [stamp(motif, at.real, at.imag, scale=size / 20) for at in outline.lattice(spacing, size * 0.4)]
    return "".join(parts) + line(outline)


def _trellis(outline: Curve, spacing: float) -> str:
    offsets = [spacing * (step + 0.5) for step in range(-20, 20)]
    chords = (chord for x in offsets for way in (1 + 1j, 1 - 1j) for chord in outline.chords(x, way))
    return "".join(f"M{a.real:.0f} {a.imag:.0f}L{b.real:.0f} {b.imag:.0f}" for a, b in chords)
