"""Brings the worker's answers back to the window's thread."""

import logging
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from cardsuite.api import Lazy
from cardsuite.paths import Folders
from cardsuite.runner.worker import Job, Worker
from cardsuite.shell.language import catalogues

LONG_JOB_SECONDS = 120


class Background(QObject):
    _finished = Signal(object, object)

    def __init__(self, folders: Folders) -> None:
        super().__init__()
        self._worker = Worker(setup=("cardsuite.api.i18n:install", catalogues(folders)))
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self._closed = False

    def run(
        self,
        function: Lazy[Callable[..., Any]],
        arguments: tuple[Any, ...],
        done: Callable[[Job], object],
        timeout: float = LONG_JOB_SECONDS,
    ) -> Job:
        """`done` gets the job, with its `value` or `error`, unless it is cancelled first."""
        return self._worker.submit((function, arguments), lambda job: self._finished.emit(job, done), timeout)

    def close(self) -> None:
        self._closed = True
        self._worker.close()

    def _deliver(self, job: Job, done: Callable[[Job], object]) -> None:
        if not job.cancelled and not self._closed:
            if job.error:
                logging.getLogger(__name__).warning("A job failed: %s", job.error)
            done(job)
