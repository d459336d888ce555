from PySide6.QtWidgets import QScrollArea

from cardsuite.storage.rule_sets import variants


def opened(play, game, **how):
    player = play(game, seed=1, settings={"spades/level": "easy"}, **how)
    player.wait()
    player.keys("F2")
    player.until(lambda: player.sheet)
    return player


def toggle(player, rule):
    player.part("Form").editors[rule].widget.setFocus()
    player.keys("Space")


def test_the_keyboard_picks_a_preset_and_levels_which_are_remembered(play):
    player = opened(play, "spades")
    assert player.sheet.findChild(QScrollArea).verticalScrollBar().maximum() == 0
    assert player.part("Form").scroller.verticalScrollBar().maximum() == 0  # Every rule is in sight.
    player.keys("Down", "Tab")
    player.type("250")
    player.keys(*["Tab"] * len(player.part("Form").editors), "Down", "Tab", "Tab", "End")
    assert "Two against two" in player.text_of_sheet()
    player.keys("Return")
    game = player.match.game
    assert player.match.record.rules == game.choose_rules("partnership", {"play_to": "250"})
    assert (player.settings.rules(game), player.settings.level(game)) == (player.match.rules, "medium")
    assert [player.settings.level(game, seat) for seat in (1, 2, 3)] == ["medium", "expert", "medium"]
    player.keys("F2")
    assert player.control("Rule sets").currentItem().text() == "Partnership"


def test_ticking_partners_in_classic_changes_the_scoring_and_the_blurb(play):
    player = opened(play, "spades")
    toggle(player, "partners")
    assert "Changed with it: Scoring: Standard." in player.text_of_sheet()
    assert "Classic, but with Partners: On; Scoring: Standard." in player.text_of_sheet()
    assert "Everyone for themselves" not in player.text_of_sheet()
    player.keys("Space")
    assert player.sheet.source.rules == player.match.game.choose_rules("classic")
    assert "Everyone for themselves" in player.text_of_sheet()
    player.keys("Space", "Return")
    assert (player.match.rules["partners"], player.match.rules["scoring"]) == (True, "standard")


def test_a_rule_set_is_saved_chosen_again_and_deleted(play):
    player = opened(play, "spades")
    toggle(player, "mercy")
    player.click("Save as…")
    player.type("solo")
    player.keys("Return")
    assert "already a rule set" in player.text_of_sheet()
    player.keys("Ctrl+A")
    player.type("<b>A&B")
    player.keys("Return", "Escape", "F2")
    assert player.sheet.source.rules["mercy"] is False
    player.keys("End")
    assert (player.control("Rule sets").currentItem().text(), player.sheet.source.rules["mercy"]) == (
        "<b>A&B",
        True,
    )
    player.click("Delete")
    player.click("Delete")
    assert not any(each.named for each in variants(player.settings.store, player.match.game))


def test_abandoning_a_game_asks_first(play):
    player = play("blackjack", seed=1)
    player.wait()
    player.suite.session.play("bankroll 1000")
    player.wait()
    before = player.match.record.id
    player.keys("F2", "Return")
    player.click("Keep playing")
    assert (player.sheet, player.match.record.id) == (None, before)
    player.keys("F2", "Return")
    player.click("Start a new game")
    assert player.match.record.id != before
    assert player.suite.saves.slot.find_record(before).steps


def test_the_house_edge_follows_the_rules(play):
    player = opened(play, "blackjack")
    player.keys("Down")
    player.until(lambda: "0.3" in player.text_of_sheet())


def test_numbers_that_conflict_are_named_as_the_sheet_does_and_block_the_start(play):
    player = opened(play, "blackjack")
    for rule, value in (("min_bet", 50), ("max_bet", 20)):
        player.part("Form").editors[rule].widget.setValue(value)
    assert not player.button("Start").isEnabled()
    assert "“Largest bet” must be at least “Smallest bet”" in player.text_of_sheet()
    assert "=" not in player.text_of_sheet()
