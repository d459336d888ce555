"""The table of a patience: its size on any screen, its usual piles, and what a tap on a card does."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from math import ceil
from typing import ClassVar

from cardsuite.api import (
    CARD_HEIGHT,
    Beat,
    Card,
    Context,
    Gesture,
    Label,
    Move,
    Pile,
    Presenter,
    Table,
    Values,
    _,
    card_name,
    suit_name,
)
from cardsuite.kit.patience.engine import PatienceEngine
from cardsuite.kit.patience.layout import Layout

FOOT = 0.32
"""Kept clear under the cards, for the figures."""
STEP, LEAST_STEP, TUCK = 0.46, 0.25, 0.26
"""Down a column: as a rule, at the least that still shows a card's corner, and a hidden card's share."""


class Felt:
    """A table while it is laid out. Places are counted across it from 0, and may lie between two."""

    def __init__(self, places: float, height: float, legal: Sequence[Move], context: Context) -> None:
        self.width = max(1.08 * places + 0.16, height * context.aspect)
        self.height = max(height, self.width / context.aspect)
        self.legal, self._places, self._left_handed = set(legal), places, context.left_handed
        self.pitch = min(1.4, (self.width - 0.16) / places)
        self._step = 0.75 if context.small and context.aspect < 1 else STEP
        self.piles: list[Pile] = []
        self.labels: list[Label] = []

    def x(self, place: float) -> float:
        return self.width / 2 + (place - (self._places - 1) / 2) * self.pitch

    def side(self, place: float) -> float:
        """As `x`, for what changes sides for a left-handed player."""
        return self.width - self.x(place) if self._left_handed else self.x(place)

    def gestures(
        self, index: int, wanted: dict[Move, str], aimed: dict[Move, str] | None = None
    ) -> list[Gesture]:
        """Of one card: moves and their piles, legal or not. A tap makes the first `wanted` that is legal."""
        best = next((move for move in wanted if move in self.legal), "")
        return [
            *(Gesture(move, index, onto, best=move == best) for move, onto in wanted.items()),
            *(Gesture(move, index, onto, aimed=True) for move, onto in (aimed or {}).items()),
        ]

    def stock(self, view: Layout, place: float, y: float, onto: str = "") -> None:
        x, draw = self.side(place), [Gesture("draw", onto=onto, repeats=True)]
        self.piles.append(Pile("stock", _("Stock"), x, y, [None] * len(view.stock), slot=True, gestures=draw))
        if not view.stock and "draw" in self.legal:
            self.labels.append(Label(_("Turn over"), x, y, "print", width=0.85))

    def waste(self, view: Layout, place: float, y: float, fan: int, gestures: Sequence[Gesture] = ()) -> None:
        """Its last `fan` cards are spread, always to the right, so that their corners show."""
        x = self.side(place) - 0.32 * (fan - 1) * self._left_handed
        self.piles += [
            Pile("spent", _("Under the waste"), x, y, view.waste[:-fan]),
            Pile("waste", _("Waste"), x, y, view.waste[-fan:], step=(0.32, 0), gestures=gestures),
        ]

    def foundations(
        self,
        view: Layout,
        place: float,
        y: float,
        gestures: Callable[[Card], Sequence[Gesture]] | None = None,
    ) -> None:
        """Four piles, "homeS" and so on. `gestures` are those of a top card."""
        for at, (suit, sign) in enumerate(zip("SHCD", "♠♥♣♦", strict=True)):
            x = self.side(place + at)
            cards, name = [card for card in view.home if card[1] == suit], suit_name(suit).capitalize()
            back = gestures(cards[-1]) if gestures and cards else ()
            self.piles.append(Pile(f"home{suit}", name, x, y, cards, slot=True, gestures=back))
            self.labels.append(Label(sign, x, y, "print", size=0.5))

    def columns(self, view: Layout, y: float, gestures: Callable[[int, int, int], Iterable[Gesture]]) -> None:
        """Piles "column1" and on. `gestures` gets a column from 0, a face-up card's place, and its index."""
        room = self.height - FOOT - CARD_HEIGHT / 2 - y
        for at, (hidden, shown) in enumerate(zip(view.hidden, view.columns, strict=True)):
            moves = [each for place in range(len(shown)) for each in gestures(at, place, len(hidden) + place)]
            x = self.x(at + (self._places - len(view.columns)) / 2)
            column = f"column{at + 1}", _("Column {number}").format(number=at + 1), x, y
            pile = Pile(*column, hidden + shown, step=(0, self._step), longest=room, tuck=TUCK, slot=True)
            self.piles.append(replace(pile, runs=True, gestures=moves))


