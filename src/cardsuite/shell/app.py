"""Starts the window."""

import gc
import linecache
import logging
import os
import signal
import sys

from PySide6.QtCore import QTimer
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication

from cardsuite.api import Values
from cardsuite.api.frozen import Frozen
from cardsuite.app.suite import LAST_GAME_MEMO
from cardsuite.decks.library import DeckLibrary
from cardsuite.paths import RESOURCES, Folders
from cardsuite.registry import Registry
from cardsuite.shell.background import start_worker
from cardsuite.shell.faults import LogFile, UnexpectedErrors
from cardsuite.shell.menus.actions import SheetActions
from cardsuite.shell.menus.bar import Menus
from cardsuite.shell.notices import Notices
from cardsuite.shell.panes.display import WindowDisplay
from cardsuite.shell.playing.appearance import Appearance
from cardsuite.shell.playing.playback import Playback
from cardsuite.shell.window import Window
from cardsuite.storage.settings import Settings
from cardsuite.widgets import theme

FIRST_PAINT_MILLISECONDS = 60
"""From showing the window until it has been painted, as a rule."""


class Launch(Frozen):
    game_id: str = ""
    rules: Values | None = None
    seed: int | None = None
    autoplay: bool = False


def run(folders: Folders, settings: Settings, registry: Registry, launch: Launch) -> int:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Everything is saved already.
    log = LogFile(folders.logs / "cardsuite.log")
    logging.getLogger().addHandler(log)
    dress(application)
    display = open_suite(folders, settings, registry, launch)
    sys.excepthook = UnexpectedErrors(display.window.layer, log.path).report
    gc.freeze()  # What is loaded by now stays, so no collection need stall a frame by looking through it.
    gc.enable()
    return application.exec()


def dress(application: QApplication) -> None:
    # Qt would share each card's pixels among threads, and on a busy machine a frame waits for the last.
    os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
    application.setApplicationName("cardsuite")
    application.setDesktopFileName("cardsuite")
    theme.apply()


def _set_icon() -> None:
    from PySide6.QtGui import QIcon

    QApplication.setWindowIcon(QIcon(str(RESOURCES / "icon.svg")))


def open_suite(folders: Folders, settings: Settings, registry: Registry, launch: Launch) -> WindowDisplay:
    """Put the window's parts together, and show the first screen."""
    window = Window(settings)
    decks, worker = DeckLibrary(folders, start_worker, lambda: registry.decks), start_worker(folders)
    worker.pause()  # Starting its process would slow the first paint.
    appearance = Appearance(settings, decks)
    window.pages.addWidget(appearance.widget)
    playback = Playback(appearance.widget, appearance.sounds, settings)
    display = WindowDisplay(window, playback, worker, registry)
    notices = Notices(display, [appearance.take_notices, settings.take_notices, registry.take_notices])
    actions = SheetActions(display, decks)
    Menus(display, actions)
    display.updated.connect(linecache.clearcache)  # PySide reads every module that is imported into it.

    def close(event: QCloseEvent) -> None:
        if notices.allows_exit(event):
            display.suite.close()
            for part in (worker, appearance.sounds):
                part.close()

    window.closing.connect(close)
    window.settle_layout()
    game_id = launch.game_id or settings.memo(LAST_GAME_MEMO)
    is_new, question = not settings["player/name"] and not launch.autoplay, None
    if game_id in registry.games:
        if is_new and launch.rules is None and launch.seed is None:
            question = display.suite.introduction(registry.games[game_id])
        display.suite.open_game(game_id, launch.rules, launch.seed, launch.autoplay)
    else:
        display.suite.show_home()
    window.show()
    for chore in (worker.resume, _set_icon):
        QTimer.singleShot(FIRST_PAINT_MILLISECONDS, window, chore)
    if is_new:
        actions.name(first=True).closed.connect(lambda: display.open(question) if question else None)
    return display
