from dataclasses import replace
from random import Random

import pytest

from cardsuite.plugins.spades import SPADES
from cardsuite.plugins.spades.ai import levels
from cardsuite.plugins.spades.ai.expert import Search
from cardsuite.plugins.spades.ai.position import Position

MIXED_HAND = "3C 9C KC 4D 8D JD 3H 9H KH 2S 5S 8S JS"


def test_it_prices_every_card_and_names_the_point(decision_after):
    decision = decision_after("partnership", MIXED_HAND, [4, 0, 4, 3], "5H TH 2H")
    advice = levels.coach(decision)
    assert set(advice.values) == set(decision.legal)
    assert advice.cost_of("play 3H") > 30
    assert set(advice.costly) == {"play 3H", "play 9H"}
    assert "Your partner's nil survives" in advice.reason
    assert advice.details[0].startswith("Chance of making your side's contract: about ")


def test_it_has_a_reason_against_each_card_that_could_be_played(decision_after):
    advice = levels.coach(
        decision_after("partnership", "3C 9C KC 4C 8C JC 3H 9H KH 2S 5S 8S AS", [3] * 4, "5D 2D KD")
    )
    assert advice.move in ("play 2S", "play 5S", "play 8S")
    assert "ace of spades" in advice.against["play AS"]
    assert "9 of hearts" in advice.against["play 9H"]


def test_a_difference_within_the_noise_costs_nothing(decision_after):
    hand = "3C 9C KC 4D 8D JD 3H 5H KH 2S 5S 8S JS"
    advice = levels.coach(decision_after("partnership", hand, [3] * 4, "AH 2H 7H"))
    assert advice.cost_of("play 3H") == advice.cost_of("play 5H") == 0
    assert "play 5H" not in advice.costly


@pytest.mark.usefixtures("small_search")
def test_one_position_has_one_answer(play_deal):
    for _state, decision in list(play_deal(SPADES.choose_rules("partnership"), levels.medium, 5))[1:-4:7]:
        advice, view = levels.coach(decision), decision.view
        again = replace(decision, rng=Random(99), view=view._replace(hand=view.hand[::-1]))
        assert levels.coach(again) == advice
        assert levels.expert(again).move == advice.move not in advice.costly
        assert set(levels.lookout(again).costly) <= set(advice.costly)


@pytest.mark.parametrize(
    ("hand", "bids", "plays", "move", "fault"),
    [
        (MIXED_HAND, [4, 4, 4, 0], "5H TH 2H", "play KH", "break your nil"),
        (MIXED_HAND.replace("JS", "AS"), [4], "", "bid 0", "highest trump"),
    ],
)
def test_a_plain_blunder_is_seen_without_search(decision_after, monkeypatch, hand, bids, plays, move, fault):
    monkeypatch.delattr("cardsuite.plugins.spades.ai.search.estimates")
    advice = levels.lookout(decision_after("partnership", hand, bids, plays))
    assert advice.costly == [move]
    assert fault in advice.reason


def test_the_play_outs_tell_who_may_bid_blind_nil_next(decision_after):
    decision = decision_after(
        "partnership", MIXED_HAND, [1, 4, 1], scores=(100, 199, 100, 199), blind_nil="true"
    )
    found = Search(Position(decision.view, decision.rules)).estimate([1, 9], 2000)
    assert found.average("bars_blind", 0) < 0.3
    assert found.average("bars_blind", 1) > 0.9
    assert found.average("earns_blind", 0) == 0
