"""Words that the table, its narrator and the score sheet share."""

from collections.abc import Sequence

from cardsuite.api import Card, Context, Label, Tone, Values, _, card_name, ngettext
from cardsuite.kit import TrickTable
from cardsuite.plugins.spades import legal
from cardsuite.plugins.spades.state import NIL, View, partner_of, sides_for

EFFECT_TONES: dict[str, Tone] = {"helps": "good", "hurts": "bad", "harmless": "accent"}

MOVES = {
    "deal me": _("Take the first deal"),
    "deal left": _("Pass the first deal"),
    "look": _("See your cards"),
    "blind-nil": _("Bid blind nil"),
    "claim": _("Claim the rest"),
    "mystery": _("Mystery Option"),
}


def bid_text(bid: int | None) -> str:
    return "\N{EN DASH}" if bid is None else _("Nil") if bid == NIL else str(bid)


def total_bid(view: View) -> int:
    return sum(bid or 0 for bid in view.bids)


def passed(rules: Values, view: View) -> str:
    """How many cards the seat on turn passes."""
    return _("one card") if legal.cards_passed(rules, view, view.turn) == 1 else _("two cards")


def named(cards: Sequence[Card]) -> str:
    """One card or two, as in a sentence."""
    text = _("the {0}") if len(cards) == 1 else _("the {0} and the {1}")
    return text.format(*map(card_name, cards))


def spoken_bids(rules: Values, view: View, layout: TrickTable) -> list[Label]:
    def words(seat: int, bid: int) -> str:
        if bid != NIL:
            return _("I bid {bid}").format(bid=bid)
        if seat == view.blind:
            return _("Blind nil!")
        return _("Going low") if rules["scoring"] == "classic" else _("Nil")

    return [layout.speech(seat, words(seat, bid)) for seat, bid in enumerate(view.bids) if bid is not None]


def titled(names: Sequence[str]) -> list[str]:
    titles = _("{name} the Great"), _("{name} the Bold"), _("{name} the Wise"), _("{name} the Odd")
    return [title.format(name=name) for title, name in zip(titles, names, strict=True)]


def side_name(side: Sequence[int], names: Sequence[str]) -> str:
    if len(side) == 1:
        return names[side[0]]
    return _("{one} and {other}").format(one=names[side[0]], other=names[side[1]])


def own_side_first(rules: Values, seat: int) -> list[tuple[int, ...]]:
    """The sides, clockwise from that of `seat`."""
    sides = sides_for(rules)
    return [sides[(seat + after) % len(sides)] for after in range(len(sides))]


def headline(view: View, context: Context) -> str:
    """How the deal that has just ended leaves the seat that looks on."""
    me, names = context.seat, context.names
    if view.winners == (me,):
        return _("You win the game!")
    if me in view.winners:
        return _("You and {name} win the game!").format(name=names[partner_of(me)])
    if view.winners:
        won = _("{name} wins the game") if len(view.winners) == 1 else _("{name} win the game")
        return won.format(name=side_name(view.winners, names))
    sides = view.history[-1].sides
    points = sides[me % len(sides)].points
    if points < 0:
        return ngettext("You lose {count} point", "You lose {count} points", -points).format(count=-points)
    return ngettext("You score {count} point", "You score {count} points", points).format(count=points)
