"""Faces, hair and beards. A head looks to the left; its origin is between the eyes and its chin at y = 70."""

from dataclasses import dataclass

from .curves import Curve, spiral
from .svg import INK, PAPER, disc, flat, gradient, group, line, oval, shape, stamp

SKIN = "#fde5cb"
SHADE = "#efbf9c"
LIPS = "#c4202f"


@dataclass(frozen=True)
class Hair:
    fill: str
    strand: str


SILVER = Hair("#f1f1f4", "#6d7590")
BLOND = Hair("#f6cd62", "#9a6212")
AUBURN = Hair("#cf6a2c", "#66230f")
CHESTNUT = Hair("#96592f", "#3b1c0e")
RAVEN = Hair("#2b2d47", "#9099c4")


def brush(course: str, width: float, colour: str = INK) -> str:
    return flat(Curve.parse(course).tapered(width), colour)


def _blush(x: float, y: float, radius: float, strength: float) -> str:
    fill = gradient("#f0705f", "#f9c0a6", SKIN, radial=True)
    return oval(x, y, radius, radius * 0.85, fill, stroke="none", opacity=strength)


def _eye(iris: str, *, lashes: bool) -> str:
    """The nearer eye, with its inner corner to the left."""
    return "".join(
        [
            flat("M-14 1C-10-12 8-14 15-1C8-7-8-7-14 1Z", SHADE),
            flat("M-12 2C-8-7 6-8 13 1C7 6-6 7-12 2Z", "#fff"),
            disc(-1.5, -0.2, 5.4, iris, stroke_width=0.9),
            disc(-1.5, -0.2, 2.7, INK, stroke="none"),
            disc(-3.3, -1.6, 1.3, "#fff", stroke="none"),
            brush("M-13 2.5C-8-7 6-8 15 2", 3.2),
            brush("M8-3C12 0 15-1 18-4", 2.4) if lashes else "",
            line("M-11 3C-5 7 6 6 12 2M-11-5C-5-12 6-12 12-6", 0.9),
        ]
    )


def _eyes(iris: str, *, lashes: bool) -> str:
    eye = _eye(iris, lashes=lashes)
    return stamp(eye, 13, 0) + group(stamp(eye), transform="translate(-28 0)scale(-.74 .96)")


def neck() -> str:
    return shape("M-20 50C-17 70-18 80-24 98H38C30 84 30 60 33 30Z", SKIN) + flat(
        "M-18 60L32 36C31 48 30 56 30 62C18 76 0 82-17 80Z", SHADE
    )


def man(iris: str, brows: str = INK, *, old: bool = False) -> str:
    outline = (
        "M-38-46C-42-28-44-18-42-8C-41-3-41 1-43 9C-44 24-39 40-32 54"
        "C-27 65-22 71-10 71C8 71 30 60 40 38C46 24 48 0 46-46Z"
    )
    wrinkles = "M4 11C10 14 18 13 24 9M-36 10Q-30 13-24 10M-26-27Q-6-32 18-27M2 23Q9 28 12 36"
    return "".join(
        [
            flat(outline, SKIN),
            _blush(18, 24, 17, 0.5),
            flat(
                "M46-46C48 0 46 24 40 38C33 53 20 63 6 68C26 52 38 24 33-26C10-34-20-34-41-27L-38-46Z", SHADE
            ),
            flat("M-8-8C-10 4-7 14-2 22L-14 30C-12 18-14 4-8-8Z", SHADE, opacity=0.6),
            line(outline),
            _eyes(iris, lashes=False),
            brush("M-4-12C6-20 20-21 31-11", 5.5, brows),
            brush("M-17-11C-23-18-34-20-41-13", 4.6, brows),
            brush("M-18-11C-14 2-19 12-25 24C-27 30-20 32-14 33", 2.6),
            brush("M-15 31C-10 27-6 32-2 29C1 27 0 23-3 21", 2.2),
            line(wrinkles, 0.9) if old else "",
            flat("M-24 46Q-18 41-13 43Q-7 41 4 46Q-3 54-12 54Q-20 54-24 46Z", "#d9615a"),
            brush("M-27 45C-18 49-6 49 7 44", 2.3),
            brush("M-18 59Q-12 57-4 59", 1.4),
        ]
    )


