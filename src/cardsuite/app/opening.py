"""Opens every kind of table."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Literal, TypeAlias

from cardsuite.play.bots import Bots
from cardsuite.play.seats import ALONE, AMONG_OTHERS, Computer, Occupant, Person, Rights
from cardsuite.play.table import CardTable
from cardsuite.runner.match import Match

if TYPE_CHECKING:
    from cardsuite.storage.saves import SaveSlot

TableKind: TypeAlias = Literal["game", "demo", "practice", "lesson", "daily", "puzzle", "shared"]

RIGHTS: dict[TableKind, Rights] = {
    "game": ALONE,
    "demo": ALONE,
    "practice": replace(ALONE, export=False),
    "lesson": Rights(),
    "daily": Rights(options=True, review=True),
    "puzzle": Rights(aids=True),
    "shared": AMONG_OTHERS,
}


class CannotOpenError(Exception):
    def __init__(self, title: str, text: str) -> None:
        super().__init__(text)
        self.title, self.text = title, text


def open_table(
    kind: TableKind,
    match: Match,
    bots: Bots,
    *,
    levels: Callable[[int], str] = lambda seat: "",
    clock: Callable[[], bool] = lambda: True,
    slot: "SaveSlot | None" = None,
    keep: Callable[[Match], object] = lambda match: None,
    rounds: int | None = None,
) -> CardTable:
    """It has yet to be started. `levels` gives that of a seat's bot; see `CardTable` for the rest."""
    seats = range(match.game.seats_under(match.record.rules))
    first: Occupant = Computer(levels(0), stands_in=True) if kind == "demo" else Person()
    others = [Person() if kind == "shared" else Computer(levels(seat)) for seat in seats[1:]]
    return CardTable(
        match,
        [first, *others],
        bots,
        rights=RIGHTS[kind],
        clock=clock,
        slot=slot,
        keep=keep,
        rounds=rounds,
        shared=kind == "shared",
    )
