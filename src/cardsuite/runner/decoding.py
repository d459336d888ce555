"""Text from a file that any editor or mail program may have saved."""

_NARROW = ("utf_8", "cp1252", "latin_1")
_WIDE = ("utf_16", "utf_16_le", "utf_16_be", "utf_32")


def decode(data: bytes) -> str:
    """Never fails: bytes that are no text come back as a null character."""
    from charset_normalizer import from_bytes

    readings = from_bytes(data, cp_isolation=[*_NARROW, *_WIDE], threshold=2.0)
    # Our own order, not `best`, which takes a sound UTF-8 name that mixes scripts for another encoding.
    rank = {encoding: at for at, encoding in enumerate(_NARROW)}
    reading = min(readings, key=lambda each: (not each.bom, rank.get(each.encoding, len(rank))), default="\0")
    return str(reading).removesuffix("\x1a")  # DOS tools end a file with Ctrl+Z.
