"""A game being played at the table. A move is committed and saved first, and shown afterwards."""

from collections.abc import Sequence
from random import Random
from typing import Any

from PySide6.QtCore import QObject, Signal

from cardsuite.api import PERSON, Beat, Context, Legal, Move, RoundEnd, Table, _, allows, load
from cardsuite.registry import describe
from cardsuite.runner.match import Match
from cardsuite.runner.record import Actor, Record
from cardsuite.shell.coach import Coach, Grader, coach_of
from cardsuite.shell.director import Director
from cardsuite.shell.faults import contained
from cardsuite.shell.players import Players
from cardsuite.shell.stage import Stage
from cardsuite.shell.table.input.offer import Offer
from cardsuite.storage.saves import SaveSlot
from cardsuite.widgets import announce

LONG_RECORD = 200
"""Steps after which an endless game begins a new record, so that saving stays quick."""
MOST_STEPS_UNASKED = 1000


class Session(QObject):
    changed = Signal()
    """What the menus may offer has changed, or saving has."""
    round_ended = Signal()
    """A round's end has been shown, and waits for its sheet."""
    failed = Signal(str)

    def __init__(self, stage: Stage, match: Match, slot: SaveSlot | None, *, one_round: bool = False) -> None:
        """With no slot the game is practice, and nothing of it is kept."""
        super().__init__()
        self.stage, self.game, self.match, self.slot = stage, match.game, match, slot
        self.presenter = load(self.game.presenter)(match.record.rules)
        self.demo = bool(slot and slot.demo)
        self.autoplay, self.one_round = self.demo, one_round
        self.stopped = False
        self.director = Director(stage, self._offer, self.fail)
        self.director.setParent(self)
        self.director.settled.connect(lambda: self.settle())
        self._players = Players(stage, self.settle)
        self._coach = Coach(stage, self._count_as_assisted, self.fail)
        self._grader = Grader(stage, slot) if slot and self.game.graded and not self.demo else None
        self._rule_changes: dict[str, Move] = {}
        self._end_shown = False
        self._skips_forced = True

    @property
    def awaiting(self) -> bool:
        """Whether the next move is the person's to make."""
        return self.match.turn == PERSON and not self.autoplay and not self.stopped

    @property
    def context(self) -> Context:
        return self.stage.context(self.game, self.match.legal() if self.awaiting else (), self._optional())

    @property
    def can_undo(self) -> bool:
        return not self.autoplay and not self.stopped and self.match.can_undo

    @property
    def can_redo(self) -> bool:
        return self.awaiting and bool(self.match.record.undone)

    @property
    def can_hint(self) -> bool:
        return self.awaiting and coach_of(self.game) is not None

    @contained
    def begin(self) -> None:
        """Show the game as it stands, and go on from there."""
        self.stopped, self.director.unattended = False, self.autoplay
        self._end_shown = False
        self.stage.table.present(self._table(self.match.view(PERSON)), self._offer(), None)
        self._commit()
        if self._grader:
            self._grader.catch_up()

    def close(self) -> None:
        self._stop()
        if self._grader:
            self._grader.close()

    def fail(self, error: BaseException) -> None:
        if not self.stopped:
            self._stop()
            self.failed.emit(describe(error))

    @contained
    def choose(self, move: Move) -> None:
        """The person has made a move at the table."""
        self.hurry()
        if reason := self._refusal(move):
            self.stage.refuse(reason)
        else:
            self._coach.check(self.match, move, self.play)

    @contained
    def play(self, move: Move) -> str | None:
        """Make the person's move with no warning. Returns the reason if it is refused."""
        if reason := self._refusal(move):
            return reason
        self.stage.table.bubble.hide()
        self._commit((PERSON, move))
        return None

    @contained
    def next_round(self) -> None:
        if isinstance(self.match.turn, RoundEnd) and not self.stopped:
            self._commit(next_round=True)

    def hurry(self) -> None:
        if self.awaiting or isinstance(self.match.turn, RoundEnd):
            self.director.skip()

    @contained
    def set_autoplay(self, on: bool) -> None:
        self.autoplay = self.director.unattended = on
        self._coach.cancel()
        if self.match.turn == PERSON:
            self._players.cancel()
        self.changed.emit()
        self.settle()

    @contained
    def change_rule(self, key: str, value: Any) -> None:
        """Change a rule that may change in mid-game, as soon as the game allows."""
        for option in self.game.rules:
            if option.key == key and option.move and not self.demo:
                self._rule_changes.pop(key, None)
                if self.match.rules[key] != value:
                    self._rule_changes[key] = f"{option.move} {option.format(value)}"
                    self._commit()

    @contained
    def undo(self) -> None:
        if self.can_undo:
            self.match.undo()
            while self._plays_itself() and self.match.can_undo:
                self.match.undo()
            self._skips_forced = False
            self._jump(_("Move taken back."))
            self.settle()

    @contained
    def redo(self) -> None:
        """Play the undone moves again, up to the person's next decision."""
        self.hurry()
        if self.can_redo:
            undone = self.match.record.undone
            count = next(
                (at for at, (actor, _move) in enumerate(undone) if at and actor == PERSON), len(undone)
            )
            if self.match.refusal(PERSON, undone[0].move) is None:
                self._commit(*undone[:count])

    @contained
    def hint(self) -> None:
        self.hurry()
        if self.can_hint:
            self._coach.hint(self.match)

    def save(self) -> None:
        if self.slot:
            self.slot.save(self.match)
        self.changed.emit()

    def _commit(self, *steps: tuple[Actor, Move], next_round: bool = False) -> None:
        """Make these moves and all that follow unasked, save, and start showing them."""
        try:
            for step in steps:
                self._step(step)
            if next_round:
                self._step(None)
            for _count in range(MOST_STEPS_UNASKED):
                if self._rule_changes and isinstance(self.match.turn, int):
                    if allows(self.match.optional(), move := self._rule_changes.popitem()[1]):
                        self._step((PERSON, move))
                elif isinstance(self.match.turn, int) or self._waits_at_end():
                    break
                else:
                    self._step(None)
            else:
                raise RuntimeError("the game goes on and on without any seat's turn")
        finally:
            self.save()
        if isinstance(self.match.turn, int) and not self.awaiting:
            self._players.ask(self.match, self.match.turn)  # Bots think while the last move is shown.
        self.director.go_on()

    def _step(self, step: tuple[Actor, Move] | None) -> None:
        before, turn = self.match.view(PERSON), self.match.turn
        self._drop_questions()
        self._end_shown, self._skips_forced = False, True
        if step:
            self.match.play(*step)
        elif isinstance(turn, RoundEnd) and self._needs_new_record(turn):
            if not self.match.over:  # The new record's table is bare, so give time to read the result.
                self.director.add([], self._table(before), pause=2)
            self._start_new_record()
            before = self.match.view(PERSON)
        else:
            self.match.advance()
        after, turn = self.match.view(PERSON), self.match.turn
        beats = list(self.presenter.beats(before, after, self.stage.context(self.game, (), self._optional())))
        ended = isinstance(turn, RoundEnd)
        if isinstance(turn, RoundEnd) and turn.game_over and turn.outcome == "win":
            beats.append(Beat(celebrate=not any(beat.celebrate for beat in beats), pause=1.5))
        self.director.add(beats, self._table(after), pause=0.6 * ended)
        if ended and self._grader and self.slot:
            self.slot.save(self.match)  # The round must be in the statistics before its grade.
            self._grader.grade(self.match.record)

    def _needs_new_record(self, end: RoundEnd) -> bool:
        long = end.restartable and len(self.match.record.steps) >= LONG_RECORD
        return bool(self.slot) and (self.match.over or long)

    def _start_new_record(self) -> None:
        assert self.slot
        old, seed = self.match, Random(self.match.record.seed).getrandbits(48)
        self.match = Match(self.game, Record(self.game.id, old.rules, seed, old.carry))
        self.slot.replace(old, self.match)

    def _waits_at_end(self) -> bool:
        if not isinstance(self.match.turn, RoundEnd):
            return False
        table = self._table(self.match.view(PERSON))
        return self.one_round or self.match.over or bool(table.sheet or table.summary)

    @contained
    def settle(self) -> None:
        """With nothing left to show: make a waiting move, or lay out the table for the person."""
        if self.stopped or self.director.busy:
            return
        stage, turn, paused = self.stage, self.match.turn, bool(self.stage.layer.sheets)
        if isinstance(turn, int) and not self.awaiting:
            self._players.ask(self.match, turn)
            if (answer := self._players.answer) and not paused:
                if answer.complaint:
                    stage.table.say(answer.complaint, tone="bad")
                self.match.record.assisted |= turn == PERSON
                self._commit((turn, answer.move))
                return
        if not paused and self._skips_forced and (forced := self._plays_itself()):
            stage.table.handling.cancel()  # A card clicked early was meant for this turn.
            self._commit((PERSON, forced))
            return
        table, was_asking = (
            self.presenter.table(self.match.view(PERSON), self.context),
            stage.table.handling.offer.asking,
        )
        stage.table.present(table, self._offer(asking=self.awaiting), stage.motion(self.autoplay))
        self.changed.emit()
        if self.awaiting and not was_asking:
            self.director.announce_headlines(table)
        if isinstance(turn, RoundEnd) and not paused and not self._end_shown:
            self._end_shown = True
            self.round_ended.emit()
        elif not paused:
            stage.table.handling.play_early_card()

    def _stop(self) -> None:
        self.stopped = True
        self.director.stop()
        self._drop_questions()

    def _drop_questions(self) -> None:
        self._players.cancel()
        self._coach.cancel()

    def _count_as_assisted(self) -> None:
        self.match.record.assisted = True
        self.save()

    def _jump(self, news: str) -> None:
        self.director.stop()
        self._drop_questions()
        self.save()
        self.stage.table.handling.cancel()
        self.stage.table.present(self._table(self.match.view(PERSON)), self._offer(), self.stage.motion())
        announce(self.stage.table, news)

    def _plays_itself(self) -> Move | None:
        """The person's only move, if it is a card and they have asked for such to be played for them."""
        if self.awaiting and self.stage.settings["table/play_forced"] and (move := self.match.only_move()):
            piles = self.presenter.table(self.match.view(PERSON), self.context).piles
            if any(gesture.move == move for pile in piles for gesture in pile.gestures):
                return move
        return None

    def _table(self, view: Any) -> Table:
        return self.presenter.table(view, self.stage.context(self.game, (), self._optional()))

    def _optional(self) -> Sequence[Legal]:
        return () if self.autoplay or self.stopped else self.match.optional()

    def _offer(self, asking: bool = False) -> Offer:
        coming = isinstance(self.match.turn, int) and not self.awaiting and not self.autoplay
        return Offer(
            self.match.legal() if self.awaiting else (), self._optional(), self._why_off, asking, coming
        )

    @contained
    def _why_off(self, move: Move) -> str | None:
        return self._refusal(move)

    def _refusal(self, move: Move) -> str | None:
        if self.stopped:
            return _("The game is paused.")
        if self.autoplay:
            return _("Auto Play has your seat. Turn it off to play yourself.")
        reason = self.match.refusal(PERSON, move)
        return None if reason is None else reason or _("That move is not allowed now.")
