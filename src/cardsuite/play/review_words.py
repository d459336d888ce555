"""A review's rows and sentences."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from cardsuite.api import PERSON, Move, PlayedTrick, Tone, _, load, ngettext
from cardsuite.play.coach import Tip
from cardsuite.play.review import Analysis


@dataclass
class Row:
    """A trick, or else one move of the person's."""

    title: str
    trick: PlayedTrick | None = None
    number: int = 0
    """The trick's."""
    positions: list[int] = field(default_factory=list)
    opens_at: int = 0
    """The position at which the person moves, if they do."""


class Commentary:
    def __init__(self, analysis: Analysis, describe: Callable[[Move], str], names: Sequence[str]) -> None:
        self._analysis, self._describe, self._names = analysis, describe, names
        self.rows = self._make_rows()

    def row_of(self, at: int) -> int:
        """Others' moves outside a trick go with the next row."""
        return next(number for number, row in enumerate(self.rows) if at <= row.positions[-1])

    def price(self, cost: float) -> str:
        return self._analysis.game.cost.format(cost)

    def summary(self) -> str:
        analysis = self._analysis
        kinds = [each.kind for each in analysis.verdicts.values()]
        if analysis.failed:
            return _("The coach has failed.")
        if not kinds:
            return _("The coach is thinking…") if analysis.running else _("There was no choice to judge.")
        text = ngettext(
            "{same} of {count} choice matched the coach.",
            "{same} of {count} choices matched the coach.",
            len(kinds),
        )
        lines = [text.format(same=kinds.count("same"), count=len(kinds))]
        if close := kinds.count("as good"):
            lines.append(
                ngettext("{count} more was as good.", "{count} more were as good.", close).format(count=close)
            )
        if analysis.mistakes:
            lines.append(_("Mistakes cost about {cost}.").format(cost=self.price(analysis.cost)))
        elif not analysis.waiting and "unpriced" not in kinds:
            lines.append(_("No mistakes!"))
        return " ".join(lines)

    def mistake(self, at: int) -> str:
        return f"{self.rows[self.row_of(at)].title}: {self.price(self._analysis.verdicts[at].cost)}"

    def caption(self, at: int) -> Tip:
        """What happens next at a position, and what the coach says of it."""
        analysis = self._analysis
        position, verdict = analysis.positions[at], analysis.verdicts.get(at)
        if not (step := position.next_step) or not isinstance(step.actor, int):
            return Tip(_("The end."), [self.summary()], "plain")
        name, move = self._names[step.actor], self._describe(step.move)
        if step.actor != PERSON:
            return Tip(_("Next, {name}: {move}.").format(name=name, move=move), (), "plain")
        own = _("You chose: {move}.").format(move=move)
        if not position.decision:
            return Tip(_("Your only move: {move}.").format(move=move), (), "plain")
        if not verdict:
            return Tip(
                own, [_("The coach is thinking…")] * (at in analysis.waiting and analysis.running), "plain"
            )
        wordings: dict[str, tuple[str, Tone]] = {
            "same": (_("So would the coach."), "good"),
            "as good": (_("No mistake, though the coach would choose: {move}."), "good"),
            "unpriced": (_("The coach would choose: {move}."), "accent"),
            "mistake": (_("Better: {move}, by {cost} on average."), "accent"),
            "blunder": (_("Much better: {move}, by {cost} on average."), "bad"),
        }
        text, tone = wordings[verdict.kind]
        text = text.format(move=self._describe(verdict.advice.move), cost=self.price(verdict.cost))
        return Tip(f"{own} {text}", [verdict.advice.against.get(verdict.played, verdict.advice.reason)], tone)

    def _make_rows(self) -> list[Row]:
        game, positions = self._analysis.game, self._analysis.positions
        recall, rules = load(game.recall) if game.recall else None, self._analysis.record.rules
        tricks = [recall(each.open_view, rules).tricks if recall else () for each in positions]
        played = [sum(len(trick.plays) for trick in each) for each in tricks]
        rows: list[Row] = []
        for at, position in enumerate(positions[:-1]):
            step = position.next_step
            own = step is not None and step.actor == PERSON
            if played[at + 1] > played[at]:
                number = sum(trick.winner is not None for trick in tricks[at]) + 1
                if not rows or rows[-1].number != number:
                    # A game may clear its tricks away at the end, so take the fullest that was seen.
                    seen = (each[number - 1] for each in tricks[at:] if len(each) >= number)
                    trick = max(seen, key=lambda each: len(each.plays))
                    rows.append(Row(_("Trick {number}").format(number=number), trick, number, [], at))
                rows[-1].positions.append(at)
                rows[-1].opens_at = at if own else rows[-1].opens_at
            elif step and own and tricks[at] and tricks[at][-1].winner is None:
                rows[-1].positions.append(at)
            elif step and own:
                rows.append(Row(self._describe(step.move), positions=[at], opens_at=at))
        last = len(positions) - 1
        return [*rows, Row(_("The end"), positions=[last], opens_at=last)]
