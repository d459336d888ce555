"""The medium level: the rules of thumb of a sound club player."""

from collections.abc import Sequence

from cardsuite.api import Card
from cardsuite.plugins.spades.ai.position import Position
from cardsuite.plugins.spades.view import NIL

HONOUR_TRICKS = (1.0, 0.65, 0.25)  # for a guarded card with none, one or two higher ones against it
SAFE_BELOW = (3, 6, 9)  # a suit's three lowest cards are safe for nil with this many lower ones against them
CAUTION = 0.35  # tricks: a failed bid costs much more than an overtrick


def likely_tricks(position: Position) -> float:
    tricks, ruffs, spare_trumps = 0.0, 0.0, 0.0
    for suit, cards in position.held.items():
        honours = sum(
            HONOUR_TRICKS[position.above(card)]
            for from_top, card in enumerate(reversed(cards))
            if from_top + position.above(card) < min(3, len(cards))
        )
        if suit == "S":
            usual_length = (len(cards) + len(position.unseen[suit])) // 4
            tricks += honours + 0.9 * max(0, len(cards) - usual_length) + 0.1 * len(cards)
            spare_trumps = max(0, min(len(cards), usual_length) - honours)
        else:
            tricks += honours * (0.75 if len(cards) > 4 else 0.95)
            ruffs += max(0, 2.4 - len(cards))
    return tricks + 0.6 * min(ruffs, spare_trumps)


def nil_danger(position: Position) -> float:
    """0 for a hand that can duck everything. Each card too high for its place in its suit adds to it."""
    danger = 8.0 * max(0, len(position.held["S"]) - 3)
    for suit, cards in position.held.items():
        excess = sum(
            max(0, position.below(card) - safe) for card, safe in zip(cards, SAFE_BELOW, strict=False)
        )
        danger += 2 * excess if suit == "S" else excess
    return danger + 10 * any(not position.above(card) for card in position.held["S"])


def nearest_bid(bids: Sequence[int], tricks: float) -> int:
    """The closest legal bid, which is nil only if it must be."""
    return min(bids, key=lambda bid: (bid == NIL, abs(bid - tricks)))


def choose_bid(position: Position, bids: Sequence[int]) -> int:
    tricks, partner = likely_tricks(position), position.partner
    bid = nearest_bid(bids, tricks - CAUTION)
    # A bid forced well above the hand's worth makes a doubtful nil the lesser evil.
    stretch = max(0.0, bid - tricks - 0.5)
    bearable = (1 if partner is None else 3) + 3 * stretch
    suits_nil = nil_danger(position) <= bearable and tricks < 2 + stretch
    return NIL if NIL in bids and suits_nil and not position.on_nil(partner) else bid


def choose_card(position: Position) -> Card:
    best = position.best
    if position.on_nil(position.seat):
        card = _duck(position)
    elif position.on_nil(position.partner):
        card = _cover(position)
    elif (
        best and best.seat in position.rivals and position.on_nil(best.seat) and position.partner is not None
    ):
        card = _duck(position)
    else:
        card = _win(position) if _wants_tricks(position) else _duck(position)
    return position.natural(card)


def _wants_tricks(position: Position) -> bool:
    needs, left = position.needs(position.seat), len(position.hand)
    if 0 < needs <= left or not position.overtricks_cost:
        return True
    if position.rules["scoring"] == "classic":
        return needs != 0  # the exact bid is out of reach, so tricks may as well be kept from the others
    near_penalty = position.bags() + 2 >= position.rules["bag_limit"]
    can_set = any(
        0 <= left - position.needs(rival) <= 1 and position.needs(rival) > 0 for rival in position.rivals
    )
    return can_set and not near_penalty


def _may_be_trumped(position: Position, suit: str) -> bool:
    return suit != "S" and any(
        (seat, suit) in position.voids and (seat, "S") not in position.voids
        for seat in position.still_to_play
        if seat != position.partner
    )


def _lead_to_win(position: Position) -> Card:
    cards, suit = position.playable, position.ranking.suit
    safe = [card for card in cards if not _may_be_trumped(position, suit(card))] or cards
    if masters := [card for card in safe if not position.above(card)]:
        return masters[0]
    side_cards = [card for card in safe if not position.is_trump(card)] or safe
    # A short suit prepares a ruff, and a low card keeps the honours guarded.
    return min(
        side_cards,
        key=lambda card: (position.length(card) if position.held["S"] else 0, position.below(card)),
    )


def _win(position: Position) -> Card:
    if position.best is None:
        return _lead_to_win(position)
    cards = position.playable
    takers = [card for card in cards if position.takes(card)]
    cheapest = next((card for card in cards if card not in takers), cards[0])
    partner_has_it = position.partner_is_winning and (
        position.last or position.above(position.best.card) <= 1 or not position.follows(position.best.card)
    )
    if not takers or partner_has_it:
        return cheapest
    if position.last or not position.follows(takers[0]):
        return takers[0]
    if _may_be_trumped(position, position.ranking.suit(takers[0])):
        return cheapest
    return takers[-1] if not position.above(takers[-1]) or len(position.trick) == 2 else cards[0]


def _duck(position: Position) -> Card:
    cards = position.playable
    if not position.trick:
        return min(cards, key=lambda card: (not position.above(card), position.below(card)))
    if losers := [card for card in cards if not position.takes(card)]:
        return max(
            losers, key=lambda card: (position.is_trump(card), position.below(card) - position.length(card))
        )
    return cards[-1] if position.last else cards[0]


def _cover(position: Position) -> Card:
    if not position.trick:
        return min(position.playable, key=position.above)
    takers = [card for card in position.playable if position.takes(card)]
    if takers and position.partner_is_winning:
        return takers[0]
    if takers and position.partner in position.still_to_play:
        return takers[-1] if position.follows(takers[-1]) else takers[0]
    return _win(position) if position.needs(position.seat) > 0 else position.playable[0]