def woman(iris: str, lips: str = LIPS, smile: float = 2, *, beauty_spot: bool = False) -> str:
    corner = 43 - smile
    outline = (
        "M-36-46C-41-28-43-18-41-8C-40-3-40 1-42 9C-43 24-36 40-28 53"
        "C-23 62-18 68-9 68C6 68 27 55 37 37C44 22 47 0 45-46Z"
    )
    return "".join(
        [
            flat(outline, SKIN),
            _blush(18, 25, 19, 0.75),
            _blush(-32, 24, 9, 0.6),
            flat("M45-46C47 0 44 22 37 37C30 50 18 60 6 65C26 48 38 24 34-20L0-46Z", SHADE, opacity=0.8),
            line(outline),
            _eyes(iris, lashes=True),
            brush("M-3-16C6-22 20-22 30-12", 2.7),
            brush("M-18-16C-24-20-33-20-39-14", 2.3),
            brush("M-17-9C-13 2-17 12-21 22C-23 27-18 29-13 30", 1.9),
            brush("M-13 29C-9 26-6 30-3 26", 1.9),
            flat(
                f"M-24 {corner}Q-18 39-15 38.5L-12 40L-9 38.5"
                f"Q-4 39 5 {corner - 0.5}Q-2 51-11 51Q-19 51-24 {corner}Z",
                lips,
            ),
            brush(f"M-26 {corner - 1}C-17 46-5 46 7 {corner - 2}", 1.6, "#5e0c18"),
            disc(17, 33, 1.5, INK, stroke="none") if beauty_spot else "",
            oval(-11, 47.8, 3.5, 1.1, "#f08d8d", stroke="none"),
        ]
    )


def grin(iris: str) -> str:
    """A laughing face, for the jesters."""
    outline = (
        "M-38-46C-42-28-44-18-42-8C-41-3-42 1-45 12C-46 26-39 40-32 55"
        "C-27 68-22 76-12 76C6 74 30 60 40 38C46 24 48 0 46-46Z"
    )
    return "".join(
        [
            flat(outline, SKIN),
            _blush(20, 21, 17, 1),
            _blush(-34, 21, 10, 0.9),
            line(outline),
            _eyes(iris, lashes=False),
            brush("M-4-17C6-25 20-24 30-13", 3.8),
            brush("M-18-17C-24-23-34-23-40-14", 3.2),
            brush("M-18-11C-14 2-20 12-27 21C-30 28-22 31-14 31", 2.6),
            brush("M-15 29C-10 26-6 30-2 27C1 25 0 21-3 19", 2.2),
            shape(
                "M-28 39C-17 44-1 43 12 36C7 50-3 55-12 55C-20 55-26 49-28 39Z",
                "#fff",
                stroke="#d9615a",
                stroke_width=3,
            ),
            brush("M-31 37C-18 45 0 44 15 34", 2.6),
            brush("M11 30Q17 32 18 38", 1.8),
            brush("M-18 63Q-12 65-5 62", 1.4),
        ]
    )


def profile(iris: str, brows: str = INK) -> str:
    outline = (
        "M-33-46C-37-30-41-18-40-9C-40-5-38-3-39 1C-42 10-49 18-52 24C-53 29-47 31-41 32C-41 35-42 38-43 41"
        "Q-42 44-39 45.5Q-42 48-41 50C-40 53-37 54-37 57C-39 65-36 72-26 71C-8 69 18 60 30 36L44-46Z"
    )
    return "".join(
        [
            flat(outline, SKIN),
            _blush(-8, 25, 19, 0.6),
            flat("M44-46L30 36C22 53 4 64-12 68C12 50 18 20 10-26C-6-32-22-32-37-29L-33-46Z", SHADE),
            flat("M-43 41Q-39 39-28 46Q-35 53-41 50L-39 45.5Z", "#d9615a"),
            line(outline),
            flat("M-30-5Q-20-14-7-1Q-18-8-30-5Z", SHADE),
            flat("M-29-4Q-19-7-9 2Q-19 7-28 5Z", "#fff"),
            oval(-24.5, 0.2, 3.9, 5.2, iris, stroke_width=0.9),
            oval(-25.5, 0.2, 2, 3, INK, stroke="none"),
            brush("M-33-4C-24-7-15-5-6 3", 3.2),
            line("M-28 6Q-19 7-10 3M-29-9Q-18-12-9-4", 0.9),
            brush("M-37-13C-26-21-12-19-1-9", 5, brows),
            brush("M-45 28C-41 24-37 30-33 27C-30 24-32 20-36 19", 2.2),
            brush("M-40 45.5C-35 47-30 47-25 44", 2.2),
        ]
    )


