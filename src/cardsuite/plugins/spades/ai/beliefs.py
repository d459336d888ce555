"""Imagines the hidden hands, favouring layouts that explain the other seats' moves.

By the middle of a deal so few random layouts explain them that weighting alone leaves about eight that count.
So random layouts only serve as probes. A linear model is fitted to their evidence, and cards are swapped
between the hands until they lie as that model expects.
"""

import numpy as np

from cardsuite.plugins.spades.ai.deals import MIRROR, SEATS, STRONG, SUITS, TRUMPS, WHIZ, Array, Deals, count
from cardsuite.plugins.spades.ai.evidence import log_likelihoods
from cardsuite.plugins.spades.ai.holdings import likely_tricks, nil_danger, upside_down
from cardsuite.plugins.spades.ai.kinds import drawn_kinds
from cardsuite.plugins.spades.ai.layouts import known_cards, possible_hands, resample
from cardsuite.plugins.spades.ai.network import Network
from cardsuite.plugins.spades.ai.position import Position
from cardsuite.plugins.spades.ai.reputations import revised

PROBES, POOL = 1.5, 4  # the layouts weighed by the network and by the fitted model, for each one wanted
FOCUS = 0.3  # how far the fit favours the likely probes, where its errors matter
LEAST_EFFECTIVE = 0.3  # of the layouts wanted: a little bias costs less than the noise of too few
RIDGE = 10
SWEEPS = 16
TRIES_FOR_SPADES = 400  # random layouts, of which a few give each seat the spades that it bid
FORBIDDEN = -1e9


def _holds(hands: Array, cards: Array) -> Array:
    """By layout, seat and card: 1 where the seat has it."""
    held: Array = hands[:, :, cards >> 4] >> (cards & 15) & 1
    return held


def _shapes(root: Deals, hands: Array) -> Array:
    """By layout and seat, what no single card tells: short suits, and how the hand as dealt suits its bid."""
    dealt, deck = hands | root.played, root.unplayed | np.bitwise_or.reduce(root.played, axis=1)
    spare = likely_tricks(dealt).sum(axis=2) - np.maximum(root.bids, 1)
    danger = np.minimum(nil_danger(upside_down(dealt, deck)).sum(axis=2), 2)
    fit = spare, abs(spare), np.maximum(spare - 1, 0), np.maximum(-spare - 1, 0), danger
    short = (count(hands)[..., None] == np.arange(3)).reshape(len(hands), 4, -1)
    return np.concatenate([short, np.stack(fit, axis=2)], axis=2)


def _fitted(traits: Array, logs: Array) -> Array:
    """What each trait of one seat's hand adds to the logarithm of its likelihood, by ridge regression."""
    weights = np.exp(FOCUS * (logs - logs.max()))
    weights /= weights.mean()
    centred = traits - weights @ traits / len(traits)
    weighted = centred.T * weights
    return np.linalg.solve(weighted @ centred + RIDGE * np.eye(traits.shape[1]), weighted @ logs)


def _bids_count_spades(root: Deals) -> bool:
    return bool(root.rules["bidding"][0] in (WHIZ, MIRROR))


def _swapped(root: Deals, hands: Array, cards: Array, likings: Array, rng: np.random.Generator) -> Array:
    """The layouts after random swaps of the hidden cards, which favour each seat's likings for them."""
    suits, holders = cards >> 4, _holds(hands, cards).argmax(axis=1).T
    likings = np.where(root.voids[0][:, suits], FORBIDDEN, likings).T
    for _sweep in range(SWEEPS):
        these, those = rng.permutation(len(cards))[len(cards) % 2 :].reshape(2, len(cards) // 2)
        here, there, keener = holders[these], holders[those], likings[these] - likings[those]
        gain = np.take_along_axis(keener, there, axis=1) - np.take_along_axis(keener, here, axis=1)
        swap = gain > rng.logistic(size=gain.shape)
        if _bids_count_spades(root):
            swap &= ((suits[these] == TRUMPS) == (suits[those] == TRUMPS))[:, None]
        holders[these], holders[those] = np.where(swap, there, here), np.where(swap, here, there)
    masks = (suits[:, None] == SUITS) << (cards[:, None] & 15)
    moved = (holders.T[:, None] == SEATS[:, None]).astype(np.float32) @ masks.astype(np.float32)
    swapped: Array = (hands & ~masks.sum(axis=0)).astype(np.int32) | moved.astype(np.int32)
    return swapped


def _with_spades_as_bid(root: Deals, hands: Array) -> Array:
    """As many layouts, from those that come closest: after an exchange of cards, none may match."""
    told = (root.bids > 0) | ((root.bids == 0) & (root.rules["bidding"] == MIRROR))
    misses = (told * abs(count(hands | root.played)[:, :, TRUMPS] - root.bids)).sum(axis=1)
    closest: Array = hands[np.resize(np.flatnonzero(misses == misses.min()), len(hands))]
    return closest


def _tempered(logs: Array, effective: float) -> Array:
    """Weights from their logarithms, evened out until they count for as much as so many equal ones."""
    logs = logs - logs.max()
    while (weights := np.exp(logs)).sum() ** 2 < effective * (weights @ weights):
        logs = 0.85 * logs
    return np.asarray(weights)


def _hidden_cards(position: Position, root: Deals) -> Array:
    hidden = root.unplayed[0] & ~np.bitwise_or.reduce(known_cards(position))
    return np.flatnonzero(hidden[:, None] >> np.arange(16) & 1)


def lawful_hands(position: Position, root: Deals, samples: int, rng: np.random.Generator) -> Array:
    """Layouts in which all that has happened was within the rules, each as likely as any other."""
    if not _bids_count_spades(root):
        return possible_hands(position, root, samples, rng)
    pool = _with_spades_as_bid(root, possible_hands(position, root, max(samples, TRIES_FOR_SPADES), rng))
    cards = _hidden_cards(position, root)
    return _swapped(root, pool[:samples], cards, np.zeros((4, len(cards))), rng)


def likely_deals(
    network: Network, position: Position, root: Deals, samples: int, rng: np.random.Generator
) -> tuple[Deals, Array]:
    """The position with every hand and kind of player filled in, at most `samples` times, and the weights."""
    cards, pool = _hidden_cards(position, root), lawful_hands(position, root, POOL * samples, rng)
    probes = pool[: round(PROBES * samples)]
    traits = np.concatenate([_holds(probes, cards), _shapes(root, probes)], axis=2)
    by_kind = log_likelihoods(network, position, root, probes, np.delete(SEATS, position.seat))
    logs = np.logaddexp.reduce(by_kind + np.log(root.reputations[0].T + 1e-9)[:, :, None], axis=0)
    model = np.array([_fitted(traits[:, seat], logs[seat]) for seat in range(4)])
    pool = _swapped(root, pool, cards, model[:, : len(cards)], rng)
    merits = (_shapes(root, pool) * model[:, len(cards) :]).sum(axis=(1, 2))
    rows, weights = resample(_tempered(merits, LEAST_EFFECTIVE * samples), samples, rng)
    deals = root.select(np.zeros(len(rows), int))
    deals.hands = pool[rows]
    deals.reputations[:] = revised(root.reputations[0], np.logaddexp.reduce(by_kind, axis=2))
    deals.kinds = drawn_kinds(deals.reputations, rng.random((len(rows), 4)))
    deals.kinds[:, position.seat] = STRONG
    return deals, weights
