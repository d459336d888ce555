"""Reads INI text as people type it, and as QSettings writes it.

QSettings' own reader loses UTF-16, accents, commas, backslashes and all that follows a lone quote,
and it unpickles what begins with "@". So it writes the settings, and configparser reads them.
"""

import re
from configparser import RawConfigParser
from dataclasses import dataclass, field

MAX_NAME = 200
"""The most characters in the name of a section or a key."""

_ESCAPE = r'\\(?:[\\"abfnrtv]|x[0-9a-f]{1,4})'
_QUOTED = re.compile(rf'"((?:[^"\\]|{_ESCAPE})*+)"\s*+(?:[#;].*)?')
_BARE = re.compile(rf'(?:[^"\\;,=]|{_ESCAPE})*+')
_LETTERS = dict(zip("abfnrtv", "\a\b\f\n\r\t\v", strict=True))
_SECTION = re.compile(r"\[([^\]=]*+)\]?\s*+(?:[#;].*)?")
_SETTING = re.compile(rf"[^\[=:][^=:]{{0,{MAX_NAME - 1}}}+[=:][^\x00-\x08\x0e-\x1f]*+")
_SKIPPED = "[/]"


@dataclass
class Ini:
    values: dict[str, str] = field(default_factory=dict)
    """By `plain_key`. A comment after a value is still there, since it may be part of a name."""
    unread: list[int] = field(default_factory=list)
    """The numbers of the lines that are neither a setting, a section nor a comment."""
    overlong: bool = False
    """Whether one of them may be past `MAX_NAME`."""


def plain_key(key: str) -> str:
    """The one spelling of a key, whatever its letter case and spaces."""
    parts = ("_".join(part.split()) for part in re.split(r"[/\\]", key.lower()))
    return "/".join(filter(None, parts))


def parse(text: str) -> Ini:
    # configparser would take an indented line for part of the one above, and give up at a stray one.
    found, lines = Ini(), ["[general]"]
    for number, whole in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        line = whole.lstrip("\ufeff\u200b").strip()
        heading = _SECTION.fullmatch(line)
        if heading and len(heading[1]) <= MAX_NAME:
            lines.append(f"[{plain_key(_unescape_key(heading[1])) or 'general'}]")
        elif not line or line[0] in "#;" or _SETTING.fullmatch(line):
            lines.append(line)
        else:
            found.unread.append(number)
            found.overlong |= len(line) > MAX_NAME
            lines += [_SKIPPED] if heading else []
    parser = RawConfigParser(strict=False, default_section="")
    parser.optionxform = _unescape_key  # type: ignore[method-assign, assignment]
    parser.read_file(lines)
    for section in parser.sections():
        prefix = {"general": "", "%general": "general/"}.get(section, f"{section}/")
        for key, value in parser.items(section) if f"[{section}]" != _SKIPPED else ():
            if name := plain_key(key):
                found.values[prefix + name] = _unquote(value)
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
