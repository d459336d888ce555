"""The Hi-Lo count: low cards that have gone count +1, tens and aces -1."""

from __future__ import annotations

from collections.abc import Iterable

from cardsuite.api import Card

from ..rules import Rules
from ..state import VALUE, View


def tag(card: Card) -> int:
    value = VALUE[card]
    return -1 if value in (1, 10) else 1 if value <= 6 else 0


def running_count(cards: Iterable[Card]) -> int:
    return sum(map(tag, cards))


def true_count(running: int, unseen_cards: int) -> float:
    """The running count for each deck not yet seen."""
    return running * 52 / max(unseen_cards, 1)


def counts_at_table(rules: Rules, view: View) -> tuple[int, float]:
    """The running and true count. Before a deal from a fresh shoe, both are 0."""
    if view.shuffle_due and view.phase in ("bet", "ready"):
        return 0, 0.0
    seen = view.seen_cards()
    running = running_count(seen)
    return running, true_count(running, 52 * rules.decks - len(seen))


def signed(count: float, places: int = 0) -> str:
    if not round(count, places):
        return "0"
    return f"{count:+.{places}f}".replace("-", "\N{MINUS SIGN}")
