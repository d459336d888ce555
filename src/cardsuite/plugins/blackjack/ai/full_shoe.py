"""Basic strategy and the house edge: the calculator run over every hand off the top of a full shoe."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import combinations_with_replacement

import numpy as np

from ..position import Position, actions_by_the_rules
from ..rules import Rules
from .calculator import as_offered, is_past_peek
from .dealer import no_blackjack
from .hands import BUST, COUNTS, NATURAL, SIZE, SOFT, TOTAL, VALUES, chance_of_order, row_of, scores, spread
from .splits import split_value
from .values import CasinoValues, ClassicValues

EMPTY_HAND = 0


class AgainstUpcard:
    """The value of every hand against one upcard, off the top of a shoe: by default a full one."""

    def __init__(self, rules: Rules, upcard: int, shoe: Sequence[int] = ()) -> None:
        self._rules, self._upcard = rules, upcard
        self._shoe = np.array(shoe or rules.full_shoe) - COUNTS[row_of([upcard])]
        self._splits: dict[int, float] = {}

    @cached_property
    def _casino(self) -> CasinoValues:
        return CasinoValues(self._rules, self._upcard, self._shoe, EMPTY_HAND)

    @cached_property
    def _classic(self) -> ClassicValues:
        return ClassicValues(self._rules, self._upcard, self._shoe, EMPTY_HAND)

    def _split(self, pair: int) -> float:
        if pair not in self._splits:
            unseen = self._shoe - COUNTS[row_of([pair, pair])]
            self._splits[pair] = split_value(self._rules, self._upcard, pair, unseen, self._casino)
        return self._splits[pair]

    def values(self, position: Position, actions: tuple[str, ...]) -> dict[str, float]:
        """The expected win of each of `actions`. A hand that came of a split counts as an unsplit one."""
        row = row_of(position.player)
        if self._rules.draws_with_player:
            values = self._classic.of(row, position.hits, position.dealer_drew)
        else:
            values = self._casino.of(row)
            if "split" in actions:
                values["split"] = self._split(position.player[0])
            values = as_offered(self._rules, position, values, float(self._casino.in_play[row]))
        return {action: values[action] for action in actions}

    def first_hands(self) -> Iterator[tuple[tuple[int, int], float]]:
        """Every two-card hand, with its chance of being dealt."""
        hands = list(combinations_with_replacement(range(1, 11), 2))
        chances = chance_of_order(self._shoe, COUNTS[[row_of(hand) for hand in hands]])
        for (low, high), chance in zip(hands, chances.tolist(), strict=True):
            yield (low, high), chance if low == high else 2.0 * chance

    def drawn_hands(self) -> Iterator[tuple[tuple[int, ...], float]]:
        """Every hand of three cards or more that has a choice, with about its chance of coming up."""
        open_hands = scores(self._rules.charlie) < 21
        draws = open_hands & (SOFT | ((13 if 2 <= self._upcard <= 6 else 17) > TOTAL))
        start = np.zeros(BUST)
        start[EMPTY_HAND] = 1.0
        chances = spread(start, draws) * chance_of_order(self._shoe, COUNTS)
        for row in np.flatnonzero(open_hands & (SIZE > 2) & (chances > 0)):
            yield tuple(np.repeat(VALUES, COUNTS[row]).tolist()), float(chances[row])

    def expected_return(self) -> float:
        total = 0.0
        for hand, chance in self.first_hands():
            unseen = (self._shoe - COUNTS[row_of(hand)])[None]
            if NATURAL[row_of(hand)]:
                total += chance * float(self._rules.payout) * no_blackjack(self._upcard, unseen)[0]
                continue
            position = Position(hand, self._upcard)
            best = max(self.values(position, actions_by_the_rules(self._rules, position)).values())
            played = no_blackjack(self._upcard, unseen)[0] if is_past_peek(self._rules, position) else 1.0
            total += chance * (played * best - (1.0 - played))
        return float(total)


@lru_cache(maxsize=40)
def against(rules: Rules, upcard: int) -> AgainstUpcard:
    return AgainstUpcard(rules, upcard)


@lru_cache(maxsize=8)
def expected_return(rules: Rules) -> float:
    """The player's expected win per unit bet for one round off the top of a full shoe, never insuring."""
    shoe = rules.full_shoe
    return sum(
        count * against(rules, upcard).expected_return() for upcard, count in enumerate(shoe, 1)
    ) / sum(shoe)
