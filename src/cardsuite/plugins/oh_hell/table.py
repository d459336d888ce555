"""What the player sees of Oh Hell. The kit lays out the table and gathers the tricks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from cardsuite import api, kit
from cardsuite.api import Beat, Button, Cell, _
from cardsuite.plugins.oh_hell.engine import EXACT, View, settle

RULES = _("""Win exactly as many tricks as you bid. {scoring}

- Hands shrink by a card each deal, down to one.{back_up} The highest score after the last deal wins.
- {trumps} From the dealer's left, everyone bids once.{hook}
- Follow suit if you can. The highest trump wins, or else the highest card of the suit led.""")


class OhHellTable(api.Presenter[View]):
    def rules_text(self) -> str:
        scoring = {
            "tricks": _("Each scores **1**, and an exact bid **10** more."),
            "exact": _("An exact bid scores **10** plus the bid, and a miss nothing."),
            "penalty": _(
                "An exact bid scores **10** plus the bid, and a miss loses **1** for each trick off."
            ),
        }
        trumps = {
            "turned": _("A card is turned up for trumps."),
            "rotate": _("Trumps go in turn: spades, hearts, diamonds, clubs, and then none."),
        }
        return RULES.format(
            scoring=scoring[self.rules["scoring"]],
            trumps=trumps[self.rules["trumps"]],
            back_up=_(" Then they grow again.") * self.rules["back_up"],
            hook=_(" The dealer may not make the bids add up.") * self.rules["hook"],
        )

    def table(self, view: View, context: api.Context) -> api.Table:
        layout, names, size = kit.TrickTable(view.ranking, context), context.names, view.sizes[0]
        result = settle(view, self.rules) if view.over else {}
        deals, plates = [*view.history, result["points"]] if result else view.history, []
        scores = [Cell(str(sum(deal[seat] for deal in deals)), bold=True) for seat in range(len(names))]
        for seat, bid in enumerate(view.bids):
            tricks = "\N{EN DASH}" if bid is None else f"{view.tricks.won_by(seat)}/{bid}"
            facts = [(_("Tricks"), tricks), (_("Score"), scores[seat].text)]
            active, dealer = seat == view.tricks.turn and not result, (len(view.history) - 1) % len(names)
            plates.append(layout.plate(seat, facts, active=active, dealer=seat == dealer))
        deal = _("Deal {} of {}").format(len(view.history) + 1, len(view.history) + len(view.sizes))
        deal = _("Today's Deal") if context.daily else deal
        total = _("Tricks bid: {} of {}").format(sum(filter(None, view.bids)), size)
        trumps = _("Trumps: {}").format(api.suit_name(view.trump)) if view.trump else _("No trumps")
        tallies = [deal, total, trumps] if any(view.hands) or view.tricks.done else [deal]
        bids = [Button(str(bid), f"bid {bid}") for bid in range(size + 1)]
        split = len(bids) if size < 6 else size // 2 + 1
        typed: list[api.Control] = [api.Entry(_("Type your bid"), "bid"), Button(_("Bid"), "bid")]
        pad = bids[:split], bids[split:], typed * (context.aspect >= 1 and not context.small)
        question = layout.question(_("How many tricks?"), *(row for row in pad if row))
        return layout.table(
            view.hands,
            view.tricks,
            plates,
            layout.status(view.tricks) if None not in view.bids and not result else "",
            panels=[question] if None in view.bids and context.legal else [],
            sheet="scores" if result else "",
            scores=_score_sheet(deals, scores, result, context),
            labels=[layout.tally(line, text) for line, text in enumerate(tallies)],
            turned=view.turned,
        )

    def beats(self, before: View, after: View, context: api.Context) -> Iterator[Beat]:
        layout, waiting = kit.TrickTable(after.ranking, context), replace(context, legal=())
        if len(after.tricks.plays) > len(before.tricks.plays):
            backdrop = self.table(before._replace(hands=after.hands), waiting)
            yield from layout.beats(before.tricks, after.tricks, backdrop)
        elif any(before.hands) and before.bids.count(None) > after.bids.count(None):
            table, seat = self.table(after, waiting), before.tricks.turn
            words = layout.speech(seat, _("I bid {}").format(after.bids[seat]))
            yield Beat(replace(table, labels=[*table.labels, words]), pause=0.6)


def _score_sheet(
    deals: Sequence[Sequence[int]], totals: list[Cell], result: dict[str, Any], context: api.Context
) -> api.ScoreSheet:
    names, title, winners = context.names, _("Scores"), result.get("winners", ())
    rows = [
        [Cell(str(number)), *(Cell(str(p), "good" if p >= EXACT else "plain") for p in points)]
        for number, points in enumerate(deals, 1)
    ]
    if result:
        bids = [f"{took}/{bid}" for took, bid in zip(result["tricks"], result["bids"], strict=True)]
        rows.append([Cell(_("Tricks")), *map(Cell, bids)])
        made = result["bids"][context.seat] == result["tricks"][context.seat]
        title = _("You make your bid") if made else _("You miss your bid")
    if winners:
        others = _("A draw between {name}") if winners[1:] else _("{name} wins the game")
        others = others.format(name=kit.listed([names[seat] for seat in winners]))
        title = _("You win the game!") if list(winners) == [context.seat] else others
    page = api.ScorePage(_("Scores"), [_("Deal"), *names], [*rows, [Cell(_("Score"), bold=True), *totals]])
    return api.ScoreSheet(title, [page], courses=api.Course.of_each(names, deals) if winners else [])
