"""Trick-taking in a batch: following suit, winning tricks, what a seat knows, and guesses at the rest."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import islice
from typing import Self

import numpy as np
from numpy.random import Generator

from cardsuite.api import DECK, SUITS, Card, Move
from cardsuite.kit.batches.batch import Array, Batch, Judge, cards_in, count
from cardsuite.kit.hands import SeenHands
from cardsuite.kit.tricks import Ranking, Trick, Tricks

SUIT = 0x7FFF
SHIFTS = np.arange(0, 64, 16)[:, None]
JUDGED = 12
"""How many of the others' latest plays a guess is weighed by."""


def _tables() -> tuple[Array, Array]:
    """By holding in a suit: the ranks above its first, second, third and fifth highest; below its lowest."""
    falling = rising = np.arange(SUIT + 1)
    above, below = [], []
    for _place in range(5):
        top, bottom = 1 << np.frexp(falling)[1] >> 1, rising & -rising
        above.append(SUIT & ~(np.maximum(2 * top, 1) - 1))
        below.append(SUIT & (bottom - 1))
        falling, rising = falling ^ top, rising ^ bottom
    del above[3], below[3]
    return np.array(above, np.uint16), np.array(below, np.uint16)


_ABOVE, _BELOW = _tables()


class TrickBatch(Batch):
    """A card's number is 16 times its suit plus its rank. A game adds its scoring, and any other phases."""

    distinct = 0
    """Cards that are never the same as their neighbours in rank, since they score differently."""

    def __init__(self, ranking: Ranking, deck: Iterable[Card], hands: Array, leader: Array) -> None:
        """At the first lead. `hands` is by seat and deal."""
        self.ranking, self.hands, self.turn, self.phase = ranking, hands, leader, "play"
        self.seats, self.left, self.place = len(hands), int(count(hands[0, :1])[0]), 0
        """`left` counts the open trick too, and `place` is the number of cards in it."""
        self.trump = SUITS.index(ranking.trump) if ranking.trump else -1
        self.live = np.full(len(leader), self.bits(ranking, deck))
        """The cards that are in no finished trick."""
        self.trick, self.led, self.best, self.holder = (np.zeros_like(leader) for _array in range(4))
        self.won, self.voids = np.zeros_like(hands), np.zeros_like(hands)
        """`voids` has the lowest bit of each suit that a seat has failed to follow."""

    @staticmethod
    def number(ranking: Ranking, card: Card) -> int:
        return 16 * SUITS.index(ranking.suit(card)) + ranking.rank(card)

    @classmethod
    def bits(cls, ranking: Ranking, cards: Iterable[Card]) -> int:
        return sum(1 << cls.number(ranking, card) for card in cards)

    @classmethod
    def shuffled(
        cls, ranking: Ranking, deck: Sequence[Card], seats: int, each: int, size: int, rng: Generator
    ) -> Array:
        """Hands for `size` deals."""
        cards = np.array([1 << cls.number(ranking, card) for card in deck])
        order = rng.random((size, len(deck))).argsort(axis=1)[:, : seats * each]
        return np.ascontiguousarray(cards[order].reshape(size, seats, each).sum(axis=2).T)

    @classmethod
    def first_hands(
        cls,
        hands: SeenHands,
        tricks: Tricks,
        ranking: Ranking,
        size: int,
        rng: Generator,
        *,
        cards: Iterable[Card] = DECK,
        known: Mapping[int, Collection[Card]] | None = None,
    ) -> Array:
        """As `guess_hands`, but `size` times, and with the cards that have been played back in the hands."""
        held = [{*filter(None, hand), *(known or {}).get(seat, ())} for seat, hand in enumerate(hands)]
        room = [len(hand) for hand in hands]
        for seat, card in tricks.plays:
            held[seat].add(card)
            room[seat] += 1
        room = [places - len(hand) for places, hand in zip(room, held, strict=True)]
        sure = np.array([[cls.bits(ranking, hand)] for hand in held])
        if not any(room):
            return np.tile(sure, size)
        placed, voids = set[Card]().union(*held), tricks.voids(ranking)
        unseen = [card for card in cards if card not in placed]
        if size == 1:  # Nobody will look at the other hands.
            spare = iter(unseen)
            return np.array(
                [
                    [cls.bits(ranking, [*hand, *islice(spare, places)])]
                    for hand, places in zip(held, room, strict=True)
                ]
            )
        takers = [
            [
                seat
                for seat, places in enumerate(room)
                if places and ranking.suit(card) not in voids.get(seat, ())
            ]
            for card in unseen
        ]
        numbers = [cls.number(ranking, card) for card in unseen]
        guessed: Array = sure | _dealt(numbers, takers, room, size, rng)
        return guessed

    def replay(self, tricks: Tricks, seat: int, judge: Judge | None) -> Array:
        """Make the plays so far. Returns the log of the chance that the others would have, in each deal."""
        plays, fit = tricks.plays, np.zeros(len(self))
        judged = [at for at, play in enumerate(plays) if play.seat != seat][-JUDGED:]
        skipped = judged[0] // self.seats if judge and judged else len(tricks.done)
        for trick, winner in zip(tricks.done[:skipped], tricks.winners, strict=False):
            self._play_whole(trick, winner)
        for at, play in list(enumerate(plays))[skipped * self.seats :]:
            cards = np.full(len(self), self.number(self.ranking, play.card))
            if judge and at in judged:
                fit += judge(self, self._lowest_alike(cards))
            self.apply(cards)
        return fit

    def _play_whole(self, trick: Trick, winner: int) -> None:
        numbers = [self.number(self.ranking, card) for _seat, card in sorted(trick)]
        led = numbers[trick[0].seat] >> 4
        self.hands ^= [[1 << number] for number in numbers]
        self.voids |= [[(number >> 4 != led) << 16 * led] for number in numbers]
        self.trick, self.holder = self.trick | sum(1 << each for each in numbers), np.full(len(self), winner)
        self._end_trick()

    def likeliest(self, fit: Array, size: int, rng: Generator) -> Self:
        """`size` of the deals, picked by the logs of their chances.

        Those are flattened until the deals count as `size` different ones. Otherwise one or two would fill
        the batch, and their luck would pass for certainty.
        """
        weights = np.exp(fit - fit.max())
        while len(self) > size and weights.sum() ** 2 < size * (weights**2).sum():
            weights **= 0.85
        return self.take(_resampled(weights, size, rng))

    @property
    def hand(self) -> Array:
        """The mover's."""
        return self.hands.take(self.at(self.turn))

    def playable(self, hand: Array) -> Array:
        following = hand & SUIT << 16 * self.led if self.place else hand
        return np.where(following, following, hand)

    def code(self, move: Move) -> int:
        return int(self._lowest_alike(np.full(len(self), self.number(self.ranking, move[-2:])))[0])

    def choices(self) -> tuple[Array, Array]:
        cards = self.playable(self.hand)
        return cards_in(cards & ~self._next_above(cards))

    def _next_above(self, cards: Array) -> Array:
        """Those that are the next live card above another of them: the carry runs through the dead ones."""
        plain = cards & ~self.distinct
        above: Array = (plain << 1) + (~self.live & 0x7FFF7FFF7FFF7FFF) & plain
        return above

    def _lowest_alike(self, cards: Array) -> Array:
        hand = self.hand
        lower = (hand & ~self._next_above(hand)) >> (cards & 48) & (2 << (cards & 15)) - 1
        lowest: Array = (cards & 48) + np.frexp(lower)[1] - 1
        return lowest

    def beats(self, cards: Array, best: Array) -> Array:
        wins: Array = np.where(cards >> 4 == best >> 4, cards > best, cards >> 4 == self.trump)
        return wins

    def apply(self, moves: Array) -> None:
        movers, bits = self.at(self.turn), 1 << moves
        self.hands.put(movers, self.hands.take(movers) ^ bits)
        if self.place:
            wins = self.beats(moves, self.best)
            self.best, self.holder = np.where(wins, moves, self.best), np.where(wins, self.turn, self.holder)
            self.voids.put(movers, self.voids.take(movers) | (moves >> 4 != self.led) << 16 * self.led)
        else:
            self.led, self.best, self.holder = moves >> 4, moves, self.turn
        self.trick, self.place = self.trick | bits, self.place + 1
        if self.place < self.seats:
            self.turn = (self.turn + 1) % self.seats
        else:
            self._end_trick()

    def _end_trick(self) -> None:
        self.gather(self.at(self.holder))
        self.live, self.trick, self.turn = self.live ^ self.trick, np.zeros_like(self.trick), self.holder
        self.place, self.left = 0, self.left - 1

    def gather(self, winners: Array) -> None:
        """The `trick` is whole. `winners` are indexes, as `at` gives them."""
        self.won.put(winners, self.won.take(winners) + 1)

    def over(self) -> Array:
        return np.full(len(self), not self.left)

    def nearly_over(self) -> bool:
        return self.phase == "play" and self.left <= 2

    def around(self, by_seat: Array) -> Array:
        """An array by seat and deal, with the seats counted clockwise from the mover."""
        turns = np.arange(0, by_seat.size, len(self))[:, None]
        turned: Array = by_seat.take(self.at(self.turn) + turns, mode="wrap")
        return turned

    def suit_features(self) -> Array:
        """By feature, suit and deal: how long and how high the mover's holding is beside the unseen cards."""
        hand = self.hand
        own, out = ((cards >> SHIFTS).astype(np.uint16) for cards in (hand, self.live & ~hand & ~self.trick))
        ends = np.concatenate([_ABOVE.take(out, axis=1), _BELOW.take(out, axis=1)])
        sets = np.concatenate([[own, out, out & _BELOW[0].take(own)], own & ends])
        voids = self.around(self.voids)
        void = np.array([voids[1:].sum(axis=0), voids[1], voids[-1]])[:, None] >> SHIFTS & 7
        return np.concatenate([count(sets), void.astype(np.int8)])

    def trick_features(self) -> Array:
        """By feature and deal: the unseen cards above and below the one that is winning the trick."""
        out = (self.live & ~self.hand & ~self.trick) >> (self.best & 48) & SUIT * (self.place > 0)
        above = count(out >> (self.best & 15))
        return np.array([above, np.minimum(above, 2), count(out) - above])

    def card_features(self, rows: Array, cards: Array, by_suit: Array) -> list[Array]:
        """For each choice: its place in its suit and in the trick, and the `suit_features` of that suit."""
        hand, shift = self.hand, cards & 48
        own, out = (each[rows] >> shift & SUIT for each in (hand, self.live & ~hand & ~self.trick))
        lower = (1 << (cards & 15)) - 1
        higher_out, lower_out = count(out & ~lower), count(out & lower)
        wins = self.beats(cards, self.best[rows]) if self.place else np.ones(len(rows), bool)
        follows = cards >> 4 == self.led[rows] if self.place else wins
        void_behind = self.around(self.voids)[1 : self.seats - self.place].sum(axis=0)[rows] >> shift & 7
        return [
            *(higher_out, lower_out, higher_out == 0, np.minimum(lower_out, 3), wins, follows, void_behind),
            *(
                wins * lower_out,
                wins * higher_out,
                own & lower == 0,
                own >> (cards & 15) == 1,
                count(own & lower),
            ),
            by_suit.reshape(len(by_suit), -1).take((cards >> 4) * len(self) + rows, axis=1),
        ]


