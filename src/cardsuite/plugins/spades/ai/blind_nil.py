"""Whether to bid blind nil, and which cards to pass afterwards. All levels share these rules."""

from cardsuite.api import Advice, Card, _
from cardsuite.plugins.spades.ai.position import Position
from cardsuite.plugins.spades.ai.rule_player import nil_danger
from cardsuite.plugins.spades.legal import cards_passed
from cardsuite.plugins.spades.state import NIL

DESPERATE = 0.8  # the deficit, as a share of what the leaders still need, that makes the gamble worth it
STRONG_BID = 5


def consider(position: Position) -> Advice:
    view = position.view
    partners_bid = None if position.partner is None else view.bids[position.partner]
    behind, to_go = max(view.scores) - view.scores[position.seat], view.play_to - max(view.scores)
    if partners_bid == NIL:
        return Advice("look", _("Your partner bid nil, and cannot cover you."))
    if partners_bid is None:
        return Advice("look", _("Your partner has not bid yet, and can still go blind if you bid high."))
    if partners_bid >= STRONG_BID:
        return Advice(
            "blind-nil",
            _("Your partner bid {bid}, and should be able to cover you.").format(bid=partners_bid),
        )
    if behind >= DESPERATE * to_go:
        reason = _("You are {behind} points behind, with little time left to catch up.")
        return Advice("blind-nil", reason.format(behind=behind))
    return Advice("look", _("There is still time to catch up without the gamble."))


def exchange(position: Position) -> Advice:
    blind, passed = position.view.passes % 2 == 0, []
    for _card in range(cards_passed(position.rules, position.view, position.seat)):
        passed.append(_most_dangerous(position) if blind else _safest(position))
        kept = tuple(card for card in position.hand if card not in passed)
        position = Position(position.view._replace(hand=kept), position.rules)
    reason = (
        _("These are the most dangerous cards for your nil.")
        if blind
        else _("Low cards help your partner's nil.")
    )
    return Advice(" ".join(["pass", *passed]), reason)


def _most_dangerous(position: Position) -> Card:
    def danger_without(card: Card) -> tuple[float, bool, int]:
        kept = tuple(other for other in position.hand if other != card)
        left = nil_danger(Position(position.view._replace(hand=kept), position.rules))
        return left, position.above(card) > 3 or not position.is_trump(card), position.above(card)

    return min(position.hand, key=danger_without)


def _safest(position: Position) -> Card:
    return min(
        position.hand,
        key=lambda card: (position.is_trump(card), position.ranking.rank(card), position.length(card)),
    )
