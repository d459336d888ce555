"""The game's best bot at the person's side: hints, and warnings of costly moves."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cardsuite.api import PERSON, Advice, Bot, Game, Lazy, Move, Tone, Values, _, load
from cardsuite.play.bots import Answer, fault_of
from cardsuite.play.faults import contained
from cardsuite.play.table import CardTable, Listener
from cardsuite.runner.jobs import decide
from cardsuite.runner.worker import Job, Worker

PATIENCE = 20.0


def coach_of(game: Game) -> Lazy[Bot] | None:
    return game.coach or (game.levels[-1].bot if game.levels else None)


class Tip(NamedTuple):
    """What the coach says."""

    headline: str
    lines: Sequence[str] = ()
    tone: Tone = "accent"
    move: Move = ""
    """The one to point out."""


class Coach(Listener):
    def __init__(
        self,
        table: CardTable,
        worker: Worker,
        preferences: Callable[[], Values],
        say: Callable[[Tip], object],
    ) -> None:
        self._table, self._worker, self._preferences, self._say = table, worker, preferences, say
        self._job: Job | None = None
        self._checking = False
        self._warned_of: Move = ""
        table.listeners.append(self)

    @property
    def can_hint(self) -> bool:
        return self._table.waits_for(PERSON) and coach_of(self._table.game) is not None

    def hint(self) -> None:
        if self.can_hint and not self._checking:
            self._say(Tip(_("Thinking…")))
            self._ask(lambda advice: advice and self._advise(advice))

    def check(self, move: Move, play: Callable[[Move], object]) -> None:
        """Call `play`, unless the move needs a warning first."""
        if move not in self._table.legal(PERSON) or self._table.match.only_move() or move == self._warned_of:
            play(move)
        elif not self._checking:
            self._ask(
                lambda advice: self._advise(advice, move) if advice and move in advice.costly else play(move)
            )
            self._checking = True

    def stepped(self, answer: Answer | None) -> None:
        self.jumped()

    def jumped(self) -> None:
        if self._job:
            self._job.cancel()
        self._job, self._checking, self._warned_of = None, False, ""

    def closed(self) -> None:
        self.jumped()

    def fail(self, error: BaseException) -> None:
        self._table.fail(error)

    def _ask(self, done: Callable[[Advice | None], object]) -> None:
        decision = self._table.match.decision(PERSON, self._preferences())

        def finished(job: Job) -> None:
            self._job, self._checking = None, False
            if fault := fault_of(job, decision):
                self._say(Tip(_("The coach has failed."), [fault], "bad"))
            done(None if fault else job.value)

        if self._job:
            self._job.cancel()
        self._job = self._worker.run(decide, (coach_of(self._table.game), decision), finished, PATIENCE)

    @contained
    def _advise(self, advice: Advice, warned_of: Move = "") -> None:
        name = load(self._table.game.presenter)(self._table.match.record.rules).describe
        headline, lines = _("Hint: {move}").format(move=name(advice.move)), [advice.reason, *advice.details]
        if warned_of:
            self._warned_of = warned_of
            headline = _("{move} is a costly mistake").format(move=name(warned_of))
            lines = [advice.reason, _("Choose it again to play it anyway.")]
        self._table.count_as_assisted()
        self._say(Tip(headline, list(filter(None, lines)), "bad" if warned_of else "good", advice.move))