def _dealt(cards: list[int], takers: list[list[int]], room: list[int], size: int, rng: Generator) -> Array:
    """Hands in which each card goes to one of its `takers`, or stays undealt. All such are equally likely.

    The scarcest cards go first, each to a place with room. That favours some deals, and runs into dead ends,
    so more are made and picked by weight.
    """
    spare, seats = len(cards) - sum(room), len(room)
    scarce = sorted(range(len(cards)), key=lambda at: len(takers[at]))
    is_free = all(len(each) == sum(map(bool, room)) for each in takers)
    for tries in (size, 0) if is_free else (3 * size + 20, 30 * size + 2000, 0):
        left, hands = np.tile(np.array([[*room, spare]]).T, tries), np.zeros((seats + 1, tries), np.int64)
        weights, columns = np.ones(tries), np.arange(tries)
        for at, luck in zip(scarce, rng.random((len(cards), tries)), strict=True):
            places = np.array([*takers[at], seats])
            totals = left[places].clip(0).cumsum(axis=0)
            chosen = places[(totals[:-1] <= luck * totals[-1]).sum(axis=0)], columns
            weights *= totals[-1]
            left[chosen] -= 1
            hands[chosen] |= 1 << cards[at]
        if weights.any():
            return hands[:seats].take(_resampled(weights, size, rng), axis=1)
    # The game has let a seat off following suit, so its voids mean nothing.
    return _dealt(cards, [[seat for seat in range(seats) if room[seat]]] * len(cards), room, size, rng)


def _resampled(weights: Array, size: int, rng: Generator) -> Array:
    """Indexes at even steps along the weights, which repeats as few as can be."""
    totals = weights.cumsum()
    places: Array = totals.searchsorted((np.arange(size) + rng.random()) * totals[-1] / size, side="right")
    return places
