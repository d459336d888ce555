"""The twelve court figures: who wears and holds what."""

from collections.abc import Callable
from dataclasses import dataclass

from . import attributes, hats, heads, jacks, kings, queens
from . import ornament as o
from .curves import star
from .hats import Livery
from .heads import AUBURN, BLOND, CHESTNUT, RAVEN, SILVER
from .svg import CREAM, GOLD, PAPER, SKY, disc, inked, place, shape, two_way
from .tailor import Tailor

_BLUE_EYES, _BROWN_EYES, _GREEN_EYES = "#4a86cf", "#8a5426", "#4c9468"


@dataclass(frozen=True)
class Figure:
    face: str
    hair: tuple[str, str]
    hat: Callable[[Livery], str]
    robe: Callable[[Tailor, Livery, str], str]
    holds: Callable[[Livery], str]
    looks_right: bool = False
    beard: str = ""
    veil: str = ""


def _cast(livery: Livery) -> dict[str, Figure]:
    return {
        "KS": Figure(
            heads.man(_BLUE_EYES, SILVER.strand, old=True),
            heads.waved_hair(SILVER),
            hats.pointed_crown,
            kings.ermine_mantle,
            attributes.sword,
            looks_right=True,
            beard=heads.forked_beard(SILVER) + heads.moustache(SILVER),
        ),
        "KH": Figure(
            heads.man(_BLUE_EYES, BLOND.strand, old=True),
            heads.rolled_hair(BLOND),
            hats.arched_crown,
            kings.ermine_cape,
            attributes.sceptre,
            beard=heads.curled_beard(BLOND) + heads.moustache(BLOND),
        ),
        "KD": Figure(
            heads.profile(_BROWN_EYES, AUBURN.strand),
            heads.bobbed_hair(AUBURN),
            hats.flared_crown,
            kings.crossed_mantle,
            attributes.axe,
            beard=heads.profile_beard(AUBURN),
        ),
        "KC": Figure(
            heads.man(_BROWN_EYES, old=True),
            heads.rolled_hair(CHESTNUT),
            hats.fleury_crown,
            kings.jewelled_stole,
            attributes.mace,
            beard=heads.pointed_beard(CHESTNUT) + heads.moustache(CHESTNUT),
        ),
        "QS": Figure(
            heads.woman("#7a66b8", "#9a1838", smile=0, beauty_spot=True),
            heads.long_hair(RAVEN),
            hats.diadem,
            queens.laced_gown,
            attributes.star_wand,
            looks_right=True,
            veil=hats.veil(SKY, GOLD, o.dot(livery.deep)),
        ),
        "QH": Figure(
            heads.woman(_BLUE_EYES, smile=4),
            heads.long_hair(BLOND),
            hats.pearl_coronet,
            queens.puffed_gown,
            attributes.rose,
            veil=hats.veil(livery.accent, PAPER, o.dot(livery.main)),
        ),
        "QD": Figure(
            heads.woman(_BROWN_EYES),
            heads.pinned_hair(CHESTNUT, livery.main),
            hats.lily_coronet,
            queens.draped_gown,
            attributes.mirror,
            looks_right=True,
            veil=hats.veil(livery.deep, GOLD, o.chevron(livery.main)),
        ),
        "QC": Figure(
            heads.woman(_GREEN_EYES, "#d44a48", smile=3),
            heads.braided_hair(AUBURN),
            hats.leaf_coronet,
            queens.wrapped_gown,
            attributes.lily,
            veil=hats.veil(CREAM, livery.main, o.dot(GOLD)),
        ),
        "JS": Figure(
            heads.profile(_BLUE_EYES),
            heads.bobbed_hair(CHESTNUT),
            hats.square_cap,
            jacks.tabard,
            attributes.pennant,
            looks_right=True,
        ),
        "JH": Figure(
            heads.profile(_BLUE_EYES, BLOND.strand),
            heads.bobbed_hair(BLOND),
            hats.beret,
            jacks.doublet,
            attributes.quill,
        ),
        "JD": Figure(
            heads.man(_BROWN_EYES),
            heads.rolled_hair(RAVEN),
            hats.helmet,
            jacks.cuirass,
            attributes.halberd,
            beard=heads.moustache(RAVEN),
        ),
        "JC": Figure(
            heads.man(_GREEN_EYES, BLOND.strand),
            heads.curly_hair(BLOND),
            hats.hunting_cap,
            jacks.hooded_jerkin,
            attributes.arrow,
        ),
    }


def _half_length(card: str, livery: Livery, slope: float) -> str:
    """The figure from the waist up, with the middle of the waist at the origin."""
    rank, suit = card
    figure = _cast(livery)[card]

    def on_head(*parts: str) -> str:
        return place(*parts, x=6 if figure.looks_right else 1, y=-200, scale=1.06, mirror=figure.looks_right)

    hair_behind, hair_in_front = figure.hair
    neckwear = {"K": "", "Q": queens.necklace(livery), "J": jacks.ruff()}[rank]
    return "".join(
        [
            on_head(figure.veil, hair_behind, heads.neck()),
            place(figure.robe(Tailor(slope), livery, suit), neckwear, scale=0.96),
            on_head(figure.face, figure.beard, hair_in_front, figure.hat(livery)),
        ]
    )


def _sash(rank: str, livery: Livery, slope: float) -> str:
    """The band that covers the waist, with its boss."""
    motif = {"K": o.gems(livery.accent, GOLD), "Q": o.plait(GOLD), "J": o.lozenge(GOLD)}[rank]
    boss = {
        "K": shape(star(16, 38, 27), GOLD, stroke_width=1.8) + o.jewel(0, 0, 21, livery.accent, PAPER),
        "Q": o.rosette(12, 30, PAPER)
        + place(o.rosette(6, 21, livery.main, stroke_width=1.6), o.jewel(0, 0, 9, livery.accent, GOLD)),
        "J": disc(0, 0, 27, GOLD)
        + disc(0, 0, 20, livery.main, stroke_width=1.6)
        + place(o.quatrefoil(CREAM, livery.accent), scale=1.7),
    }[rank]
    ribbon = o.band(f"M-226 {-226 * slope:.1f}L226 {226 * slope:.1f}", 32, livery.deep, edging=GOLD)
    return ribbon + two_way(o.strung(f"M26 {26 * slope:.1f}L226 {226 * slope:.1f}", motif, 19)) + boss


def two_headed(card: str, livery: Livery) -> str:
    slope = {"K": 0.16, "Q": 0.12, "J": 0.17}[card[0]]
    hand = (
        _cast(livery)[card].holds(livery) + attributes.fist() + attributes.forearm(livery.deep, livery.main)
    )
    return inked(
        two_way(_half_length(card, livery, slope), place(hand, x=152, y=-72)), _sash(card[0], livery, slope)
    )


def portrait(card: str, livery: Livery) -> str:
    return inked(_half_length(card, livery, slope=0))
