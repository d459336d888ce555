"""What the record keeps of a round, and what one game leaves to the next."""

from __future__ import annotations

from typing import Any

from cardsuite.api import PERSON, Outcome, RoundEnd, _

from .legal import buy_in, most_spots
from .money import CENTS, USUAL_BET, as_number
from .rules import MOST_SPOTS, Rules
from .state import Player, View


def round_end(table: View) -> RoundEnd:
    results, measures, outcomes = [], [], []
    for seat in range(len(table.players)):
        result, figures, outcome = _of_seat(table, seat)
        results.append(result)
        measures.append(figures)
        outcomes.append(outcome)
    own = results[PERSON]
    result = {"bet": own["bet"], "hands": own["hands"], "dealer": list(table.dealer), **own}
    if len(results) > 1:
        result["others"] = results[1:]
    restartable = table.shuffle_due and not table.test
    return RoundEnd(result, restartable=restartable, outcomes=outcomes, seat_measures=measures)


def _of_seat(table: View, seat: int) -> tuple[dict[str, Any], dict[str, float], Outcome | None]:
    """Its result, measures and outcome. One plain loop, since a simulation comes here in every round."""
    hands, surrendered, units = [], False, 0.0
    spots = bet = insurance = net = blackjacks = 0
    for box in table.boxes:
        if box.seat == seat:
            for hand in box.hands:
                hands.append({"cards": list(hand.cards), "stake": as_number(hand.stake)})
            spots, bet, insurance, net = spots + 1, bet + box.bet, insurance + box.insurance, net + box.net
            units, blackjacks = units + box.net / box.bet, blackjacks + box.has_blackjack
            surrendered |= box.surrendered
    staked, won = as_number(bet), as_number(net)
    result = {
        "bet": staked,
        "hands": hands,
        "insurance": as_number(insurance),
        "surrendered": surrendered,
        "net": won,
    }
    measures = {
        "bet": staked,
        "net": won,
        "units": units / (spots or 1),
        "bankroll": as_number(table.players[seat].bankroll),
        "blackjacks": blackjacks,
    }
    if spots > 1:
        result["spots"] = spots
    elif not spots:
        measures["sat_out"] = 1
    return result, measures, "win" if net > 0 else "loss" if net < 0 else "draw" if spots else None


def carry_of(table: View) -> dict[str, Any]:
    """Stakes go back to their owners. The suite settles a hand that has been seen before it asks."""
    own, *others = (
        {"cents": player.bankroll + table.staked(seat), "bet": player.bet // CENTS}
        | ({"spots": player.spots} if player.spots > 1 else {})
        for seat, player in enumerate(table.players)
    )
    return {**own, "others": others} if others else own


def players_from(rules: Rules, carry: Any) -> tuple[Player, ...]:
    """Whoever sits down among others with nothing carried over gets the usual bankroll."""
    newcomer = Player((buy_in(rules).usual or 0) * CENTS, USUAL_BET * CENTS)
    carried = [_player(each) for each in (carry, *carry.get("others", ()))] if carry else []
    players = [*carried, *[newcomer if rules.others else Player(0)] * (rules.others + 1)][: rules.others + 1]
    if any(player.spots > most_spots(rules, players, seat) for seat, player in enumerate(players)):
        players = [player._replace(spots=1) for player in players]
    return tuple(players)


def _player(carried: dict[str, Any]) -> Player:
    bankroll, bet, spots = amounts = carried["cents"], carried["bet"], carried.get("spots", 1)
    if not all(type(amount) is int and 0 <= amount < 10**18 for amount in amounts):
        raise ValueError(_("the bankroll and the last bet must be whole numbers, at least 0"))
    return Player(bankroll, bet * CENTS, max(1, min(spots, MOST_SPOTS)))
