"""The card backs. Each looks the same upside down."""

import math
import random
from collections.abc import Iterator

from . import ornament as o
from .curves import Curve, polar, polygon, star
from .scrollwork import bead_ring, palmette, ring, volute
from .svg import (
    PAPER,
    around,
    disc,
    document,
    flat,
    four_way,
    gradient,
    line,
    oval,
    panel,
    place,
    shape,
    stamp,
    stock,
    two_way,
    within,
)

_MARGIN = 22
_IVORY = "#fdf3dc"
_GILT = "#e5bf62"


def _ground(middle: str, edge: str) -> str:
    return panel(_MARGIN, 14, gradient(middle, edge, radial=True, r=0.75))


def _rule(inset: float, width: float, colour: str) -> str:
    return panel(inset, max(2, 36 - inset), "none", stroke=colour, stroke_width=width)


def _field(inset: float, *children: str) -> str:
    return within(panel(inset, max(2, 36 - inset), "#fff"), *children)


def _tiled(tile: str, across: float, down: float) -> str:
    """Enough copies to cover the card."""
    columns, rows = math.ceil(250 / across), math.ceil(350 / down)
    row = "".join(stamp(tile, x=across * column) for column in range(-columns, columns + 1))
    return "".join(stamp(row, y=down * step) for step in range(-rows, rows + 1))


def _border(motif: str, colour: str) -> str:
    sides = o.strung("M-205-294V294", motif, 21) + o.strung("M194-305H-194", motif, 21)
    corners = four_way(stamp(o.quatrefoil(colour, colour), 205, 305, 45))
    return _rule(31, 3, colour) + two_way(sides) + corners + _rule(59, 3, colour)


def crimson() -> str:
    red = "#a8172b"
    scroll = volute(_IVORY)
    damask = _field(59, _tiled(line("M-10 0L0-14L10 0L0 14Z", 1.4, "#d0485a"), 20, 28))
    foliage = four_way(
        stamp(scroll, 126, -226, 300, 1.02, mirror=True),
        stamp(scroll, 136, -116, 120, 0.86),
        stamp(scroll, 152, -36, 20, 0.56, mirror=True),
        stamp(scroll, 46, -136, 250, 0.52, mirror=True),
        disc(62, -274, 5, _IVORY),
        disc(177, -277, 4, _IVORY),
        disc(72, -176, 4, _IVORY),
    )
    cameo = (
        oval(0, 0, 46, 52, red, stroke=_IVORY, stroke_width=3)
        + oval(0, 0, 39, 45, _IVORY)
        + place(o.fleur(red), scale=3.3)
    )
    crests = two_way(place(cameo, y=-224), flat("M0-168L7-138L0-108L-7-138Z", _IVORY))
    petal = shape("M0-24C-15-42-13-60 0-76C13-60 15-42 0-24Z", _IVORY) + flat(
        "M0-38C-5-46-5-54 0-62C5-54 5-46 0-38Z", red
    )
    rose = (
        o.rosette(32, 108, _IVORY)
        + disc(0, 0, 97, red)
        + bead_ring(90, 48, 3, _IVORY)
        + ring(82, 2.5, _IVORY)
    )
    rose += around(12, petal) + o.rosette(12, 25, _IVORY) + ring(12, 3, red)
    return _ground("#bb1d32", "#8c1124") + damask + _border(o.plait(_IVORY), _IVORY) + foliage + crests + rose


def _engine_turned(radius: float, depth: float, lobes: int, strands: int, colour: str) -> str:
    """A banknote rosette: one wavy ring, repeated a little further round each time."""
    steps = lobes * 4
    wave = Curve.through(
        [
            polar(radius + depth * math.sin(step * math.pi / 2), 360 * step / steps)
            for step in range(steps + 1)
        ]
    )
    strand = line(wave, 1.3, colour)
    return "".join(stamp(strand, turn=360 / lobes * step / strands) for step in range(strands))