def tress(one_edge: str, other_edge: str, hair: Hair, strands: int = 5) -> str:
    """A fall of hair between two curves that have the same commands."""
    first, last = Curve.parse(one_edge), Curve.parse(other_edge)
    lines = "".join(str(first.toward(last, (step + 1) / (strands + 1))) for step in range(strands))
    outline = first.closed_by(last)
    return flat(outline, hair.fill) + line(lines, 1.2, hair.strand) + line(outline)


def curls(hair: Hair, *places: tuple[float, float, float], mirror: bool = False) -> str:
    """Each place is (x, y, radius)."""
    curl = disc(0, 0, 12, hair.fill, stroke_width=2.1) + line(spiral(11, 1.75), 1.5, hair.strand)
    return "".join(stamp(curl, x, y, scale=radius / 12, mirror=mirror) for x, y, radius in places)


def rolled_hair(hair: Hair) -> tuple[str, str]:
    """Behind the face and in front of it: to the jaw, and rolled under."""
    behind = tress("M-30-44C-30-10-30 20-26 52", "M-46-44C-58-14-48 14-62 42", hair, 4)
    behind += curls(hair, (-53, 48, 13), (-36, 58, 11), mirror=True)
    front = tress("M26-44C38-16 34 14 30 50", "M54-46C72-16 60 12 78 42", hair, 6)
    return behind, front + curls(hair, (70, 50, 14), (45, 56, 15))


def waved_hair(hair: Hair) -> tuple[str, str]:
    """To the shoulder."""
    behind = tress(
        "M-30-44C-30-20-30-10-30 10C-30 30-20 50-20 74", "M-46-44C-60-26-50-12-58 8C-68 30-52 44-62 66", hair
    )
    behind += curls(hair, (-55, 70, 12), mirror=True)
    front = tress(
        "M24-44C40-26 32-10 36 8C42 30 26 46 34 70", "M54-46C72-28 60-14 70 6C82 28 66 42 80 62", hair, 6
    )
    return behind, front + curls(hair, (72, 68, 13), (47, 74, 14))


def curly_hair(hair: Hair) -> tuple[str, str]:
    behind = curls(
        hair, (-40, 40, 11), (-48, 24, 12), (-50, 6, 12), (-50, -12, 12), (-46, -30, 12), mirror=True
    )
    outer = [(60, 46, 12), (68, 28, 13), (69, 8, 13), (66, -12, 13), (58, -32, 13)]
    inner = [
        (42, 44, 11),
        (47, 26, 12),
        (48, 7, 12),
        (45, -12, 12),
        (37, -29, 12),
        (18, -36, 10),
        (0, -38, 9),
    ]
    return behind, curls(hair, *outer, *inner)


def bobbed_hair(hair: Hair) -> tuple[str, str]:
    """For a profile."""
    fringe = tress("M-38-44C-42-36-42-32-40-26", "M14-44C12-36 12-30 14-22", hair, 8)
    fall = tress("M4-44C14-16 14 14 4 46", "M52-46C72-16 58 14 74 44", hair, 8)
    return "", fringe + fall + curls(hair, (66, 52, 14), (42, 56, 14), (17, 53, 14))


def parting(hair: Hair) -> str:
    far = tress("M-10-40C-20-30-34-26-42-10", "M-14-54C-36-56-56-40-52-10", hair, 3)
    return far + tress("M-10-40C4-26 30-30 38 10", "M-14-54C30-64 68-46 60 10", hair, 6)


def long_hair(hair: Hair) -> tuple[str, str]:
    behind = tress(
        "M-20-20C-20 0-20 10-20 30C-20 50 0 60 0 100",
        "M-52-20C-58-2-50 12-58 30C-70 54-52 66-68 100",
        hair,
        6,
    )
    far = tress(
        "M-10-40C-20-30-38-26-42-6C-44 10-46 20-44 30",
        "M-14-54C-36-56-56-40-54-10C-53 6-50 20-44 30",
        hair,
        3,
    )
    fall = tress(
        "M-10-40C4-26 32-28 37 6C39 22 32 34 35 52C40 72 30 84 40 102",
        "M-14-54C30-64 62-48 62-6C62 12 66 24 72 42C82 66 62 80 60 100",
        hair,
        6,
    )
    return behind, far + fall + curls(hair, (50, 103, 11))


def braided_hair(hair: Hair) -> tuple[str, str]:
    link = shape("M-11-12C-14-2-8 6 3 10C8 4 4-6-11-12Z", hair.fill) + line("M-9-7Q-6 2 2 6", 1, hair.strand)
    knot = stamp(link) + stamp(link, y=7, mirror=True)

    def braid(course: str) -> str:
        stations = list(Curve.parse(course).stations(14))[::-1]
        return "".join(stamp(knot, x, y, turn - 90, 1.1) for x, y, turn in stations)

    return braid("M-45-10C-48 30-44 60-50 112"), braid("M49 0C52 40 46 70 54 120") + parting(hair)


