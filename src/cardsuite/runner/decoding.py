"""Text from a file that any editor or mail program may have saved."""

import codecs

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # Before UTF-16's mark, with which it begins.
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode(data: bytes) -> str:
    """Never fails: bytes that are not text come back as control or replacement characters."""
    if encoding := _wide_encoding(data):
        text = data.decode(encoding, errors="replace")
    else:
        try:
            text = data.decode("utf-8")
        except UnicodeDecodeError:
            # Line by line, since a file that two editors have touched may hold both encodings.
            text = "".join(map(_decode_line, data.splitlines(keepends=True)))
    return text.lstrip("\ufeff").removesuffix("\x1a")  # DOS tools end a file with Ctrl+Z.


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # UTF-16 with no mark: mostly ASCII, so every other byte is zero.
    even, odd = data[:200:2].count(0), data[1:200:2].count(0)
    if abs(even - odd) > len(data[:200]) // 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _decode_line(line: bytes) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")
