"""The score sheet, as data."""

from collections.abc import Callable, Sequence

from cardsuite.api import Cell, Context, Course, ScorePage, ScoreSheet, Values, _
from cardsuite.plugins.spades import mystery, wording
from cardsuite.plugins.spades.state import ScoredDeal, View, sides_for

Row = Sequence[str | Cell]


def score_sheet(rules: Values, view: View, context: Context) -> ScoreSheet:
    """The latest finished deal item by item, and then the running totals of the whole game."""
    names, sides = [_short(name) for name in context.names], sides_for(rules)
    columns = [0, *(1 + sides.index(side) for side in wording.own_side_first(rules, context.seat))]

    def page(title: str, corner: str, rows: Sequence[Row]) -> ScorePage:
        headings = [corner, *(wording.side_name(side, names) for side in sides)]
        return ScorePage(
            title, [headings[at] for at in columns], [[row[at] for at in columns] for row in rows]
        )

    pages = []
    if view.history:
        deal = _("Deal {number}").format(number=len(view.history))
        pages.append(page(deal, deal, _itemised(rules, view.history[-1])))
    if len(view.history) > 1:
        pages.append(page(_("Every Deal"), _("Deal"), _running_totals(view.history)))
    title = wording.headline(view, context) if view.phase == "over" else _("Scores")
    courses = [
        Course(wording.side_name(side, names), [deal.scores[side[0]] for deal in view.history], side[0])
        for side in wording.own_side_first(rules, context.seat)
        if view.winners
    ]
    return ScoreSheet(
        title, pages, _standing(rules, view, context.names), courses=courses, target=view.play_to
    )


def _short(name: str) -> str:
    """Short enough to head a column, also beside a partner's name."""
    return name if len(name) <= 20 else name[:19].rstrip() + "…"


def _standing(rules: Values, view: View, names: Sequence[str]) -> str:
    best = max(view.scores)
    leaders = [side for side in sides_for(rules) if view.scores[side[0]] == best]
    if not view.history:
        text = _("No deal has been scored yet. The game is played to {goal}.")
    elif view.winners and best < view.play_to:
        text = _("The mercy rule ends the game.")
    elif view.winners:
        text = _("The game was played to {goal}.")
    elif len(leaders) > 1:
        text = _("Tied for the lead at {best}. The game is played to {goal}.")
    else:
        text = _("In the lead: {name}. The game is played to {goal}.")
    return text.format(goal=view.play_to, best=best, name=wording.side_name(leaders[0], names))


def _signed(points: int, *, bold: bool = False) -> Cell:
    return Cell(
        f"{points:+}" if points else "0", "bad" if points < 0 else "good" if points else "plain", bold
    )


def _itemised(rules: Values, deal: ScoredDeal) -> list[Row]:
    def bid(seat: int) -> str:
        return _("Blind nil") if seat == deal.blind else wording.bid_text(deal.bids[seat])

    def by_seat(title: str, text: Callable[[int], str]) -> Row:
        return [title, *(" + ".join(map(text, side)) for side in sides_for(rules))]

    effect = mystery.EFFECTS[deal.mystery.effect].title if deal.mystery else ""
    items = (
        (_("Contract"), [side.contract_points for side in deal.sides]),
        (_("Exact bid"), [side.exact_bonus for side in deal.sides]),
        (_("Bags") if rules["bag_limit"] else _("Overtricks"), [side.overtricks for side in deal.sides]),
        (_("Bag penalty"), [side.bag_penalty for side in deal.sides]),
        (_("Nil"), [side.nil_points for side in deal.sides]),
        (effect, [side.mystery_points for side in deal.sides]),
    )
    rows = [by_seat(_("Bid"), bid), by_seat(_("Tricks"), lambda seat: str(deal.tricks[seat]))]
    rows += [
        [title, *(_signed(each) if each else "" for each in points)] for title, points in items if any(points)
    ]
    rows.append([Cell(_("This deal"), bold=True), *(_signed(side.points, bold=True) for side in deal.sides)])
    rows.append([Cell(_("Score"), bold=True), *_totals(deal)])
    if limit := rules["bag_limit"]:
        carried = _("{count} of {limit}")
        rows.append(
            [_("Bags carried"), *(carried.format(count=side.bags, limit=limit) for side in deal.sides)]
        )
    return rows


def _totals(deal: ScoredDeal) -> list[Cell]:
    scores = deal.scores[: len(deal.sides)]
    return [Cell(str(score), "accent" if score == max(scores) else "plain", bold=True) for score in scores]


def _running_totals(history: Sequence[ScoredDeal]) -> list[Row]:
    rows: list[Row] = []
    for number, deal in enumerate(history, 1):
        totals = zip(_totals(deal), deal.sides, strict=True)
        cells = [Cell(f"{total.text} ({side.points:+})", total.tone) for total, side in totals]
        rows.append([str(number), *cells])
    return rows
