from itertools import pairwise

import pytest
from patiences import solver_of
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from cardsuite.plugins.klondike import KLONDIKE
from cardsuite.testing import ScriptedDeal

# The 6 of hearts fits columns 3 and 5; the 2 of diamonds, once its ace is home, fits there and column 6.
DEAL = "KS  ?? 6H  ?? ?? 7C  ?? ?? 9D AD  ?? ?? ?? ?? 7S  ?? ?? ?? ?? ?? 3C  ?? ?? ?? ?? ?? ?? 2D"


@pytest.fixture
def klondike(play, home):
    def start(deal=None):
        (home / "saves").mkdir()
        (deal or ScriptedDeal(KLONDIKE, DEAL)).save(home / "saves" / "klondike.json")
        player = play("klondike", games=[KLONDIKE], settings={"table/safe_cards_home": False})
        player.wait()
        return player

    return start


def losses(player):
    rounds = player.suite.saves.slot.statistics.rounds(9)
    return [each.outcome for each in rounds].count("loss")


def test_a_double_or_right_click_sends_a_card_to_its_best_place(klondike):
    player = klondike()
    handle = player.window.windowHandle()
    QTest.mouseDClick(handle, Qt.MouseButton.LeftButton, pos=player.point_of("AD"))
    QTest.mouseDClick(handle, Qt.MouseButton.LeftButton, pos=player.point_of("2D"))
    QTest.mouseClick(handle, Qt.MouseButton.RightButton, pos=player.point_of("6H"))
    assert player.moves == ["home AD", "home 2D", "move 6H 3"]


def test_enter_sends_a_card_to_its_best_place_and_space_lets_the_player_choose(klondike):
    player = klondike()
    player.keys("Right", "Right", "Return")
    assert player.moves == ["move 6H 3"]
    player.keys("Ctrl+Z")
    player.wait()
    while player.table.focus_points.focused.spot != ("column2", 1):
        player.keys("Right")
    player.keys("Space", "Right", "Right", "Return")
    assert player.moves == ["move 6H 5"]


def test_quick_clicks_on_the_stock_all_count(klondike):
    player = klondike()
    QTest.mouseDClick(
        player.window.windowHandle(), Qt.MouseButton.LeftButton, pos=player.point_of(pile="stock")
    )
    assert player.moves == ["draw", "draw"]


def test_a_card_comes_down_from_its_foundation_only_when_it_is_aimed(klondike):
    player = klondike(ScriptedDeal(KLONDIKE, DEAL).play("home AD", "home 2D"))
    QTest.mouseClick(player.window.windowHandle(), Qt.MouseButton.RightButton, pos=player.point_of("2D"))
    player.click_card("2D")
    assert len(player.moves) == 2
    player.click_card("3C")
    assert player.moves[-1] == "move 2D 6"


def test_face_down_cards_lie_closer(klondike):
    cards = klondike(ScriptedDeal(KLONDIKE, DEAL).play("move 6H 3")).table.scene.cards
    ys = [cards["column3", at].target.y for at in range(4)]
    assert [round(b - a, 3) for a, b in pairwise(ys)] == [0.12, 0.12, 0.46]


def test_a_hint_shows_where_the_card_goes(klondike):
    player = klondike()
    player.menu("Move", "Hint")
    player.until(player.table.arrow.isVisible)
    scene = player.table.scene
    foundation = next(pile for pile in scene.table.piles if pile.id == "homeD")
    assert player.table.arrow.ends[1] == (foundation.x, foundation.y)
    player.click_card("AD")
    assert not player.table.arrow.isVisible()


def test_enter_makes_the_hinted_move_and_not_the_cards_usual_one(klondike):
    player = klondike(ScriptedDeal(KLONDIKE, DEAL).play("home AD", "home 2D"))
    player.table.point_out("move 2D 6")
    player.keys("Return")
    assert player.moves[-1] == "move 2D 6"


def test_a_deal_number_gives_the_same_cards_as_that_seed(klondike):
    player = klondike()
    player.menu("Game", "Deal Number")
    player.type("1234")
    player.keys("Return")
    player.until(lambda: player.match.record.seed == 1234)
    assert (player.view, losses(player)) == (ScriptedDeal(KLONDIKE, seed=1234).view(), 0)


def test_the_clock_runs_from_the_first_move_waits_under_a_sheet_and_is_kept(klondike):
    player = klondike()
    player.pane.clock.stop()
    player.pane.tick()
    player.click_card(pile="stock")
    for _second in range(61):
        player.pane.tick()
    player.keys("F1")
    player.pane.tick()
    player.keys("Escape")
    player.suite.show_home()
    player.suite.open_game("klondike")
    assert player.pane.bar.caption.text().endswith("1:01")


def test_the_keyboard_stays_on_the_solvers_sheet_when_its_answer_comes(klondike):
    player = klondike(ScriptedDeal(KLONDIKE, seed=2))
    player.click("Can This Be Won?")
    player.until(lambda: "Yes" in player.text_of_sheet())
    player.keys("Escape")
    assert not player.sheet


def test_it_finishes_by_itself(klondike):
    deal = ScriptedDeal(KLONDIKE, seed=2)
    *earlier, last = solver_of("klondike").solve(deal.view(None)).moves
    player = klondike(deal.play(*earlier))
    assert len(player.view.home) < 45
    player.pane.choose(last)
    player.until(lambda: player.sheet)
    assert "52 of 52 cards home" in player.text_of_sheet()
