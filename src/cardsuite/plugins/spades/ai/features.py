"""What the networks are told. All of it is relative to the seat on turn, and known to that seat."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

import numpy as np

from cardsuite.plugins.spades.ai.choices import Choices, beats
from cardsuite.plugins.spades.ai.deals import (
    CARELESS,
    FROM_SEAT,
    MERCY_SCORE,
    MIRROR,
    SEATS,
    STEADY,
    STRANGER,
    SUICIDE,
    SUITS,
    TRUMPS,
    WHIZ,
    Array,
    Deals,
    by_side,
    contract_value,
    count,
    group_edges,
)
from cardsuite.plugins.spades.ai.holdings import END_CARDS, likely_tricks, nil_danger, squeeze, upside_down


@dataclass
class Features:
    table: Array  # by deal: rules, score, bids and the open trick
    suits: Array  # by deal and suit, in the order of `_suit_order`
    choices: Array  # by choice

    def position(self) -> Array:
        return np.concatenate([self.table, self.suits.reshape(len(self.table), -1)], axis=1)


def columns(*parts: Array) -> Array:
    """Join parts that have a row for each deal into one matrix."""
    return np.concatenate([part.reshape(len(part), -1) for part in parts], axis=1, dtype=np.float32)


def layers(*parts: Array) -> Array:
    """Stack parts of one shape along a new last axis."""
    stack = np.array(parts, dtype=np.float32)
    return stack.transpose(*range(1, stack.ndim), 0)


@cache
def _staircase(steps: int) -> Array:
    return np.tri(steps + 1, steps, -1, dtype=np.float32)


def _steps(values: Array, low: int, high: int) -> Array:
    """A thermometer code: whether each value is above low, above low + 1, and so on up to high."""
    steps: Array = _staircase(high - low).take(values - low, axis=0, mode="clip")
    return steps


def rule_features(rules: Array) -> Array:
    flags = (
        "partners",
        "classic",
        "jokers",
        "ten_for_200",
        "mercy",
        "nil_tricks_help",
        "lead_spades_anytime",
    )
    return layers(
        *(rules[flag] for flag in flags),
        *(rules["bidding"] == style for style in (WHIZ, MIRROR, SUICIDE)),
        rules["bag_limit"] > 0,
        rules["bag_limit"] == 5,
        rules["minimum_bid"] > 0,
        rules["nil_pass"] > 0,
        rules["nil_pass"] > 1,
        rules["lowest_club"],
    )


def _if_made(deals: Deals) -> tuple[Array, Array]:
    """By seat, its side's score if the bids so far are made exactly, and if its contract fails."""
    rules = deals.rules
    contracts = by_side(rules, np.maximum(deals.bids, 0))
    value = contract_value(rules, contracts)
    nils = by_side(rules, (deals.bids == 0) * deals.nil_stakes)
    bonus = 20 * (rules["classic"][:, None] & (contracts > 0))
    return deals.scores_with(value + nils + bonus), deals.scores_with(-value - nils)


def stakes(deals: Deals) -> Array:
    """By deal and seat: the rules, the score and who is playing. It changes only when a bid is made.

    Nothing tells whether blind nil is allowed, so that no policy can learn to fall behind for it.
    """
    rules = deals.rules[:, None, None]
    made, failed = (scores[:, FROM_SEAT] for scores in _if_made(deals))
    scores = (deals.scores + deals.windfalls)[:, FROM_SEAT]
    gap = np.maximum(rules["play_to"] - scores, 0)
    last_deal = (made >= rules["play_to"]).any(axis=2, keepdims=True)
    by_seat = layers(
        np.exp(-gap / 250),
        np.exp(-gap / 80),
        np.tanh((scores - scores[..., :1]) / 200),
        deals.bags[:, FROM_SEAT] / np.maximum(rules["bag_limit"], 1),
        deals.nil_stakes[:, FROM_SEAT] / 100 - 1,
        made >= rules["play_to"],
        np.exp(-np.abs(made - rules["play_to"]) / 10),
        last_deal * np.tanh((made - made[..., :1]) / 8),
        last_deal * np.tanh((made - made[..., :1]) / 60),
        last_deal * np.tanh((failed - made[..., :1]) / 60),
        rules["mercy"] & (failed <= MERCY_SCORE),
    ).reshape(len(deals), 4, -1)
    house, passed = (
        rule_features(deals.rules)[:, None].repeat(4, axis=1),
        deals.cards_passed()[:, FROM_SEAT[:, :2]],
    )
    others = (deals.reputations - STRANGER)[:, FROM_SEAT[:, 1:], STEADY:].reshape(len(deals), 4, -1)
    return np.concatenate([by_seat, house, passed, 2 * others], axis=2, dtype=np.float32)


