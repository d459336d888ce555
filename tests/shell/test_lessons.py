from cardsuite.api import Say, Task
from cardsuite.plugins.blackjack import cardsuite_games
from cardsuite.plugins.spades import SPADES


def start(player, game, number):
    player.menu("Learn", f"{game} Lessons")
    player.part("Rows").setCurrentRow(number - 1)
    player.keys("Return")
    return rest(player)


def rest(player):
    """Waits until the script's line is on show, and returns it."""

    def shown():
        return player.sheet or (player.pane.bar.passage.isEnabled() and not player.display.playback.busy)

    player.until(shown)
    return player.suite.session.script.line


def read_up_to_a_task(player):
    while isinstance(line := rest(player), Say):
        player.keys("Return")
        assert player.suite.session.script.line is not line
    return line


def cards_on(player, prefix):
    return [
        card for pile in player.table.scene.table.piles if pile.id.startswith(prefix) for card in pile.cards
    ]


def test_a_click_selects_a_lesson_and_the_button_starts_it(play):
    player = play(games=[SPADES])
    player.menu("Learn", "Spades Lessons")
    player.until(lambda: player.sheet)
    rows = player.part("Rows")
    player.click_at(rows.viewport().mapTo(player.window, rows.visualItemRect(rows.item(1)).center()))
    assert not player.suite.session
    player.click("Start")
    assert player.suite.session.title == "Spades: Trumps and breaking spades"


def test_the_last_row_of_a_long_list_comes_into_sight(play):
    player = play(games=cardsuite_games())
    player.menu("Learn", "Blackjack Lessons")
    player.until(lambda: player.sheet)
    player.keys("End")
    rows = player.part("Rows")
    assert rows.viewport().visibleRegion().contains(rows.visualItemRect(rows.currentItem()).center())


def test_a_wrong_card_is_explained_and_tried_again(play):
    player = play(games=[SPADES, *cardsuite_games()])
    start(player, "Spades", 1)
    player.click_card("KH")
    assert "press Next" in player.bubble
    read_up_to_a_task(player)
    assert "Walt led a heart" in player.pane.bar.passage.text()
    player.click_card("AD")
    assert "You must follow suit" in player.bubble
    player.click_card("7H")
    assert "lower than the jack" in player.bubble
    assert [card.card for card in player.table.scene.cards.values() if "glow" in card.looks] == ["KH"]
    assert len(player.view.hand) == 13
    player.click_card("KH")
    assert rest(player).freeze
    assert cards_on(player, "trick") == ["5H", "9H", "JH", "KH"]
    player.window.resize(900, 700)
    player.until(lambda: player.table.width() == 900)
    assert cards_on(player, "trick") == ["5H", "9H", "JH", "KH"]
    player.click("Next")
    assert isinstance(rest(player), Task)
    assert cards_on(player, "trick") == []


def test_enter_alone_reads_a_lesson_to_its_end_and_starts_the_next(play):
    player = play(games=[SPADES, *cardsuite_games()])
    line = start(player, "Blackjack", 2)
    while not player.sheet:
        player.table.chosen.emit(line.right[0]) if isinstance(line, Task) else player.keys("Return")
        line = rest(player)
    assert "Lesson 2 is done" in player.text_of_sheet()
    player.keys("Return")
    rest(player)
    assert "Lesson 3 of" in player.pane.bar.caption.text()


def test_a_first_start_at_a_game_asks_the_name_and_then_how_well_it_is_known(play):
    player = play("spades", settings={"player/name": ""})
    player.keys("Return")
    assert player.sheet.title.text() == "Do you know Spades?"
    player.keys("Down", "Return")
    assert player.table.scene.table.caption == "Spades  ·  Partnership  ·  Medium"
    assert not player.sheet
