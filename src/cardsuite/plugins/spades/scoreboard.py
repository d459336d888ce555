"""The scoreboard on the table: each side's tricks against its contract, its bags and its score."""

from collections.abc import Sequence

from cardsuite.api import Cell, Scoreboard, Standing, Values, _, ngettext
from cardsuite.kit import TrickTable
from cardsuite.plugins.spades import scoring, wording
from cardsuite.plugins.spades.state import TRICKS, View

_WARNING_BAGS = 2
"""A side this near to the limit is warned."""


def scoreboard(rules: Values, view: View, layout: TrickTable) -> Scoreboard:
    sides = wording.own_side_first(rules, layout.context.seat)
    names = [_("Us"), _("Them")] if rules["partners"] else [layout.context.names[side[0]] for side in sides]
    standings = [
        Standing(
            name,
            [_tricks(rules, view, side), *_bags_cell(rules, view, side), Cell(str(view.scores[side[0]]))],
            team=side[0],
            progress=max(0, min(1, view.scores[side[0]] / view.play_to)),
        )
        for name, side in zip(names, sides, strict=True)
    ]
    headings = [_("Tricks"), *([_("Bags")] if rules["bag_limit"] else []), _("Score")]
    title = _("Play to {score}").format(score=view.play_to)
    return layout.scoreboard(title, headings, standings, _warning(rules, view, sides, names) or _deal(view))


def is_set(rules: Values, view: View, side: Sequence[int]) -> bool:
    """Whether the side can no longer make its contract."""
    counted = scoring.counted_tricks(rules, side, view.bids, view.tricks.won)
    return counted + TRICKS - len(view.tricks.done) < contract_of(view, side)


def contract_of(view: View, side: Sequence[int]) -> int:
    return sum(view.bids[seat] or 0 for seat in side)


def _tricks(rules: Values, view: View, side: Sequence[int]) -> Cell:
    counted, contract = (
        scoring.counted_tricks(rules, side, view.bids, view.tricks.won),
        contract_of(view, side),
    )
    if all(view.bids[seat] is None for seat in side):
        return Cell(wording.bid_text(None))
    if not contract:
        return Cell(_("Nil"), "bad" if any(view.tricks.won[seat] for seat in side) else "plain")
    text = _("{tricks} of {contract}").format(tricks=counted, contract=contract)
    return Cell(text, "bad" if is_set(rules, view, side) else "good" if counted >= contract else "plain")


def _bags(rules: Values, view: View, side: Sequence[int]) -> int:
    """Those carried in, and those taken so far in this deal."""
    taken = scoring.overtricks(rules, side, view.bids, view.tricks.won)
    return view.bags[side[0]] + (0 if view.phase == "over" else taken)


def _bags_cell(rules: Values, view: View, side: Sequence[int]) -> list[Cell]:
    bags, limit = _bags(rules, view, side), rules["bag_limit"]
    return [Cell(str(bags), "bad" if limit - bags <= _WARNING_BAGS else "plain")] if limit else []


def _warning(rules: Values, view: View, sides: Sequence[Sequence[int]], names: Sequence[str]) -> Cell | None:
    """Of one's own bags, or else of the first other side whose next bags cost."""
    limit = rules["bag_limit"]
    for side, name in zip(sides, names, strict=True):
        if limit and (left := limit - _bags(rules, view, side)) <= _WARNING_BAGS:
            text = ngettext("{name}: the next bag costs {cost}", "{name}: {left} more bags cost {cost}", left)
            text = text if left > 0 else _("{name}: the bags will cost {cost}")
            return Cell(
                text.format(name=name, left=left, cost=10 * limit),
                "bad" if side == sides[0] else "accent",
                bold=True,
            )
    return None


def _deal(view: View) -> Cell:
    text = _("Deal {number}").format(number=len(view.history) + (view.phase != "over"))
    if any(bid is not None for bid in view.bids):
        total = _("Bids so far: {total}") if None in view.bids else _("Total bid: {total}")
        text += "  ·  " + total.format(total=wording.total_bid(view))
    return Cell(text)