def _rivals_trick(deals: Deals, needs: Array, room: Array) -> Array:
    """What the open trick would do for the rival who is winning it, and how much that rival matters."""
    rows, place = np.arange(len(deals)), (deals.best_seat - deals.turn) % 4
    rival = (place != 2) | ~deals.rules["partners"]
    needs, room, scores = needs[rows, place], room[rows, place], deals.from_mover(deals.scores)
    effects = layers(needs > 0, needs <= 0, (needs <= 0) & (room == 1), (needs <= 0) & (room == 2))
    threat = np.tanh((scores[rows, place] - scores[:, 1:].mean(axis=1)) / 100)
    return columns(rival[:, None] * effects, (rival * threat)[:, None] * effects)


def _table(deals: Deals, movers_stakes: Array, unseen: Array) -> Array:
    rows, limit = np.arange(len(deals)), deals.rules["bag_limit"][:, None]
    bids, won, needs = (deals.from_mover(by_seat) for by_seat in (deals.bids, deals.won, deals.needs()))
    tricks_left, place = deals.tricks_left, deals.cards_played % 4
    wanted = np.maximum(needs, 0)
    spare = tricks_left - wanted.sum(axis=1) // (1 + deals.rules["partners"])
    room = np.where(limit, limit - deals.from_mover(deals.bags + deals.new_bags()), 10)
    passing = deals.phase == "pass"
    stage = [
        deals.phase == "blind",
        passing,
        passing and deals.passes_made // 2 % 2,
        passing and deals.passes_made % 2,
    ]
    following = deals.best_seat >= 0
    above_best = count(unseen[rows, deals.best_suit] & ((1 << deals.best_place) - 1))
    return columns(
        movers_stakes,
        bids < 0,
        np.maximum(bids, 0) / 4,
        (bids == 0) & (won == 0),
        (bids == 0) & (won > 0),
        (np.maximum(bids, 0) - won) / 4,
        needs / 5,
        _steps(needs, -1, 4),
        _steps(tricks_left[:, None] - wanted, -1, 2),
        _steps(spare, -2, 4),
        spare / 6,
        1 - _steps(room[:, :2], 0, 4),
        np.array([place == SEATS]).repeat(len(deals), axis=0),
        layers(tricks_left / 13, tricks_left <= 3, tricks_left <= 6),
        np.array([stage], np.float32).repeat(len(deals), axis=0),
        deals.broken,
        following[:, None] & ((deals.best_seat - deals.turn)[:, None] % 4 == SEATS[1:]),
        deals.best_suit != deals.led,
        following[:, None] * _steps(above_best, 0, 3),
        following * above_best / 6,
        1 - _steps(room[:, 2:], 0, 4),
        following[:, None] * _rivals_trick(deals, needs, room),
    )


def _ends(squeezed: Array, flipped: Array) -> tuple[Array, Array]:
    """Which of a suit's eight highest and five lowest live cards are held."""
    return END_CARDS.take(squeezed & 255, axis=0), END_CARDS[:, :5].take(flipped & 255, axis=0)


def _suits(deals: Deals, squeezed: Array, unseen: Array) -> Array:
    flipped = upside_down(squeezed, deals.unplayed)
    length, out = count(squeezed), count(unseen)
    opener = np.where(deals.openers < 0, -1, (deals.openers - deals.turn[:, None]) % 4)
    others = []
    for seat in (1, 2, 3):
        cards = deals.of_mover(deals.played, seat)
        from_lowest, any_played = (1 << np.frexp(cards)[1]) - 1, (cards > 0).astype(np.float32)
        others += [
            deals.of_mover(deals.voids, seat),
            opener == seat,
            any_played * (1 + np.bitwise_count(unseen & ((cards & -cards) - 1))) / 6,
            any_played * np.bitwise_count(unseen & ~from_lowest) / 4,
        ]
    with_partner: Array = deals.of_mover(deals.given) & unseen
    scalars = layers(
        *(length / 4, length == 0, length == 1, length == 2),
        *(out / 8, out == 0, out <= 2, out <= 5),
        deals.led[:, None] == SUITS,
        likely_tricks(squeezed) / 2,
        nil_danger(flipped),
        *others,
        np.bitwise_count(with_partner),
        (with_partner > 0) / (1 + np.bitwise_count(unseen & ((with_partner & -with_partner) - 1))),
    )
    return np.concatenate([*_ends(squeezed, flipped), scalars], axis=2)


