"""What a seat may do, and so what each click, drag and button means. Clients only carry it out."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field
from functools import cached_property
from typing import Literal

from cardsuite.api import (
    Amount,
    Button,
    Control,
    Entry,
    Gesture,
    Legal,
    Move,
    Panel,
    Pick,
    Pile,
    Table,
    _,
    allows,
    ngettext,
)
from cardsuite.api.frozen import Frozen
from cardsuite.play.tracking import Spot


class Drop(Frozen):
    """A pile that a card may be dragged to, or sent to once it is selected."""

    onto: str
    move: Move
    why: str = ""
    """Why that is refused, if it is."""


class Touch(Frozen):
    """What handling one card, or an empty pile's place, does."""

    tap: Literal["", "move", "select", "pick", "refuse"] = ""
    move: Move = ""
    """The one that a tap makes, or is refused."""
    why: str = ""
    drops: Sequence[Drop] = ()
    """The legal ones first, and the best of those first."""
    best: Move = ""
    """For a double or right click."""
    loose: bool = False
    """It needs no aim: letting it go anywhere away from its place counts as a tap."""
    repeats: bool = False
    """Both halves of a double click count."""

    @property
    def playable(self) -> bool:
        return self.tap in ("move", "select", "pick")


class Offer(Frozen):
    legal: Sequence[Legal] = ()
    """The moves of the game as it stands, which may be ahead of what a client still shows."""
    optional: Sequence[Legal] = ()
    refusals: Mapping[Move, str] = field(default_factory=dict)
    waiting: str = ""
    """The reason for any refusal that `refusals` lacks."""
    asking: bool = False
    """The client has caught up, and waits for the person."""
    turn_is_coming: bool = False
    """Others are moving, and a card clicked now is played when the person's turn comes."""

    def allows(self, move: Move) -> bool:
        plain, families = self._moves
        return move in plain or allows(families, move)

    @cached_property
    def _moves(self) -> tuple[set[Move], list[Legal]]:
        """A patience asks about hundreds of gestures for each frame."""
        every = [*self.legal, *self.optional]
        return {each for each in every if isinstance(each, str)}, [e for e in every if not isinstance(e, str)]

    def playable(self, pile: Pile) -> set[int]:
        """The positions whose `touch` is playable."""
        count, pick = len(pile.cards), pile.pick and self.pick(pile.pick)
        indexes = (gesture.index for gesture in pile.gestures if self.allows(gesture.move))
        picks = (at for at, card in enumerate(pile.cards) if card in pick.cards) if pick else ()
        return {*(index + count if index < 0 else index for index in indexes), *picks}

    def refusal(self, move: Move) -> str:
        if self.allows(move):
            return ""
        return self.refusals.get(move) or self.waiting or _("That move is not allowed now.")

    def amount(self, verb: str) -> Amount | None:
        """The numbers that may follow a verb, whether they are legal as a range or one by one."""
        numbers = []
        for move in (*self.legal, *self.optional):
            if isinstance(move, Amount) and move.verb == verb:
                return move
            if isinstance(move, str) and (parts := move.rpartition(" "))[0] == verb and parts[2].isdecimal():
                numbers.append(int(parts[2]))
        return Amount(verb, min(numbers), max(numbers)) if numbers else None

    def pick(self, verb: str) -> Pick | None:
        picks = (move for move in (*self.legal, *self.optional) if isinstance(move, Pick))
        return next((pick for pick in picks if pick.verb == verb), None)

    def touch(self, pile: Pile, position: int) -> Touch:
        """The position of an empty pile's place is -1."""
        every = gestures_at(pile, position)
        legal = [gesture for gesture in every if self.allows(gesture.move)]
        pick = self.pick(pile.pick) if pile.pick and position >= 0 else None
        tap: Literal["", "move", "select", "pick", "refuse"] = ""
        move = why = ""
        if pick and pile.cards[position] in pick.cards:
            tap = "pick"
        elif best := next((gesture for gesture in legal if gesture.best), None):
            tap, move = "move", best.move
        elif _needs_aim(legal):
            tap = "select"
        elif legal:
            tap, move = "move", legal[0].move
        elif every:
            tap, move, why = "refuse", every[0].move, self.refusal(every[0].move)
        elif pile.hand:
            tap, why = "refuse", _("That card cannot be played now.")
        in_order = [*legal, *(gesture for gesture in every if gesture not in legal)]
        return Touch(
            tap,
            move,
            why,
            drops=tuple(
                Drop(each.onto, each.move, self.refusal(each.move)) for each in in_order if each.onto
            ),
            best=next((gesture.move for gesture in legal if not gesture.aimed), ""),
            loose=pile.hand or any(not gesture.onto for gesture in every),
            repeats=any(gesture.repeats for gesture in every),
        )

    def why_off(self, control: Control, panel: Panel, picked: int = 0) -> str:
        """Why a control cannot be used while so many cards are `picked`, or "" if it can."""
        if not isinstance(control, Button):
            entries = (each for row in ([control], *panel.rows) for each in row if isinstance(each, Entry))
            verb = next((entry.verb for entry in entries), "")
            return "" if self.amount(verb) else self.refusal(verb)
        if control.off or control.opens or self.amount(control.move):
            return control.off
        if pick := self.pick(control.move):
            reason = ngettext("Choose {count} card first.", "Choose {count} cards first.", pick.count)
            return "" if picked == pick.count else reason.format(count=pick.count)
        return self.refusal(control.move)


def gestures_at(pile: Pile, position: int) -> list[Gesture]:
    """All of a card's gestures, legal or not."""
    count = len(pile.cards)
    return [g for g in pile.gestures if (g.index + count if g.index < 0 else g.index) == position]


def spots_of(table: Table, move: Move) -> list[Spot]:
    """The cards, or the empty place, with which a move is made."""
    verb, *cards = move.split(" ")
    spots: list[Spot] = []
    for pile in table.piles if move else ():
        if pile.pick == verb:
            spots += (Spot(pile.id, at) for at, card in enumerate(pile.cards) if card in cards)
        made = (gesture.index for gesture in pile.gestures if gesture.move == move)
        spots += (Spot(pile.id, index + len(pile.cards) if index < 0 else index) for index in made)
    return list(dict.fromkeys(spots))


def moves_on(table: Table) -> Iterator[Move]:
    """Those that a table's cards and controls stand for, legal or not."""
    for pile in table.piles:
        yield from (gesture.move for gesture in pile.gestures)
    for row in (row for panel in table.panels for row in panel.rows):
        yield from (control.move for control in row if isinstance(control, Button) and control.move)


def _needs_aim(legal: Sequence[Gesture]) -> bool:
    several = len({gesture.move for gesture in legal}) > 1 or any(gesture.aimed for gesture in legal)
    return several and all(gesture.onto for gesture in legal)
