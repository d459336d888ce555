from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from cardsuite.plugins.spades import SPADES
from cardsuite.plugins.spades.ai import levels
from cardsuite.plugins.spades.ai.beliefs import likely_deals
from cardsuite.plugins.spades.ai.deals import TRUMPS, Deals, count
from cardsuite.plugins.spades.ai.encoding import codes_for, encode
from cardsuite.plugins.spades.ai.features import describe, stakes
from cardsuite.plugins.spades.ai.layouts import possible_hands, resample
from cardsuite.plugins.spades.ai.manners import choices_of
from cardsuite.plugins.spades.ai.network import trained_for
from cardsuite.plugins.spades.ai.position import Position
from cardsuite.plugins.spades.state import Gift

HAND = "2C 5C 9C JC 3D 7D QD 4H 8H JH 2S 6S 9S"
ACE = 1


def weighed(decision, samples=200):
    position = Position(decision.view, decision.rules)
    root = encode(position)
    return likely_deals(trained_for(root), position, root, samples, np.random.default_rng(1))


def cards_in(hands):
    return hands[..., None] >> np.arange(13) & 1


@pytest.mark.parametrize("seed", range(6))
def test_layouts_fit_all_that_was_seen(seed, random_rules, play_deal):
    rules = random_rules(seed)
    for state, decision in list(play_deal(rules, levels.medium, seed))[-2:0:-5]:
        if decision.view.phase not in levels.SEARCHED:
            continue
        position = Position(decision.view, rules)
        root, hands = encode(position), weighed(decision, 20)[0].hands
        assert (count(hands).sum(axis=2) == [len(hand) for hand in state.hands]).all()
        assert (hands.sum(axis=1) == root.unplayed).all()
        assert (hands[:, position.seat] == root.hands[0, position.seat]).all()
        assert not (hands * root.voids).any()


def test_layouts_are_equally_likely_and_include_the_true_one(play_deal):
    rules = SPADES.choose_rules("partnership")
    state, decision = list(play_deal(rules, levels.medium, 2))[-9]
    position = Position(decision.view, rules)
    hands = possible_hands(position, encode(position), 30_000, np.random.default_rng(1))
    seen = Counter(map(tuple, hands.reshape(-1, 16).tolist()))
    assert tuple(mask for hand in state.hands for mask in codes_for(rules).holding(hand)) in seen
    assert len(seen) > 1
    assert max(seen.values()) < 1.5 * min(seen.values())


def test_a_passed_card_stays_with_its_taker(decision_after):
    decision = decision_after("partnership", HAND, [0, 3, 4, 3])
    view = decision.view._replace(gifts=(Gift(0, 2, ("AS", "KS")),))
    deals, _weights = weighed(replace(decision, view=view), 50)
    assert (deals.hands[:, 2, TRUMPS] & 3 == 3).all()


def test_many_layouts_still_count_in_mid_deal_and_they_beat_a_blind_guess(play_deal):
    rules, errors = SPADES.choose_rules("partnership"), np.zeros(2)
    for seed in range(8):
        state, decision = list(play_deal(rules, levels.hard, seed))[25]
        deals, weights = weighed(decision)
        assert 1 / (weights @ weights) > 20
        position = Position(decision.view, rules)
        blind = possible_hands(position, encode(position), 500, np.random.default_rng(seed))
        truth = cards_in(np.array([codes_for(rules).holding(hand) for hand in state.hands]))
        guesses = np.average(cards_in(deals.hands), 0, weights), cards_in(blind).mean(axis=0)
        errors += [((guess - truth) ** 2).sum() for guess in guesses]
    assert errors[0] < 0.95 * errors[1]


def test_a_nil_bidder_is_not_given_the_ace_of_spades(decision_after):
    deals, weights = weighed(decision_after("partnership", HAND, [0, 5]))
    assert weights @ (deals.hands[:, 0, TRUMPS] & ACE) < 0.1
    assert weights @ (deals.hands[:, 1, TRUMPS] & ACE) > 0.45


def test_the_first_trick_still_tells_late_in_the_deal(decision_after):
    """The last seat ducked the queen of clubs, so it is unlikely to have kept the king."""
    plays = "QC 3C 4C 2C  AD 2D 3D 4D  KD 5D 6D 7D  QD 8D 9D TD  AH 2H 3H 4H  KH 5H 6H 7H  QH 8H 9H TH"
    deals, weights = weighed(decision_after("partnership", "5C 6C 2S 3S 4S 5S", [5, 2, 2, 3], plays))
    has_king = weights @ (deals.hands[:, :, 0] >> 1 & 1)
    assert has_king[3] < 0.5 * has_king[2]


@pytest.mark.parametrize("seed", range(4))
def test_turns_of_different_tricks_are_judged_together_as_they_are_apart(seed, random_rules, play_deal):
    def inputs(deals):
        choices = choices_of(deals)
        features = describe(deals, choices, deals.of_mover(stakes(deals)))
        return choices.moves, features.position(), features.choices

    rules = random_rules(seed) | {"first_lead": "lowest-club"}
    views = [decision.view for _state, decision in list(play_deal(rules, levels.medium, seed))[:-1]]
    turns = [encode(Position(view, rules)) for view in views if view.phase == "play"]
    for place in range(4):
        apart = zip(*map(inputs, turns[place::4]), strict=True)
        for together, parts in zip(inputs(Deals.joined(turns[place::4])), apart, strict=True):
            assert np.array_equal(together, np.concatenate(parts))


def test_a_mirror_bid_tells_the_number_of_spades(decision_after):
    deals, weights = weighed(decision_after("mirror", HAND, [5]))
    assert weights @ (count(deals.hands[:, 0, TRUMPS]) == 5) > 0.999


def test_resampling_keeps_averages():
    rng = np.random.default_rng(1)
    weights = np.linspace(0, 1, 2000) ** 8
    rows, kept = resample(weights, 100, rng)
    assert len(set(rows)) == len(rows) <= 100
    assert kept @ rows == pytest.approx(np.average(np.arange(2000), weights=weights), rel=0.01)
