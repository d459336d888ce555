"""A person's seat at a table: it hands their client the frames, and takes what they want to do."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from cardsuite.api import Dialog, Game, Move, _
from cardsuite.app.client import Activity, Client
from cardsuite.app.coach import Coach
from cardsuite.app.content import Action
from cardsuite.app.prompts import Bar, Result
from cardsuite.play.faults import contained
from cardsuite.play.frames import Frame, Viewer
from cardsuite.play.offer import spots_of
from cardsuite.play.seats import Computer, Person
from cardsuite.play.table import CardTable
from cardsuite.runner.jobs import Jobs
from cardsuite.runner.record import RecordError

if TYPE_CHECKING:
    from cardsuite.app.review import Review


class Session(Activity):
    """An intent that the seat has no right to does nothing. Each occasion for play is a subclass."""

    game: Game
    timed = False
    """Its client is to call `tick` for each second in which the cards can be played."""
    choices: Sequence[tuple[Any, Move]] = ()
    """For a game's own report: the moves since the person sat down, each with its view."""

    def __init__(
        self, table: CardTable, seat: int, jobs: Jobs, client: Client, *, holds_round: bool = True
    ) -> None:
        """Unless it `holds_round`, the next round does not wait until this seat is `ready`."""
        self.table, self.game, self.seat, self.jobs, self.client = table, table.game, seat, jobs, client
        self.title, self.output = self.game.title, client.output
        self.viewer = Viewer(
            table,
            seat,
            client.context,
            self._receive,
            portraits=client.portraits,
            holds_round=holds_round,
            variant=client.name_of_rules(),
            recalls=lambda: any(client.aids),
        )
        self.frame = self.viewer.frame()
        """The latest, which the client may not have shown yet."""
        self.coach = Coach(table, seat, jobs, client, lambda: self.frame.table)
        self._just_undone = self._was_autoplay = self._result_is_read = False
        self._result_at, self._prompted_at = -1, table.seq

    @property
    def autoplay(self) -> bool:
        return isinstance(self.table.occupants[self.seat], Computer)

    @property
    def awaiting(self) -> bool:
        """Whether the next move is the person's to make."""
        return self.table.waits_for(self.seat)

    @property
    def paused(self) -> bool:
        return self.table.paused

    @property
    def over(self) -> bool:
        """Whether no round follows."""
        return self.frame.game_over or self.table.finished

    def begin(self) -> None:
        """Show the game as it stands, and go on from there."""
        self._result_at = -1
        self.table.start()

    def close(self) -> None:
        self.coach.closed()
        self.table.listeners.remove(self.coach)
        self.table.listeners.remove(self.viewer)

    def fail(self, error: BaseException) -> None:
        self.table.fail(error)

    def redraw(self) -> Frame:
        """The table as it stands, now that the client's shape or preferences have changed."""
        self.frame = self._dressed(self.viewer.frame())
        return self.frame

    @contained
    def move(self, move: Move) -> str | None:
        """Returns the reason if it is refused. A costly move may be held back for a warning."""
        return None if self.coach.holds_back(move) else self.play(move)

    def play(self, move: Move) -> str | None:
        """Make a move with no warning."""
        return self.table.submit(self.seat, move)

    def forced_card(self) -> Move | None:
        """The one that a client which has caught up is to `play` unasked."""
        return None if self._just_undone else self._only_card()

    def ready(self) -> None:
        """The person wants the next round."""
        self.table.ready(self.seat)

    def hint(self) -> None:
        self.coach.hint()

    def undo(self) -> None:
        """It passes over cards that played themselves."""
        while self.frame.rights.undo and not self.table.paused:
            self._just_undone = True
            self.table.undo()
            if not self._only_card():
                break

    def redo(self) -> None:
        if self.frame.rights.redo:
            self.table.redo()

    def set_autoplay(self, on: bool, level: str = "") -> None:
        if self.table.rights(self.seat).autoplay and on != self.autoplay:
            self.table.set_occupant(self.seat, Computer(level, stands_in=True) if on else Person())

    def tick(self) -> None:
        pass

    def caught_up(self) -> None:
        """The client has shown every frame, so a bot that has waited for that may move."""
        tracks = self.client.aids[0] and self.frame.recall and self.frame.recall.tricks
        if tracks and not self.frame.round_over and not self.table.match.record.assisted:
            self.table.count_as_assisted("aid")
        self.table.go_on()

    @contained
    def due(self) -> Result | str | None:
        """For a client that has caught up, with no sheet open: the result or the dialog to open now."""
        seq = self.frame.seq
        if self.frame.round_over and self._result_at != seq:
            self._result_at = seq
            self._take_the_seat_back()
            self._result_is_read = not self._has_result()
            return None if self._result_is_read else self.result()
        if self.awaiting and self._prompted_at != seq:
            self._prompted_at, known = seq, (self.viewer.view, self.client.context().preferences)
            return next((each.id for each in self.game.dialogs if each.due and each.due(*known)), None)
        return None

    def dialog_refusal(self, dialog_id: str) -> str:
        """Why one of the game's dialogs cannot be opened just now, if it cannot."""
        return ""

    def open_dialog(self, dialog_id: str) -> Dialog:
        """One of the game's own, for the client to build."""
        if not (dialog := next((each for each in self.game.dialogs if each.id == dialog_id), None)):
            raise LookupError(f"the game has no dialog {dialog_id!r}")
        if dialog.assists and dialog.assists(self.viewer.view):
            self.table.count_as_assisted("hint", self.seat)
        return dialog

    def result(self) -> Result:
        """Of the round at whose end the table rests."""
        frame, table = self.frame, self.frame.table
        titles = {"win": _("You win!"), "draw": _("A draw")}
        goes_on = _("End of the {round}").format(round=self.game.round_names[0])
        title = titles.get(frame.outcome or "", _("Game over")) if frame.game_over else goes_on
        return Result(title, table.summary, table.sheet, table.scores, actions=self._result_actions())

    def result_read(self) -> None:
        """Its sheet has closed."""
        self._result_is_read = True
        if not self.over:
            self.ready()

    def bar(self) -> Bar | None:
        """It changes only once the last sheet has closed, so that the table keeps its size beneath that."""
        if self.over and self._result_is_read and not self.autoplay:
            return Bar(self._ending(), [*self._after_round(), *self._ways_on()])
        return self._bar_in_play()

    def menu(self) -> Sequence[Action]:
        """Entries that only this occasion has."""
        return ()

    def review(self, changed: Callable[[], object], jobs: Jobs | None = None) -> "Review":
        """Of the last finished round. Raises RecordError."""
        from cardsuite.app.review import Review

        record, seat = self.table.match.record, self.seat
        if not self.table.rights(seat).review or not record.rounds:
            raise RecordError(_("No {round} has been finished yet.").format(round=self.game.round_names[0]))
        return Review(
            self.game, record, len(record.rounds) - 1, seat, jobs or self.jobs, self.client, changed
        )

    def _bar_in_play(self) -> Bar | None:
        return None

    def _after_round(self) -> Sequence[Action]:
        """Offered at the left of each round's sheet."""
        return ()

    def _after_game(self) -> Sequence[Action]:
        """Offered when no round follows. The last is the primary one."""
        return ()

    def _ending(self) -> str:
        return _("The game is over.")

    def _has_result(self) -> bool:
        return bool(self.frame.table.sheet or self.frame.table.summary or self.frame.game_over)

    def _dressed(self, frame: Frame) -> Frame:
        """With what this occasion adds to a frame, or takes from it."""
        return frame

    def _receive(self, frames: Sequence[Frame]) -> None:
        frames = list(map(self._dressed, frames))
        self.frame = frames[-1]
        self._just_undone &= not self.frame.beats
        self._result_is_read &= self.frame.round_over
        self.output.show(frames)

    def _take_the_seat_back(self) -> None:
        """Auto Play ends with the round, unless the person says otherwise."""
        self._was_autoplay = self.autoplay
        self.set_autoplay(False)

    def _ways_on(self) -> list[Action]:
        ways = self._after_game()
        return [replace(each, primary=each is ways[-1]) for each in ways]

    def _result_actions(self) -> list[Action]:
        aside = [replace(each, left=True) for each in self._after_round()]
        if self.over:
            ways = self._ways_on()
            return [*aside, Action(_("Close"), primary=not ways), *ways]
        if self._was_autoplay:
            carry_on = Action(_("Carry On with Auto Play"), lambda: self.set_autoplay(True), primary=True)
            return [*aside, Action(_("I'll Play")), carry_on]
        return [*aside, Action(_("Continue"), primary=True)]

    def _only_card(self) -> Move | None:
        frame = self.frame
        move = frame.legal[0] if len(frame.legal) == 1 else None
        if frame.rights.aids and self.client.plays_forced and isinstance(move, str):
            return move if spots_of(frame.table, move) else None
        return None
