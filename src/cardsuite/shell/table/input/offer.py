"""What the person may do at the table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from cardsuite.api import Amount, Gesture, Legal, Move, Pick, Pile, allows


@dataclass(frozen=True)
class Offer:
    legal: Sequence[Legal] = ()
    """The moves of the game as it stands, which may be ahead of what the table still shows."""
    optional: Sequence[Legal] = ()
    refusal: Callable[[Move], str | None] = lambda move: ""
    asking: bool = False
    """The table has caught up, and waits for the person."""
    turn_is_coming: bool = False
    """Others are moving, and a card clicked now is played when the person's turn comes."""

    def allows(self, move: Move) -> bool:
        return allows(self.legal, move) or allows(self.optional, move)

    def amount(self, verb: str) -> Amount | None:
        """The numbers that may follow a verb, whether they are legal as a range or one by one."""
        numbers = []
        for move in (*self.legal, *self.optional):
            if isinstance(move, Amount) and move.verb == verb:
                return move
            if (
                isinstance(move, str)
                and (number := move.removeprefix(f"{verb} ")) != move
                and number.isdecimal()
            ):
                numbers.append(int(number))
        return Amount(verb, min(numbers), max(numbers)) if numbers else None

    def pick(self, verb: str) -> Pick | None:
        return next(
            (m for m in (*self.legal, *self.optional) if isinstance(m, Pick) and m.verb == verb), None
        )

    def gestures(self, pile: Pile, position: int) -> list[Gesture]:
        """A card's legal gestures."""
        return [gesture for gesture in gestures_at(pile, position) if self.allows(gesture.move)]

    def pickable(self, pile: Pile, position: int) -> bool:
        pick = self.pick(pile.pick) if pile.pick and position >= 0 else None
        return pick is not None and pile.cards[position] in pick.cards

    def playable(self, pile: Pile, position: int) -> bool:
        return self.pickable(pile, position) or bool(self.gestures(pile, position))


def gestures_at(pile: Pile, position: int) -> list[Gesture]:
    """All of a card's gestures. The position of an empty pile's place is -1."""
    count = len(pile.cards)
    return [g for g in pile.gestures if (g.index + count if g.index < 0 else g.index) == position]
