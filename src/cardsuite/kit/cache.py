"""Keeps the results of long calculations in the user's cache folder."""

import json
from collections.abc import Callable
from typing import Any

from cardsuite import cache
from cardsuite.paths import Folders


def cached(name: str, key: Any, compute: Callable[[], Any]) -> Any:
    """What `compute` returns, as JSON gives it back. `key` is a JSON value of all that it depends on.

    A file that is damaged, or cannot be read or written, costs only the time to compute it again.
    """
    import hashlib  # It brings OpenSSL, which would cost every start 5 ms and 3 MB.

    digest = hashlib.sha256(json.dumps(key).encode()).hexdigest()[:32]
    if (data := cache.cached(file := Folders.of_user().cache / name / digest, digest)) is None:
        cache.put_in_cache(file, digest, data := json.dumps(compute()).encode())
    return json.loads(data)
