"""The kings' robes."""

from . import ornament as o
from .hats import Livery
from .ornament import Stripe, band, brocade, jewel
from .svg import CREAM, GOLD, INK, OCHRE, PAPER, place
from .tailor import Tailor, chain, trimmed


def ermine_mantle(tailor: Tailor, livery: Livery, suit: str) -> str:
    def side(t: Tailor) -> str:
        cloak = t.cut("M60-146C150-146 206-100 208 0L60 0Z")
        fur = t.cut("M26-156C54-162 84-156 104-142C122-100 104-46 72 0L34 0C56-50 58-110 26-156Z")
        return (
            brocade(cloak, livery.main, o.fleur(GOLD), 17, trellis=livery.deep)
            + t.stripes(
                "M100-144C122-100 104-46 72 0",
                "M126-137C150-96 132-44 102 0",
                *trimmed(livery.deep, o.scroll(GOLD)),
            )
            + brocade(fur, PAPER, place(o.ermine(), turn=90, scale=1.2), 16)
        )

    pleats = [Stripe(1, GOLD), Stripe(2, livery.accent, o.dot(CREAM))] * 4
    tunic = tailor.stripes("M-56-140C-60-90-60-40-50 0", "M56-140C60-90 60-40 50 0", *pleats, Stripe(1, GOLD))
    return tunic + tailor.both_sides(side) + chain("M-72-140C-62-56 62-56 72-140", livery, -66)


def crossed_mantle(tailor: Tailor, livery: Livery, suit: str) -> str:
    far = Tailor(tailor.slope, -1)
    hoops = [
        Stripe(2, livery.deep, o.lozenge(GOLD)),
        Stripe(1, PAPER),
        Stripe(2, livery.accent, o.teeth(GOLD)),
        Stripe(1, PAPER),
    ]
    sleeve = far.stripes(
        "M84-144C112-104 108-46 84 0",
        "M112-139C180-122 212-70 208 0",
        *hoops,
        Stripe(2, livery.main, o.dot(GOLD)),
    )
    breast = tailor.cloth(
        "M-30-150L-92-144C-116-100-110-46-86 0L40 0L50-140Z",
        GOLD,
        o.quatrefoil(livery.accent, PAPER),
        16,
        OCHRE,
    )
    cloak = tailor.cloth(
        "M70-148C130-146 182-116 202-66L206 0L0 0Z", livery.main, o.suit_sign(suit, GOLD), 18, livery.deep
    )
    facing = tailor.stripes(
        "M24-156C40-90-10-36-76 0",
        "M104-143C122-84 84-30 30 0",
        Stripe(1, GOLD),
        Stripe(5, PAPER, o.ermine()),
        Stripe(1, GOLD),
        Stripe(4, livery.deep, o.vine(GOLD)),
        Stripe(1, GOLD),
    )
    collar = band("M-76-132C-66-96-20-84 22-94", 27, livery.main, o.gems(PAPER, GOLD), GOLD)
    return (
        sleeve
        + breast
        + collar
        + jewel(-78, -130, 19, livery.accent, GOLD)
        + cloak
        + facing
        + jewel(68, -122, 17, livery.accent, GOLD)
    )


def ermine_cape(tailor: Tailor, livery: Livery, suit: str) -> str:
    def side(t: Tailor) -> str:
        cloak = t.cloth(
            "M40-120L140-126C186-106 206-60 208 0L40 0Z",
            livery.main,
            o.suit_sign(suit, GOLD),
            17,
            livery.deep,
        )
        return cloak + t.stripes(
            "M26-90C26-60 30-30 34 0",
            "M70-90C72-60 78-30 86 0",
            *trimmed(livery.accent, o.quatrefoil(CREAM, GOLD)),
        )

    hem = "M-142-122C-120-40 120-40 142-122"
    cape = Tailor(0).cloth(
        f"{hem}C120-142 80-152 30-156L-30-156C-80-152-120-142-142-122Z",
        PAPER,
        place(o.ermine(), turn=90, scale=1.2),
        17,
    )
    tunic = tailor.stripes(
        "M-36-80L-36 0", "M36-80L36 0", *[Stripe(1, GOLD), Stripe(1, livery.deep)] * 3, Stripe(1, GOLD)
    )
    border = band(Tailor(0).cut(hem), 15, GOLD, o.gems(livery.main, INK))
    return (
        tunic + tailor.both_sides(side) + cape + border + chain("M-84-134C-66-66 66-66 84-134", livery, -70)
    )


def jewelled_stole(tailor: Tailor, livery: Livery, suit: str) -> str:
    def side(t: Tailor) -> str:
        sleeve = t.stripes(
            "M96-144C124-100 120-46 104 0",
            "M120-140C184-122 208-70 206 0",
            Stripe(2, PAPER, o.ermine()),
            Stripe(0.5, GOLD),
            Stripe(3.4, livery.main, o.fleur(GOLD)),
            Stripe(0.5, GOLD),
            Stripe(2, livery.accent, o.teeth(GOLD)),
        )
        chest = t.cloth(
            "M0-150L40-152L98-144C126-100 122-46 106 0L0 0Z", livery.main, o.suit_sign(suit, GOLD), 15
        )
        return chest + sleeve

    def stole(t: Tailor) -> str:
        return t.stripes(
            "M34-154C36-100 0-50-66 0",
            "M88-146C92-84 60-36 4 0",
            *trimmed(livery.deep, o.gems(livery.accent, GOLD)),
        )

    bib = tailor.cloth("M-50-150L50-150L0-50Z", GOLD, o.dot(livery.accent), 12)
    return tailor.both_sides(side) + bib + tailor.both_sides(stole) + jewel(0, -52, 17, livery.accent, PAPER)
