"""Crowns, veils and caps, in the coordinates of a head."""

from dataclasses import dataclass

from .curves import Curve
from .ornament import (
    FINE,
    FLEUR,
    Stripe,
    band,
    dot,
    ermine,
    gems,
    jewel,
    lozenge,
    pearl,
    rosette,
    striped,
    strung,
    teeth,
)
from .svg import CREAM, GOLD, OCHRE, PAPER, disc, gradient, line, place, shape, stamp


@dataclass(frozen=True)
class Livery:
    """A figure's colours."""

    main: str
    deep: str
    accent: str


def gilt() -> str:
    return gradient("#ffe08a", GOLD, "#dd9c24", x2=1, y2=0.3)


def _circlet(colour: str, motif: str, height: float = 17) -> str:
    lower = Curve.parse("M-48-33C-22-42 26-43 58-32")
    upper = lower.mapped(lambda point: complex((point.real - 5) * 1.04 + 5, point.imag - height))
    return striped(lower, upper, Stripe(1, GOLD), Stripe(4, colour, motif), Stripe(1, GOLD))


def _fleuron(x: float, y: float, turn: float, scale: float) -> str:
    return stamp(shape(FLEUR, GOLD, stroke_width=1), x, y, turn, scale)


def _beads(radius: float, *places: tuple[float, float]) -> str:
    return "".join(disc(x, y, radius, PAPER, stroke_width=1.6) for x, y in places)


def pointed_crown(livery: Livery) -> str:
    cap = shape("M-48-54C-56-104 66-104 58-54Z", livery.accent)
    points = (
        "M-50-50L-68-94Q-48-66-38-72L-33-100Q-22-68-12-72L3-103L19-72Q30-68 41-100L47-72Q57-66 78-94L60-50Z"
    )
    veins = line("M-50-58L-59-78M-29-62L-32-85M3-78V-90M37-62L40-85M59-58L68-78", 1.6, OCHRE)
    tips = _beads(5.5, (-68, -95), (-33, -101), (3, -104), (41, -101), (78, -95))
    return (
        cap
        + shape(points, gilt())
        + veins
        + tips
        + jewel(3, -70, 8, livery.main, CREAM)
        + _circlet(livery.deep, lozenge(GOLD), 20)
    )


def arched_crown(livery: Livery) -> str:
    cap = shape("M-48-52C-84-96-24-104 4-88C34-104 94-96 58-52Z", livery.main)
    arches = ("M-46-52C-80-94-26-102 4-88", "M56-52C90-94 34-102 4-88", "M4-54V-90")
    hoops = "".join(band(arch, 11, GOLD) + strung(arch, pearl(), 11, 0.85) for arch in arches)
    finial = disc(4, -101, 8, gilt(), stroke_width=1.8) + line("M-4-101H12M4-101V-109", 1.2)
    return (
        cap
        + hoops
        + _fleuron(-24, -66, -8, 1.25)
        + _fleuron(33, -66, 8, 1.25)
        + finial
        + _circlet(PAPER, ermine(), 21)
    )


def fleury_crown(livery: Livery) -> str:
    cap = shape("M-48-54C-52-100 62-100 58-54Z", livery.deep)
    wall = shape("M-50-50L-57-76Q-40-56-28-78Q-12-58 4-80Q22-58 37-78Q50-56 67-76L60-50Z", gilt())
    lilies = _fleuron(-60, -85, -18, 1.3) + _fleuron(70, -85, 18, 1.3) + _fleuron(4, -93, 0, 1.65)
    return (
        cap
        + wall
        + lilies
        + _beads(6, (-28, -83), (37, -83))
        + _circlet(livery.accent, gems(PAPER, GOLD), 20)
    )


