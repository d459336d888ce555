"""Reads INI text as people type it, and as QSettings writes it.

QSettings' own reader loses UTF-16, accents, commas, backslashes and all that follows a lone quote,
and it unpickles what begins with "@". So it writes the file, and this reads it.
"""

import re
from dataclasses import dataclass, field

_ESCAPE = r'\\(?:[\\"abfnrtv]|x[0-9a-f]{1,4})'
_QUOTED = re.compile(rf'"((?:[^"\\]|{_ESCAPE})*+)"\s*+(?:[#;].*)?')
_BARE = re.compile(rf'(?:[^"\\;,=]|{_ESCAPE})*+')
_LETTERS = dict(zip("abfnrtv", "\a\b\f\n\r\t\v", strict=True))
_SECTION = re.compile(r"\[([^\]=]*+)\]?\s*+(?:[#;].*)?")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")


@dataclass
class Ini:
    values: dict[str, str] = field(default_factory=dict)
    """By `plain_key`. A comment after a value is still there, since it may be part of a name."""
    unread: list[int] = field(default_factory=list)
    """The numbers of the lines that are neither a setting, a section nor a comment."""


def plain_key(key: str) -> str:
    """The one spelling of a key, whatever its letter case and spaces."""
    parts = ("_".join(part.split()) for part in re.split(r"[/\\]", key.lower()))
    return "/".join(filter(None, parts))


def parse(text: str) -> Ini:
    found, section = Ini(), ""
    for number, whole in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        line = whole.lstrip("\ufeff\u200b").strip()
        if not line or line[0] in "#;":
            continue
        key, sign, value = line.partition("=" if "=" in line else ":")
        if _CONTROL.search(line):
            found.unread.append(number)
        elif heading := _SECTION.fullmatch(line):
            section = "" if plain_key(heading[1]) == "general" else heading[1].replace("%General", "general")
        elif sign and plain_key(key) and not line.startswith("["):
            found.values[plain_key(_unescape_key(f"{section}/{key}"))] = _unquote(value.strip())
        else:
            found.unread.append(number)
    return found


def without_comment(value: str) -> str:
    """A value that is not free text, less the comment after it and any quotes around it."""
    return re.split("[#;]", value, maxsplit=1)[0].strip().strip("\"'\u201c\u201d\u2018\u2019")


def as_typed(value: str) -> str:
    r"""Undo the reading of escapes, for a name such as HOME\tom that was never meant to hold a tab."""
    return value.translate({ord(control): "\\" + letter for letter, control in _LETTERS.items()})


def _unescape_key(key: str) -> str:
    key = re.sub("%U([0-9A-F]{4})|%([0-9A-F]{2})", lambda code: chr(int(code[1] or code[2], 16)), key)
    return _whole_characters(key)


def _unquote(value: str) -> str:
    """What QSettings meant, if it could have written `value`. Anything else is taken as it stands."""
    if quoted := _QUOTED.fullmatch(value):
        value = quoted[1]
    elif not _BARE.fullmatch(value):
        return value
    value = _whole_characters(re.sub(_ESCAPE, _unescape, value))
    return value[1:] if value.startswith("@@") else value


def _unescape(escape: re.Match[str]) -> str:
    letter, digits = escape[0][1], escape[0][2:]
    return chr(int(digits, 16)) if digits else _LETTERS.get(letter, letter)


def _whole_characters(text: str) -> str:
    """Join the surrogate pairs in which Qt escapes characters such as emoji."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
