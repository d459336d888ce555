from dataclasses import replace

import pytest
from PySide6.QtGui import QFontInfo

from cardsuite.api import Label
from cardsuite.shell.table.input.offer import Offer


def test_a_game_that_knows_nothing_of_them_gets_the_typeface_a_portrait_and_a_caption(toy):
    table = toy().table
    assert QFontInfo(table.font()).family() == "Lato"
    assert (table.scene.table.seats[0].portrait, table.scene.table.caption) == ("walt", "Toy")


@pytest.mark.parametrize("size", [(800, 600), (1366, 768)])
def test_hints_keep_their_place_and_cover_nothing(spades, size):
    player = spades()
    player.window.resize(*size)
    for _turn in range(2):
        player.wait()
        player.keys("Ctrl+H")
        player.until(lambda: player.table.handling.hint)
        scene = player.table.scene
        assert scene.canvas.area(scene.table.notes).toRect().contains(player.table.bubble.geometry())
        covered = [
            each.text
            for each in player.table.focus_points.all
            if each.box.intersects(player.table.bubble.geometry())
        ]
        assert covered == []
        player.keys("Return")


def test_a_screen_reader_finds_the_scoreboard_and_the_caption(spades):
    spoken = spades().spoken
    assert "Spades  ·  Classic  ·  Medium" in spoken
    assert any(text.startswith("Play to 500. Ada: Tricks 0 of 3, Score 0. Walt:") for text in spoken)


def test_speech_comes_from_its_speaker(spades):
    table = spades().table
    table.speak(3, "Well played")
    (speaker,) = (key[1:] for key in table.scene.ornaments if key[0] == "speech")
    assert speaker == (table.scene.table.seats[3].x, table.scene.table.seats[3].y)


def test_a_moment_sounds_once_also_with_no_motion(toy):
    player = toy()
    shown = replace(player.table.scene.table, labels=[Label("Set", 4, 3, "banner", moment="set")])
    for _redraw in range(2):
        player.table.present(shown, Offer(), None)
    assert player.sounds.count("set") == 1
