"""A patience's review. The solver, with every card open, finds the move that lost the game."""

from dataclasses import replace

from cardsuite.api import PERSON, Cell, Mark, _
from cardsuite.app.content import Action, Part, Words
from cardsuite.app.deal_numbers import solver_of
from cardsuite.app.marking import with_move_marked
from cardsuite.app.prompts import Bar, Tip
from cardsuite.app.review import Review, ReviewPage
from cardsuite.app.review_words import Link
from cardsuite.kit.patience.questions import TurningPoint, turning_point
from cardsuite.runner.jobs import Job


class PatienceReview(Review):
    coached = False
    _point: TurningPoint | None = None
    _search: Job | None = None
    _failed = False

    def begin(self) -> None:
        if not self._won and not self._point and not self._search:
            layouts = [each.open_view for each in self.analysis.positions[:-1]]
            arguments = solver_of(self.game, self.record.rules), layouts
            self._search = self._jobs.run(turning_point, arguments, self._found)

    def close(self) -> None:
        if self._search:
            self._search.cancel()
        self._search = None
        super().close()

    def next_mistake(self) -> None:
        if self._losing_move is not None:
            self.go_to(self._losing_move)

    def bar(self) -> Bar:
        bar = super().bar()
        to_it = Action(_("Losing Move"), self.next_mistake, left=True, off=self._losing_move is None)
        actions = [to_it if each.act == self.next_mistake else each for each in bar.actions]
        return replace(bar, actions=actions, passage=self._comment())

    def overview(self) -> list[Part]:
        return [Words(self._summary())]

    def page(self) -> ReviewPage:
        page, losing = super().page(), self._losing_move
        table, rows = page.table, list(page.rows)
        if self._point and losing is not None:
            at = next(at for at, row in enumerate(rows) if losing in row.positions)
            rows[at] = replace(
                rows[at], badge=Cell("\N{MULTIPLICATION SIGN}", "bad"), badge_in_words=self._fault()
            )
            if self.at == losing and (step := self.position.next_step):
                table = with_move_marked(table, step.move, Mark(0, "bad", _("your choice")))
                table = with_move_marked(table, self._point.moves[0], Mark(0, "good", _("the solver's")))
        page = replace(page, table=table, rows=rows, to_judge=int(bool(self._search)))
        return replace(page, caption=self._comment(), summary=self._summary(), mistakes=self._links())

    @property
    def _won(self) -> bool:
        return self.record.rounds[self.round_index].outcome == "win"

    @property
    def _losing_move(self) -> int | None:
        return self._point.at if self._point else None

    def _found(self, job: Job) -> None:
        self._search, self._point, self._failed = None, job.value, bool(job.error)
        if self._point and self._point.at == len(self.analysis.positions) - 2:
            self._point = self._point._replace(proved=True)  # It was given up.
        if not self._moved:
            self.next_mistake()
        self.changed()

    def _fault(self) -> str:
        proved = self._point and self._point.proved
        return _("This lost the game.") if proved else _("After this, the solver found no win.")

    def _links(self) -> list[Link]:
        at = self._losing_move
        return [] if at is None else [Link(_("Go to move {number}").format(number=at + 1), at)]

    def _summary(self) -> str:
        if self._won:
            return _("You won, so no move lost the game.")
        if not (point := self._point):
            return _("The solver has failed.") if self._failed else _("The solver is looking…")
        if point.at is None:
            lost, unknown = (
                _("This deal could not be won by any play."),
                _("The solver found no way to win this deal."),
            )
            return lost if point.proved else unknown
        lost, unknown = _("Move {number} lost the game."), _("The solver found no win after move {number}.")
        return (lost if point.proved else unknown).format(number=point.at + 1)

    def _comment(self) -> Tip:
        if not (step := self.position.next_step) or step.actor != PERSON:
            return Tip(_("The end."), [self._summary()], "plain")
        describe, point = self._presenter.describe, self._point
        own = _("Move {number}: {move}.").format(number=self.at + 1, move=describe(step.move))
        if point and self.at == point.at:
            better = _("This would have won: {move}.").format(move=describe(point.moves[0]))
            layout, seen = self.position.open_view, _("The solver sees hidden cards, which you could not.")
            return Tip(
                f"{own} {self._fault()}", [better, *[seen] * bool(layout.face_down or layout.unseen)], "bad"
            )
        winnable = self._won or (point and point.at is not None and self.at < point.at)
        if winnable:
            return Tip(own, [_("The deal can still be won.")], "good")
        return Tip(own, [_("The deal can no longer be won.")] * bool(point and point.proved), "plain")
