import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest


@pytest.mark.parametrize("action", ["Stand", "Double", "Hit"])
def test_a_double_click_after_a_split_makes_one_decision(window, action):
    player = window("8687222222")
    for key in ("Return", "P"):
        player.keys(key)
        player.wait()
    button = player.button(action)
    point = button.mapTo(player.window, button.rect().center())
    QTest.mouseDClick(player.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
    assert player.moves[-2:] == ["split", action.lower()]