def flared_crown(livery: Livery) -> str:
    rim = "M-66-92C-30-104 40-104 76-92"
    wall = striped(
        Curve.parse("M-50-50C-24-60 28-60 60-50"),
        Curve.parse(rim),
        Stripe(5, livery.accent, teeth(GOLD)),
        Stripe(3, GOLD, dot(livery.deep)),
    )
    leaves = strung(rim, rosette(3, 11, GOLD, stroke_width=1.4), 22, 1.05)
    return place(leaves, y=-4) + wall + _circlet(livery.main, gems(GOLD, PAPER), 19)


def _on_hair(*parts: str) -> str:
    """A queen's crown is smaller than a king's, and sits above her parting."""
    return place(*parts, y=-14, scale=0.9)


def pearl_coronet(livery: Livery) -> str:
    rays = "M-50-46L-62-82L-39-60L-33-92L-14-63L4-98L23-63L42-92L49-60L72-82L60-46Z"
    tips = _beads(6.5, (-62, -84), (-33, -93), (4, -99), (42, -93), (72, -84))
    return _on_hair(
        shape(rays, gilt()), tips, jewel(4, -68, 8, livery.accent, CREAM), _circlet(livery.main, pearl())
    )


def lily_coronet(livery: Livery) -> str:
    wall = shape("M-50-46L-54-66Q-40-52-26-70Q-10-54 4-72Q20-54 35-70Q48-52 64-66L60-46Z", gilt())
    lilies = _fleuron(-57, -75, -16, 1.15) + _fleuron(-28, -81, -7, 1.3) + _fleuron(67, -75, 16, 1.15)
    lilies += _fleuron(37, -81, 7, 1.3) + _fleuron(4, -88, 0, 1.75)
    return _on_hair(wall, lilies, _circlet(livery.accent, gems(PAPER, GOLD)))


def diadem(livery: Livery) -> str:
    rim = "M-52-48C-62-84-22-80 4-100C30-80 72-84 62-48"
    stones = (
        jewel(4, -74, 13, livery.accent, GOLD)
        + jewel(-28, -65, 9, PAPER, GOLD)
        + jewel(37, -65, 9, PAPER, GOLD)
    )
    beads = strung(Curve.parse(rim).scaled(1.1, 1.07), pearl(), 14, 0.8)
    return _on_hair(
        beads, shape(rim + "Z", livery.deep), band(rim, 7, GOLD), stones, _circlet(GOLD, dot(livery.main), 14)
    )


def leaf_coronet(livery: Livery) -> str:
    leaf = shape("M-13 22Q-4 14-3 4H3Q4 14 13 22Z", GOLD, stroke_width=1.6) + rosette(
        3, 15, GOLD, stroke_width=1.8
    )
    leaf += disc(0, 0, 4, livery.accent, stroke_width=1)
    places = ((-53, -68, -18, 0.9), (63, -68, 18, 0.9), (-27, -76, -8, 1), (36, -76, 8, 1), (4, -84, 0, 1.3))
    leaves = "".join(stamp(leaf, *at) for at in places)
    return _on_hair(
        shape("M-46-48C-44-92 54-92 56-48Z", livery.accent), leaves, _circlet(livery.deep, lozenge(GOLD))
    )


def veil(colour: str, hem: str, motif: str) -> str:
    """Hangs behind the head."""
    left = Curve.parse("M-20-50C-30 0-30 50-40 100"), Curve.parse("M-44-56C-82-20-66 40-104 96")
    right = Curve.parse("M20-50C30 0 30 50 40 100"), Curve.parse("M54-56C98-24 80 40 116 96")
    return "".join(striped(*edges, Stripe(5, colour), Stripe(1.9, hem, motif)) for edges in (left, right))


