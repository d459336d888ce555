"""`cardsuite club`: a server at which members open their own tables."""

import gc
import json
import logging
import signal
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial

from cardsuite.cli.arguments import plugins
from cardsuite.cli.output import CommandError
from cardsuite.cli.terminal import Terminal, public_url, show_code, tell
from cardsuite.net.addresses import Address
from cardsuite.net.club.club import Club
from cardsuite.net.club.roster import Roster, roster_file
from cardsuite.net.hosting import Wishes
from cardsuite.runner.worker import Worker

LONGEST_EVENT = 3
"""Seconds of CPU that a game's code may take at a stretch, while every other table waits."""


def club(arguments: Namespace) -> int:
    terminal = Terminal()
    if arguments.links:
        if not (roster := roster_file(terminal.store).read()):
            raise CommandError(f"no club has been started in {terminal.store.folders.data}")
        _announce(roster, arguments)
        return 0
    wishes = Wishes(
        pause=arguments.pause, address=arguments.listen, port=arguments.port, public_url=public_url(arguments)
    )
    registry = plugins(arguments)

    def deliver(event: Callable[[], object]) -> None:
        terminal.deliver(partial(_contained, event))

    def defer(event: Callable[[], object]) -> None:
        terminal.defer(partial(_contained, event))

    with ExitStack() as stack:

        def worker() -> Worker:
            """At a low priority, so that no thinking delays a person's move."""
            return stack.enter_context(closing(Worker(defer, low_priority=True)))

        opened = stack.enter_context(closing(Club(terminal.store, registry, wishes, worker, deliver)))
        opened.premises.server.defer = defer
        opened.open()
        _announce(opened.premises.roster, arguments)
        list(registry.games)  # Now, and not while the first member waits.
        for text in filter(None, [opened.news, *registry.take_notices()]):
            tell(text)
        if sys.platform != "win32":
            signal.signal(signal.SIGVTALRM, _interrupt)
        sys.setswitchinterval(0.0005)  # The sockets' thread waits so long for each of its turns.
        gc.set_threshold(20_000)
        gc.freeze()  # Or each full collection would go through all that is imported, while the tables wait.
        return terminal.serve(opened.premises.server.later, lambda order: None)


def _announce(roster: Roster, arguments: Namespace) -> None:
    address = Address(roster.reach.address, roster.reach.port, roster.reach.public_url)
    link, owners_link = address.link(roster.invitation), address.link(roster.owners_key)
    if arguments.json:
        fields = {
            "url": link,
            "socket": address.socket("club"),
            "key": roster.invitation,
            "port": address.port,
        }
        print(json.dumps(fields | {"owner_url": owners_link}))
    else:
        print(f"Open this yourself, to own the club:  {owners_link}")
        print(f"Give this invitation to its members:  {link}\n{address.reach}")
        if address.is_local:
            print("For phones on your own network, start it with --listen 0.0.0.0")
        elif sys.stdout.isatty():
            print("This code is the invitation:" if roster.members else "This code is the owner's link:")
        show_code(link if roster.members else owners_link, address)
    sys.stdout.flush()


def _contained(event: Callable[[], object]) -> None:
    """No fault and no endless loop in one table's game ends the club."""
    try:
        _allow(LONGEST_EVENT)
        event()
    except Exception:
        logging.getLogger(__name__).exception("The club has hit a fault, and goes on")
    finally:
        _allow(0)


def _allow(seconds: float) -> None:
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_VIRTUAL, seconds, seconds)


def _interrupt(number: int, frame: object) -> None:
    raise RuntimeError(f"the game's code has run for {LONGEST_EVENT} seconds without a break")
