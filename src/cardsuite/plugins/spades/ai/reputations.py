"""What kind of player each seat is, going by the game's finished deals, whose hands everyone has seen."""

from functools import lru_cache

import numpy as np

from cardsuite.api import Value
from cardsuite.kit import SEATS, Tricks, left_of
from cardsuite.plugins.spades.ai.deals import STRANGER, Array, Deals
from cardsuite.plugins.spades.ai.encoding import codes_for, encode
from cardsuite.plugins.spades.ai.evidence import log_likelihoods
from cardsuite.plugins.spades.ai.network import trained_for
from cardsuite.plugins.spades.ai.position import Position
from cardsuite.plugins.spades.state import View, ranking_for

# Weighing a deal takes as long as playing it, so a seat is judged no further once one kind is this likely.
SETTLED, DEALS_WEIGHED = 0.9, 5
CREDENCE = 0.7  # a player's moves hang together, so each tells less than it would alone
TRICKS_WEIGHED = 9  # little is chosen after these


def revised(reputations: Array, logs: Array) -> Array:
    """By seat and kind, given the logarithms of the evidence by kind and seat."""
    weights = reputations * np.exp(CREDENCE * (logs - logs.max(axis=0))).T
    shares: Array = weights / weights.sum(axis=1, keepdims=True)
    return shares.astype(np.float32)


def _as_it_was(position: Position, index: int) -> View:
    """What everyone knew late in one of the finished deals."""
    view, ranking = position.view, ranking_for(position.rules)
    deal, dealer = view.history[index], left_of(view.dealer, index - len(view.history))
    tricks = Tricks(deal.plays[0].seat)
    for _seat, card in deal.plays[: 4 * TRICKS_WEIGHED]:
        tricks = tricks.after(card, ranking)
    held = (tuple(card for by, card in deal.plays[4 * TRICKS_WEIGHED :] if by == seat) for seat in SEATS)
    then = View(view.play_to, "play", tricks.turn, dealer, bids=deal.bids, blind=deal.blind, tricks=tricks)
    if index:
        before = view.history[index - 1]
        bags = tuple(before.sides[seat % len(before.sides)].bags for seat in SEATS)
        then = then._replace(scores=before.scores, bags=bags)
    return then._replace(hands=tuple(held))


@lru_cache(maxsize=1024)
def _evidence(view: View, rules: tuple[tuple[str, Value], ...]) -> Array:
    position = Position(view, dict(rules))
    root, codes = encode(position), codes_for(position.rules)
    hands = np.array([[codes.holding(filter(None, hand)) for hand in view.hands]])
    return log_likelihoods(trained_for(root), position, root, hands, SEATS)[:, :, 0]


def acquainted(position: Position) -> Deals:
    """The position as one deal, with each seat's reputation."""
    root, rules = encode(position), tuple(position.rules.items())
    known = np.tile(STRANGER, (4, 1))
    for index in range(min(len(position.view.history), DEALS_WEIGHED)):
        if not (unsure := known.max(axis=1) < SETTLED).any():
            break
        known[unsure] = revised(known, _evidence(_as_it_was(position, index), rules))[unsure]
    root.reputations[0] = known
    return root
