"""The rules of Spades for many deals at once, in lockstep. Search and training both run on this.

A holding is four bit masks, one for each suit. Bit 0 is the suit's highest card and the last suit is trumps,
so that a deck with jokers is only a deck whose suits have other lengths.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]

TRUMPS = 3
SEATS = np.arange(4)
SUITS = np.arange(4)
BIDS = np.arange(14)
ACROSS = np.array([2, 3, 0, 1])
FROM_SEAT = (SEATS[:, None] + SEATS) % 4  # row s lists the seats clockwise from s
NOBODY = NO_BID = NO_SUIT = -1
FREE, WHIZ, MIRROR, SUICIDE = range(4)
MERCY_SCORE = -200
RULES = np.dtype(
    [(name, bool) for name in ("partners", "classic", "jokers", "ten_for_200", "mercy")]
    + [(name, bool) for name in ("nil_tricks_help", "lead_spades_anytime")]
    + [(name, np.int32) for name in ("bidding", "nil_value", "bag_limit", "minimum_bid", "play_to")]
)


def count(masks: Array) -> Array:
    """The number of cards in each mask."""
    cards: Array = np.bitwise_count(masks).astype(np.int32)
    return cards


def group_edges(keys: Array) -> Array:
    """Marks each place before, between and after the keys where a run of equal ones begins or ends."""
    edges = np.ones(len(keys) + 1, bool)
    np.not_equal(keys[1:], keys[:-1], out=edges[1:-1])
    return edges


def by_side(rules: Array, by_seat: Array) -> Array:
    """Each seat's number, plus its partner's where it has one."""
    total: Array = by_seat + rules["partners"][:, None] * by_seat.take(ACROSS, axis=1)
    return total


def contract_value(rules: Array, contracts: Array) -> Array:
    return np.where(rules["ten_for_200"][:, None] & (contracts >= 10), 200, 10 * contracts)


def winners(rules: Array, scores: Array) -> Array:
    """Which seats have won. A game that goes on has a row with none."""
    best = scores.max(axis=1)
    ahead = scores == best[:, None]
    due = (best >= rules["play_to"]) | (rules["mercy"] & (scores.min(axis=1) <= MERCY_SCORE))
    won: Array = ahead & (due & (ahead.sum(axis=1) == 1 + rules["partners"]))[:, None]
    return won


@dataclass
class Deals:
    """Every array has a row for each deal, and all the deals have had the same number of turns."""

    rules: Array
    scores: Array  # by seat, before this deal
    bags: Array
    nil_stakes: Array  # by seat: a blind nil's is doubled
    hands: Array  # by seat and suit
    played: Array  # by seat and suit
    voids: Array  # by seat and suit: has shown out
    unplayed: Array  # by suit
    openers: Array  # by suit: the seat that first led it
    bids: Array
    won: Array
    turn: Array
    broken: Array
    led: Array
    best_seat: Array  # whose card is winning the open trick, and which card that is
    best_suit: Array
    best_place: Array
    bids_made: int = 0
    cards_played: int = 0

    @classmethod
    def start(cls, rules: Array, scores: Array, bags: Array, hands: Array, first: Array) -> Deals:
        def filled(value: int, *shape: int) -> Array:
            return np.full((len(rules), *shape), value, np.int32)

        return cls(
            rules=rules,
            scores=scores,
            bags=bags,
            nil_stakes=filled(1, 4) * rules["nil_value"][:, None],
            hands=hands.astype(np.int32),
            played=filled(0, 4, 4),
            voids=filled(0, 4, 4).astype(bool),
            unplayed=np.bitwise_or.reduce(hands, axis=1).astype(np.int32),
            openers=filled(NOBODY, 4),
            bids=filled(NO_BID, 4),
            won=filled(0, 4),
            turn=first.copy(),
            broken=filled(0).astype(bool),
            led=filled(NO_SUIT),
            best_seat=filled(NOBODY),
            best_suit=filled(NO_SUIT),
            best_place=filled(0),
        )

    def __len__(self) -> int:
        return len(self.turn)

    @property
    def bidding(self) -> bool:
        return self.bids_made < 4

    @property
    def over(self) -> bool:
        return self.cards_played == 52

    def select(self, rows: Array) -> Deals:
        """A copy of the given rows, which may repeat."""
        copies: dict[str, Any] = {
            name: value.take(rows, axis=0) if isinstance(value, np.ndarray) else value
            for name, value in vars(self).items()
        }
        return Deals(**copies)

    def of_mover(self, by_seat: Array, offset: int = 0) -> Array:
        """The entry of the seat on turn, or of the one that many places to its left."""
        flat = by_seat.reshape(-1, *by_seat.shape[2:])
        entry: Array = flat.take(np.arange(0, len(flat), 4) + (self.turn + offset) % 4, axis=0)
        return entry

    def from_mover(self, by_seat: Array) -> Array:
        """The entries of all four seats, clockwise from the one on turn."""
        flat = by_seat.reshape(-1, *by_seat.shape[2:])
        places = FROM_SEAT.take(self.turn, axis=0) + np.arange(0, len(flat), 4)[:, None]
        entries: Array = flat.take(places, axis=0)
        return entries

    def legal_bids(self) -> Array:
        """For each deal, whether each bid from 0 to 13 is allowed."""
        rules = self.rules[:, None]
        partners_bid = np.where(rules["partners"], self.of_mover(self.bids, 2)[:, None], NO_BID)
        second = partners_bid != NO_BID
        contract = BIDS + np.maximum(partners_bid, 0)
        all_spades = count(self.of_mover(self.hands)[:, TRUMPS, None]) == BIDS
        suicide = np.where(partners_bid > 0, BIDS == 0, (BIDS >= 4) | ((BIDS == 0) & ~second))
        by_style = np.choose(rules["bidding"], [BIDS >= 0, all_spades | (BIDS == 0), all_spades, suicide])
        legal: Array = by_style & (contract <= 13) & (~second | (contract >= rules["minimum_bid"]))
        return legal

    def legal_cards(self) -> Array:
        """For each deal, the holding that may be played."""
        hand = self.of_mover(self.hands)
        if self.cards_played % 4:
            preferred = hand * (self.led[:, None] == SUITS)
        else:
            preferred = hand.copy()
            preferred[:, TRUMPS] *= self.broken | self.rules["lead_spades_anytime"]
        return np.where(preferred.any(axis=1)[:, None], preferred, hand)

    def move(self, moves: Array) -> None:
        """Take one turn in every deal. A move is a bid, or a card as 16 * suit + place."""
        if self.bidding:
            self.bids[np.arange(len(self)), self.turn] = moves
            self.turn = (self.turn + 1) % 4
            self.bids_made += 1
        else:
            self._play(moves >> 4, moves & 15)

    def _play(self, suit: Array, place: Array) -> None:
        rows, card = np.arange(len(self)), (1 << place).astype(np.int32)
        self.hands[rows, self.turn, suit] &= ~card
        self.played[rows, self.turn, suit] |= card
        self.unplayed[rows, suit] &= ~card
        if self.cards_played % 4 == 0:
            self.led = suit
            opener = self.openers[rows, suit]
            self.openers[rows, suit] = np.where(opener == NOBODY, self.turn, opener)
            too_soon = (suit == TRUMPS) & ~self.broken & ~self.rules["lead_spades_anytime"]
            self.voids[rows[too_soon], self.turn[too_soon], :TRUMPS] = True
            wins = np.ones(len(self), bool)
        else:
            self.voids[rows, self.turn, self.led] |= suit != self.led
            wins = np.where(suit == self.best_suit, place < self.best_place, suit == TRUMPS)
        self.broken |= suit == TRUMPS
        self.best_seat = np.where(wins, self.turn, self.best_seat)
        self.best_suit = np.where(wins, suit, self.best_suit)
        self.best_place = np.where(wins, place, self.best_place)
        self.cards_played += 1
        self.turn = (self.turn + 1) % 4
        if self.cards_played % 4 == 0:
            self.turn = self.best_seat
            self.won[rows, self.turn] += 1
            self.led, self.best_suit, self.best_seat = (np.full(len(self), NOBODY) for _ in range(3))

    def needs(self) -> Array:
        """By seat, the tricks that its side's contract still lacks. Overtricks make it negative."""
        counted = self.won * ((self.bids != 0) | self.rules["nil_tricks_help"][:, None])
        return by_side(self.rules, np.maximum(self.bids, 0) - counted)

    def new_bags(self) -> Array:
        """By seat, the bags that its side has taken in this deal."""
        rules = self.rules[:, None]
        wasted = self.won * ((self.bids == 0) & ~rules["nil_tricks_help"] & ~rules["classic"])
        overtricks = np.maximum(-self.needs(), 0)
        bags: Array = overtricks + by_side(self.rules, wasted)
        return bags

    def settle(self) -> tuple[Array, Array]:
        """Each seat's score and bags once the deal is over."""
        rules = self.rules[:, None]
        needs, new_bags, contracts = self.needs(), self.new_bags(), by_side(self.rules, self.bids)
        points = np.where(needs <= 0, 1, -1) * contract_value(self.rules, contracts) + new_bags
        points += 20 * (rules["classic"] & (needs == 0) & (contracts > 0))
        points += by_side(self.rules, (self.bids == 0) * np.where(self.won, -1, 1) * self.nil_stakes)
        limit = rules["bag_limit"]
        penalties, bags = np.divmod(self.bags + new_bags, np.maximum(limit, 1))
        return self.scores + points - 10 * limit * penalties, bags
