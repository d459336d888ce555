"""Random clicks, drags, keys and resizes. Set MONKEY_EVENTS for a longer run."""

import logging
import os
from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication
from toy_game import TOY

from cardsuite.registry import discover
from cardsuite.shell.playing.playback import Playback
from cardsuite.shell.table.paint.motion import Pace

EVENTS = int(os.environ.get("MONKEY_EVENTS", "120"))
KEYS = (
    ["Return"] * 6
    + ["Escape"] * 4
    + ["Space", "Tab", "Left", "Right", "Up", "Down", "Backspace", *"134BHSDPM"]
)
SHORTCUTS = ["F1", "F2", "F5", "F6", *(f"Ctrl+{key}" for key in "ZZYHHPGTR,")]


def act(player, rng):
    window = player.window
    within = player.sheet or window.centralWidget()
    things = [each for each in within.findChildren(QAbstractButton) if each.isVisible()]

    def point():
        if things and rng.random() < 0.75:
            thing = rng.choice(things)
            return thing.mapTo(window, QPoint(thing.width() // 5, thing.height() // 2))
        return QPoint(rng.randrange(1, window.width()), rng.randrange(40, window.height()))

    rng.choices(
        [
            lambda: player.click_at(point()),
            lambda: QTest.mouseDClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=point()),
            lambda: player.drag(point(), point()),
            lambda: player.keys(rng.choice(KEYS)),
            lambda: player.keys(rng.choice(SHORTCUTS)),
            lambda: window.resize(rng.randrange(640, 1100), rng.randrange(480, 750)),
        ],
        [35, 6, 8, 42, 6, 2],
    )[0]()
    player.qtbot.wait(rng.choice([1, 1, 1, 20]))
    for other in filter(None, (QApplication.activePopupWidget(), QApplication.activeModalWidget())):
        other.close()
        window.activateWindow()


@pytest.mark.parametrize(("game", "preset"), [("spades", "partnership"), ("blackjack", "vegas"), ("toy", "")])
def test_nothing_crashes_and_no_game_gets_stuck(play, monkeypatch, caplog, game, preset):
    monkeypatch.setattr(Playback, "pace", lambda *_: Pace(0.04, 0.01, 0.01, 0.05))
    games = [*discover(safe_mode=True).games.values(), TOY]
    player = play(
        game, preset=preset, seed=1, games=games, animated=True, settings={"spades/level": "medium"}
    )
    rng = Random(f"{game}/{EVENTS}")
    for _event in range(EVENTS):
        act(player, rng)
        session = player.suite.session
        if session and not session.autoplay and rng.random() < 0.1:
            player.until(
                lambda: (
                    player.sheet
                    or not player.suite.session
                    or player.table.handling.offer.asking
                    or player.match.over
                )
            )
    assert [each.getMessage() for each in caplog.records if each.levelno >= logging.ERROR] == []
    assert player.window.isVisible()
