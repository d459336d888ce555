"""The four levels and the coach. Each is given one seat's view and nothing else."""

from collections.abc import Callable

from cardsuite.api import Advice, Card, Decision, _
from cardsuite.plugins.spades import legal
from cardsuite.plugins.spades.ai import beginner, blind_nil, reasons, rule_player
from cardsuite.plugins.spades.ai.position import Position
from cardsuite.plugins.spades.state import View


def easy(decision: Decision[View]) -> Advice:
    def choose(position: Position) -> int | Card:
        if position.view.phase == "play":
            return beginner.choose_card(position, decision.rng)
        return beginner.choose_bid(position, legal.legal_bids(position.rules, position.view), decision.rng)

    return _advise(decision, choose)


def medium(decision: Decision[View]) -> Advice:
    def choose(position: Position) -> int | Card:
        if position.view.phase == "play":
            return rule_player.choose_card(position)
        return rule_player.choose_bid(position, legal.legal_bids(position.rules, position.view))

    return _advise(decision, choose)


def hard(decision: Decision[View]) -> Advice:
    from cardsuite.plugins.spades.ai import network_player  # loads NumPy

    return _advise(decision, network_player.by_instinct)


def expert(decision: Decision[View]) -> Advice:
    from cardsuite.plugins.spades.ai import network_player

    return _advise(decision, lambda position: network_player.by_search(position, decision.rng))


def coach(decision: Decision[View]) -> Advice:
    """The expert, made to weigh every choice, so that hints have figures and a review can price any move."""
    from cardsuite.plugins.spades.ai import network_player

    if decision.view.phase not in ("bid", "play"):
        return medium(decision)
    study = network_player.study(Position(decision.view, decision.rules), decision.rng)
    advice = _advise(decision, lambda _position: study.choice)
    advice.values = {f"{decision.view.phase} {choice}": points for choice, points in study.points.items()}
    advice.details = reasons.chance_lines(Position(decision.view, decision.rules), study.choice, study.chance)
    return advice


def _advise(decision: Decision[View], choose: Callable[[Position], int | Card]) -> Advice:
    position = Position(decision.view, decision.rules)
    match decision.view.phase:
        case "first-deal":
            return Advice("deal me", _("The dealer bids last, having heard the other bids."))
        case "blind":
            return blind_nil.consider(position)
        case "exchange":
            return blind_nil.exchange(position)
    choice = choose(position)
    if isinstance(choice, int):
        bids = legal.legal_bids(decision.rules, decision.view)
        return Advice(f"bid {choice}", reasons.for_bid(position, bids, choice))
    return Advice(f"play {choice}", reasons.for_card(position, choice))
