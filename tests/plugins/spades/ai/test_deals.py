"""The batched rules against the engine."""

from dataclasses import fields
from itertools import pairwise
from random import Random

import numpy as np
import pytest

from cardsuite.api import Advice, random_bot
from cardsuite.plugins.spades.ai import levels
from cardsuite.plugins.spades.ai.choices import every_choice
from cardsuite.plugins.spades.ai.deals import winners
from cardsuite.plugins.spades.ai.encoding import codes_for, encode, fresh_deals
from cardsuite.plugins.spades.ai.holdings import squeeze, upside_down
from cardsuite.plugins.spades.ai.position import Position


def erratic(decision):
    if "bid 0" in decision.legal and decision.rng.random() < 0.3:
        return Advice("bid 0")
    return (random_bot if decision.rng.random() < 0.3 else levels.medium)(decision)


def moves_between(before, after, codes):
    """The batched moves that make one step of the engine."""
    match before.public.phase:
        case "blind":
            return [int(after.public.blind is not None)]
        case "bid":
            return [after.public.bids[before.public.turn]]
        case "exchange":
            return [codes.code[card] for card in after.gifts[-1].cards]
    return [codes.code[after.public.tricks.plays[-1].card]]


@pytest.mark.parametrize("seed", range(40))
def test_a_deal_goes_as_in_the_engine(seed, random_rules, play_deal):
    rules, rng = random_rules(seed), Random(seed)
    codes, sides = codes_for(rules), 2 if rules["partners"] else 4
    scores = tuple(rng.randrange(-190, 500) for _ in range(sides)) * (4 // sides)
    bags = tuple(rng.randrange(rules["bag_limit"] or 1) for _ in range(sides)) * (4 // sides)
    _first_deal, *steps = play_deal(rules, erratic, seed, scores, bags)
    hands, end = np.array([[codes.holding(hand) for hand in steps[0][0].hands]]), steps[-1][0]
    deals = fresh_deals(Position(steps[0][1].view, rules), hands)

    for (state, decision), (after, _next) in pairwise(steps):
        position = Position(decision.view, rules)
        legal = [each.split()[-1] for each in decision.legal if isinstance(each, str)]
        if deals.phase == "bid":
            assert np.flatnonzero(deals.legal_bids()).tolist() == sorted(map(int, legal))
        elif deals.phase == "play":
            assert deals.legal_cards()[0].tolist() == codes.holding(legal)
            lowest = {position.equals(card)[0] for card in legal}
            assert {codes.card[code] for code in every_choice(deals).moves} == lowest
        encoded = encode(position)
        for name in {field.name for field in fields(deals)} - {"hands", "given", "best_place"}:
            assert np.array_equal(getattr(encoded, name), getattr(deals, name)), name
        assert np.array_equal(encoded.of_mover(encoded.given), deals.of_mover(deals.given))
        for move in moves_between(state, after, codes):
            deals.move(np.array([move]))
        if state.public.phase == "blind" and after.public.blind is not None:
            assert every_choice(deals).moves.tolist() == [0]
            deals.move(np.array([0]))

    scores, bags = deals.settle()
    assert (tuple(scores[0]), tuple(bags[0])) == (end.public.scores, end.public.bags)
    assert tuple(np.flatnonzero(winners(deals.rules, scores))) == end.public.winners


def test_a_king_counts_as_an_ace_once_the_ace_has_gone():
    king_and_two, all_but_the_ace = np.array([1 << 1 | 1 << 12]), np.array([0x1FFE])
    squeezed = squeeze(king_and_two, all_but_the_ace)
    assert squeezed == 1 | 1 << 11
    assert upside_down(squeeze(np.array([1 << 12]), all_but_the_ace), all_but_the_ace) == 1
