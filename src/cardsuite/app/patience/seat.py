"""A seat at any patience: its clock, the cards that go home by themselves, and its dead ends."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from cardsuite.api import PERSON, Move, _
from cardsuite.app.content import Action, Content, Words
from cardsuite.app.deal_numbers import solver_of
from cardsuite.app.own_session import OwnSession
from cardsuite.app.patience.clock import clock_text
from cardsuite.app.prompts import Result
from cardsuite.runner.jobs import Job

if TYPE_CHECKING:
    from cardsuite.kit.patience.engine import PatienceEngine
    from cardsuite.kit.patience.solver import Solver

KEPT_EVERY = 30
"""Seconds of the clock that a crash may lose."""
AT_A_GLANCE = 40
"""Layouts that are searched on the spot for a way forward. The worker looks further."""


class PatienceSeat(OwnSession):
    timed = True
    _looked_at = -1
    _look: Job | None = None
    _stuck = False

    def close(self) -> None:
        self._stop_looking()
        self.table.save()
        super().close()

    def tick(self) -> None:
        """The clock runs from the first move."""
        record = self.table.match.record
        if not self.frame.round_over and (record.seconds or record.steps[-1].actor == PERSON):
            record.seconds += 1
            if not record.seconds % KEPT_EVERY:
                self.table.save()

    def ready(self) -> None:
        if self.frame.round_over and not self.over:
            self.table.match.record.seconds = 0
        super().ready()

    def play(self, move: Move) -> str | None:
        before = self.viewer.view
        refusal = super().play(move)
        # A card that was just taken down from its foundation is wanted where it is.
        if not refusal and self._engine and len(self.viewer.view.home) >= len(before.home):
            self._send_safe_cards_home()
        return refusal

    def undo(self) -> None:
        """It passes over the cards that went home by themselves."""
        super().undo()
        record = self.table.match.record
        while self.frame.rights.undo and record.undone and record.undone[0].move == self._safe_move():
            super().undo()

    def redo(self) -> None:
        super().redo()
        while self.frame.rights.redo and self.table.match.record.undone[0].move == self._safe_move():
            super().redo()

    def due(self) -> Result | str | None:
        if self.awaiting and self._looked_at != self.frame.seq:
            self._looked_at = self.frame.seq
            self._look_for_a_way()
        return super().due()

    def give_up(self) -> None:
        assert self.game.patience
        self.play(self.game.patience.give_up)

    @cached_property
    def _engine(self) -> "PatienceEngine | None":
        """A plugin's patience need not be built on the kit."""
        return solver.engine if (solver := self._solver()) else None

    def _solver(self) -> "Solver[Any] | None":
        return solver_of(self.game, self.table.match.record.rules)

    def _time(self) -> str:
        return clock_text(self.table.match.record.seconds)

    def _ways_out_of_a_dead_end(self) -> Sequence[Action]:
        return [Action(_("Undo"), self.undo, primary=True, off=not self.frame.rights.undo)]

    def _safe_move(self) -> Move | None:
        wanted = self.awaiting and self.nav.settings["table/safe_cards_home"]
        return self._engine.safe_move(self.viewer.view) if wanted and self._engine else None

    def _send_safe_cards_home(self) -> None:
        while move := self._safe_move():
            self.table.submit(PERSON, move)

    def _look_for_a_way(self) -> None:
        def found(way: Sequence[Move] | None) -> None:
            if self.frame.seq == self._looked_at and self.awaiting:
                was_stuck, self._stuck = self._stuck, way is None
                if self._stuck and not was_stuck and not self.nav.display.busy:
                    self.output.open(self._dead_end())
                self.output.changed()

        self._stop_looking()
        if not (solver := self._solver()):
            return
        if (way := solver.way_forward(self.viewer.view, AT_A_GLANCE)) == ():
            arguments = self._solver(), self.viewer.view
            further = type(solver).way_forward
            self._look = self.jobs.run(further, arguments, lambda job: found(() if job.error else job.value))
        else:
            self.output.later(0, lambda: found(way))

    def _stop_looking(self) -> None:
        if self._look:
            self._look.cancel()

    def _dead_end(self) -> Content:
        can_move = len(self.frame.legal) > 1
        text = _("The moves that are left only go round in circles.") if can_move else _("No move is left.")
        end = _("End the Deal")
        ways = [Action(end, self.give_up, left=True), Action(_("Close")), *self._ways_out_of_a_dead_end()]
        return Content(_("A dead end"), [Words(text)], ways, width=34)
