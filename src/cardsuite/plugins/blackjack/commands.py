"""`cardsuite blackjack advise` and `cardsuite blackjack edge`."""

from __future__ import annotations

import json
import re
import sys
import unicodedata
from argparse import Namespace
from collections.abc import Iterator
from difflib import get_close_matches
from io import BufferedReader, TextIOWrapper
from typing import Any, cast

from cardsuite.api import UsageError, Values, _

from .ai.calculator import action_values
from .ai.full_shoe import expected_return
from .position import VALUE_NAMES, Position, PositionError
from .rules import Rules

LONGEST_LINE = 10_000
_CARD = re.compile(r"(10|[2-9ATJQK])[CDHS♣♦♥♠]?")
_KEYS = ("player", "upcard", "unseen", "hits", "dealer_drew", "peeked")


def advise(arguments: Namespace, options: Values) -> int:
    rules = Rules.from_options(options)
    if arguments.hand == "-":
        if arguments.upcard is not None:
            raise UsageError(_("with -, positions come from standard input, so give no UPCARD"))
        return _advise_lines(rules)
    if arguments.upcard is None:
        raise UsageError(_("the dealer's UPCARD is missing, as in: cardsuite blackjack advise A,7 9"))
    try:
        print(_answer(rules, Position(_hand(arguments.hand), _value(arguments.upcard))))
    except PositionError as error:
        raise UsageError(str(error)) from error
    return 0


def edge(arguments: Namespace, options: Values) -> int:
    value = expected_return(Rules.from_options(options))
    if arguments.json:
        print(json.dumps({"ev": value}))
    else:
        print(
            _("Expected return {value:+.4%} of the bet (house edge {edge:.4%})").format(
                value=value, edge=-value
            )
        )
    return 0


def _advise_lines(rules: Rules) -> int:
    """Answer every line, a bad one with {"error": ...}, so that answers and questions stay in step."""
    first_error, named = "", set[str]()
    for number, line in enumerate(_input_lines(), 1):
        if not line.strip():
            continue
        try:
            fields = _fields(line)
            for key, meant in _slips(fields):
                if key not in named:
                    named.add(key)
                    warning = _('line {number}: the key {key} is ignored. Did you mean "{meant}"?')
                    text = warning.format(number=number, key=_shown(key), meant=meant)
                    print("cardsuite:", text, file=sys.stderr, flush=True)
            answer = _answer(rules, _position(fields))
        except PositionError as error:
            answer = json.dumps({"error": str(error)})
            first_error = first_error or _("line {number}: {error}").format(number=number, error=error)
        print(answer, flush=True)
    if first_error:
        raise UsageError(first_error)
    return 0


def _input_lines() -> Iterator[str]:
    """Standard input in any of JSON's encodings, a line as soon as it comes. An overlong one is cut short."""
    source = cast("BufferedReader", sys.stdin.buffer)
    text = TextIOWrapper(source, encoding=json.detect_encoding(source.peek(4)), errors="replace")
    while line := text.readline(LONGEST_LINE + 1):
        yield line
        while line and not line.endswith("\n"):
            line = text.readline(LONGEST_LINE)


def _answer(rules: Rules, position: Position) -> str:
    values = action_values(rules, position)
    return json.dumps({"best": max(values, key=values.__getitem__), "ev": values})


def _fields(line: str) -> dict[str, Any]:
    if len(line) > LONGEST_LINE:
        raise PositionError(_("The line is longer than {count:,} characters.").format(count=LONGEST_LINE))
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError) as error:
        reason = getattr(error, "msg", _("it is nested too deeply or holds too long a number"))
        raise PositionError(_("The line is not one JSON object: {reason}.").format(reason=reason)) from error
    if not isinstance(fields, dict) or "player" not in fields or "upcard" not in fields:
        raise PositionError(_('A position is a JSON object with "player" and "upcard".'))
    return fields


def _slips(fields: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """Each key that looks like a slip for one of ours, with that one. Others may be the caller's own."""
    absent = [key for key in _KEYS if key not in fields]
    for key, value in fields.items():
        if key in _KEYS or _plain(key) in _KEYS:
            continue
        if close := get_close_matches(_plain(key), absent, 1):
            yield key, close[0]
        elif "unseen" in absent and isinstance(value, list) and len(value) == 10:
            yield key, "unseen"


def _plain(key: str) -> str:
    return re.sub(r"[ -]", "_", key.strip().lower())


def _position(fields: dict[str, Any]) -> Position:
    for key in fields:
        if key not in _KEYS and (meant := _plain(key)) in _KEYS:
            raise PositionError(_('Write "{meant}", not "{key}".').format(meant=meant, key=key))
    unseen = fields.get("unseen")
    if unseen is not None:
        if not isinstance(unseen, list) or len(unseen) != 10:
            raise PositionError(_('"unseen" is a list of ten counts: aces, 2 to 9, and tens.'))
        unseen = tuple(_count("unseen", count) for count in unseen)
    hits, dealer_drew = (_count(key, fields.get(key, 0)) for key in ("hits", "dealer_drew"))
    peeked = fields.get("peeked", False)
    if not isinstance(peeked, bool):
        raise PositionError(_('"peeked" is true or false, not {found}.').format(found=_shown(peeked)))
    return Position(
        _hand(fields["player"]), _value(fields["upcard"]), unseen, hits, dealer_drew, peeked=peeked
    )


def _count(key: str, number: Any) -> int:
    if isinstance(number, str) and re.fullmatch(r"\s*[0-9]{1,4}\s*", number):
        number = int(number)
    if type(number) not in (int, float) or not 0 <= number <= 1000 or number != int(number):
        raise PositionError(
            _('"{key}" needs whole numbers from 0 to 1,000, not {found}.').format(
                key=key, found=_shown(number)
            )
        )
    return int(number)


def _hand(cards: Any) -> tuple[int, ...]:
    if isinstance(cards, str):
        cards = re.findall(r"[^\s,;+]+", re.sub(r"(?<=\w)-(?=\w)", ",", cards))
    if not isinstance(cards, list):
        raise PositionError(_('"player" is a list of cards, as in ["A", "7"].'))
    return tuple(map(_value, cards))


def _value(card: Any) -> int:
    found = _CARD.fullmatch(unicodedata.normalize("NFKC", str(card)).strip().upper())
    if not found:
        raise PositionError(
            _("{card} is not a card: use A, 2 to 10, T, J, Q or K.").format(card=_shown(card))
        )
    return VALUE_NAMES.find(found[1]) + 1 or 10


def _shown(value: Any) -> str:
    text = json.dumps(value)
    return text if len(text) <= 30 else text[:30] + "..."
