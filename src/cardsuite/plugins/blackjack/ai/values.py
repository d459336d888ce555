"""The value of standing, hitting and doubling, for every hand that can grow out of one hand.

All sums are over *paybacks*: what returns to the player for a unit staked, and nothing where the
dealer has blackjack. A bust pays back 0, so busts are never listed. The unseen cards are
exchangeable, so the dealer's face-down cards may be treated as drawn last. What the player knows of
them (no blackjack, how many there are) then enters once, in the final division.
"""

from __future__ import annotations

import numpy as np

from ..rules import Rules
from .dealer import UNFINISHED, dealer_hands, lost_to_dealer, no_blackjack, stand_payback
from .hands import BUST, COUNTS, NEXT, SIZE, Floats, Ints, by_size, scores


class _Growth:
    """The hands that `root` can grow into, where `shoe` holds the unseen cards and the root's own."""

    def __init__(self, shoe: Ints, root: int, charlie: int) -> None:
        possible = ((COUNTS[root] <= COUNTS) & (shoe >= COUNTS)).all(axis=1)
        self.rows = np.flatnonzero(possible & ((charlie or SIZE) >= SIZE))
        self.scores = scores(charlie)
        self.shoes = shoe - COUNTS[self.rows]
        self.largest_first = by_size(self.rows)[::-1]
        self._next_card = np.zeros((BUST, 10))
        self._next_card[self.rows] = self.shoes / np.maximum(self.shoes.sum(axis=1, keepdims=True), 1)

    def scatter(self, values: Floats) -> Floats:
        """Values given for `rows`, laid out by row of the hand table, with 0 for a bust."""
        table = np.zeros((BUST + 1, *values.shape[1:]))
        table[self.rows] = values
        return table

    def after_a_card(self, rows: Ints, paybacks: Floats) -> Floats:
        mean: Floats = np.einsum("hv,hv...->h...", self._next_card[rows], paybacks[NEXT[rows]])
        return mean

    def hit_paybacks(self, stand: Floats) -> Floats:
        """The payback of taking a card and then playing on as well as possible."""
        hit, best = np.zeros_like(stand), stand.copy()
        for rows in self.largest_first:
            rows = rows[self.scores[rows] < 21]
            hit[rows] = self.after_a_card(rows, best)
            best[rows] = np.maximum(stand[rows], hit[rows])
        return hit


class CasinoValues:
    """Expected wins per unit bet where the dealer draws last, indexed by row of the hand table.

    `stand`, `hit` and `double` are not yet divided by `in_play`, the chance that the hand is played at
    all: under 1 where the dealer may have a blackjack that would take the first bet alone.
    """

    def __init__(self, rules: Rules, upcard: int, shoe: Ints, root: int) -> None:
        growth = _Growth(shoe, root, rules.charlie)
        rows = growth.rows
        stand = growth.scatter(stand_payback(upcard, rules.hits_soft_17, growth.shoes, growth.scores[rows]))
        self.in_play = growth.scatter(in_play(rules, upcard, growth.shoes))
        self.stand = stand - self.in_play
        self.hit = growth.hit_paybacks(stand) - self.in_play
        self.double = 2.0 * (growth.scatter(growth.after_a_card(rows, stand)) - self.in_play)

    def of(self, row: int) -> dict[str, float]:
        values = {"stand": self.stand, "hit": self.hit, "double": self.double}
        return {action: float(value[row] / self.in_play[row]) for action, value in values.items()}


def in_play(rules: Rules, upcard: int, shoes: Ints) -> Floats:
    return np.ones(len(shoes)) if rules.risks_extra_bets else no_blackjack(upcard, shoes)


class ClassicValues:
    """Expected wins where the dealer, while under 17, takes a face-down card with each hit.

    Say the dealer will take n cards beyond the first two. After h hits the player has seen either that
    n is some number under h (the dealer is *done*), or only that n is at least h. `unwatched` is how
    many of the player's cards came with no such sign: the first two.
    """

    def __init__(self, rules: Rules, upcard: int, shoe: Ints, root: int, unwatched: int = 2) -> None:
        growth = _Growth(shoe, root, rules.charlie)
        # Column n of each table below is for a dealer who takes n cards beyond the first two.
        chances = dealer_hands(upcard, rules.hits_soft_17, True).chances_by_length(growth.shoes)
        chances = np.concatenate([chances, np.zeros_like(chances[:1])])
        at_least = np.vstack([no_blackjack(upcard, growth.shoes), chances[:, UNFINISHED]])
        exactly = at_least[:-1] - at_least[1:]
        lost = (chances[:, :UNFINISHED] * lost_to_dealer(growth.scores[growth.rows])).sum(axis=1)

        self._at_least = growth.scatter(at_least.T)
        self._exactly = growth.scatter(exactly.T)
        self._stand_done = growth.scatter((2.0 * exactly - lost).T)
        self._hit_done = growth.hit_paybacks(self._stand_done)
        self._stand_open, self._hit_open = self._while_the_dealer_draws(growth, unwatched)

    def _while_the_dealer_draws(self, growth: _Growth, unwatched: int) -> tuple[Floats, Floats]:
        done = np.maximum(self._stand_done, self._hit_done)
        stand, hit, best = np.zeros((3, BUST + 1))
        for rows in growth.largest_first:
            hits = int(SIZE[rows[0]]) - unwatched
            if not 0 <= hits < done.shape[1]:
                continue
            stand[rows] = self._stand_done[rows, hits:].sum(axis=1)
            # With the next card the dealer either draws again or shows that it is done.
            hit[rows] = growth.after_a_card(rows, best + done[:, hits]) * (growth.scores[rows] < 21)
            best[rows] = np.maximum(stand[rows], hit[rows])
        return stand, hit

    def chance(self, row: int, hits: int, dealer_drew: int) -> float:
        """The chance of what the player has seen of the dealer; 0 if it cannot happen."""
        if dealer_drew >= self._exactly.shape[1]:
            return 0.0
        at_least = float(self._at_least[row, dealer_drew])
        if dealer_drew == hits:
            return at_least
        exactly = float(self._exactly[row, dealer_drew])
        return exactly if exactly > 1e-12 * at_least else 0.0  # a difference, so zero may be rounding noise

    def of(self, row: int, hits: int, dealer_drew: int) -> dict[str, float]:
        if dealer_drew == hits:
            stand, hit = self._stand_open[row], self._hit_open[row]
        else:
            stand, hit = self._stand_done[row, dealer_drew], self._hit_done[row, dealer_drew]
        chance = self.chance(row, hits, dealer_drew)
        return {"stand": float(stand / chance - 1.0), "hit": float(hit / chance - 1.0)}
