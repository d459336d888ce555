"""Keeps the results of long calculations in the user's cache folder."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from cardsuite.paths import Folders


def cached(name: str, key: Any, compute: Callable[[], Any]) -> Any:
    """What `compute` returns, as JSON gives it back. `key` is a JSON value of all that it depends on.

    A file that is damaged, or cannot be read or written, costs only the time to compute it again.
    """
    path = Folders.of_user().cache / name / _digest(json.dumps(key).encode())[:32].decode()
    with suppress(OSError):
        digest, _newline, data = path.read_bytes().partition(b"\n")
        if digest == _digest(data):
            return json.loads(data)
    data = json.dumps(compute()).encode()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(_digest(data) + b"\n" + data)
    return json.loads(data)


def _digest(data: bytes) -> bytes:
    import hashlib  # It brings OpenSSL, which would cost every start 5 ms and 3 MB.

    return hashlib.sha256(data).hexdigest().encode()
