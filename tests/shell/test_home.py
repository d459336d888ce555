"""The home screen, by real clicks and keys."""

import sys
from dataclasses import replace

import pytest
from headless import Person
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QLabel, QMenu, QPushButton
from toy_game import TOY

from cardsuite.api import load
from cardsuite.app.daily_session import play_daily
from cardsuite.plugins.blackjack import cardsuite_games
from cardsuite.plugins.klondike import KLONDIKE
from cardsuite.plugins.spades import SPADES
from cardsuite.registry import discover
from cardsuite.shell.panes.display import today
from cardsuite.widgets import Grid

TWO = [SPADES, *cardsuite_games()]


def named(player, name):
    return next(
        each
        for each in player.window.findChildren(QPushButton)
        if each.accessibleName() == name and each.isVisible()
    )


def press(player, name):
    player.until(lambda: True)
    named(player, name).setFocus()
    player.keys("Return")


def choose_rules(player, game, text):
    press(player, f"{game}: rules")
    menu = named(player, f"{game}: rules").findChild(QMenu)
    menu.setActiveAction(next(each for each in menu.actions() if each.text() == text))
    QTest.keyClick(menu, Qt.Key.Key_Return)


def test_a_way_to_play_is_chosen_under_the_picture_and_is_remembered(play):
    player = play(games=TWO)
    choose_rules(player, "Spades", "Partnership")
    assert player.match.rules["partners"]
    player.click("Home")
    assert named(player, "Spades: rules").text().startswith("Partnership")


def test_continue_names_the_game_and_its_score_and_takes_the_keyboard(spades):
    player = spades()
    view = player.view
    player.click("Home")
    assert named(player, "Continue Spades").accessibleDescription().endswith(" 0")
    player.keys("Return")
    assert player.view == view


def test_a_finished_deal_of_the_day_shows_both_results_whole_and_leaves_a_way_on(play, home):
    game = replace(SPADES, daily=replace(SPADES.daily, level="easy", rival="easy"))
    first = Person(home, [game], today())
    first.do(play_daily, first.suite, game, first.suite.today())
    first.play_on()
    first.quit()
    next(home.glob("daily/spades/*.rival.json")).unlink()
    player = play(games=[game])
    player.window.resize(1400, 900)
    play_daily(player.suite, game, player.suite.today())
    player.until(lambda: sum(each.isVisible() for each in player.sheet.findChildren(Grid)) == 2)
    grids = [each for each in player.sheet.findChildren(Grid) if each.isVisible()]
    player.until(lambda: all(each.visibleRegion().boundingRect() == each.rect() for each in grids))
    player.click("Close")
    player.until(lambda: player.pane.bar.primary and player.button("More Deals").hasFocus())


def test_close_chooses_nothing_from_a_list(play):
    player = play(games=TWO)
    press(player, "Today's Deal")
    player.click("Close")
    assert (player.sheet, player.suite.session) == (None, None)


def test_todays_deal_is_chosen_from_the_calendar_by_enter(play):
    player = play(games=TWO)
    press(player, "Today's Deal")
    player.keys("Return")
    assert "Today" in player.window.windowTitle()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not take its zone from TZ")
def test_the_tile_is_todays_after_a_change_of_time_zone(play, home, monkeypatch):
    """At any moment these two zones are on different days."""
    monkeypatch.setenv("TZ", "WEST+12")
    (home / "daily/spades").mkdir(parents=True)
    (home / f"daily/spades/{today()}.json").touch()
    player = play(games=TWO)
    assert named(player, "Today's Deal").accessibleDescription().startswith("Played")
    monkeypatch.setenv("TZ", "EAST-12")
    player.pane.date_check.setInterval(1)
    player.until(lambda: named(player, "Today's Deal").accessibleDescription().startswith("To play"))
    monkeypatch.delenv("TZ")
    today()


@pytest.mark.parametrize("size", [(800, 600), (1280, 800)])
def test_eleven_games_and_some_to_continue_fit_the_window(play, size):
    games = [replace(SPADES, id=f"trick{at}") for at in range(3)]
    games += [replace(TOY, id=kind, kind=kind) for kind in ("rummy", "casino")]
    games += [replace(KLONDIKE, id=f"patience{at}") for at in range(6)]
    player = play("rummy", games=games)
    player.suite.session.play("pass 2C 3C")
    player.window.resize(*size)
    player.click("Home")
    player.until(lambda: not player.pane.pictures[0].picture.isNull())
    shown = [each for each in player.window.findChildren(QPushButton) if each.isVisible()]
    assert len(shown) > 2 * 11 + 1
    assert all(each.visibleRegion().boundingRect() == each.rect() for each in shown)


def tab_stops(player):
    stops = []
    while (focused := player.window.focusWidget()) not in stops:
        stops.append(focused)
        player.keys("Tab")
    return stops


def test_tab_reaches_the_shortcuts_above_the_first_game(play):
    names = {each.accessibleName() for each in tab_stops(play(games=TWO))}
    assert {"Play with Friends", "Learn", "Today's Deal", "Blackjack: rules"} <= names


def test_in_new_game_tab_reaches_every_button_and_each_drop_down_has_its_label(play):
    player = play(games=TWO)
    choose_rules(player, "Spades", "More…")
    stops = tab_stops(player)
    assert player.button("Save as…") in stops
    labelled = {each.buddy() for each in player.sheet.findChildren(QLabel)}
    boxes = {each for each in stops if isinstance(each, QComboBox)}
    assert boxes
    assert boxes <= labelled


def test_a_second_start_at_home_runs_no_games_code(play):
    engines, games = [], discover(safe_mode=True).games

    def watched(rules):
        engines.append(rules)
        return load(games["blackjack"].engine)(rules)

    def visit_home(player):
        engines.clear()
        player.suite.show_home()
        player.until(lambda: not player.pane.pictures[0].picture.isNull() and not player.pane._unpainted)
        assert any("1,234" in each.text() for each in player.window.findChildren(QLabel, "detail"))
        player.quit()
        return bool(engines)

    game = replace(games["blackjack"], engine=watched)
    player = play("blackjack", games=[game])
    player.pane.choose("bankroll 1234")
    assert visit_home(player)
    assert not visit_home(play(games=[game]))
    assert visit_home(play(games=[game], settings={"table/felt": "red"}))
