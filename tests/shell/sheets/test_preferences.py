from dataclasses import replace

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication, QScrollArea

from cardsuite.plugins.blackjack import cardsuite_games
from cardsuite.storage.settings import Settings
from cardsuite.storage.store import Store


def opened(play, page, game="blackjack", **how):
    player = play(game, **how)
    player.wait()
    player.keys("Ctrl+,", *["Down"] * page)
    player.until(lambda: player.sheet)
    return player


def page_of(player, title):
    pages = player.control("Pages")
    pages.setCurrentItem(pages.findItems(title, Qt.MatchFlag.MatchExactly)[0])
    player.until(lambda: True)
    return {key.partition("/")[2]: editor.widget for key, editor in player.part("Form").editors.items()}


def test_the_keyboard_alone_changes_the_table_at_once_and_resets_it(play):
    player = opened(play, 0)
    player.keys("Tab")
    player.type("<b>A&B")
    player.keys("Tab", "Right", "Tab", "Down", "Tab", "Up", "Tab", "Space")
    keys = ("player/name", "table/felt", "table/speed", "table/reduced_motion")
    saved = Settings(Store(player.suite.store.folders))
    assert [saved[key] for key in keys] == ["<b>A&B", "blue", "fast", True]
    assert saved["player/portrait"] == "walt"
    player.click("Reset this page")
    assert [player.settings[key] for key in keys] == ["<b>A&B", "green", "medium", False]
    assert player.part("Form").editors["table/felt"].widget.currentText() == "Green"


def test_the_deck_page_chooses_a_deck(play):
    player = opened(play, 1)
    player.keys("Tab", "Down")
    assert player.settings["table/deck"] != "traditional"
    player.click("Reset this page")
    assert (player.settings["table/deck"], player.part("DeckChoice").decks.currentRow()) == ("traditional", 0)


def test_tab_visits_every_named_control_in_order_and_in_sight(play):
    player = opened(play, 0)
    editors = page_of(player, "Spades")
    for widget in [*editors.values(), player.button("Reset this page")]:
        player.keys("Tab")
        assert QApplication.focusWidget() is widget
        assert widget.accessibleName() or widget.text()
        assert not widget.visibleRegion().isEmpty()
    assert player.sheet.findChild(QScrollArea).verticalScrollBar().maximum() == 0


def test_a_rule_brings_along_those_that_it_needs(play):
    player = opened(play, 0)
    editors = page_of(player, "Spades")
    editors["partners"].setFocus()
    player.keys("Space")
    assert "Changed with it: Scoring: Standard." in player.text_of_sheet()
    assert editors["scoring"].currentText() == "Standard"
    assert (player.settings["spades/partners"], player.settings["spades/scoring"]) == (True, "standard")
    editors["preset"].setFocus()
    player.keys("Down", "Down")
    assert (player.settings["spades/preset"], editors["partners"].isChecked()) == ("solo", False)


def test_a_typed_number_counts_only_once_it_is_whole(play):
    player, heard = opened(play, 0), []
    player.settings.changed.connect(lambda key: heard.append(player.settings[key]))
    page_of(player, "Spades")
    player.keys("Tab")
    player.type("1500")
    player.keys("Escape")
    assert heard == [1500]


def test_the_wheel_changes_no_value(play):
    player = opened(play, 0)
    felt = page_of(player, "Table")["felt"]
    spot, none = QPointF(5, 5), Qt.KeyboardModifier.NoModifier
    turn = (QPoint(), QPoint(0, -120), Qt.MouseButton.NoButton, none, Qt.ScrollPhase.NoScrollPhase, False)
    QApplication.sendEvent(felt, QWheelEvent(spot, spot, *turn))
    assert player.settings["table/felt"] == "green"


def test_a_game_without_options_says_so(play):
    game = cardsuite_games()[0]
    bare = replace(
        game, id="bare", title="Bare", rules=(), presets=(), preferences=(), graded=False, conflict=None
    )
    bare = replace(bare, opponents=(), seat_count=None, sharing=None)
    player = opened(play, 3, games=[game, bare])
    assert "Bare has no settings of its own." in player.text_of_sheet()


def test_a_long_title_is_shown_whole_and_a_long_page_says_how_much_is_left(play):
    game = cardsuite_games()[0]
    player = opened(play, 3, games=[game, replace(game, id="long", title="Double Exposure Blackjack Deluxe")])
    pages, form = player.control("Pages"), player.part("Form").scroller
    assert pages.visualItemRect(pages.item(3)).height() > 1.5 * pages.fontMetrics().height()
    assert pages.width() > 8 * pages.fontMetrics().height()
    player.until(form.more.isVisible)
    left = int(form.more.text().split()[0])
    player.click(form.more.text())
    assert int(form.more.text().split()[0]) < left
