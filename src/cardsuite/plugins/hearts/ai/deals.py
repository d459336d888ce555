"""Hearts in a batch: its rules once more, what the policy is shown, and guesses that respect the pass."""

from typing import Self

import numpy as np
from numpy.random import Generator

from cardsuite.api import DECK, SUITS, Decision, Move, Values
from cardsuite.kit.batches import Array, Judge, TrickBatch, cards_in, count
from cardsuite.plugins.hearts.engine import (
    DECKS,
    JACK,
    JACK_WORTH,
    MOON,
    PASSED,
    QUEEN,
    RANKING,
    View,
    pass_distances,
)

QUEEN_BIT, JACK_BIT = TrickBatch.bits(RANKING, [QUEEN]), TrickBatch.bits(RANKING, [JACK])
HEARTS = TrickBatch.bits(RANKING, RANKING.of_suit(DECK, "H"))
EACH_SUIT = np.array([[TrickBatch.bits(RANKING, RANKING.of_suit(DECK, suit))] for suit in SUITS])
CATCHERS = TrickBatch.bits(RANKING, ["KS", "AS"])
GAME_STAKE = 50
"""The points that winning the game is worth, in a deal that may end it."""


def penalties(cards: Array) -> Array:
    points: Array = count(cards & HEARTS) + 13 * (cards & QUEEN_BIT != 0)
    return points


