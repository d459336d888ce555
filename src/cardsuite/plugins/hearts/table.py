"""What the player sees of Hearts. The kit lays out the table and gathers the tricks."""

from collections.abc import Iterator
from dataclasses import replace

from cardsuite.api import (
    Beat,
    Button,
    Cell,
    Context,
    Course,
    Move,
    Presenter,
    Recall,
    ScorePage,
    ScoreSheet,
    Table,
    Values,
    _,
    card_name,
    ngettext,
)
from cardsuite.kit import TrickTable, recall_tricks
from cardsuite.plugins.hearts.engine import DECKS, JACK_WORTH, MOON, RANKING, View, settle
from cardsuite.plugins.hearts.rules_text import rules_text


def recall(view: View, rules: Values) -> Recall:
    return recall_tricks(RANKING, view.tricks, view.hand, DECKS[rules["players"]])


class HeartsTable(Presenter[View]):
    def table(self, view: View, context: Context) -> Table:
        layout, passing = TrickTable(RANKING, context), view.passer is not None
        scores = settle(view, self.rules["play_to"])["scores"] if view.over else view.scores
        turn = view.passer if passing else view.tricks.turn if view.hand else None
        if view.played_out:
            turn = None if view.over else view.taken.index(MOON)
        taken = [points + JACK_WORTH * (seat == view.jack_taker) for seat, points in enumerate(view.taken)]
        plates = [
            layout.plate(
                seat, [(_("Points"), str(taken[seat])), (_("Score"), str(scores[seat]))], active=seat == turn
            )
            for seat in view.seats
        ]
        deal = _("Deal {number} · Play to {play_to}").format(number=len(view.history) + 1, **self.rules)
        deal = _("Today's Deal") if context.daily else deal
        status, panels = "" if turn is None or view.played_out else layout.status(view.tricks), []
        if len(context.legal) == 1 and not (passing or view.tricks.plays):
            status = _("The {card} leads first").format(card=card_name(str(context.legal[0]).split()[1]))
        if passing:
            status = _("Choose three cards") if context.legal else _("Cards are being chosen")
            title = _("Pass three cards to {name}").format(name=context.names[view.taker(context.seat)])
            panels = [layout.question(title, [Button(_("Pass"), "pass", key="p", primary=True)])]
        elif view.played_out:
            ways = [Button(self.describe(move), move) for move in ("moon add", "moon subtract")]
            panels = [layout.question(_("You have shot the moon"), ways[:1], ways[1:])]
        return layout.table(
            view.hands,
            view.tricks,
            plates,
            status,
            labels=[layout.tally(0, deal)],
            panels=panels if context.legal else [],
            pick="pass" if passing else "",
            received=view.received,
            sheet="scores" if view.over else "",
            scores=self._score_sheet(view, context),
        )

    def beats(self, before: View, after: View, context: Context) -> Iterator[Beat]:
        layout, waiting = TrickTable(RANKING, context), replace(context, legal=())
        if after.received and not before.received:
            table = layout.receiving(self.table(after, waiting), after.received)
            taker = table.seats[after.taker(context.seat)]
            table = replace(table, sink=(taker.x, taker.y))
            cards = ", ".join(map(card_name, after.received))
            yield Beat(table, note=_("You receive: {cards}.").format(cards=cards), pause=2)
        if len(after.tricks.plays) > len(before.tricks.plays):
            backdrop = self.table(before._replace(hands=after.hands), waiting)
            played, *gathered = layout.beats(before.tricks, after.tricks, backdrop)
            yield replace(played, note=_("Hearts are broken.")) if after.broken > before.broken else played
            yield from gathered
        if after.played_out and not before.played_out and MOON in after.taken:
            shooter = after.taken.index(MOON)
            mine = shooter == context.seat
            shot = _("You shoot the moon!") if mine else _("{name} shoots the moon!")
            yield Beat(note=shot.format(name=context.names[shooter]), pause=2, celebrate=mine)

    def rules_text(self) -> str:
        return rules_text(self.rules)

    def describe(self, move: Move) -> str:
        words = {"moon add": _("Add 26 to the others"), "moon subtract": _("Take 26 off your score")}
        return words.get(move) or super().describe(move)

    def _score_sheet(self, view: View, context: Context) -> ScoreSheet:
        deals, scores, title = view.history, view.scores, _("Scores")
        won = ""
        if view.over:
            result = settle(view, self.rules["play_to"])
            deals, scores = (*deals, result["points"]), result["scores"]
            own = result["points"][context.seat]
            title = ngettext("You score {count} point", "You score {count} points", abs(own)).format(
                count=own
            )
            for winner in result["winners"]:
                won = _("You win the game!") if winner == context.seat else _("{name} wins the game")
                title = won.format(name=context.names[winner])
        rows = [[str(number), *map(str, points)] for number, points in enumerate(deals, 1)]
        totals = [
            Cell(str(score), "good" if score == min(scores) else "plain", bold=True) for score in scores
        ]
        last = [Cell(_("Score"), bold=True), *totals]
        page = ScorePage(_("Scores"), [_("Deal"), *context.names], [*rows, last])
        note = _("The lowest score wins, once anyone has {play_to}.").format(**self.rules)
        courses = Course.of_each(context.names, deals) if won else []
        return ScoreSheet(title, [page], note, courses=courses, target=self.rules["play_to"])
