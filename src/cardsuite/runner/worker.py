"""Runs bots and other long jobs in a child process, so that they never slow the window."""

import itertools
import logging
import queue
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from cardsuite.api import Lazy, _
from cardsuite.runner.sharing import HOLD_UP, LINGER, LULL, Sharing

if TYPE_CHECKING:
    from cardsuite.child import Call, Child

LONG_JOB_SECONDS = 120
CANCEL_GRACE = 0.7
"""Seconds that a cancelled job may still take. Ending it sooner would cost the worker's warm caches."""


@dataclass
class Job:
    call: "Call"
    done: Callable[["Job"], object]
    timeout: float
    value: Any = None
    error: str = ""
    cancelled: bool = False

    def cancel(self) -> None:
        self.cancelled = True


class _HeldUpError(Exception):
    """A job has waited too long for one in the background."""


class Background:
    """A worker's way in for jobs that nobody waits for. Each lets all others go first."""

    def __init__(self, put: Callable[[Job], object]) -> None:
        self._put = put

    @property
    def background(self) -> "Background":
        return self

    def run(
        self,
        function: Lazy[Callable[..., Any]],
        arguments: tuple[Any, ...],
        done: Callable[[Job], object],
        timeout: float = LONG_JOB_SECONDS,
    ) -> Job:
        self._put(job := Job((function, arguments), done, timeout))
        return job


class Worker:
    """Runs jobs one at a time, in a child that starts on demand and is replaced if it hangs or dies."""

    def __init__(
        self,
        deliver: Callable[[Callable[[], None]], object],
        setup: "Call | None" = None,
        *,
        low_priority: bool = False,
    ) -> None:
        """`deliver` is called on another thread, and has its argument called on the owner's."""
        self._deliver, self._setup, self._low_priority = deliver, setup, low_priority
        self._jobs: queue.PriorityQueue[tuple[bool, int, Job | None]] = queue.PriorityQueue()
        self._arrivals, self._sharing = itertools.count(), Sharing()
        self._second: Worker | None = None
        self._child: Child | None = None
        self._closing = self._stale = False
        self._going = threading.Event()
        self._going.set()
        self._thread = threading.Thread(target=self._serve, name="worker", daemon=True)
        self._thread.start()

    @property
    def background(self) -> Background:
        return Background(partial(self._put, in_background=True))

    def run(
        self,
        function: Lazy[Callable[..., Any]],
        arguments: tuple[Any, ...],
        done: Callable[[Job], object],
        timeout: float = LONG_JOB_SECONDS,
    ) -> Job:
        """Queue a job. `done` gets it, with its `value` or `error`, unless it is cancelled first."""
        self._put(job := Job((function, arguments), done, timeout))
        return job

    def pause(self) -> None:
        """Begin no job until `resume`."""
        self._going.clear()

    def resume(self) -> None:
        self._going.set()

    def renew(self) -> None:
        """Run later jobs in a new child, since a plugin has been added or removed."""
        self._stale = True
        if self._second:
            self._second.renew()

    def close(self) -> None:
        self._closing = True
        self._put(None)
        self.resume()
        self._thread.join()
        if self._second:
            self._second.close()

    def _put(self, job: Job | None, in_background: bool = False) -> None:
        self._jobs.put((in_background, next(self._arrivals), job))

    def _is_wanted(self) -> bool:
        """Whether a job waits that is not in the background."""
        try:
            self._jobs.put(first := self._jobs.get_nowait())
        except queue.Empty:
            return False
        return not first[0]

    def _next_job(self) -> tuple[bool, int, Job | None]:
        if self._low_priority:
            with suppress(queue.Empty):
                return self._jobs.get(timeout=LINGER)
            self._end_child()
        return self._jobs.get()

    def _serve(self) -> None:
        lull = 0.0
        while True:
            in_background, _arrival, job = entry = self._next_job()
            self._going.wait()
            if not job or self._closing:
                break
            if job.cancelled:
                continue
            if not in_background:
                self._do(job)
                lull = time.monotonic() + LULL
            elif time.monotonic() < lull and job.timeout == LONG_JOB_SECONDS:  # Any other is in some hurry.
                self._jobs.put(entry)
                time.sleep(0.01)
            else:
                self._fit_in(job)
        self._end_child()

    def _fit_in(self, job: Job) -> None:
        if self._sharing.admits(job.call[0], time.monotonic()):
            try:
                self._do(job, gives_way=True)
                self._sharing.ended(time.monotonic())
                return
            except _HeldUpError:
                self._sharing.part(time.monotonic())
        self._second = self._second or Worker(self._deliver, self._setup, low_priority=True)
        self._second._put(job)

    def _do(self, job: Job, gives_way: bool = False) -> None:
        try:
            job.value, job.error = self._run(job, gives_way)
        except _HeldUpError:
            raise
        except Exception as error:  # A plugin's value that will not pickle can raise anything.
            job.error = f"{type(error).__name__}: {error}"
        if not job.cancelled and not self._closing:
            self._deliver(partial(self._finish, job))

    def _finish(self, job: Job) -> None:
        if not job.cancelled and not self._closing:
            if job.error:
                logging.getLogger(__name__).warning("A job failed: %s", job.error)
            job.done(job)

    def _run(self, job: Job, gives_way: bool) -> tuple[Any, str]:
        import pickle  # Here, since no window should wait for these.

        from cardsuite.child import Child

        request = pickle.dumps(job.call)
        if not self._child or self._child.process.poll() is not None or self._stale:
            self._stale = False
            self._end_child()
            self._child = Child(self._setup, self._low_priority)
        self._child.send(request)
        deadline = time.monotonic() + job.timeout
        patience = deadline
        while time.monotonic() < deadline and not self._closing:
            if job.cancelled:
                deadline = min(deadline, time.monotonic() + CANCEL_GRACE)
            if gives_way and self._is_wanted():
                patience = min(patience, time.monotonic() + HOLD_UP)
                if time.monotonic() > patience:
                    self._end_child()
                    raise _HeldUpError
            with suppress(queue.Empty):
                if (answer := self._child.answers.get(timeout=0.05)) is None:
                    self._end_child()
                    return None, _("its process stopped")
                value, error = pickle.loads(answer)
                return value, error
        self._end_child()
        return None, _("no answer within {seconds:g} seconds").format(seconds=job.timeout)

    def _end_child(self) -> None:
        if self._child:
            self._child.end()
        self._child = None
