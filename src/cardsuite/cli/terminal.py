"""What `host` and `club` share: their one thread of events, their link, and orders typed at them."""

import os
import queue
import signal
import sys
import threading
from argparse import Namespace
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from cardsuite.api import UsageError
from cardsuite.cli.output import complain
from cardsuite.net import addresses
from cardsuite.paths import Folders
from cardsuite.storage.store import Later, Store


class Terminal:
    def __init__(self) -> None:
        self.store = Store(Folders.of_user())
        self._events: queue.SimpleQueue[Callable[[], object]] = queue.SimpleQueue()
        self.deliver = self._events.put
        """From any thread: has a function called on the one that runs `serve`."""
        self._deferred: deque[Callable[[], object]] = deque()
        self._stops, self._interrupted = 0, False
        self._trouble = ""

    @property
    def goes_on(self) -> bool:
        return not self._stops or (self._stops == 1 and bool(self.store.trouble))

    def defer(self, event: Callable[[], object]) -> None:
        """Like `deliver`, but all that is delivered meanwhile goes first."""
        self.deliver(partial(self._deferred.append, event))

    def serve(self, later: Later, obey: Callable[[str], object]) -> int:
        """Until it is told to stop and all is saved, or is told twice."""
        self.store.attend(later, self._tell_of_the_disk)
        self._tell_of_the_disk()
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, lambda number, frame: self.deliver(partial(self.stop, number)))
        threading.Thread(target=self._read_orders, args=(obey,), daemon=True).start()
        while self.goes_on:
            if self._deferred and self._events.empty():
                self._deferred.popleft()()
                continue
            with suppress(queue.Empty):  # On Windows, Ctrl+C cannot end a wait with no limit.
                self._events.get(timeout=1)()
        if not self.store.flush():
            return 1
        if self._interrupted:
            raise KeyboardInterrupt
        return 0

    def stop(self, signal_number: int = 0) -> None:
        self._interrupted = signal_number == signal.SIGINT
        self._stops += 1 + self.store.flush()
        if self._stops == 1:
            complain("The last moves are not saved. It stops once they are; stop it again to lose them.")

    def _tell_of_the_disk(self) -> None:
        before, self._trouble = self._trouble, self.store.trouble
        for text in self.store.take_notices():
            tell(text)
        if bool(before) != bool(self._trouble):
            tell(self._trouble or "All is saved again.")

    def _read_orders(self, obey: Callable[[str], object]) -> None:
        if hasattr(signal, "pthread_sigmask"):  # In the background, reading the terminal would stop us.
            signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTTIN])
        # Unbuffered, since a thread that holds the buffer's lock would make Python abort as it exits.
        with suppress(OSError), os.fdopen(0, "rb", buffering=0, closefd=False) as typed:
            while line := typed.readline(200):
                self.deliver(partial(obey, line.decode(errors="replace").strip()))


def tell(text: str) -> None:
    """Standard error may be a file on the disk that is full."""
    with suppress(OSError):
        complain(text)


def public_url(arguments: Namespace) -> str | None:
    try:
        given: str | None = arguments.public_url
        return given and addresses.public_url(given)
    except ValueError as error:
        raise UsageError(f"--public-url: {error}") from error


def show_code(link: str, address: addresses.Address) -> None:
    if sys.stdout.isatty() and not address.is_local:
        import segno

        segno.make(link, micro=False).terminal(compact=True, border=2)
