"""What a deal is worth, and when a game is won."""

from collections.abc import Sequence

from cardsuite.api import Values
from cardsuite.kit import SEATS
from cardsuite.plugins.spades.state import NIL, SideScore, sides_for

EXACT_BONUS = 20
MERCY_SCORE = -200


def contract_value(rules: Values, contract: int) -> int:
    return 200 if rules["ten_for_200"] and contract >= 10 else 10 * contract


def nil_stake(rules: Values, blind: bool) -> int:
    return int(rules["nil_value"]) * (2 if blind else 1)


def counted_tricks(rules: Values, side: Sequence[int], bids: Sequence[int | None], won: Sequence[int]) -> int:
    """The side's tricks that count toward its contract."""
    return sum(won[seat] for seat in side if bids[seat] != NIL or rules["nil_tricks_help"])


def overtricks(rules: Values, side: Sequence[int], bids: Sequence[int | None], won: Sequence[int]) -> int:
    counted = counted_tricks(rules, side, bids, won)
    stray = 0 if rules["scoring"] == "classic" else sum(won[seat] for seat in side) - counted
    return stray + max(0, counted - sum(bids[seat] or 0 for seat in side))


def score_side(
    rules: Values,
    side: Sequence[int],
    bids: Sequence[int],
    won: Sequence[int],
    bags: int,
    blind: int | None = None,
) -> SideScore:
    """The score of the seats in `side`, which came into the deal with `bags`."""
    contract, counted = sum(bids[seat] for seat in side), counted_tricks(rules, side, bids, won)
    extra, limit = overtricks(rules, side, bids, won), rules["bag_limit"]
    penalties, carried = divmod(bags + extra, limit) if limit else (0, 0)
    nils = [seat for seat in side if bids[seat] == NIL]
    return SideScore(
        contract=contract,
        contract_points=contract_value(rules, contract) * (1 if counted >= contract else -1),
        exact_bonus=EXACT_BONUS if rules["scoring"] == "classic" and counted == contract > 0 else 0,
        overtricks=extra,
        bag_penalty=-10 * limit * penalties,
        nil_points=sum(nil_stake(rules, seat == blind) * (-1 if won[seat] else 1) for seat in nils),
        bags=carried,
    )


def winners(rules: Values, scores: Sequence[int], play_to: int) -> tuple[int, ...]:
    """The seats that have won, or none while the game goes on."""
    best = max(scores)
    leaders = tuple(seat for seat in SEATS if scores[seat] == best)
    due = best >= play_to or (rules["mercy"] and min(scores) <= MERCY_SCORE)
    return leaders if due and leaders in sides_for(rules) else ()