def _cards(deals: Deals, choices: Choices, hand: Array, unseen: Array, suits: Array) -> Array:
    rows, suit, card = choices.rows, choices.moves >> 4, 1 << (choices.moves & 15)
    holding = 4 * rows + suit
    mine, theirs = hand.take(holding), unseen.take(holding)
    above, below = count(theirs & (card - 1)), count(theirs & -card)
    takes = beats(deals, rows, choices.moves)
    new_suit, new_outcome = group_edges(holding), group_edges(2 * holding + takes)
    highest, lowest = new_suit[:-1], new_suit[1:]
    next_higher = 1 << np.frexp(theirs & (card - 1))[1]
    led = deals.led[rows]
    off_suit = (led >= 0) & (led != suit)
    scalars = layers(
        *(above / 6, above == 0, above == 1, above == 2, above == 3),
        *(below / 6, below == 0, below == 1, below == 2),
        count(mine & (card - 1)) / 3,
        count(mine & -card) / 3,
        mine & (card - 1) & -next_higher > 0,  # one of a run of equals
        *(highest, lowest, takes),
        takes & new_outcome[1:],  # the cheapest winner
        ~takes & new_outcome[:-1],  # the dearest loser
        *(suit == TRUMPS, off_suit & (suit == TRUMPS), off_suit & (suit != TRUMPS)),
    )
    return columns(scalars, suits.reshape(-1, suits.shape[2]).take(holding, axis=0))


def _passes(deals: Deals, choices: Choices, hand: Array) -> Array:
    """What parting with each card does to the hand."""
    rows, card = choices.rows, (choices.moves[:, None] >> 4 == SUITS) << (choices.moves[:, None] & 15)
    live = deals.unplayed[rows]
    before, after = hand[rows], (hand[rows] & ~card).astype(np.int32)
    danger, danger_after = (nil_danger(upside_down(held, live)).sum(axis=1) for held in (before, after))
    received = deals.of_mover(deals.given, 2)[rows]
    return layers(
        np.tanh(2 * (danger - danger_after)),
        np.tanh(danger_after),
        likely_tricks(before).sum(axis=1) - likely_tricks(after).sum(axis=1),
        (received & card).any(axis=1),
        (count(received) * (card > 0)).sum(axis=1),
    )


def _bids(deals: Deals, choices: Choices, squeezed: Array) -> Array:
    rows, bid = choices.rows, choices.moves
    after = deals.select(rows)
    after.bids[np.arange(len(rows)), after.turn] = bid
    made = after.from_mover(_if_made(after)[0])
    best_rival = np.where(after.rules["partners"], made[:, 1], made[:, 1:].max(axis=1))
    last_deal = made.max(axis=1) >= after.rules["play_to"]
    stretch = (bid > 0) * (bid - likely_tricks(squeezed).sum(axis=1)[rows])
    total = np.where(after.bids < 0, 3, after.bids).sum(axis=1)
    return columns(
        _steps(bid, 0, 8),
        bid / 4,
        (bid > 0)[:, None] * np.exp(-((stretch[:, None] - np.arange(-2, 3)) ** 2)),
        np.abs(stretch) / 3,
        _steps(total, 9, 15),
        (bid == 0) * nil_danger(upside_down(squeezed, deals.unplayed)).sum(axis=1)[rows],
        after.of_mover(after.needs()) >= 10,
        made[:, 0] >= after.rules["play_to"],
        last_deal & (made[:, 0] > best_rival),
        last_deal * np.tanh((made[:, 0] - best_rival) / 30),
        # Large, so that it is learnt before nil is liked everywhere.
        (bid == 0) * 8 * after.rules["nil_pass"],
    )


