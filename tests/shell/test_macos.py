"""What differs on macOS, as far as another system can show it."""

from types import SimpleNamespace

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenuBar


def test_no_shortcut_is_one_of_the_systems(toy, monkeypatch):
    monkeypatch.setattr("cardsuite.shell.menus.bar.sys", SimpleNamespace(platform="darwin"))
    player = toy()
    keys = {key.toString() for action in player.window.findChildren(QAction) for key in action.shortcuts()}
    assert keys.isdisjoint({"Ctrl+H", "Ctrl+M", "F11"})
    assert player.button("Hint").toolTip() in ("Hint (Ctrl+I)", "Hint (\N{PLACE OF INTEREST SIGN}I)")
    player.keys("Ctrl+Shift+M")
    assert player.settings["sound/muted"]


def test_the_buttons_stay_in_the_window_when_the_menus_leave_it(toy, monkeypatch):
    monkeypatch.setattr(QMenuBar, "isNativeMenuBar", lambda _bar: True)
    player = toy()
    player.window.menuBar().hide()
    player.click("Hint")
    player.until(lambda: player.bubble)
