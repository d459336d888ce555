"""The cast: the court cards' heads in everyday hats, as squares that the table crops to a circle."""

from collections.abc import Iterator

from . import hats, heads, jacks, queens
from . import ornament as o
from .curves import Curve, polar
from .hats import Livery
from .heads import AUBURN, BLOND, CHESTNUT, RAVEN, SILVER, Hair
from .svg import (
    BLUE,
    CREAM,
    GOLD,
    GREEN,
    NAVY,
    PAPER,
    RED,
    WINE,
    disc,
    document,
    flat,
    gradient,
    inked,
    line,
    oval,
    place,
    shape,
)

SIDE = 216
_BLUE_EYES, _BROWN_EYES, _GREEN_EYES = "#4a86cf", "#6b3d1a", "#4c9468"
_PLUM, _TEAL, _ORANGE = "#6d3f9c", "#16808f", "#dd6f24"

_FAIR = heads.SKIN, heads.SHADE, "#f9c0a6", "#f0705f"
_OLIVE = "#efc79c", "#d6a172", "#eeaa84", "#e98a68"
_TAN = "#d79f6f", "#b67c4e", "#d79268", "#d47a5a"
_DARK = "#a96f47", "#875233", "#ab6b46", "#ad6044"
"""Skin, its shade, and the edge and middle of a blush."""


def _coat(livery: Livery, motif: str) -> str:
    cloth = Curve.parse(
        "M-26 72C-50 84-84 86-108 112L-108 132L118 132L118 108C92 84 60 82 38 68C30 100-16 102-26 72Z"
    )
    return o.brocade(cloth, livery.main, motif, 13) + o.band(
        "M-30 72C-18 108 32 106 42 68", 13, livery.deep, o.lozenge(GOLD)
    )


def _gown(livery: Livery) -> str:
    skin = shape("M-20 76C-28 88-50 90-70 98L-60 132H70L80 98C58 90 40 86 32 72Z", heads.SKIN, stroke="none")
    sleeve = "M-44 88C-70 90-96 100-110 120L-110 134L120 134L120 118C104 98 80 88 54 86C50 128-40 128-44 88Z"
    return (
        skin
        + o.brocade(Curve.parse(sleeve), livery.main, o.sparkle(GOLD), 11)
        + o.band("M-44 88C-40 128 50 128 54 86", 10, livery.deep, o.dot(GOLD))
        + place(queens.necklace(livery), x=4, y=196, scale=0.94)
    )


def _ruff() -> str:
    return place(jacks.ruff(), x=2, y=192, scale=0.9)


def _spectacles() -> str:
    rims = oval(14, 1, 18, 15, "none") + oval(-29, 1, 13, 14.5, "none") + line("M-16-2Q-10-7-4-2M32-2L46-8")
    return f'<g stroke="#7a4d12" stroke-width="3">{rims}</g>'


def _earring() -> str:
    return disc(41, 36, 8, "none", stroke=GOLD, stroke_width=3.4)


def _ear() -> str:
    return shape("M41-2C46-14 58-10 56 4C55 16 48 24 41 22", heads.SKIN) + line(
        "M46 2Q52-4 51 6Q50 12 46 14", 1.2
    )


def _short_hair(hair: Hair) -> tuple[str, str]:
    back = heads.tress("M22-44C36-34 36-14 40 4", "M24-76C62-72 66-34 52-4", hair, 4)
    sweep = heads.tress("M28-46C6-28-26-44-42-18", "M30-74C-6-92-64-74-48-26", hair, 6)
    return "", _ear() + back + sweep


def _round_curls(hair: Hair) -> tuple[str, str]:
    def ring(reach: float, size: float, degrees: range) -> list[tuple[float, float, float]]:
        return [(4 + (at := polar(reach, angle)).real, at.imag - 18, size) for angle in degrees]

    behind = disc(4, -18, 68, hair.fill) + heads.curls(hair, *ring(66, 14, range(0, 360, 20)))
    hairline = [
        (48, 8, 11),
        (47, -10, 12),
        (38, -28, 12),
        (-44, -26, 10),
        (-30, -40, 12),
        (21, -40, 12),
        (-12, -44, 11),
        (4, -44, 11),
    ]
    crown = [(-34, -58, 12), (-14, -64, 13), (8, -65, 13), (30, -60, 13), (48, -46, 13)]
    return behind, heads.curls(hair, *crown, *hairline)


def _cropped_curls(hair: Hair) -> tuple[str, str]:
    rows = (-62, range(-22, 40, 15)), (-50, range(-38, 56, 15)), (-38, range(-40, 56, 15))
    places = [(x, y + (x - 5) ** 2 / 260, 10) for y, across in rows for x in across]
    return "", _ear() + heads.curls(hair, *places, (45, -17, 9))


def _domed(hair: Hair, style: tuple[str, str]) -> tuple[str, str]:
    """A queen's hair, with the top that her crown would hide."""
    dome = heads.tress("M-40-20C-30-50 30-50 50-10", "M-53-18C-60-88 66-92 61-8", hair, 6)
    return dome + style[0], style[1]


