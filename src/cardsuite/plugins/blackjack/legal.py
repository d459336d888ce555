"""What the player may do, and why another move is not allowed."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from cardsuite.api import PERSON, Amount, Legal, Move, _

from .money import CENTS, LARGEST_BUY_IN, LARGEST_CLASSIC_BUY_IN, USUAL_BET, USUAL_BUY_IN, as_text
from .position import actions_by_the_rules, total_of
from .rules import MOST_SPOTS, TABLE_SPOTS, Rules
from .state import Player, View

ACTIONS = ("hit", "stand", "double", "split", "surrender")
LARGEST_COUNT = 999
_ANSWERS: tuple[Legal, ...] = (
    Amount("plus", 0, LARGEST_COUNT),
    Amount("minus", 1, LARGEST_COUNT),
    "lost count",
)


def moves(rules: Rules, view: View) -> Sequence[Legal]:
    if view.phase == "play":
        return affordable_actions(rules, view)
    if view.phase == "insurance":
        return ("insure", "decline") if view.bankroll >= view.bet // 2 else ("decline",)
    if view.phase == "ready":
        return ("play",)
    if view.phase == "early":
        return ("surrender", "continue")
    offer = bet_offer(rules, view) if can_bet(rules, view) else buy_in(rules)
    return (offer, "sit out") if rules.others else (offer,)


def bet_offer(rules: Rules, view: View) -> Amount:
    """For each spot."""
    player = view.player
    most = min(player.bankroll // CENTS // spots_to_play(rules, player), rules.max_bet or player.bankroll)
    return _bets(rules.min_bet, most, player.bet // CENTS or USUAL_BET)


@lru_cache(256)  # A simulation comes back to the same few.
def _bets(least: int, most: int, last: int) -> Amount:
    return Amount("bet", least, most, max(least, min(most, last)))


def spots_to_play(rules: Rules, player: Player) -> int:
    return 1 if player.spots == 1 else max(1, min(player.spots, player.bankroll // CENTS // rules.min_bet))


def most_spots(rules: Rules, players: Sequence[Player], seat: int) -> int:
    if rules.draws_with_player:
        return 1
    return min(MOST_SPOTS, TABLE_SPOTS - sum([player.spots for player in players]) + players[seat].spots)


def next_spots(rules: Rules, view: View) -> int | None:
    """The number of spots goes round: one, two, three and one again. None if there is no choice."""
    most = min(most_spots(rules, view.players, view.seat), view.bankroll // CENTS // rules.min_bet)
    return spots_to_play(rules, view.player) % most + 1 if most > 1 and view.seat == PERSON else None


def affordable_actions(rules: Rules, view: View) -> tuple[str, ...]:
    actions = actions_by_the_rules(rules, view.position(rules))
    if (player := view.player).bankroll >= player.bet:
        return actions
    return tuple(action for action in actions if action not in ("double", "split"))


def move_for(view: View, action: str) -> Move:
    """Before the peek, any way of playing the hand begins with declining to surrender."""
    return "continue" if view.phase == "early" and action != "surrender" else action


def optional_moves(rules: Rules, view: View) -> Sequence[Legal]:
    if view.phase != "bet" or view.turn != PERSON:
        return ()
    offers: list[Legal] = [buy_in(rules)] if can_bet(rules, view) else []
    if spots := next_spots(rules, view):
        offers.append(f"spots {spots}")
    if not why_no_test(rules):
        offers += ["end test" if view.test else "test", *(_ANSWERS if view.test == "asking" else ())]
    return offers


def say_count(count: int) -> Move:
    return f"minus {-count}" if count < 0 else f"plus {count}"


def count_said(answer: Move) -> int | None:
    verb, _space, size = answer.partition(" ")
    return None if verb == "lost" else int(size) * (-1 if verb == "minus" else 1)


def why_no_test(rules: Rules) -> str:
    if rules.draws_with_player or rules.decks * rules.penetration < 50:
        return _("The test needs a casino table that deals half a deck or more between shuffles.")
    return ""


def can_bet(rules: Rules, view: View) -> bool:
    return view.bankroll >= rules.min_bet * CENTS


def buy_in(rules: Rules) -> Amount:
    most = LARGEST_CLASSIC_BUY_IN if rules.draws_with_player else LARGEST_BUY_IN
    return Amount("bankroll", rules.min_bet, most, min(most, max(USUAL_BUY_IN, 40 * rules.min_bet)))


def why_not(rules: Rules, view: View, move: Move) -> str:
    verb, _space, amount = move.partition(" ")
    if verb in ("bet", "bankroll", "spots", "sit", "test") and view.phase != "bet":
        return _("Finish this round first.")
    if verb == "spots":
        return _("You have no more spots to choose from: none is free, or your bankroll is too small.")
    if move == "sit out":
        return _("You can sit a round out only where others play.")
    if verb == "bankroll":
        offer = buy_in(rules)
        return _("A bankroll is a whole number from {low:,} to {high:,}.").format(
            low=offer.low, high=offer.high
        )
    if verb == "bet":
        return _why_not_bet(rules, view, amount)
    if move not in (*ACTIONS, "insure", "decline", "play", "continue"):
        return _("Blackjack has no such move.")
    if view.phase == "bet":
        return _("Place a bet first.") if can_bet(rules, view) else why_no_bet(rules, view)
    if view.phase == "ready":
        return _("Press Play to deal first.")
    if move == "play":
        return _("The cards are already dealt.")
    if view.phase == "early":
        return _("Decide on surrender first.")
    if move == "continue":
        return _("Early surrender is not on offer now.")
    if view.phase == "insurance":
        if move == "insure":
            return _short_of_money(
                _("Insurance costs {cost}, and you have {left} left."), view.bet // 2, view
            )
        return _("Decide on insurance first.")
    if move not in ACTIONS:
        return _("Insurance is offered only right after the deal, under an ace.")
    if view.phase != "play":
        return _("This round is over.")
    return _why_not_action(rules, view, move)


def why_no_bet(rules: Rules, view: View) -> str:
    """For a player who cannot bet at all."""
    if view.bankroll < CENTS:
        return _("Set a bankroll first.")
    sentence = _("The smallest bet here is {cost}, and you have {left} left.")
    return _short_of_money(sentence, rules.min_bet * CENTS, view)


def _why_not_bet(rules: Rules, view: View, amount: str) -> str:
    if not can_bet(rules, view):
        return why_no_bet(rules, view)
    if not amount.isdecimal() or amount[0] == "0":
        return _("A bet is a whole number, at least {least:,}.").format(least=rules.min_bet)
    if float(amount) < rules.min_bet:
        return _("The smallest bet here is {amount}.").format(amount=as_text(rules.min_bet * CENTS))
    if rules.max_bet == bet_offer(rules, view).high:
        return _("The largest bet here is {amount}.").format(amount=as_text(rules.max_bet * CENTS))
    if (spots := spots_to_play(rules, view.player)) > 1:
        sentence = _("On {spots} spots, your bankroll allows {amount} each.")
        return sentence.format(spots=spots, amount=as_text(bet_offer(rules, view).high * CENTS))
    return _("You cannot bet more than your bankroll of {amount}.").format(amount=as_text(view.bankroll))


def _why_not_action(rules: Rules, view: View, move: Move) -> str:
    player, was_split = view.position(rules).player, len(view.hands) > 1
    if move == "surrender":
        if not rules.has_surrender:
            return _("This table has no surrender.")
        if was_split or len(player) > 2:
            return _("You can surrender only as your first decision.")
        if rules.surrenders_early(view.upcard):
            return _("You can surrender only before the dealer looks for blackjack.")
        return _("This table has no surrender against an ace.")
    if move == "split":
        if rules.max_hands == 1:
            return _("This table has no splitting.")
        if len(player) != 2 or player[0] != player[1]:
            return _("Only two cards of the same value can be split.")
        if len(view.hands) == rules.max_hands:
            return _("You can split to {count} hands at most.").format(count=rules.max_hands)
        return _short_of_money(_("Splitting costs another {cost}, and you have {left} left."), view.bet, view)
    if was_split and player[0] == 1:
        return (
            _("A split ace may not double.") if rules.hit_split_aces else _("A split ace gets one card only.")
        )
    if rules.double_on == "none":
        return _("This table has no doubling.")
    if len(player) != 2:
        return _("You can double only on your first two cards.")
    if was_split and not rules.das:
        return _("This table has no doubling after a split.")
    if not rules.doubles(*total_of(player)):
        return _("This table doubles only on hard {totals}.").format(totals=rules.double_on)
    return _short_of_money(_("Doubling costs another {cost}, and you have {left} left."), view.bet, view)


def _short_of_money(sentence: str, cost: int, view: View) -> str:
    return sentence.format(cost=as_text(cost), left=as_text(view.bankroll))
