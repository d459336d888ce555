"""The expert level: search among the moves that the policy likes."""

from collections.abc import Iterator
from functools import cached_property
from math import ceil, log

import numpy as np

from cardsuite.plugins.spades.ai import search
from cardsuite.plugins.spades.ai.beliefs import likely_deals
from cardsuite.plugins.spades.ai.choices import every_choice
from cardsuite.plugins.spades.ai.deals import Array, Deals
from cardsuite.plugins.spades.ai.layouts import resample, seeded_by
from cardsuite.plugins.spades.ai.manners import Lapse, choices_of, lapses
from cardsuite.plugins.spades.ai.network import trained_for
from cardsuite.plugins.spades.ai.network_player import chances_of
from cardsuite.plugins.spades.ai.position import Position
from cardsuite.plugins.spades.ai.reasons.contrast import Point
from cardsuite.plugins.spades.ai.reputations import acquainted

MOST_MOVES = 4
# A move that the policy likes less than this is not searched. The bar falls with each card played: most of
# what search gains is in a few large errors late in a deal, and the policy is often sure of those.
LEAST_CHANCE, FALL, NO_BAR_FROM = 0.001, 0.75, 24
MOST_DISLIKE = 12  # logits: beyond this, a surer policy is hardly more often right
# Taking the partner's trick is searched if the policy is tempted, and must then gain beyond doubt.
TEMPTED, CLEAR_POINTS, CLEAR_ERRORS = 0.2, 50, 2
LEANING_TRICK, LEANING_NIL = 6, 20  # points
# The budget is in work rather than time, so that a position always gets the same answer.
LAYOUTS = 280
WORK = 14_000  # turns played out for one decision
# Nothing more is played out once no move could beat the leader by a trifle, given so many standard errors.
SETTLED, TRIFLE = 1, 0.3


class Search:
    def __init__(self, position: Position, effort: float = 1) -> None:
        self.position, self.root, self.effort = position, acquainted(position), effort
        self.network, self.rng = trained_for(self.root), seeded_by(position)
        polite, every = choices_of(self.root), every_choice(self.root)
        self.moves = every.moves
        self.chances: dict[int, float] = dict(
            zip(polite.moves.tolist(), chances_of(self.root, polite, position.leaning), strict=True)
        )
        least = LEAST_CHANCE * FALL**self.root.cards_played * (self.root.cards_played < NO_BAR_FROM)
        ranked = sorted(self.chances, key=self.chances.__getitem__, reverse=True)
        self.candidates = [move for move in ranked if self.chances[move] >= least][:MOST_MOVES]
        kinds = lapses(self.root, every)
        self.lapses = {int(move): Lapse(kind) for move, kind in zip(every.moves, kinds, strict=True) if kind}
        self.temptations: list[int] = []
        if Lapse.PARTNERS_TRICK in self.lapses.values():
            liked = chances_of(self.root, every) * (kinds == Lapse.PARTNERS_TRICK)
            self.temptations = [int(every.moves[liked.argmax()])] if liked.max() >= TEMPTED else []

    @cached_property
    def _layouts(self) -> tuple[Deals, Array]:
        return likely_deals(self.network, self.position, self.root, ceil(LAYOUTS * self.effort), self.rng)

    def _estimates(self, moves: list[int], work: int) -> Iterator[search.Estimates]:
        layouts, weights = self._layouts
        most = int(work * self.effort) // len(moves) // (52 - layouts.cards_played)
        rows, weights = resample(weights, max(2, most), self.rng)
        return search.estimates(self.network, layouts.select(rows), weights, np.array(moves))

    def estimate(self, moves: list[int], work: int) -> search.Estimates:
        """The moves in as many layouts as can be played out in so many turns."""
        return list(self._estimates(moves, work))[-1]

    def _favour(self, move: int) -> float:
        """The points that a partner who was asked to lean gives up for this bid."""
        leaning, counted = self.position.leaning, [bid for bid in self.candidates if bid]
        if self.root.phase != "bid":
            return 0
        return LEANING_TRICK * leaning.tricks * (move - counted[0]) if move else LEANING_NIL * leaning.nil

    def _leader(self, found: search.Estimates) -> tuple[int, bool]:
        """The place of the best candidate, and whether it is clearly ahead of all the others."""
        merits, favourite = [], self.chances[self.candidates[0]]
        for index, move in enumerate(self.candidates):
            # The less the policy likes a move, the more clearly the search has to favour it.
            gain, error = found.gain(index, 0)
            dislike = min(log(favourite / (self.chances[move] + 1e-20)), MOST_DISLIKE)
            merits.append(self._favour(move) + gain - (0.3 + 0.15 * dislike) * error - 0.02 * dislike)
        best = int(np.argmax(merits))
        return best, all(
            merit + SETTLED * found.gain(index, best)[1] <= merits[best] + TRIFLE
            for index, merit in enumerate(merits)
        )

    def best(self) -> tuple[int, Point | None]:
        """The move and, if it takes the partner's trick, what that gains."""
        moves = [*self.candidates, *self.temptations]
        if len(moves) == 1:
            return moves[0], None
        for found in self._estimates(moves, WORK):
            best, settled = self._leader(found)
            tempted = self.temptations and found.gain(len(moves) - 1, best)[0] > CLEAR_POINTS / 2
            if settled and not tempted:
                break
        if self.temptations:
            gain, error = found.gain(len(moves) - 1, best)
            if gain > CLEAR_POINTS + CLEAR_ERRORS * error:
                return moves[-1], found.compare(len(moves) - 1, best)[1] or "tricks"
        return moves[best], None
