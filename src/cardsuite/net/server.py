"""Serves the page and the WebSocket on a thread of its own, and hands each message to the room's thread."""

import asyncio
import json
import logging
import socket
import threading
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from typing import Any, Protocol, TypeAlias

from websockets.asyncio.server import ServerConnection, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response

from cardsuite.api import _
from cardsuite.net import files
from cardsuite.net.addresses import Address
from cardsuite.net.wire import Message, refusal

LARGEST_MESSAGE = 4096
BURST, PER_SECOND = 120, 30
"""Messages from one connection, not counting the moves that the table has asked for."""
MOST_STRANGERS = 64
"""Connections with no seat. One more ends the oldest, so that a crowd cannot shut a guest out."""
SECONDS_TO_JOIN = 5
MOST_UNREAD = 200
"""Messages that a guest may fall behind by. Past that the connection ends, and the page makes a new one."""
PING_SECONDS = 8
"""Between pings, and again for the answer."""

_POLICY = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; font-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
# The library logs whole messages, keys and all, to a logger that lets it.
_SILENT = logging.Logger(__name__, logging.CRITICAL)

Deliver: TypeAlias = Callable[[Callable[[], None]], object]


class Line:
    """A guest's connection, as the room's thread holds it. No method blocks."""

    def __init__(self, connection: ServerConnection) -> None:
        self.seated = False
        self._connection = connection
        self._outbox: asyncio.Queue[str | None] = asyncio.Queue(MOST_UNREAD)

    def send(self, message: Message) -> None:
        self._post(json.dumps(message, separators=(",", ":")))

    def close(self) -> None:
        """After all that has been sent."""
        self._post(None)

    async def write(self) -> None:
        with suppress(ConnectionClosed):
            while (text := await self._outbox.get()) is not None:
                await self._connection.send(text)
            await self._connection.close()

    def _post(self, text: str | None) -> None:
        with suppress(RuntimeError):  # The server has stopped.
            self._connection.loop.call_soon_threadsafe(self._queue, text)

    def _queue(self, text: str | None) -> None:
        try:
            self._outbox.put_nowait(text)
        except asyncio.QueueFull:
            self._connection.transport.abort()


class Receiver(Protocol):
    def receive(self, line: Line, message: Mapping[str, Any]) -> bool:
        """Returns whether the message moved the game on, and so is free of the rate limit."""

    def hang_up(self, line: Line) -> None: ...