def sapphire() -> str:
    blue, pale = "#173a82", "#dbe9ff"
    ripple = line("M0 0C12-26 28-26 40 0C52 26 68 26 80 0", 1.2, "#6f97dd")
    mesh = _field(59, _tiled(stamp(ripple) + stamp(ripple, x=40), 80, 13))
    small = (
        ring(64, 3, pale, blue)
        + _engine_turned(42, 18, 8, 4, pale)
        + o.rosette(8, 18, _GILT)
        + disc(0, 0, 6, blue)
    )
    large = o.rosette(36, 156, blue, stroke=pale, stroke_width=3) + _engine_turned(122, 21, 18, 4, pale)
    large += (
        ring(98, 3, _GILT)
        + _engine_turned(66, 28, 9, 6, pale)
        + flat(star(8, 36, 15), _GILT)
        + disc(0, 0, 7, blue)
    )
    corners = four_way(stamp(palmette(pale), 188, 288, -45, 0.95))
    return (
        _ground("#1f4ba3", "#122c66")
        + mesh
        + _border(o.scroll(pale), pale)
        + corners
        + two_way(place(small, y=-212))
        + large
    )


def deco() -> str:
    black, teal = "#14161d", "#14615e"
    wedge = flat(polygon([0, polar(460, -2.5), polar(460, 2.5)]), "#232836") + line(
        f"M0 0L{polar(460, 5).real:.1f} {polar(460, 5).imag:.1f}", 1.6, _GILT
    )
    rib = shape("M0 0L-15-104L0-122L15-104Z", teal, stroke=_GILT, stroke_width=3)
    fan = "".join(
        stamp(rib, turn=19 * step, scale=1 - 0.07 * abs(step)) for step in (-4, 4, -3, 3, -2, 2, -1, 1, 0)
    )
    steps = shape(
        "M204-304H110V-284H146V-258H168V-222H186V-170H204Z", black, stroke=_GILT, stroke_width=3
    ) + flat("M182-294L194-282L182-270L170-282Z", _GILT)

    def lozenge(size: float, fill: str, width: float) -> str:
        return shape(
            polygon([-size * 1j, size * 0.78, size * 1j, -size * 0.78]),
            fill,
            stroke=_GILT,
            stroke_width=width,
        )

    gem = lozenge(190, black, 5) + lozenge(170, "none", 1.6) + lozenge(146, teal, 3) + lozenge(98, black, 3)
    sun = flat(star(16, 54, 24), _GILT) + ring(15, 4, black)
    rays = _field(46, around(36, wedge))
    return (
        _ground(black, black)
        + rays
        + two_way(place(fan, ring(28, 3, _GILT, black), y=-160))
        + four_way(steps)
        + gem
        + sun
        + _rule(34, 5, _GILT)
        + _rule(46, 2, _GILT)
    )


def midnight() -> str:
    night = "#231c56"
    rng = random.Random(4)
    twinkle = flat(star(4, 10, 2.6), _IVORY)
    spots = (
        complex(x + rng.uniform(-13, 13), y + rng.uniform(-13, 13))
        for x in range(-171, 190, 38)
        for y in range(-272, 0, 38)
    )
    clear = (at for at in spots if abs(at) > 162 and abs(at + 226j) > 62)
    stars = "".join(stamp(twinkle, at.real, at.imag, scale=rng.choice((0.4, 0.5, 0.7, 1.3))) for at in clear)
    moon = place(
        flat("M-40-22A46 46 0 1 0 40-22A41 41 0 1 1-40-22Z", _GILT), flat(star(8, 20, 8), _IVORY), y=-232
    )
    flame = flat("M-9-48C-14-66 6-72-1-94C16-74 4-64 9-48Z", _GILT)
    sun = around(12, flame) + place(flat(star(12, 104, 30), _IVORY), turn=15) + ring(50, 4, night, _GILT)
    sun += ring(39, 1.6, night) + flat(star(8, 33, 13), night) + disc(0, 0, 7, _GILT)
    phases = around(12, disc(0, -131, 8, _GILT), place(stamp(twinkle, y=-131, scale=0.7), turn=15))
    dial = ring(148, 3, _GILT, night) + ring(114, 2, _GILT) + phases
    return (
        _ground("#3d2f86", "#151238")
        + two_way(stars, moon)
        + dial
        + sun
        + _rule(33, 4, _GILT)
        + _rule(43, 1.5, _GILT)
    )


