"""Charts and indices are worked out once for a set of rules, and kept in the user's cache folder."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import astuple, replace
from typing import Any

from cardsuite.kit import cached

from ..rules import Rules

#: Raise it when a change gives other values or stores them otherwise, so that no cache outlives that.
_METHOD = 1


def stored(what: str, rules: Rules, compute: Callable[[], Any]) -> Any:
    # These rules change no hand's value, so tables that differ only in them share their figures.
    playing = replace(rules, penetration=0, min_bet=1, max_bet=0)
    return cached("blackjack", [_METHOD, what, *astuple(playing)], compute)