class Server:
    def __init__(self, listening: socket.socket, deliver: Deliver, public_url: str = "") -> None:
        """`deliver` is called on the server's thread, and has its argument called on the room's."""
        host, port, *_rest = listening.getsockname()
        self.address = Address(host, port, public_url)
        self._listening, self._deliver = listening, deliver
        self._loop = asyncio.new_event_loop()
        self._stopping = asyncio.Event()
        self._strangers: dict[ServerConnection, None] = {}
        self._thread: threading.Thread | None = None

    def start(self, receiver: Receiver) -> None:
        self._thread = threading.Thread(target=self._run, args=(receiver,), name="server", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        if self._thread:
            self._loop.call_soon_threadsafe(self._stopping.set)
            self._thread.join()
        self._listening.close()
        self._loop.close()

    def later(self, seconds: float, action: Callable[[], None]) -> None:
        """Call `action` on the room's thread, unless the server stops first."""
        self._loop.call_soon_threadsafe(self._loop.call_later, seconds, self._to_room, action)

    def _to_room(self, action: Callable[[], None]) -> None:
        self._deliver(lambda: None if self._stopping.is_set() else action())

    def _run(self, receiver: Receiver) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(receiver))

    async def _serve(self, receiver: Receiver) -> None:
        strangers = self._strangers

        class Counted(ServerConnection):
            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                # asyncio does this only for sockets that it made. Without it a frame may wait 40 ms.
                with suppress(OSError):
                    transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                strangers[self] = None
                if len(strangers) > MOST_STRANGERS:
                    del strangers[oldest := next(iter(strangers))]
                    oldest.transport.abort()

            def connection_lost(self, exc: Exception | None) -> None:
                strangers.pop(self, None)
                super().connection_lost(exc)

        async with serve(
            partial(self._converse, receiver),
            sock=self._listening,
            create_connection=Counted,
            process_request=self._answer,
            server_header=None,
            open_timeout=SECONDS_TO_JOIN,
            ping_interval=PING_SECONDS,
            ping_timeout=PING_SECONDS,
            close_timeout=0.5,
            max_size=LARGEST_MESSAGE,
            logger=_SILENT,
        ):
            await self._stopping.wait()
            for stranger in list(strangers):
                stranger.transport.abort()

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """The response to a request for a file, or None to let a WebSocket open."""
        path, prefix, headers = request.path.partition("?")[0], self.address.prefix, request.headers
        if path == prefix:
            return _response(HTTPStatus.MOVED_PERMANENTLY, {"Location": f"{prefix}/"})
        path = path.removeprefix(prefix) if path.startswith(f"{prefix}/") else path
        if path == "/play":
            asked_for = "".join(headers.get_all("Host"))
            ours = all(self.address.accepts(origin, asked_for) for origin in headers.get_all("Origin"))
            return None if ours else _response(HTTPStatus.FORBIDDEN)
        if not (file := files.served(path)):
            return _response(HTTPStatus.NOT_FOUND)
        fields = {"Content-Type": file.type, "ETag": file.etag, "Vary": "Accept-Encoding"}
        if file.etag in headers.get_all("If-None-Match"):
            return _response(HTTPStatus.NOT_MODIFIED, fields)
        if "gzip" in "".join(headers.get_all("Accept-Encoding")):
            return _response(HTTPStatus.OK, fields | {"Content-Encoding": "gzip"}, file.gzipped)
        return _response(HTTPStatus.OK, fields, file.plain)

    async def _converse(self, receiver: Receiver, connection: ServerConnection) -> None:
        line = Line(connection)
        writer = asyncio.create_task(line.write())
        reader = asyncio.create_task(self._read(receiver, connection, line))
        try:
            await connection.wait_closed()
        finally:
            writer.cancel()
            reader.cancel()
            self._to_room(partial(receiver.hang_up, line))

    async def _read(self, receiver: Receiver, connection: ServerConnection, line: Line) -> None:
        """One message at a time, each awaited, so that no guest can pile up work for the room."""
        allowance, counted = float(BURST), time.monotonic()
        joining = self._loop.call_later(SECONDS_TO_JOIN, line.close)
        with suppress(ConnectionClosed):
            async for data in connection:
                now = time.monotonic()
                allowance, counted = min(BURST, allowance + PER_SECOND * (now - counted)) - 1, now
                if allowance < 0:
                    await connection.close(CloseCode.POLICY_VIOLATION, "too many messages")
                    return
                if (message := _parsed(data)) is None:
                    line.send(refusal(_("A message must be one JSON object, sent as text.")))
                elif message.get("op") == "ping":  # A page cannot see the protocol's own pings.
                    line.send({"op": "pong"})
                else:
                    allowance += await self._ask(partial(receiver.receive, line, message))
                if line.seated:
                    joining.cancel()
                    self._strangers.pop(connection, None)

    async def _ask(self, question: Callable[[], bool]) -> bool:
        answer: Future[bool] = Future()
        answer.set_running_or_notify_cancel()  # A move that has arrived counts, even if its sender has gone.

        def ask() -> None:
            counted = False
            try:
                counted = question()
            finally:
                answer.set_result(counted)

        self._to_room(ask)
        return await asyncio.wrap_future(answer)


def _parsed(data: str | bytes) -> dict[str, Any] | None:
    try:
        message = json.loads(data) if isinstance(data, str) else None
    except (ValueError, RecursionError):
        return None
    return message if isinstance(message, dict) else None


def _response(status: HTTPStatus, fields: dict[str, str] | None = None, body: bytes = b"") -> Response:
    usual = {"Cache-Control": "no-cache", "Connection": "close", "Content-Length": str(len(body))}
    return Response(status, status.phrase, Headers(usual | _POLICY | (fields or {})), body)
