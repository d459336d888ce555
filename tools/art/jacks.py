"""The jacks' coats."""

from . import ornament as o
from .curves import Curve
from .hats import Livery
from .ornament import Stripe, band, jewel, striped, strung
from .svg import CREAM, GOLD, OCHRE, PAPER, STEEL, disc, gradient, line, place, shape, stamp
from .tailor import Tailor, trimmed


def ruff() -> str:
    outer = Curve.parse("M-56-128C-36-92 42-92 62-132")
    inner = Curve.parse("M-26-146C-14-138 22-138 32-148")
    folds = "".join(
        f"M{a.real:.0f} {a.imag:.0f}L{b.real:.0f} {b.imag:.0f}"
        for a, b in ((inner.at(step / 12), outer.at(step / 12)) for step in range(13))
    )
    return (
        strung(outer, o.pearl(), 19, outer.length / 12 / 19)
        + shape(inner.closed_by(outer), PAPER, stroke="none")
        + line(folds, 1.2)
        + line(inner)
    )


def _sleeve(t: Tailor, livery: Livery) -> str:
    panes = [Stripe(2, livery.accent), Stripe(1.5, GOLD, o.chevron(livery.deep))] * 2
    arm = t.stripes(
        "M96-126C112-90 108-40 100 0", "M126-126C190-110 208-60 208 0", *panes, Stripe(2, livery.accent)
    )
    wing = t.stripes(
        "M84-136C104-110 108-80 100-46", "M116-136C152-116 146-72 112-42", *trimmed(livery.deep, o.pearl())
    )
    return arm + wing


def doublet(tailor: Tailor, livery: Livery, suit: str) -> str:
    def side(t: Tailor) -> str:
        front = t.cloth(
            "M0-130L30-140L92-134C110-90 106-40 100 0L0 0Z",
            livery.main,
            o.suit_sign(suit, GOLD),
            15,
            livery.deep,
        )
        return front + _sleeve(t, livery)

    placket = band("M0-120V0", 30, livery.deep, o.pearl(GOLD), GOLD)
    baldric = band(tailor.cut("M-84-128C-56-80 0-36 78 0"), 30, PAPER, o.scroll(livery.accent), GOLD)
    return (
        tailor.both_sides(side)
        + placket
        + baldric
        + jewel(-84, -118 - 10 * tailor.slope, 19, livery.accent, GOLD)
    )


def tabard(tailor: Tailor, livery: Livery, suit: str) -> str:
    def side(t: Tailor) -> str:
        facing = t.stripes(
            "M30-144C62-110 60-50 44 0",
            "M92-136C112-96 108-44 100 0",
            Stripe(1, GOLD),
            Stripe(4, livery.deep, o.plait(GOLD)),
            Stripe(1, GOLD),
            Stripe(5, livery.main, o.quatrefoil(CREAM, livery.deep)),
        )
        return facing + _sleeve(t, livery)

    hoops = [
        Stripe(2, livery.main),
        Stripe(1.5, GOLD, o.dot(livery.deep)),
        Stripe(2, PAPER, o.teeth(livery.accent)),
    ] * 3
    chest = striped(Curve.parse("M-56-134L0-110L56-134"), Curve.parse("M-62-34L0-6L62-34"), *hoops)
    return shape(tailor.cut("M-62-60L62-60L62 0L-62 0Z"), livery.deep) + chest + tailor.both_sides(side)


def cuirass(tailor: Tailor, livery: Livery, suit: str) -> str:
    steel = gradient("#ffffff", STEEL, "#8797b3", x2=1, y2=0.4)

    def side(t: Tailor) -> str:
        arm = t.stripes(
            "M96-110C112-80 108-40 100 0",
            "M140-116C196-96 208-50 208 0",
            *[Stripe(2, livery.main), Stripe(1, GOLD)] * 3,
            Stripe(2, livery.main),
        )
        plate = shape(t.cut("M0-134L30-142L92-134C110-90 106-40 100 0L0 0Z"), steel)
        etching = band(t.cut("M56-130C70-90 66-40 52 0"), 17, livery.deep, o.scroll(GOLD))
        lames = [Stripe(3, STEEL), Stripe(1.3, GOLD, o.dot(livery.deep))] * 3
        return (
            arm
            + plate
            + etching
            + t.stripes("M80-138C96-146 116-144 130-136", "M92-50C124-70 160-70 192-58", *lames)
        )

    shield = shape(
        "M-27-92H27V-66C27-50 12-42 0-36C-12-42-27-50-27-66Z", livery.main, stroke=GOLD, stroke_width=5
    )
    return tailor.both_sides(side) + shield + stamp(o.suit_sign(suit, PAPER), 0, -65, scale=2)


def hooded_jerkin(tailor: Tailor, livery: Livery, suit: str) -> str:
    def side(t: Tailor) -> str:
        quilting = [
            Stripe(2, livery.main, place(o.suit_sign(suit, GOLD), turn=-90)),
            Stripe(0.4, GOLD),
            Stripe(1.4, livery.deep),
            Stripe(0.4, GOLD),
        ] * 2
        arm = t.cloth(
            "M96-126C180-124 208-60 208 0L96 0Z", GOLD, o.quatrefoil(livery.accent, PAPER), 15, OCHRE
        )
        return arm + t.stripes("M12-120C12-80 12-40 12 0", "M104-126C128-90 124-40 114 0", *quilting)

    hem = Curve.parse("M-122-104C-80-46 80-46 122-104")
    dag = shape("M-10-3H10C10 8 5 13 0 17C-5 13-10 8-10-3Z", livery.accent, stroke_width=1.3) + disc(
        0, 6, 2.4, GOLD, stroke="none"
    )
    cape = shape(f"{hem}C100-124 60-136 30-142L-30-142C-60-136-100-124-122-104Z", livery.accent)
    placket = band("M0-80V0", 25, PAPER, o.pearl(GOLD))
    return (
        tailor.both_sides(side)
        + placket
        + strung(hem, dag, 27)
        + cape
        + band(hem, 14, GOLD, o.chevron(livery.deep))
    )
