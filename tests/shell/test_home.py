"""The home screen, by real clicks and keys."""

from PySide6.QtWidgets import QComboBox, QLabel, QPushButton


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


def test_a_way_to_play_is_one_click_away_and_is_remembered(play):
    player = play()
    player.click("Partnership")
    assert player.match.rules["partners"]
    assert player.settings["spades/preset"] == "partnership"


def test_continue_names_the_game_and_its_score_and_takes_the_keyboard(spades):
    player = spades()
    view = player.view
    player.click("Home")
    assert named(player, "Continue Spades").accessibleDescription().endswith(" 0")
    player.keys("Return")
    assert player.view == view


def test_the_way_that_is_in_play_continues_and_another_asks_first(spades):
    player = spades()
    first = player.match.record.id
    player.click("Home")
    press(player, "Spades: Classic")
    assert player.match.record.id == first
    player.click("Home")
    press(player, "Spades: Jokers")
    assert "bankroll" not in player.text_of_sheet()
    player.click("Start a new game")
    assert player.match.rules["jokers"]


def test_abandoning_says_that_the_bankroll_is_kept(blackjack):
    player = blackjack()
    player.click("Home")
    press(player, "Blackjack: Vegas")
    assert "You keep" in player.text_of_sheet()
    player.click("Start a new game")
    assert player.view.bankroll == 100_000


def test_more_opens_every_rule(play):
    player = play()
    press(player, "Spades: More…")
    assert player.sheet.title.text() == "New game of Spades"


def test_only_a_picture_of_the_real_game_is_marked_as_in_progress(spades):
    player = spades()
    player.click("Home")
    pictures = player.suite.current.pictures
    player.until(lambda: not any(each.picture.isNull() for each in pictures))
    assert {each.game.id: each.badge.text() for each in pictures} == {
        "spades": "In progress",
        "blackjack": "",
    }


def test_learn_asks_for_the_game_and_lists_its_lessons(play):
    player = play()
    press(player, "Learn")
    player.keys("Return")
    player.until(lambda: "Spades" in player.sheet.title.text())


def test_todays_deal_is_one_click_away(play):
    player = play()
    press(player, "Today's Deal")
    assert "Today" in player.window.windowTitle()


def test_with_a_game_to_continue_everything_fits_a_small_window(spades):
    player = spades()
    player.click("Home")
    player.until(lambda: not any(each.picture.isNull() for each in player.suite.current.pictures))
    shown = [each for each in player.window.findChildren(QPushButton) if each.isVisible()]
    assert len(shown) == 18
    assert all(each.visibleRegion().boundingRect() == each.rect() for each in shown)


def tab_stops(player):
    stops = []
    while (focused := player.window.focusWidget()) not in stops:
        stops.append(focused)
        player.keys("Tab")
    return stops


def test_tab_reaches_the_shortcuts_above_the_first_game(play):
    names = {each.accessibleName() for each in tab_stops(play())}
    assert {"Play with Friends", "Learn", "Today's Deal", "Blackjack: Vegas"} <= names


def test_in_new_game_tab_reaches_every_button_and_each_drop_down_has_its_label(play):
    player = play()
    press(player, "Spades: More…")
    stops = tab_stops(player)
    assert player.button("Save as…") in stops
    labelled = {each.buddy() for each in player.sheet.findChildren(QLabel)}
    boxes = {each for each in stops if isinstance(each, QComboBox)}
    assert boxes
    assert boxes <= labelled
