"""Lessons, and a person's first visit to a game."""

from dataclasses import replace

import pytest
from headless import tiles
from toy_game import TOY

from cardsuite.api import Dialog, Task, load
from cardsuite.plugins.blackjack import cardsuite_games

BLACKJACK = cardsuite_games()[0]


def finish(ada, game, number):
    ada.do(ada.suite.learn, game)
    ada.press(load(game.lessons)[number - 1].title)
    while not ada.sheets:
        line = ada.session.script.line
        ada.move(line.right[0]) if isinstance(line, Task) else ada.do(ada.session.bar().actions[-1].act)


def test_a_finished_lesson_is_remembered_and_counts_for_nothing(person, spades, home):
    ada = person(spades)
    finish(ada, spades, 6)
    assert ada.sheet.title == "Lesson 6 is done"
    ada.press("Next Lesson")
    assert ada.session.bar().text == "Lesson 7 of 8"
    again = person(spades)
    again.press("Learn")
    assert [title for title, row in again.offers().items() if row.done] == [load(spades.lessons)[5].title]
    assert not [*home.glob("saves/*.json"), *home.glob("archive/*/*")]


def test_a_second_wrong_move_has_the_right_one_pointed_out(person, spades):
    ada = person(spades)
    ada.press("Spades")
    ada.press("No, it is new to me")
    assert "press Next" in ada.move("play KH")
    while not ada.session.bar().prompt:
        ada.press("Next")
    for card in ("AD", "7H"):
        ada.move(f"play {card}")
    assert [(tip.headline, tip.move) for tip in ada.tips] == [("Try again", ""), ("Try again", "play KH")]


def test_a_lesson_leads_a_newcomer_to_the_common_rules(person):
    ada = person(BLACKJACK)
    finish(ada, BLACKJACK, 1)
    ada.press("Play Blackjack")
    common = BLACKJACK.daily.preset if BLACKJACK.daily else ""
    assert ada.match.record.rules == BLACKJACK.choose_rules(common)


def test_leaving_a_lesson_returns_to_the_game_as_it_stood(person, spades):
    ada = person(spades, BLACKJACK)
    ada.do(ada.suite.open_game, "spades")
    ada.move("deal me")
    steps = list(ada.match.record.steps)
    ada.do(ada.suite.learn, BLACKJACK)
    ada.press(load(BLACKJACK.lessons)[0].title)
    ada.press("Leave")
    assert (ada.sheet.title, ada.match.record.steps) == ("Learn Blackjack", steps)


def test_lessons_that_cannot_be_loaded_harm_nothing_else(person):
    ada = person(replace(TOY, lessons="no_such_module:LESSONS"))
    ada.press("Learn")
    assert "cannot be opened" in ada.text


def test_a_drill_is_listed_under_learn_and_opens_over_its_games_table(person, spades):
    ada = person(replace(spades, dialogs=[Dialog("drill", "Counting", "unused:drill", teaches=True)]))
    assert "Spades: Counting" in [each.text for each in ada.suite.ways_to_learn()[-1]]
    ada.press("Learn")
    ada.press("Counting")
    assert (ada.session.game.id, ada.sheet) == ("spades", "drill")
    assert ada.match.rules["partners"]


@pytest.mark.parametrize(
    ("answer", "preset", "level"),
    [
        ("I know the rules", "partnership", "medium"),
        ("I play it well", "partnership", "hard"),
        ("Play Classic", "classic", "hard"),
    ],
)
def test_a_newcomer_is_asked_once_and_gets_fitting_rules_and_opponents(person, spades, answer, preset, level):
    ada = person(spades)
    ada.press("Spades")
    assert ada.sheet.title == "Do you know Spades?"
    ada.press(answer)
    assert ada.match.record.rules == spades.choose_rules(preset)
    assert {each.level for each in ada.session.table.occupants[1:]} == {level}
    ada.do(ada.suite.show_home)
    ada.do(tiles(ada.suite.current.page())["spades"].play.act)
    assert ada.session
    assert not ada.sheets


@pytest.mark.parametrize("has", ["a setting", "a save"])
def test_nobody_who_has_been_here_is_asked_or_has_a_setting_changed(person, spades, has):
    ada = person(spades, **{"spades__play_to": 300} if has == "a setting" else {})
    if has == "a save":
        ada.do(ada.suite.open_game, "spades")
        ada.do(ada.suite.show_home)
    before = ada.settings.as_dict()
    ada.press("Spades")
    assert (ada.sheets, ada.settings.as_dict(), ada.match.rules["partners"]) == ([], before, False)
