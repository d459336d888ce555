"""The game's best bot at the person's side: hints, and warnings of costly moves."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from cardsuite.api import Advice, Bot, Game, Lazy, Move, Table, _, load
from cardsuite.app.client import Client
from cardsuite.app.prompts import Tip
from cardsuite.play.bots import Answer, fault_of
from cardsuite.play.faults import contained
from cardsuite.play.offer import spots_of
from cardsuite.play.table import CardTable, Listener
from cardsuite.runner.jobs import Job, Jobs, decide

TIME_LIMIT = 20.0
WAIT_FOR_WARNING = 0.1
"""Seconds that a move may wait for the coach, which has been thinking since the turn came."""


def coach_of(game: Game) -> Lazy[Bot] | None:
    return game.coach or (game.levels[-1].bot if game.levels else None)


class Coach(Listener):
    """For warnings it thinks as soon as the person's turn comes, so that their click need not wait."""

    def __init__(
        self, table: CardTable, seat: int, worker: Jobs, client: Client, picture: Callable[[], Table]
    ) -> None:
        """`picture` gives the table as the seat sees it."""
        self._table, self._seat, self._worker = table, seat, worker
        self._client, self._picture = client, picture
        self._jobs: list[Job] = []
        self._looking = False
        self._glance: Advice | None = None
        """The lookout's."""
        self._advice: Advice | None = None
        self._held: Move = ""
        """A move of the person's that waits for an opinion."""
        self._warned_of: Move = ""
        self._hint: Tip | None = None
        table.listeners.append(self)

    @property
    def can_hint(self) -> bool:
        table, seat = self._table, self._seat
        return table.rights(seat).hint and table.waits_for(seat) and coach_of(table.game) is not None

    @property
    def can_warn(self) -> bool:
        """Whether an opinion on this position has come."""
        return bool(self._glance or self._advice)

    def hint(self) -> None:
        """Asked for a second time, it gives its details."""
        if self._hint and self._hint.details and self.can_hint:
            self._client.output.open(self._hint.in_full())
        elif self._advice and self.can_hint:
            self._show_hint(self._advice)
        elif self.can_hint and not self._held:
            self._client.output.tell(Tip(_("Thinking…")))
            self._ask(self._worker, coach_of(self._table.game), self._show_hint)

    def holds_back(self, move: Move) -> bool:
        """Whether the person's move has to wait, for a second thought or for a moment at most."""
        if not self._client.warns:
            return False
        self.rested()
        if not self._looking or move not in self._table.legal(self._seat) or move == self._warned_of:
            return False
        if self.can_warn:
            return bool(self._warn_of(move))
        self._held = self._held or move
        self._client.output.later(WAIT_FOR_WARNING, self.stop_waiting)
        return True

    def stop_waiting(self) -> None:
        """Make the move that has been held back, unless by now it is known to need a warning."""
        move, self._held = self._held, ""
        if move and not self._warn_of(move):
            self._table.submit(self._seat, move)

    def rested(self) -> None:
        table, game = self._table, self._table.game
        has_choice = sum(isinstance(move, str) for move in table.legal(self._seat)) > 1
        if not self._looking and has_choice and self.can_hint and self._client.warns:
            self._looking = True
            if game.lookout:
                self._ask(self._worker, game.lookout, partial(self._note, is_glance=True))
            self._ask(self._worker.background if game.lookout else self._worker, coach_of(game), self._note)

    def stepped(self, answer: Answer | None) -> None:
        self.jumped()

    def jumped(self) -> None:
        while self._jobs:
            self._jobs.pop().cancel()
        self._looking, self._glance, self._advice, self._held, self._warned_of = False, None, None, "", ""
        self._hint = None

    def closed(self) -> None:
        self.jumped()

    def fail(self, error: BaseException) -> None:
        self._table.fail(error)

    def _ask(self, worker: Jobs, bot: Lazy[Bot] | None, done: Callable[[Advice], object]) -> None:
        decision = self._table.match.decision(self._seat, self._client.context().preferences)

        def finished(job: Job) -> None:
            if fault := fault_of(job, decision):
                self._client.output.tell(Tip(_("The coach has failed."), [fault], "bad"))
            else:
                done(job.value)

        self._jobs.append(worker.run(decide, (bot, decision), finished, TIME_LIMIT))

    def _note(self, advice: Advice, is_glance: bool = False) -> None:
        if is_glance:
            self._glance = advice
        else:
            self._advice = advice
        self.stop_waiting()

    def _name(self, move: Move) -> str:
        return load(self._table.game.presenter)(self._table.match.record.rules).describe(move)

    @contained
    def _show_hint(self, advice: Advice) -> None:
        headline = _("Hint: {move}").format(move=self._name(advice.move))
        self._hint = Tip(headline, [advice.reason], "good", advice.move, advice.details)
        self._tell(self._hint)

    @contained
    def _warn_of(self, move: Move) -> bool:
        glance, advice = self._glance, self._advice
        if glance and move in glance.costly:
            reason = glance.reason
        elif advice and move in advice.costly:
            better = _("Better: {move}.").format(move=self._name(advice.move))
            reason = f"{better} {advice.against.get(move, advice.reason)}"
        else:
            return False
        self._warned_of, headline = move, _("{move} is a costly mistake").format(move=self._name(move))
        lines = [reason, _("Choose it again to play it anyway.")]
        self._tell(Tip(headline, lines, "bad", advice.move if advice else ""))
        return True

    def _tell(self, tip: Tip) -> None:
        self._table.count_as_assisted("hint", self._seat)
        self.point_out(tip)

    def point_out(self, tip: Tip) -> None:
        """Tell a tip, with the cards that make its move."""
        table, lines = self._picture(), list(filter(None, tip.lines))
        aims = (each.onto for pile in table.piles for each in pile.gestures if each.move == tip.move)
        self._client.output.tell(
            replace(tip, lines=lines, spots=spots_of(table, tip.move), onto=next(aims, ""))
        )
