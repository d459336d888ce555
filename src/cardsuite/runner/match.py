"""Drives a game through its record. Every change to a game, live or replayed, passes through here."""

import copy
import json
import time
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import Any, Self

from cardsuite.api import (
    PERSON,
    Decision,
    Draw,
    Game,
    Legal,
    Move,
    OptionError,
    RoundEnd,
    Shuffle,
    Turn,
    Values,
    _,
    allows,
    load,
)
from cardsuite.api.options import defaults
from cardsuite.runner.record import NEXT_ROUND, Actor, Chooser, Help, Record, RecordError, Round, Step, Stint


class IllegalMoveError(Exception):
    """A refused move. The message is fit for the player."""

    def __init__(self, reason: str, move: Move = "") -> None:
        super().__init__(reason)
        self.move = move


class Match:
    """A game in progress. `record` always holds all that has happened in it."""

    state: Any
    turn: Turn
    _views: dict[int | None, Any]
    _legal: Sequence[Legal] | None

    def __init__(self, game: Game, record: Record) -> None:
        """Begin at the start of a record that has no steps. `resume` takes any record."""
        self.game, self.record = game, record
        self.engine = load(game.engine)(record.rules)
        self.rounds_done = 0
        self.choosers: Sequence[Chooser] = ()
        """By seat. The table sets these and `counts`, for the record."""
        self.counts = True
        self._noted: dict[int, Chooser] = {}
        self._round_began = self._contest_began = 0
        self._shuffles = self._draws = 0
        self._stored: Iterator[Round] = iter(())
        self._enter(self.engine.start(record.carry))
        self._fix()

    @classmethod
    def resume(cls, game: Game, record: Record) -> Self:
        """The game after the whole record, all of which is checked. Raises RecordError."""
        return deque(cls.replay(game, record), maxlen=1)[0]

    @classmethod
    def replay(cls, game: Game, record: Record) -> Iterator[Self]:
        """Yield one match, with a record of its own, at the start and after each step."""
        blank = replace(record, rules=_checked_rules(game, record), steps=[], rounds=[], undone=[])
        blank.stints = [each for each in record.stints if each.step < len(record.steps)]
        blank.helps = {at: each for at, each in record.helps.items() if at[0] <= len(record.steps)}
        place = _("the start")
        try:
            match = cls(game, blank)
            match._stored = iter(record.rounds)
            yield match
            for number, (actor, move) in enumerate(record.steps, 1):
                place = _("move {number} ({move!r} by {actor})").format(
                    number=number, move=move[:24], actor=actor
                )
                if actor == "table":
                    yield from match._end_dead_deal()
                match.play(actor, move)
                yield match
            if match.rounds_done < len(record.rounds):
                yield from match._end_dead_deal()
        except (IllegalMoveError, RecordError) as error:
            raise RecordError(_("{place} is refused: {reason}").format(place=place, reason=error)) from error
        except Exception as error:
            message = _("{game} failed at {place}: {reason!r}")
            raise RecordError(message.format(game=game.id, place=place, reason=error)) from error
        if next(match._stored, None):
            raise RecordError(_("it has results for more rounds than its moves finish"))
        blank.undone, blank.assisted = list(record.undone), record.assisted

    def fork(self) -> Self:
        """A match that goes its own way from here."""
        other, record = copy.copy(self), self.record
        other.record = replace(record, steps=record.steps[:], rounds=record.rounds[:], stints=[], helps={})
        other._stored, other._noted = iter(()), {}
        return other

    def view(self, seat: int | None) -> Any:
        if seat not in self._views:
            self._views[seat] = self.engine.view(self.state, seat)
        return self._views[seat]

    def legal(self) -> Sequence[Legal]:
        """The moves of the seat whose turn it is, if it is a seat's."""
        if self._legal is None:
            self._legal = self.engine.legal(self.view(self.turn)) if isinstance(self.turn, int) else ()
        return self._legal

    def only_move(self) -> Move | None:
        legal = self.legal()
        return legal[0] if len(legal) == 1 and isinstance(legal[0], str) else None

    def decision(self, seat: int, preferences: Values) -> Decision[Any]:
        """For the bot of the seat whose turn it is."""
        # Seeded by the position, so that asking twice, or after a restart, gives the same answer.
        rng = Random(f"{self.record.seed}/bot/{len(self.record.steps)}")
        return Decision(self.view(seat), self.legal(), self.record.rules, rng, preferences, seat)

    def optional(self) -> Sequence[Legal]:
        return self.engine.optional(self.view(PERSON)) if isinstance(self.turn, int) else ()

    def optional_for_all(self, seat: int) -> Sequence[Legal]:
        """The optional moves that a seat has even if it is not the person's."""
        shared = self.game.sharing.for_all if self.game.sharing and seat == self.turn else ()
        return [move for move in shared if move in self.engine.optional(self.view(seat))]

    @property
    def over(self) -> bool:
        return isinstance(self.turn, RoundEnd) and self.record.rounds[-1].game_over

    @property
    def carry(self) -> Any:
        return self.engine.carry(self.state)

    @property
    def rules(self) -> dict[str, Any]:
        """The rules in force, with those that a move has changed."""
        rules = dict(self.record.rules)
        changeable = {option.move: option for option in self.game.rules if option.move}
        for actor, move in self.record.steps if changeable else ():
            verb, _space, text = move.partition(" ")
            if actor == PERSON and verb in changeable:
                rules[changeable[verb].key] = changeable[verb].parse(text)
        return rules

    def refusal(self, seat: int, move: Move) -> str | None:
        """Why `seat` may not make `move` now, or None if it may."""
        if seat == self.turn and allows(self.legal(), move):
            return None
        if allows(self.optional() if seat == PERSON else self.optional_for_all(seat), move):
            return None
        in_menu = seat == PERSON and any(move == entry.move for entry in self.game.menu_moves)
        if seat == self.turn or (in_menu and isinstance(self.turn, int)):
            return self.engine.why_not(self.view(seat), move)
        return _("It is not your turn.") if seat == PERSON else _("It is not that seat's turn.")

    def play(self, actor: Actor, move: Move) -> None:
        """Check a move, apply it and record it. If anything raises, nothing has changed."""
        turn, undoable = self.turn, False
        if isinstance(actor, int):
            undoable = actor == turn and allows(self._legal or self.legal(), move)
            if not undoable and (reason := self.refusal(actor, move)) is not None:
                raise IllegalMoveError(reason, move)
            state = self.engine.apply(self.state, move)
            undoable = undoable and self.engine.undoable(move)
            self._enter(state, actor, self.choosers[actor] if self.choosers else None)
        elif actor == "chance":
            self._enter(self._after_chance(turn, move))
            self._shuffles += isinstance(turn, Shuffle)
            self._draws += isinstance(turn, Draw)
        elif not isinstance(turn, RoundEnd) or move != NEXT_ROUND:
            raise IllegalMoveError(_("The round is not over."))
        elif self.over:
            self._enter(self.engine.start(self.carry))
        else:
            self._enter(self.engine.next_round(self.state, self.record.rounds[-1].result))
        step, undone = Step(actor, move), self.record.undone
        self.record.steps.append(step)
        if undone:
            self.record.undone = undone[1:] if undone[0] == step else []
        if not undoable or isinstance(self.turn, RoundEnd):
            self._fix()

    def play_out(self, seat: int, move: Move) -> None:
        """Make a move for a seat that has left. It is nobody's choice, and so is not graded."""
        choosers = self.choosers
        seats = dict(enumerate(choosers)) | {seat: Chooser("table")}
        self.choosers = [seats.get(each, Chooser()) for each in range(max(seats) + 1)]
        try:
            self.play(seat, move)
        finally:
            self.choosers = choosers

    def advance(self, chance: Random | None = None) -> None:
        """Take the step that is no seat's: a shuffle, a draw, or going on after a round.

        Without `chance`, the record's seed decides.
        """
        turn = self.turn
        if isinstance(turn, Shuffle):
            self.play("chance", self._shuffle(turn, chance))
        elif isinstance(turn, Draw):
            rng = chance or Random(f"{self.record.seed}/draw/{self._draws}")
            self.play("chance", rng.choices(turn.moves, turn.weights)[0])
        else:
            self.play("table", NEXT_ROUND)

    @property
    def can_undo(self) -> bool:
        return any(actor == PERSON for actor, _move in self.record.steps[self._fixed_steps :])

    def undo(self, kept: int | None = None) -> None:
        """Go back to the person's last decision, or their first after `kept` steps. Call if `can_undo`."""
        steps = self.record.steps
        own = [at for at in range(self._fixed_steps, len(steps)) if steps[at].actor == PERSON]
        last = next((at for at in own if kept is not None and at >= kept), own[-1])
        state = self._fixed_state
        for _actor, move in steps[self._fixed_steps : last]:
            state = self.engine.apply(state, move)
        self._enter(state)
        self.record.undone[:0] = steps[last:]
        del steps[last:]
        self.record.stints = [each for each in self.record.stints if each.step < last]
        self.record.helps = {at: each for at, each in self.record.helps.items() if at[0] <= last}
        self._noted.clear()
        self.note_help("undo")

    def note_help(self, kind: Help, seat: int = PERSON) -> None:
        """A seat has had help at this point of the game."""
        self.record.assisted |= seat == PERSON
        helps, at = self.record.helps, (len(self.record.steps), seat)
        helps[at] = max(kind, helps.get(at, kind), key=["aid", "hint", "undo"].index)

    def mix_unseen(self) -> None:
        """Mix the cards that the person has not seen. The record no longer replays."""
        if not isinstance(self.turn, RoundEnd):
            self._enter(self.engine.redeal(self.state, PERSON, Random()))
            self._fix()

    def forget(self) -> None:
        """Empty the record, to keep a long simulation's memory flat. It no longer replays."""
        self.choosers = ()  # Nor need it say who chose what.
        self.record.steps.clear()
        self.record.stints.clear()
        self._round_began = self._contest_began = 0
        del self.record.rounds[:-1]
        self._fix()

    def _end_dead_deal(self) -> Iterator[Self]:
        """A patience that now waits at a dead end may have ended there by itself when it was recorded."""
        if (patience := self.game.patience) and self.only_move() == patience.give_up:
            self.play(PERSON, patience.give_up)
            yield self

    def _fix(self) -> None:
        """Undo stops here: after chance, a round's result, or a move that is optional or not `undoable`."""
        self._fixed_steps, self._fixed_state = len(self.record.steps), self.state

    def _enter(self, state: Any, seat: int = PERSON, chooser: Chooser | None = None) -> None:
        """The `chooser` of a `seat`'s move has led here."""
        turn = self.engine.turn(state)
        if chooser and self._noted.get(seat) != chooser:
            self._noted[seat] = chooser
            self.record.stints.append(Stint(len(self.record.steps), seat, chooser))
        if isinstance(turn, RoundEnd):
            self.record.rounds.append(self._finished(turn))
            self._noted.clear()
            self._round_began = len(self.record.steps) + 1
            if turn.outcome or turn.game_over:
                self._contest_began = self._round_began
            self.record.assisted = False
            self.rounds_done += 1
        self.state = state
        self.turn = turn
        self._views = {}
        self._legal = None

    def _finished(self, end: RoundEnd) -> Round:
        version, stored = self.game.rules_version, next(self._stored, None)
        if stored is None:
            # A win or a loss answers for all the rounds that led to it.
            since = self._contest_began if end.outcome else self._round_began
            level, auto = self._who_played(since) if self.choosers or self.record.stints else ("", False)
            how = self.record.assisted, version, int(time.time()), level, self.counts, auto
            return Round(end.result, end.outcome, end.game_over, end.measures, *how, self.record.seconds)
        same = stored.game_over == end.game_over and _same_as_json(stored.result, end.result)
        if stored.rules_version == version and not same:
            message = _("the stored result of round {number} is not what its moves give")
            raise RecordError(message.format(number=self.rounds_done + 1))
        return stored

    def _who_played(self, since: int) -> tuple[str, bool]:
        """The opponents' level from that step on, and whether the computer moved for the person."""
        others: dict[int, list[Chooser]] = {}
        auto = False
        for step, seat, chooser in reversed(self.record.stints):
            if step < since:
                break
            if seat == PERSON:
                auto = auto or chooser.who in ("auto", "stand-in")
            else:
                others.setdefault(seat, []).append(chooser)
        levels = set()
        for seat in {*range(1, len(self.choosers)), *others}:
            if bots := [
                each.level for each in others.get(seat) or [self.choosers[seat]] if each.who == "bot"
            ]:
                levels.add(min(bots, key=self._strength))
        return "mixed" if len(levels) > 1 else "".join(levels), auto

    def _strength(self, level: str) -> int:
        return [*(each.id for each in self.game.levels), level].index(level)

    def _after_chance(self, turn: Turn, move: Move) -> Any:
        if isinstance(turn, Shuffle):
            if not _is_shuffle_of(turn, move):
                raise IllegalMoveError(_("That is not a shuffle of this game's cards."))
            return self.engine.deal(self.state, tuple(move.split(" ")[1:]))
        if isinstance(turn, Draw) and move in turn.moves:
            return self.engine.apply(self.state, move)
        raise IllegalMoveError(_("Chance cannot do that here."))

    def _shuffle(self, turn: Shuffle, chance: Random | None) -> Move:
        for repeated in self.record.shuffles[self._shuffles : self._shuffles + 1]:
            if _is_shuffle_of(turn, repeated):
                return repeated
        if not chance and self.game.patience and (numbered := self.game.patience.numbered):
            return " ".join(["shuffle", *load(numbered)(self.record.seed + self._shuffles)])
        # Seeded by the count of shuffles alone, so that a seed gives the same deals however they are played.
        cards = sorted(turn.cards)
        (chance or Random(f"{self.record.seed}/shuffle/{self._shuffles}")).shuffle(cards)
        return " ".join(["shuffle", *cards])


def _same_as_json(stored: object, fresh: object) -> bool:
    """A game that puts a tuple in its result gets a list back, and must not lose its save for that."""
    return stored == fresh or stored == json.loads(json.dumps(fresh))


def _is_shuffle_of(turn: Shuffle, move: Move) -> bool:
    verb, *cards = move.split(" ")
    return verb == "shuffle" and sorted(cards) == sorted(turn.cards)


def _checked_rules(game: Game, record: Record) -> dict[str, Any]:
    if record.game != game.id:
        raise RecordError(
            _("it is a record of {found}, not of {game}").format(found=record.game, game=game.id)
        )
    # A rule that is newer than the record takes its own default, not the default preset's.
    values = defaults(game.rules) | record.rules
    try:
        return game.choose_rules(changes={key: str(value) for key, value in values.items()})
    except OptionError as error:
        raise RecordError(str(error)) from error
