"""What the player sees of Spider. The top row is small, to leave the height to the columns."""

from cardsuite import kit
from cardsuite.api import Gesture, Move, Pile, _, card_name
from cardsuite.kit import Layout
from cardsuite.plugins.spider.engine import Spider, run_of

TOP, SMALL, COLUMNS = 0.53, 0.6, 1.78

RULES = _("""Build eight runs from king down to ace, each in one suit. A finished run leaves the table.

- A card goes on the **next higher card of any suit**, or into an empty column.
- Cards move together only when they go down **in one suit**.
- Click the stock to deal a card to every column. It deals only while no column is empty.
- Click a card to send it to its best place, or drag it to another.

You begin with 500 points. A move costs 1, and a finished run earns 100.""")


class SpiderTable(kit.PatienceTable):
    engine_type, places = Spider, 10
    engine: Spider

    def rules_text(self) -> str:
        return RULES

    def describe(self, move: Move) -> str:
        if move.startswith("move"):
            _verb, card, source, target = move.split()
            text = _("Move the {card} from column {source} to column {target}")
            return text.format(card=card_name(card), source=source, target=target)
        return _("Deal a row") if move == "draw" else super().describe(move)

    def height(self, view: Layout) -> float:
        return kit.height_for_columns(view, COLUMNS, 7.0)

    def lay_out(self, view: Layout, felt: kit.Felt) -> None:
        runs = [run_of(column) for column in view.columns]

        def in_column(source: int, place: int, index: int) -> list[Gesture]:
            column = view.columns[source]
            if len(column) - place > len(runs[source]):
                return [Gesture(f"lift {column[place]}", index)]

            def appeal(at: int) -> int:
                """The longest run of its own suit, then another suit, and an empty column last."""
                return len(runs[at]) * (runs[at][-1][1] == column[place][1]) if runs[at] else -1

            others = sorted((at % 10 for at in range(source + 1, source + 10)), key=appeal, reverse=True)
            moves = {f"move {column[place]} {source + 1} {at + 1}": f"column{at + 1}" for at in others}
            # Nine refusals for every card would slow each frame, and they all say the same.
            legal = {move: pile for move, pile in moves.items() if move in felt.legal}
            return felt.gestures(index, legal or dict([moves.popitem()]))

        rows = [view.stock[at : at + 10] for at in range(0, len(view.stock), 10)][:5] or [()]
        for at, row in enumerate(rows):
            # The next row to be dealt lies on top, and is the stock to the keyboard and a screen reader.
            pile_id, name = ("stock", _("Stock")) if at == len(rows) - 1 else (f"row{at}", _("Later row"))
            x, cards = felt.side(0.16 * at - 0.15), [None] * len(row)
            draw = [Gesture("draw")] * (pile_id == "stock")
            felt.piles.append(Pile(pile_id, name, x, TOP, cards, scale=SMALL, slot=not row, gestures=draw))
        for at in range(8):
            cards_home, name = (
                view.home[13 * at : 13 * at + 13][::-1],
                _("Finished run {number}").format(number=at + 1),
            )
            x = felt.side(4.6 + 0.65 * at)
            felt.piles.append(Pile(f"home{at}", name, x, TOP, cards_home, scale=SMALL, slot=True))
        felt.columns(view, COLUMNS, in_column)

    def figures(self, view: Layout) -> list[str]:
        return [_("Score {score}").format(score=self.engine.score(view)), *super().figures(view)]

    def summary(self, view: Layout) -> str:
        text = _("{runs} of 8 runs finished, in {moves} moves. You score {score}.")
        return text.format(runs=len(view.home) // 13, moves=view.moves, score=self.engine.score(view))