def _turban(livery: Livery) -> str:
    folds = o.Stripe(3, livery.main), o.Stripe(0.6, GOLD), o.Stripe(3, livery.deep), o.Stripe(0.6, GOLD)
    far = o.striped(
        Curve.parse("M-45-14C-40-34-10-48 40-62"),
        Curve.parse("M-54-24C-78-72-24-104 30-88"),
        *folds,
        folds[0],
    )
    near = o.striped(
        Curve.parse("M50 2C40-26 10-38-24-44"), Curve.parse("M64-6C92-62 46-104-12-88"), *folds, folds[0]
    )
    return _ear() + near + far + o.jewel(-8, -50, 12, livery.accent, GOLD)


def _bun(hair: Hair) -> tuple[str, str]:
    knot = heads.curls(hair, (30, -68, 22))
    pins = line("M0-84L66-58M6-56L60-90", 3.4, GOLD)
    nape = heads.tress("M30 0C30 20 30 30 28 50", "M60 0C62 24 54 44 34 54", hair, 3)
    behind, in_front = _domed(hair, (nape, heads.parting(hair)))
    return pins + knot + behind, in_front


def _flower(colour: str) -> str:
    return place(
        o.rosette(6, 19, colour, stroke_width=1.6) + disc(0, 0, 6, GOLD, stroke_width=1.3), x=42, y=-36
    )


def _cast() -> dict[str, tuple[str, tuple[str, ...], str, str, tuple[str, str], str]]:
    """By name: the backdrop, skin, clothes, face, hair, and what is worn over them."""
    blue, red, green = Livery(BLUE, NAVY, RED), Livery(RED, WINE, BLUE), Livery(GREEN, "#123c36", RED)
    plum, teal, orange = Livery(_PLUM, NAVY, GOLD), Livery(_TEAL, NAVY, RED), Livery(_ORANGE, WINE, _TEAL)
    man, woman, moustache = heads.man, heads.woman, heads.moustache
    return {
        "walt": (
            "#7fa8d6",
            _FAIR,
            _coat(red, o.fleur(GOLD)),
            man(_BLUE_EYES, SILVER.strand, old=True) + heads.curled_beard(SILVER) + moustache(SILVER),
            _short_hair(SILVER),
            _spectacles(),
        ),
        "nora": (
            "#7cc0a4",
            _FAIR,
            _gown(blue),
            woman(_GREEN_EYES, smile=4),
            _domed(AUBURN, heads.long_hair(AUBURN)),
            _flower(PAPER),
        ),
        "eli": (
            "#e9b867",
            _DARK,
            _coat(teal, o.dot(GOLD)) + _ruff(),
            man(_BROWN_EYES) + moustache(RAVEN),
            _cropped_curls(RAVEN),
            "",
        ),
        "ida": (
            "#c79ad0",
            _FAIR,
            _gown(green),
            woman(_BLUE_EYES, "#b8485a", 3),
            _bun(SILVER),
            _spectacles(),
        ),
        "omar": (
            "#e39a86",
            _TAN,
            _coat(blue, o.sparkle(GOLD)),
            man(_BROWN_EYES) + heads.pointed_beard(RAVEN) + moustache(RAVEN),
            ("", ""),
            _turban(Livery(CREAM, PAPER, _TEAL)),
        ),
        "june": (
            "#f0cf7a",
            _DARK,
            _gown(plum),
            woman(_BROWN_EYES, "#8f1427", 5),
            _round_curls(RAVEN),
            _earring(),
        ),
        "robin": (
            "#b9d58a",
            _FAIR,
            _coat(green, o.quatrefoil(GOLD, RED)),
            man(_GREEN_EYES, BLOND.strand),
            heads.curly_hair(BLOND),
            hats.hunting_cap(green),
        ),
        "mei": ("#f0a9ae", _OLIVE, _gown(red), woman(_BROWN_EYES, smile=3), _bun(RAVEN), _flower(RED)),
        "hugo": (
            "#8fc6cf",
            _OLIVE,
            _coat(orange, o.fleur(CREAM)) + _ruff(),
            man(_BROWN_EYES) + moustache(CHESTNUT),
            heads.rolled_hair(CHESTNUT),
            hats.beret(red),
        ),
        "asha": (
            "#eeb27c",
            _TAN,
            _gown(teal),
            woman(_BROWN_EYES, "#a81c34", 4),
            _domed(RAVEN, heads.braided_hair(RAVEN)),
            o.strung("M-44-40C-20-62 30-62 54-34", o.pearl(GOLD), 11, 0.8) + o.jewel(-10, -38, 7, RED, GOLD),
        ),
        "lena": (
            "#9db4e8",
            _FAIR,
            _gown(orange),
            woman(_BLUE_EYES, smile=5),
            _domed(BLOND, heads.braided_hair(BLOND)),
            _flower(BLUE),
        ),
        "theo": (
            "#a9b4c2",
            _OLIVE,
            _coat(plum, o.dot(GOLD)),
            heads.grin(_GREEN_EYES),
            _short_hair(CHESTNUT),
            "",
        ),
    }


def files() -> Iterator[tuple[str, str]]:
    for name, (backdrop, skin, clothes, face, (behind, in_front), worn) in _cast().items():
        ground = flat("M-108-108H108V108H-108Z", gradient(CREAM, backdrop, backdrop, radial=True, r=0.75))
        figure = inked(behind, heads.neck(), clothes, face, in_front, worn)
        text = document(ground, place(figure, x=-4, y=-8), width=SIDE, height=SIDE)
        for fair, own in zip(_FAIR, skin, strict=True):
            text = text.replace(fair, own)
        yield f"{name}.svg", text
