"""Starts the window."""

import gc
import logging
import signal
import sys
from dataclasses import dataclass
from types import TracebackType
from typing import TYPE_CHECKING

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from cardsuite.api import Values, _
from cardsuite.paths import RESOURCES, Folders
from cardsuite.registry import Registry, describe
from cardsuite.shell.faults import LogFile
from cardsuite.shell.window import Window
from cardsuite.storage.settings import Settings
from cardsuite.widgets import ChoiceSheet, theme

if TYPE_CHECKING:
    from cardsuite.shell.suite import Suite


@dataclass(frozen=True)
class Launch:
    game_id: str = ""
    rules: Values | None = None
    seed: int | None = None
    autoplay: bool = False


def run(folders: Folders, settings: Settings, registry: Registry, launch: Launch) -> int:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    gc.disable()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Everything is saved already.
    log = LogFile(folders.logs / "cardsuite.log")
    logging.getLogger().addHandler(log)
    dress(application)
    suite = open_suite(folders, settings, registry, launch)
    sys.excepthook = Mishaps(suite, str(log.path)).report
    gc.freeze()  # What is loaded by now stays, so no collection need stall a frame by looking through it.
    gc.enable()
    return application.exec()


def dress(application: QApplication) -> None:
    application.setApplicationName("cardsuite")
    application.setDesktopFileName("cardsuite")
    application.setStyle("Fusion")
    application.setPalette(theme.palette())
    application.setWindowIcon(QIcon(str(RESOURCES / "icon.svg")))


def open_suite(folders: Folders, settings: Settings, registry: Registry, launch: Launch) -> "Suite":
    # The felt comes up at once; the code for all that goes on it loads while the player sees that.
    window = Window(settings)
    window.come_up()
    from cardsuite.shell.commands import Commands
    from cardsuite.shell.menus import Menus
    from cardsuite.shell.suite import LAST_GAME_MEMO, Suite

    suite = Suite(window, folders, settings, registry)
    commands = Commands(suite)
    Menus(suite, commands)
    window.settle_layout()
    game_id = launch.game_id or settings.memo(LAST_GAME_MEMO)
    if game_id in registry.games:
        suite.open_game(game_id, launch.rules, launch.seed, launch.autoplay)
    else:
        suite.show_chooser()
    if not settings["player/name"] and not launch.autoplay:
        commands.name(first=True)
    return suite


class Mishaps:
    """Logs an exception that nothing else has caught, and tells the player in plain words."""

    def __init__(self, suite: "Suite", log: str) -> None:
        self._suite, self._log = suite, log
        self._sheet: ChoiceSheet | None = None

    def report(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        logging.getLogger(__name__).error("Unexpected exception", exc_info=(kind, error, trace))
        layer = self._suite.window.layer
        if self._sheet not in layer.sheets:  # One that recurs must not bury the window in sheets.
            text = _(
                "{reason}\n\nYour game is safe, and waits until you close this. The details are in {log}."
            )
            self._sheet = ChoiceSheet(
                _("Something went wrong"), text.format(reason=describe(error), log=self._log)
            )
            layer.open(self._sheet)
