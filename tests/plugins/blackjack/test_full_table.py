"""Other players, several spots and sitting out. Each spot gets a card, the dealer one, and then again."""

from dataclasses import replace
from itertools import combinations

import pytest

from cardsuite.api import CARD_HEIGHT, load
from cardsuite.app.saved_games import take_up
from cardsuite.paths import Folders
from cardsuite.plugins.blackjack.study.counting import count_at_table
from cardsuite.storage.saves import open_slot
from cardsuite.storage.store import Store
from cardsuite.testing import check_game


def ranks(cards):
    return "".join(card[0] if card else "?" for card in cards)


def hands(view):
    return [(box.seat, *(ranks(hand.cards) for hand in box.hands)) for box in view.boxes]


def shown(table):
    return {pile.name: ranks(pile.cards) for pile in table.piles if pile.id.startswith("hand")}


@pytest.mark.parametrize(("seat", "order"), [(1, [0, 1, 2]), (2, [2, 0, 1]), (7, [1, 2, 0])])
def test_the_cards_go_round_from_first_base(sit, seat, order):
    table = sit("2347 567T", others=2, seat=seat).play("bet 10", "bet 10")
    assert hands(table.view) == list(zip(order, ["25", "36", "47"], strict=True))
    assert table.match.turn == order[0]


def test_the_others_cards_are_counted_but_not_the_hole_card(sit, rules):
    table = sit("2347 5672", others=2).play("bet 10", "bet 10")
    assert count_at_table(rules(), table.view).running == 5
    assert [ranks(table.match.view(seat).dealer) for seat in range(3)] == ["7?"] * 3


def test_each_seat_has_its_own_bankroll_and_result(game, sit):
    table = sit("TAT9 6K9T T", others=2).play("bet 25", "bet 40", "hit", "stand")
    end = table.match.turn
    assert (end.outcomes, [each["net"] for each in end.seat_measures]) == (
        ["draw", "loss", "win"],
        [0, -25, 60],
    )
    assert [each["net"] for each in table.result["others"]] == [-25, 60]
    again = table.match.engine.start(table.match.carry).table
    assert [player.bankroll for player in again.players] == [100_00, 975_00, 1060_00]
    alone = load(game.engine)(game.choose_rules()).start(table.match.carry).table
    assert [player.bankroll for player in alone.players] == [100_00]


def test_three_spots_are_played_and_insured_one_by_one(sit):
    table = sit("T86A 985K", bet=0).play("spots 2", "spots 3")
    assert table.refusal("bet 34") == "On 3 spots, your bankroll allows $33 each."
    table.play("bet 10", "insure", "decline", "insure")
    assert [table.result[key] for key in ("spots", "bet", "insurance", "net")] == [3, 30, 10, -10]
    assert table.match.carry == {"cents": 90_00, "bet": 10, "spots": 3}


@pytest.mark.parametrize(("changes", "most"), [({"others": 4}, 3), ({"others": 5}, 2), ({"others": 6}, 1)])
def test_the_table_has_seven_spots(sit, changes, most):
    table = sit(bet=0, **changes).play(*(f"spots {count}" for count in range(2, most + 1)))
    assert "no more spots" in table.refusal(f"spots {most + 1}")
    assert "no more spots" in sit("", "classic", bet=0).refusal("spots 2")


def test_a_round_that_is_sat_out_is_watched_and_decides_nothing(sit):
    table = sit("T798", bet=0, others=1).play("sit out", "bet 10", "stand")
    assert (table.match.turn.outcome, table.result["hands"], table.view.bankroll) == (None, [], 100_00)
    assert "You sat this round out" in table.texts()
    assert table.play("sit out", "sit out").view.yet_to_bet
    assert "only where others play" in sit(bet=0).refusal("sit out")


def test_a_round_that_needs_more_cards_than_there_are_is_void(sit):
    table = sit("T9876542 T9876542", "single-deck", others=6).play(*["bet 10"] * 6)
    while table.view.deciding:
        table.play(next(move for move in ("split", "hit", "stand") if move in table.match.legal()))
    assert (table.view.shoe_size, table.result["net"], table.view.bankroll) == (0, 0, 100_00)


def test_the_others_play_the_chart_and_not_the_exact_cards(game, sit):
    def move(table):
        return load(game.bot())(table.match.decision(table.match.turn, {})).move

    assert (move(sit("TT4 229", others=1).play("bet 10")), move(sit("T429"))) == ("stand", "hit")


