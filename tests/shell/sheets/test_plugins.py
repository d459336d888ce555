from contextlib import suppress

import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel

from cardsuite.cli.config import read_settings
from cardsuite.paths import Folders
from cardsuite.shell.sheets.plugins import PluginList

# The form that replaces it is not in the oldest PySide that the suite takes.
pytestmark = pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning")


@pytest.fixture
def start(qtbot, user_home):
    """A new start of the suite: its games, and the sheet's rows by name."""
    sheets = []

    def run(safe_mode=False):
        settings, registry = read_settings(Folders.of_user(), safe_mode=safe_mode)
        sheets.append(sheet := PluginList(registry, settings, Folders.of_user()))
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


def drop(player, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    how = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    for kind in (QDragEnterEvent, QDropEvent):
        QApplication.sendEvent(player.window.windowHandle(), kind(player.window.rect().center(), *how))


def version_in_worker(player):
    jobs = []
    player.suite.worker.run("added_mine:cardsuite_games", (), jobs.append)
    player.until(lambda: jobs)
    return jobs[0].value[0].summary


def test_a_wheel_is_added_played_replaced_and_removed_without_a_restart(play, wheel, home, tmp_path):
    player = play()
    player.suite.registry.safe_mode = False
    player.menu("Options", "Preferences")
    drop(
        player, wheel(headers="Author: <b>Ada</b>", before=f"open({str(tmp_path / 'ran')!r}, 'w').close()\n")
    )
    assert all(fact in player.text_of_sheet() for fact in ("added-mine", "1.0", "<b>Ada</b>", "your rights"))
    assert not (tmp_path / "ran").exists()
    player.click("Add")
    player.until(lambda: "Added added-mine 1.0" in player.text_of_sheet())
    player.click("Done")
    player.button("Mine").click()  # It may be below the fold.
    player.wait()
    player.click_card(pile="stock")
    assert version_in_worker(player) == "1.0"

    player.menu("Options", "Plugins")
    player.click("Add a Plugin…")
    player.window.findChild(QFileDialog).fileSelected.emit(str(wheel(version="2.0")))
    player.window.findChild(QFileDialog).close()
    player.click("Add")
    player.until(lambda: "Added added-mine 2.0" in player.text_of_sheet())
    assert player.suite.registry.games["mine"].summary == version_in_worker(player) == "2.0"

    player.click("Remove…")
    player.click("Remove")
    assert "mine" not in player.suite.registry.games
    assert not player.sheet.pages.findItems("Mine", Qt.MatchFlag.MatchExactly)
    assert "draw" in (home / "saves" / "mine.json").read_text()


def test_a_refused_or_declined_wheel_leaves_nothing(play, wheel, home):
    player = play()
    player.menu("Options", "Plugins")
    drop(player, wheel(headers="Requires-Dist: left-pad"))
    assert "is refused: it needs left-pad" in player.text_of_sheet()
    drop(player, wheel())
    player.keys("Return")
    assert "Add this plugin?" not in player.text_of_sheet()
    assert not (home / "plugins").exists()
