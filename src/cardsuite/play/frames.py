"""What one seat is shown: plain data, made from that seat's view alone."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import field, replace
from typing import Any

from cardsuite.api import (
    PERSON,
    Beat,
    Context,
    Game,
    Legal,
    Move,
    Outcome,
    Recall,
    RoundEnd,
    Table,
    Values,
    _,
    load,
)
from cardsuite.api.frozen import Frozen
from cardsuite.api.options import defaults
from cardsuite.play.bots import Answer
from cardsuite.play.cast import Cast, caption_for, portraits_for
from cardsuite.play.offer import Offer, moves_on
from cardsuite.play.seats import Computer, Rights
from cardsuite.play.table import CardTable, Listener


class Frame(Frozen):
    """A client shows each of the `beats` in turn, and then rests on `table`."""

    seq: int
    seat: int
    table: Table
    beats: Sequence[Beat] = ()
    """Each has its table. The last is the new position, without the questions that `table` may ask."""
    legal: Sequence[Legal] = ()
    """Empty unless the table waits for this seat."""
    optional: Sequence[Legal] = ()
    refusals: Mapping[Move, str] = field(default_factory=dict)
    """On this seat's turn: why each move that `table` offers, and that is not allowed, is refused."""
    waiting: str = ""
    """Otherwise: why every move is."""
    rights: Rights = field(default_factory=Rights)
    """Those that can be used now."""
    round_over: bool = False
    """The table rests at a round's end. It goes on when every viewer's seat is `ready`."""
    game_over: bool = False
    outcome: Outcome | None = None
    """For this seat, at a round's end."""
    mover: int | None = None
    """The seat that has just moved."""
    remark: str = ""
    """What its bot said."""
    fault: str = ""
    """Its bot failed, and a modest move was made for it."""
    turn_is_coming: bool = False
    """Others are moving, and a card that is clicked now may be played when this seat's turn comes."""
    recall: Recall | None = None
    """For the card tracker and the earlier tricks, where they are wanted and allowed."""

    @property
    def offer(self) -> Offer:
        """What handling each card and control of `table` means."""
        return Offer(
            self.legal, self.optional, self.refusals, self.waiting, turn_is_coming=self.turn_is_coming
        )


