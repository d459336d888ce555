"""What a computer player tells its partner, and what the coach says of a plain blunder."""

from cardsuite.api import Card, _
from cardsuite.plugins.spades.ai.position import Position
from cardsuite.plugins.spades.ai.reasons.contrast import Point


def remark(position: Position, card: Card, point: Point | None = None) -> str:
    """Why it takes a trick that its partner had won. Everyone hears this, so it tells of no card."""
    if not position.partner_has_won or not position.takes(card):
        return ""
    had_choice = not all(map(position.takes, position.playable))
    dear = not position.follows(card) or position.above(card) <= 1
    if not (had_choice and dear) or position.on_nil(position.partner) or position.on_nil(position.seat):
        return ""
    if point == "break":
        return _("Let me at their nil.")
    few_needed = position.needs(position.seat) <= 1 and position.rules["bag_limit"]
    if point in ("bags", "penalty", "their_bags") or (few_needed and point is None):
        return _("This saves us a bag.")
    return _("I want the lead, partner.") if position.last else _("Making sure, partner.")
