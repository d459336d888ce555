"""A simple rule player. It teaches the first steps, and later sits in as a partner with other habits."""

import numpy as np

from cardsuite.plugins.spades.ai.choices import Choices, beats
from cardsuite.plugins.spades.ai.deals import SUITS, TRUMPS, Array, Deals, count
from cardsuite.plugins.spades.ai.holdings import likely_tricks, nil_danger, squeeze, upside_down


def _bid_logits(deals: Deals, choices: Choices) -> Array:
    hand = squeeze(deals.of_mover(deals.hands), deals.unplayed)
    tricks = np.maximum(likely_tricks(hand).sum(axis=1) - 0.2, 1)[choices.rows]
    danger = nil_danger(upside_down(hand, deals.unplayed)).sum(axis=1)
    danger += deals.rules["partners"] & (deals.of_mover(deals.bids, 2) == 0)
    nil = 4 * (0.9 - danger[choices.rows]) - 2 * (tricks - 1)
    return np.where(choices.moves == 0, nil, -1.5 * (choices.moves - tricks) ** 2)


def _blind_logits(deals: Deals, choices: Choices) -> Array:
    partners_bid = deals.of_mover(deals.bids, 2)[choices.rows]
    return choices.moves * np.where(partners_bid < 0, -1.5, 0.6 * (partners_bid - 4))


def _pass_logits(deals: Deals, choices: Choices) -> Array:
    rows, suit, place = choices.rows, choices.moves >> 4, choices.moves & 15
    if deals.passes_made // 2 % 2:
        return 0.6 * place - 3 * (suit == TRUMPS)
    kept = deals.of_mover(deals.hands)[rows] & ~((suit[:, None] == SUITS) << place[:, None])
    danger = nil_danger(upside_down(kept.astype(np.int32), deals.unplayed[rows])).sum(axis=1)
    return -5 * danger - 0.3 * place + 2 * ((suit == TRUMPS) & (place < 4))


def _card_logits(deals: Deals, choices: Choices) -> Array:
    rows, suit, place = choices.rows, choices.moves >> 4, choices.moves & 15
    unseen = deals.unplayed & ~deals.of_mover(deals.hands)
    master = count(unseen[rows, suit] & ((1 << place) - 1)) == 0
    height, trump, takes = 12 - place, suit == TRUMPS, beats(deals, rows, choices.moves)
    partners = deals.rules["partners"]
    nil = deals.from_mover((deals.bids == 0) & (deals.won == 0))
    covering = partners & nil[:, 2]
    indifferent = (deals.rules["bag_limit"] == 0) & ~deals.rules["classic"]
    wants = ~nil[:, 0] & ((deals.of_mover(deals.needs()) > 0) | covering | indifferent)
    cheap = -height - 13 * trump
    if deals.cards_played % 4 == 0:
        eager = np.where(covering[rows], height, cheap + 30 * master)
        return np.where(wants[rows], eager, cheap)
    partner_wins = partners & (deals.best_seat == (deals.turn + 2) % 4)
    last = deals.cards_played % 4 == 3
    strong = last | master | (suit != deals.led[rows]) | (deals.cards_played % 4 == 2)
    eager = cheap + takes * (~partner_wins | covering)[rows] * (40 * strong + 20 * master * (not last))
    ducking = np.where(takes, height if last else -height, 40 + height + 5 * trump)
    return np.where(wants[rows], eager, ducking)


def chances(deals: Deals, choices: Choices) -> Array:
    logits = {"blind": _blind_logits, "bid": _bid_logits, "pass": _pass_logits, "play": _card_logits}
    return choices.chances(logits[deals.phase](deals, choices).astype(np.float32))