def height_for_columns(view: Layout, y: float, least: float) -> float:
    """`least`, or more where a column that begins at `y` is too long to be read. The cards then shrink."""
    piles = zip(view.hidden, view.columns, strict=True)
    steps = max(sum(1 if card else TUCK for card in hidden) + len(shown) - 1 for hidden, shown in piles)
    needed = y + steps * LEAST_STEP + CARD_HEIGHT / 2 + FOOT
    return least + max(0, ceil(needed - least))  # In whole card widths, so that it seldom changes.


class PatienceTable(Presenter[Layout]):
    engine_type: ClassVar[type[PatienceEngine]]
    places: float
    """How many cards lie side by side."""

    def __init__(self, rules: Values) -> None:
        super().__init__(rules)
        self.engine = self.engine_type(rules)
        self._last: tuple[object, Table] | None = None

    @abstractmethod
    def height(self, view: Layout) -> float:
        """The least that the table needs."""

    @abstractmethod
    def lay_out(self, view: Layout, felt: Felt) -> None:
        """Add the piles and signs."""

    def figures(self, view: Layout) -> list[str]:
        """For the foot of the table."""
        limit = self.engine.pass_limit
        passes = [_("Pass {number} of {count}").format(number=view.passes, count=limit)] * (limit > 1)
        return [_("Moves {count}").format(count=view.moves), *passes]

    def summary(self, view: Layout) -> str:
        text = _("{home} of {count} cards home, in {moves} moves.")
        return text.format(home=len(view.home), count=len(self.engine.deck), moves=view.moves)

    def describe(self, move: Move) -> str:
        verb, *words = move.split()
        texts = {
            "home": _("Take the {card} home"),
            "move": _("Move the {card} to column {place}"),
            "cell": _("Put the {card} in a cell"),
            "play": _("Play the {card}"),
            "draw": _("Draw"),
            "resign": _("Give up"),
        }
        return texts[verb].format(card=card_name(words[0]), place=words[-1]) if words else texts[verb]

    def beats(self, before: Layout, after: Layout, context: Context) -> Iterable[Beat]:
        return [Beat(quick=True)] if len(after.home) == len(before.home) + 1 else ()

    def table(self, view: Layout, context: Context) -> Table:
        """A move's table is asked for twice, and is the same whether or not the player is being asked."""
        wanted = view, context.aspect, context.small, context.left_handed
        if not self._last or self._last[0] != wanted:
            self._last = wanted, self._table(view, context)
        return self._last[1]

    def _table(self, view: Layout, context: Context) -> Table:
        dealt = len(view.stock) < len(self.engine.deck)
        felt = Felt(self.places, self.height(view), self.engine.moves(view) if dealt else (), context)
        self.lay_out(view, felt)
        figures = Label(
            "   ·   ".join(self.figures(view)),
            felt.width / 2,
            felt.height - FOOT / 2 - (0.1 if context.small else 0.03),
            "print",
        )
        figures = replace(figures, size=min(0.28, felt.width / 30) if context.small else felt.height / 40)
        source = next(((pile.x, pile.y) for pile in felt.piles if pile.id == "stock"), None)
        labels = [*felt.labels, figures]
        return Table(
            felt.width, felt.height, felt.piles, labels=labels, source=source, summary=self.summary(view)
        )
