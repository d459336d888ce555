"""One declaration of an option gives its preferences row, its `--set` name and its validation."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass
from typing import Any, TypeAlias

from cardsuite.api.frozen import Frozen
from cardsuite.api.i18n import _
from cardsuite.api.typed import OptionError, read_number, shown

Value: TypeAlias = bool | int | str
Values: TypeAlias = Mapping[str, Any]
"""Options' values by key."""


def spelling(name: Value) -> str:
    """Equal for names that differ only in letter case, spaces and dashes."""
    return re.sub(r"[\s_\-\u2013]+", "-", str(name).strip().casefold())


@dataclass(frozen=True)
class Option(ABC):
    key: str
    title: str
    default: Any
    _: KW_ONLY
    help: str = ""
    menu: tuple[Value, ...] = ()
    """Values to offer in a submenu of the game's menu."""
    move: str = ""
    """For a rule that may change in mid-game: the verb of the optional move "VERB VALUE"."""

    @abstractmethod
    def parse(self, text: str) -> Value:
        """The value that a person means by `text`, or an OptionError."""

    def format(self, value: Value) -> str:
        """The text that `parse` reads back as `value`."""
        return str(value)

    def label(self, value: Value) -> str:
        """The value as a player reads it."""
        return str(value)

    def _refuse(self, text: str, expected: str) -> OptionError:
        message = _("{key} must be {expected}, not {text}")
        return OptionError(message.format(key=self.key, expected=expected, text=shown(text)))


class Switch(Option):
    def parse(self, text: str) -> bool:
        word = text.strip().casefold()
        if word in ("true", "yes", "on", "1"):
            return True
        if word in ("false", "no", "off", "0"):
            return False
        raise self._refuse(text, _("true or false"))

    def format(self, value: Value) -> str:
        return "true" if value else "false"

    def label(self, value: Value) -> str:
        return _("On") if value else _("Off")


@dataclass(frozen=True)
class Number(Option):
    """A whole number from `low` to `high`."""

    low: int
    high: int

    def parse(self, text: str) -> int:
        with suppress(OptionError):
            if isinstance(number := read_number(text), int) and self.low <= number <= self.high:
                return number
        raise self._refuse(
            text, _("a whole number from {low} to {high}").format(low=self.low, high=self.high)
        )


@dataclass(frozen=True)
class Choice(Option):
    """One of a few values. `labels` maps each, a word or a number, to what the player reads."""

    labels: Mapping[Any, str]

    def parse(self, text: str) -> Value:
        values: list[Value] = list(self.labels)
        for value in values:
            if spelling(value) == spelling(text):
                return value
        raise self._refuse(text, _("one of {values}").format(values=", ".join(map(str, self.labels))))

    def label(self, value: Value) -> str:
        return self.labels[value]


@dataclass(frozen=True)
class Text(Option):
    """One line of free text, such as a name."""

    longest: int = 30

    def parse(self, text: str) -> str:
        line = unicodedata.normalize("NFC", text.strip().replace("\N{NO-BREAK SPACE}", " "))
        if len(line) > self.longest or any(unicodedata.category(c) in ("Cc", "Cs") for c in line):
            raise self._refuse(text, _("one line of at most {count} characters").format(count=self.longest))
        return line


def defaults(options: Iterable[Option]) -> dict[str, Any]:
    return {option.key: option.default for option in options}


class Preset(Frozen):
    """A named set of rules. Rules that it leaves out keep their defaults."""

    id: str
    title: str
    values: Values
    help: str = ""
