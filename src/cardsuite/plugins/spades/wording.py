"""Words that the table, its narrator and the score sheet share."""

from collections.abc import Sequence

from cardsuite.api import PERSON, Card, Label, Tone, Values, _, card_name, ngettext
from cardsuite.kit import TrickTable
from cardsuite.plugins.spades import legal
from cardsuite.plugins.spades.state import NIL, View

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


def headline(view: View, names: Sequence[str]) -> str:
    """How the deal that has just ended leaves the person."""
    if view.winners == (PERSON,):
        return _("You win the game!")
    if PERSON in view.winners:
        return _("You and {name} win the game!").format(name=names[view.winners[1]])
    if view.winners:
        won = _("{name} wins the game") if len(view.winners) == 1 else _("{name} win the game")
        return won.format(name=side_name(view.winners, names))
    points = view.history[-1].sides[0].points
    if points < 0:
        return ngettext("You lose {count} point", "You lose {count} points", -points).format(count=-points)
    return ngettext("You score {count} point", "You score {count} points", points).format(count=points)
