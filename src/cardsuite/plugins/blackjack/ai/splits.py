"""The exact value of a split, with resplits, from the values of single hands.

Each split hand is played as an unsplit hand of the same cards would be, and a pair is split again
while the hand limit allows. Under a fixed strategy the order of drawing does not matter, so a hand's
value depends only on which second cards of the other hands were pair cards. "Not a pair card" is
"any card" less "a pair card", which leaves a sum over the number of pair cards removed.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import cache
from math import comb

import numpy as np

from ..rules import Rules
from .dealer import stand_payback
from .hands import BUST, COUNTS, NEXT, SOFT, TOTAL, Floats, Ints, chance_of_order, row_of, scores, spread
from .values import CasinoValues, in_play


def split_value(
    rules: Rules, upcard: int, pair: int, unseen: Ints, plain: CasinoValues, hands: int = 1, waiting: int = 0
) -> float:
    """The expected win over all hands that come of splitting, given that the round is played at all.

    `plain` must cover every hand that holds a card of value `pair`. The player has `hands` hands, of
    which `waiting` have yet to draw a second card; what the split costs those in resplits is counted.
    """
    resplits = rules.max_hands - hands if pair != 1 or rules.resplit_aces else 1
    weights = _weights(waiting + 2, resplits - 1).copy()
    weights.subtract(_weights(waiting, resplits))
    levels = min(max(removed for removed, _ in weights), int(unseen[pair - 1])) + 1

    one_card = COUNTS[row_of([pair])]
    removed = np.arange(levels)[:, None] * one_card
    any_card, pair_card = _one_hand(rules, upcard, pair, unseen - removed, plain)
    chances = chance_of_order(unseen, removed)
    total = sum(
        chances[level] * (weights[level, "any"] * any_card[level] + weights[level, "pair"] * pair_card[level])
        for level in range(levels)
    )
    return float(total / in_play(rules, upcard, unseen[None])[0])


def _second_cards(waiting: int, resplits: int) -> Iterator[tuple[int, int, int]]:
    """Each way that the second cards can fall: pair cards, other cards, and hands left at the limit."""
    if not waiting or not resplits:
        yield 0, 0, waiting
        return
    for pairs, others, left in _second_cards(waiting + 1, resplits - 1):
        yield pairs + 1, others, left
    for pairs, others, left in _second_cards(waiting - 1, resplits):
        yield pairs, others + 1, left


@cache
def _weights(waiting: int, resplits: int) -> Counter[tuple[int, str]]:
    """How often a hand counts, by the pair cards removed before it and by its second card."""
    weights: Counter[tuple[int, str]] = Counter()
    for pairs, others, left in _second_cards(waiting, resplits):
        for extra in range(others + 1 if left else 0):
            weights[pairs + extra, "any"] += left * (-1) ** extra * comb(others, extra)
        for extra in range(others):
            share = others * (-1) ** extra * comb(others - 1, extra)
            weights[pairs + extra, "any"] += share
            weights[pairs + extra, "pair"] -= share
    return weights


def _one_hand(rules: Rules, upcard: int, pair: int, shoes: Ints, plain: CasinoValues) -> Floats:
    """For each shoe, one split hand's win: over any second card, and the part of it due to a pair card."""
    start = row_of([pair])
    second, score = NEXT[start], scores(rules.charlie)
    hits = (
        (plain.hit > plain.stand)[:BUST]
        & (score < 21)
        & (COUNTS[:, pair - 1] > 0)
        & (pair != 1 or rules.hit_split_aces)
    )
    doubles = np.array(
        [
            rules.das and pair != 1 and rules.doubles(int(TOTAL[row]), bool(SOFT[row]))
            and plain.double[row] > max(plain.stand[row], plain.hit[row])
            for row in second
        ]
    )  # fmt: skip

    # The stake that ends on each hand, summed over the orders of drawing that lead there.
    stakes = np.zeros((2, BUST + 1))
    second_cards = np.vstack([np.ones(10), COUNTS[start]])
    for stake, counted in zip(stakes, second_cards, strict=True):
        ways = np.zeros(BUST)
        ways[second] = counted * ~doubles
        stake[:BUST] = spread(ways, hits) * ~hits
        for row, weight in zip(second[doubles], counted[doubles], strict=True):
            stake[NEXT[row]] += 2.0 * weight

    ends = np.flatnonzero(stakes[0, :BUST])
    drawn = COUNTS[ends] - COUNTS[start]
    left = np.maximum(shoes[:, None] - drawn, 0).reshape(-1, 10)
    paybacks = stand_payback(upcard, rules.hits_soft_17, left, np.tile(score[ends], len(shoes)))

    returned = stakes[:, ends] @ (chance_of_order(shoes, drawn) * paybacks.reshape(len(shoes), -1)).T

    after_second = np.maximum(shoes[:, None] - np.eye(10, dtype=np.int64), 0).reshape(-1, 10)
    played = in_play(rules, upcard, after_second).reshape(-1, 10) * shoes / shoes.sum(axis=1, keepdims=True)
    wins: Floats = returned - second_cards @ (played * (1.0 + doubles)).T
    return wins
