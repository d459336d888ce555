"""Gin Rummy in a batch: its rules once more, and what the policy is shown.

Draws and discards alternate in every deal, so a pass is followed by a discard of `NO_CARD`.
"""

from typing import Self

import numpy as np
from numpy.random import Generator

from cardsuite.api import Decision, Move, Values
from cardsuite.kit.batches import Array, Batch, Judge, cards_in, count
from cardsuite.plugins.gin_rummy.ai.guesses import other_hands
from cardsuite.plugins.gin_rummy.ai.hands import (
    ALL,
    EACH_SUIT,
    NUMBERS,
    VALUES,
    after_lay_offs,
    bits,
    completing,
    deadwood,
    extending,
    highest,
    paired,
    points,
    ranks_of,
)
from cardsuite.plugins.gin_rummy.engine import BIG_GIN, HAND, STOCK, View

DECLINE, TAKE = 0, 1
NO_CARD = 15
FAR = 110
"""The network is told of no need for more points than this."""
KNOCK = 63
"""With the discard that leaves the least deadwood."""
NAMED_KNOCK = 64
"""Added to the number of the card that is knocked with."""
PLAYING = 3
"""For `passes`, once a card has been drawn."""
LEARNING, HASTY, PLAIN = range(3)
"""In practice some seats knock as soon as they can, as most people do. A plain one also plays like `easy`."""
EACH_RANK = EACH_SUIT << np.arange(13)[:, None]
GAME_STAKE = 100
"""The points that winning the game is worth, beside those that are scored."""


