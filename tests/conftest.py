"""Every test runs with no display and no access to the user's own files. `play` opens the real window."""

import os

import pytest

from cardsuite.storage.store import Store

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["LANGUAGE"] = "en"

WAIT_MILLISECONDS = 30_000


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("CARDSUITE_HOME", str(folder))
    return folder


class Player:
    """Uses the window as a person does: clicks go to the window, which decides what they hit."""

    def __init__(self, qtbot, display):
        self.qtbot, self.display, self.suite = qtbot, display, display.suite
        self.window, self.table, self.settings = display.window, display.playback.widget, display.settings
        self.sounds = []
        self.menu_entries = []
        display.playback.sounds.play = self.sounds.append

    @property
    def pane(self):
        return self.display.pane

    @property
    def match(self):
        return self.suite.session.table.match

    @property
    def view(self):
        return self.match.view(0)

    @property
    def moves(self):
        """The person's moves so far."""
        return [move for actor, move in self.match.record.steps if actor == 0]

    @property
    def sheet(self):
        return next(reversed(self.window.layer.sheets), None)

    @property
    def bubble(self):
        bubble = self.table.bubble
        return f"{bubble.headline.text()}\n{bubble.body.text()}" if bubble.isVisible() else ""

    @property
    def spoken(self):
        """What a screen reader finds on the table."""
        return [stop.text for stop in self.table.focus_points.all]

    def text_of_sheet(self):
        from PySide6.QtWidgets import QLabel

        return "\n".join(label.text() for label in self.sheet.findChildren(QLabel) if label.isVisible())

    def part(self, kind):
        """The widget of the top sheet's first part of a kind: `part("Form")`."""
        from cardsuite.app import content

        return self.sheet.part(getattr(content, kind))

    def control(self, name):
        """What a screen reader finds on the top sheet by this name."""
        from PySide6.QtWidgets import QWidget

        self.until(lambda: True)
        named = (each for each in self.sheet.findChildren(QWidget) if each.accessibleName() == name)
        return next(each for each in named if each.isVisible())

    def until(self, condition):
        from PySide6.QtCore import QDeadlineTimer
        from PySide6.QtTest import QTest

        deadline = QDeadlineTimer(WAIT_MILLISECONDS)
        while True:
            QTest.qWait(0)
            if condition():
                return
            assert not deadline.hasExpired(), (
                f"still waiting; the sheet says: {self.sheet and self.text_of_sheet()}"
            )
            self.qtbot.wait(1)

    def wait(self):
        """Until the table or a sheet waits for the person."""
        self.until(lambda: self.sheet or self.table.handling.offer.asking)

    def button(self, text):
        from PySide6.QtWidgets import QAbstractButton

        buttons = (self.sheet or self.window).findChildren(QAbstractButton)
        shown = {button.text().replace("&", ""): button for button in buttons if button.isVisible()}
        assert text in shown, f"no button {text!r} among {sorted(shown)}"
        return shown[text]

    def click(self, text):
        """Click the button with this text, on the top sheet if there is one."""
        self.until(lambda: True)
        button = self.button(text)
        self.click_at(button.mapTo(self.window, button.rect().center()))

    def click_at(self, point):
        from PySide6.QtCore import Qt
        from PySide6.QtTest import QTest

        QTest.mouseClick(self.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)

    def point_of(self, card=None, *, pile=None):
        """A visible point of a card, or of the top of a pile, in the window."""
        scene = self.table.scene
        piles = [each for each in scene.table.piles if (each.id == pile if pile else card in each.cards)]
        found = min(piles, key=lambda each: not each.hand)
        at = list(found.cards).index(card) if card else len(found.cards) - 1
        x, y = scene.cards[found.id, at].target[:2] if found.cards else (found.x, found.y)
        for dx, dy in [(0, 0), (-0.3, 0), (-0.42, 0), (0, -0.6), (-0.42, -0.6)]:
            if self.table.handling.spot_at((x + dx, y + dy)) == (found.id, at):
                return self.table.mapTo(self.window, scene.canvas.point(x + dx, y + dy).toPoint())
        raise AssertionError(f"{card or pile} is covered")

    def click_card(self, card=None, *, pile=None):
        self.click_at(self.point_of(card, pile=pile))

    def drag(self, start, end):
        from PySide6.QtCore import Qt
        from PySide6.QtTest import QTest

        handle = self.window.windowHandle()
        QTest.mousePress(handle, Qt.MouseButton.LeftButton, pos=start)
        for point in ((start + end) / 2, end):
            QTest.mouseMove(handle, point)
        QTest.mouseRelease(handle, Qt.MouseButton.LeftButton, pos=end)

    def keys(self, *sequences):
        """Press keys, each written as in a menu: "Ctrl+Z", "Return"."""
        from PySide6.QtGui import QKeySequence
        from PySide6.QtTest import QTest

        for sequence in sequences:
            combination = QKeySequence(sequence)[0]
            QTest.keyClick(self.window.windowHandle(), combination.key(), combination.keyboardModifiers())

    def type(self, text):
        from PySide6.QtTest import QTest

        for letter in text:
            QTest.keyClick(self.window.windowHandle(), letter)

    def menu(self, *path):
        """Choose a menu entry: `menu("Options", "Speed", "Fast")`."""
        holder = self.window.menuBar()
        for text in path:
            if hasattr(holder, "aboutToShow"):
                holder.aboutToShow.emit()
            entries = {
                each.text().replace("&", "").rstrip("…"): each
                for each in holder.actions()
                if each.isVisible()
            }
            assert text in entries, f"no entry {text!r} among {sorted(entries)}"
            assert entries[text].isEnabled(), f"{text} is off"
            self.menu_entries.append(entries[text])  # PySide 6.8 drops a menu with its entry's wrapper.
            holder = entries[text].menu()
        entries[text].trigger()

    def quit(self):
        self.window.close()


@pytest.fixture
def play(qtbot, qapp, home, monkeypatch):
    """`play("spades", preset="whiz", seed=1, settings={...}, mercy="true")` gives a `Player`.

    Animations take no time unless `animated`. `games` stands in for the installed games.
    """
    from cardsuite.paths import Folders
    from cardsuite.registry import Registry, discover
    from cardsuite.shell import app
    from cardsuite.shell.playing.playback import Playback
    from cardsuite.shell.table.paint.motion import Pace
    from cardsuite.storage.settings import Settings

    players = []

    def open_window(
        game="", *, preset="", seed=None, demo=False, games=None, animated=False, settings=None, **changes
    ):
        if not animated:
            monkeypatch.setattr(Playback, "pace", lambda *_: Pace(0, 0, 0, 0))
        folders = Folders.under(home)
        registry = Registry({each.id: each for each in games}) if games else discover(safe_mode=True)
        registry.notices.clear()
        stored = Settings(Store(folders))
        registry.on_game = stored.declare
        for each in registry.games.values():
            stored.declare(each)
        for key, value in ({"player/name": stored["player/name"] or "Ada"} | (settings or {})).items():
            stored.set(key, value)
        rules = registry.games[game].choose_rules(preset, changes) if preset or changes else None
        if not qapp.desktopFileName():
            app.dress(qapp)
        display = app.open_suite(folders, stored, registry, app.Launch(game, rules, seed, demo))
        players.append(Player(qtbot, display))
        display.window.resize(800, 600)
        display.window.activateWindow()
        players[-1].until(display.window.isActiveWindow)
        return players[-1]

    yield open_window
    for player in players:
        player.quit()
        player.window.deleteLater()
