from contextlib import suppress

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QLabel

from cardsuite.cli.config import read_settings
from cardsuite.paths import Folders
from cardsuite.shell.sheets.plugins import PluginsSheet


@pytest.fixture
def start(qtbot, user_home):
    """A new start of the suite: its games, and the sheet's rows by name."""
    sheets = []

    def run(safe_mode=False):
        settings, registry = read_settings(Folders.of_user(), safe_mode=safe_mode)
        sheets.append(sheet := PluginsSheet(registry, settings))
        qtbot.addWidget(sheet)
        sheet.show()
        return registry, {row.plugin.name: row for row in sheet.rows}

    return run


def click(qtbot, row):
    qtbot.mouseClick(row.switch, Qt.MouseButton.LeftButton, pos=QPoint(8, row.switch.height() // 2))


def text_of(row):
    return "\n".join(label.text() for label in row.findChildren(QLabel))


def test_it_shows_version_origin_and_fault_as_plain_text(site, start):
    site.add("bad", "raise ValueError('<b>no</b>')", package="bad-games", version="3.1")
    _registry, rows = start()
    for fact in ("3.1", "bad-games", str(site.folder), "ValueError: <b>no</b>"):
        assert fact in text_of(rows["bad"])
    assert {label.textFormat() for label in rows["bad"].findChildren(QLabel)} == {Qt.TextFormat.PlainText}
    assert "Built in" in text_of(rows["spades"])


def test_a_click_turns_a_plugin_off_and_on_from_the_next_start(qtbot, site, start):
    site.add_game("mine")
    _registry, rows = start()
    click(qtbot, rows["mine"])
    assert rows["mine"].status.text() == "Off from the next start"

    registry, rows = start()
    assert "mine" not in registry.games
    assert (rows["mine"].switch.isChecked(), rows["mine"].status.text()) == (False, "Off")
    click(qtbot, rows["mine"])
    assert "mine" in start()[0].games


def test_turning_on_a_skipped_plugin_gives_it_a_new_chance(qtbot, site, start):
    site.add_game("mine")
    registry, _rows = start()
    for _ in range(2):
        with suppress(KeyboardInterrupt), registry.starting("mine", "load"):
            raise KeyboardInterrupt
    _registry, rows = start()
    assert "two starts in a row" in text_of(rows["mine"])
    click(qtbot, rows["mine"])
    assert rows["mine"].status.text() == "On from the next start"
    assert "mine" in start()[0].games


def test_a_plugin_can_be_turned_off_in_safe_mode(qtbot, site, start):
    site.add_game("mine")
    _registry, rows = start(safe_mode=True)
    assert rows["mine"].status.text() == "Not loaded in safe mode"
    click(qtbot, rows["mine"])
    assert "mine" not in start()[0].games
