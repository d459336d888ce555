"""Oh Hell in a batch: its rules once more, what the policy is shown, and guesses that respect the bids."""

from collections.abc import Sequence
from typing import Self

import numpy as np
from numpy.random import Generator

from cardsuite import kit
from cardsuite.api import DECK, Card, Decision, Move, Values
from cardsuite.kit.batches import Array, Judge, TrickBatch, cards_in, count
from cardsuite.plugins.oh_hell.engine import RANKINGS, View, score

SUIT = 0x7FFF


class OhHellDeals(TrickBatch):
    def __init__(
        self, rules: Values, ranking: kit.Ranking, deck: Sequence[Card], hands: Array, opener: int
    ) -> None:
        super().__init__(ranking, deck, hands, np.full(hands.shape[1], opener))
        self.rules, self.phase, self.bids, self.bidders = rules, "bid", np.zeros_like(hands), 0

    @classmethod
    def practice(cls, size: int, rng: Generator) -> Self:
        seats = int(rng.choice([3, 4, 5, 6], p=[0.17, 0.55, 0.15, 0.13]))
        each = min(int(rng.choice([*range(1, 11), *range(2, 8)])), 51 // seats)
        rules = {"hook": rng.random() < 0.75, "scoring": rng.choice(["tricks", "tricks", "exact", "penalty"])}
        ranking = RANKINGS["" if rng.random() < 0.1 else "S"]
        deals = cls(rules, ranking, DECK, cls.shuffled(ranking, DECK, seats, each, size, rng), 0)
        if ranking.trump and rng.random() < 0.8:
            undealt = deals.live & ~deals.hands.sum(axis=0)
            turned = 1 << 16 * deals.trump + rng.integers(13, size=size)
            deals.live ^= undealt & turned
        return deals

    @classmethod
    def guess(cls, decision: Decision[View], size: int, rng: Generator, judge: Judge | None) -> Self:
        view, seats = decision.view, len(decision.view.hands)
        tries = 8 * size if judge else size
        hands = cls.first_hands(view.hands, view.tricks, view.ranking, tries, rng, cards=view.deck)
        deals, fit = cls(decision.rules, view.ranking, view.deck, hands, view.opener), np.zeros(tries)
        for seat in (kit.left_of(view.opener, places, seats=seats) for places in range(seats)):
            if view.bids[seat] is not None:
                bids = np.full(tries, view.bids[seat])
                fit += judge(deals, bids) if judge and seat != view.seat else 0
                deals.apply(bids)
        deals = deals.likeliest(fit, 2 * size if judge else size, rng)
        return deals.likeliest(deals.replay(view.tricks, view.seat, judge), size, rng)

    def code(self, move: Move) -> int:
        return int(move.split()[1]) if self.phase == "bid" else super().code(move)

    def choices(self) -> tuple[Array, Array]:
        if self.phase == "play":
            return super().choices()
        bids = np.full(len(self), (2 << self.left) - 1)
        if self.rules["hook"] and self.bidders == self.seats - 1:
            bids &= ~(1 << self.left >> self.bids.sum(axis=0))
        return cards_in(bids)

    def apply(self, moves: Array) -> None:
        if self.phase == "play":
            super().apply(moves)
            return
        self.bids.put(self.at(self.turn), moves)
        self.turn, self.bidders = (self.turn + 1) % self.seats, self.bidders + 1
        self.phase = "bid" if self.bidders < self.seats else "play"

    def payoffs(self) -> Array:
        """Points more than the others score on average."""
        points = score(self.bids, self.won, self.rules["scoring"])
        margins: Array = points - (points.sum(axis=0) - points) / (self.seats - 1)
        return margins

    def features(self, rows: Array, moves: Array) -> tuple[list[Array], list[Array]]:
        by_suit, behind = self.suit_features(), self.seats - 1 - (self.place or self.bidders % self.seats)
        side = by_suit[:, [suit for suit in range(4) if suit != self.trump]]
        trumps = by_suit[:, self.trump] * (self.trump >= 0)
        owners, cards = cards_in(self.hand)
        chances = self._chances(owners, cards, self.seats - 1).reshape(len(self), -1)
        likely, ordered = chances.sum(axis=1), np.sort(chances, axis=1)
        settings = [self.seats, self.left, behind, behind == 0, behind == self.seats - 1, self.trump < 0]
        settings += [self.rules["scoring"] == each for each in ("tricks", "penalty")]
        position = [
            np.array(settings)[:, None].repeat(len(self), axis=1),
            *(trumps, side.sum(axis=1), side.min(axis=1), side.max(axis=1), (side[0] == 0).sum(axis=0)),
            *(likely, ordered[:, 0], ordered[:, -1], (chances > 13).sum(axis=1), (chances < 2).sum(axis=1)),
        ]
        if self.phase == "bid":
            return self._bid_features(position, likely, rows, moves)
        needs = self.around(self.bids - self.won)
        need, later = needs[0], needs[1 : 1 + behind]
        holder_needs = (self.bids - self.won).take(self.at(self.holder)) * (self.place > 0)
        position += [
            *(need, need == 0, need < 0, need == 1, need == self.left, need > self.left, likely - 16 * need),
            *(needs.clip(0).sum(axis=0) - self.left, (later == 0).sum(axis=0), (later > 0).sum(axis=0)),
            *((needs[1:] == 0).sum(axis=0), (needs[1:] < 0).sum(axis=0), holder_needs == 0, holder_needs > 0),
            *(needs[1] == 0, needs[-1] == 0, self.bids.take(self.at(self.turn))),
            *(
                needs[1],
                needs[2],
                needs[-1],
                holder_needs,
                self.around(self.bids)[1:3],
                self.trick_features(),
            ),
            *((self.best >> 4 == self.trump) * (self.place > 0), (self.led == self.trump) * (self.place > 0)),
        ]
        shown = self.card_features(rows, moves, by_suit)
        now = self._chances(rows, moves, behind) * shown[4]
        choice = [*shown, moves >> 4 == self.trump, now, self._chances(rows, moves, self.seats - 1)]
        return position, [*choice, now * (need[rows] > 0), now * (need[rows] == 0)]

    def _bid_features(
        self, position: list[Array], likely: Array, rows: Array, bids: Array
    ) -> tuple[list[Array], list[Array]]:
        total = self.bids.sum(axis=0)
        excess = 16 * total - 16 * self.left * self.bidders // self.seats
        over = 16 * bids - likely[rows]
        position = [
            *position,
            total,
            excess,
            self.bids.max(axis=0),
            (self.bids > 0).sum(axis=0),
            np.full(len(self), self.rules["hook"]),
        ]
        return position, [
            bids,
            bids == 0,
            bids == 1,
            bids == self.left,
            over,
            abs(over),
            total[rows] + bids - self.left,
        ]

    def _chances(self, rows: Array, cards: Array, rivals: int) -> Array:
        """In sixteenths: a rough chance that none of so many other hands can beat a card."""
        out = self.live & ~self.hand & ~self.trick
        safe = (1 - rivals * self.left / count(out).clip(1)).clip(0)[rows]
        in_suit = out[rows] >> (cards & 48) & SUIT
        chances = safe ** count(in_suit >> (cards & 15))
        if self.trump >= 0:
            void = (1 - self.left / count(out).clip(self.left))[rows] ** count(in_suit)
            chances *= np.where(cards >> 4 == self.trump, 1, (1 - 0.7 * void) ** rivals)
        sixteenths: Array = np.rint(16 * chances)
        return sixteenths
