"""`cardsuite spades bot`: a computer player for other programs, one JSON object a line in and out."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from random import Random
from typing import Any, BinaryIO

from cardsuite.api import Bot, Card, Decision, Values, _, load
from cardsuite.kit import SEATS, Tricks, left_of
from cardsuite.plugins.spades import SPADES, legal
from cardsuite.plugins.spades.ai.position import Position
from cardsuite.plugins.spades.engine import Spades
from cardsuite.plugins.spades.state import TRICKS, View, opening_card

LONGEST_REQUEST = 65_536  # bytes
LARGEST_SCORE = 100_000


class RequestError(Exception):
    """The message goes back to the caller."""


def bot(args: Namespace, rules: Values) -> int:
    engine, player = Spades({**rules, "blind_nil": False, "nil_pass": 0}), load(SPADES.bot(args.level))
    for line in _lines(sys.stdin.buffer):
        try:
            reply = answer(engine, player, _parsed(line), args.seed)
        except RequestError as error:
            reply = {"error": str(error)}
        print(json.dumps(reply), flush=True)
    return 0


def answer(engine: Spades, player: Bot, request: dict[str, Any], seed: int) -> dict[str, Any]:
    view = _view(engine, request)
    moves = engine.legal(view)
    # The seed is tied to the position, so that an answer does not depend on earlier lines.
    advice = player(Decision(view, moves, engine.rules, Random(f"{seed}/{view.hand}/{view.bids}")))
    choice, *allowed = (str(move).split(" ")[1] for move in (advice.move, *moves))
    if view.phase == "bid":
        return {"bid": int(choice), "legal": [int(bid) for bid in allowed], "why": advice.reason}
    return {"card": choice, "legal": allowed, "why": advice.reason}


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """The lines that are not blank. One that is too long is cut short, without being held in memory."""
    while line := stream.readline(LONGEST_REQUEST + 1):
        rest = line
        while len(rest) > LONGEST_REQUEST and not rest.endswith(b"\n"):
            rest = stream.readline(LONGEST_REQUEST + 1)
        if line.strip():
            yield line


def _parsed(line: bytes) -> dict[str, Any]:
    if len(line) > LONGEST_REQUEST:
        raise RequestError(_("a request may be at most {count} bytes long").format(count=LONGEST_REQUEST))
    try:
        request = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError) as error:
        raise RequestError(_("the request is not JSON: {reason}").format(reason=error)) from error
    if not isinstance(request, dict):
        raise RequestError(_("the request must be a JSON object"))
    return request


def _number(value: Any, name: str, low: int, high: int) -> int:
    if type(value) not in (int, float) or not low <= value <= high or value != int(value):
        raise RequestError(
            _("{name} must be a whole number from {low} to {high}").format(name=name, low=low, high=high)
        )
    return int(value)


def _list(value: Any, name: str, shortest: int, longest: int) -> list[Any]:
    if not isinstance(value, list) or not shortest <= len(value) <= longest:
        length = str(longest) if shortest == longest else f"{shortest}-{longest}"
        raise RequestError(_("{name} must be a list of {length} items").format(name=name, length=length))
    return value


def _by_seat(request: dict[str, Any], key: str, low: int, high: int) -> tuple[int, ...]:
    return tuple(_number(value, key, low, high) for value in _list(request.get(key, [0] * 4), key, 4, 4))


def _card(engine: Spades, value: Any) -> Card:
    card = value.strip().upper().replace("10", "T") if isinstance(value, str) else ""
    if card not in engine.deck:
        raise RequestError(_("{card} is not a card of this deck").format(card=json.dumps(value)[:20]))
    return card


def _view(engine: Spades, request: dict[str, Any]) -> View:
    if request.get("op") not in ("bid", "play"):
        raise RequestError(_('op must be "bid" or "play"'))
    seat, first = (_number(request.get(key), key, 0, 3) for key in ("seat", "first"))
    hand = tuple(_card(engine, card) for card in _list(request.get("hand"), "hand", 1, TRICKS))
    pairs = [_list(play, _("each play"), 2, 2) for play in _list(request.get("plays", []), "plays", 0, 51)]
    plays = [(_number(by, _("a play's seat"), 0, 3), _card(engine, card)) for by, card in pairs]
    cards = [*hand, *(card for _by, card in plays)]
    if len(set(cards)) < len(cards):
        raise RequestError(_("{card} appears twice").format(card=max(cards, key=cards.count)))
    view = View(engine.rules["play_to"], "bid", turn=first, dealer=left_of(first, -1), tricks=Tricks(first))
    view = _after_bids(engine, view, _list(request.get("bids"), "bids", 4, 4))
    if view.phase == "bid" and (plays or request["op"] == "play"):
        raise RequestError(_("seat {seat} has not bid yet").format(seat=view.turn))
    if view.phase != request["op"]:
        raise RequestError(_("all four seats have bid already"))
    if view.phase == "play" and (lowest := opening_card(engine.rules)):
        leader, led = plays[0] if plays else (seat, lowest if lowest in hand else "")
        if led != lowest:
            raise RequestError(_("the holder of {card} must lead it to the first trick").format(card=lowest))
        view = view._replace(turn=leader, tricks=Tricks(leader))
    for by, card in plays:
        _check_turn(view, by)
        view = engine.after_play(view, card)
    _check_turn(view, seat)
    if len(hand) != (due := TRICKS - len(view.tricks.done)):
        raise RequestError(_("hand must hold {due} cards, not {count}").format(due=due, count=len(hand)))
    sizes = [TRICKS - sum(by == each for by, _played in plays) for each in SEATS]
    view = view._replace(
        seat=seat,
        hand=hand,
        hands=tuple(hand if each == seat else (None,) * sizes[each] for each in SEATS),
        scores=_by_seat(request, "scores", -LARGEST_SCORE, LARGEST_SCORE),
        bags=_bags(engine.rules, request),
    )
    _check_voids(Position(view, engine.rules), sizes)
    return view


def _bags(rules: Values, request: dict[str, Any]) -> tuple[int, ...]:
    limit = rules["bag_limit"]
    bags = _by_seat(request, "bags", 0, limit - 1 if limit else LARGEST_SCORE)
    return bags if limit else (0, 0, 0, 0)


def _after_bids(engine: Spades, view: View, bids: list[Any]) -> View:
    while view.phase == "bid" and bids[view.turn] is not None:
        bid = _number(bids[view.turn], _("a bid"), 0, TRICKS)
        # Other hands are hidden, so bids that depend on the hand cannot be checked.
        checkable = engine.rules["bidding"] not in ("whiz", "mirror")
        if checkable and bid not in legal.legal_bids(engine.rules, view._replace(seat=view.turn)):
            raise RequestError(_("seat {seat} may not bid {bid}").format(seat=view.turn, bid=bid))
        view = engine.after_bid(view, bid)
    if bids.count(None) != view.bids.count(None):
        raise RequestError(_("seat {seat} has not bid, but a later seat has").format(seat=view.turn))
    return view


def _check_turn(view: View, seat: int) -> None:
    if seat != view.turn:
        raise RequestError(_("it is seat {turn}'s turn, not seat {seat}'s").format(turn=view.turn, seat=seat))


def _check_voids(position: Position, sizes: list[int]) -> None:
    """Refuse plays that no layout of the cards allows: some seat cannot have followed suit."""
    void, seat = position.voids, position.seat
    others = [each for each in SEATS if each != seat]
    groups = [[each for bit, each in enumerate(others) if chosen >> bit & 1] for chosen in range(1, 8)]
    # Hall's condition: every group of seats has enough cards among the suits that one of them may hold.
    fits = all(
        sum(sizes[each] for each in group)
        <= sum(
            len(cards)
            for suit, cards in position.unseen.items()
            if any((each, suit) not in void for each in group)
        )
        for group in groups
    )
    if not fits or any(cards and (seat, suit) in void for suit, cards in position.held.items()):
        raise RequestError(_("the plays are impossible: a seat did not follow suit, or led spades too soon"))
