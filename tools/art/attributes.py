"""What the figures hold. Each thing stands upright with its grip at the origin."""

from .curves import star
from .hats import Livery, gilt, plume
from .heads import SHADE, SKIN
from .ornament import FINE, FLEUR, band, dot, fleur, jewel, pearl, rosette, strung, suit_sign
from .svg import (
    CREAM,
    GOLD,
    INK,
    OCHRE,
    PAPER,
    RED,
    STEEL,
    disc,
    flat,
    line,
    mirrored,
    oval,
    place,
    shape,
    stamp,
)

_BLUED_STEEL = "#a4b4cc"
_WOOD = "#b9772f"
_LEAF = "#3f9b5c"


def fist() -> str:
    """Closed round an upright shaft, with the wrist at (30, 20)."""
    back = shape("M2-20C14-24 24-14 30-2L40 10L22 30L8 20Z", SKIN) + flat(
        "M10 19L22 28L38 10L33 4C28 14 20 19 10 19Z", SHADE
    )
    fingers = "".join(
        shape(
            f"M10 {y - 1}L{tip} {y}C{tip - 7} {y} {tip - 7} {y + 9.5} {tip} {y + 9.5}L10 {y + 9}",
            SKIN,
            stroke_width=1.7,
        )
        for y, tip in ((12, -7), (3, -11), (-6, -13), (-15, -12))
    )
    thumb = shape("M22-13C18-24 8-28-3-26C-10-25-10-17-3-17C2-17 6-16 9-12", SKIN, stroke_width=1.7)
    return back + fingers + thumb


def forearm(sleeve: str, cuff: str) -> str:
    frill = strung("M12 31L42 1", pearl(), 15, 0.56)
    arm = shape("M14 34L44 4C60 14 72 30 82 50V76L36 70C26 60 18 48 14 34Z", sleeve)
    return frill + arm + band("M16 41L51 6", 15, GOLD, dot(cuff))


def _shaft(top: float, bottom: float = 46, colour: str = _WOOD, width: float = 10) -> str:
    return shape(f"M{-width / 2} {top}H{width / 2}V{bottom}H{-width / 2}Z", colour, stroke_width=1.9)


def _twisted(top: int, colour: str) -> str:
    turns = "".join(f"M-4 {y}L4 {y - 7}V{y - 1}L-4 {y + 6}Z" for y in range(top + 10, 40, 14))
    return _shaft(top, colour=GOLD) + flat(turns, colour) + disc(0, 48, 8, gilt())


def _knop(y: float, colour: str) -> str:
    return oval(0, y, 11, 6, gilt(), stroke_width=1.8) + disc(0, y, 2.8, colour, stroke="none")


def _tassel(y: float, colour: str) -> str:
    fringe = shape("M-7 0H7L13 28Q0 33-13 28Z", colour, stroke_width=1.8) + line(
        "M-3 4L-6 29M3 4L6 29M0 4V30", 0.9
    )
    return place(fringe, _knop(0, colour), y=y)


def sword(livery: Livery) -> str:
    outline = "M-13-40L-12-206L0-236L12-206L13-40Z"
    blade = (
        flat(outline, STEEL)
        + flat("M0-236L12-206L13-40H0Z", _BLUED_STEEL)
        + line(outline)
        + line("M0-228V-40", 1)
    )
    guard = shape(
        "M0-48C10-42 22-40 32-48L36-40C26-30 12-32 0-28C-12-32-26-30-36-40L-32-48C-22-40-10-42 0-48Z", gilt()
    )
    ends = disc(-35, -46, 6, GOLD) + disc(35, -46, 6, GOLD)
    return (
        blade
        + _shaft(-34, 28, livery.deep, 12)
        + guard
        + ends
        + jewel(0, -39, 9, livery.accent, GOLD)
        + jewel(0, 33, 11, livery.accent, GOLD)
    )


def axe(livery: Livery) -> str:
    blade = "M-4-196C-16-196-28-204-36-218C-56-196-56-160-36-138C-28-154-16-162-4-162Z"
    edge = flat("M-36-218C-56-196-56-160-36-138L-32-145C-46-164-46-192-32-211Z", "#fff")
    head = (
        flat(blade, _BLUED_STEEL)
        + edge
        + line(blade)
        + stamp(suit_sign("D", livery.main), -23, -179, scale=1.3)
    )
    spikes = shape("M4-190L30-179L4-168ZM-7-204L0-236L7-204Z", STEEL)
    return (
        _twisted(-200, livery.deep)
        + head
        + spikes
        + _shaft(-202, -156, GOLD, 15)
        + _knop(-202, livery.main)
        + _knop(-156, livery.main)
    )


def sceptre(livery: Livery) -> str:
    lily = stamp(shape(FLEUR, gilt(), stroke_width=0.8), 0, -204, scale=2.8)
    return (
        _twisted(-170, livery.accent)
        + lily
        + jewel(0, -168, 13, livery.accent, GOLD)
        + _knop(-146, livery.main)
        + _knop(-40, livery.main)
    )


def mace(livery: Livery) -> str:
    bulb = shape("M-6-156C-34-172-30-204-12-208H12C30-204 34-172 6-156Z", gilt())
    bulb += shape("M0-160C-14-176-12-198 0-206C12-198 14-176 0-160Z", livery.accent, stroke_width=FINE)
    top = shape("M-14-207L-20-226L-8-218L0-233L8-218L20-226L14-207Z", GOLD, stroke_width=1.8)
    return (
        _twisted(-160, livery.deep)
        + bulb
        + top
        + strung("M0-198V-168", pearl(), 10)
        + _knop(-154, livery.accent)
        + _knop(-96, livery.accent)
        + _knop(-40, livery.accent)
    )


