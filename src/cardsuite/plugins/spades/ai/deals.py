"""The rules of Spades for many deals at once, in lockstep. Search and training both run on this.

A holding is four bit masks, one for each suit. Bit 0 is the suit's highest card and the last suit is trumps,
so that a deck with jokers is only a deck whose suits have other lengths.

Cards are passed one at a time. A deal that has no use for a turn to go blind or to pass sits it out.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Phase: TypeAlias = Literal["blind", "bid", "pass", "play"]

TRUMPS = 3
SEATS = np.arange(4)
SUITS = np.arange(4)
BIDS = np.arange(14)
ACROSS = np.array([2, 3, 0, 1])
FROM_SEAT = (SEATS[:, None] + SEATS) % 4  # row s lists the seats clockwise from s
NOBODY = NO_BID = NO_SUIT = -1
FREE, WHIZ, MIRROR, SUICIDE = range(4)
MERCY_SCORE = -200
STRONG, STEADY, CARELESS = KINDS = range(3)
"""The kinds of player: the network, one who follows rules of thumb, and one who plans nothing."""
STRANGER = np.array([0.64, 0.18, 0.18], np.float32)
"""The chance of each kind for a player who has shown nothing yet."""
PASSING_TURNS = 8  # two sides, two partners, two cards
RULES = np.dtype(
    [(name, bool) for name in ("partners", "classic", "jokers", "ten_for_200", "mercy")]
    + [
        (name, bool)
        for name in ("nil_tricks_help", "lead_spades_anytime", "blind_nil", "low_deuces", "lowest_club")
    ]
    + [(name, np.int32) for name in ("bidding", "nil_value", "bag_limit", "minimum_bid", "play_to")]
    + [(name, np.int32) for name in ("nil_pass", "blind_nil_pass", "blind_nil_behind")]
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
    windfalls: Array  # by seat: points that a Mystery effect adds to this deal's, or takes away
    insured: Array  # by seat: a Mystery effect gives back what this deal costs
    reputations: Array  # by seat and kind: the chance that it plays so, going by what all have seen
    kinds: Array  # by seat: how it plays in this deal
    nil_stakes: Array  # by seat: a blind nil's is doubled
    hands: Array  # by seat and suit
    played: Array  # by seat and suit
    given: Array  # by seat and suit: passed to the partner
    voids: Array  # by seat and suit: has shown out
    unplayed: Array  # by suit
    openers: Array  # by suit: the seat that first led it
    bids: Array
    won: Array
    first: Array
    turn: Array
    broken: Array
    led: Array
    best_seat: Array  # whose card is winning the open trick, and which card that is
    best_suit: Array
    best_place: Array
    phase: Phase = "bid"
    bids_made: int = 0
    passes_made: int = 0
    cards_played: int = 0

    @classmethod
    def start(cls, rules: Array, scores: Array, bags: Array, hands: Array, first: Array) -> Deals:
        def filled(value: int, *shape: int) -> Array:
            return np.full((len(rules), *shape), value, np.int32)

        deals = cls(
            rules=rules,
            scores=scores,
            bags=bags,
            windfalls=filled(0, 4),
            insured=filled(0, 4).astype(bool),
            reputations=np.tile(STRANGER, (len(rules), 4, 1)),
            kinds=filled(STRONG, 4),
            nil_stakes=filled(1, 4) * rules["nil_value"][:, None],
            hands=hands.astype(np.int32),
            played=filled(0, 4, 4),
            given=filled(0, 4, 4),
            voids=filled(0, 4, 4).astype(bool),
            unplayed=np.bitwise_or.reduce(hands, axis=1).astype(np.int32),
            openers=filled(NOBODY, 4),
            bids=filled(NO_BID, 4),
            won=filled(0, 4),
            first=first,
            turn=first.copy(),
            broken=filled(0).astype(bool),
            led=filled(NO_SUIT),
            best_seat=filled(NOBODY),
            best_suit=filled(NO_SUIT),
            best_place=filled(0),
        )
        deals._ask_bid()
        return deals

    def __len__(self) -> int:
        return len(self.turn)

    @property
    def blind(self) -> Array:
        """By seat, whether it bid blind nil."""
        doubled: Array = self.nil_stakes > self.rules["nil_value"][:, None]
        return doubled

    @property
    def over(self) -> bool:
        return self.cards_played == 52

    @property
    def tricks_left(self) -> Array:
        left: Array = 13 - self.won.sum(axis=1)
        return left

    @classmethod
    def joined(cls, parts: Sequence[Deals]) -> Deals:
        """To be judged and not played on: the parts may be at different tricks, if at one place in them."""
        fields: dict[str, Any] = {
            name: np.concatenate([getattr(part, name) for part in parts])
            if isinstance(value, np.ndarray)
            else value
            for name, value in vars(parts[0]).items()
        }
        return cls(**fields)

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
        legal[self.of_mover(self.blind), 1:] = False
        return legal

    def may_go_blind(self) -> Array:
        behind = self.scores.max(axis=1) - self.of_mover(self.scores) >= self.rules["blind_nil_behind"]
        may: Array = self.rules["blind_nil"] & behind & ~self.blind.any(axis=1) & self.legal_bids()[:, 0]
        return may

    def cards_passed(self) -> Array:
        """By seat, how many cards its side passes each way, going by the bids so far."""
        rules = self.rules[:, None]
        cards = np.where(by_side(self.rules, self.blind), rules["blind_nil_pass"], rules["nil_pass"])
        passed: Array = cards * by_side(self.rules, self.bids == 0)
        return passed

    def passers(self) -> tuple[Array, Array]:
        """For each deal, the seat whose turn it is to pass, and how many cards it has yet to choose."""
        side, returning, chosen = self.passes_made // 4, self.passes_made // 2 % 2, self.passes_made % 2
        cards, nil, blind = self.cards_passed(), self.bids == 0, self.blind
        place = (SEATS - self.first[:, None]) % 4
        defers = blind[:, ACROSS] | (nil[:, ACROSS] & (place >= 2) & ~blind)
        cards *= nil & ~defers
        seats = np.argsort(np.where(cards, place, 4), axis=1)[:, side]
        return (seats + 2 * returning) % 4, np.maximum(cards[np.arange(len(self)), seats] - chosen, 0)

    def legal_cards(self) -> Array:
        """For each deal, the holding that may be played."""
        hand = self.of_mover(self.hands)
        if self.cards_played % 4:
            preferred = hand * (self.led[:, None] == SUITS)
        else:
            preferred = hand.copy()
            preferred[:, TRUMPS] *= self.broken | self.rules["lead_spades_anytime"]
            forced = self.rules["lowest_club"] & (self.tricks_left == 13)
            preferred[forced] = (SUITS == 0) * (self.unplayed[forced, :1] + 1 >> 1)
        return np.where(preferred.any(axis=1)[:, None], preferred, hand)

    def move(self, moves: Array) -> None:
        """Take one turn in every deal. A move is 1 to go blind, a bid, or a card as 16 * suit + place."""
        if self.phase == "play":
            self._play(moves >> 4, moves & 15)
        elif self.phase == "blind":
            self.nil_stakes[np.arange(len(self)), self.turn] *= 1 + moves
            self.phase = "bid"
        elif self.phase == "bid":
            self.bids[np.arange(len(self)), self.turn] = moves
            self.turn = (self.turn + 1) % 4
            self.bids_made += 1
            self._ask_bid()
        else:
            self._pass(moves >> 4, moves & 15)

    def _ask_bid(self) -> None:
        if self.bids_made == 4:
            self.passes_made = 0 if self.cards_passed().any() else PASSING_TURNS
            self._ask_pass()
        elif self.rules["blind_nil"].any() and self.may_go_blind().any():
            self.phase = "blind"

    def _ask_pass(self) -> None:
        while self.passes_made < PASSING_TURNS:
            self.turn, due = self.passers()
            if due.any():
                self.phase = "pass"
                return
            self.passes_made += 1
        # Clubs are the first suit, and the lowest is the highest bit.
        leaders = np.where(self.rules["lowest_club"], self.hands[:, :, 0].argmax(axis=1), self.first)
        self.phase, self.turn = "play", leaders

    def _pass(self, suit: Array, place: Array) -> None:
        rows, card = np.arange(len(self)), ((self.passers()[1] > 0) << place).astype(np.int32)
        self.hands[rows, self.turn, suit] &= ~card
        self.hands[rows, ACROSS[self.turn], suit] |= card
        self.given[rows, self.turn, suit] |= card
        self.passes_made += 1
        self._ask_pass()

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
        return self.scores_with(points - 10 * limit * penalties), bags

    def scores_with(self, points: Array) -> Array:
        """Each seat's score if its side earns so many points in this deal."""
        scores: Array = self.scores + self.windfalls + points * ~(self.insured & (points < 0))
        return scores
