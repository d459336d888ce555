"""Which bids, cards and claims are allowed, and why others are not. All of it follows from a view."""

from collections.abc import Sequence

from cardsuite.api import Card, Values, _, card_name, suit_name
from cardsuite.kit import Ranking, left_of
from cardsuite.plugins.spades.state import NIL, TRICKS, View, deck_for, opening_card, partner_of, ranking_for

SUICIDE_BID = 4


def legal_bids(rules: Values, view: View) -> Sequence[int]:
    if rules["bidding"] in ("whiz", "mirror"):
        spades = len(ranking_for(rules).of_suit(view.hand, "S"))
        return [NIL, spades] if spades and rules["bidding"] == "whiz" else [spades]
    return _chosen_bids(rules, view, view.seat)


def _chosen_bids(rules: Values, view: View, seat: int) -> Sequence[int]:
    """The legal bids under rules that do not look at the hand."""
    partners = view.bids[partner_of(seat)] if rules["partners"] else None
    if rules["bidding"] == "suicide":
        high = range(SUICIDE_BID, TRICKS + 1)
        return [NIL, *high] if partners is None else high if partners == NIL else [NIL]
    if partners is None:
        return range(TRICKS + 1)
    return range(max(0, rules["minimum_bid"] - partners), TRICKS - partners + 1)


def may_go_blind(rules: Values, view: View, seat: int) -> bool:
    """While this holds, the seat's cards stay face down."""
    return bool(
        rules["blind_nil"]
        and view.bids[seat] is None
        and view.blind is None
        and seat not in view.looked
        and max(view.scores) - view.scores[seat] >= rules["blind_nil_behind"]
        and NIL in _chosen_bids(rules, view, seat)
    )


def passers(rules: Values, view: View) -> list[int]:
    """Once all have bid, the seats that pass cards, in turn: a side's nil bidder, and then the partner."""
    order = [left_of(view.first, places) for places in range(4)]
    nils = [seat for seat in order if view.bids[seat] == NIL and cards_passed(rules, view, seat)]
    # Two nils on one side exchange once. The blind one begins, or else the first to bid.
    begins = {seat % 2: seat for seat in (*reversed(nils), view.blind) if seat in nils}
    return [each for seat in order if seat in begins.values() for each in (seat, partner_of(seat))]


def cards_passed(rules: Values, view: View, seat: int) -> int:
    """How many cards go each way if this seat's side exchanges."""
    return int(rules["blind_nil_pass" if view.blind in (seat, partner_of(seat)) else "nil_pass"])


def _forced_lead(rules: Values, view: View) -> Card | None:
    card = opening_card(rules)
    return card if card in view.hand and not view.tricks.done and not view.tricks.open else None


def legal_cards(rules: Values, view: View) -> list[Card]:
    ranking = ranking_for(rules)
    if trick := view.tricks.open:
        return ranking.following(view.hand, trick)
    if card := _forced_lead(rules, view):
        return [card]
    if view.broken or rules["lead_spades_anytime"]:
        return list(view.hand)
    return [card for card in view.hand if ranking.suit(card) != "S"] or list(view.hand)


def unseen_cards(rules: Values, view: View) -> list[Card]:
    """The cards in the other three hands."""
    seen = {*view.hand, *(play.card for play in view.tricks.plays)}
    return [card for card in deck_for(rules) if card not in seen]


def may_claim(rules: Values, view: View) -> bool:
    """Whether the seat takes every remaining trick, however the cards lie and whatever it plays."""
    if view.phase != "play" or view.turn != view.seat or len(view.hand) < 2:
        return False
    ranking, trick, unseen = ranking_for(rules), view.tricks.open, unseen_cards(rules, view)
    beatable = {card for card in view.hand if _beatable(ranking, card, unseen)}
    if not trick:
        return not beatable
    best, last = ranking.winning(trick).card, len(trick) == 3
    return all(
        ranking.beats(card, best) and beatable <= ({card} if last else set())
        for card in legal_cards(rules, view)
    )


def _beatable(ranking: Ranking, card: Card, unseen: Sequence[Card]) -> bool:
    return any(ranking.beats(other, card) for other in unseen)


def why_not_bid(rules: Values, view: View) -> str:
    bids = legal_bids(rules, view)
    partners = view.bids[partner_of(view.seat)] if rules["partners"] else None
    if rules["bidding"] == "mirror":
        return _("You must bid the number of spades you hold: {count}.").format(count=bids[-1])
    if rules["bidding"] == "whiz":
        return _("Bid the number of spades you hold ({count}), or nil.").format(count=bids[-1])
    if rules["bidding"] == "suicide":
        if partners is None:
            return _("Bid nil, or from 4 to 13.")
        if partners == NIL:
            return _("Your partner bid nil, so you must bid from 4 to 13.")
        return _("Your partner did not bid nil, so you must.")
    if partners is None:
        return _("Bid from 0 to 13.")
    return _("Your partner bid {bid}, so you may bid from {low} to {high}.").format(
        bid=partners, low=bids[0], high=bids[-1]
    )


def why_not_card(rules: Values, view: View, card: str) -> str:
    if card not in view.hand:
        return _("You do not hold that card.")
    if lowest := _forced_lead(rules, view):
        return _("You hold the {card}, and must lead it.").format(card=card_name(lowest))
    ranking, trick = ranking_for(rules), view.tricks.open
    if trick:
        reason = _("You must follow suit: play one of your {suit}.")
        reason = reason.format(suit=suit_name(ranking.suit(trick[0].card)))
    else:
        reason = _("Spades cannot be led until they are broken.")
    if card == "2D" and ranking.suit(card) == "S":
        return reason + " " + _("The 2 of diamonds counts as a spade.")
    return reason