def plume(spine: str, width: float, colour: str) -> str:
    curve = Curve.parse(spine)

    def breadth(share: float) -> float:
        return width * (4 * share * (1 - share)) ** 0.5 * (0.55 + 0.6 * share) + 2

    barbs = ""
    for side in (-0.5, 0.5):
        tips = curve.beside(lambda share, side=side: side * breadth(share), knots=16)
        for step, tip in enumerate(tips[2:-1], start=2):
            root = curve.at((step - 1.3) / 16)
            barbs += f"M{root.real:.0f} {root.imag:.0f}L{tip.real:.0f} {tip.imag:.0f}"
    return (
        shape(curve.ribbon(breadth, 12), colour, stroke_width=1.8)
        + line(barbs, 0.8, opacity=0.6)
        + line(curve, 1.4)
    )


def beret(livery: Livery) -> str:
    crown = shape("M-48-44C-88-56-68-92-10-94C44-98 100-72 60-42Z", livery.main)
    slash = shape("M0 0C-6-10-5-22 0-32C5-22 6-10 0 0Z", GOLD, stroke_width=FINE)
    slashes = "".join(
        stamp(slash, x, y, turn)
        for x, y, turn in ((-38, -53, -38), (-19, -57, -18), (2, -58, 0), (24, -57, 20))
    )
    feather = plume("M42-48C44-100 90-112 100-62", 24, PAPER)
    return (
        crown
        + slashes
        + feather
        + _circlet(livery.deep, pearl(), 18)
        + jewel(44, -48, 12, livery.accent, GOLD)
    )


def square_cap(livery: Livery) -> str:
    wall = striped(
        Curve.parse("M-46-48C-50-62-56-76-66-90"),
        Curve.parse("M56-48C60-62 68-76 80-90"),
        *[Stripe(3, livery.main), Stripe(1, GOLD)] * 4,
        Stripe(3, livery.main),
    )
    top = shape("M-68-90C-50-106 60-106 82-90C50-82-36-82-68-90Z", livery.deep)
    brim = (
        "M-50-34L-58-66L-36-70L-33-58L-26-58L-25-72H0L1-60H8L9-72H34L35-58"
        "H42L45-70L68-66L60-33C26-43-22-42-50-34Z"
    )
    studs = "".join(
        disc(x, y, 3.5, livery.accent, stroke_width=1)
        for x, y in ((-45, -59), (-12, -63), (21, -63), (55, -59))
    )
    return wall + top + shape(brim, gilt()) + studs + _circlet(livery.accent, dot(PAPER), 15)


def hunting_cap(livery: Livery) -> str:
    feather = plume("M20-52C40-84 66-100 104-100", 19, livery.accent)
    crown = shape("M-44-42C-36-80-6-104 22-98C44-92 56-66 58-40Z", livery.main) + line(
        "M16-97C4-84-4-66-6-48", 1.4
    )
    brim = striped(
        Curve.parse("M-74-28C-30-40 24-40 62-26"),
        Curve.parse("M-72-33C-24-52 30-66 70-66"),
        Stripe(1, GOLD),
        Stripe(3.4, livery.deep, lozenge(GOLD)),
        Stripe(1, GOLD),
    )
    return crown + feather + brim


def helmet(livery: Livery) -> str:
    plumes = plume("M6-88C30-116 84-104 94-52", 24, livery.accent) + plume(
        "M8-86C34-98 70-84 76-44", 19, PAPER
    )
    steel = gradient("#ffffff", "#c3cfdf", "#8797b3", x2=1, y2=0.2)
    dome = shape("M-46-42C-46-74-22-92 4-96C32-92 56-74 56-42Z", steel)
    ribs = band("M2-94C-8-80-12-62-12-44", 9, GOLD) + line(
        "M8-93C26-80 34-62 34-46M-2-93C-24-80-32-62-33-46", 1.2
    )
    peak = shape("M-72-34C-40-54 40-56 82-28C50-30 30-34 4-35C-24-36-50-30-72-34Z", gilt())
    return (
        plumes
        + dome
        + ribs
        + disc(4, -97, 6.5, GOLD)
        + place(_circlet(livery.main, dot(GOLD), 15), y=-10, scale=0.96)
        + peak
    )
