import pytest

from cardsuite.kit import plays
from cardsuite.plugins.oh_hell import OH_HELL
from cardsuite.testing import ScriptedDeal, check_game, dealt_round


def three_handed(**changes):
    """Diamonds are trumps."""
    cards = dealt_round("AS 2H", "KS 3H", "2D 4H") + " 9D"
    return ScriptedDeal(OH_HELL, cards, changes={"players": "3", "cards": "2"} | changes)


def test_the_dealer_may_not_make_the_bids_add_up():
    assert three_handed().play("bid 1", "bid 0").legal == ["bid 0", "bid 2"]
    assert "bid 1" in three_handed(hook="false").play("bid 1", "bid 0").legal


def test_suit_is_followed_a_trump_wins_and_an_exact_bid_scores_ten_more():
    deal = three_handed().play("bid 1", "bid 0", "bid 2", "play AS")
    assert "follow suit" in deal.refusal("play 3H")
    deal.play("play KS", "play 2D", "play 4H", "play 2H", "play 3H")
    assert deal.results[0]["points"] == [0, 10, 12]
    assert [cell.text for cell in deal.table().scores.pages[0].rows[-2]] == ["Tricks", "0/1", "0/0", "2/2"]
    assert deal.next_round().turn == 1


@pytest.mark.parametrize(("scoring", "points"), [("exact", [0, 10, 12]), ("penalty", [-2, 10, 12])])
def test_a_miss_may_score_nothing_or_less(scoring, points):
    deal = three_handed(scoring=scoring).play("bid 2", "bid 0", "bid 2", *plays("AS KS 2D 4H 2H 3H"))
    assert deal.results[0]["points"] == points


def test_trumps_may_go_in_turn():
    deal, trumps = three_handed(trumps="rotate", cards="4"), []
    for _deal in range(6):
        trumps.append((deal.view().trump, deal.view().turned))
        deal.play_out("easy").next_round()
    assert trumps == [(suit, "") for suit in ("S", "H", "D", "C", "", "S")]


@pytest.mark.parametrize(("back_up", "sizes"), [("true", [2, 1, 2]), ("false", [2, 1])])
def test_the_hands_shrink_and_grow(back_up, sizes):
    deal = three_handed(back_up=back_up)
    while not deal.play_out("easy").turn.game_over:
        deal.next_round()
    assert [sum(result["tricks"]) for result in deal.results] == sizes


def test_six_players_leave_a_card_to_turn_up():
    assert len(ScriptedDeal(OH_HELL, changes={"players": "6", "cards": "10"}).view().hands[0]) == 8


def test_it_conforms():
    assert check_game(OH_HELL, games=1, seed=1, preset="exact", changes={"players": "6", "cards": "2"}).rounds
