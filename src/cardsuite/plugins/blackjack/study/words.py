"""Squares, indices and risks in words, for the sheets and the commands."""

from __future__ import annotations

from cardsuite.api import _

from ..money import CENTS, as_change, as_text
from ..wording import move_name
from .chart import HIGHEST_HARD, LOWEST_HARD, Kind, Spot, Square
from .counting import signed
from .strategy import Index

_EXAMPLE_BET = 10 * CENTS


def kind_names() -> dict[Kind, str]:
    return {"hard": _("Hard totals"), "soft": _("Soft totals"), "pair": _("Pairs")}


def value_name(value: int) -> str:
    return _("A") if value == 1 else str(value)


def row_name(kind: Kind, row: int) -> str:
    if kind == "hard":
        return {LOWEST_HARD: f"≤{row}", HIGHEST_HARD: f"{row}+"}.get(row, str(row))
    first, second = (row, row) if kind == "pair" else (1, row - 11)
    return f"{value_name(first)},{value_name(second)}"


def spot_name(spot: Spot) -> str:
    sentence = {
        "hard": _("Hard {hand} against {upcard}"),
        "soft": _("Soft {hand} against {upcard}"),
        "pair": _("Pair {hand} against {upcard}"),
    }[spot.kind]
    ends = (
        {LOWEST_HARD: _("{total} or less"), HIGHEST_HARD: _("{total} or more")} if spot.kind == "hard" else {}
    )
    hand = (
        row_name("pair", spot.row)
        if spot.kind == "pair"
        else ends.get(spot.row, "{total}").format(total=spot.row)
    )
    name = sentence.format(hand=hand, upcard=_("an ace") if spot.upcard == 1 else spot.upcard)
    return _("{hand}, with {count} cards").format(hand=name, count=spot.cards) if spot.cards else name


def advice_text(square: Square) -> str:
    if square.best == square.otherwise:
        return move_name(square.best)
    return _("{best} if allowed, otherwise {second}").format(
        best=move_name(square.best), second=move_name(square.otherwise)
    )


def values_text(square: Square) -> str:
    values = (
        f"{move_name(move)} {as_change(round(each * _EXAMPLE_BET))}" for move, each in square.values.items()
    )
    return _("On average, betting {bet}: {values}").format(
        bet=as_text(_EXAMPLE_BET), values=" · ".join(values)
    )


def index_hand(index: Index) -> str:
    return spot_name(index.spot) if index.spot else _("Insurance")


def index_text(index: Index) -> str:
    return _("{above} at {count} and up, otherwise {below}").format(
        above=move_name(index.at_or_above), count=signed(index.threshold), below=move_name(index.below)
    )


def percent(risk: float) -> str:
    if risk < 0.001:
        return _("under 0.1%")
    return f"{risk:.1%}" if risk < 1 else f"{risk:.0%}"
