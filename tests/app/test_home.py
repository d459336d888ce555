from dataclasses import replace
from datetime import timedelta

from headless import tiles
from toy_game import TOY, Toy

from cardsuite.plugins.klondike import KLONDIKE
from cardsuite.storage.rule_sets import save_named


def begin(ada, game, preset=""):
    ada.do(ada.suite.new_game, game, game.choose_rules(preset))
    ada.move(ada.session.frame.legal[0])
    record = ada.match.record
    ada.do(ada.suite.show_home)
    return record


def choose(ada, game, title):
    ada.do(next(way.act for way in tiles(ada.suite.current.page())[game.id].ways if way.text == title))


def test_games_are_shelved_by_kind_with_patience_last(person, spades):
    ada = person(KLONDIKE, replace(TOY, kind="Rummy"), spades, replace(spades, id="other"))
    shelves = [(title, len(shelf)) for title, shelf in ada.suite.current.page().shelves]
    assert shelves == [("Trick-taking", 2), ("Rummy", 1), ("Patience", 1)]


def test_the_way_that_is_in_play_continues_and_another_asks_first(person, spades):
    ada = person(spades)
    first = begin(ada, spades)
    choose(ada, spades, "Classic")
    assert ada.match.record.id == first.id
    ada.do(ada.suite.show_home)
    choose(ada, spades, "Jokers")
    assert "take it up again" in ada.text
    ada.press("Start a new game")
    assert ada.match.rules["jokers"]


def test_every_unfinished_game_is_listed_and_can_be_taken_up_again(person, spades):
    ada = person(spades, spades__level="easy")
    records = [begin(ada, spades, preset) for preset in ("jokers", "partnership", "solo")]
    shown = ada.suite.current.page().unfinished
    assert shown[0].title == "Continue Spades"
    assert [each.detail.split()[0] for each in shown[1:]] == ["Partnership", "Jokers"]
    ada.do(shown[2].act)
    assert (ada.match.record.id, ada.match.record.steps) == (records[0].id, records[0].steps)

    begin(ada, spades)
    ada.press("Unfinished Games")
    rows = ada.sheet.parts[0].rows
    assert len(rows) == 4
    ada.dismiss()
    ada.do(next(row.act for row in rows if row.detail.startswith("Solo")))
    assert ada.match.record.id == records[2].id

    ada.do(ada.suite.show_home)
    for text in ("Unfinished Games", "Forget Older Games…", "Forget"):
        ada.press(text)
    assert [each.title for each in ada.suite.current.page().unfinished] == ["Continue Spades"]


def test_a_save_that_a_newer_plugin_cannot_read_waits_beside_a_new_game(person):
    class Stricter(Toy):
        def legal(self, view):
            return ["draw"]

    old, new = replace(TOY, maker="toy 1"), replace(TOY, engine=Stricter, maker="toy 2")
    ada = person(old)
    ada.press("Toy")
    ada.move("pass 2C 3C")
    first = ada.match.record.id
    ada.quit()
    ada = person(new)
    ada.press("Toy")
    assert "toy 1" in ada.text
    ada.press("Start a New Game")
    assert ada.session.frame.legal == ["draw"]
    ada.quit()
    ada = person(old)
    ada.do(ada.suite.current.page().unfinished[-1].act)
    assert ada.match.record.id == first


def test_a_named_rule_set_is_offered_and_shown_by_its_name(person, spades):
    ada = person(spades)
    friday = spades.choose_rules("jokers", {"jokers": "off", "play_to": "300"})
    save_named(ada.settings.store, spades, "Friday", "jokers", friday)
    choose(ada, spades, "Friday")
    assert ada.match.record.rules == friday
    assert ada.session.frame.table.caption.startswith("Spades  ·  Friday")
    ada.do(ada.suite.show_home)
    assert tiles(ada.suite.current.page())["spades"].variant == "Friday"
    choose(ada, spades, "Partnership")
    assert ada.match.record.rules == spades.choose_rules("partnership")


def test_the_page_is_out_of_date_once_the_day_has_changed(person, spades):
    ada = person(spades)
    ada.suite.current.page()
    assert not ada.suite.current.out_of_date
    ada.today += timedelta(1)
    assert ada.suite.current.out_of_date
