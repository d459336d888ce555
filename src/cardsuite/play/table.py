"""The one game loop. A move is committed and saved first, and shown afterwards."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from operator import methodcaller
from random import Random, SystemRandom
from typing import TYPE_CHECKING

from cardsuite.api import PERSON, Legal, Move, RoundEnd, Value, _, allows
from cardsuite.play.bots import Answer, Bots
from cardsuite.play.faults import contained
from cardsuite.play.seats import ALONE, AMONG_OTHERS, Computer, Occupant, Person, Rights
from cardsuite.runner.match import Match
from cardsuite.runner.record import Actor, Chooser, Help, Record

if TYPE_CHECKING:
    from cardsuite.storage.saves import SaveSlot

LONG_RECORD = 200
"""Steps after which an endless game begins a new record, so that saving stays quick."""
MOST_STEPS_UNASKED = 1000
_holds_round = methodcaller("holds_round")


class Listener:
    """Is told what happens at a table. `play.frames.Viewer` is the one that clients use."""

    def stepped(self, answer: Answer | None) -> None:
        """The game is one step on, and not yet saved. `answer` is the bot's, if one moved."""

    def jumped(self) -> None:
        """The position or the occupants have changed, by no step of the game."""

    def chose_early(self, seat: int) -> None:
        """A seat's move is held until the others have chosen theirs."""

    def rested(self) -> None:
        """All that is due has been done and saved."""

    def closed(self) -> None:
        """Nothing more will be played here."""

    def holds_round(self) -> bool:
        """Asked at a round's end: whether the next round must wait."""
        return False

    def holds_turn(self) -> str:
        """Why nobody may move just now, if so."""
        return ""

    def objection(self, move: Move, refusal: str | None) -> str | None:
        """Why a person's move is refused, given what the rules say of it."""
        return refusal


