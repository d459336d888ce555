"""The solver's help at the table: whether the deal can still be won, the way back, and the way to win."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from cardsuite.api import PERSON, Move, _, ngettext
from cardsuite.app.content import Action, Content, Words
from cardsuite.app.own_session import OwnSession
from cardsuite.app.patience.solver_sheet import SolverSheet, answer
from cardsuite.app.prompts import Tip
from cardsuite.kit.patience import questions
from cardsuite.kit.patience.layout import Layout
from cardsuite.kit.patience.solver import Solution, Solver
from cardsuite.play.bots import Answer, Bots
from cardsuite.runner.match import Match


class Solving:
    def __init__(self, session: OwnSession, solver: Solver[Any]) -> None:
        self._session, self._table, self._solver = session, session.table, solver
        self._wins: dict[Layout, Sequence[Move]] = {}
        """Along the last win that was found, so that it is the same win from one move to the next."""
        assert self._table.bots
        self._table.bots = self._player = _SolutionPlayer(self._table.bots)

    def can_it_be_won(self) -> Content | SolverSheet | None:
        if not self._session.awaiting:
            return None
        if moves := self._wins.get(_bare(self._layout)):
            return self._verdict(Solution("won", tuple(moves)))
        return self._ask(_("Can this still be won?"), questions.solve, self._layout, self._verdict)

    def go_back(self) -> SolverSheet | None:
        """To the last position that could be won."""
        if not self._session.awaiting:
            return None
        steps, layouts = zip(*_positions_of_round(self._table.match), strict=True)
        answered = partial(self._gone_back, steps)
        return self._ask(_("Back to a winnable position"), questions.turning_point, layouts, answered)

    def stop_playing(self) -> None:
        self._player.moves = iter(())

    @property
    def _layout(self) -> Layout:
        layout: Layout = self._table.match.state
        return layout

    def _ask(
        self, title: str, function: Callable[..., Any], cards: object, answered: Callable[[Any], Content]
    ) -> SolverSheet:
        return SolverSheet(title, self._session.jobs, function, (self._solver, cards), answered)

    def _verdict(self, solution: Solution) -> Content:
        title, back = _("Can this still be won?"), self._way_back()
        if solution.verdict == "won":
            return self._won(title, _("Yes. The solver has found a way."), solution.moves)
        if solution.verdict == "lost":
            return self._answer(title, Words(_("No. Every way from here has been tried."), "bad"), back)
        text = _("The solver cannot tell. It found no win, but could not try every way.")
        return self._answer(title, Words(text, "accent"), back)

    def _way_back(self) -> list[Action]:
        back = Action(_("Go Back to a Winnable Position"), self.go_back, primary=True)
        return [Action(_("Close")), back] if self._table.can_undo else []

    def _gone_back(self, steps: Sequence[int], point: questions.TurningPoint) -> Content:
        title = _("Back to a winnable position")
        if point.at is None:
            lost, unknown = (
                _("This deal could never be won."),
                _("The solver found no win, even from the start."),
            )
            return self._answer(title, Words(lost if point.proved else unknown, "bad"), ())
        if not (count := len(steps) - 1 - point.at):
            return self._won(title, _("There is no need to go back: it can be won from here."), point.moves)
        self._table.undo(steps[point.at])
        move = self._describe(self._table.match.record.undone[0].move)
        back = ngettext("{count} move has been taken back.", "{count} moves have been taken back.", count)
        lost = (
            _("The losing move was: {move}.") if point.proved else _("The solver found no win after: {move}.")
        )
        return self._won(title, f"{back} {lost}".format(count=count, move=move), point.moves)

    def _won(self, title: str, text: str, moves: Sequence[Move]) -> Content:
        self._wins, layout = {}, self._layout
        for at, move in enumerate(moves):
            self._wins[_bare(layout)] = moves[at:]
            layout = self._solver.engine.apply(layout, move)
        ways = [
            Action(_("Show the Next Move"), partial(self._show, moves[0]), left=True),
            Action(_("Play It Out"), partial(self._play, moves), left=True),
            Action(_("Carry On"), primary=True),
        ]
        return self._answer(title, Words(text, "good"), ways)

    def _answer(self, title: str, verdict: Words, actions: Sequence[Action]) -> Content:
        self._table.count_as_assisted()
        return answer(title, verdict, bool(self._layout.face_down or self._layout.unseen), actions)

    def _describe(self, move: Move) -> str:
        return self._session.viewer.presenter.describe(move)

    def _show(self, move: Move) -> None:
        headline = _("The solver's move: {move}").format(move=self._describe(move))
        self._session.coach.point_out(Tip(headline, (), "good", move))

    def _play(self, moves: Sequence[Move]) -> None:
        self._player.moves = iter(moves)
        self._session.set_autoplay(True)


class _SolutionPlayer:
    """Gives Auto Play the moves of a solution while there is one."""

    def __init__(self, bots: Bots) -> None:
        self.moves: Iterator[Move] = iter(())
        self._bots = bots

    def ask(self, match: Match, seat: int, level: str, answered: Callable[[Answer], object]) -> None:
        if move := next(self.moves, None):
            answered(Answer(move))
        else:
            self._bots.ask(match, seat, level, answered)

    def cancel(self) -> None:
        self._bots.cancel()


def _bare(layout: Layout) -> Layout:
    return layout._replace(home=(), moves=0, score=0)


def _positions_of_round(match: Match) -> Iterator[tuple[int, Layout]]:
    """Each at which the person was to move, with the number of steps that lead to it."""
    for each in Match.replay(match.game, match.record):
        if each.rounds_done == match.rounds_done and each.turn == PERSON:
            yield len(each.record.steps), each.state