def pinned_hair(hair: Hair, net: str, pearl: str = PAPER) -> tuple[str, str]:
    """Coiled over the ears in jewelled nets."""
    mesh = "M-15-16L17 10M-18-3L10 20M-5-23L18-3M15-16L-17 10M18-3L-10 20M5-23L-18-3"
    coil = oval(0, 0, 19, 25, net) + line(mesh, 2, BLOND.fill) + oval(0, 0, 19, 25, "none")
    coil += (
        disc(0, -3, 4, pearl, stroke_width=1.2)
        + line("M0 25V33", 1.4)
        + oval(0, 38, 4, 6, pearl, stroke_width=1.4)
    )
    return stamp(coil, -44, 10, scale=0.9), parting(hair) + stamp(coil, 51, 12)


def moustache(hair: Hair) -> str:
    half = shape(
        "M0-3C8-9 16-3 22 0C27 3 32 1 34-5C37 6 28 12 18 10C10 9 4 6 0 2Z", hair.fill, stroke_width=1.8
    )
    half += line("M4-1C12 0 20 9 30 4", 1, hair.strand)
    return stamp(half, -13, 38) + group(stamp(half), transform="translate(-13 38)scale(-.78 1)")


def _whiskers(hair: Hair, outline: str, strands: str) -> str:
    inner_edge = "M-43 18C-40 34-35 46-28 50C-22 60-4 61 6 51C22 46 34 32 38 8L46 12"
    return shape(inner_edge + outline, hair.fill) + line(strands, 1.2, hair.strand)


def forked_beard(hair: Hair) -> str:
    return _whiskers(
        hair,
        "C50 44 38 62 30 78C24 92 24 104 10 116C8 104-6 98-12 86"
        "C-16 98-28 102-32 114C-44 100-38 86-42 72C-47 56-48 36-43 18Z",
        "M41 24C38 52 20 68 18 102M32 42C22 60 12 72 13 100M18 52"
        "C8 66 4 80 9 100M4 59C-4 72-2 84 3 96M-11 62V84"
        "M-20 61C-18 76-22 86-25 96M-29 57C-28 74-30 86-31 102M-40 42C-38 62-34 76-36 94",
    )


def pointed_beard(hair: Hair) -> str:
    return _whiskers(
        hair,
        "C48 46 32 68 14 82C2 92-6 102-20 112C-20 98-30 88-37 74C-45 58-47 36-43 18Z",
        "M41 24C36 56 6 76-12 100M30 44C18 62-4 76-15 98M12 54C2 68-12 76-17 96M-4 61C-12 72-17 78-18 88"
        "M-18 62C-22 70-22 78-21 86M-29 57C-31 68-27 78-24 88M-40 42C-39 56-35 68-31 76",
    )


def curled_beard(hair: Hair) -> str:
    mass = _whiskers(
        hair,
        "C50 40 44 62 30 78L-10 92L-38 74C-46 58-47 36-43 18Z",
        "M41 24C42 44 36 56 30 68M32 40C30 54 22 62 20 76M18 50C16 62 8 68 6 80M4 58Q-2 70-4 82M-11 62V82"
        "M-22 60Q-22 72-24 80M-31 54Q-34 64-32 74M-41 40Q-41 54-38 64",
    )
    return mass + curls(hair, (33, 70, 10), (-36, 76, 10), (19, 83, 11), (-21, 88, 11), (-1, 91, 12))


def profile_beard(hair: Hair) -> str:
    beard = shape(
        "M-38 55C-28 58-20 52-18 44C-4 42 8 28 10 6L24 10C30 50 10 76-10 88"
        "C-24 96-34 102-50 102C-42 90-46 70-38 55Z",
        hair.fill,
    )
    strands = (
        "M16 20C14 56-14 78-40 97M6 38C-2 58-22 72-40 92M-10 50C-18 64-32 70-40 86"
        "M-28 59C-34 66-39 70-40 78M20 44C12 66-6 78-22 90"
    )
    whisker = shape(
        "M-42 33C-32 31-24 38-16 40C-11 41-8 38-7 34C-3 46-14 51-24 47C-32 44-36 40-45 41Z",
        hair.fill,
        stroke_width=1.8,
    )
    return (
        beard + line(strands, 1.2, hair.strand) + whisker + line("M-38 36C-28 38-20 48-10 43", 1, hair.strand)
    )
