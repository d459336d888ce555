"""Saving, undo, hints, Auto Play and the menus, in the real window."""

from dataclasses import replace
from types import SimpleNamespace

import pytest
from plain_coach import wordy_coach
from toy_game import TOY

from cardsuite.api import allows
from cardsuite.paths import Folders
from cardsuite.plugins.spades import SPADES
from cardsuite.runner import record_file
from cardsuite.shell.window import USUAL, Window
from cardsuite.storage.settings import Settings
from cardsuite.storage.store import Store


def test_the_next_start_continues_the_last_table(spades, play):
    first = spades()
    view = first.view
    first.quit()
    assert play().view == view


def test_undo_and_redo_go_to_the_persons_own_decisions(spades):
    player = spades()
    before = player.view
    player.keys("Return")
    player.wait()
    after = player.view
    player.keys("Ctrl+Z")
    assert (player.view, player.match.record.assisted) == (before, True)
    player.keys("Ctrl+Y")
    assert player.view == after
    player.keys("Ctrl+Z", "Ctrl+Z")
    assert allows(player.match.legal(), "bid 3")
    assert not player.button("Undo").isEnabled()


def test_a_hint_gives_its_reason_marks_the_card_and_counts_as_help(toy):
    player = toy()
    player.click("Hint")
    player.until(lambda: "It comes first." in player.bubble)
    assert [sprite.card for sprite in player.table.scene.cards.values() if "glow" in sprite.looks] == ["4H"]
    assert player.match.record.assisted
    assert player.moves[1:] == []


def test_a_hint_takes_two_lines_of_a_small_window_and_a_click_gives_its_figures(spades):
    player = spades(games=[replace(SPADES, coach=wordy_coach)])
    player.click("Hint")
    player.until(lambda: "lowest club" in player.bubble)
    body = player.table.bubble.body
    assert body.heightForWidth(body.width()) < 2.5 * body.fontMetrics().height()
    assert body.font().pixelSize() >= 13
    assert "7 times" not in player.bubble
    player.click_at(body.mapTo(player.window, body.rect().center()))
    assert "7 times in 10" in player.text_of_sheet()
    player.keys("Escape", "Ctrl+H")
    assert "7 times in 10" in player.text_of_sheet()


def test_a_costly_move_is_made_only_when_chosen_again(blackjack):
    player = blackjack(seed=2, settings={"blackjack/warn": True})
    while True:
        for move in ("bet 10", "play"):
            player.pane.choose(move)
        player.wait()
        if allows(player.match.legal(), "hit") and all(
            card[0] in "TJQK" for card in player.view.hands[0].cards
        ):
            break
        if allows(player.match.legal(), "stand"):
            player.suite.session.play("stand")
    player.until(lambda: player.suite.session.coach.can_warn)
    player.click("Hit")
    assert "costly mistake" in player.bubble
    assert player.moves[-1] == "play"
    player.click("Hit")
    assert player.moves[-1] == "hit"


@pytest.mark.parametrize("order", [("Hint", "Stand"), ("Stand", "Hint")])
def test_a_move_is_not_lost_while_the_coach_thinks(blackjack, order):
    player = blackjack(seed=2, settings={"blackjack/warn": True})
    for move in ("bet 10", "play"):
        player.pane.choose(move)
    player.wait()
    for text in order:
        player.click(text)
    player.until(lambda: player.moves[-1] == "stand" or "costly mistake" in player.bubble)


def test_a_demonstration_plays_on_unasked_and_touches_no_real_game(play, home):
    player = play("toy", games=[TOY], demo=True, settings={"player/name": ""})
    first = player.match.record.id
    player.until(lambda: player.match.record.id != first)
    assert record_file.read(home / "saves/toy.demo.json").game == "toy"
    assert not (home / "saves/toy.json").exists()
    assert not (home / "statistics.sqlite").exists()


def test_play_to_changes_the_game_in_play_and_is_remembered(spades):
    player = spades()
    player.menu("Options", "Play To", "250")
    assert player.moves[-1] == "play-to 250"
    assert player.settings["spades/play_to"] == player.match.rules["play_to"] == 250


def test_auto_play_is_switched_on_from_the_bar_and_plays_to_the_sheet(toy):
    player = toy()
    player.click("Auto Play")
    player.until(lambda: player.sheet)
    assert player.match.record.rounds[0].auto


def test_a_win_is_celebrated_and_announced_on_a_sheet(toy):
    player = toy()
    for card in ("4H", "5H", "KS"):
        player.wait()
        player.suite.session.play(f"put {card} left")
    player.until(lambda: player.sheet)
    assert player.text_of_sheet() == "You win!\nAll put away."
    assert player.sounds.count("win") == 1


def test_new_game_starts_from_the_rules_in_play(play):
    player = play("blackjack", preset="vegas")
    player.menu("Game", "New Game")
    assert player.control("Rule sets").currentItem().text() == "Vegas"


def test_a_dialog_remembers_between_runs(toy, play):
    first = toy()
    first.menu("Game", "Notes")
    first.quit()
    second = play("toy", games=[TOY])
    second.click("Notes")
    assert second.text_of_sheet() == "Opened 2 times"


@pytest.mark.parametrize("change", ["resize", "deck", "game", "quit"])
def test_any_change_in_the_middle_of_a_deal_is_safe(play, change, monkeypatch):
    # The animations' clock stands still, so that no slow machine can finish the deal first.
    monkeypatch.setattr("cardsuite.shell.table.paint.motion.time", SimpleNamespace(monotonic=lambda: 0))
    player = play("spades", seed=1, animated=True, settings={"spades/level": "medium", "table/speed": "fast"})
    player.wait()
    player.keys("Y")
    assert player.table.scene.animator.moving
    if change == "resize":
        player.window.resize(1000, 620)
    elif change == "deck":
        player.settings.set("table/deck", "four-colour")
    elif change == "game":
        player.click("Home")
        player.click("Spades")
    else:
        player.quit()
        player = play()
    player.wait()
    player.table.scene.animator.finish()
    sprites = player.table.scene.cards.values()
    assert sum(bool(sprite.card) for sprite in sprites) == 13
    assert all(sprite.pose == sprite.target for sprite in sprites)
    assert len(player.table.scene.items()) == 1 + len(sprites) + len(player.table.scene.ornaments)


def test_the_first_window_leaves_room_for_its_title_bar_on_a_small_screen(home, qtbot, qapp):
    window, screen = Window(Settings(Store(Folders.under(home)))), qapp.primaryScreen().availableGeometry()
    qtbot.addWidget(window)
    assert screen.height() <= USUAL.height()
    assert screen.contains(window.geometry().adjusted(-4, -32, 4, 4))


def test_a_window_saved_off_screen_comes_back(play, qapp):
    first = play()
    first.window.move(30_000, 30_000)
    first.quit()
    assert qapp.primaryScreen().geometry().contains(play().window.geometry().topLeft())
