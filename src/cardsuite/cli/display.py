"""Starts Qt, or says what to do about it. Left alone, Qt aborts with a misleading text."""

import os
import sys
from importlib import import_module
from typing import TYPE_CHECKING

from cardsuite.cli.output import CommandError, report_failure
from cardsuite.paths import APP_ID

if TYPE_CHECKING:
    from PySide6.QtCore import QCoreApplication

_WITHOUT_WINDOW = "'cardsuite --help' lists the commands that need none"


def import_qt(module: str) -> None:
    try:
        import_module(f"PySide6.{module}")
    except ImportError as error:
        raise CommandError(*(_lacking() or [f"Qt cannot be loaded: {error}"])) from error


def start_qt() -> "QCoreApplication":
    """The application object, connected to the display."""
    from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler
    from PySide6.QtWidgets import QApplication

    if running := QApplication.instance():
        return running
    wanted = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform not in ("win32", "darwin") and not any(map(os.environ.get, wanted)):
        raise CommandError(
            "there is no display: start it from a desktop session, or set DISPLAY or WAYLAND_DISPLAY; "
            + _WITHOUT_WINDOW
        )
    if sys.platform == "win32":
        import ctypes

        # Or the taskbar would file the window under Python, or apart from its pinned shortcut.
        ctypes.WinDLL("shell32").SetCurrentProcessExplicitAppUserModelID(APP_ID)
    held: list[str] = []

    def hold(kind: QtMsgType, _context: QMessageLogContext, text: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            report_failure(*_cause())
            os._exit(1)  # Qt aborts as soon as this returns, and no exception gets through it.
        held.append(text)

    before = qInstallMessageHandler(hold)
    application = QApplication(["cardsuite", "-style", "fusion"])
    qInstallMessageHandler(before)
    for text in held:
        print(text, file=sys.stderr)
    return application


def _cause() -> list[str]:
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    if platform and not platform.startswith(("xcb", "wayland")):
        return [f"Qt cannot start the platform {platform!r}; unset QT_QPA_PLATFORM"]
    tried = [f"{name}={os.environ[name]}" for name in ("DISPLAY", "WAYLAND_DISPLAY") if os.environ.get(name)]
    return _lacking() or [
        f"the display cannot be opened ({', '.join(tried) or 'none is set'}): start it from a desktop "
        f"session; {_WITHOUT_WINDOW}"
    ]


def _lacking() -> list[str]:
    from cardsuite import system

    # Each kind of display has failed, so what any of them lacks may be the cause.
    lacks = [system.missing([platform]) for platform in system.platforms()] or [system.missing()]
    needs = list(dict.fromkeys(need for each in lacks for need in each))
    return system.advice(needs) if set(needs) - {system.FONT} else []
