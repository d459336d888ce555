"""Plays millions of rounds a second: thousands of shoes in step, one array operation at a time.

The bet does not change the play, so every round is played for one unit and tallied under its true
count. Any ramp can then be judged from the same tally.
"""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator

from ..rules import Rules
from ..study.counting import HI_LO
from ..study.plan import Sums, Tally
from ..study.strategy import Strategy
from .hand_states import (
    DEALER_BLACKJACK,
    DEALER_STATES,
    PLAY_COUNTS,
    TENTHS,
    WIDTH,
    DealerTables,
    PlayerTables,
)

#: Enough shoes to make NumPy's cost per call small, and few enough for the processor's cache.
_SHOES = 12_500
#: No true count lies further from 0, since the running count cannot pass the number of unseen cards.
_FARTHEST = 52
#: Wider than any running count, so that one number holds both it and the cards dealt.
_SPAN = 512
_CODES = (_SPAN + np.array([0, *HI_LO.tags])).astype(np.int32)
#: A round can use no more points: four hands that bust with 31, and a dealer with 26.
_MOST_POINTS = 4 * 31 + 26


class Rounds(NamedTuple):
    #: Each round's first card as a place in `Shoes.cards`, which puts the rounds in order.
    places: Any
    true_counts: Any
    #: The win in tenths of the bet.
    results: Any


class Shoes:
    """Shuffled shoes, end to end. After each is room for its discards, should a round run out of cards."""

    def __init__(self, rules: Rules, order: Any) -> None:
        count, self.size = order.shape
        self.cut = self.size * rules.penetration // 100
        longest = int(np.searchsorted(np.cumsum(_all_cards(rules)), _MOST_POINTS)) + 1
        self.stride = self.cut + longest + 1
        self.may_run_out = self.stride > self.size
        self._rows = (
            order[:, np.arange(self.stride) % self.size]
            if self.may_run_out
            else order[:, : self.stride].copy()
        )
        self._seen = np.zeros((count, self.stride), dtype=np.int32)
        for cards, seen in zip(_in_parts(self._rows), _in_parts(self._seen), strict=True):
            np.cumsum(_CODES.take(cards[:, :-1]), axis=1, out=seen[:, 1:])
        self.cards = self._rows.reshape(-1)
        #: Before each place: ``cards dealt * _SPAN + running count``.
        self.seen = self._seen.reshape(-1)
        self.tops = np.arange(count) * self.stride

    def refill(self, place: int, rng: Generator) -> None:
        """Shuffle the discards in behind the last card, for the round that begins at `place`."""
        shoe, first = divmod(place, self.stride)
        cards, seen = self._rows[shoe], self._seen[shoe]
        cards[self.size :] = np.resize(rng.permutation(cards[:first]), self.stride - self.size)
        # From then on, only the cards on the table are known to be gone.
        seen[self.size + 1 :] = np.cumsum(_CODES[cards[first:-1]])[self.size - first :]


def _all_cards(rules: Rules) -> Any:
    return np.repeat(np.arange(1, 11, dtype=np.uint32), rules.full_shoe)


