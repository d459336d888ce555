"""Plays one deal at every table, and works out how good each of the network's choices was.

Several cards are tried at each turn: the trick is played out after each, and the critic judges what is left.
Set side by side in the same layout, they tell far more than the one that is played. A bid's effect shows only
late in the deal, so bids and passes are judged by what came of the one that was made.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
from torch import Tensor

from cardsuite.plugins.spades.ai.choices import Choices
from cardsuite.plugins.spades.ai.deals import CARELESS, FROM_SEAT, STRONG, Array, Deals, Phase
from cardsuite.plugins.spades.ai.features import describe, open_hands, stakes
from cardsuite.plugins.spades.ai.kinds import simple_logits
from cardsuite.plugins.spades.ai.manners import choices_of
from cardsuite.plugins.spades.ai.search import play_on

from .nets import LearningNetwork, packed, picked

TRICK_TRACE, BID_TRACE = 0.7, 0.9  # lambda of the critic's targets, from one forecast to the next
CARDS_TRIED = 4
CURIOSITY = 3  # the cards to try are drawn at this temperature
LAST_FORECAST = 44  # cards played: after this, playing the deal out costs less than asking the critic

Results = Callable[[Deals, Array], Array]
"""By seat and in result units, the worth of finished deals, given the table that each was played at."""


@dataclass
class Moment:
    """One turn at some of the tables."""

    tables: Array
    seats: Array  # clockwise from the mover
    won: Array
    tricks_to_come: Array = field(init=False)


@dataclass
class Forecast(Moment):
    open_hands: Tensor
    expected: Array
    trace: float
    worth: Array = field(init=False)


@dataclass
class Turn(Moment):
    phase: Phase
    position: Tensor
    sizes: Array
    choices: Tensor  # this and the rest have a row for each choice
    chances: Array
    simple_chances: Array
    credit: Array  # what making the choice that much more often would gain
    judge: Forecast | None  # its error, once known, scales the credit


def _moment(deals: Deals, tables: Array) -> tuple[Array, Array, Array]:
    return tables, FROM_SEAT[deals.turn], deals.won.copy()


def _drawn(choices: Choices, logits: Array, rng: np.random.Generator) -> Array:
    return choices.best(logits + rng.gumbel(size=len(logits)))


class SelfPlay:
    """Plays the deals to their end, and keeps the `turns` and `forecasts` to learn from."""

    def __init__(
        self, network: LearningNetwork, deals: Deals, results: Results, rng: np.random.Generator
    ) -> None:
        self.network, self.deals, self.results, self.rng = network, deals, results, rng
        self.turns: list[Turn] = []
        self.forecasts: list[Forecast] = []
        self.at_stake = stakes(deals)
        while not deals.over:
            self._move()
        self._credit()

    def _move(self) -> None:
        deals = self.deals
        every, kinds = choices_of(deals), deals.of_mover(deals.kinds)
        moves, open_choice = every.moves[every.starts()], every.sizes() > 1
        if deals.phase == "play" and deals.cards_played % 4 == 0 and deals.cards_played <= LAST_FORECAST:
            self.forecasts.append(self._forecast(deals, np.arange(len(deals))))
        if (strong := open_choice & (kinds == STRONG)).any():
            moves[strong] = self._choose(np.flatnonzero(strong), every.within(strong))
        if (simple := open_choice & (kinds != STRONG)).any():
            some, choices = deals.select(np.flatnonzero(simple)), every.within(simple)
            logits = simple_logits(some, choices, kinds[simple] == CARELESS)
            moves[simple] = choices.moves[_drawn(choices, 2 * logits, self.rng)]
        was_bidding = deals.bids_made < 4
        deals.move(moves)
        if was_bidding:
            self.at_stake = stakes(deals)

    def _forecast(self, deals: Deals, tables: Array) -> Forecast:
        seen = packed(open_hands(deals, self.at_stake[tables, deals.turn]))
        trace = TRICK_TRACE if deals.phase == "play" else BID_TRACE
        return Forecast(*_moment(deals, tables), seen, self.network.judged(seen), trace)

    def _choose(self, tables: Array, choices: Choices) -> Array:
        deals, judge = self.deals.select(tables), None
        features = describe(deals, choices, self.at_stake[tables, deals.turn])
        position, answers = packed(features.position()), packed(features.choices)
        logits = self.network.liking(deals.phase, position, answers, choices.rows)
        drawn = _drawn(choices, logits, self.rng)
        moves = choices.moves[drawn]
        if deals.phase == "play":
            tried = self._worth_trying(choices, logits)
            choices, answers = Choices(choices.rows[tried], choices.moves[tried]), picked(answers, tried)
            chances, worth = choices.chances(logits[tried]), self._worth_of(tables, choices)
            credit = chances * (worth - np.bincount(choices.rows, chances * worth)[choices.rows])
        else:
            chances, credit = choices.chances(logits), np.bincount(drawn, minlength=len(logits)).astype(float)
            self.forecasts.append(judge := self._forecast(deals, tables))
        taught = choices.chances(simple_logits(deals, choices, np.zeros(len(deals), bool)))
        lesson = position, choices.sizes(), answers, chances, taught, credit, judge
        self.turns.append(Turn(*_moment(deals, tables), deals.phase, *lesson))
        return moves

    def _worth_trying(self, choices: Choices, logits: Array) -> Array:
        merits = logits / CURIOSITY + self.rng.gumbel(size=len(logits))
        ranked = np.argsort(choices.rows * (np.ptp(merits) + 1) - merits)
        return np.sort(ranked[np.arange(len(ranked)) - choices.starts()[choices.rows] < CARDS_TRIED])

    def _worth_of(self, tables: Array, choices: Choices) -> Array:
        """What each card is worth to its player once the trick is over."""
        tables = tables[choices.rows]
        after, stop = self.deals.select(tables), self.deals.cards_played // 4 * 4 + 4
        rows, mover = np.arange(len(after)), after.turn
        after.move(choices.moves)
        play_on(self.network, after, self.at_stake[tables], stop if stop <= LAST_FORECAST else 52)
        if after.over:
            return self.results(after, tables)[rows, mover]
        return self._forecast(after, tables).expected[rows, (mover - after.turn) % 4]

    def _credit(self) -> None:
        """Pass each seat's result back through the deal."""
        worth = self.results(self.deals, np.arange(len(self.deals))).astype(np.float32)
        for forecast in reversed(self.forecasts):
            at = forecast.tables[:, None], forecast.seats
            forecast.worth = worth[at]
            worth[at] = forecast.trace * worth[at] + (1 - forecast.trace) * forecast.expected
        for turn in self.turns:
            if turn.judge:
                turn.credit *= (turn.judge.worth - turn.judge.expected)[:, 0].repeat(turn.sizes)
        for moment in (*self.turns, *self.forecasts):
            to_come = self.deals.won[moment.tables] - moment.won
            moment.tricks_to_come = np.take_along_axis(to_come, moment.seats, axis=1)
