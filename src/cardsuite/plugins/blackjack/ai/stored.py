"""Charts and indices are worked out once for a set of rules, and kept in the user's cache folder."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import astuple
from typing import Any

from cardsuite.kit import cached

from ..rules import Rules

#: Raise it when a change gives other values or stores them otherwise, so that no cache outlives that.
_METHOD = 1


def stored(what: str, rules: Rules, compute: Callable[[], Any]) -> Any:
    return cached("blackjack", [_METHOD, what, *astuple(rules.for_play())], compute)
