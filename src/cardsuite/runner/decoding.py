"""Text from a file that any editor or mail program may have saved."""

_NARROW = ("utf_8", "cp1252", "latin_1")
_WIDE = ("utf_16", "utf_16_le", "utf_16_be", "utf_32")


def decode(data: bytes) -> str:
    """Never fails: bytes that are no text come back as control or replacement characters."""
    from charset_normalizer import from_bytes

    even = data[: len(data) // 2 * 2]  # A stray last byte must not rule out UTF-16.
    readings = from_bytes(even, cp_isolation=[*_NARROW, *_WIDE], threshold=2.0)
    # Our own order, not `best`, which takes a sound UTF-8 name that mixes scripts for another encoding.
    reading = min(readings, key=lambda each: (not each.bom, each.encoding in _WIDE), default=None)
    if reading and reading.encoding in _WIDE:
        text = str(reading)
    else:  # Line by line, since a file that two editors have touched may hold both encodings.
        text = "".join(map(_narrow, data.splitlines(keepends=True)))
    return text.lstrip("\ufeff").removesuffix("\x1a")  # DOS tools end a file with Ctrl+Z.


def _narrow(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")
