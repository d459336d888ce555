"""The ways to go over a finished round: its review, and practice on its cards."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial

from cardsuite.api import PERSON, Game, _
from cardsuite.app.analysis import final_table
from cardsuite.app.content import Action
from cardsuite.app.export import export
from cardsuite.app.navigator import Navigator
from cardsuite.app.own_session import OwnSession
from cardsuite.app.practice import PracticeMatch, branch, start_of_round
from cardsuite.app.prompts import Bar, Result
from cardsuite.app.review import Review
from cardsuite.app.sheets.comparison import side_by_side
from cardsuite.runner.record import Record


class Study:
    def __init__(
        self, nav: Navigator, game: Game, record: Record, round_index: int, back: Callable[[], object]
    ) -> None:
        self._nav, self._game, self._record, self._back = nav, game, record, back
        self._round_index = round_index

    def review(self) -> None:
        with self._nav.opening(self._game):
            self._nav.show(self._review)

    def replay(self) -> None:
        steps = start_of_round(self._game, self._record, self._round_index)
        self._practise(steps, Action(_("End Practice"), self._back))

    @cached_property
    def _review(self) -> Review:
        """Kept, so that it is there as it was after a try."""
        nav, game, record, kind = self._nav, self._game, self._record, Review
        if game.patience and game.patience.solver:
            from cardsuite.app.patience.review import PatienceReview

            kind = PatienceReview
        client = nav.client(game, record.rules)
        review = kind(game, record, self._round_index, PERSON, nav.jobs, client, nav.display.changed)
        review.ways_out = self._ways_out
        return review

    def _ways_out(self) -> list[Action]:
        position = self._review.position
        try_it = partial(self._practise, position.steps, Action(_("Back to Review"), self.review))
        return [
            Action(_("Try It"), try_it, left=True, off=not position.next_step),
            Action(_("Replay"), self.replay, left=True),
            Action(_("Export…"), partial(export, self._nav, self._record)),
            Action(_("Done"), self._back, primary=True),
        ]

    def _practise(self, steps: int, way_out: Action) -> None:
        ways = Action(_("Try Again"), partial(self._practise, steps, way_out)), way_out
        practise(self._nav, self._game, self._record, steps, ways, self._round_index)


def practise(
    nav: Navigator,
    game: Game,
    record: Record,
    steps: int,
    ways: Sequence[Action],
    round_index: int | None = None,
) -> None:
    """Play on from so many of a record's steps, at a table with no save: one round of it, or without end."""
    with nav.opening(game):
        nav.clear()
        first = None if round_index is None else (record, round_index)
        match = branch(game, record, steps, nav.saves.peek(game))
        nav.show(Practice(nav, match, ways, first, rounds=1 if first else None))


class Practice(OwnSession):
    def __init__(
        self,
        nav: Navigator,
        match: PracticeMatch,
        ways: Sequence[Action],
        first: tuple[Record, int] | None = None,
        rounds: int | None = None,
    ) -> None:
        """`first` is the round that is being played again."""
        super().__init__(nav, nav.table("practice", match, rounds=rounds), _("{game}: practice"))
        self._ways, self._first, self._mixed = ways, first, match.mixed

    def result(self) -> Result:
        if not self._first:
            return super().result()
        first = final_table(self.game, *self._first, self.viewer.context())
        both = side_by_side([(_("The first time"), first), (_("This time"), self.frame.table)])
        title, text = _("The same cards, twice"), _("Only the first time counts.")
        return replace(super().result(), title=title, text=text, dialog="", scores=None, parts=[both])

    def _bar_in_play(self) -> Bar:
        text = _("Practice: nothing here is saved or counted.")
        if self._mixed:
            text += " " + _("Cards that your real game has yet to show are mixed anew.")
        return Bar(text, self._ways)

    def _after_game(self) -> Sequence[Action]:
        return self._ways

    def _ending(self) -> str:
        return _("Practice ends here.")
