import pytest

from cardsuite.plugins.spades.ai import reasons
from cardsuite.plugins.spades.ai.position import Position

HAND = "3C 8C TC AC 3H 9H KH 2S 5S 8S JS QS KS"


@pytest.mark.parametrize(
    ("bids", "plays", "card", "reason"),
    [
        ([3, 3, 3, 3], "", "AC", "No card still out in clubs is higher."),
        ([3, 3, 3, 3], "", "3H", "It keeps your higher hearts for later."),
        ([3, 0, 3, 3], "", "3H", "A low lead is hard for the nil bidder to duck."),
        ([3, 3, 3, 3], "5D", "TC", "You could trump this trick, but this saves your spades."),
        ([3, 3, 3, 3], "5D", "2S", "It trumps the trick. Your side needs 6 more tricks."),
        ([3, 3, 3, 3], "TH", "9H", "It lets this trick go, and keeps your higher hearts for later."),
        ([3, 3, 3, 3], "AH", "3H", "You cannot win this trick, so play the lowest of your hearts."),
        (
            [3, 3, 3, 3],
            "AH",
            "9H",
            "You cannot win this trick, so it is a safe moment to shed a higher card.",
        ),
        ([0, 3, 3, 3], "TH", "9H", "It leaves the nil bidder winning the trick."),
        ([3, 3, 3, 0], "2H", "KH", "A high card gives your partner's nil room to play under it."),
    ],
)
def test_a_card_is_explained_by_a_fact(decision_after, bids, plays, card, reason):
    decision = decision_after("partnership", HAND, bids, plays)
    assert reasons.for_card(Position(decision.view, decision.rules), card) == reason


def test_a_bid_is_called_a_gamble_only_when_the_game_can_end(decision_after):
    def reason(scores):
        decision = decision_after("partnership", HAND, [4, 2, 3], scores=scores)
        return reasons.for_bid(Position(decision.view, decision.rules), range(12), 9)

    assert reason((450, 300, 450, 300)).startswith("A gamble: you are 150 behind")
    assert "gamble" not in reason((250, 100, 250, 100))
