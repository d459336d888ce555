"""The smaller games in the real window, by clicks."""

from cardsuite.plugins.golf import GOLF
from cardsuite.plugins.hearts import HEARTS
from cardsuite.plugins.oh_hell import OH_HELL


def first_legal(player):
    return str(player.match.legal()[0])


def test_a_deal_of_hearts_from_the_pass_to_the_score_sheet(play):
    player = play("hearts", games=[HEARTS], seed=1)
    player.wait()
    given = player.view.hand[:3]
    for card in given:
        player.click_card(card)
    player.click("Pass")
    player.wait()
    assert len(player.view.hand) == 13
    assert not set(given) & set(player.view.hand)
    while not player.sheet:
        player.click_card(first_legal(player).removeprefix("play "))
        player.wait()
    assert len(player.moves) == 14
    assert sum(player.view.taken) == 26
    assert "You score" in player.text_of_sheet()


def test_a_game_of_golf_by_dragging_and_drawing(play):
    player = play("golf", games=[GOLF], seed=1)
    player.wait()
    played = 0
    while not player.match.over:
        move = first_legal(player)
        if move == "draw":
            player.click_card(pile="stock")
        elif move == "resign":
            player.until(lambda: player.sheet)
            player.click("End the Deal")
        else:
            player.drag(player.point_of(move.removeprefix("play ")), player.point_of(pile="waste"))
            played += 1
        assert player.moves[-1] == move
        player.wait()
    assert 0 < played < 35
    assert f"You score {35 - played}; lower is better." in player.text_of_sheet()


def test_a_typed_bid_in_oh_hell_is_the_one_that_is_made(play):
    player = play("oh-hell", games=[OH_HELL], seed=1)
    player.wait()
    player.type("3")
    player.keys("Return")
    assert player.moves == ["bid 3"]