def test_a_bust_hand_is_shown_and_then_swept_and_so_is_the_round(sit):
    table = sit("TT7 69T K", others=1).play("bet 10")
    before = table.view
    [bust] = [
        beat.table
        for beat in table.presenter.beats(before, table.play("hit").view, table.context())
        if beat.table
    ]
    assert (shown(bust), shown(table.table())) == (
        {"Walt's hand": "T6K", "Your hand": "T9"},
        {"Your hand": "T9"},
    )
    table.play("stand").match.advance()
    assert not any(any(pile.cards) for pile in table.table().piles)


def test_a_casino_tray_shows_only_its_height(sit):
    table = sit("T79T T798").play("stand", "bet 10")
    assert not [text for text in table.texts() if text.startswith(("Discards", "Shoe", "Cut"))]
    assert {"Discards 4", "Shoe 304"} <= set(table.texts(show_count=True))
    assert "Discards 0" in sit("T798", "classic").texts()


@pytest.mark.parametrize(("pace", "cards"), [("steady", [1, 2, 3, 4, 5]), ("brisk", [3]), ("fast", [])])
def test_the_pace_says_how_the_cards_come(sit, pace, cards):
    table = sit("TT7 69T", others=1)
    table.match.play(1, "bet 10")
    before = table.view
    table.match.advance()
    beats = table.presenter.beats(before, table.view, table.context(pace=pace))
    assert [sum(len(pile.cards) for pile in beat.table.piles[2:]) for beat in beats] == cards


@pytest.mark.parametrize(
    ("aspect", "small"), [(0.5, True), (0.62, True), (1.66, True), (1.2, False), (1.4, False), (2, False)]
)
def test_seven_spots_with_splits_keep_apart_and_show_every_rank(sit, aspect, small):
    table = sit("8T29T326 8729T427 3T8 2A3A4 TT 2A2 2 2233", others=6, decks=8).play(*["bet 10"] * 6)
    table.play("split", "stand", "stand", "stand", "split", "stand", *["hit"] * 4, "stand", "split", "stand")
    felt = table.presenter.table(table.view, replace(table.context(aspect), small=small))
    boxes = []
    for pile in (pile for pile in felt.piles if pile.id.startswith("hand")):
        (across, down), steps = pile.step, len(pile.cards) - 1
        assert across >= 0.26 * pile.scale or down >= 0.35 * pile.scale
        assert pile.scale >= (0.45 if aspect > 1 else 0.34)
        wide, tall = pile.scale / 2, pile.scale * CARD_HEIGHT / 2
        boxes.append(
            (pile.x - wide, pile.y - tall, pile.x + across * steps + wide, pile.y + down * steps + tall)
        )
    assert len(boxes) == 10
    assert all(0 < left < right < felt.width for left, _top, right, _bottom in boxes)
    assert all(a[2] < b[0] or b[2] < a[0] or a[3] < b[1] or b[3] < a[1] for a, b in combinations(boxes, 2))


def test_friends_get_a_casino_table_with_seats_and_may_bet_at_once(game, sit):
    rules = game.sharing.suited(game.choose_rules())
    assert rules == game.choose_rules("vegas", {"others": "3"})
    assert "others=1 to 6" in game.sharing.refusal(game.choose_rules("vegas"))
    table = sit(bet=0, others=2)
    offer, sit_out = table.match.engine.early(table.match.view(2))
    assert (offer.verb, offer.high, sit_out) == ("bet", 1000, "sit out")


@pytest.mark.parametrize(("others", "cards"), [(0, "TT69"), (2, "TTTT 9969")])
@pytest.mark.parametrize("how", [{"seed": 7}, {"rules": True}])
def test_a_hand_that_has_been_seen_is_settled_and_counted_when_the_game_is_left(
    game, sit, home, others, cards, how
):
    slot, told = open_slot(Store(Folders.under(home)), game), []
    slot.acquire()
    slot.save(sit(cards, bet=800, bankroll=1000, others=others).play(*["bet 10"] * others).match)
    new = take_up(slot, game.choose_rules() if "rules" in how else None, how.get("seed"), tell=told.append)
    assert new.view(0).bankroll == 200_00
    assert [each.measures["net"] for each in slot.statistics.rounds(5)] == [-800]
    assert "counts: Stand." in told[0]
    assert "You lose $800" in told[0]


def test_a_full_table_conforms_and_shows_no_seat_a_hidden_card(game):
    report = check_game(replace(game, lessons=()), games=1, preset="full-table", changes={"others": "2"})
    assert report.rounds
