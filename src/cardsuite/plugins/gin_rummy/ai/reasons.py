"""What the coach says: the facts that its play-outs are compared by, and the point of a draw or a discard."""

from cardsuite.api import Card, Decision, Move, _, card_name, ngettext
from cardsuite.kit import Comparison, Fact, listed
from cardsuite.kit.batches import Array
from cardsuite.plugins.gin_rummy.ai.deals import GinDeals
from cardsuite.plugins.gin_rummy.ai.hands import deadwood, points
from cardsuite.plugins.gin_rummy.ai.thumb import outs
from cardsuite.plugins.gin_rummy.engine import STOCK, View, has_big_gin
from cardsuite.plugins.gin_rummy.melds import THREES, VALUE, arrange, best_discard, deadwood_after

OF_MELDS = _("These melds leave the least deadwood, and then the fewest cards that could be laid off.")


def _left(end: GinDeals, decision: Decision[View]) -> Array:
    return points(deadwood(end.hands[decision.seat]))


def _gin(end: GinDeals, decision: Decision[View]) -> Array:
    gin: Array = (end.knocker == decision.seat) & (_left(end, decision) == 0)
    return gin


def _undercut(end: GinDeals, decision: Decision[View]) -> Array:
    undercut: Array = (end.knocker == decision.seat) & (end.won()[1 - decision.seat] > 0)
    return undercut


def _undercuts(end: GinDeals, decision: Decision[View]) -> Array:
    undercuts: Array = (end.knocker == 1 - decision.seat) & (end.won()[decision.seat] > 0)
    return undercuts


def _fed(end: GinDeals, decision: Decision[View]) -> Array:
    """Beside a knock, which nobody can take, it would say nothing."""
    fed: Array = end.first_taken * ("knock" not in decision.legal)
    return fed


def _ends_game(end: GinDeals, seat: int) -> Array:
    ends: Array = end.won()[seat] >= end.needs[seat]
    return ends


FEEDS = Fact(_("Risk that the other player takes it"), _fed, -8)
FACTS = (
    Fact(_("Chance to win the deal"), lambda end, at: end.won()[at.seat] > 0, 40),
    Fact(_("Chance that this deal wins you the game"), lambda end, at: _ends_game(end, at.seat), 50),
    Fact(_("Risk that this deal loses you the game"), lambda end, at: _ends_game(end, 1 - at.seat), -50),
    Fact(_("Chance of gin"), _gin, 22),
    Fact(_("Risk of being undercut"), _undercut, -25),
    Fact(_("Chance to undercut a knock"), _undercuts, 22),
    Fact(_("Your deadwood at the end, on average"), _left, -0.7, "{:.1f}"),
    FEEDS,
)


def theme(decision: Decision[View]) -> str:
    if decision.view.knocked or "knock" in decision.legal:
        return _("Knocking")
    return _("Discarding") if decision.view.drawn else _("Drawing")


def describe(move: Move) -> str:
    verb, _space, card = move.partition(" ")
    if card:
        return (_("discard the {}") if verb == "discard" else _("knock with the {}")).format(card_name(card))
    return {"take": _("take the upcard"), "draw": _("draw from the stock"), "pass": _("pass")}.get(
        verb, _("knock")
    )


def explain(choice: Comparison[View]) -> str:
    view = choice.decision.view
    verb, _space, card = choice.move.partition(" ")
    if len(choice.decision.legal) == 1:
        return _("You have both passed the upcard.")
    if verb == "knock":
        return _knock(view, card or "".join(view.knocks()[:1]), choice)
    if verb == "discard":
        return _playing_on(view, card) if "knock" in choice.decision.legal else _discard(view, card, choice)
    return _take(view) if verb == "take" else _decline(view)


def _take(view: View) -> str:
    upcard, before = view.discards[-1], arrange(view.hand)
    after, left = arrange([*view.hand, upcard]), best_discard([*view.hand, upcard], upcard)[0]
    if not left:
        return _("It gives you gin.")
    figures = {"before": before.points, "left": left}
    if upcard not in after.deadwood:
        does = _("makes a meld") if len(after.melds) > len(before.melds) else _("fits your melds")
        if left >= before.points:
            return _("It {}, which brings gin nearer.").format(does)
        return _("It {does}, and your deadwood can fall from {before} to {left}.").format(
            does=does, **figures
        )
    if outs(view.hand, [upcard]):
        return _("It would meld with cards that are in a meld already, so you have two ways to use them.")
    if left <= view.limit < before.points:
        return _("It makes no meld, but cuts your deadwood to {left}, enough to knock.").format(**figures)
    if before.points - left >= 4:
        text = _(
            "It makes no meld, but a low card for a high one cuts your deadwood from {before} to {left}."
        )
        return text.format(**figures)
    mates = [card_name(card) for card in _near(upcard, after.deadwood) if card != upcard]
    if mates:
        return _("It makes no meld yet, but goes with your {}.").format(listed(mates[:2]))
    return _("It makes no meld, but is low enough to keep for a knock.") if VALUE[upcard] < 4 else ""


