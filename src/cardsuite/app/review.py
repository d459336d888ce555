"""Steps through a finished round with every card face up, while the coach judges one seat's moves."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from cardsuite.api import Card, Game, Mark, Table, _, load
from cardsuite.app.analysis import Analysis, Position
from cardsuite.app.client import Activity, Client
from cardsuite.app.content import EARLIER, LATER, Action, Meter, Part, Picker, Pickers, Words
from cardsuite.app.daily import without_target
from cardsuite.app.marking import with_move_marked
from cardsuite.app.motives import Motives
from cardsuite.app.prompts import Bar, Tip
from cardsuite.app.review_words import Commentary, Link, ReviewRow
from cardsuite.play.cast import Cast, caption_for, portraits_for
from cardsuite.runner.jobs import Jobs
from cardsuite.runner.record import Record, Step

COSTLIEST = 3


@dataclass(frozen=True)
class ReviewPage:
    """All that a client shows of a review at one position."""

    at: int
    count: int
    seat: int
    """Whose choices are judged, and who is drawn nearest."""
    seats: Sequence[str]
    """The names of those that it can be seen from, by seat."""
    names: Sequence[str]
    table: Table
    caption: Tip
    summary: str
    to_judge: int
    """Choices that the coach has yet to look at."""
    rows: Sequence[ReviewRow]
    row: int
    mistakes: Sequence[Link]
    """The costliest first."""


class Review(Activity):
    """It opens at the first choice and, unless it is moved, goes to the costliest once that is known."""

    game: Game
    coached = True
    """Whether the coach judges the moves."""

    def __init__(
        self,
        game: Game,
        record: Record,
        round_index: int,
        seat: int,
        jobs: Jobs,
        client: Client,
        changed: Callable[[], object],
    ) -> None:
        """`changed` is called as each verdict comes. Raises RecordError."""
        self.game = game if self.coached else replace(game, levels=(), coach=None)
        self.record, self.round_index = record, round_index
        self._own_seat, self._jobs, self._client, self.changed = seat, jobs, client, changed
        self._presenter = load(game.presenter)(record.rules)
        self._analyses: dict[int, Analysis] = {}
        self.title = _("{game}: review").format(game=game.title)
        self.ways_out: Callable[[], Sequence[Action]] = tuple
        """For its bar, beside the ways to step."""
        self._moved = False
        self.at = 0
        self._pointed_at: int | None = None
        self._judge(seat)
        self._motives = Motives(self.analysis, jobs, self._presenter.describe, lambda: self.changed())

    @property
    def position(self) -> Position:
        return self.analysis.positions[self.at]

    def begin(self) -> None:
        """Also after `close`."""
        if not self.analysis.running:
            self.analysis.run(self._jobs, self._judged)

    def close(self) -> None:
        self.analysis.stop()
        self._motives.stop()

    def go_to(self, at: int) -> None:
        self.at, self._moved = max(0, min(at, len(self.analysis.positions) - 1)), True
        self._pointed_at = None

    def point_at(self, at: int | None) -> None:
        """Have the caption speak of another position's move for a moment."""
        self._pointed_at = at

    def move_with(self, card: Card) -> int | None:
        """The position of the move that was made with a card: the latest so far, or else the next."""
        made = [at for at, step in self._moves() if card in step.move.split(" ")]
        return max((at for at in made if at <= self.at), default=next(iter(made), None))

    def bid_of(self, seat: int) -> int | None:
        """The position of a seat's last choice before any card was played, or else of its latest."""
        own = [at for at, step in self._moves() if step.actor == seat and self.analysis.positions[at].choice]
        first_card = next((row.cards_at[0] for row in self._words.rows() if row.cards_at), self.at + 1)
        return max((at for at in own if at < first_card), default=None)

    def step(self, by: int) -> None:
        self.go_to(self.at + by)

    def next_mistake(self) -> None:
        if mistakes := sorted(self.analysis.mistakes):
            self.go_to(next((at for at in mistakes if at > self.at), mistakes[0]))

    def look_from(self, seat: int) -> None:
        if seat != self.analysis.seat and 0 <= seat < len(self._seats()):
            self.close()
            self._judge(seat)

    def bar(self) -> Bar:
        steps = [
            Action(EARLIER, partial(self.step, -1), left=True, closes=False, name=_("One move back")),
            Action(LATER, partial(self.step, 1), left=True, closes=False, name=_("One move on")),
            Action(_("Next Mistake"), self.next_mistake, left=True, off=not self.analysis.mistakes),
        ]
        return Bar("", [*steps, *self.ways_out()], self._caption())

    def overview(self) -> list[Part]:
        """Beside the table: whose choices are judged, the summary, and those that cost most."""
        analysis, words, seats = self.analysis, self._words, list(enumerate(self._seats()))
        seats = [(seat, _("From {name}'s seat").format(name=name)) for seat, name in seats]
        judged, costliest = len(analysis.verdicts), words.mistakes()[:COSTLIEST]
        return [
            Pickers([Picker(_("Seen by"), seats, analysis.seat, self.look_from)]) if seats[1:] else Words(""),
            Words(words.summary() if judged or not analysis.running else ""),
            Meter(
                _("The coach is judging…"),
                judged / (judged + len(analysis.waiting)) if analysis.running else None,
            ),
            Words(_("What cost most") if costliest else "", "heading"),
            *(Action(each.text, partial(self.go_to, each.at)) for each in costliest),
        ]

    def page(self) -> ReviewPage:
        analysis, words = self.analysis, self._words
        to_judge = len(analysis.waiting) * analysis.running
        return ReviewPage(
            self.at,
            len(analysis.positions),
            analysis.seat,
            self._seats(),
            self._client.context().names,
            self._marked(self._table(self.at)),
            self._caption(),
            words.summary(),
            to_judge,
            words.rows(),
            words.row_of(self.at),
            words.mistakes(),
        )

    def _moves(self) -> list[tuple[int, Step]]:
        return [(at, each.next_step) for at, each in enumerate(self.analysis.positions) if each.next_step]

    def _caption(self) -> Tip:
        at = self.at if self._pointed_at is None else self._pointed_at
        return self._words.caption(at, None if at in self.analysis.verdicts else self._motives.of(at))

    def _seats(self) -> Sequence[str]:
        """Only a game that can be shared promises to draw its table for another seat."""
        return self._client.context().names if self.game.sharing else ()

    def _judge(self, seat: int) -> None:
        context = self._client.context()
        if seat not in self._analyses:
            self._analyses[seat] = Analysis(
                self.game, self.record, self.round_index, context.preferences, seat
            )
        self.analysis = self._analyses[seat]
        self._words = Commentary(self.analysis, self._presenter.describe, context.names, self._own_seat)
        self.begin()
        self._find_place()

    def _judged(self) -> None:
        self._find_place()
        self.changed()

    def _find_place(self) -> None:
        analysis = self.analysis
        if self._moved:
            return
        if analysis.mistakes and not analysis.running:
            self.at = analysis.mistakes[0]
        else:  # The first choice that is made on cards, and is no matter of taste as far as is known.
            choices = sorted([*analysis.verdicts, *analysis.waiting]) or range(len(analysis.positions))
            self.at = next((at for at in choices if any(any(p.cards) for p in self._table(at).piles)), 0)

    def _table(self, at: int) -> Table:
        context = replace(
            self._client.context(), seat=self.analysis.seat, review=True, daily=self.record.kind == "daily"
        )
        game, names = self.game, context.names
        portraits = portraits_for(game, names, self._client.portraits())
        cast = Cast(
            names, portraits, caption_for(game, self.record.rules, names, {}, self._client.name_of_rules())
        )
        table = cast.seated_at(self._presenter.table(self.analysis.positions[at].open_view, context))
        table = without_target(table) if context.daily else table
        return replace(table, labels=[each for each in table.labels if each.style != "speech"])

    def _marked(self, table: Table) -> Table:
        if not (verdict := self.analysis.verdicts.get(self.at)):
            return table
        chosen = _("your choice") if self.analysis.seat == self._own_seat else _("the choice")
        if verdict.kind in ("same", "as good"):
            return with_move_marked(table, verdict.played, Mark(0, "good", chosen))
        priced = verdict.kind != "unpriced"
        table = with_move_marked(table, verdict.played, Mark(0, "bad" if priced else "new", chosen))
        return with_move_marked(table, verdict.advice.move, Mark(0, "good", _("the coach's")))
