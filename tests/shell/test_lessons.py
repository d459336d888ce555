from dataclasses import replace

import pytest
from toy_game import TOY

from cardsuite.api import Say, Task
from cardsuite.shell.playing.lesson_progress import LessonProgress


def start(player, game, number):
    player.menu("Learn", f"{game} Lessons")
    player.sheet.list.setCurrentRow(number - 1)
    player.click("Start")
    return rest(player)


def rest(player):
    """Waits until the script's line is on show, and returns it."""

    def shown():
        screen = player.suite.current
        line = screen.session.table.script.line
        return not isinstance(line, str) and screen.text.isEnabled() and not player.suite.playback.busy

    player.until(shown)
    return player.suite.session.table.script.line


def read_up_to_a_task(player):
    while isinstance(line := rest(player), Say):
        player.keys("Return")
        assert player.suite.session.table.script.line is not line
    return line


def cards_on(player, prefix):
    return [
        card for pile in player.table.scene.table.piles if pile.id.startswith(prefix) for card in pile.cards
    ]


def test_a_wrong_card_is_explained_and_tried_again(play):
    player = play()
    start(player, "Spades", 1)
    player.click_card("KH")
    assert "press Next" in player.bubble
    read_up_to_a_task(player)
    assert "Walt led a heart" in player.suite.current.text.text()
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


def finish(player, game, number):
    line = start(player, game, number)
    for _line in range(40):
        if isinstance(line, Task):
            player.table.chosen.emit(line.right[0])
        else:
            player.keys("Return")
        player.until(lambda: True)
        if player.sheet:
            break
        line = rest(player)


def test_the_last_lesson_leads_to_a_game_under_its_rules(play):
    player = play()
    finish(player, "Blackjack", 3)
    player.click("Play Blackjack")
    player.click("Start")
    assert player.match.record.rules == player.match.game.choose_rules("vegas")


@pytest.mark.parametrize(("game", "number"), [("Spades", 6), ("Blackjack", 2)])
def test_a_finished_lesson_is_remembered_and_counts_for_nothing(play, home, game, number):
    player = play()
    finish(player, game, number)
    assert f"Lesson {number} is done" in player.text_of_sheet()
    player.click("Next Lesson")
    assert player.suite.current.session.table.script.at == 0
    player.quit()
    again = play()
    again.menu("Learn", f"{game} Lessons")
    assert "1 of" in again.text_of_sheet()
    assert "done" in again.sheet.list.item(number - 1).text()
    assert not list(home.glob("saves/*.json"))
    assert not list(home.glob("archive/*/*"))


def test_leaving_a_lesson_returns_to_the_game_as_it_stood(spades):
    player = spades()
    steps = list(player.match.record.steps)
    start(player, "Blackjack", 1)
    player.click("Leave")
    player.until(lambda: player.sheet)
    player.click("Close")
    assert player.match.record.steps == steps


def test_the_first_start_offers_the_lessons_once(play):
    player = play(settings={"player/name": ""})
    player.keys("Return")
    player.until(lambda: player.sheet)
    player.click("Learn Spades")
    assert "0 of 8 done" in player.text_of_sheet()
    player.quit()
    assert play().sheet is None


def test_lessons_that_cannot_be_loaded_harm_nothing_else(play):
    game = replace(TOY, lessons="no_such_module:LESSONS")
    player = play(games=[game])
    assert LessonProgress(player.settings, game).lessons == []
    player.menu("Learn", f"{game.title} Lessons")
    assert "cannot be opened" in player.text_of_sheet()
