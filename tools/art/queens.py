"""The queens' gowns."""

from . import ornament as o
from .curves import Curve
from .hats import Livery
from .heads import SKIN
from .ornament import Stripe, band, jewel, striped, strung
from .svg import GOLD, INK, OCHRE, PAPER, line, place, shape
from .tailor import Tailor, trimmed


def _bosom() -> str:
    skin = shape("M-22-140C-30-126-50-122-70-112L-60-70H60L70-112C50-122 32-126 26-140Z", SKIN, stroke="none")
    shoulders = line("M-22-140C-30-126-50-122-70-112M70-112C50-122 32-126 26-140")
    return skin + shoulders


def necklace(livery: Livery) -> str:
    return strung("M-25-128C-18-104 20-104 29-128", o.pearl(), 11, 0.72) + jewel(
        1, -103, 8, livery.accent, GOLD
    )


def puffed_gown(tailor: Tailor, livery: Livery, suit: str) -> str:
    def side(t: Tailor) -> str:
        slashes = [
            Stripe(3, livery.main),
            Stripe(0.7, GOLD),
            Stripe(2, PAPER, o.dot(livery.accent)),
            Stripe(0.7, GOLD),
        ] * 2
        cloak = t.cloth("M90-110L170-90C192-70 204-40 206 0L60 0Z", livery.deep, o.sparkle(GOLD), 13)
        puff = t.stripes(
            "M72-124C66-96 76-60 104-36", "M90-130C168-150 204-84 160-38", *slashes, Stripe(3, livery.main)
        )
        bodice = t.cloth(
            "M40-90L80-110C96-70 96-30 100 0L14 0Z", livery.accent, o.quatrefoil(GOLD, PAPER), 14
        )
        robing = t.stripes(
            "M52-126C52-84 40-40 14 0", "M78-128C80-84 66-40 40 0", *trimmed(livery.deep, o.plait(GOLD))
        )
        return (
            cloak
            + puff
            + band(t.cut("M96-36Q132-26 168-40"), 14, GOLD, o.gems(livery.accent, INK))
            + bodice
            + robing
        )

    stomacher = tailor.cloth("M-56-84L56-84L24 0L-24 0Z", GOLD, o.suit_sign(suit, livery.main), 14, OCHRE)
    neckline = band("M-56-96C-30-76 30-76 56-96", 17, livery.main, o.pearl())
    return _bosom() + stomacher + neckline + tailor.both_sides(side)


def draped_gown(tailor: Tailor, livery: Livery, suit: str) -> str:
    def side(t: Tailor) -> str:
        cloak = t.cloth(
            "M80-124C140-124 190-90 206-30L206 0L90 0Z",
            livery.main,
            o.quatrefoil(GOLD, livery.deep),
            16,
            livery.deep,
        )
        edge = t.stripes(
            "M48-128C78-96 58-44 88 0",
            "M98-125C136-96 114-44 148 0",
            Stripe(4, PAPER, o.ermine()),
            Stripe(1, GOLD),
            Stripe(4, livery.deep, o.vine(GOLD)),
            Stripe(1, GOLD),
        )
        return cloak + edge

    folds = [Stripe(2.4, livery.accent), Stripe(1, GOLD)] * 2
    bodice = tailor.stripes(
        "M-70-90C-66-60-76-30-96 0",
        "M70-90C66-60 76-30 96 0",
        *folds,
        Stripe(3.4, livery.deep, o.lozenge(GOLD)),
        *folds[::-1],
    )
    yoke = striped(
        Curve.parse("M-50-118C-44-76 44-76 50-118"),
        Curve.parse("M-84-108C-66-38 66-38 84-108"),
        Stripe(1.4, PAPER, o.dot(livery.main)),
        Stripe(3, livery.main, o.teeth(GOLD)),
        Stripe(0.8, GOLD),
    )
    clasps = jewel(-68, -104, 13, livery.accent, GOLD) + jewel(68, -104, 13, livery.accent, GOLD)
    return bodice + _bosom() + yoke + tailor.both_sides(side) + clasps


def laced_gown(tailor: Tailor, livery: Livery, suit: str) -> str:
    def side(t: Tailor) -> str:
        tiers = [
            Stripe(3, livery.main, place(o.suit_sign(suit, GOLD), turn=-90)),
            Stripe(0.6, GOLD),
            Stripe(1.2, livery.accent, o.dot(PAPER)),
            Stripe(0.6, GOLD),
        ]
        sleeve = t.stripes(
            "M70-122C96-90 96-40 84 0",
            "M96-126C176-120 208-60 206 0",
            *tiers,
            *tiers,
            Stripe(1.5, livery.deep),
        )
        bodice = t.cloth("M10-66L56-92L70-120C98-90 98-40 86 0L14 0Z", livery.deep, o.sparkle(GOLD), 12)
        edge = t.cut("M90-130C92-92 62-62 12-42")
        lapel = striped(
            t.cut("M52-128C52-104 40-82 0-66"), edge, Stripe(1, GOLD), Stripe(4, PAPER, o.plait(livery.main))
        )
        return bodice + sleeve + strung(edge, o.pearl(), 17, 0.62) + lapel

    laces = "M-18-52L18-38L-18-24L18-10M18-52L-18-38L18-24L-18-10"
    panel = shape(tailor.cut("M-30-70L30-70L20 0L-20 0Z"), livery.accent) + line(laces, 2.6, GOLD)
    return _bosom() + panel + tailor.both_sides(side) + jewel(0, -60, 16, livery.accent, GOLD)


def wrapped_gown(tailor: Tailor, livery: Livery, suit: str) -> str:
    far = Tailor(tailor.slope, -1)
    folds = [
        Stripe(3, livery.main, o.vine(GOLD)),
        Stripe(0.6, GOLD),
        Stripe(1.6, PAPER, o.dot(livery.accent)),
        Stripe(0.6, GOLD),
    ]
    sleeve = far.stripes(
        "M60-122C100-96 110-44 96 0", "M84-124C170-126 210-60 206 0", *folds, *folds, Stripe(2, livery.deep)
    )
    bodice = tailor.cloth(
        "M-62-118C-40-74 40-74 62-118L60 0L-98 0C-110-44-100-92-62-118Z",
        livery.accent,
        o.quatrefoil(GOLD, PAPER),
        15,
    )
    neckline = band("M-60-116C-44-68 44-68 60-116", 19, GOLD, o.gems(livery.main, INK))
    cloak = tailor.cloth(
        "M80-124C150-126 196-84 206-20L206 0L0 0Z", livery.main, o.suit_sign(suit, GOLD), 16, livery.deep
    )
    facing = tailor.stripes(
        "M52-126C66-70 10-30-70 0",
        "M100-124C122-66 84-24 24 0",
        Stripe(1, GOLD),
        Stripe(4, livery.deep, o.scroll(GOLD)),
        Stripe(1, GOLD),
        Stripe(3.4, PAPER, o.ermine()),
    )
    return _bosom() + bodice + neckline + sleeve + cloak + facing + jewel(72, -104, 15, livery.accent, GOLD)
