from random import Random

import pytest

from cardsuite.plugins.blackjack.ai.chart import strategy_chart
from cardsuite.plugins.blackjack.state import VALUE, values_of
from cardsuite.plugins.blackjack.study.chart import Spot, spot_of
from cardsuite.plugins.blackjack.study.counting import HI_LO
from cardsuite.plugins.blackjack.study.drills import CountingShoe, Drill

SIXTEEN = Spot("hard", 16, 7)


@pytest.fixture
def chart(game):
    return strategy_chart(game.choose_rules("vegas"))


@pytest.mark.parametrize("kind", ["hard", "soft", "pair"])
def test_a_drill_deals_the_kind_of_hand_chosen(chart, kind):
    drill = Drill(chart, None, Random(1))
    for question in (drill.ask([kind]) for _question in range(100)):
        first, second = player = values_of(question.player)
        assert spot_of(player, VALUE[question.upcard], first == second) == question.spot
        assert question.spot.kind == kind


def test_a_missed_hand_comes_back_until_it_is_right_three_times(chart):
    drill = Drill(chart, None, Random(1))

    def times_asked():
        return sum(drill.ask(["hard"]).spot == SIXTEEN for _question in range(200))

    assert not drill.answer(SIXTEEN, "stand")
    for _time in range(3):
        assert times_asked() > 40
        assert drill.answer(SIXTEEN, "hit")
    assert times_asked() < 10
    assert (drill.right, drill.asked, drill.streak) == (3, 4, 3)


@pytest.mark.parametrize("remembered", [[1], "x", {"hard 16 v 7": "3"}, {"hard 16 v 7": -1}, {"what": 2}])
def test_a_damaged_memory_of_misses_is_ignored(chart, remembered):
    assert Drill(chart, remembered, Random(1)).to_review(["hard", "soft", "pair"]) == []


def test_the_running_count_carries_on_until_the_shuffle():
    shoe, seen, shuffles = CountingShoe(2, Random(1)), [], 0
    for _deal in range(30):
        shoe.deal()
        shuffles += shoe.fresh
        seen = shoe.shown if shoe.fresh else seen + shoe.shown
        assert shoe.running == HI_LO.count(seen)
        assert shoe.decks_left == pytest.approx((104 - len(seen)) / 52, abs=0.25)
        assert shoe.accepts_true(round(shoe.true))
        assert not shoe.accepts_true(round(shoe.true) + 2)
    assert shuffles == 3


def test_hi_lo_tags():
    assert [HI_LO.count([rank + "S"]) for rank in "26789TKA"] == [1, 1, 0, 0, 0, -1, -1, -1]
