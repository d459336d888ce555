"""The application's icon: two cards on felt."""

from .glyphs import glyph
from .pips import pip
from .svg import BLACK, GOLD, RED, document, gradient, place, tag

SIZE = 512


def _plate(width: float, height: float, radius: float, fill: str, **attributes: object) -> str:
    return tag(
        "rect", x=-width / 2, y=-height / 2, width=width, height=height, rx=radius, fill=fill, **attributes
    )


def _card(*marks: str) -> str:
    shadow = "".join(
        _plate(224 + spread, 314 + spread, 22 + spread / 2, "#000", opacity=0.1) for spread in (6, 14, 22)
    )
    return place(shadow, y=5) + _plate(224, 314, 22, gradient("#fff", "#f5efdf")) + "".join(marks)


def icon() -> str:
    felt = _plate(472, 472, 104, gradient("#2f9a62", "#0e4429", radial=True, cy=0.35, r=0.8))
    rim = _plate(444, 444, 90, "none", stroke=GOLD, stroke_width=6, stroke_opacity=0.85)
    behind = _card(glyph("J", RED, -70, -108, 60), pip("H", RED, -68, -40, 60))
    ace = _card(glyph("A", BLACK, -74, -116, 46), pip("S", BLACK, y=14, height=186))
    return document(
        felt, rim, place(behind, x=-52, turn=-14), place(ace, x=52, y=6, turn=10), width=SIZE, height=SIZE
    )
