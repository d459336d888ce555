"""Table limits, original bets only, early surrender, hitting split aces and Charlie."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from cardsuite.api import OptionError, load
from cardsuite.plugins.blackjack.ai.calculator import action_values
from cardsuite.plugins.blackjack.ai.full_shoe import expected_return
from cardsuite.plugins.blackjack.position import Position, total_of
from cardsuite.runner.match import Match


class TestLimits:
    def test_the_first_bet_keeps_within_them_and_a_double_need_not(self, sit):
        seat = sit("665T 9 K", bet=0, bankroll=200, min_bet=25, max_bet=50)
        assert "Bets $25 to $50" in seat.texts()
        assert seat.refusal("bet 24") == "The smallest bet here is $25."
        assert seat.refusal("bet 51") == "The largest bet here is $50."
        assert seat.play("bet 50", "double").result["net"] == 100

    def test_less_than_the_smallest_bet_is_replaced_only_after_a_question(self, sit):
        seat = sit(bet=0, bankroll=20, min_bet=25)
        assert seat.refusal("bet 20") == "The smallest bet here is $25, and you have $20 left."
        assert seat.table().panels[0].rows[1][0].opens == "bankroll"
        assert "from 25 to 1,000,000" in seat.refusal("bankroll 24")

    def test_auto_play_raises_its_bet_to_the_smallest(self, game, sit):
        assert load(game.bot())(sit(bet=0, min_bet=25).match.decision(0, {})).move == "bet 25"

    def test_they_must_leave_a_bet(self, game):
        with pytest.raises(OptionError, match="max_bet"):
            game.choose_rules("vegas", {"min_bet": "10", "max_bet": "5"})


@pytest.mark.parametrize(
    ("cards", "moves"),
    [("8T8 3K 9 A", ["split", "double", "stand"]), ("8T8 7T 6T A", ["split", "hit", "hit"])],
)
def test_with_original_bets_only_a_blackjack_takes_one_bet(sit, cards, moves):
    seat = sit(cards, "european", original_bets_only=True).play(*moves)
    assert (seat.result["net"], seat.view.bankroll) == (-10, 90_00)


class TestEarlySurrender:
    def test_it_saves_half_from_a_blackjack(self, sit):
        seat = sit("TT6A", early_surrender="ten")
        assert seat.hint().move == "surrender"
        assert seat.refusal("hit") == "Decide on surrender first."
        assert seat.play("surrender").result["net"] == -5
        assert sit("TT6A", early_surrender="ten").play("continue").result["net"] == -10

    def test_the_offer_tells_nothing_of_the_hole_card(self, sit):
        assert sit("TT6A", early_surrender="ten").view == sit("TT65", early_surrender="ten").view

    def test_insurance_follows_it_and_the_peek_ends_it(self, sit):
        seat = sit("TA65", "downtown", early_surrender="any").play("continue", "decline")
        assert "before the dealer looks" in seat.refusal("surrender")

    def test_ten_leaves_out_the_ace_alone(self, sit):
        assert "against an ace" in sit("TA65", "downtown", early_surrender="ten").play("decline").refusal(
            "surrender"
        )
        assert sit("T965", "downtown", early_surrender="ten").play("surrender").result["net"] == -5

    def test_it_needs_no_peek(self, sit):
        assert sit("TT6 A", "european", early_surrender="ten").play("surrender").result["net"] == -5

    def test_auto_play_answers_it(self, game, sit):
        seats = (sit(cards, early_surrender="any") for cards in ("2A39", "TAT9"))
        assert [load(game.bot())(seat.match.decision(0, {})).move for seat in seats] == [
            "surrender",
            "continue",
        ]


def test_a_split_ace_may_hit_but_not_double(sit):
    seat = sit("A7AT 5 4 9", hit_split_aces=True).play("split")
    assert seat.refusal("double") == "A split ace may not double."
    assert seat.play("hit", "stand", "stand").result["net"] == 20


class TestCharlie:
    def test_it_wins_at_once(self, sit):
        seat = sit("2T26 233", charlie=5).play("hit", "hit")
        assert "makes a Charlie" in seat.hint().reason
        assert (seat.play("hit").result["net"], len(seat.result["dealer"])) == (10, 2)
        seat.match.advance()
        assert {"Charlie", "5-card Charlie", "5 cards without busting: a Charlie. You win $10."} <= set(
            seat.texts()
        )

    def test_it_loses_to_a_blackjack_and_by_busting(self, sit):
        assert sit("2T2 233 A", "european", charlie=5).play("hit", "hit", "hit").result["net"] == -10
        assert sit("2T26 45K", charlie=5).play("hit", "hit", "hit").result["net"] == -10


def test_an_older_record_is_played_under_the_defaults(game, sit):
    record = sit("2T26 233 K").play("hit", "hit", "hit", "stand").match.record
    further = ("min_bet", "max_bet", "original_bets_only", "early_surrender", "hit_split_aces", "charlie")
    older = replace(record, rules={key: value for key, value in record.rules.items() if key not in further})
    assert Match.resume(game, older).record.rules == record.rules


@pytest.mark.parametrize(
    ("change", "points"),
    [({"early_surrender": "any"}, 0.63), ({"hit_split_aces": True, "charlie": 6}, 0.19 + 0.16)],
)
def test_the_effect_on_the_edge_is_michael_shacklefords(rules, change, points):
    plain = rules(decks=8, late_surrender=False)
    assert 100 * (expected_return(replace(plain, **change)) - expected_return(plain)) == pytest.approx(
        points, abs=0.03
    )


def plain_values(rules, player, upcard, unseen):
    """Each action's value by following every card in turn, with the rules as the manual words them."""

    def draws(shoe):
        return [
            (at + 1, count / sum(shoe), (*shoe[:at], count - 1, *shoe[at + 1 :]))
            for at, count in enumerate(shoe)
            if count
        ]

    @cache
    def dealer_ends(hand, shoe, total):
        dealer, soft = total_of(hand)
        if dealer < 17 or (dealer == 17 and soft and rules.hits_soft_17):
            return sum(
                p * dealer_ends(tuple(sorted((*hand, card))), rest, total) for card, p, rest in draws(shoe)
            )
        return 1 if dealer > 21 or total > dealer else -(total < dealer)

    def stand(hand, shoe, stake=1):
        total, value = total_of(hand)[0], 0.0
        for hole, p, rest in draws(shoe):
            if {hole, upcard} == {1, 10}:
                value -= p * (1 if rules.peek or rules.original_bets_only else stake)
            elif total > 21 or len(hand) == rules.charlie:
                value += p * stake * (1 if total <= 21 else -1)
            else:
                value += p * stake * dealer_ends((upcard, hole), rest, total)
        return value

    @cache
    def best(hand, shoe):
        over = total_of(hand)[0] >= 21 or len(hand) == rules.charlie
        return stand(hand, shoe) if over else max(stand(hand, shoe), hit(hand, shoe))

    def hit(hand, shoe):
        return sum(p * best(tuple(sorted((*hand, card))), rest) for card, p, rest in draws(shoe))

    double = sum(p * stand((*player, card), rest, 2) for card, p, rest in draws(unseen))
    values = {"stand": stand(player, unseen), "hit": hit(player, unseen), "double": double}
    early = len(player) == 2 and rules.early_surrender in ("any", "ten" if upcard != 1 else "")
    if rules.peek and not early:
        blackjack = sum(p for hole, p, _rest in draws(unseen) if {hole, upcard} == {1, 10})
        values = {action: (value + blackjack) / (1 - blackjack) for action, value in values.items()}
    return values | {"surrender": -0.5}


@pytest.mark.parametrize("seed", range(40))
def test_the_coach_agrees_with_a_plain_recursion(rules, seed):
    rng = Random(seed)
    table = rules(
        "downtown",
        soft17=rng.choice(["stand", "hit"]),
        peek=rng.random() < 0.5,
        original_bets_only=rng.random() < 0.5,
        early_surrender=rng.choice(["none", "ten", "any"]),
        charlie=rng.choice([0, 5, 5, 6, 7]),
    )
    player, upcard = (
        rng.choice([(2, 3), (1, 4), (10, 6), (5, 6), (2, 3, 4), (1, 2, 2, 9)]),
        rng.choice([1, 1, 6, 10, 10]),
    )
    unseen = (*(rng.randint(0, 2) for _value in range(9)), rng.randint(4, 7))
    values, plain = (
        action_values(table, Position(player, upcard, unseen)),
        plain_values(table, player, upcard, unseen),
    )
    assert values == pytest.approx({action: plain[action] for action in values}, abs=1e-12)