def star_wand(livery: Livery) -> str:
    rays = place(shape(star(4, 25, 9), CREAM, stroke_width=1.6), turn=45) + shape(
        star(4, 35, 10), gilt(), stroke_width=1.8
    )
    head = place(rays, jewel(0, 0, 11, livery.accent, PAPER), y=-192)
    return _twisted(-165, livery.main) + head + _knop(-146, livery.accent) + _knop(-40, livery.accent)


def _stem(top: float) -> str:
    leaf = shape("M0 0C2-18 16-30 34-30C32-12 20 0 0 0Z", _LEAF, stroke_width=1.7) + line("M2-2L26-23", 1)
    stalk = band(f"M0 44C-2 0 8-50 0 {top}", 6, _LEAF)
    return (
        stamp(leaf, 3, -42)
        + stamp(leaf, 2, -66, 8, 0.9, mirror=True)
        + stamp(leaf, 3, -92, -10, 0.75)
        + stalk
    )


def rose(_livery: Livery) -> str:
    sepals = place(shape(star(5, 43, 18), _LEAF, stroke_width=1.6), turn=36)
    creases = place(line(star(5, 28, 0), 1.2), turn=36)
    inner = place(rosette(5, 22, PAPER, stroke_width=1.6), turn=36) + rosette(9, 11, GOLD, stroke_width=1.2)
    return _stem(-140) + place(
        sepals, rosette(5, 35, RED), creases, inner, disc(0, 0, 4, OCHRE, stroke="none"), y=-158
    )


def lily(livery: Livery) -> str:
    side = shape("M0 0C-14-8-12-30-22-40C-28-45-35-42-38-34C-42-56-18-66-6-42Z", PAPER, stroke_width=1.9)
    stamen = line("M-3-44L-14-72", 1.4) + oval(-15, -74, 3.5, 5, GOLD, stroke_width=1.2)
    middle = shape("M0 0C-16-20-16-48 0-72C16-48 16-20 0 0Z", PAPER, stroke_width=1.9) + flat(
        "M0-6C-6-20-5-34 0-48C5-34 6-20 0-6Z", GOLD
    )
    cup = shape("M0 8C-10 2-12-6-12-14L-4-8L0-16L4-8L12-14C12-6 10 2 0 8Z", livery.main, stroke_width=1.6)
    return _stem(-130) + place(mirrored(stamen, side), middle, cup, y=-132)


def mirror(livery: Livery) -> str:
    frame = strung("M0-42C42-42 42 42 0 42C-42 42-42-42 0-42", pearl(), 15, 0.72) + oval(0, 0, 29, 39, gilt())
    glass = oval(0, 0, 21, 31, "#bcd9f2", stroke_width=1.6) + line("M-12 2L6-20M-10 14L13-14", 3, "#fff")
    crest = stamp(shape(FLEUR, GOLD, stroke_width=1.1), 0, -56, scale=1.4)
    return (
        _twisted(-100, livery.accent)
        + place(crest, frame, glass, y=-140)
        + jewel(0, -92, 11, livery.accent, GOLD)
        + _knop(-40, livery.main)
    )


def pennant(livery: Livery) -> str:
    flag = shape("M-4-190C-22-198-38-182-62-192L-46-170L-64-150C-40-142-24-158-4-150Z", livery.accent)
    sign = stamp(fleur(GOLD), -25, -171, scale=1.3)
    point = shape("M0-240C10-224 12-212 4-200H-4C-12-212-10-224 0-240Z", STEEL) + line("M0-234V-202", 1)
    return flag + sign + _twisted(-200, livery.deep) + point + _knop(-198, livery.accent)


def halberd(livery: Livery) -> str:
    blade = "M-4-184L-16-186L-40-204C-32-186-32-164-44-146L-16-160L-4-162Z"
    steel = shape("M4-184C16-184 26-180 34-164C24-170 14-168 4-164Z", _BLUED_STEEL) + shape(blade, STEEL)
    steel += shape("M-5-156V-196L-9-204L0-240L9-204L5-196V-156Z", STEEL) + flat(
        "M0-234L8-204L4-196V-158H0Z", _BLUED_STEEL
    )
    return _shaft(-160) + steel + disc(-20, -174, 3.5, INK) + _tassel(-150, livery.accent)


def arrow(livery: Livery) -> str:
    vane = shape("M3-96L19-80V-38L3-52Z", livery.accent, stroke_width=1.8) + line(
        "M4-85L18-71M4-74L18-60M4-63L18-49", 2, PAPER
    )
    head = shape("M0-236C8-216 16-200 22-180L5-190V-178H-5V-190L-22-180C-16-200-8-216 0-236Z", STEEL)
    return (
        mirrored(vane)
        + _shaft(-180, width=8)
        + head
        + flat("M0-230C7-213 13-200 18-185L0-194Z", _BLUED_STEEL)
        + _knop(-174, livery.accent)
    )


def quill(livery: Livery) -> str:
    return (
        plume("M0-20C-10-90 22-150-6-226", 44, PAPER)
        + plume("M0-20C-6-60 4-90 4-124", 20, livery.main)
        + _shaft(-34, 40, CREAM, 7)
    )
