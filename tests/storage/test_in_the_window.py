"""What the player sees of the faults that the other tests here cause."""

from PySide6.QtWidgets import QLabel

from cardsuite.runner import record_file


def warning(player):
    labels = player.window.findChildren(QLabel)
    return "".join(each.text() for each in labels if each.property("role") == "warning" and each.isVisible())


def test_a_full_disk_shows_a_warning_until_saving_resumes_by_itself(play, full_disk):
    player = play("blackjack", seed=1)
    player.wait()
    with full_disk():
        player.suite.session.play("bankroll 1000")
        shown = warning(player)
    assert "not being saved" in shown
    player.until(lambda: not warning(player))
    assert record_file.read(player.suite.saves.slot.path).steps[0] == (0, "bankroll 1000")


def test_the_player_is_told_where_a_damaged_save_went(play, home):
    player = play("blackjack", seed=1)
    player.wait()
    player.suite.session.play("bankroll 1234")
    player.quit()
    (home / "saves" / "blackjack.json").write_bytes(b"junk")
    player = play("blackjack")
    player.until(lambda: player.sheet)
    assert "blackjack.json.damaged-" in player.text_of_sheet()
    assert player.moves == ["bankroll 1234"]
