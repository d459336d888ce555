from PySide6.QtWidgets import QScrollArea


def opened(play, game, **how):
    player = play(game, seed=1, settings={"spades/level": "easy"}, **how)
    player.wait()
    player.keys("F2")
    player.until(lambda: player.sheet)
    return player


def toggle(player, rule):
    player.sheet.form.editors[rule].widget.setFocus()
    player.keys("Space")


def test_the_keyboard_picks_a_preset_and_level_which_are_remembered(play):
    player = opened(play, "spades")
    assert player.sheet.findChild(QScrollArea).verticalScrollBar().maximum() == 0
    player.keys("Down", "Tab", "Tab", "Down", "Tab")
    player.type("250")
    assert "Two against two" in player.text_of_sheet()
    player.keys("Return")
    game = player.match.game
    assert player.match.record.rules == game.choose_rules("partnership", {"play_to": "250"})
    assert (player.settings.rules(game), player.settings.level(game)) == (player.match.rules, "medium")
    player.keys("F2")
    assert player.sheet.presets.currentItem().text() == "Partnership"


def test_a_conflict_is_explained_and_blocks_the_start(play):
    player = opened(play, "spades")
    toggle(player, "blind_nil")
    player.keys("Return")
    assert "Blind nil needs partners" in player.text_of_sheet()
    assert not player.button("Start").isEnabled()
    player.keys("Escape")
    assert player.settings["spades/blind_nil"] is False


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
    assert player.sheet.rules["mercy"] is False
    player.keys("End")
    assert (player.sheet.presets.currentItem().text(), player.sheet.rules["mercy"]) == ("<b>A&B", True)
    player.click("Delete")
    player.click("Delete")
    assert player.settings.rule_sets(player.match.game) == {}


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
    player.until(lambda: "%" in player.sheet.status.text())
    assert "0.3" in player.sheet.status.text()


def test_a_conflict_names_rules_as_the_sheet_does(play):
    player = opened(play, "blackjack")
    toggle(player, "insurance")
    assert "“Insurance: Off”" in player.sheet.status.text()
    assert "=" not in player.sheet.status.text()
