"""The game's best bot at the player's side: hints, warnings, and what mistakes have cost."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from cardsuite.api import PERSON, Advice, Bot, Game, Lazy, Move, _, load
from cardsuite.runner.match import Match
from cardsuite.runner.record import Record, RecordError
from cardsuite.runner.review import positions
from cardsuite.runner.worker import Job
from cardsuite.shell.faults import contained
from cardsuite.shell.players import DECIDE, fault_of
from cardsuite.shell.stage import Stage
from cardsuite.storage.saves import SaveSlot

PATIENCE = 20.0
RECENT_ROUNDS = 20
"""How far back to look for rounds that were left ungraded when their record was put away."""


def coach_of(game: Game) -> Lazy[Bot] | None:
    return game.coach or (game.levels[-1].bot if game.levels else None)


class Coach:
    """Speaks in bubbles rather than sheets, so that the cards in question stay in sight."""

    def __init__(
        self, stage: Stage, helped: Callable[[], object], fail: Callable[[BaseException], None]
    ) -> None:
        self._stage, self._helped, self.fail = stage, helped, fail
        self._job: Job | None = None
        self._checking = False
        self._warned_of: Move = ""

    def hint(self, match: Match) -> None:
        if not self._checking:
            self._stage.table.say(_("Thinking…"), lasting=True)
            self._ask(match, lambda advice: advice and self._show(match, advice))

    def check(self, match: Match, move: Move, play: Callable[[Move], object]) -> None:
        """Call `play`, unless the player wants warnings and needs one first."""
        plain = match.turn == PERSON and move in match.legal() and not match.only_move()
        if not plain or move == self._warned_of or not self._stage.settings.warns(match.game):
            play(move)
        elif not self._checking:
            self._ask(
                match,
                lambda advice: (
                    self._show(match, advice, move) if advice and move in advice.costly else play(move)
                ),
            )
            self._checking = True

    def cancel(self) -> None:
        """The position has changed."""
        if self._job:
            self._job.cancel()
        self._job, self._checking, self._warned_of = None, False, ""

    def _ask(self, match: Match, done: Callable[[Advice | None], object]) -> None:
        decision = match.decision(PERSON, self._stage.settings.preferences(match.game))

        def finished(job: Job) -> None:
            self._job, self._checking = None, False
            if fault := fault_of(job, decision):
                self._stage.table.say(_("The coach has failed."), [fault], "bad")
            done(None if fault else job.value)

        if self._job:
            self._job.cancel()
        self._job = self._stage.background.run(DECIDE, (coach_of(match.game), decision), finished, PATIENCE)

    @contained
    def _show(self, match: Match, advice: Advice, warned_of: Move = "") -> None:
        name = load(match.game.presenter)(match.record.rules).describe
        headline, lines = _("Hint: {move}").format(move=name(advice.move)), [advice.reason, *advice.details]
        if warned_of:
            self._warned_of = warned_of
            headline = _("{move} is a costly mistake").format(move=name(warned_of))
            lines = [advice.reason, _("Choose it again to play it anyway.")]
        self._helped()
        self._stage.table.point_out(advice.move)
        self._stage.table.say(
            headline, list(filter(None, lines)), "bad" if warned_of else "good", lasting=True
        )


class Grader:
    """Tells the statistics what the person's mistakes cost in each finished round of a graded game."""

    def __init__(self, stage: Stage, slot: SaveSlot) -> None:
        self._stage, self._slot = stage, slot
        self._jobs: dict[tuple[str, int], Job] = {}

    def catch_up(self) -> None:
        recent = self._slot.statistics.recent(self._slot.game.id, RECENT_ROUNDS)
        for record_id in {each.record_id for each in recent if "mistakes" not in each.measures}:
            with suppress(RecordError):
                self.grade(self._slot.find_record(record_id))

    def grade(self, record: Record) -> None:
        game = self._slot.game
        for index in self._slot.statistics.ungraded(record.id):
            if (key := (record.id, index)) not in self._jobs:
                found = positions(game, record, index, self._stage.settings.preferences(game))
                arguments = coach_of(game), [each.choice for each in found if each.choice]
                job = "cardsuite.runner.jobs:cost_of_mistakes"
                self._jobs[key] = self._stage.background.run(job, arguments, partial(self._graded, key))

    def close(self) -> None:
        for job in self._jobs.values():
            job.cancel()

    def _graded(self, key: tuple[str, int], job: Job) -> None:
        if not job.error:  # One that failed stays listed, and is not tried again at every round.
            del self._jobs[key]
            self._slot.statistics.set_mistakes(*key, job.value)