def waves() -> str:
    deep, foam = "#0f4c6b", "#eaf6f4"
    shades = (deep, "#176a8a", "#2b8fa6", "#6cc0c4")
    crest = "".join(ring(44 - 10.5 * step, 2.6, foam, shade) for step, shade in enumerate(shades))
    row = "".join(stamp(crest, x=88 * column) for column in range(-3, 3))
    half = "".join(stamp(row, 44 * (step % 2), -22 * step) for step in range(15, -1, -1))
    sea = _field(40, stamp(half), within(flat("M-250 0H250V350H-250Z", "#fff"), stamp(half, turn=180)))
    fin = flat(
        "M8-58C22-70 30-66 34-78C18-84 6-74-2-62ZM50 6C62 16 60 30 70 40"
        "C52 40 46 30 46 16C40 28 30 32 20 30C30 20 36 10 50 6Z",
        "#f3a04c",
    )
    body = Curve.parse("M-34-44C10-68 58-44 48 14").ribbon(
        lambda share: 4 + 34 * math.sin(math.pi * share**0.55) * (1 - 0.3 * share), 14
    )
    koi = (
        fin
        + flat("M-12-36C-10-24-2-16 8-16C10-26 4-34-2-40Z", "#f3a04c")
        + flat(body, "#dd4a22")
        + disc(-22, -53, 2.8, deep)
        + oval(12, -50, 11, 7, foam)
    )
    pond = ring(104, 8, deep, _IVORY) + ring(108, 3, foam) + ring(93, 2, "#dd4a22") + two_way(koi)
    return _ground(deep, deep) + sea + pond + _rule(39, 4, foam)


def mosaic() -> str:
    cobalt, turquoise, rust = "#1b3f7a", "#1f9a9a", "#b8481f"
    eight = star(8, 47.5, 36.4)
    tile = shape(eight, cobalt, stroke=_IVORY, stroke_width=4.5) + place(
        flat(star(8, 29, 15), _GILT), turn=22.5
    )
    tile += ring(9, 2.5, _IVORY, rust) + stamp(o.quatrefoil(_IVORY, rust), 47.5, 47.5, 45, 1.7)
    centre = shape(star(8, 142, 108.7), rust, stroke=_IVORY, stroke_width=6) + place(
        shape(star(8, 104, 80), cobalt, stroke=_GILT, stroke_width=4), turn=22.5
    )
    centre += (
        around(8, stamp(palmette(_IVORY), y=-30, scale=0.9), disc(0, -114, 7, _GILT))
        + o.rosette(8, 28, _GILT)
        + disc(0, 0, 10, turquoise)
    )
    return (
        _ground(rust, rust)
        + _field(59, panel(0, 0, turquoise), _tiled(tile, 95, 95))
        + _border(o.lozenge(_GILT), _IVORY)
        + centre
    )


def tartan() -> str:
    # Each thread is (offset, width, colour, opacity), and is repeated on both sides of the sett's middle.
    sett = (
        (0, 50, "#10233f", 0.5),
        (33, 6, "#0e4a33", 0.8),
        (75, 26, "#0e4a33", 0.45),
        (0, 4, "#f6d365", 0.75),
        (75, 3, PAPER, 0.75),
        (18, 3, "#000", 0.5),
    )
    threads = "".join(
        line(f"M{x}-440V440", width, colour, stroke_opacity=opacity)
        for offset, width, colour, opacity in sett
        for x in sorted({offset, -offset} - {-75})
    )
    warp = "".join(stamp(threads, x=150 * step) for step in range(-3, 4))
    twill = line("".join(f"M-250 {y}H250" for y in range(-348, 350, 6)), 1.6, "#000", stroke_opacity=0.14)
    cloth = _field(_MARGIN, stamp(warp, turn=45), stamp(warp, turn=-45), twill)
    return _ground("#c2222f", "#a51a27") + cloth + _rule(36, 3, _GILT)


def files() -> Iterator[tuple[str, str]]:
    for back in (crimson, sapphire, deco, midnight, waves, mosaic, tartan):
        yield f"{back.__name__}.svg", document(stock(), back())