class Viewer(Listener):
    """Follows a table from one seat, and hands `show` a frame for each step once those are saved."""

    def __init__(
        self,
        table: CardTable,
        seat: int,
        context: Callable[[], Context],
        show: Callable[[Sequence[Frame]], object] = lambda frames: None,
        *,
        portraits: Callable[[], Mapping[int, str]] = dict,
        holds_round: bool = True,
        variant: str = "",
        recalls: Callable[[], bool] = bool,
    ) -> None:
        """`context` gives the client's part: names, the shape of its screen and its preferences.

        `portraits` are those that people have chosen, by seat, and `variant` is their name for the rules.
        Frames have their `recall` while it `recalls`.
        """
        self._variant = variant
        self._portraits, self._holds_round, self._recalls = portraits, holds_round, recalls
        self._table, self.seat, self._context, self._show = table, seat, context, show
        self.presenter = load(table.game.presenter)(table.match.record.rules)
        self._match, self._view = table.match, table.match.view(seat)
        self._unshown: list[Frame] = []
        table.listeners.append(self)

    @property
    def view(self) -> Any:
        return self._table.match.view(self.seat)

    @property
    def rules(self) -> Values:
        return self._table.match.rules

    @property
    def results(self) -> list[Mapping[str, Any]]:
        return [each.result for each in self._table.match.record.rounds]

    def context(self, *, asking: bool = True) -> Context:
        table, seat = self._table, self.seat
        legal = table.legal(seat) if asking else ()
        daily = table.match.record.kind == "daily"
        return replace(self._context(), daily=daily, seat=seat, legal=legal, optional=table.optional(seat))

    def frame(self) -> Frame:
        """The table as it stands."""
        return self._at_rest(self._passing(self._picture()))

    def stepped(self, answer: Answer | None) -> None:
        match, context = self._table.match, self.context(asking=False)
        before, after, beats = self._view, match.view(self.seat), []
        if match is not self._match:
            if not self._match.over:  # A new record's table is bare, so give time to read the result.
                beats.append(Beat(self.presenter.table(before, context), pause=2))
            before = after
        self._match, self._view = match, after
        beats += self.presenter.beats(before, after, context)
        cast = self._cast(context)
        frame = self._passing(cast.seated_at(self.presenter.table(after, context)))
        if frame.game_over and frame.outcome == "win":
            beats.append(Beat(celebrate=not any(beat.celebrate for beat in beats), pause=1.5))
        last = beats.pop() if beats and beats[-1].table is None else Beat()
        beats.append(replace(last, pause=max(last.pause, 0.6 * isinstance(match.turn, RoundEnd))))
        actor = match.record.steps[-1].actor if match.record.steps else None
        fault = answer.fault if answer else ""
        frame = replace(
            frame,
            beats=[
                replace(beat, table=cast.seated_at(beat.table) if beat.table else frame.table)
                for beat in beats
            ],
            mover=actor if isinstance(actor, int) else None,
            remark=answer.remark if answer else "",
            fault=fault if self._table.rights(self.seat).export else fault and _("it gave no answer"),
        )
        self._unshown.append(frame)

    def jumped(self) -> None:
        self._match = self._table.match
        self._view = self._match.view(self.seat)
        self._unshown = [self._passing(self._picture())]

    def chose_early(self, seat: int) -> None:
        if seat == self.seat:
            self.jumped()

    def rested(self) -> None:
        if self._unshown:
            *passed, last = self._unshown
            self._unshown = []
            self._show([*passed, self._at_rest(last)])

    def holds_round(self) -> bool:
        if not self._holds_round or self.seat in self._table.ready_seats:
            return False
        picture = self._picture()
        return self._table.match.over or bool(picture.sheet or picture.summary)

    def _picture(self, *, asking: bool = False) -> Table:
        context = self.context(asking=asking)
        return self._cast(context).seated_at(self.presenter.table(self.view, context))

    def _cast(self, context: Context) -> Cast:
        table, names = self._table, context.names
        levels = {
            seat: each.level
            for seat, each in enumerate(table.occupants)
            if isinstance(each, Computer) and not each.stands_in
        }
        caption = caption_for(table.game, table.match.record.rules, names, levels, self._variant)
        return Cast(names, portraits_for(table.game, names, self._portraits()), caption)

    def _passing(self, picture: Table) -> Frame:
        """The frame of a position that the table may not stop at."""
        match, outcome = self._table.match, None
        if isinstance(end := match.turn, RoundEnd):
            outcome = end.outcomes[self.seat] if end.outcomes else end.outcome
        frame = Frame(self._table.seq, self.seat, picture, game_over=match.over, outcome=outcome)
        if match.game.recall and self._table.rights(self.seat).aids and self._recalls():
            return replace(frame, recall=load(match.game.recall)(self.view, match.record.rules))
        return frame

    def _at_rest(self, frame: Frame) -> Frame:
        table, seat = self._table, self.seat
        if legal := table.legal(seat):
            picture = self._picture(asking=True)
            refusals = {move: why for move in moves_on(picture) if (why := table.refusal(seat, move))}
            frame = replace(frame, table=picture, legal=legal, refusals=refusals)
        round_over = isinstance(table.match.turn, RoundEnd)
        return replace(
            frame,
            optional=table.optional(seat),
            waiting="" if legal else table.hold_up(seat) or _("It is not your turn."),
            rights=self._rights_now(),
            round_over=round_over,
            turn_is_coming=not (legal or round_over or isinstance(table.occupants[seat], Computer)),
        )

    def _rights_now(self) -> Rights:
        table, game, granted = self._table, self._table.game, self._table.rights(self.seat)
        return replace(
            granted,
            hint=granted.hint and table.waits_for(self.seat) and bool(game.coach or game.levels),
            undo=self.seat == PERSON and table.can_undo,
            redo=self.seat == PERSON and table.can_redo,
            autoplay=granted.autoplay and not table.match.over and not table.finished,
            review=granted.review and bool(table.match.record.rounds),
        )


def usual_context(game: Game, rules: Values, name: str) -> Context:
    """Where no settings are read: a person of this name, among the game's own opponents."""
    names = [name, *game.opponents][: game.seats_under(rules)]
    return Context(names, preferences=defaults(game.preferences))
