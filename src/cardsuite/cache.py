"""What is slow to make, kept for the next start. Losing any of it costs only that time."""

import zlib
from contextlib import suppress
from pathlib import Path


def cached(file: Path, key: object) -> bytes | None:
    """What was last put there, if it was for this key, whose `repr` must hold all that it depends on."""
    with suppress(OSError):
        stamp, _newline, data = file.read_bytes().partition(b"\n")
        if stamp == _stamp(key, data):
            return data
    return None


def put_in_cache(file: Path, key: object, data: bytes) -> None:
    """A file that is cut short no longer fits its stamp."""
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(_stamp(key, data) + b"\n" + data)


def _stamp(key: object, data: bytes) -> bytes:
    return b"%x %x" % (zlib.crc32(ascii(key).encode()), zlib.crc32(data))