def _decline(view: View) -> str:
    upcard, unseen = view.discards[-1], view.unseen
    if upcard not in arrange([*view.hand, upcard]).deadwood:
        if len(arrange([*view.hand, upcard]).deadwood) > len(arrange(view.hand).deadwood):
            return _("The upcard would meld only by breaking up another meld.")
        return _("The upcard would meld, but that gains less than the chances of a draw from the stock.")
    if view.passes is not None:
        return _("The {} adds no meld, and taking it would show what you collect.").format(card_name(upcard))
    if gins := _ginning(view.hand, unseen):
        text = _("The {card} adds no meld, while {count} of the {unseen} unseen cards would give you gin.")
        return text.format(card=card_name(upcard), count=len(gins), unseen=len(unseen))
    if not (helpful := _melding(view.hand, unseen)):
        return _("The {} adds no meld, and a new card may start one.").format(card_name(upcard))
    text = _("The {card} adds no meld, while {count} of the {unseen} unseen cards would.")
    return text.format(card=card_name(upcard), count=len(helpful), unseen=len(unseen))


def _melding(hand: tuple[Card, ...] | list[Card], unseen: list[Card]) -> list[Card]:
    """The unseen cards that would bring more of the hand into melds."""
    loose = len(arrange(hand).deadwood)
    return [card for card in outs(hand, unseen) if len(arrange([*hand, card]).deadwood) <= loose]


def _ginning(hand: tuple[Card, ...] | list[Card], unseen: list[Card]) -> list[Card]:
    return [card for card in outs(hand, unseen) if not best_discard([*hand, card])[0]]


def _knock(view: View, card: Card, choice: Comparison[View]) -> str:
    if has_big_gin(view, choice.decision.rules) and choice.move == "knock":
        return _("All eleven cards are melded: big gin.")
    if not (left := deadwood_after(view.hand)[card]):
        return _("You have gin: it earns the bonus, and nothing can be laid off on it.")
    if len(view.thrown[1 - view.seat]) + len(view.picked[1 - view.seat]) <= 6:
        return _("Knock with {}: this early, the other hand probably holds much more deadwood.").format(left)
    return _("Knock with {}, before the other player knocks or goes gin.").format(left)


def _playing_on(view: View, card: Card) -> str:
    hand = [each for each in view.hand if each != card]
    if len(view.piles[STOCK]) <= STOCK + 1:
        return _("Do not knock: this is your last turn, and a void deal is better than being undercut.")
    if (gins := _ginning(hand, view.unseen)) and card not in arrange(view.hand).deadwood:
        text = _(
            "Do not knock yet. Your melds can spare this card, and {count} of the unseen would give you gin."
        )
        return text.format(count=len(gins))
    if gins:
        text = ngettext(
            "Do not knock yet: {} unseen card gives you gin",
            "Do not knock yet: {} unseen cards give you gin",
            len(gins),
        )
        low = arrange(hand).points <= 5
        return text.format(len(gins)) + (_(", and you may undercut a knock.") if low else ".")
    return _("Do not knock yet: with {} you could be undercut, and your hand can still improve.").format(
        best_discard(view.hand, view.just_taken)[0]
    )


def _discard(view: View, card: Card, choice: Comparison[View]) -> str:
    unseen, loose = view.unseen, set(arrange(view.hand).deadwood)
    if card not in loose:
        return _("Your melds can spare it, and the rest of the hand keeps its chances.")
    left_over = [arrange([*view.hand, each]).deadwood for each in outs(view.hand, unseen)]
    hopes = {each: sum(each not in deadwood for deadwood in left_over) for each in loose}
    others = sorted(loose - {card, view.just_taken})
    higher = [each for each in others if VALUE[each] > VALUE[card]]
    if not (hopes[card] or higher):
        return _("It is your highest deadwood, and no draw would give it a place in your melds.")
    as_spare = [each for each in others if VALUE[each] >= VALUE[card] and hopes[each] <= hopes[card]]
    if safety := _safety(view, card, [choice.rival[-2:]] if choice.fact is FEEDS else as_spare):
        return safety
    if not hopes[card] and all(hopes[each] for each in higher):
        kept = listed([card_name(each) for each in higher]) if len(higher) < 3 else _("cards")
        return _("Your melds have no place for it, while one more card could meld your higher {}.").format(
            kept
        )
    if not hopes[card]:
        return _("It does nothing for your hand: no draw would give it a place in your melds.")
    if not higher:
        return _("It could yet meld, but it is your highest deadwood, and would cost most at a knock.")
    text = _("It could yet meld, but only with {count} of the {unseen} unseen cards.")
    return text.format(count=hopes[card], unseen=len(unseen))


def _safety(view: View, card: Card, others: list[Card]) -> str:
    """Why it is safer to throw than one of the `others`."""
    known, thrown = view.picked[1 - view.seat], view.thrown[1 - view.seat]
    if _near(card, known):
        return ""
    for other in others:
        if near := _near(other, known):
            text = _("The other player took the {taken}, so hold back the {other}.")
            return text.format(taken=card_name(near[0]), other=card_name(other))
    if not (riskier := [each for each in others if _uses(view, card) < _uses(view, each)]):
        return ""
    if not _uses(view, card):
        return _("It is safe to throw: the other player cannot hold two cards that meld with it.")
    if card in thrown:
        return _("It is fairly safe, as the other player has thrown this very card.")
    if near := _near(card, tuple(each for each in thrown if each in view.discards)):
        return _("It is fairly safe, since the other player threw the {}.").format(card_name(near[-1]))
    return _("It is safer to throw than the {}: fewer unseen cards go with it.").format(card_name(riskier[0]))


def _uses(view: View, card: Card) -> int:
    """How many melds of three the other hand might make with it."""
    possible = {card, *view.unseen, *view.picked[1 - view.seat]}
    return sum(meld <= possible for meld in THREES[card])


def _near(card: Card, others: tuple[Card, ...] | list[Card]) -> list[Card]:
    """Those that could be in a meld of three with it."""
    return [other for other in others if any(other in meld for meld in THREES[card])]