class CardTable:
    """Owns a match, and plays it on for as long as it has no person to wait for."""

    def __init__(
        self,
        match: Match,
        occupants: Iterable[Occupant],
        bots: Bots | None = None,
        *,
        rights: Rights | None = None,
        clock: Callable[[], bool] = lambda: True,
        slot: "SaveSlot | None" = None,
        keep: Callable[[Match], object] | None = None,
        rounds: int | None = None,
        shared: bool = False,
    ) -> None:
        """Nothing happens until `start`.

        Every seat has the `rights` until it is granted others.
        `clock` says whether a bot may move now; after a no, its owner calls `go_on` when the time has come.
        The game is saved in its `slot`, or else by `keep`. Play ends after so many more `rounds`.
        A `shared` table shuffles from the system's randomness, which no seed predicts.
        """
        self.shared = shared
        self.counts = True
        """Whether the person's seat is this computer's player's, whose statistics these are."""
        self.match, self.game, self.occupants, self.slot = match, match.game, list(occupants), slot
        self.listeners: list[Listener] = []
        self.on_fault: Callable[[BaseException], object] | None = None
        """Is told of a fault in the game's code, once the table has paused. Without it, that is raised."""
        self.paused = True
        self.seq = len(match.record.steps)
        """Rises whenever the position changes."""
        self.ready_seats: set[int] = set()
        """Those that have read this round's result."""
        self.early_moves: dict[int, Move] = {}
        """By seat: those of `Engine.early` that have been chosen, and wait for their turns."""
        self._rights = [rights or (AMONG_OTHERS if shared else ALONE)] * len(self.occupants)
        self.bots, self._clock, self._rounds_left = bots, clock, rounds
        self._keep = slot.save if slot else keep
        self._rule_changes: dict[str, Move] = {}
        self._asked = self._going_on = False
        self._answer: Answer | None = None

    @property
    def finished(self) -> bool:
        """Whether the last of its `rounds` has been played."""
        return self._rounds_left == 0

    def rights(self, seat: int) -> Rights:
        granted = self._rights[seat]
        if self.match.engine.unaided(self.match.view(seat)):
            return Rights(options=granted.options, export=granted.export)
        return granted

    @contained
    def grant(self, seat: int, rights: Rights) -> None:
        if rights != self._rights[seat]:
            self._rights[seat] = rights
            if not self.paused:
                self._jump()

    def hold_up(self, seat: int) -> str:
        """Why a seat cannot move even on its turn, if it cannot."""
        if self.paused:
            return _("The game is paused.")
        if isinstance(self.occupants[seat], Computer):
            own = _("Auto Play has your seat. Turn it off to play yourself.")
            return _("A bot is playing for you.") if self.shared else own
        return next(filter(None, (listener.holds_turn() for listener in self.listeners)), "")

    def waits_for(self, seat: int) -> bool:
        if self.hold_up(seat):  # First, so that a table paused by a fault runs none of its game's code.
            return False
        return (self.match.turn == seat and seat not in self.early_moves) or bool(self._early(seat))

    def legal(self, seat: int) -> Sequence[Legal]:
        if not self.waits_for(seat):
            return ()
        return self.match.legal() if self.match.turn == seat else self._early(seat)

    def optional(self, seat: int) -> Sequence[Legal]:
        if self.hold_up(seat):
            return ()
        if seat == PERSON and self._rights[seat].options:
            return self.match.optional()
        return self.match.optional_for_all(seat) if self.shared else ()

    @contained
    def refusal(self, seat: int, move: Move) -> str | None:
        """Why `submit` would refuse a move."""
        if held := self.hold_up(seat):
            return held
        if seat in self.early_moves and not allows(self.optional(seat), move):
            return _("You have chosen, and the others have yet to.")
        reason = self.match.refusal(seat, move)
        if reason and (early := self._early(seat)):
            reason = None if allows(early, move) else self.match.engine.why_not(self.match.view(seat), move)
        if reason is None and not allows(self.legal(seat), move) and not allows(self.optional(seat), move):
            reason = ""
        if reason == "":
            reason = _("That move is not allowed now.")
        for listener in self.listeners:
            reason = listener.objection(move, reason)
        return reason

    @contained
    def start(self) -> None:
        """Begin, or go on after a pause."""
        self.paused = False
        self._jump()

    def pause(self) -> None:
        self.paused = True
        self._drop_question()

    def close(self) -> None:
        self.pause()
        for listener in self.listeners:
            listener.closed()

    def fail(self, error: BaseException) -> None:
        if not self.on_fault:
            raise error
        if not self.paused:
            self.pause()
            self.on_fault(error)

    @contained
    def submit(self, seat: int, move: Move) -> str | None:
        """Make a person's move. Returns the reason if it is refused."""
        if (reason := self.refusal(seat, move)) or self.paused:
            return reason
        others = self._yet_to_choose() - {seat}
        if (others or self.match.turn != seat) and allows(self.legal(seat), move):
            self.early_moves[seat] = move
            for listener in self.listeners:
                listener.chose_early(seat)
            self._commit()
        else:
            self._commit((seat, move))
        return None

    def restore(self, ready_seats: Iterable[int], early_moves: Mapping[int, Move]) -> None:
        """Before `start`: what people had said, which the record does not hold."""
        self.ready_seats = set(ready_seats) if isinstance(self.match.turn, RoundEnd) else set()
        seats = range(len(self.occupants))
        self.early_moves = {
            seat: move
            for seat, move in early_moves.items()
            if seat in seats and allows(self._early(seat), move)
        }

    @contained
    def ready(self, *seats: int) -> None:
        """These have read the round's result. The next begins once no listener holds it up."""
        if isinstance(self.match.turn, RoundEnd) and not self.paused:
            self.ready_seats.update(seats)
            self._commit()

    @contained
    def set_occupant(self, seat: int, occupant: Occupant) -> None:
        if occupant != self.occupants[seat]:
            self.occupants[seat] = occupant
            if self.match.turn == seat:
                self._drop_question()
            if not self.paused:
                self._jump()

    @contained
    def change_rule(self, key: str, value: Value) -> None:
        """Change a rule as soon as the game allows, if it is one that may change in mid-game."""
        for option in self.game.rules:
            if option.key == key and option.move:
                self._rule_changes.pop(key, None)
                if self.match.rules[key] != value:
                    self._rule_changes[key] = f"{option.move} {option.format(value)}"
                    if not self.paused:
                        self._commit()

    def count_as_assisted(self, kind: Help = "hint", seat: int = PERSON) -> None:
        """A seat has had help with the round in play."""
        self.match.note_help(kind, seat)
        self.save()

    @property
    def can_undo(self) -> bool:
        return self.rights(PERSON).undo and not self.hold_up(PERSON) and self.match.can_undo

    @property
    def can_redo(self) -> bool:
        return self.rights(PERSON).redo and self.waits_for(PERSON) and bool(self.match.record.undone)

    @contained
    def undo(self, steps: int | None = None) -> None:
        """Go back to the person's last decision, or as near as can be to so many `steps` of the record."""
        if self.can_undo:
            self.match.undo(steps)
            self.seq += 1
            self._drop_question()
            self._jump()

    @contained
    def redo(self) -> None:
        """Play the undone moves again, up to the person's next decision."""
        undone = self.match.record.undone
        if self.can_redo and not self.refusal(PERSON, undone[0].move):
            own = (at for at, step in enumerate(undone) if at and step.actor == PERSON)
            self._commit(*undone[: next(own, len(undone))])

    def save(self) -> None:
        if self._keep:
            self._keep(self.match)

    @contained
    def go_on(self) -> None:
        """Have the bots think, and make each move that the clock allows."""
        if self._going_on:  # A bot or a listener has answered at once, and the loop below sees to the rest.
            return
        self._going_on = True
        try:
            while not self.paused and isinstance(seat := self.match.turn, int):
                occupant = self.occupants[seat]
                if not isinstance(occupant, Computer) or (self.shared and self._yet_to_choose()):
                    break
                if not self._asked:
                    assert self.bots, "a table with computer players needs bots"
                    self._asked = True
                    self.bots.ask(self.match, seat, occupant.level, self._answered)
                if not (answer := self._answer) or not self._clock():
                    break
                self.match.record.assisted |= occupant.stands_in and seat == PERSON
                self._commit((seat, answer.move), answer=answer)
        finally:
            self._going_on = False

    def _early(self, seat: int) -> Sequence[Legal]:
        if not self.shared or seat in self.early_moves or not isinstance(self.match.turn, int):
            return ()
        return self.match.engine.early(self.match.view(seat))

    def _yet_to_choose(self) -> set[int]:
        """No step is taken meanwhile, so that each is asked once, by a frame that stays current."""
        people = (
            seat for seat, each in enumerate(self.occupants) if self.shared and isinstance(each, Person)
        )
        return set(filter(self._early, people))

    def _answered(self, answer: Answer) -> None:
        self._answer = answer
        if not self._going_on:
            self.go_on()

    def _drop_question(self) -> None:
        if self._asked and not self._answer and self.bots:
            self.bots.cancel()
        self._asked, self._answer = False, None

    def _jump(self) -> None:
        self._label_rounds()
        for listener in self.listeners:
            listener.jumped()
        self._commit()

    def _label_rounds(self) -> None:
        """Tell the record who chooses each seat's moves, and whether there is a person to count it for."""
        self.match.choosers, own = list(map(self._chooser, self.occupants)), self.occupants[PERSON]
        if isinstance(own, Person) and own.guest:
            self.counts = False
        self.match.counts = self.counts and (isinstance(own, Person) or own.stands_in)

    def _chooser(self, occupant: Occupant) -> Chooser:
        if isinstance(occupant, Person):
            return Chooser()
        levels = [each.id for each in self.game.levels]
        level = occupant.level or self.game.default_level or "".join(levels[-1:])
        return Chooser(("stand-in" if self.shared else "auto") if occupant.stands_in else "bot", level)

    def _commit(self, *steps: tuple[Actor, Move], answer: Answer | None = None) -> None:
        """Make these moves and all that follow unasked, save, and only then let anything be shown."""
        try:
            for step in steps:
                self._step(step, answer)
            for _count in range(MOST_STEPS_UNASKED):
                if not isinstance(turn := self.match.turn, int):
                    if isinstance(turn, RoundEnd) and self._round_is_held():
                        break
                    self._step(None)
                elif turn in self.early_moves:
                    if self._yet_to_choose():
                        break
                    if allows(self.match.legal(), move := self.early_moves.pop(turn)):
                        self._step((turn, move))
                elif not self._rule_changes:
                    break
                elif allows(self.match.optional(), move := self._rule_changes.popitem()[1]):
                    self._step((PERSON, move))
            else:
                raise RuntimeError("the game goes on and on without any seat's turn")
        finally:
            self.save()
        for listener in self.listeners[:]:
            listener.rested()
        if not self._going_on:
            self.go_on()

    def _round_is_held(self) -> bool:
        return self.finished or any(map(_holds_round, self.listeners))

    def _step(self, step: tuple[Actor, Move] | None, answer: Answer | None = None) -> None:
        match = self.match
        self._drop_question()
        if step:
            match.play(*step)
        elif self.slot and _is_spent(match):
            seed = Random(match.record.seed).getrandbits(48)
            self.match = Match(self.game, Record(self.game.id, match.rules, seed, match.carry))
            self._label_rounds()
            self.slot.replace(match, self.match)
        else:
            match.advance(SystemRandom() if self.shared else None)
        self.seq += 1
        if isinstance(self.match.turn, RoundEnd):
            self.ready_seats.clear()
            self.early_moves.clear()
            if self._rounds_left:
                self._rounds_left -= 1
        for listener in self.listeners:
            listener.stepped(answer)


def _is_spent(match: Match) -> bool:
    """Whether play goes on in a new record."""
    long = len(match.record.steps) >= LONG_RECORD
    return match.over or (long and isinstance(match.turn, RoundEnd) and match.turn.restartable)