def _suit_order(deals: Deals, squeezed: Array, unseen: Array) -> Array:
    """Side suits are alike, so they go in a fixed order: the one led, then by length and strength."""
    rank = (deals.led[:, None] == SUITS) << 24 | count(squeezed) << 20 | count(unseen) << 16 | squeezed
    rank[:, TRUMPS] = 1 << 25
    return np.argsort(rank, axis=1, kind="stable")


def describe(deals: Deals, choices: Choices, movers_stakes: Array) -> Features:
    hand = deals.of_mover(deals.hands)
    unseen, squeezed = deals.unplayed & ~hand, squeeze(hand, deals.unplayed)
    suits, order = _suits(deals, squeezed, unseen), _suit_order(deals, squeezed, unseen)
    if deals.phase == "blind":
        withheld = choices.moves * (2 - deals.rules["blind_nil_pass"][choices.rows])
        suits, answers = np.zeros_like(suits), layers(choices.moves, 1 - choices.moves, 4 * withheld)
    elif deals.phase == "bid":
        answers = _bids(deals, choices, squeezed)
    else:
        answers = _cards(deals, choices, hand, unseen, suits)
    if deals.phase == "pass":
        answers = columns(answers, _passes(deals, choices, hand))
    return Features(
        table=_table(deals, movers_stakes, unseen),
        suits=suits.reshape(-1, suits.shape[2]).take(4 * np.arange(len(deals))[:, None] + order, axis=0),
        choices=answers,
    )


def open_hands(deals: Deals, movers_stakes: Array) -> Array:
    """The critic's input, which shows each seat's hand and kind. In play those are only imagined."""
    hand = deals.of_mover(deals.hands)
    unseen = deals.unplayed & ~hand
    order = _suit_order(deals, squeeze(hand, deals.unplayed), unseen)
    hands = np.take_along_axis(deals.from_mover(deals.hands), order[:, None], axis=2)
    live = np.take_along_axis(deals.unplayed, order, axis=1)[:, None]
    squeezed = squeeze(hands, live)
    flipped = upside_down(squeezed, live)
    length, tricks, danger = count(hands), likely_tricks(squeezed), nil_danger(flipped)
    winning = hands * (order == deals.best_suit[:, None])[:, None]
    higher = (1 << deals.best_place[:, None, None]) - 1
    return columns(
        _table(deals, movers_stakes, unseen),
        *_ends(squeezed, flipped),
        *(length / 4, length == 0, length == 1, tricks / 2, danger),
        *(tricks.sum(axis=2) / 3, danger.sum(axis=2)),
        (winning & higher).any(axis=2),
        (length * (order == deals.led[:, None])[:, None]).any(axis=2),
        order == deals.led[:, None],
        count(live) / 10,
        (winning & ~higher).any(axis=2),
        deals.from_mover(deals.kinds)[..., None] == (STEADY, CARELESS),
    )


def standing(rules: Array, scores: Array, bags: Array) -> Array:
    """By deal and seat: the state of the game between deals, from which the chance of winning is judged."""
    limit, target = rules["bag_limit"][:, None], rules["play_to"][:, None]
    gap = np.maximum(target - scores, -50)
    full = bags / np.maximum(limit, 1)
    worth = scores - 7 * bags * (limit > 0)
    horizon = np.sqrt(np.maximum(gap.min(axis=1, keepdims=True), 0) + 60)
    lead = (worth - worth.mean(axis=1, keepdims=True)) / horizon / 8
    mercy = rules["mercy"][:, None] * np.exp(-np.maximum(scores - MERCY_SCORE, 0) / 100)
    by_seat = layers(
        lead, np.exp(-gap / 300), np.exp(-gap / 100), np.exp(-np.abs(gap) / 40), full, full**3, mercy
    )
    # Rivals are alike, so they go in order of score.
    order = np.argsort(np.where(np.eye(4, dtype=bool), -np.inf, -scores[:, None]), axis=2, kind="stable")
    ranked = by_seat[np.arange(len(rules))[:, None, None], order].reshape(len(rules), 4, -1)
    return np.concatenate([ranked, rule_features(rules)[:, None].repeat(4, axis=1)], axis=2)
