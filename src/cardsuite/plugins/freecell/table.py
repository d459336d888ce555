"""What the player sees of FreeCell."""

from cardsuite import kit
from cardsuite.api import Card, Gesture, Pile, Values, _
from cardsuite.kit import Layout
from cardsuite.plugins.freecell.engine import FreeCell, most_moved, run_of

TOP, COLUMNS = 0.85, 2.45

RULES = _("""Bring every card home to its foundation, building each suit up from the ace to the king.

- Build the columns **down, red on black and black on red**. Any card may fill an empty column.
- A **cell** holds any one card. This game has {cells}.
- A run moves at once if it could be moved card by card: one card more than there are free cells, and
  twice as many for each empty column besides the one that it goes to.
- Click a card to send it to its best place, or drag it to another.

The deals have the same numbers as in Microsoft's FreeCell.""")


class FreeCellTable(kit.PatienceTable):
    engine_type = FreeCell

    def __init__(self, rules: Values) -> None:
        super().__init__(rules)
        self.places = max(8, 4 + rules["cells"])

    def rules_text(self) -> str:
        return RULES.format(cells=self.rules["cells"])

    def height(self, view: Layout) -> float:
        return kit.height_for_columns(view, COLUMNS, 6.7)

    def lay_out(self, view: Layout, felt: kit.Felt) -> None:
        def gestures(
            card: Card, source: int, index: int = -1, *, alone: bool = True, on_floor: bool = False
        ) -> list[Gesture]:
            """`source` is its column, or -1 for a cell."""
            others = [at % 8 for at in range(source + 1, source + 9) if at % 8 != source]
            built, spaces = (
                {
                    f"move {card} {at + 1}": f"column{at + 1}"
                    for at in others
                    if bool(view.columns[at]) == held
                }
                for held in (True, False)
            )
            home = {f"home {card}": f"home{card[1]}"} if alone else {}
            cells = {f"cell {card} {n}": f"cell{n}" for n in range(1, len(view.cells) + 1) if alone}
            if source < 0:
                return felt.gestures(index, home | built | spaces, cells)
            wanted = home | built | cells
            return felt.gestures(index, wanted, spaces) if on_floor else felt.gestures(index, wanted | spaces)

        def in_column(at: int, place: int, index: int) -> list[Gesture]:
            column = view.columns[at]
            if column[place] not in run_of(column):
                return [Gesture(f"lift {column[place]}", index)]
            return gestures(column[place], at, index, alone=place == len(column) - 1, on_floor=not place)

        for at, cell in enumerate(view.cells):
            name, moves = _("Cell {number}").format(number=at + 1), gestures(cell[0], -1) if cell else ()
            felt.piles.append(
                Pile(f"cell{at + 1}", name, felt.side(at), TOP, cell, slot=True, gestures=moves)
            )
        felt.foundations(view, self.places - 4, TOP)
        felt.columns(view, COLUMNS, in_column)

    def figures(self, view: Layout) -> list[str]:
        most = min(13, most_moved(view, ("KS",)))
        return [*super().figures(view), _("Room to move {count} at once").format(count=most)]
