"""How well a layout explains the seats' moves, for each kind of player that they may be."""

from collections import defaultdict
from collections.abc import Collection, Iterator

import numpy as np

from cardsuite.kit import left_of
from cardsuite.plugins.spades.ai.choices import Choices, rivals
from cardsuite.plugins.spades.ai.deals import BIDS, KINDS, SUITS, TRUMPS, Array, Deals, count
from cardsuite.plugins.spades.ai.encoding import codes_for, fresh_deals
from cardsuite.plugins.spades.ai.features import describe, stakes
from cardsuite.plugins.spades.ai.kinds import simple_logits
from cardsuite.plugins.spades.ai.manners import choices_of
from cardsuite.plugins.spades.ai.network import Network
from cardsuite.plugins.spades.ai.position import Position

# By kind. Nobody is quite one of the kinds, so their opinions are softened and no move is ruled out.
BID_SOFTENING, PLAY_SOFTENING = (0.35, 0.8, 0.8), (0.4, 0.5, 0.5)
ODD_BID, ODD_PLAY = 0.01, np.array([[0.06], [0.15], [0.2]])
DOOMED_NIL = 0.1  # even a careless player sees that the top trump must take a trick
AT_ONCE = 700  # hands that the network judges in one batch: more would only take memory


def _chance_of(
    network: Network,
    deals: Deals,
    choices: Choices,
    at_stake: Array,
    chosen: Array,
    softening: tuple[float, ...],
) -> Array:
    """By kind and deal, the chance of one of the choices that `chosen` marks."""
    chances, open_choice = np.ones((len(KINDS), len(choices.moves))), choices.sizes() > 1
    if open_choice.any():
        some, theirs = deals.select(np.flatnonzero(open_choice)), choices.within(open_choice)
        features = describe(some, theirs, at_stake[open_choice])
        simple = (simple_logits(some, theirs, np.full(len(some), careless)) for careless in (False, True))
        for kind, logits in enumerate((network.logits(some, theirs, features), *simple)):
            chances[kind, open_choice[choices.rows]] = theirs.chances(softening[kind] * logits)
    summed: Array = np.add.reduceat(chances * chosen, choices.starts(), axis=1)
    return summed


def _bid_likelihood(network: Network, deals: Deals, at_stake: Array, bids: Array) -> Array:
    legal, bid = deals.legal_bids(), bids[:, None]
    near = legal & ((abs(BIDS - bid) <= 1) | (BIDS == 0) | ((bid == 0) & (BIDS <= 3)))
    choices = Choices(*np.nonzero(np.where(near.any(axis=1, keepdims=True), near, legal)))
    chosen = choices.moves == bids[choices.rows]
    chance = _chance_of(network, deals, choices, at_stake, chosen, BID_SOFTENING) + ODD_BID
    chose_nil = (bids == 0) & (choices.sizes() > 1) & (deals.rules["nil_pass"] == 0)
    return np.where(chose_nil & (deals.of_mover(deals.hands)[:, TRUMPS] & 1 > 0), DOOMED_NIL * chance, chance)


def _play_likelihood(network: Network, deals: Deals, at_stake: Array, cards: Array) -> Array:
    rows, suit, card = np.arange(len(deals)), cards >> 4, 1 << (cards & 15)
    choices, others = choices_of(deals), rivals(deals)[rows, suit]
    next_higher, below = 1 << np.frexp(others & (card - 1))[1], others & -card
    equals = deals.of_mover(deals.hands)[rows, suit] & -next_higher & ((below & -below) - 1)
    played = (choices.moves >> 4 == suit[choices.rows]) * (equals[choices.rows] >> (choices.moves & 15) & 1)
    chance = _chance_of(network, deals, choices, at_stake, played, PLAY_SOFTENING)
    # Restricted choice: with several equal cards, this one was less likely to be the one played.
    likelihood: Array = ((1 - ODD_PLAY) * chance + ODD_PLAY / choices.sizes()) / count(equals)
    return likelihood


def _replayed(position: Position, root: Deals) -> Iterator[tuple[Deals, int]]:
    """Each bid and card so far, with the deal as it was then. The hands hold the cards played since."""
    view, code = position.view, codes_for(position.rules).code
    deals = fresh_deals(position, root.played)
    deals.unplayed[:] = root.unplayed | np.bitwise_or.reduce(root.played, axis=1)
    deals.reputations[:] = root.reputations
    for seat in (left_of(view.first, turn) for turn in range(root.bids_made)):
        if deals.phase == "blind":
            deals.move(np.array([seat == view.blind]))
        if seat != view.blind:
            yield deals, root.bids[0, seat]
        deals.move(root.bids[:, seat])
    for seat, card in view.tricks.plays:
        # The layouts are of the hands as they were after any passing.
        deals.phase, deals.passes_made = "play", root.passes_made
        deals.turn[:], deals.given[:] = seat, root.given
        yield deals, code[card]
        deals.move(np.array([code[card]]))


def _turns_of(seats: Collection[int], position: Position, root: Deals) -> Iterator[tuple[Deals, Array]]:
    """The seats' past turns and their moves, in groups that can be judged together."""
    alike: defaultdict[tuple[str, int], list[tuple[Deals, int]]] = defaultdict(list)
    for deals, move in _replayed(position, root):
        if deals.turn[0] in seats:
            alike[deals.phase, deals.cards_played % 4].append((deals.select(np.array([0])), move))
    for turns in alike.values():
        yield Deals.joined([then for then, _move in turns]), np.array([move for _then, move in turns])


def _distinct(turns: Deals, moves: Array, layouts: Array) -> tuple[Array, Array]:
    """The pairs of a turn and a layout that need judging, and by turn and layout, which stands for each.

    A move depends on the mover's hand alone. In following suit, it depends on little but that suit.
    """
    hands = layouts.transpose(1, 0, 2)[turns.turn].astype(np.int64)
    telling = (moves >> 4 != turns.led)[:, None] | (turns.led[:, None] == SUITS)
    ranks = np.unique((hands * telling[:, None] << 16 * SUITS).sum(axis=2), return_inverse=True)[1]
    keys = ranks.reshape(len(turns), -1) + ranks.size * np.arange(len(turns))[:, None]
    _keys, firsts, places = np.unique(keys, return_index=True, return_inverse=True)
    return firsts, places.reshape(keys.shape)


def log_likelihoods(
    network: Network, position: Position, root: Deals, layouts: Array, seats: Collection[int]
) -> Array:
    """By kind, seat and layout: the logarithm of the chance that the seat would have moved as it did."""
    logs = np.zeros((len(KINDS), 4, len(layouts)))
    for turns, moves in _turns_of(seats, position, root):
        likelihood = _play_likelihood if turns.phase == "play" else _bid_likelihood
        pairs, places = _distinct(turns, moves, layouts)
        at_stake, chances = turns.of_mover(stakes(turns)), []
        for batch in np.array_split(pairs, len(pairs) // AT_ONCE + 1):
            turn, layout = np.divmod(batch, len(layouts))
            deals = turns.select(turn)
            deals.hands |= layouts[layout]
            chances.append(likelihood(network, deals, at_stake[turn], moves[turn]))
        by_pair = np.log(np.hstack(chances))
        for seat, judged in zip(turns.turn, places, strict=True):
            logs[:, seat] += by_pair[:, judged]
    return logs
