"""A `widgets.Host` for testing a game's dialogs without the window. Qt is imported only to draw."""

import json
import pickle
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from cardsuite.api import CARD_HEIGHT, PERSON, Card, Context, Lazy, Move, Table, Value, Values, load
from cardsuite.testing.scripted import ScriptedDeal

if TYPE_CHECKING:
    from PySide6.QtGui import QPixmap

    from cardsuite.widgets import Sheet


class StandInHost:
    def __init__(self, deal: ScriptedDeal) -> None:
        self._deal, self._viewer = deal, deal._viewer(PERSON)
        self._memos: dict[str, str] = {}
        self._jobs: dict[object, tuple[bytes, Callable[[Any], object]]] = {}

    def open(self, dialog_id: str) -> "Sheet":
        """Build one of the game's dialogs as the window does. There must be a `QApplication`."""
        from cardsuite.widgets import Sheet

        dialogs = {each.id: each for each in self._deal._match.game.dialogs}
        sheet = load(dialogs[dialog_id].build)(self)
        if not isinstance(sheet, Sheet):
            raise TypeError(f"the dialog {dialog_id!r} must be a cardsuite.widgets.Sheet")
        return sheet

    def finish_jobs(self) -> None:
        """Do what has been given to `run`. As in the window, `done` is never called before `run` returns."""
        for key in list(self._jobs):
            if job := self._jobs.pop(key, None):
                function, arguments = pickle.loads(job[0])
                job[1](load(function)(*arguments))

    @property
    def view(self) -> Any:
        return self._viewer.view

    @property
    def context(self) -> Context:
        return self._viewer.context()

    @property
    def table(self) -> Table:
        return self._deal.table()

    @property
    def rules(self) -> Values:
        return self._viewer.rules

    @property
    def results(self) -> Sequence[Mapping[str, Any]]:
        return self._viewer.results

    @property
    def choices(self) -> Sequence[tuple[Any, Move]]:
        return list(self._deal._choices)

    def prefer(self, key: str, value: Value) -> None:
        option = {each.key: each for each in self._deal._match.game.preferences}[key]
        preferences = {**self.context.preferences, key: option.parse(option.format(value))}
        self._deal.context = replace(self._deal.context, preferences=preferences)

    def play(self, move: Move) -> str | None:
        return self._deal._table.submit(PERSON, move)

    def run(
        self, function: Lazy[Callable[..., Any]], arguments: tuple[Any, ...], done: Callable[[Any], object]
    ) -> Callable[[], None]:
        key = object()
        self._jobs[key] = pickle.dumps((function, arguments)), done  # It must be able to reach the worker.

        def cancel() -> None:
            self._jobs.pop(key, None)

        return cancel

    def card(self, card: Card | None, width: int) -> "QPixmap":
        """A blank of a card's size."""
        from PySide6.QtGui import QPixmap

        pixmap = QPixmap(width, round(width * CARD_HEIGHT))
        pixmap.fill("white" if card else "navy")
        return pixmap

    def recall(self, key: str) -> Any:
        return json.loads(self._memos.get(key, "null"))

    def remember(self, key: str, value: Any) -> None:
        self._memos[key] = json.dumps(value)