def shuffled(rules: Rules, count: int, rng: Generator) -> Shoes:
    """Sorts each card under 28 random bits, which is several times as quick as swapping cards."""
    cards = _all_cards(rules)
    order = np.empty((count, len(cards)), dtype=np.uint8)
    for part in _in_parts(order):
        keys = rng.bit_generator.random_raw(part.size // 2).view(np.uint32).reshape(part.shape)
        keys &= np.uint32(0xFFFFFFF0)
        keys |= cards
        keys.sort(axis=1)
        np.bitwise_and(keys, 15, out=part, casting="unsafe")
    return Shoes(rules, order)


def _in_parts(shoes: Any) -> list[Any]:
    """So few shoes at a time that all steps of the work on them stay in the processor's cache."""
    return [shoes[first : first + 128] for first in range(0, len(shoes), 128)]


class Simulator:
    def __init__(self, rules: Rules, strategy: Strategy) -> None:
        self._rules, self._player, self._dealer = rules, PlayerTables(rules, strategy), DealerTables(rules)
        size = 52 * rules.decks
        dealt, running = np.divmod(np.arange(2 * (size + 1) * _SPAN) + _SPAN // 2, _SPAN)
        true = ((running - _SPAN // 2) * 52 // np.maximum(size - dealt, 1)).clip(-_FARTHEST, _FARTHEST)
        # Both are looked up by a number from `Shoes.seen`.
        self._true = true.astype(np.int8)
        self._play_row = (
            (true.clip(PLAY_COUNTS[0], PLAY_COUNTS[-1]) - PLAY_COUNTS[0]) * WIDTH * self._player.count
        ).astype(np.int32)
        self._insures_from = strategy.insurance.threshold if strategy.insurance else None
        self._early = np.array([rules.surrenders_early(upcard) for upcard in range(WIDTH)])

    def tally(self, rounds: int, rng: Generator) -> Tally:
        """Exactly so many rounds, from whole shoes but for the last."""
        sums = np.zeros((3, 2 * _FARTHEST + 1), dtype=np.int64)
        rounds_a_shoe = 1 + 52 * self._rules.decks * self._rules.penetration / 100 / 5.7
        while rounds:
            batches = -(-rounds // int(_SHOES * rounds_a_shoe))
            count = int(rounds / batches / rounds_a_shoe) + 1
            places, counts, results = self.play(shuffled(self._rules, count, rng), rng)
            if len(places) > rounds:
                first = places <= np.partition(places, rounds - 1)[rounds - 1]
                counts, results = counts[first], results[first]
            rounds -= len(counts)
            bins, wins = counts.astype(np.intp) + _FARTHEST, results.astype(np.float64)
            for row, weights in zip(sums, (None, wins, wins * wins), strict=True):
                row += np.bincount(bins, weights, len(row)).astype(np.int64)
        return Tally({at - _FARTHEST: Sums(*each) for at, each in enumerate(sums.T.tolist()) if each[0]})

    def play(self, shoes: Shoes, rng: Generator) -> Rounds:
        """Every round of every shoe, up to the one that passes the cut card."""
        played, tops = [], shoes.tops
        places = tops
        while len(places):
            results, ends = self._round(shoes, places)
            if shoes.may_run_out and len(short := np.flatnonzero(ends - tops > shoes.size)):
                for place in places[short].tolist():
                    shoes.refill(place, rng)
                results[short] = self._round(shoes, places[short])[0]
            played.append((places, self._true.take(shoes.seen.take(places)), results))
            going_on = ends - tops <= shoes.cut
            places, tops = ends[going_on], tops[going_on]
        return Rounds(*map(np.concatenate, zip(*played, strict=True)))

    def _round(self, shoes: Shoes, places: Any) -> tuple[Any, Any]:
        """One round from each of these places: its result, and the place of the next card."""
        rules, player, cards = self._rules, self._player, shoes.cards
        first, upcard = cards.take(places), cards.take(places + 1).astype(np.intp)
        state = player.dealt.take(first * np.uint8(WIDTH) + cards.take(places + 2))
        hole = cards.take(places + 3)
        table = _Table(shoes, places + 3 + rules.peek, upcard * player.count, _CODES.take(hole) * rules.peek)
        seen = shoes.seen.take(table.next_card) - table.hidden
        state = player.after_choice.take(self._play_row.take(seen) + table.column + state).astype(np.intp)

        drawing = player.draws.take(state)
        if rules.peek:
            dealer = self._dealer.dealt.take(upcard * WIDTH + hole)
            drawing &= dealer != DEALER_BLACKJACK
        lanes = np.flatnonzero(drawing)
        self._play_out(table, lanes, state.take(lanes), state)
        contested, later = player.contested.take(state), []
        lanes, hands = self._unfinished(np.arange(len(places)), np.where(drawing, state, 0), 1)
        while len(lanes):
            ended = np.zeros_like(state)
            self._play_out(table, lanes, player.waiting.take(hands * WIDTH + first.take(lanes)), ended)
            later.append((lanes, ended.take(lanes)))
            contested[lanes] |= player.contested.take(later[-1][1])
            lanes, hands = self._unfinished(*later[-1], len(later) + 1)

        if not rules.peek:
            dealer = self._dealer.dealt.take(upcard * WIDTH + cards.take(table.next_card))
            table.next_card[:] += 1
        self._draw_dealer(table, np.flatnonzero(contested & self._dealer.draws.take(dealer)), dealer)
        results = player.result.take(state * DEALER_STATES + dealer)
        for lanes, ended in later:
            results[lanes] += player.result.take(ended * DEALER_STATES + dealer.take(lanes))
        self._settle_blackjacks(results, state, upcard, dealer)
        self._insure(results, state, upcard, dealer, seen)
        return results, table.next_card

    def _unfinished(self, lanes: Any, states: Any, played: int) -> tuple[Any, Any]:
        """The lanes with a split hand still to play, and how many hands each has."""
        hands = self._player.hands.take(states)
        more = np.flatnonzero(hands > played)
        return lanes.take(more), hands.take(more)

    def _play_out(self, table: _Table, lanes: Any, states: Any, ended: Any) -> None:
        """Play one hand in each of `lanes`, from a state that waits for a card, and note how it `ended`."""
        player, (cards, seen) = self._player, (table.shoes.cards, table.shoes.seen)
        places = table.next_card.take(lanes)
        while len(lanes):
            states = player.after_card.take(states * WIDTH + cards.take(places))
            places += 1
            row = self._play_row.take(seen.take(places) - table.hidden.take(lanes))
            states = player.after_choice.take(states + row + table.column.take(lanes)).astype(np.intp)
            ended[lanes], table.next_card[lanes] = states, places
            more = np.flatnonzero(player.draws.take(states))
            lanes, states, places = lanes.take(more), states.take(more), places.take(more)

    def _draw_dealer(self, table: _Table, lanes: Any, dealer: Any) -> None:
        states, places = dealer.take(lanes), table.next_card.take(lanes)
        while len(lanes):
            states = self._dealer.after_card.take(states * WIDTH + table.shoes.cards.take(places))
            places += 1
            dealer[lanes], table.next_card[lanes] = states, places
            more = np.flatnonzero(self._dealer.draws.take(states))
            lanes, states, places = lanes.take(more), states.take(more), places.take(more)

    def _settle_blackjacks(self, results: Any, state: Any, upcard: Any, dealer: Any) -> None:
        """Mostly a dealer's blackjack takes the first bet alone, and all of it from a late surrender."""
        if not self._rules.risks_extra_bets:
            lanes = np.flatnonzero(dealer == DEALER_BLACKJACK)
            states = state.take(lanes)
            gave_up = self._player.surrendered.take(states) & self._early.take(upcard.take(lanes))
            results[lanes[~gave_up & ~self._player.natural.take(states)]] = -TENTHS

    def _insure(self, results: Any, state: Any, upcard: Any, dealer: Any, seen: Any) -> None:
        if self._insures_from is None:
            return
        lanes = np.flatnonzero(upcard == 1)
        lanes = lanes[self._true.take(seen.take(lanes)) >= self._insures_from]
        if self._rules.asks_before_peek(1):
            lanes = lanes[~self._player.surrendered.take(state.take(lanes))]
        results[lanes] += np.where(dealer.take(lanes) == DEALER_BLACKJACK, TENTHS, -TENTHS // 2)


class _Table(NamedTuple):
    """A round under way in many shoes. Each array has a lane for each shoe."""

    shoes: Shoes
    next_card: Any
    #: The upcard's part of a place in `PlayerTables.after_choice`.
    column: Any
    #: The hole card's part of `Shoes.seen`, which the player has not seen.
    hidden: Any