class GinDeals(Batch):
    def __init__(self, rules: Values, hands: Array, stock: Array, upcard: Array) -> None:
        """At the first turn of seat 0.

        Each seat draws from its own end of `stock`. That is as fair, and two moves then share more luck.
        """
        zeros = np.zeros_like(upcard)
        self.rules, self.hands, self.stock, self.upcard, self.phase = rules, hands, stock, upcard, "draw"
        self.turn, self.passes, self.left, self.limit = zeros, zeros, zeros + len(stock), zeros + 10
        self.pile, self.just_taken, self.knocker, self.knock_with = 1 << upcard, zeros, zeros - 1, zeros
        self.draws = np.zeros_like(hands)
        self.picked, self.spurned = np.zeros_like(hands), np.zeros_like(hands)
        """`spurned` are the cards that a seat has discarded or declined."""
        self.lately = np.full_like(hands, 32)
        """Four times the value of a seat's discards, the latest counting most."""
        self.styles = np.full_like(hands, LEARNING)
        self.steps, self.first_taken = 0, zeros
        """Whether the second move was a take: after a discard, that the other hand wanted it."""
        self.needs = np.full_like(hands, rules["play_to"])
        """By seat: the points still to be scored for the game."""
        self.doubled = False

    @classmethod
    def practice(cls, size: int, rng: Generator) -> Self:
        cards = np.array(list(NUMBERS.values()))[rng.random((len(NUMBERS), size)).argsort(axis=0)]
        hands = (1 << cards[: 2 * HAND]).reshape(2, HAND, size).sum(axis=1)
        rules = {"bonus": int(rng.choice([25, 25, 25, 25, 20, 10, 40])), "big_gin": False, "play_to": 100}
        deals = cls(rules, hands, cards[2 * HAND + 1 :], cards[2 * HAND])
        deals.limit = np.where(rng.random(size) < 0.75, 10, rng.choice([0, 0, *range(2, 10)], size))
        deals.styles[:] = rng.integers(3, size=size) * (rng.integers(2, size=size) == np.arange(2)[:, None])
        deals.needs = rng.integers(1, 130, (2, size)).clip(1, FAR)
        return deals

    @classmethod
    def guess(cls, decision: Decision[View], size: int, rng: Generator, judge: Judge | None) -> Self:
        view, same = decision.view, np.zeros(size, np.int64)
        theirs, stock = other_hands(view, size, rng, weighed=judge is not None)
        hands = np.array([theirs, theirs])
        hands[view.seat] = bits(view.hand)
        deals = cls(decision.rules, hands, stock, same + NUMBERS.get("".join(view.discards[-1:]), NO_CARD))
        deals.phase, deals.turn = "discard" if view.drawn else "draw", same + view.seat
        deals.passes = same + (PLAYING if view.passes is None else view.passes)
        deals.limit, deals.pile = same + view.limit, same + bits(view.discards)
        deals.just_taken = same + bits(filter(None, [view.just_taken]))
        for seat in (0, 1):
            deals.picked[seat] = bits(view.picked[seat])
            deals.spurned[seat] = bits([*view.thrown[seat], *view.declined[seat]])
            for card in view.thrown[seat]:
                deals.lately[seat] = deals.lately[seat] // 2 + 2 * VALUES[NUMBERS[card]]
            deals.needs[seat] -= sum(scored[seat] for scored in view.history)
        deals.doubled = view.doubled
        return deals

    @property
    def hand(self) -> Array:
        return self.hands.take(self.at(self.turn))

    def code(self, move: Move) -> int:
        verb, _space, card = move.partition(" ")
        if (
            verb == "knock"
            and card
            and self._knocking_card(self.hand, np.arange(len(self)))[0] != NUMBERS[card]
        ):
            return NAMED_KNOCK + NUMBERS[card]
        return NUMBERS[card] if verb == "discard" else {"take": TAKE, "knock": KNOCK}.get(verb, DECLINE)

    def _knocking_card(self, hands: Array, rows: Array) -> Array:
        """For these deals, the discard that leaves the least deadwood. With big gin there is none."""
        hands = hands[rows]
        owners, cards = cards_in(hands & ~self.just_taken[rows])
        keys = points(deadwood(hands[owners] ^ 1 << cards)) << 6 | cards
        best = np.minimum.reduceat(keys, owners.searchsorted(np.arange(len(rows)))) & 63
        return np.where(deadwood(hands) == 0, NO_CARD, best) if self.rules["big_gin"] else best

    def choices(self) -> tuple[Array, Array]:
        if self.phase == "draw":
            return cards_in(np.where(self.passes == 2, 1 << DECLINE, 1 << DECLINE | 1 << TAKE))
        hand = self.hand
        loose = deadwood(hand)
        # Melds are broken only near gin. A discard takes 10 off the deadwood at most.
        cards = np.where(count(loose) > 2, loose, hand) & ~self.just_taken
        self.knock_with = np.full(len(self), NO_CARD)
        if len(near := np.flatnonzero((points(loose) <= self.limit + 10) & (self.passes == PLAYING))):
            self.knock_with[near] = self._knocking_card(hand, near)
            left = points(deadwood(hand[near] & ~(1 << self.knock_with[near])))
            cards[near] = cards[near] * (left > 0) | (left <= self.limit[near]).astype(np.int64) << KNOCK
        return cards_in(np.where(self.passes == PLAYING, cards, 1 << NO_CARD))

    def apply(self, moves: Array) -> None:
        (self._draw if self.phase == "draw" else self._discard)(moves, self.at(self.turn))
        if self.steps == 1 and self.phase == "draw":
            self.first_taken = moves
        self.phase, self.steps = "discard" if self.phase == "draw" else "draw", self.steps + 1

    def _draw(self, moves: Array, movers: Array) -> None:
        takes, upcard = moves == TAKE, 1 << self.upcard
        draws = ~takes & (self.passes >= 2)
        self.left = self.left - draws
        self.just_taken = upcard * takes
        made = self.draws.take(movers)
        top = self.stock.take(self.at(np.where(self.turn, made, len(self.stock) - 1 - made)))
        self.draws.put(movers, made + draws)
        self.hands.put(movers, self.hands.take(movers) | self.just_taken | draws << top)
        self.picked.put(movers, self.picked.take(movers) | self.just_taken)
        self.spurned.put(movers, self.spurned.take(movers) | upcard * ~takes)
        self.pile, self.passes = (
            self.pile ^ self.just_taken,
            np.where(takes | draws, PLAYING, self.passes + 1),
        )

    def _discard(self, moves: Array, movers: Array) -> None:
        cards = moves % NAMED_KNOCK
        if len(knocks := np.flatnonzero(moves == KNOCK)):
            cards[knocks] = self._knocking_card(self.hand, knocks)
        thrown, lately = 1 << cards & ALL, self.lately.take(movers)
        for held in (self.hands, self.picked):
            held.put(movers, held.take(movers) & ~thrown)
        self.spurned.put(movers, self.spurned.take(movers) | thrown)
        self.lately.put(movers, np.where(thrown, lately // 2 + 2 * VALUES[cards], lately))
        self.pile, self.upcard = self.pile | thrown, np.where(thrown, cards, self.upcard)
        self.knocker, self.turn = np.where(moves >= KNOCK, self.turn, -1), 1 - self.turn

    def over(self) -> Array:
        over: Array = (self.knocker >= 0) | (self.left <= STOCK) & (self.phase == "draw")
        return over

    def showdown(self) -> tuple[Array, Array]:
        """The deadwood of the seat that moved last, and the other's after any lay-offs."""
        hand = self.hands.take(self.at(1 - self.turn))
        loose, theirs = deadwood(hand), deadwood(self.hand)
        return points(loose), points(np.where(loose, after_lay_offs(theirs, hand & ~loose), theirs))

    def won(self) -> Array:
        """By seat and deal: the points scored."""
        (own, theirs), bonus = self.showdown(), self.rules["bonus"]
        gin = np.where(count(self.hands.take(self.at(1 - self.turn))) > HAND, BIG_GIN, bonus)
        gain = np.where(own == 0, theirs + gin, theirs - own - bonus * (theirs <= own)) * (self.knocker >= 0)
        won: Array = (np.where(self.knocker == np.arange(2)[:, None], gain, -gain) * (1 + self.doubled)).clip(
            0
        )
        return won

    def game_chances(self) -> Array:
        """By seat and deal. The further there is to go, the less a lead is worth."""
        needs = self.needs - self.won()
        odds = (needs[::-1] - needs) / (3.4 * np.sqrt(needs.clip(0).sum(axis=0) + 40))
        chances: Array = np.round(1 / (1 + np.exp(-odds)), 4)
        return np.where((needs <= 0).any(axis=0), needs <= 0, chances)

    def payoffs(self) -> Array:
        won = self.won()
        payoffs: Array = (won - won[::-1]) / 2 + GAME_STAKE * (self.game_chances() - 0.5)
        return payoffs

    def habits(self, rows: Array, moves: Array) -> Array:
        style, upcard = self.styles.take(self.at(self.turn))[rows], 1 << self.upcard
        if self.phase == "draw":
            plain = (moves == TAKE) == (deadwood(self.hand | upcard) & upcard == 0)[rows]
        else:
            plain = 1 + (moves & 15) + 16 * (deadwood(self.hand)[rows] >> moves & 1)
        liking: Array = 100 * (plain * (style == PLAIN) + 40 * (moves == KNOCK) * (style != LEARNING))
        return liking

    def features(self, rows: Array, moves: Array) -> tuple[list[Array], list[Array]]:
        hand, movers, others = self.hand, self.at(self.turn), self.at(1 - self.turn)
        needs = np.array([self.needs.take(movers), self.needs.take(others)]).clip(0, FAR)
        known, spurned = self.picked.take(others), self.spurned.take(others)
        unseen = ALL & ~(hand | known | self.pile)
        position = [
            *(
                self.left,
                self.limit,
                self.limit == 0,
                np.full(len(self), self.rules["bonus"]),
                self.passes < 2,
            ),
            *(count(known), points(known), self.lately.take(others), count(self.picked.take(movers))),
            *(count(unseen & EACH_RANK), count(spurned & EACH_RANK), count(deadwood(hand) & EACH_RANK)),
            *(needs // 2, np.minimum(needs, 30)),
        ]
        now = hand, unseen, known, spurned, self.limit
        hand, unseen, known, spurned = hand[rows], unseen[rows], known[rows], spurned[rows]
        if self.phase == "draw":
            upcard, takes = 1 << self.upcard[rows], moves == TAKE
            loose = deadwood(hand | upcard)
            melds = loose & upcard == 0
            spare = loose & ~upcard
            hopeless = spare & ~paired(loose, unseen)
            cards = np.where(takes, self.upcard[rows], NO_CARD)
            after = np.where(takes, (hand | upcard) ^ highest(np.where(hopeless, hopeless, spare)), hand)
            choice = [takes, takes & melds, VALUES[cards], takes * points(highest(spare))]
            choice += [takes * np.array(_risks(self.upcard[rows], unseen, known, spurned))]
        else:
            knocks = moves == KNOCK
            cards = np.where(knocks, self.knock_with[rows], moves)
            after = hand & ~(1 << cards)
            choice = [knocks, VALUES[cards], np.array(_risks(cards, unseen, known, spurned)) * ~knocks]
            choice += [knocks * points(deadwood(after)), knocks * self.left[rows]]
        # In one call, since NumPy's overhead is most of a small batch's time.
        both = map(np.concatenate, zip(now, (after, unseen, known, spurned, self.limit[rows]), strict=True))
        prospects = np.array(_prospects(*both))
        return [*position, prospects[:, : len(self)]], [*choice, prospects[:, len(self) :]]


def _prospects(hands: Array, unseen: Array, known: Array, spurned: Array, limit: Array) -> list[Array]:
    """How good some hands are, and how much the next draw may mend."""
    loose = deadwood(hands)
    size, total, hopeful = count(loose), points(loose), paired(loose, unseen)
    outs, longer = completing(loose) & unseen, extending(hands & ~loose) & unseen
    top, mends = points(highest(loose)), outs | longer
    gin_outs = count(longer) * (size == 1) + count(outs) * (size <= 3)
    return [
        *(
            total,
            np.minimum(total, 16),
            size,
            size == 1,
            size == 2,
            top,
            total <= limit,
            total - top <= limit,
        ),
        *(count(outs), points(outs), count(longer), count(completing(hands) & unseen), gin_outs),
        *(
            count(hopeful),
            points(hopeful),
            points(loose & ~hopeful) <= limit,
            points(loose & completing(known)),
        ),
        count(loose & (loose << 1 | loose << 2)) + count(loose & (loose << 16 | loose << 32 | loose << 48)),
        *(count(mends & _near(known)), count(mends & _near(spurned)), count(_near(loose) & unseen)),
        *(points(highest(loose ^ highest(loose))), points(loose & completing(unseen | known))),
        *(count(loose & ~hopeful), points(highest(loose & ~hopeful)), count(longer & _near(known))),
    ]


def _near(cards: Array) -> Array:
    """The cards that share a rank with one of these, or lie beside one in its suit."""
    near: Array = ranks_of(cards) * EACH_SUIT | cards << 1 | cards >> 1
    return near


def _risks(cards: Array, unseen: Array, known: Array, spurned: Array) -> list[Array]:
    """What is known of the other hand's use for some cards."""
    card, rank, possible = 1 << cards, EACH_SUIT << (cards & 15), unseen | known
    lower, upper = possible << 1, possible >> 1
    runs = [lower & possible << 2, lower & upper, upper & possible >> 2]
    beside, near = card << 1 | card >> 1, card << 2 | card >> 2
    return [
        *(count(card & np.array(runs)).sum(axis=0), count(rank & possible), count(card & completing(known))),
        *(count(rank & known), count(beside & known), count(near & known)),
        *(count(rank & spurned), count(beside & spurned), count(near & spurned)),
    ]