class HeartsDeals(TrickBatch):
    def __init__(self, rules: Values, hands: Array, distance: int, passer: int | None) -> None:
        """Before the pass, which `passer` begins, or with None at the first lead."""
        super().__init__(RANKING, DECKS[len(hands)], hands, np.full(hands.shape[1], passer or 0))
        self.rules, self.distance = rules, distance
        self.jack = JACK_BIT * rules["jack_of_diamonds"]
        self.distinct, self.opening = QUEEN_BIT | self.jack, self.bits(RANKING, DECKS[len(hands)][:1])
        self.size, self.picks = self.left, 0
        self.taken, self.given = np.zeros_like(hands), np.zeros_like(hands)
        self.scores: tuple[int, ...] = ()
        self.reckless = np.full(len(self), -1)
        """In practice: a seat that plays its highest cards, so that the others learn to stop a moon."""
        self.phase = "pass"
        if passer is None:
            self._begin_play()

    @classmethod
    def practice(cls, size: int, rng: Generator) -> Self:
        players = int(rng.choice([4, 3, 5], p=[0.76, 0.12, 0.12]))
        switches = ("jack_of_diamonds", "queen_breaks_hearts", "points_on_first_trick")
        rules = {"players": players, "passing": "rotate"} | {key: rng.random() < 0.2 for key in switches}
        deck, distance = DECKS[players], int(rng.choice(pass_distances(rules)))
        hands = cls.shuffled(RANKING, deck, players, len(deck) // players, size, rng)
        deals = cls(rules, hands, distance, 0 if distance else None)
        highest = count(hands & cls.bits(RANKING, [card for card in deck if card[0] in "JQKA"])).argmax(
            axis=0
        )
        deals.reckless = np.where(rng.random(size) < 0.2, highest, -1)
        return deals

    @classmethod
    def guess(cls, decision: Decision[View], size: int, rng: Generator, judge: Judge | None) -> Self:
        view, weighed = decision.view, judge is not None and decision.view.passer is None
        known = {view.taker(view.seat): view.given}
        cards, tries = DECKS[len(view.hands)], 3 * size if weighed else size
        hands = cls.first_hands(view.hands, view.tricks, RANKING, tries, rng, cards=cards, known=known)
        deals = cls(decision.rules, hands, view.distance, None if view.passer is None else view.seat)
        deals.scores = view.scores
        deals.given[view.seat] = cls.bits(RANKING, view.given)
        fit = deals._fit_of_pass(view, rng, judge) if judge and view.received else 0
        return deals.likeliest(fit + deals.replay(view.tricks, view.seat, judge), size, rng)

    def _fit_of_pass(self, view: View, rng: Generator, judge: Judge) -> Array:
        """Of the cards received with their giver's hand. Which three that was given is left to chance."""
        giver, size = (view.seat - self.distance) % self.seats, len(self)
        self.given[giver] = self.bits(RANKING, view.received)
        held = cards_in(self.hands[giver])[1].reshape(size, -1)
        kept = np.take_along_axis(held, rng.random(held.shape).argsort(axis=1)[:, PASSED:], axis=1)
        before = type(self)(self.rules, self.hands.copy(), self.distance, giver)
        before.hands[giver] = (1 << kept).sum(axis=1) | self.given[giver]
        fit = np.zeros(size)
        for card in sorted(view.received, key=lambda card: (card != QUEEN, -RANKING.rank(card))):
            picks = np.full(size, self.number(RANKING, card))
            fit += judge(before, picks)
            before.apply(picks)
        return fit

    def _begin_play(self) -> None:
        self.phase, self.turn = "play", (self.hands & self.opening).argmax(axis=0)

    def code(self, move: Move) -> int:
        return self.number(RANKING, move[-2:]) if self.phase == "pass" else super().code(move)

    def choices(self) -> tuple[Array, Array]:
        return cards_in(self.hand) if self.phase == "pass" else super().choices()

    def playable(self, hand: Array) -> Array:
        cards = wanted = super().playable(hand)
        if self.left == self.size and not self.place:
            wanted = cards & self.opening
        elif self.left == self.size and not self.rules["points_on_first_trick"]:
            wanted = cards & ~(HEARTS | QUEEN_BIT)
        elif not self.place:
            wanted = np.where(self._broken(), cards, cards & ~HEARTS)
        return np.where(wanted, wanted, cards)

    def _broken(self) -> Array:
        broken: Array = (~self.live | self.trick) & (
            HEARTS | QUEEN_BIT * self.rules["queen_breaks_hearts"]
        ) != 0
        return broken

    def apply(self, moves: Array) -> None:
        if self.phase == "play":
            super().apply(moves)
            return
        movers, self.picks = self.at(self.turn), self.picks + 1
        for cards in (self.hands, self.given):
            cards.put(movers, cards.take(movers) ^ 1 << moves)
        if self.picks % PASSED == 0:
            self.turn = (self.turn + 1) % self.seats
        if self.picks == PASSED * self.seats:
            self.hands = self.hands | np.roll(self.given, self.distance, axis=0)
            self._begin_play()

    def gather(self, winners: Array) -> None:
        super().gather(winners)
        self.taken.put(winners, self.taken.take(winners) | self.trick)

    def over(self) -> Array:
        over: Array = self.live & (HEARTS | QUEEN_BIT | self.jack) == 0
        return over

    def moons(self) -> Array:
        """By seat and deal."""
        shot: Array = penalties(self.taken) == MOON
        return shot

    def points(self) -> Array:
        taken = penalties(self.taken)
        moon = -taken if self.rules.get("moon") == "subtract" else MOON - taken
        points: Array = np.where(self.moons().any(axis=0), moon, taken) + JACK_WORTH * (
            self.taken & self.jack != 0
        )
        return points

    def game_chances(self) -> Array:
        """By seat and deal: the chance of winning the game, or 0 where this deal could not have ended it."""
        if not self.scores or max(self.scores) + MOON < self.rules["play_to"]:
            return np.zeros(self.hands.shape)
        scores = np.array(self.scores)[:, None] + self.points()
        to_go = self.rules["play_to"] - scores.max(axis=0)
        odds = np.exp((scores.min(axis=0) - scores) / np.where(to_go > 0, 6 + to_go / 4, 0.1))
        chances: Array = np.round(odds / odds.sum(axis=0), 4)
        return chances

    def payoffs(self) -> Array:
        """Points fewer than the table's average, which also gives a moon its worth."""
        points, chances = self.points(), self.game_chances()
        margins: Array = points.mean(axis=0) - points
        if not chances.any():
            return margins
        # A moon that loses the game is no gain, and another's that wins it is no loss.
        ended = (np.array(self.scores)[:, None] + points).max(axis=0) >= self.rules["play_to"]
        margins = np.where(ended, np.where(chances > 0.5, margins.clip(0), margins.clip(max=0)), margins)
        payoffs: Array = (margins + GAME_STAKE * chances) / 2
        return payoffs

    def habits(self, rows: Array, moves: Array) -> Array:
        high = 100 * (1 + (moves & 15))
        liking: Array = (self.turn == self.reckless)[rows] * (high if self.phase == "play" else -high)
        return liking

    def features(self, rows: Array, moves: Array) -> tuple[list[Array], list[Array]]:
        hand, by_suit, bits = self.hand, self.suit_features(), 1 << moves
        out = self.live & ~hand & ~self.trick
        queen_out = out & QUEEN_BIT != 0
        position = [
            by_suit.reshape(-1, len(self)),
            *(hand & cards != 0 for cards in (QUEEN_BIT, self.jack, self.opening)),
            *(count(hand & CATCHERS), queen_out, out & self.jack != 0),
            np.array(
                [[self.seats], [self.left], [self.distance == 1], [self.distance == self.seats - 1]]
            ).repeat(len(self), axis=1),
        ]
        choice = [
            *self.card_features(rows, moves, by_suit),
            *(moves >> 4 == suit for suit in (0, 2, 3)),
            *(bits == QUEEN_BIT, bits == self.jack, (bits & CATCHERS != 0) & queen_out[rows]),
        ]
        if self.phase == "pass":
            picked = self.given.take(self.at(self.turn))
            position += [
                count(picked),
                picked & QUEEN_BIT != 0,
                count(picked & CATCHERS),
                count(picked & HEARTS),
            ]
            return position, choice
        return position + self._play_features(out), choice

    def _play_features(self, out: Array) -> list[Array]:
        taken, won = self.around(self.taken), self.around(self.won)
        points = penalties(taken)
        total, rival = points.sum(axis=0), 1 + points[1:].argmax(axis=0)
        rivals = self.at(rival)
        threat = (points.take(rivals) == total) & (total > 0)
        holder = (self.holder - self.turn) % self.seats * (self.place > 0)
        rival_voids = self.around(self.voids).take(rivals)
        passed, taker_is_behind = (
            self.given.take(self.at(self.turn)) & out,
            self.distance < self.seats - self.place,
        )
        return [
            *(points[0], total == points[0], total == 0, threat, threat * total),
            *(
                threat * count(taken.take(rivals) & HEARTS),
                threat * won.take(rivals),
                threat & (holder == rival),
            ),
            *(threat & (rival < self.seats - self.place), threat & (rival_voids >> 32 & 1 != 0)),
            *(
                won[0],
                won[1:].max(axis=0),
                won.take(self.at(holder)),
                taken[0] & self.jack != 0,
                self._broken(),
            ),
            *(count(self.trick & HEARTS), self.trick & QUEEN_BIT != 0, self.trick & self.jack != 0),
            *(
                self.trick & CATCHERS != 0,
                passed & QUEEN_BIT != 0,
                (passed & QUEEN_BIT != 0) & taker_is_behind,
            ),
            *(count(passed & CATCHERS), count(passed & EACH_SUIT), self.trick_features()),
            *(points.take(self.at(holder)), points[1] > 0, points[-1] > 0),
            np.array(
                [
                    [self.place == 0],
                    [self.seats - 1 - self.place],
                    [self.place == self.seats - 1],
                    [self.left == self.size],
                ]
            ).repeat(len(self), axis=1),
        ]
