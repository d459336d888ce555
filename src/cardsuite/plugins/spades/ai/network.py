"""The trained networks, run in NumPy."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import numpy as np

from cardsuite.plugins.spades.ai.choices import Choices
from cardsuite.plugins.spades.ai.deals import SEATS, Array, Deals, by_side, winners
from cardsuite.plugins.spades.ai.features import Features, standing

WEIGHTS = Path(__file__).with_name("weights")
NUDGE = 60  # points: the step over which a point's effect on the chance of winning is measured
SMALLEST_SLOPE = 0.0003  # chance of winning for each point; keeps a game that is as good as over finite
POINTS_SHARE = 0.2  # of a result's worth, so that a lost or won game is still played properly
BAG_COST = 7


def point_margins(deals: Deals, scores: Array, bags: Array) -> Array:
    """By seat, the points gained on the average rival, with a price on each bag."""
    gain = scores - deals.scores - BAG_COST * (bags - deals.bags)
    own_seats = 1 + deals.rules["partners"][:, None]
    margins: Array = gain - (gain.sum(axis=1, keepdims=True) - own_seats * gain) / (4 - own_seats)
    return margins


def result_unit(rules: Array) -> Array:
    """The points that the critic calls 1: about the spread of a deal's result under these rules."""
    return np.where(rules["partners"], 100, np.where(rules["classic"], 50, 65))


class Network:
    """A policy for each phase, a "critic" of open hands, and the "odds" of winning the game."""

    def __init__(self, weights: Mapping[str, Array]) -> None:
        self._weights = weights

    def _linear(self, name: str, inputs: Array) -> Array:
        outputs: Array = inputs @ self._weights[f"{name}.weight"].T
        outputs += self._weights[f"{name}.bias"]
        return outputs

    def _rectified(self, name: str, inputs: Array) -> Array:
        outputs = self._linear(name, inputs)
        rectified: Array = np.maximum(outputs, 0, out=outputs)
        return rectified

    def _trunk(self, name: str, inputs: Array) -> Array:
        hidden = self._rectified(f"{name}.second", self._rectified(f"{name}.first", inputs))
        return self._linear(f"{name}.out", hidden + self._rectified(f"{name}.third", hidden))

    def logits(self, deals: Deals, choices: Choices, features: Features) -> Array:
        """The policy's liking for each choice: the position sets a question, and each choice answers it."""
        name = deals.phase
        answers = self._linear(f"{name}.choice", features.choices)
        width = answers.shape[1]
        question = self._trunk(f"{name}.trunk", features.position()).take(choices.rows, axis=0)
        answers += question[:, :width]
        logits: Array = np.einsum("ij,ij->i", np.maximum(answers, 0), question[:, width : 2 * width])
        logits /= width**0.5
        return logits

    def forecast(self, open_hands: Array) -> Array:
        """The deal's expected worth in result units, for each seat clockwise from the mover."""
        return self._trunk("critic", open_hands)[:, :4]

    def win_chances(self, rules: Array, scores: Array, bags: Array) -> Array:
        """By seat, the chance that its side wins the game from this score."""
        inputs = standing(rules, scores, bags)
        logits = self._trunk("odds", inputs.reshape(-1, inputs.shape[2])).reshape(-1, 4)
        weights = np.exp(logits - logits.max(axis=1, keepdims=True))
        chances = by_side(rules, weights / weights.sum(axis=1, keepdims=True))
        won = winners(rules, scores)
        return np.where(won.any(axis=1, keepdims=True), won, chances)

    def outlook(self, deals: Deals) -> tuple[Array, Array]:
        """By seat, the chance of winning before the deal, and how much one point adds to it."""
        rules = deals.rules
        # Half goes to the side and half is taken from its rivals, as in a typical deal.
        nudges = [by_side(rules, NUDGE * (seat == SEATS)[None]) - NUDGE // 2 for seat in SEATS]
        scores = deals.scores + np.array([0 * nudges[0], *nudges, *(-nudge for nudge in nudges)])
        chances = self.win_chances(np.tile(rules, 9), scores.reshape(-1, 4), np.tile(deals.bags, (9, 1)))
        now, up, down = np.split(chances.reshape(9, -1, 4), [1, 5])
        slopes = (up - down)[SEATS, :, SEATS].T / (2 * NUDGE)
        return now[0], np.maximum(slopes, 0) + SMALLEST_SLOPE

    def worth(self, deals: Deals, outlook: tuple[Array, Array]) -> Array:
        """By seat, what finished deals did to the chance of winning the game, expressed in points."""
        (before, slopes), (scores, bags) = outlook, deals.settle()
        change = (self.win_chances(deals.rules, scores, bags) - before) / slopes
        limit = 5 * result_unit(deals.rules)[:, None]
        margins = point_margins(deals, scores, bags)
        worth: Array = (1 - POINTS_SHARE) * np.clip(change, -limit, limit) + POINTS_SHARE * margins
        return worth


def trained_for(deals: Deals) -> Network:
    """A bonus for an exact bid, or a nil that is blind or passes cards, earns weights of its own."""
    rules = deals.rules[0]
    may_go_blind = deals.bids_made < 4 and np.ptp(deals.scores[0]) >= rules["blind_nil_behind"]
    passes = rules["nil_pass"] or (rules["blind_nil"] and (may_go_blind or deals.blind[0].any()))
    return _loaded("classic" if rules["classic"] else "passing" if passes else "standard")


@cache
def _loaded(name: str) -> Network:
    with np.load(WEIGHTS / f"{name}.npz", allow_pickle=False) as stored:
        # Small batches multiply a sixth faster by weights in this order.
        return Network({part: stored[part].astype(np.float32, order="F") for part in stored.files})
